"""A flight through coloured stars, past nebulae and planets."""

from functools import lru_cache
from math import ceil, cos, floor, sin, tau

from PIL import Image, ImageChops

from consoled.engine import BLACK, TICK_RATE, AmbientScene, Canvas, Colour, Sprite, clamp, dim, mix, seconds

from .planets import SIDE, planet
from .textures import COLOUR_PANELS, Clouds, ramp

_STARS = ((255, 255, 255), (130, 180, 255), (90, 230, 255), (255, 220, 110), (255, 140, 70), (255, 130, 210))
_GASES = (
    ((170, 20, 150), (120, 20, 220), (190, 25, 70), (190, 50, 40)),
    ((0, 70, 190), (0, 120, 130), (30, 40, 200)),
)
_BLENDS = 20  # steps from one of those colours to the next
_SHADES = 16
_NEAREST = 0.13  # a star's distance as it leaves; it appears at 1
_PASSING = seconds(26)  # a planet's time in sight


@lru_cache(maxsize=2)
def _palette(gas: Colour) -> bytes:
    return ramp({0: BLACK, 142: BLACK, 190: dim(gas, 0.35), 255: gas})


class Starfield(AmbientScene):
    title = "Starfield"
    sizes = COLOUR_PANELS
    fps = 20
    icon = Sprite.from_text(
        """
        w.....b....y .b........y. ....vv...... ..vvvvv.w... .vvvwvv..... b.vvvv....bw
        ...v....oo.. .......oyoo. .w...rrooorr .......oooo. ..b.....oo.. .w...y......
        """,
        {
            "w": _STARS[0],
            "b": _STARS[1],
            "y": _STARS[3],
            "o": (230, 110, 30),
            "r": (255, 235, 190),
            "v": (90, 20, 150),
        },
    )

    def __init__(self) -> None:
        width, height = size = self.size[:2]
        random = self.random
        self.shades = [[dim(colour, min(1, 0.3 + step / 9)) for step in range(_SHADES)] for colour in _STARS]
        self.flown = 0.0
        self.stars = [self._star(random.uniform(_NEAREST, 1)) for _ in range((width + 4 * height) // 6 + 2)]
        self.gases = [Clouds(random, size, (height // 3, height // 3), blobs) for blobs in (23, 29)]
        self.wisps = Clouds(random, size, (height // 11, height // 13), 67)
        self.layers = [self._gas(0), self._gas(1)]
        self.nebula = Sprite(ImageChops.add(self.layers[0], self.layers[1]))
        self.frames = 0
        self.planet: list[Image.Image] = []  # its picture, at a half and at full size
        self.planet_due, self.bearing = seconds(random.uniform(3, 8)), 0.0
        self.planet_view: tuple[Sprite, int, int] | None = None

    def _star(self, distance: float = 1) -> tuple[float, float, float, list[Colour]]:
        """Where it appears, from the middle; how far the flight has to go to reach it; and its shades."""
        random, way = self.random, self.random.uniform(0, tau)
        out = random.uniform(0.05, 0.3)
        shades = random.choice(self.shades)
        return (
            cos(way) * out * self.size.width,
            sin(way) * out * self.size.height,
            self.flown + distance,
            shades,
        )

    def _gas(self, layer: int) -> Image.Image:
        """The two layers drift against each other, and slowly change colour."""
        time, colours = self.tick / TICK_RATE, _GASES[layer]
        gas, wisps = self.gases[layer].at(time * (1.5, -1)[layer]), self.wisps.at(time * (1, -1.5)[layer])
        levels = Image.blend(gas, wisps, 0.23)
        turn, share = divmod(time / 50, 1)
        old, new = colours[int(turn) % len(colours)], colours[int(turn + 1) % len(colours)]
        levels.putpalette(_palette(mix(old, new, round(share * _BLENDS) / _BLENDS)))
        return levels.convert("RGB")

    def animate(self) -> None:
        self.frames += 1
        self.flown += 0.009 + 0.003 * sin(self.tick / seconds(9))
        passed = self.flown + _NEAREST
        self.stars = [star if star[2] > passed else self._star() for star in self.stars]
        # What is slow takes turns, so that no frame does it all.
        turn = self.frames % 14
        if turn in (1, 5):
            self.layers[turn // 5] = self._gas(turn // 5)
        elif turn == 9:
            self.nebula = Sprite(ImageChops.add(self.layers[0], self.layers[1]))
        elif turn % 2 == 0 and self.tick >= self.planet_due:
            self._move_planet()

    def _move_planet(self) -> None:
        share = (self.tick - self.planet_due) / _PASSING
        if share >= 1:
            self.planet, self.planet_view = [], None
            self.planet_due = self.tick + seconds(self.random.uniform(12, 40))
        elif not self.planet:
            self.planet = [(picture := planet(self.random)).reduce(2), picture]
            self.bearing = self.random.choice((0, tau / 2)) + self.random.uniform(-0.6, 0.6)
        else:
            width, height = self.size[:2]
            near = share / (2.2 - 1.2 * share)
            reach = max(1.5, near * height * 0.62)  # from its middle to the rim of its rings
            out = (0.05 + 0.95 * near**1.7) * (width / 2 + height * 0.62) * 1.2
            x, y = width / 2 + cos(self.bearing) * out, height / 2 + sin(self.bearing) * out * height / width
            left, top, right, bottom = floor(x - reach), floor(y - reach), ceil(x + reach), ceil(y + reach)
            # The part of its picture that whole pixels cover, so that it glides.
            picture = self.planet[reach > SIDE / 4]
            edges = (left - x, top - y, right - x, bottom - y)
            x0, y0, x1, y1 = (picture.width * clamp(0.5 + 0.4 * edge / reach, 0, 1) for edge in edges)
            view = picture.resize((right - left, bottom - top), Image.Resampling.BILINEAR, (x0, y0, x1, y1))
            self.planet_view = Sprite(view.convert("RGBA")), left, top

    def draw(self, canvas: Canvas) -> None:
        canvas.sprite(self.nebula)
        width, height, flown, pixel = canvas.width, canvas.height, self.flown, canvas.pixel
        middle = width * (0.5 + 0.06 * sin(flown * 0.5))
        level = height * (0.5 + 0.06 * sin(flown * 0.37))
        for across, down, place, shades in self.stars:
            distance = place - flown
            x, y = middle + across / distance, level + down / distance
            if distance > 0.42:
                pixel(x, y, shades[int((1 - distance) * _SHADES)])
            elif -4 < x < width + 4 and -4 < y < height + 4:
                dx, dy = (x - middle) * 0.06, (y - level) * 0.06
                pixel(x - 3 * dx, y - 3 * dy, shades[0])
                pixel(x - 2 * dx, y - 2 * dy, shades[2])
                pixel(x - dx, y - dy, shades[4])
                canvas.ball(x, y, 0.75 if distance > 0.22 else 1, shades[-1])
        if self.planet_view:
            canvas.sprite(*self.planet_view)
