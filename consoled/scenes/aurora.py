"""Curtains of light over mountains and a lake."""

from math import pi, sin, tau

from msgspec import Struct
from PIL import Image, ImageChops, ImageDraw

from consoled.engine import TICK_RATE, AmbientScene, Canvas, Colour, Frame, Sprite, dim, mix, seconds

from .textures import COLOUR_PANELS, Swell, ramp

# A ray's colours, from its tip down to its hem. The first is the commonest in nature, and here.
_RAYS = (
    ((70, 10, 130), (0, 170, 130), (50, 255, 90), (110, 255, 100)),
    ((130, 10, 70), (150, 40, 170), (20, 235, 130), (70, 255, 150)),
    ((30, 20, 140), (10, 100, 220), (0, 235, 190), (70, 255, 210)),
    ((60, 10, 140), (140, 25, 210), (255, 50, 170), (255, 100, 170)),
)
_LEVELS, _PHASES = 32, 4  # of a ray's brightness, and of its place within a pixel
_BYTES = 4  # a pixel: Pillow takes RGBX as it is, where it would unpack RGB
_TWINKLES = 8
_QUARTER, _EIGHTH = (bytes(level // part for level in range(256)) for part in (4, 8))
_BRIGHTEST = 96  # a quarter and an eighth of the swell


class _Curtain(Struct):
    rays: list[bytes]  # by brightness
    cuts: list[slice]  # the part of a ray that is in the sky, by how low its hem hangs
    place: float  # along the swell, so that no two are alike
    wind: float
    born: int
    life: int


class Aurora(AmbientScene):
    title = "Aurora"
    sizes = COLOUR_PANELS
    fps = 15
    icon = Sprite.from_text(
        """
        .v.......v.. .v.v...v.v.v vtvv..vvvtvt ttvtv.vttgtg tgttvvttgggg ggtgtttgg...
        ..ggggggw... ....gg.www.. ..w...bwbwb. .bwb.bbbbbbb bbbbbbbbbbbb .t.tt.t.tt..
        """,
        {
            "v": (130, 40, 200),
            "t": (0, 170, 140),
            "g": (70, 255, 110),
            "w": (200, 225, 255),
            "b": (40, 60, 130),
        },
    )

    def __init__(self) -> None:
        self.shore = self.size.height * 3 // 4
        self.swell = Swell(self.random)
        self.rays = [self._rays(colours) for colours in _RAYS]
        self.curtains = [
            self._curtain(self._cuts(0.12), self.rays[1], -0.2),
            self._curtain(self._cuts(0.34), self.rays[0], -0.6),
        ]
        self.land, self.pines = self._land(), self._pines()
        self.nights = self._nights()
        self.sky = self._sky()
        self.meteor = (-seconds(9), 0.0)  # when it fell, and from where

    def _rays(self, colours: tuple[Colour, ...]) -> list[bytes]:
        """Columns three skies high, with the hem a sky above the foot. The brighter are also the taller."""
        tip, upper, lower, hem = colours
        black, fine = (0, 0, 0), self.shore * _PHASES
        stops = {0: black, 20: tip, 36: upper, 52: lower, 59: hem, 62: dim(lower, 0.3), 66: black}
        ray = Image.frombytes("RGB", (67, 1), ramp(stops))
        sheet = Image.new("RGB", (3 * fine, _LEVELS))
        for level in range(_LEVELS):
            length = round(fine * (0.25 + 0.45 * level / _LEVELS))
            sheet.paste(
                ray.resize((length, 1), Image.Resampling.NEAREST), (2 * fine - length * 9 // 10, level)
            )
        levels = bytes(255 * level // (_LEVELS - 1) for level in range(_LEVELS))
        shades = Image.frombytes("L", (1, _LEVELS), levels).resize(sheet.size, Image.Resampling.NEAREST)
        sheet = ImageChops.multiply(sheet, shades.convert("RGB")).convert("RGBX")
        phases = [
            sheet.crop((at, 0, at + 3 * fine, _LEVELS)).reduce((_PHASES, 1)).tobytes()
            for at in range(_PHASES)
        ]
        row = 3 * self.shore * _BYTES
        rays = [b"".join(phase[at : at + row] for phase in phases) for at in range(0, _LEVELS * row, row)]
        # A curtain fades by sliding down into the dark ones.
        return rays[:1] * _BRIGHTEST + [rays[min(_LEVELS - 1, level * 3 // 7)] for level in range(_BRIGHTEST)]

    def _cuts(self, highest: float) -> list[slice]:
        """For a hem that hangs from `highest`, as a share of the sky, to half a sky lower."""
        shore = self.shore
        tops = [divmod(int((2 - highest - drop / 560) * shore * _PHASES), _PHASES) for drop in range(320)]
        starts = [_BYTES * (phase * 3 * shore + top) for top, phase in tops]
        return [slice(start, start + _BYTES * shore) for start in starts]

    def _nights(self) -> list[Image.Image]:
        """The bare sky, on its side, through one turn of the stars' twinkling."""
        width, shore, random = self.size.width, self.shore, self.random
        nights = [Image.new("RGBX", (shore, width), "black") for _ in range(_TWINKLES)]
        for _ in range(width * shore // 130):
            place = random.randrange(shore * 3 // 4), random.randrange(width)
            phase, most = random.uniform(0, tau), random.choice((0.35, 0.5, 0.8))
            for step, night in enumerate(nights):
                night.putpixel(place, dim((220, 230, 255), most + 0.18 * sin(phase + tau * step / _TWINKLES)))
        return nights

    def _curtain(self, cuts: list[slice], rays: list[bytes], age: float = 0) -> _Curtain:
        random = self.random
        life = seconds(100)
        wind = random.choice((-1, 1)) * random.uniform(0.7, 1.3)
        return _Curtain(rays, cuts, random.uniform(0, 61), wind, self.tick + round(age * life), life)

    def _land(self) -> Sprite:
        """Snowy peaks, lit from the left, behind a dark shore with a cabin."""
        width, shore, random = self.size.width, self.shore, self.random
        pen = ImageDraw.Draw(land := Image.new("RGBA", (width, shore * 3 // 8)))
        foot = land.height
        places = range(shore // 8, width + shore // 4, shore // 3)
        peaks = [(foot * random.uniform(*((0.75, 1), (0.4, 0.65))[at % 2]), x) for at, x in enumerate(places)]
        for high, middle in sorted(peaks, reverse=True):
            left = right = ridge = middle + random.uniform(-0.1, 0.1) * shore
            for down, y in enumerate(range(round(foot - high), foot)):
                snow = max(0, 1 - down / high * 1.25)
                pen.line((left, y, ridge, y), mix((16, 40, 85), (150, 220, 235), snow))
                pen.line((ridge + 1, y, max(right, ridge + 1), y), mix((6, 14, 50), (45, 75, 170), snow))
                left -= random.uniform(0.5, 2)
                right += random.uniform(0.5, 2)
                ridge += random.uniform(-1.3, 1.5)
        for x in range(width):
            pen.line((x, foot - 1 - random.randrange(1 + shore // 18), x, foot), (0, 0, 0))
        x, y = width * 5 // 8, foot - 1
        if shore > 32:
            pen.rectangle((x - 2, y - 2, x + 3, y), (75, 24, 8))
            pen.rectangle((x - 2, y - 4, x + 3, y - 3), (0, 0, 0))
            pen.line((x - 3, y - 3, x + 4, y - 3), (110, 150, 200))
            pen.line((x - 1, y - 4, x + 2, y - 4), (160, 200, 235))
            pen.rectangle((x, y - 2, x + 1, y - 1), (255, 170, 40))
        else:
            pen.point((x, y), (255, 170, 40))
        return Sprite(land)

    def _pines(self) -> Sprite:
        """The trees on the near bank."""
        width, height = self.size[:2]
        pen = ImageDraw.Draw(bank := Image.new("RGBA", (width, height)))
        scale = height / 64
        pines = [(4, 25)] + [(12, 17), (-6, 23)] * (width > height)
        for across, tall in pines:
            x, tall = round(across * scale) % width, round(tall * scale)
            for down in range(tall):
                reach = round(down * 0.14 + down % 3 * min(0.9, down * 0.1))
                y = height - tall + down
                pen.line((x - reach - 1, y, x + reach + 1, y), (0, 0, 0))
                pen.line((x - reach, y, x + reach, y), (0, 34, 36))
                if down % 3 == 2 or down < 2:
                    pen.line((x - reach, y, x - reach // 3, y), (50, 130, 140))
        return Sprite(bank)

    def animate(self) -> None:
        for at, curtain in enumerate(self.curtains):
            if self.tick >= curtain.born + curtain.life:
                (rays,) = self.random.choices(self.rays, (4, 3, 2, 1))
                new = self.curtains[at] = self._curtain(curtain.cuts, rays)
                # It ends when the other is in its prime, so the sky is never empty.
                other = self.curtains[1 - at]
                new.life = other.born + other.life - self.tick + seconds(self.random.uniform(25, 50))
        if self.tick % 16 == 0:  # every other frame, in which time a curtain moves by half a pixel at most
            self.sky = self._sky()
        if self.random.random() < 0.002:
            self.meteor = self.tick, self.random.uniform(0, 0.7) * self.size.width

    def draw(self, canvas: Canvas) -> None:
        time = self.tick / TICK_RATE
        canvas.sprite(self.sky)
        if (age := (self.tick - self.meteor[0]) / TICK_RATE) < 1:
            for step in range(7):
                flown = age * 30 + step
                canvas.pixel(
                    self.meteor[1] + flown, flown / 2, dim((230, 240, 255), sin(age * pi) * (step + 2) / 8)
                )
        canvas.sprite(self.land, 0, self.shore - self.land.height)
        self._draw_lake(canvas, time)
        canvas.sprite(self.pines)

    def _draw_lake(self, canvas: Canvas, time: float) -> None:
        """Every other row of the sky, upside down, and pushed aside by ripples that widen as they near."""
        pixels, row, depth = canvas.frame().pixels, _BYTES * canvas.width, canvas.height - self.shore
        rows = [pixels[: self.shore * row]]
        for y, wave in enumerate(self.swell.along(-time, 1.3, depth)):
            start = (self.shore - 1 - 2 * y) * row + _BYTES * round((wave - 128) * (y + 4) / (55 * depth))
            rows.append(pixels[start : start + row])
        canvas.restore(Frame(canvas.size, b"".join(rows)))
        canvas.shade(0, self.shore, canvas.width, depth, 0.3)

    def _sky(self) -> Sprite:
        far, near = map(self._light, self.curtains)
        night = self.nights[self.tick * 3 // TICK_RATE % _TWINKLES]
        return Sprite(
            ImageChops.lighter(ImageChops.add(far, near), night).transpose(Image.Transpose.TRANSPOSE)
        )

    def _light(self, curtain: _Curtain) -> Image.Image:
        """A curtain, on its side: each column of the sky is a slice of a ready-made ray."""
        width, shore, along = self.size.width, self.shore, self.swell.along
        flow = curtain.place + self.tick / TICK_RATE * curtain.wind
        age = self.tick - curtain.born
        strength = min(seconds(8), age, curtain.life - age) * _BRIGHTEST // seconds(8)
        rays, cuts = curtain.rays[strength:], curtain.cuts
        levels = zip(
            along(flow * 0.06 + curtain.place, shore * 0.55, width),
            along(-flow * 0.2, shore * 0.16, width).translate(_QUARTER),
            along(flow * 0.17 + 20, shore * 0.35, width).translate(_QUARTER),
            along(-flow * 0.8, 2, width).translate(_EIGHTH),
            strict=True,
        )
        columns = [rays[patch + ray][cuts[sweep + fold]] for sweep, fold, patch, ray in levels]
        return Image.frombuffer("RGBX", (shore, width), b"".join(columns), "raw", "RGBX", 0, 1)
