"""The scrolling tiles for four, which pack worse than a game does. Its first two pixels are for `bench/party.py`."""

from bench import scrolling


class Crowd(scrolling.Scrolling):
    seats, holds_fire = 4, True
    held = False

    def update(self, controls):
        super().update(controls)
        self.held = controls.players[0].fire.held

    def draw(self, canvas):
        super().draw(canvas)
        canvas.pixel(0, 0, (self.tick // 256 % 256, self.tick % 256, 0))
        canvas.pixel(1, 0, (255 * self.held, 0, 0))
