"""What the MP3 module's model plays for the driver's commands, on a fake clock."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from consoled.config.board import Board
from consoled.engine import Cue, Music, Sound
from consoled.hal.controls.inputs import Inputs
from consoled.hal.device import DeviceContext, Output
from consoled.hal.speakers.dysv5w import Settings, module, protocol
from consoled.hal.speakers.dysv5w.catalogue import note_own_sounds
from consoled.hal.speakers.dysv5w.tracks import BUILT_IN, RESERVED
from consoled.hal.supervisor import Supervisor
from consoled.store import Store
from tests.support.chips.dysv5w import DySv5w, card_of
from tests.support.in_process import Serial

TICK = Cue.of("toy", Sound("tick", "C4:25", priority=0))
KICK = Cue.of("toy", Sound("kick", "C4:60", priority=2))
GOAL = Cue.of("toy", Sound("goal", "C4:800", priority=4))
TUNE = Cue.of("toy", Music("tune", "C4:4000"))
WALTZ = Cue.of("toy", Music("waltz", "C4:3000"))
TOY = dict((TICK, KICK, GOAL, TUNE, WALTZ))


class Bench(Serial):
    """It is the driver's clock, its thread and its serial port."""

    def __init__(self, patch, rx=False, card=None, store=None, boot=2.5):
        self.now = self.due = 0.0
        super().__init__(DySv5w(card_of(TOY, TOY) if card is None else card, lambda: self.now))
        self.store = store or Store(None)
        self.store.tracks.extend(TOY)
        patch.setattr(module, "_open_port", lambda node: self)
        patch.setattr(module, "time", self)
        device = Settings(rx=rx).device(
            "dysv5w", DeviceContext(Board(), Inputs(lambda: self.now), self.store)
        )
        self.supervisor, self.output = Supervisor(device), Output()
        self.turns = 0
        self.wait(boot)

    def sleep(self, time):
        self.now += time

    def wait(self, time):
        device, end = self.supervisor.device, self.now + time
        while self.now < end:
            device.present(self.output)
            self.output.effects = []
            if self.now >= self.due or (device.wanted.is_set() and self.supervisor.state != "down"):
                device.wanted.clear()
                wait = self.supervisor.step()
                self.due, self.turns = self.now + wait, self.turns + 1
            self.now += 1 / 120

    def play(self, *effects, then=0.008):
        self.output.effects = list(effects)
        self.wait(then)

    def music(self, cue, then=0.5):
        self.output.music = cue
        self.wait(then)


@pytest.fixture
def bench(monkeypatch):
    return Bench(monkeypatch)


def test_it_is_left_to_boot_and_what_was_asked_meanwhile_is_dropped(monkeypatch):
    bench = Bench(monkeypatch, boot=0.1)
    bench.play(GOAL)
    bench.music(TUNE, then=2)
    assert (bench.chip.ignored, bench.chip.names, bench.chip.volume) == (0, ["toy/tune"], 21)
    assert bench.supervisor.state == "unverified"


def test_an_effect_alone_is_sent_at_once_and_plays_once(bench):
    bench.play(KICK)
    assert bench.chip.playing == "toy/kick"
    bench.wait(5)
    assert bench.chip.names == ["toy/kick"]


def test_music_loops_and_goes_on_after_an_effect(bench):
    bench.music(TUNE)
    bench.play(GOAL)
    assert bench.chip.playing == "toy/goal"
    bench.wait(9)
    assert bench.chip.names == ["toy/tune", "toy/goal", "toy/tune", "toy/tune"]


def test_the_important_one_wins_and_the_rest_never_play(bench):
    bench.play(TICK, GOAL, KICK, then=0.3)
    bench.play(KICK, then=2)
    bench.play(TICK, then=0.02)
    bench.play(GOAL, then=0.02)
    bench.play(KICK, then=2)
    assert bench.chip.names == ["toy/goal", "toy/tick", "toy/goal"]


@pytest.mark.parametrize("effect", [KICK, GOAL])
@pytest.mark.parametrize("ticks_before", [0, 1])
def test_an_effect_at_the_end_of_the_music_plays_whole_and_once(bench, effect, ticks_before):
    bench.music(TUNE)
    bench.output.effects = [effect]
    bench.wait(ticks_before * 0.008)
    bench.music(None, then=0.12)
    began = bench.chip.heard[-1][0]
    bench.wait(began + effect.sound.milliseconds / 1000 - 0.02 - bench.now)
    assert bench.chip.playing == effect.key or bench.now > began + effect.sound.milliseconds / 1000
    bench.wait(1.5)
    assert (bench.chip.names, bench.chip.playing) == (["toy/tune", effect.key], None)


def test_each_change_of_music_sets_the_module_up_again(bench):
    for music in (TUNE, WALTZ, None):
        bench.chip.volume, bench.chip.mode = 5, 2 if music else 1
        bench.music(music)
        assert (bench.chip.playing, bench.chip.volume) == (music and music.key, 21)
        assert bench.chip.mode == (1 if music else 2)


def test_at_volume_zero_even_a_module_that_has_reset_is_silent(bench):
    bench.music(TUNE)
    bench.output.volume = 0
    bench.wait(1)
    bench.chip.brown_out()
    for _ in range(40):
        bench.play(GOAL, then=1)
    assert bench.chip.names == ["toy/tune"]


@pytest.mark.parametrize("away", [0, 5])
def test_without_rx_it_heals_unnoticed(bench, caplog, away):
    bench.music(TUNE)
    bench.chip.unplug()
    bench.wait(away)
    bench.chip.plug()
    bench.wait(1.5 + 3.3)
    assert (bench.chip.volume, bench.chip.mode) == (21, 1)
    bench.play(KICK)
    assert bench.chip.playing == "toy/kick"
    bench.wait(29)
    assert (bench.chip.playing, caplog.messages) == ("toy/tune", [])


@pytest.mark.parametrize("away", [0, 0.3, 0.7, 1.2, 4, 4.5, 5.1])
def test_with_rx_a_loss_and_a_return_get_a_line_each(monkeypatch, caplog, away):
    caplog.set_level("INFO")
    bench = Bench(monkeypatch, rx=True)
    bench.music(TUNE)
    bench.chip.unplug()
    bench.wait(away)
    bench.chip.plug()
    bench.wait(1.5 + 2)
    assert (bench.chip.playing, bench.chip.volume, bench.supervisor.state) == ("toy/tune", 21, "up")
    loss, back = caplog.messages
    assert "does not answer. Check its 5 V" in loss
    assert back == "dysv5w is back (up)"


@pytest.mark.parametrize(("rx", "own"), [(True, []), (False, [TUNE.key])])
def test_with_rx_or_an_owners_recording_music_is_never_begun_again(monkeypatch, rx, own):
    bench = Bench(monkeypatch, rx)
    note_own_sounds(bench.store, own)
    bench.music(TUNE, then=70)
    assert [frame[1] for frame in bench.chip.commands].count(0x07) == 1


@pytest.mark.parametrize(
    ("count", "line", "plays"),
    [
        (RESERVED + 5, None, True),
        (RESERVED, "toy/kick is not on its card yet", False),
        (RESERVED + 9, "has 209 tracks instead of 205", False),
        (35, "has 35 tracks instead of 205", False),
        (0, "has no card", False),
    ],
)
def test_with_rx_the_track_count_is_compared(monkeypatch, caplog, count, line, plays):
    monkeypatch.setattr("consoled.hal.speakers.dysv5w.tracks.BUILT_IN", {"console/hello": 1})
    bench = Bench(monkeypatch, rx=True, card=(card_of(TOY, TOY) * 2)[:count])
    bench.play(KICK, then=1)
    assert bench.chip.names == ["toy/kick"] * plays
    assert line in caplog.messages[0] if line else not caplog.messages


@pytest.mark.parametrize("count", [RESERVED + 5, 301])
def test_with_rx_an_older_card_is_not_asked_for_a_track_past_its_end(monkeypatch, caplog, count):
    monkeypatch.setattr("consoled.hal.speakers.dysv5w.tracks.BUILT_IN", {"late/kick": 301})
    bench = Bench(monkeypatch, rx=True, card=card_of(TOY, TOY)[:count])
    bench.play(Cue.of("late", KICK.sound), then=1)
    bench.play(KICK, then=1)
    assert bench.chip.names == ["late/kick"] * (count == 301) + ["toy/kick"]
    assert len(caplog.messages) == (count != 301)


def test_a_new_games_sounds_are_silent_with_one_line_and_crowd_nothing_out(bench, caplog):
    bench.music(Cue.of("new", TUNE.sound))
    bench.play(Cue.of("new", GOAL.sound), TICK, then=1)
    assert bench.chip.names == ["toy/tick"]
    (line,) = caplog.messages
    assert "consoled sounds DIR" in line


def test_an_upgrade_with_new_sounds_gets_one_line(monkeypatch, caplog):
    store = Store(None)
    store.remember("card", "built-in", str(len(BUILT_IN) - 1))
    Bench(monkeypatch, store=store)
    Bench(monkeypatch, store=store)
    (line,) = caplog.messages
    assert "new in this release" in line


def test_in_silence_its_thread_hardly_wakes(bench):
    bench.turns = 0
    bench.wait(60)
    assert bench.turns < 30


def test_with_rx_it_is_seldom_asked_asleep_and_at_once_on_waking(monkeypatch):
    bench = Bench(monkeypatch, rx=True)
    device = bench.supervisor.device
    device.asleep, bench.turns = True, 0
    bench.wait(63)
    assert bench.turns < 45
    bench.chip.unplug()
    device.asleep = False
    device.wake()
    bench.wait(1)
    assert bench.supervisor.state == "down"


MOMENTS = st.tuples(
    st.lists(st.sampled_from([TICK, KICK, GOAL]), max_size=2),
    st.sampled_from(["same", "same", "same", None, TUNE, WALTZ]),
    st.sampled_from([0.008, 0.05, 0.1, 0.3, 1]),
)


@given(st.lists(MOMENTS, max_size=40), st.booleans())
def test_in_any_crowd_nothing_is_late_or_repeated_and_the_music_comes_right(moments, rx):
    with pytest.MonkeyPatch.context() as patch:
        bench, asked = Bench(patch, rx), []
        for effects, music, then in moments:
            bench.output.music = bench.output.music if music == "same" else music
            asked += [(bench.now, cue.key) for cue in effects]
            bench.play(*effects, then=then)
        bench.wait(2)
    assert bench.chip.playing == (bench.output.music and bench.output.music.key)
    for time, name, volume in bench.chip.heard:
        assert volume == 21
        if not isinstance(TOY[name], Music):
            latest = 0.34 if name == GOAL.key else 0.15
            causes = [one for one in asked if one[1] == name and 0 <= time - one[0] <= latest]
            assert causes, f"{name} played unasked or late"
            asked.remove(causes[0])


def test_frames_are_those_of_the_manual():
    frames = (protocol.play(1), protocol.interlude(5), protocol.volume(67), protocol.REPEAT, protocol.STOP)
    assert [one.hex() for one in frames] == [
        "aa07020001b4", "aa1603010005c9", "aa130114d2", "aa180101c4", "aa0400ae"
    ]  # fmt: skip


NOISE = st.lists(st.sampled_from([0xAA, 0x0C, 0x02, 0x01, 0x00]) | st.integers(0, 255), max_size=60).map(
    bytes
)


def count_reply(count):
    body = bytes((0xAA, 0x0C, 2, count >> 8, count & 255))
    return body + bytes((sum(body) % 256,))


@given(NOISE, NOISE, st.integers(0, 65535), st.integers(0, 5), st.integers(1, 255))
def test_a_reply_is_found_among_stray_bytes_and_none_is_made_up(before, after, count, place, flip):
    reply = count_reply(count)
    damaged = reply[:place] + bytes((reply[place] ^ flip,)) + reply[place + 1 :]
    assert protocol.find_reply(before + reply + after, protocol.TRACK_COUNT) == count
    for received in (before + damaged + after, before + reply[:place], before + after):
        found = protocol.find_reply(received, protocol.TRACK_COUNT)
        assert found is None or count_reply(found) in received
    assert protocol.find_reply(damaged, protocol.TRACK_COUNT) is None
    assert protocol.find_reply(reply, protocol.STATE) is None


@pytest.mark.parametrize(
    ("pi", "settings", "node", "claims"),
    [
        (4, Settings(), "/dev/serial0", {"gpio14": "uart0"}),
        (5, Settings(rx=True), "/dev/ttyAMA0", {"gpio14": "uart0", "gpio15": "uart0"}),
        (4, Settings(port="/dev/ttyAMA5"), "/dev/ttyAMA5", {"gpio12": "uart5", "gpio13": "uart5"}),
        (5, Settings(port="/dev/ttyAMA4", rx=True), "/dev/ttyAMA4", {"gpio12": "uart4", "gpio13": "uart4"}),
        (3, Settings(port="/dev/ttyUSB0", rx=True), "/dev/ttyUSB0", {}),
    ],
)
def test_each_port_claims_its_pins(pi, settings, node, claims):
    board = Board(f"Raspberry Pi {pi} Model B")
    assert settings.node(board) == node
    assert {claim.resource: claim.bus for claim in settings.claims(board)} == claims
