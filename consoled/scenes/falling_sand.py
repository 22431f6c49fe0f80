"""Coloured sand that pours into banded dunes, drains through the floor, and begins again."""

from itertools import pairwise

from msgspec import Struct
from PIL import Image

from consoled.engine import AmbientScene, Canvas, Colour, Sprite, clamp, dim

from .textures import COLOUR_PANELS, painted

# One for each filling. Its bands follow in this order.
_SCHEMES: tuple[tuple[Colour, ...], ...] = (
    ((255, 190, 40), (255, 110, 10), (225, 35, 30), (150, 15, 110), (85, 35, 200), (255, 70, 120)),
    ((0, 215, 190), (10, 110, 255), (30, 30, 180), (255, 200, 90), (255, 95, 50), (0, 130, 130)),
    ((255, 40, 40), (255, 130, 10), (255, 215, 20), (30, 205, 60), (10, 130, 255), (150, 50, 255)),
    ((235, 95, 20), (255, 190, 90), (150, 35, 15), (0, 180, 165), (255, 145, 30), (140, 30, 70)),
    ((255, 50, 160), (140, 30, 230), (30, 50, 220), (0, 205, 235), (150, 255, 110), (20, 30, 140)),
    ((170, 230, 30), (20, 165, 60), (0, 95, 95), (255, 205, 40), (240, 100, 20), (130, 25, 90)),
)
_SHADES = (1, 0.94, 0.88, 0.8)
_BANDS = 6
_METAL = (90, 100, 135)


class _Grain(Struct):
    x: int
    y: float  # above the floor
    colour: int  # in the palette
    speed: float = 0.7
    way: int = 0  # that it rolls, once it has landed


class _Spout(Struct):
    first: int  # the columns that it serves
    last: int
    x: float
    goal: int
    band: int
    left: int = 0  # grains of this band


class FallingSand(AmbientScene):
    title = "Falling sand"
    sizes = COLOUR_PANELS
    fps = 30
    icon = Sprite.from_text(
        """
        ....mmm..... .....m...... .....y...... ............ .....y...... .....y......
        ....yyy..... ...yyoyy.... ..yooroyy.p. .yorrrrooppp yorrvvrrppvv orvvvvvvvvvv
        """,
        {
            "m": _METAL,
            "y": (255, 200, 40),
            "o": (255, 120, 10),
            "r": (230, 35, 40),
            "v": (120, 40, 210),
            "p": (255, 80, 150),
        },
    )

    def __init__(self) -> None:
        width, height = self.size[:2]
        self.floor = height // 16 + 1  # pixels beneath the sand, through which it drains
        self.room = height - self.floor
        self.columns = [bytearray() for _ in range(width)]  # grains at rest, from the floor up
        self.falling: list[_Grain] = []
        self.rolling: list[_Grain] = []
        self.drained: list[_Grain] = []
        self.holes: set[int] = set()
        self.draining = 0  # frames so far
        share = min(width, 64)
        self.spouts = [
            _Spout(first, first + share - 1, first + share // 2, first + share // 2, first // 20)
            for first in range(0, width, share)
        ]
        self.scheme = self.random.randrange(len(_SCHEMES))
        self._next_scheme()

    def _next_scheme(self) -> None:
        self.scheme = (self.scheme + self.random.randrange(1, len(_SCHEMES))) % len(_SCHEMES)
        self.colours = [(0, 0, 0)] + [dim(band, shade) for band in _SCHEMES[self.scheme] for shade in _SHADES]
        self.palette = b"".join(map(bytes, self.colours))

    def animate(self) -> None:
        self._fall()
        self._roll()
        if sum(map(len, self.columns)) > 0.62 * self.room * self.size.width or self.draining:
            self._drain()
        else:
            for spout in self.spouts:
                self._pour(spout)

    def _pour(self, spout: _Spout) -> None:
        random = self.random
        is_buried = len(self.columns[spout.goal]) > 0.8 * self.room
        if spout.left <= 0 or is_buried:
            spout.band = (spout.band + 1) % _BANDS
            spout.left = round(random.uniform(0.8, 2.6) * self.room)
            if is_buried or random.random() < 0.4:
                places = random.sample(range(spout.first + 2, spout.last - 1), 3)
                spout.goal = min(places, key=lambda x: len(self.columns[x]))
        spout.x += clamp(spout.goal - spout.x, -0.6, 0.6)
        for _ in range(1 + (self.room > 32 and random.random() < 0.4)):
            colour = 1 + spout.band * len(_SHADES) + random.getrandbits(2)
            x = round(spout.x + random.uniform(-0.8, 0.8))
            self.falling.append(_Grain(x, self.room - 3 - random.random(), colour))
            spout.left -= 1

    def _fall(self) -> None:
        columns, falling = self.columns, []
        for grain in self.falling:
            grain.speed += 0.05
            grain.y -= grain.speed
            if grain.y > len(columns[grain.x]):
                falling.append(grain)
            else:
                grain.way = self.random.choice((-1, 1))
                if not self._can_roll(grain.x, grain.way):
                    grain.way = -grain.way
                self.rolling.append(grain)
        self.falling = falling
        for grain in self.drained:
            grain.y -= 1
        self.drained = [grain for grain in self.drained if grain.y >= -self.floor]

    def _can_roll(self, x: int, way: int) -> bool:
        """Down any step, and along a ledge that ends in one, which makes slopes gentler than 45 degrees."""
        columns = self.columns
        if not 0 <= x + way < len(columns):
            return False
        here, ahead = len(columns[x]), len(columns[x + way])
        if ahead != here:
            return ahead < here
        return 0 <= x + 2 * way < len(columns) and len(columns[x + 2 * way]) < here and x % 3 > 0

    def _roll(self) -> None:
        rolling = []
        for grain in self.rolling:
            if self._can_roll(grain.x, grain.way):
                grain.x += grain.way
                grain.y = len(self.columns[grain.x])
                rolling.append(grain)
            elif len(self.columns[grain.x]) < self.room - 3:  # it never buries a spout
                self.columns[grain.x].append(grain.colour)
        self.rolling = rolling

    def _drain(self) -> None:
        """After a pause to admire the dunes, the floor opens, wider and wider, until all has gone."""
        columns, random = self.columns, self.random
        self.draining += 1
        if self.draining < 4 * self.fps:
            return
        if not any(columns) and not self.drained:
            if self.holes:
                self.holes.remove(random.choice(sorted(self.holes)))
            else:
                self.draining = 0
                self._next_scheme()
            return
        if self.draining % 40 == 0:
            for spout in self.spouts:
                shut = [x for x in range(spout.first, spout.last + 1) if x not in self.holes]
                shut.sort(key=lambda x: abs(2 * x - spout.first - spout.last))
                self.holes.update(shut[: 2 if self.draining < 22 * self.fps else 6])
        for x in self.holes:
            if columns[x] and random.random() < 0.3:
                self.drained.append(_Grain(x, -1, columns[x].pop(0)))
        self._slide()

    def _slide(self) -> None:
        """Sand that has been undercut slips towards the hole."""
        columns = self.columns
        for left, right in pairwise(columns if self.draining % 2 else columns[::-1]):
            if (step := len(left) - len(right)) > 1:
                right += left[-(step // 2) :]
                del left[-(step // 2) :]

    def draw(self, canvas: Canvas) -> None:
        width, height, floor = canvas.width, canvas.height, self.floor
        # On its side, so that a column of sand is a row of bytes.
        cells = bytearray(floor).join([b"", *[column.ljust(self.room, b"\0") for column in self.columns]])
        for grains in (self.falling, self.rolling, self.drained):
            for grain in grains:
                cells[grain.x * height + floor + int(grain.y)] = grain.colour
        sand = Image.frombytes("L", (height, width), cells).transpose(Image.Transpose.ROTATE_90)
        canvas.sprite(painted(sand, self.palette))
        start = 0
        for hole in (*sorted(self.holes), width):
            if hole > start:
                canvas.rect(start, self.room, hole - start, 1, _METAL)
            start = hole + 1
        for spout in self.spouts:
            x = round(spout.x)
            canvas.rect(x - 2, 0, 5, 1, _METAL)
            canvas.rect(x - 1, 1, 3, 1, _METAL)
            canvas.rect(x - 1, 0, 3, 1, self.colours[1 + spout.band * len(_SHADES)])
