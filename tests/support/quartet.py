"""A game for four that draws each person's controls, so that a test can read them back from a picture."""

from consoled.engine import WHITE, Computer, Game


class Quartet(Game):
    seats, buttons, holds_fire = 4, 2, True
    computer = Computer

    def update(self, controls):
        self.pads = controls.players

    def draw(self, canvas):
        for seat, pad in enumerate(getattr(self, "pads", ())):
            lamps = (self.is_human(seat), pad.x < 0, pad.x > 0, pad.fire.held, pad.action.held)
            for place, lit in enumerate(lamps):
                if lit:
                    canvas.pixel(place, 30 + seat, WHITE)


def lamps(image):
    """For each seat, the names of those that are lit."""
    names = ("human", "left", "right", "fire", "action")
    return [
        " ".join(name for place, name in enumerate(names) if image.getpixel((place, 30 + seat))[:3] == WHITE)
        for seat in range(4)
    ]
