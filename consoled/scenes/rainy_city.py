"""A skyline at night, with traffic on a wet street."""

from math import pi, sin

from msgspec import Struct
from PIL import Image, ImageDraw

from consoled.engine import BLACK, TICK_RATE, WHITE, AmbientScene, Box, Canvas, Colour, Sprite, dim, mix

from .textures import COLOUR_PANELS, Swell, ramp, sheared
from .traffic import Traffic

_SKY = ((0, 0, 14), (34, 14, 95), (140, 36, 150), (255, 85, 105), (255, 140, 80))
_LAMPS = ((255, 190, 60), (255, 190, 60), (255, 150, 35), (255, 220, 130), (80, 200, 255))
_NEON = ((255, 40, 150), (0, 230, 230), (255, 70, 30), (90, 255, 90))
_SPLASH = ((150, 190, 255), (110, 140, 210), (75, 90, 160), (50, 50, 115))
_FADE = 12  # frames that a window takes to change


class _Window(Struct):
    x: int
    y: int
    width: int
    height: int
    dark: Colour
    light: Colour
    is_lit: bool


class RainyCity(AmbientScene):
    title = "Rainy city"
    sizes = COLOUR_PANELS
    fps = 24
    icon = Sprite.from_text(
        """
        .r...r..b..r r...r...b.r. ..r....bbb.. .r..r..byb.r ....v..bbb.. bbb.vvvbyb..
        byb.vpvbbbvv bbbvvpvbybvy bybvvpvbbbvv bbbvvvvbbbvv ............ .y...p..y..y
        """,
        {
            "r": (110, 170, 255),
            "b": (40, 60, 170),
            "v": (95, 40, 160),
            "y": (255, 200, 60),
            "p": (255, 60, 160),
        },
    )

    def __init__(self) -> None:
        width, height = self.size[:2]
        self.scale = height / 64
        self.kerb = height * 23 // 32
        self.swell = Swell(self.random)
        self.city = Canvas(self.size)
        self.windows: list[_Window] = []
        self.beacons: list[tuple[int, int]] = []
        self.signs: list[tuple[Box, Colour]] = []
        sky = ramp({self.kerb * at // 4: colour for at, colour in enumerate(_SKY)})
        self.city.sprite(Sprite(Image.frombytes("RGB", (1, self.kerb), sky).resize((width, self.kerb))))
        self._build_far()
        self._build_towers()
        self._build_street()
        for window in self.windows:
            self._paint(window, window.is_lit)
        self.changing: list[tuple[_Window, int]] = []
        self.rain = self._rain()
        self.traffic = Traffic(self.random, self.size, self.kerb)

    def _build_far(self) -> None:
        x, random = -2, self.random
        while x < self.size.width:
            width, top = random.randint(3, 7), round(self.kerb * random.uniform(0.45, 0.7))
            self.city.rect(x, top, width, self.kerb, (72, 26, 120))
            for y in range(top + 2, self.kerb * 3 // 4, 5):
                self.city.pixel(x + random.randrange(width), y, (135, 85, 140))
            x += width

    def _build_towers(self) -> None:
        city, random = self.city, self.random
        x, is_tall = random.randint(1, 4), False
        while x < city.width - 4:
            width = 2 * random.randint(3, 5 if self.scale == 1 else 3) + 1
            top = round(self.kerb * (random.uniform(0.18, 0.3) if is_tall else random.uniform(0.36, 0.5)))
            wall = mix((4, 8, 40), (10, 18, 62), random.random())
            city.rect(x, top, width, self.kerb, wall)
            city.rect(x, top, 1, self.kerb, (42, 50, 135))
            if is_tall:
                mast = round(7 * self.scale)
                city.rect(x + 2, top - 2, width - 4, 2, (42, 50, 135))
                city.rect(x + width // 2, top - mast, 1, mast, (60, 60, 140))
                self.beacons.append((x + width // 2, top - mast))
            light = random.choice(_LAMPS)
            for y in range(top + 2, self.kerb, 2):
                for across in range(x + 2, x + width - 1, 2):
                    self._add_window(across, y, 1, 1, wall, dim(light, random.uniform(0.65, 1)))
            x, is_tall = x + width + random.randint(3, 8), not is_tall

    def _build_street(self) -> None:
        """Low, dark houses with neon signs, each of which leaves a long smear on the road."""
        city, random = self.city, self.random
        x, neon, roofs = -2, random.randrange(len(_NEON)), []
        towers, self.windows = self.windows, []
        for y in range(self.kerb, city.height):
            city.rect(
                0,
                y,
                city.width,
                1,
                mix((4, 4, 20), (40, 16, 78), (y - self.kerb) / (city.height - self.kerb)),
            )
        while x < city.width:
            width = 4 * random.randint(3, 5)
            top = self.kerb - round(random.choice((9, 9, 13)) * self.scale)
            roofs += [top] * width
            city.rect(x, top, width, self.kerb - top, BLACK)
            neon = (neon + 1) % len(_NEON)
            for y in range(top + 2, self.kerb - 3, 4):
                for across in range(x + 2, x + width - 7, 4):
                    self._add_window(
                        across, y, 2, round(2 * self.scale), (14, 16, 44), dim(random.choice(_LAMPS), 0.8)
                    )
                    if y == top + 2 and across == x + 6:
                        self._smear(across, 2, dim(_LAMPS[2], 0.6), random.uniform(0.7, 1))
            sign = Box(x + width - 5, top - round(3 * self.scale), x + width - 2, top + round(5 * self.scale))
            city.outline(sign.left, sign.top, 3, sign.bottom - sign.top, _NEON[neon])
            self.signs.append((sign, _NEON[neon]))
            self._smear(x + width - 5, 3, _NEON[neon], 1.2)
            x += width
        city.rect(0, self.kerb - 1, city.width, 1, (40, 40, 90))
        self.windows += [window for window in towers if self._is_in_sight(window, roofs)]

    def _is_in_sight(self, window: _Window, roofs: list[int]) -> bool:
        x, y = window.x, window.y
        behind_sign = any(sign.left <= x < sign.right and y >= sign.top for sign, _ in self.signs)
        return x < self.size.width and y < roofs[x + 2] and not behind_sign

    def _smear(self, x: int, width: int, colour: Colour, reach: float) -> None:
        length = round((self.size.height - self.kerb) * reach)
        for down in range(2, length):
            share = sin(pi * down / length) ** 2 * (0.6 if down % 2 else 0.95)
            self.city.rect(x, self.kerb + down, width, 1, mix((22, 10, 48), colour, share))

    def _add_window(self, x: int, y: int, width: int, height: int, dark: Colour, light: Colour) -> None:
        self.windows.append(_Window(x, y, width, height, dark, light, self.random.random() < 0.5))

    def _paint(self, window: _Window, share: float) -> None:
        self.city.rect(window.x, window.y, window.width, window.height, mix(window.dark, window.light, share))

    def _rain(self) -> Sprite:
        """Streaks, near and far, on a sheet that is as high as the picture."""
        pen = ImageDraw.Draw(sheet := Image.new("RGBA", (self.size.width + 40, self.size.height)))
        for _ in range(sheet.width * sheet.height // 85):
            length = self.random.choice((3, 4, 4, 8))
            x, y = self.random.randrange(sheet.width), self.random.randrange(sheet.height - length)
            for step in range(length):
                pen.point((x - step // 4, y + step), (135, 185, 255, 55 + 14 * step))
        return Sprite(sheet)

    def animate(self) -> None:
        random = self.random
        if random.random() < len(self.windows) / 900:
            window = random.choice(self.windows)
            # The city wakes and dozes over some minutes.
            is_lit = random.random() < 0.3 + self.swell.at(self.tick / TICK_RATE / 200) / 600
            if is_lit != window.is_lit:
                window.is_lit = is_lit
                self.changing.append((window, 0))
        self.changing = [(window, age + 1) for window, age in self.changing if age < _FADE]
        for window, age in self.changing:
            self._paint(window, age / _FADE if window.is_lit else 1 - age / _FADE)
        self.traffic.move()

    def draw(self, canvas: Canvas) -> None:
        time, kerb = self.tick / TICK_RATE, self.kerb
        canvas.inset(self.city)
        for x, y in self.beacons:
            canvas.pixel(x, y, mix((70, 10, 30), (255, 30, 20), abs((time / 1.5 + x / 7) % 2 - 1)))
        for sign, _ in self.signs:
            canvas.pixel(
                sign.left + 1, sign.top + 1 + (time * 3 + sign.left) % (sign.bottom - sign.top - 2), WHITE
            )
        self.traffic.draw_shine(canvas)
        wet = canvas.snapshot().image.crop((0, kerb + 1, canvas.width, canvas.height))
        ripples = [wave // 86 - 1 for wave in self.swell.along(-time * 2, 1, wet.height)]
        canvas.sprite(Sprite(sheared(wet, ripples)), 0, kerb + 1)
        self.traffic.draw(canvas)
        self._draw_rain(canvas, time)

    def _draw_rain(self, canvas: Canvas, time: float) -> None:
        height = canvas.height
        turn, y = divmod(int(time * 72 * self.scale), height)
        for later in (0, 1):  # each sheet comes down in a new place, so the pattern does not show
            top = y - later * height
            canvas.sprite(self.rain, -16 - top // 4 - (turn + later) * 5 % 8, top)
        for drop in range(canvas.width // 16):
            turn, age = divmod(int(time * 12) + drop, len(_SPLASH))
            x = self.swell.at(turn * 1.7 + drop * 5.3) * 37 % canvas.width
            y = self.kerb + 2 + (turn + drop) * 7 % (height - self.kerb - 2)
            canvas.pixel(x - age, y, _SPLASH[age])
            canvas.pixel(x + age, y, _SPLASH[age])
