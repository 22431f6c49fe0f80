"""Mountains and a lake at any time of day. The cabinet does not know where it is, so every day is as long."""

from datetime import datetime, timedelta
from itertools import pairwise
from math import cos, pi, sin, sqrt, tau
from random import Random

from PIL import Image, ImageChops, ImageDraw

from consoled.engine import BLACK, Canvas, Colour, Size, Sprite, mix

from .strokes import fill_smoothly, tinted
from .textures import Swell, glow, ramp, sheared

_SUNRISE, _SUNSET = 6.25, 19.25
_NEW_MOON, _MONTH = datetime(2000, 1, 6, 18, 14), timedelta(days=29.530589)
# The zenith, the middle of the sky, the horizon, lit snow and clouds, and rock.
_NIGHT = ((0, 0, 0), (2, 4, 40), (14, 28, 105), (95, 120, 200), (8, 12, 50))
_DAY = ((0, 40, 175), (5, 95, 225), (60, 175, 245), (235, 240, 255), (30, 65, 135))
_LIGHT = {
    0: _NIGHT,
    4.5: _NIGHT,
    5.6: ((4, 6, 55), (55, 25, 120), (220, 70, 95), (170, 110, 190), (26, 14, 66)),
    6.6: ((16, 35, 140), (190, 75, 135), (255, 165, 45), (255, 180, 160), (66, 32, 92)),
    7.6: ((6, 42, 165), (65, 100, 210), (240, 185, 125), (255, 225, 200), (48, 56, 120)),
    9: _DAY,
    16.5: _DAY,
    17.9: ((10, 36, 155), (90, 85, 190), (255, 175, 65), (255, 215, 150), (60, 48, 110)),
    18.9: ((34, 14, 115), (205, 45, 95), (255, 125, 10), (255, 140, 100), (58, 16, 70)),
    19.9: ((6, 4, 55), (60, 14, 115), (190, 40, 85), (150, 90, 180), (22, 8, 56)),
    21: _NIGHT,
    24: _NIGHT,
}


def moon_age(now: datetime) -> float:
    """0 when it is new, and 0.5 when it is full."""
    return (now.replace(tzinfo=None) - _NEW_MOON) / _MONTH % 1


def moon(age: float, across: int) -> Image.Image:
    """A mask of the moon's lit part."""
    radius, side, bulge = across / 2, 1 if age < 0.5 else -1, cos(age * tau)
    rim = [(side * sin(pi * step / 12), cos(pi * step / 12)) for step in range(13)]
    outline = rim + [(x * bulge, y) for x, y in reversed(rim)]
    mask = Image.new("L", (across, across))
    fill_smoothly(mask, [(radius * (1 + x), radius * (1 + y)) for x, y in outline], 255)
    return mask


class Landscape:
    """The sun and moon cross between the two columns of `path`. To its left, the sky is kept clear."""

    def __init__(self, random: Random, size: Size, shore: int, path: tuple[int, int]) -> None:
        self._size, self._shore, self._path = size, shore, path
        self._scale = scale = size.height / 64
        self._stars = [
            (random.uniform(0, size.width), random.uniform(0, shore * 0.8), random.choice((0.35, 0.5, 1)))
            for _ in range(round(size.width * shore / scale / 60))
        ]
        self._clouds = [(random.random(), high) for high in (0.16, 0.42)]
        self._ripples = [round(random.uniform(-1.6, 1.6) * scale) for _ in range(size.height - shore)]
        self._land = self._mountains(random)

    def paint(self, now: datetime) -> Canvas:
        hour = now.hour + now.minute / 60
        start, end = next(pair for pair in pairwise(_LIGHT) if hour < pair[1])
        zenith, middle, horizon, snow, rock = (
            mix(one, other, (hour - start) / (end - start))
            for one, other in zip(_LIGHT[start], _LIGHT[end], strict=True)
        )
        canvas, shore = Canvas(self._size), self._shore
        sky = ramp({0: zenith, shore * 4 // 9: middle, shore * 5 // 6: horizon, shore: horizon})
        column = Image.frombytes("RGB", (1, shore + 1), sky)
        canvas.sprite(Sprite(column.resize((canvas.width, shore), Image.Resampling.NEAREST)))
        if (darkness := 1 - zenith[2] / 110) > 0:
            for x, y, strength in self._stars:
                behind = mix(zenith, middle, min(1, 2.25 * y / shore))
                x = (x + hour / 24 * canvas.width) % canvas.width
                faint = x < self._path[0] and y > 4 * self._scale
                canvas.pixel(x, y, mix(behind, (235, 235, 255), (0.2 if faint else strength) * darkness))
        if darkness < 0.9:
            self._draw_clouds(canvas, hour, snow, mix(middle, horizon, 0.7), min(1, 0.9 - darkness))
        if _SUNRISE <= hour < _SUNSET:
            self._draw_sun(canvas, (hour - _SUNRISE) / (_SUNSET - _SUNRISE))
        else:
            self._draw_moon(canvas, (hour - _SUNSET) % 24 / (24 - _SUNSET + _SUNRISE), moon_age(now))
        forest = mix((0, 14, 22), (8, 95, 45), zenith[2] / 175 * horizon[2] / 255)
        shades = (BLACK, mix(rock, snow, 0.22), rock, snow, mix(rock, snow, 0.55), forest)
        self._land.putpalette(
            b"".join(bytes((*one, 255 * (at > 0))) for at, one in enumerate(shades)), "RGBA"
        )
        canvas.sprite(Sprite(self._land))
        self._draw_lake(canvas)
        return canvas

    def _mountains(self, random: Random) -> Image.Image:
        """Each pixel is the number of its shade. They are low where the sun and moon rise and set."""
        width, shore, scale = self._size.width, self._shore, self._scale
        pen = ImageDraw.Draw(land := Image.new("P", (width, shore)))
        (rise, fall), peaks = self._path, ((0.42, 0.44), (0.68, 0.33), (0.24, 0.24))
        places = [
            (rise + across * (fall - rise), high * min(shore, (fall - rise) * 0.7)) for across, high in peaks
        ]
        places += [(x, random.uniform(0.16, 0.28) * shore) for x in range(rise - shore // 3, 0, -shore // 3)]
        for middle, high in places:
            left = right = ridge = middle
            for down, y in enumerate(range(round(shore - high), shore)):
                snowy = 2 * (down < high * 0.55 - scale * random.uniform(1.5, 4))
                pen.line((left, y, ridge, y), 1 + snowy)
                pen.line((ridge + 1, y, max(right, ridge + 1), y), 2 + snowy)
                left -= random.uniform(0.7, 1.7)
                right += random.uniform(0.7, 1.7)
                ridge += random.uniform(-1, 1.3)
        for x, level in enumerate(Swell(random).along(0, 9 * scale, width)):
            pen.line((x, shore - 1 - scale * (level / 130 + x % 2 * random.random()), x, shore), 5)
        return land

    def _place(self, share: float) -> tuple[float, float]:
        (rise, fall), low = self._path, self._shore + 2 * self._scale
        return rise + (fall - rise) * share, low - (low - 8 * self._scale) * sqrt(sin(pi * share))

    def _draw_glow(
        self, canvas: Canvas, x: float, y: float, radius: float, colour: Colour, share: float
    ) -> None:
        light = glow(self._size[:2], (x - radius, y - radius, x + radius, y + radius))
        light = ImageChops.multiply(
            light, ImageChops.multiply(light, Image.new("L", light.size, int(255 * share)))
        )
        canvas.sprite(tinted(light, colour, colour))

    def _draw_sun(self, canvas: Canvas, share: float) -> None:
        (x, y), high = self._place(share), min(1, 2 * sin(pi * share))
        self._draw_glow(canvas, x, y, 15 * self._scale, mix((255, 120, 20), (255, 235, 150), high), 1)
        canvas.ball(x, y, 4.5 * self._scale, mix((255, 200, 50), (255, 215, 40), high))
        canvas.ball(x, y, 3.25 * self._scale, (255, 240, 130))

    def _draw_moon(self, canvas: Canvas, share: float, age: float) -> None:
        x, y = map(round, self._place(share))
        radius = max(3, round(5 * self._scale))
        self._draw_glow(canvas, x, y, radius * 2.8, (70, 100, 220), 0.2 + 0.7 * sin(pi * age) ** 2)
        earthshine = (40, 48, 110)
        canvas.sprite(
            tinted(moon(0.5, 2 * radius).point([0] * 128 + [150] * 128), earthshine, earthshine),
            x - radius,
            y - radius,
        )
        lit = moon(age, 2 * radius)
        face = Canvas(Size(*lit.size))
        face.fill((255, 245, 205))
        for across, down, size in ((0.7, 0.65, 0.3), (1.3, 0.9, 0.22), (0.85, 1.4, 0.18)):
            face.ball(across * radius, down * radius, size * radius, (195, 190, 180))
        (image := face.frame().image()).putalpha(lit)
        canvas.sprite(Sprite(image), x - radius, y - radius)

    def _draw_clouds(self, canvas: Canvas, hour: float, top: Colour, bottom: Colour, share: float) -> None:
        scale = self._scale
        puffs = Image.new("L", (64, 20))
        for box in ((0, 12, 63, 19), (9, 6, 29, 19), (21, 0, 45, 19), (38, 8, 55, 19)):
            ImageDraw.Draw(puffs).ellipse(box, int(235 * share))
        puffs = puffs.resize((round(16 * scale), round(5 * scale)), Image.Resampling.BOX)
        left = self._path[0] - 4 * scale
        for place, high in self._clouds:
            blown = (place + hour * high) % 1
            forming = ImageChops.multiply(puffs, Image.new("L", puffs.size, min(255, int(blown * 1500))))
            canvas.sprite(
                tinted(forming, top, bottom), left + blown * (canvas.width - left), high * self._shore
            )

    def _draw_lake(self, canvas: Canvas) -> None:
        """The view upside down, fading to black so that the time stands out on it."""
        size = canvas.width, canvas.height - self._shore
        view = canvas.frame().image().crop((0, 0, canvas.width, self._shore))
        water = view.transpose(Image.Transpose.FLIP_TOP_BOTTOM).resize(size, Image.Resampling.NEAREST)
        depth = ramp({0: (130, 145, 175), size[1] // 4: (60, 70, 100), size[1]: (10, 12, 22)})
        shades = Image.frombytes("RGB", (1, size[1] + 1), depth).resize(size, Image.Resampling.NEAREST)
        canvas.sprite(Sprite(ImageChops.multiply(sheared(water, self._ripples), shades)), 0, self._shore)
