"""What each family of pad does before anyone teaches it, and the lesson that a doubtful one is offered."""

from random import Random

import pytest

from consoled.engine import MATRIX, PANEL, Size
from tests.support.chips import pads
from tests.support.chips.input import InputChip
from tests.support.chips.pads import DOWN, EAST, LEFT, RIGHT, RX, RY, RZ, SOUTH, UP, X, Y, Z
from tests.support.den import Den
from tests.support.in_process import input_bus
from tests.support.party_game import variant
from tests.support.pictures import assert_looks_like
from tests.support.score_games import GAMES, end_with
from tests.support.waiting import wait_for

GAS, BRAKE = 9, 10
STICK = ((Y, 0), (Y, 255), (X, 0), (X, 255))
LAYOUTS = "gamepad-layouts-1"


@pytest.fixture
def bus(tmp_path, monkeypatch):
    return input_bus(tmp_path, monkeypatch)


def playing(bus, pad, **declared):
    den = Den(bus, games=GAMES)
    den.plug(pad)
    den.shell.play(variant(seats=1, length=-1, **declared), [0])
    den.wait_for("Play")
    den.tick()
    return den


def at_the_menu(bus, **options):
    den = Den(bus, games=GAMES, **options)
    den.press("fire")
    return den


def offered(den, pad, port=1):
    den.plug(pad, port)
    den.wait_for("LessonOffer", longest=1)
    den.wait(0.6)
    return pad


def is_offered(den):
    den.wait(1.1)
    return den.screen == "LessonOffer"


def hold(den, pad, code, time):
    pad.press(code)
    den.wait(time)
    pad.release(code)
    den.tick(4)


def stickless_pad():
    return InputChip("Joystick", 0x1235, 1, range(288, 300), dict.fromkeys((X, Y), (0, 255, 128)))


@pytest.mark.parametrize(
    ("pad", "fire", "action", "shoulder", "start"),
    [
        pytest.param(pads.counted_pad(13), 2, 3, 8, 10, id="as a PlayStation 3's"),
        pytest.param(pads.counted_pad(10, (X, Y)), 1, 2, 8, 10, id="ten buttons"),
        pytest.param(pads.counted_pad(16, (X, Y, RX, RY)), 1, 2, 8, 10, id="as a Switch's"),
        pytest.param(pads.counted_pad(10, (X, Y, Z, RX, RY, RZ)), 1, 2, 6, 8, id="as an Xbox's"),
        pytest.param(pads.counted_pad(15), 1, 2, 10, 12, id="Android, with sticks"),
        pytest.param(pads.counted_pad(12, (X, Y, GAS, BRAKE)), 1, 2, 10, 12, id="Android, with triggers"),
        pytest.param(pads.counted_pad(12, (X, Y), vendor=0x2DC8), 1, 2, 10, 12, id="8BitDo"),
        pytest.param(pads.counted_pad(12, (X, Y)), 1, 2, 8, 12, id="Android, with no sign of it"),
        pytest.param(stickless_pad(), 1, 2, 8, 12, id="a joystick with nothing to click"),
    ],
)
def test_start_pauses_and_the_other_buttons_play(bus, pad, fire, action, shoulder, start):
    den, before = playing(bus, pad), min(pad.keys) - 1
    assert den.firing(pad, before + fire) == den.firing(pad, before + shoulder) == [0]
    assert (den.firing(pad, before + action, "action"), den.screen) == ([0], "Play")
    den.push(pad, before + start)
    assert den.screen == "Pause"


def test_a_pad_with_a_joysticks_codes_too_goes_by_its_names(bus):
    pad = InputChip("Gamepad", 0x1949, 0x0402, range(288, 316), {})
    den = playing(bus, pad)
    assert den.firing(pad, SOUTH) == den.firing(pad, EAST, "action") == [0]
    den.push(pad, pads.START)
    assert den.screen == "Pause"


def test_a_d_pad_that_sends_arrow_keys_steers(bus):
    den = playing(bus, remote := pads.wii_remote())
    pushed = [
        den.firing(remote, key, way) for key, way in ((UP, "y"), (DOWN, "y"), (LEFT, "x"), (RIGHT, "x"))
    ]
    assert pushed == [[0]] * 4
    remote.press(LEFT)
    remote.press(DOWN)
    assert den.firing(remote, 258) == [0]
    assert (den.inputs.controls.players[0].x, den.inputs.controls.players[0].y) == (-1, 1)
    den.push(remote, 407)
    assert den.screen == "Pause"


def test_having_starts_code_does_not_prove_a_pause_button(bus):
    den = playing(bus, pad := pads.counted_pad(14), holds_fire=False)
    hold(den, pad, EAST, 1)
    assert den.screen == "Pause"
    den.push(pad, SOUTH + 9)
    hold(den, pad, EAST, 1)
    assert den.screen == "Play"


def test_where_fire_is_held_in_play_a_doubtful_pad_pauses_by_letting_go(bus):
    den = playing(bus, pad := pads.counted_pad(14), holds_fire=True)
    hold(den, pad, EAST, 1)
    assert den.screen == "Play"
    den.wait_for("Pause", longest=8.1)


def test_a_held_button_takes_the_lesson_and_then_a_twin_has_its_turn(bus, tmp_path):
    den = at_the_menu(bus, folder=tmp_path)
    pad, twin = offered(den, pads.encoder()), den.plug(pads.encoder(), port=2)
    hold(den, pad, 299, 1.6)  # which does nothing until it is taught
    den.push(twin, 290)
    den.push(pad, *STICK, 299, 298, 288, STICK[0], 299)
    wait_for(lambda: den.store.settled)
    den.tick()
    assert den.shell.top.title == "Done"
    den.wait_for("LessonOffer")
    den.probe()
    assert (den.firing(pad, 299), den.firing(twin, 299)) == ([0], [])
    den.push(pad, 288)
    assert den.screen == "Pause"
    den.store.close()


@pytest.mark.parametrize("how", ["fire", "a dead button", "the cabinet's button", "waiting", "unplugging"])
def test_a_declined_offer_starts_nothing_and_never_comes_back(bus, tmp_path, how):
    den = at_the_menu(bus, folder=tmp_path)
    pad = offered(den, pads.encoder())
    {
        "fire": lambda: den.push(pad, 288),
        "a dead button": lambda: den.push(pad, 299),
        "the cabinet's button": lambda: den.press("fire"),
        "waiting": lambda: den.wait(9.5),
        "unplugging": lambda: den.unplug(pad),
    }[how]()
    assert not is_offered(den)
    assert den.screen == "Menu"
    if how != "unplugging":
        den.unplug(pad)
    den.store.close()
    den = at_the_menu(bus, folder=tmp_path)
    den.plug(pad, port=3)
    assert not is_offered(den)
    den.store.close()


def test_a_jammed_button_neither_accepts_nor_keeps_the_offer_up(bus):
    den = at_the_menu(bus)
    den.plug(pads.encoder()).press(299)
    den.wait_for("LessonOffer", longest=1)
    den.wait(10.1)
    assert den.screen == "Menu"


def test_a_wrong_answer_at_the_end_changes_nothing(bus):
    den = at_the_menu(bus)
    hold(den, pad := offered(den, pads.encoder()), 288, 1.6)
    den.push(pad, *STICK, 299, 298, 288, STICK[0], 298)
    assert (den.shell.top.text, den.store.recall(LAYOUTS)) == ("Nothing was changed.", {})


@pytest.mark.parametrize("seed", range(3))
def test_a_toddler_who_takes_the_lesson_does_not_scramble_the_pad(bus, seed):
    den, random = at_the_menu(bus), Random(seed)
    hold(den, pad := offered(den, pads.encoder()), 288, 1.6)
    assert den.screen == "GamepadMapping"
    while den.screen == "GamepadMapping":
        den.push(pad, random.choice([*STICK, *range(288, 300)]))
    assert not den.store.recall(LAYOUTS)


@pytest.mark.parametrize("make", [pads.xbox_pad, pads.keyboard, pads.wii_remote])
def test_a_pad_that_names_its_buttons_is_offered_nothing(bus, make):
    den = at_the_menu(bus)
    den.plug(make())
    assert not is_offered(den)


def test_the_offer_waits_through_a_match_initials_and_sleep(bus):
    den = at_the_menu(bus)
    den.open("Darts")
    den.plug(pads.encoder())
    assert not is_offered(den)
    end_with(den, 9)
    den.wait_for("Initials")
    assert not is_offered(den)
    den.shell.sleep()
    assert (is_offered(den), den.screen) == (False, "Sleep")
    den.press("fire")
    assert is_offered(den)
    assert den.output.private  # so no guest can answer it


def test_nothing_is_offered_while_it_could_not_be_remembered(bus, tmp_path):
    (tmp_path / "state").write_text("a file where the folder should be")
    den = at_the_menu(bus, folder=tmp_path / "state")
    wait_for(lambda: not den.store.saving)
    den.plug(pads.encoder())
    assert (is_offered(den), den.screen) == (False, "Menu")
    den.store.close()


@pytest.mark.parametrize("size", [PANEL, Size(32, 32), MATRIX], ids=lambda size: f"{size.width}")
def test_the_offer_is_drawn_on_every_display(bus, size):
    den = at_the_menu(bus, size=size)
    offered(den, pads.encoder())
    assert_looks_like(den.frame, f"lesson-offer-{size.width}")
