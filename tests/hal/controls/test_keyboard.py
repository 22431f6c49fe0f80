"""Whom each half of a keyboard works, on the Pi and on the page alike."""

import json

import pytest

from consoled.engine import MATRIX, Cartridge
from consoled.hal.controls.inputs import Control
from consoled.web.controls import PageControls
from tests.support.arcade import installed_games
from tests.support.chips import pads
from tests.support.den import Den
from tests.support.in_process import input_bus
from tests.support.linked_arcades import Hall
from tests.support.party_game import variant
from tests.support.site.probe import Probe

KEYS = {
    "D": (pads.D, "right", 0),
    "Space": (pads.SPACE, "fire", 0),
    "E": (pads.E, "action", 0),
    "arrow": (pads.RIGHT, "right", 1),
    "Enter": (pads.ENTER, "fire", 1),
    "/": (pads.SLASH, "action", 1),
}


class Typist(Den):
    def __init__(self, bus, on_page):
        super().__init__(bus, games=[variant(seats=2, length=-1, gathers=False)])
        self.page = PageControls(self.inputs) if on_page else None
        self.keyboard = None if on_page else self.plug(pads.keyboard())
        self.shell.home()
        self.tick()

    def key(self, name, down):
        code, role, half = KEYS[name]
        if self.page:
            self.page.report(json.dumps([role, half, down, "key"]))
        else:
            (self.keyboard.press if down else self.keyboard.release)(code)
        self.tick(3)

    def working(self):
        players = enumerate(self.inputs.controls.players)
        return [player for player, pad in players if pad.x or pad.fire or pad.action]

    def tap(self, *names):
        """The player whom each key worked."""
        worked = []
        for name in names:
            self.key(name, 1)
            worked += self.working()
            self.key(name, 0)
        return worked

    def start(self, name):
        self.shell.home()
        self.shell.top.place = 0
        self.tap(name)
        assert self.screen == "Play"


@pytest.fixture(params=["on the Pi", "on the page"])
def typist(request, tmp_path, monkeypatch):
    return Typist(input_bus(tmp_path, monkeypatch), request.param == "on the page")


def test_after_the_letters_in_the_menu_the_arrows_steer_whoever_started(typist):
    typist.tap("D", "Enter")
    typist.start("Space")
    assert typist.tap("arrow", "D", "/") == [0, 0, 0]
    typist.start("Enter")
    assert typist.tap("arrow", "D", "E") == [1, 1, 1]


@pytest.mark.parametrize(("starts", "joins"), [("Enter", "Space"), ("Space", "Enter")])
def test_once_both_have_joined_each_half_is_its_own_player_until_the_next_match(typist, starts, joins):
    typist.start(starts)
    typist.tap(joins)
    assert typist.tap("arrow", "Space", "arrow", "/", "Enter", "D", "E") == [1, 0, 1, 1, 1, 0, 0]
    typist.press("pause", "pause", "reset")
    assert (typist.screen, typist.tap("Space", "arrow")) == ("Play", [0, 1])
    typist.start("Space")
    assert typist.tap("arrow") == [0]


def test_an_arrow_that_is_held_goes_with_its_half_as_it_joins(typist):
    typist.start("Space")
    typist.key("arrow", 1)
    typist.tap("Enter")
    assert typist.working() == [1]


def test_with_no_seat_to_join_both_fire_keys_are_the_players(typist):
    typist.shell.set_games([variant(seats=1, length=-1)])
    typist.shell.play(typist.shell.games[0], [0])
    typist.tick()
    assert typist.tap("Enter", "arrow") == [0, 0]


def test_resuming_with_the_other_fire_key_parts_nobody(typist):
    typist.start("Space")
    typist.press("pause")
    typist.tap("Enter")
    assert typist.tap("arrow") == [0]


def test_both_halves_keep_off_a_seat_that_a_gamepad_has(typist):
    typist.shell.play(Cartridge("probe", Probe), [0])
    typist.hands.switch(Control("fire"), True)
    typist.tick(3)
    typist.hands.release()
    assert typist.tap("Enter", "D", "arrow") == [1, 1, 1]


def test_against_another_cabinet_both_halves_are_the_players():
    arcade, _ = Hall(size=MATRIX, games=[installed_games()["tennis"]]).start()
    keys = arcade.inputs.source("keyboard", keyboard=True)
    for role in ("fire", "left"):
        keys.switch(Control(role, 1), True)
    arcade.tick(3)
    assert [(pad.x, pad.fire.held) for pad in arcade.inputs.controls.players[:2]] == [(-1, True), (0, False)]
