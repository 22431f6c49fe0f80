"""The computer takes a person's seat alike in the daemon, in a worker and in the replay."""

import pytest

from consoled.engine import PANEL, Canvas
from consoled.plugins.replay import read_replay
from tests.support.arcade import installed_games

from .test_in_a_worker import copy_of

FOR_SEVERAL = [name for name, game in installed_games().items() if game.game.seats > 1]


def play(desk, game, leave_at):
    """Returns every picture, and the replay."""
    host, canvas = desk.arcade([game]).host, Canvas(PANEL)
    match = host.new_match(game, 5, {}, PANEL, [0, 1])
    frames, pads = [], [match.join(seat) for seat in (0, 1)]
    for turn in range(100):
        for pad in pads:
            pad.x = -1
            pad.fire.set(turn % 10 == 0)
        if turn == leave_at:
            match.leave(1)
        match.step(10)
        match.draw(canvas)
        frames.append(canvas.frame())
    host.keep_replay(match)
    host.close()
    return frames, read_replay(desk.state / "replays" / f"{game.name}.last.replay")


@pytest.mark.parametrize(("name", "leave_at"), [*((name, 30) for name in FOR_SEVERAL), ("tennis", 0)])
def test_it_plays_on_and_the_replay_shows_the_same(desk, name, leave_at):
    game, canvas = installed_games()[name], Canvas(PANEL)
    frames, replay = play(desk, game, leave_at)
    assert frames != play(desk, game, None)[0]
    again = replay.new_match(game)
    shown = [canvas.frame() for _ in replay.play(again, canvas)]  # each is drawn before the next turn
    assert ([*shown[1:], canvas.frame()], again.people) == (frames, {0})


@pytest.mark.parametrize("leave_at", [0, 30])
def test_so_it_does_in_a_worker(desk, leave_at):
    assert play(desk, copy_of(desk, "tennis"), leave_at) == play(desk, installed_games()["tennis"], leave_at)
