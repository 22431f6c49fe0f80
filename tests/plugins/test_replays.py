import gzip
from pathlib import Path
from random import Random

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from consoled.engine import PANEL, Canvas, Cartridge, Game, Match
from consoled.engine.contract import random_hand
from consoled.plugins import input_log, replay_folder
from consoled.plugins.guarded import GuardedMatch
from consoled.plugins.replay import Replay, read_replay, unpack
from tests.support.arcade import installed_games


class Witness(Game):
    seats = 2

    def __init__(self):
        self.seen = []

    def update(self, controls):
        for pad in controls.players:
            fire = pad.fire
            if self.is_human(0) and self.recall("thorough", False):
                self.seen.append((pad.action.held, pad.action.pressed, pad.left.pressed, pad.down.ticks))
            self.seen.append((pad.x, pad.y, pad.absolute, pad.tilt, fire.held, fire.pressed, fire.released))

    def draw(self, canvas):
        self.seen.append("drawn")


WITNESS = Cartridge("witness", Witness)
FORMAT_1 = Path(__file__).with_name("format-1")


def played(cartridge, seed, turns):
    """Restless players who join late, on a console that sometimes pauses and sometimes hurries."""
    match, canvas, random, pads = GuardedMatch(cartridge, seed), Canvas(PANEL), Random(seed), []
    for turn in range(turns):
        if turn in (turns // 5, turns // 2) and len(pads) < cartridge.game.seats:
            pads.append(match.join(len(pads)))
        for pad in pads:
            random_hand(pad, random)
            if random.random() < 0.05:
                pad.tilt, pad.absolute = random.choice((None, (random.random(), -1.5))), random.random() < 0.3
        match.step(random.choice((1,) * 20 + (6,)))
        for _ in range(random.choice((1,) * 20 + (0, 3))):
            match.draw(canvas)
    return match, canvas


def again(replay, cartridge):
    match, canvas = Match(cartridge, replay.seed, replay.settings), Canvas(replay.size)
    list(replay.play(match, canvas))
    return match, canvas


@given(st.integers(0, 2**32 - 1))
def test_a_replayed_game_sees_exactly_what_the_first_saw(seed):
    match, _ = played(WITNESS, seed, 150)
    assert again(unpack(Replay.of(match).packed(), "it"), WITNESS)[0].game.seen == match.game.seen


def test_a_replay_holds_who_gathered_the_progress_and_both_buttons():
    match, random = GuardedMatch(WITNESS, 1, None, [0], {"thorough": True}), Random(1)
    pad = match.join(0)
    for _ in range(400):
        random_hand(pad, random)
        match.step()
    match.game.remember("thorough", False)
    replay = unpack(Replay.of(match).packed(), "it")
    list(replay.play(second := replay.new_match(WITNESS), Canvas(PANEL)))
    assert second.game.seen == match.game.seen
    assert any(seen[1] for seen in match.game.seen if len(seen) == 4)


@pytest.mark.parametrize("name", installed_games())
def test_our_games_replay_to_the_same_picture(name):
    cartridge = installed_games()[name]
    match, canvas = played(cartridge, 7, 1500)
    replay = unpack(Replay.of(match).packed(), "it")
    assert replay.levels == cartridge.levels
    second, picture = again(replay, cartridge)
    assert (picture.frame(), second.game.scores) == (canvas.frame(), match.game.scores)


def test_a_crash_on_the_cabinet_is_reproduced_with_its_traceback(desk):
    game = desk.write(
        body="settings = [Setting('limit', {'low': 2, 'high': 3}, 'low')]; luck = 0",
        update="self.scores[0] += pad.fire.pressed\n"
        "if self.scores[0] == self.setting(self.settings[0]): raise ValueError(self.tick, self.luck)",
        draw="self.luck = self.random.random()",
    )
    arcade = desk.cabinet(game)
    arcade.until(lambda: arcade.screen == "Play")
    arcade.store.remember("game/mine", "limit", "high")
    arcade.press("reset", "fire", "pause", "fire")
    arcade.wait(1.3)
    arcade.press("left", "fire", "fire")
    assert arcade.screen == "Notice"
    assert arcade.until(lambda: arcade.output.trouble).startswith("mine.py, line 9: ValueError: (")
    arcade.host.close()
    (file,) = (desk.state / "replays").glob("*.crash.replay")

    status, said = desk.command("replay", file, "--game", game, "--gif", "crash.gif")
    assert status == 1
    assert read_replay(file).crash in said
    assert arcade.output.trouble in said
    assert Path("crash.gif").exists()

    assert "add --game FILE.py" in desk.command("replay", file)[1]
    desk.write(body="version = '2'")
    status, said = desk.command("replay", file, "--config", desk.config)
    assert status == 0
    assert "so play may differ" in said
    assert "It did not crash this time" in said


def test_the_last_match_is_kept_and_can_be_drawn_as_a_gif(desk):
    arcade = desk.cabinet()
    arcade.open("Soccer Pong")
    arcade.hold("up", 3)
    arcade.press("pause")
    ticks = arcade.game.tick
    arcade.choose("quit")
    arcade.host.close()
    (file,) = (desk.state / "replays").iterdir()
    status, said = desk.command("replay", file, "--gif", "match.gif", "--seconds", 1)
    assert (status, file.name) == (0, "soccer-pong.last.replay")
    assert f"played {ticks} ticks" in said
    assert "differ" not in said
    with Image.open("match.gif") as gif:
        assert (gif.size, 1 < gif.n_frames <= 20) == ((320, 320), True)


def test_a_replay_plays_the_levels_that_it_holds(desk):
    game = desk.write(update="self.scores[0] = len(self.levels)")
    match, _ = played(
        Cartridge("mine", desk.cartridge_here(update="self.scores[0] = len(self.levels)").game, ("a", "b")),
        1,
        5,
    )
    Path("it").write_bytes(Replay.of(match).packed())
    assert desk.command("replay", "it", "--game", game)[1].endswith("Scores: 2\n")
    assert "Play differed: the saved match ended 2" in desk.command("replay", "it", "--game", desk.write())[1]


def test_a_replay_in_format_1_still_opens(desk):
    replay = read_replay(FORMAT_1 / "witness.replay")
    seen = again(replay, WITNESS)[0].game.seen
    assert seen[-2:] == [(0.25, -1.0, True, (0.5, -0.125), True, True, False), "drawn"]
    assert len(seen) == 7


@pytest.mark.parametrize(
    ("name", "ticks", "scores"),
    [
        ("toy", 600, "2812"),
        ("breakout", 2197, "20"),
        ("tennis", 2400, "0-2"),
        ("wallbreaker", 6123, "237"),
        ("breakin", 12432, "96"),  # it ends otherwise without the maths that it was recorded with: glibc's
    ],
)
def test_the_first_releases_replays_play_to_the_same_end(desk, name, ticks, scores):
    game = desk.write("toy", (FORMAT_1 / "toy.py").read_text()) if name == "toy" else name
    status, said = desk.command("replay", FORMAT_1 / f"{name}.replay", "--game", game)
    assert status == 0
    assert f"played {ticks} ticks ({ticks / 120:.0f} s). Scores: {scores}\n" in said
    assert "Play differed" not in said


def test_the_input_log_and_the_folder_are_bounded(desk, monkeypatch):
    monkeypatch.setattr(input_log, "MOST_BYTES", 2000)
    match, _ = played(WITNESS, 1, 2000)
    assert len(match.input_log.changes) < 2200
    replay = unpack(Replay.of(match).packed(), "it")
    seen = again(replay, WITNESS)[0].game.seen
    assert replay.cut_short
    assert seen == match.game.seen[: len(seen)]

    def crash(seeds):
        for seed in seeds:
            folder = replay_folder.ReplayFolder(desk.state)
            folder.keep(GuardedMatch(WITNESS, seed), "a traceback")
            folder.close()
        return list(desk.state.iterdir())

    assert len(crash(range(25))) == replay_folder.MOST_FILES
    monkeypatch.setattr(replay_folder, "MOST_BYTES", 1000)
    files = crash([255])
    assert sum(file.stat().st_size for file in files) <= 1000
    assert desk.state / "witness-000000ff.crash.replay" in files


GOOD = Replay.of(played(WITNESS, 3, 60)[0])


def changed(**fields):
    return msgspec.structs.replace(GOOD, **fields).packed()


@pytest.mark.parametrize(
    ("packed", "words"),
    [
        (b"", "not a replay"),
        (b"print('hi')", "not a replay"),
        (GOOD.packed()[:-9], "damaged"),
        (gzip.compress(b" " * 2**25, 1), "more than 16 MiB"),
        (gzip.compress(b'{"a":' + b"[" * 10**6), "damaged"),
        (changed(version=3, turns="in a new form"), "Upgrade consoled"),
        (changed(display=(10**5, 10**5, False, False)), "display"),
        (
            changed(turns=10**6, changes=input_log.CHANGE.pack(0, input_log.RHYTHM, 0, 0, 1000, 1)),
            "hours longer",
        ),
    ],
    ids=range(8),
)
def test_a_bad_file_is_refused_with_the_cause(desk, packed, words):
    Path("it").write_bytes(packed)
    status, said = desk.command("replay", "it")
    assert status == 2
    assert words in said
