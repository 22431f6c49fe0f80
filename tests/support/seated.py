"""A match with people in its seats, for tests that read like play."""

from functools import cache

from consoled.engine import PANEL, Canvas, Match, seconds
from consoled.engine.grid_court import GridBall, knob_at
from tests.support.arcade import installed_games


@cache
def cartridge(name):
    return installed_games()[name]


def picture(match, size=PANEL):
    canvas = Canvas(size)
    match.draw(canvas)
    return canvas.frame()


def lit(frame):
    image = frame.image()
    return {(x, y) for x in range(image.width) for y in range(image.height) if image.getpixel((x, y))}


class Seated:
    def __init__(self, name, seed=0, **chosen):
        self.match = Match(cartridge(name), seed, chosen)
        self.game = self.match.game
        self.pads = [self.match.join(seat) for seat in range(self.game.seats)]
        self.heard = []

    def wait(self, ticks=1):
        for _ in range(ticks):
            self.match.step()
            self.heard += [sound.name for sound in self.game.effects]

    def until(self, happened, limit=5000):
        """Returns how many ticks it took."""
        for tick in range(1, limit):
            self.wait()
            if happened():
                return tick
        raise AssertionError("it never happened")


class OnCourt(Seated):
    """Tennis or BreakOut."""

    @property
    def ball(self):
        return self.game.court.ball

    def turn_knob(self, cell, seat=0):
        self.pads[seat].absolute, self.pads[seat].x = True, knob_at(cell)

    def put(self, ball, paddle=3, seat=0):
        """Starts a step with the ball here, and the paddle standing still."""
        court = self.game.court
        self.turn_knob(paddle, seat)
        court.paddles[seat].cell = court.paddles[seat].was = paddle
        court.serve(3, 1, 1)
        court.ball = GridBall(*ball[:2])
        self.wait()
        court.ball = GridBall(*ball)
        self.game.view.court.watch(court.ball, [each.cell for each in court.paddles], court.step_ms)
        self.heard.clear()

    def steps(self, count=1):
        self.wait(count * self.game.court.step_ms * 120 // 1000)
        return self.ball


class Solo:
    """A match for one, with a person at the controls. Its waits can be chained."""

    def __init__(self, match):
        self.match, self.game, self.pad, self.heard = match, match.game, match.join(0), []

    def run(self, ticks):
        for _ in range(ticks):
            self.match.step()
            self.heard += self.game.effects

    def until(self, happened):
        for _ in range(seconds(20)):
            if happened():
                return self
            self.run(1)
        raise AssertionError("it never happened")
