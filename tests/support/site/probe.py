"""A game that draws its controls, so that a test can read them back from any display."""

from consoled.engine import WHITE, Game, Music, Sound

BEEP = Sound("beep", "A4:200", priority=2)
TUNE = Music("tune", "C4:200 E4 G4")
_CLEAR_ROW, _MARK = 24, (10, 200, 120)  # no label covers this row, and only the probe has this colour


class Probe(Game):
    """Rows 0 and 1 are the players, and again lower down; see `readings`. Row 4 counts player 1's presses."""

    title = "Probe"
    seats = 2
    sounds = (BEEP, TUNE)

    def __init__(self):
        self.rows = [[], []]
        self.scores = [0, 0]

    def update(self, controls):
        for seat, pad in enumerate(controls.players):
            self.scores[seat] += pad.fire.pressed
            tilt = pad.tilt or (0, 0)
            self.rows[seat] = [
                (_byte(pad.x), _byte(pad.y), 255 * pad.absolute),
                (255 * pad.fire.held, self.scores[seat] % 256, 0),
                (_byte(tilt[0]), _byte(tilt[1]), 255 * bool(pad.tilt)),
            ]
        if controls.players[0].fire.pressed:
            self.play(BEEP)
        self.lamps = self.scores[0] % 4
        self.music = TUNE if self.scores[1] % 2 else None

    def draw(self, canvas):
        for y, row in enumerate(self.rows):
            for x, colour in enumerate(row):
                canvas.pixel(x, y, colour)
                canvas.pixel(x, _CLEAR_ROW + y, colour)
        canvas.pixel(3, _CLEAR_ROW, _MARK)
        canvas.rect(0, 4, self.scores[0] % canvas.width, 1, WHITE)


def _byte(value):
    return 100 + round(max(-1, min(1, value)) * 100)


def is_shown(image):
    return image.getpixel((3, _CLEAR_ROW)) == _MARK


def readings(image, seat=0):
    row = seat + _CLEAR_ROW * (image.height > _CLEAR_ROW + 1)
    (x, y, knob), (held, presses, _), (tilt_x, tilt_y, tilted) = (image.getpixel((n, row)) for n in range(3))
    return {
        "x": x / 100 - 1,
        "y": y / 100 - 1,
        "absolute": bool(knob),
        "held": bool(held),
        "presses": presses,
        "tilt": (tilt_x / 100 - 1, tilt_y / 100 - 1) if tilted else None,
    }
