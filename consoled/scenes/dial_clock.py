"""A clock with hands. A wide panel has room for the date and a pendulum."""

from collections.abc import Sequence
from datetime import date
from math import cos, pi, sin, tau

from PIL import Image, ImageChops

from consoled.engine import (
    BLACK,
    LARGE,
    ROUND,
    SMALL,
    WIDE_PANEL,
    AmbientScene,
    Canvas,
    Colour,
    Size,
    Sprite,
    mix,
)

from .strokes import Point, fill_smoothly, number, tinted
from .textures import COLOUR_PANELS, ramp

_GOLD, _BRASS, _IVORY, _RED = (255, 200, 70), (190, 110, 20), (255, 248, 225), (255, 70, 40)
_SWING = 24  # pictures of the pendulum, from one side to the other
_STEP = 3  # seconds between moves of the slow hands, each a small part of a pixel


class DialClock(AmbientScene):
    title = "Dial clock"
    sizes = (*COLOUR_PANELS, ROUND)
    is_clock = True
    icon = Sprite.from_text(
        """
        ....gggg.... ..ggbbbbgg.. .gbbbwbbbbg. .gbbbwbbbbg. gbbbbwbbbbbg gbbbbwwwwbbg
        gbbbbrbbbbbg gbbbrbbbbbbg .gbrbbbbbbg. .gbbbbbbbbg. ..ggbbbbgg.. ....gggg....
        """,
        {"g": _GOLD, "b": (8, 24, 90), "w": _IVORY, "r": _RED},
    )

    def __init__(self) -> None:
        self.fps = 20 if self.size in (WIDE_PANEL, ROUND) else 12
        self.radius = self.size.height / 2
        self.dial = self.face = self._dial()
        self.calendar = Canvas(self.size).frame()
        self.pendulums: dict[int, Sprite] = {}
        self.day: date | None = None
        self.step = -1
        self.second = 0.0
        self.animate()

    def animate(self) -> None:
        if not (now := self.now):
            return
        self.second = now.second + now.microsecond / 1e6
        if (step := (now.hour * 3600 + now.minute * 60 + now.second) // _STEP) != self.step:
            self.step, self.face = step, self.dial.copy()
            self._hand(step * _STEP / (12 * 3600), 0.52, 0.1, _GOLD, _BRASS)
            self._hand(step * _STEP / 3600, 0.84, 0.065, _IVORY, (150, 185, 235))
        if self.size.width > self.size.height and now.date() != self.day:
            self.day = now.date()
            self.calendar = self._calendar(self.day).frame()
        if self.size == WIDE_PANEL and self._swing() not in self.pendulums:
            self.pendulums[self._swing()] = self._pendulum(self._swing())

    def draw(self, canvas: Canvas) -> None:
        if not self.now:
            return
        radius, face = self.radius, self.face.copy()
        thin = max(0.012, 0.36 / radius)
        needle = ((-thin, -0.22), (-thin, 0.88), (thin, 0.88), (thin, -0.22))
        fill_smoothly(face, self._turned(self.second / 60, needle), _RED)
        canvas.restore(self.calendar)
        canvas.sprite(Sprite(face))
        canvas.ball(radius, radius, max(1, radius / 18), _RED)
        canvas.ball(radius, radius, radius / 40, _GOLD)
        if self.pendulums:
            canvas.sprite(self.pendulums[self._swing()], 65)

    def _turned(self, turns: float, shape: Sequence[Point]) -> list[Point]:
        """A shape that points at 12, and is measured in radii, on the dial."""
        radius = self.radius
        across, up = radius * sin(turns * tau), radius * cos(turns * tau)
        return [(radius + y * across + x * up, radius - y * up + x * across) for x, y in shape]

    def _dial(self) -> Image.Image:
        """Blue enamel that deepens to black at the middle, in a gold rim."""
        side, radius = self.size.height, self.radius
        rim = 181 - max(7, round(230 / radius))  # the gradient reaches 181 at the middle of each edge
        stops = {0: BLACK, 60: (0, 2, 22), rim - 6: (4, 28, 110), rim - 3: (2, 10, 50), rim + 1: _GOLD}
        levels = Image.radial_gradient("L").resize((2 * side, 2 * side), Image.Resampling.NEAREST)
        levels.putpalette(ramp(stops | {177: _GOLD, 181: BLACK, 255: BLACK}))
        sheen = Image.frombytes(
            "RGB", (2, 2), bytes((255, 255, 255, 230, 205, 205, 230, 205, 205, 190, 140, 170))
        )
        dial = levels.convert("RGB").reduce(2)
        dial = ImageChops.multiply(dial, sheen.resize(dial.size, Image.Resampling.BILINEAR))
        for minute in range(0, 60, 1 if self.size.round else 5):
            if minute % 5:
                wide, start, colour = 0.004, 0.84, (110, 150, 230)
            elif minute % 15 or side < 64:
                wide, start, colour = 0.02, 0.74, _GOLD
            else:
                continue
            mark = ((-wide, start), (-wide, 0.88), (wide, 0.88), (wide, start))
            fill_smoothly(dial, self._turned(minute / 60, mark), colour)
        if side >= 64:
            for hour in (3, 6, 9, 12):
                mask = number(str(hour), round(side * 0.085), round(side * 0.14), max(1.25, side / 60))
                ((x, y),) = self._turned(hour / 12, [(0, 0.74 + 0.04 * (hour % 2))])
                dial.paste(_GOLD, (round(x - mask.width / 2), round(y - mask.height / 2)), mask)
        return dial

    def _hand(self, turns: float, length: float, width: float, lit: Colour, shade: Colour) -> None:
        """It has a ridge, with one side in shade."""
        tip = 0.2 / self.radius
        left = ((0, -0.14), (-width, 0.06), (-tip, length))
        fill_smoothly(self.face, self._turned(turns, (*left, (tip, length), (width, 0.06))), shade)
        fill_smoothly(self.face, self._turned(turns, left), lit)

    def _calendar(self, day: date) -> Canvas:
        canvas, wide = Canvas(self.size), self.size == WIDE_PANEL
        middle, font, margin = (110, LARGE, 8) if wide else (49, SMALL, 2)
        canvas.text(middle, margin, f"{day:%a}", (255, 90, 60), align="centre", font=font)
        digits = tinted(number(str(day.day), *((14, 24, 3) if wide else (9, 14, 2))), _IVORY, _GOLD)
        canvas.sprite(digits, middle - digits.width // 2, (canvas.height - digits.height) // 2)
        bottom = canvas.height - margin - font.height
        canvas.text(middle, bottom, f"{day:%b}", (70, 140, 255), align="centre", font=font)
        return canvas

    def _swing(self) -> int:
        return round(_SWING / 2 * cos(self.second * pi))

    def _pendulum(self, swing: int) -> Sprite:
        canvas, reach = Canvas(Size(28, 64)), 14 * swing / _SWING
        x, y = 14 + reach, 54 - reach**2 / 100
        rod = canvas.frame().image()
        fill_smoothly(rod, ((13.5, 3), (x - 0.5, y), (x + 0.4, y), (14.4, 3)), _BRASS)
        canvas.sprite(Sprite(rod))
        canvas.ball(14, 3, 2, _GOLD)
        for ring, colour in enumerate((_BRASS, mix(_BRASS, _GOLD, 0.6), _GOLD, _IVORY)):
            canvas.ball(x - ring * 0.6, y - ring * 0.6, 6 - ring * 1.5, colour)
        return canvas.snapshot()
