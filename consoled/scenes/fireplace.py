"""A log fire in a brick hearth."""

from functools import cache
from math import sin

from msgspec import Struct
from PIL import Image, ImageChops, ImageDraw

from consoled.engine import TICK_RATE, AmbientScene, Animation, Canvas, Sprite, dim, mix

from .textures import COLOUR_PANELS, Clouds, Swell, glow, painted, ramp, sheared

_HEAT = {
    0: (0, 0, 0),
    18: (150, 12, 0),
    55: (245, 70, 0),
    105: (255, 135, 5),
    165: (255, 200, 30),
    225: (255, 235, 110),
    255: (255, 250, 200),
}
_COALS = {0: (14, 2, 0), 50: (70, 6, 0), 110: (200, 30, 0), 180: (255, 80, 0), 255: (255, 165, 20)}
_GLOWS = 8  # steps in the light on the bricks
# Each from one end to the other, as shares of the fire's width and in pixels above the floor. The last is nearest.
_LOGS = (((0.1, 8), (0.62, 15)), ((0.9, 7), (0.42, 15)), ((0.2, 4), (0.8, 5)))
_LOG_END = ((4.5, (0, 0, 0)), (3.5, (255, 150, 55)), (2.5, (150, 60, 15)), (1.5, (255, 150, 55)))
_CAT = """
    ...r...r........
    ...#r.r#r.......
    ...##r##r.......
    ..r######r......
    ..r######r......
    ...r#####r......
    ....####r.......
    ...r#####r......
    ..r#######r.....
    ..########r.....
    .r#########r....
    .##########r....
    r##########r....
    r##########r....
    r##########r....
    .#########r.....
"""


@cache
def _cat(curl: float) -> Sprite:
    """Its tail lies flat at -1, and is highest at 1."""
    body = Sprite.from_text(_CAT, {"#": (0, 0, 0), "r": (190, 80, 15)}).image
    cat = body.crop((0, 0, 21, body.height))
    for step in range(10):
        x, y = 10 + step, int(14 - step * step * (curl + 1) / 26)
        cat.paste((0, 0, 0, 255), (x, y, x + 2, y + 2))
    return Sprite(cat)


class _Spark(Struct):
    x: float
    y: float
    drift: float
    lift: float
    heat: float = 1


class Fireplace(AmbientScene):
    title = "Fireplace"
    sizes = COLOUR_PANELS
    fps = 24
    icon = Sprite.from_text(
        """
        .....r...... .....rr...o. ..o.rrr..... ....rorr.r.. ..r.roorrr.. ..rrooyorr..
        .rrooyyoorr. .rooyywyoor. .rooywwyoor. ..royywyor.. tbbbbbbbbbbt .tbbb..bbbt.
        """,
        {
            "r": (235, 50, 0),
            "o": (255, 140, 8),
            "y": (255, 215, 50),
            "w": (255, 250, 190),
            "b": (120, 55, 20),
            "t": (210, 140, 70),
        },
    )

    def __init__(self) -> None:
        width, height = self.size[:2]
        self.scale = height / 64
        self.floor = height - round(6 * self.scale)
        self.span = round(min(width * 0.8, height * 1.2))
        self.left = (width - self.span) // 2
        fire = self.span, self.floor
        self.tongues = Clouds(self.random, fire, (max(3, round(5 * self.scale)), round(15 * self.scale)), 31)
        self.licks = Clouds(self.random, fire, (3, round(7 * self.scale)), 47)
        self.draught = Swell(self.random)
        fuel = glow(fire, (-0.2 * self.span, -0.14 * height, 1.2 * self.span, 1.7 * height))
        self.fuel = ImageChops.add(fuel, fuel, 1.6)
        self.flame = ramp(_HEAT)
        self.hearths = self._hearths()
        self.logs = self._logs()
        self.flamelet = self._flamelet()
        self.sparks: list[_Spark] = []

    def _hearths(self) -> list[Sprite]:
        """The brickwork, from dimly to brightly lit."""
        (width, height), random = self.size[:2], self.random
        wall = Canvas(self.size)
        course, brick = (5, 10) if height > 32 else (3, 6)
        for row, y in enumerate(range(self.floor - course, -course, -course)):
            for x in range(-(row % 2) * brick // 2, width, brick):
                colour = dim(mix((210, 62, 22), (220, 105, 40), random.random()), random.uniform(0.65, 1))
                wall.rect(x, y + 1, brick - 1, course - 1, colour)
        for x in range(-3, width, 2 * brick - 3):
            wall.rect(x, self.floor, 2 * brick - 4, height, dim((190, 105, 55), random.uniform(0.7, 0.9)))
        wall.rect(0, self.floor, width, 1, (255, 150, 60))
        if self.left > 20:
            self._stack_wood(wall)
        bricks, solid = wall.frame().image(), Image.new("L", (width, height), 255)
        arch = self.left - 1, 3 * self.scale, width - self.left, self.floor - 1
        radius, corners = round(20 * self.scale), (True, True, False, False)
        ImageDraw.Draw(bricks).rounded_rectangle(arch, radius, outline=(255, 115, 35), corners=corners)
        ImageDraw.Draw(solid).rounded_rectangle(arch, radius, 0, 255, corners=corners)
        light = glow((width, height), (-0.45 * width, -0.7 * height, 1.45 * width, 2.1 * height))
        lit, dark = ImageChops.multiply(bricks, light.convert("RGB")), Image.new("RGB", bricks.size)
        hearths = [Image.blend(dark, lit, 0.85 + 0.4 * step / _GLOWS) for step in range(_GLOWS)]
        for hearth in hearths:
            hearth.putalpha(solid)
        return [Sprite(hearth) for hearth in hearths]

    def _stack_wood(self, wall: Canvas) -> None:
        for row in range(3):
            for place in range(3 - row):
                x, y = wall.width - 19 + 7 * place + 3.5 * row, self.floor - 1.5 - 6 * row
                for radius, wood in _LOG_END:
                    wall.ball(x, y, radius, wood)

    def _logs(self) -> Animation:
        """The logs on their coals, with a glow that creeps through the cracks."""
        random, scale = self.random, self.scale
        size = self.span, round(21 * scale)
        logs, cracks = Image.new("RGBA", size), Image.new("L", size)
        pen, embers, radius = ImageDraw.Draw(logs), ImageDraw.Draw(cracks), 3 if scale == 1 else 1
        for ends in _LOGS:
            (x0, y0), (x1, y1) = [(round(x * self.span), size[1] - round((y + 1) * scale)) for x, y in ends]
            for across in range(-radius, radius + 1):
                bark = mix((165, 72, 20), (16, 4, 0), ((across + radius) / (2 * radius)) ** 0.6)
                pen.line((x0, y0 + across, x1, y1 + across), bark)
                embers.line((x0, y0 + across, x1, y1 + across), 0)
            for _ in range(abs(x1 - x0) * radius // 8):
                along, across = random.uniform(0.1, 0.92), random.randint(1 - radius, radius)
                x, y = x0 + (x1 - x0) * along, y0 + (y1 - y0) * along + across
                grain = x, y, x + (reach := random.uniform(1, 4) * scale), y + reach * (y1 - y0) / (x1 - x0)
                if across > 0 or random.random() < 0.25:
                    embers.line(grain, random.randint(150, 255))
                else:
                    pen.line(grain, (40, 14, 4))
            for inset, wood in enumerate(
                ((70, 28, 8), (190, 110, 45), (110, 52, 18), (190, 110, 45))[: radius + 1]
            ):
                end = x0 - radius + inset, y0 - radius + inset, x0 + radius - inset, y0 + radius - inset
                pen.ellipse(end, wood)
                embers.ellipse(end, 0)
        for x in range(2, self.span - 2):
            for y in range(random.randint(1, radius)):
                embers.point((x, size[1] - 1 - y), random.randint(70, 255))
        glowing, coals = cracks.point([0] + [255] * 255), ramp(_COALS)
        breath, frames = Clouds(random, size, (4, 4), 4), []
        for step in range(16):
            heat = ImageChops.add(ImageChops.multiply(cracks, breath.at(step)), cracks, 1.9)
            heat.putpalette(coals)
            logs.paste(heat, mask=glowing)
            frames.append(Sprite(logs))
        return Animation(frames, 20)

    def _flamelet(self) -> Animation:
        """A small flame, to lick the front of the logs."""
        size = width, height = round(7 * self.scale), round(18 * self.scale)
        fuel = glow(size, (-1, -0.1 * height, width + 1, 1.2 * height))
        noise, frames = Clouds(self.random, size, (2, 6), 5), []
        colours = ramp({0: (255, 70, 0), 70: (255, 130, 5), 160: (255, 215, 50), 255: (255, 245, 170)})
        palette = b"".join(colours[3 * at : 3 * at + 3] + bytes([min(255, 5 * at)]) for at in range(256))
        for step in range(20):
            frames.append(painted(ImageChops.subtract(fuel, noise.at(step * 1.5), 0.9, 15), palette, "RGBA"))
        return Animation(frames, 5)

    def animate(self) -> None:
        random, scale = self.random, self.scale
        # Now and then a log settles, and throws up a shower.
        count = 14 if random.random() < 0.003 else random.random() < 0.2 * scale
        x = self.left + self.span * random.uniform(0.25, 0.75)
        for _ in range(count):
            drift, lift = random.uniform(-0.5, 0.5) * scale, random.uniform(0.7, 1.5) * scale
            self.sparks.append(_Spark(x, self.floor - 16 * scale, drift, lift))
        for spark in self.sparks:
            spark.drift = spark.drift * 0.95 + random.uniform(-0.13, 0.13)
            spark.x += spark.drift
            spark.y -= spark.lift
            spark.heat -= 0.018
        self.sparks = [spark for spark in self.sparks if spark.heat > 0 and spark.y > 5 * scale]

    def draw(self, canvas: Canvas) -> None:
        time = self.tick / TICK_RATE
        flicker = (self.draught.at(time * 3) + self.draught.at(time / 7)) * _GLOWS // 511
        canvas.sprite(painted(self._heat(time), self.flame), self.left)
        canvas.sprite(self.logs.at(self.tick), self.left, self.floor - self.logs.height)
        for share, up in ((0.33, 6), (0.52, 8), (0.69, 5)):
            x = self.left + share * self.span - self.flamelet.width / 2
            y = self.floor - up * self.scale - self.flamelet.height
            canvas.sprite(self.flamelet.at(int(self.tick * (0.6 + share / 2) + 170 * share)), x, y)
        canvas.sprite(self.hearths[flicker])
        for spark in self.sparks:
            canvas.pixel(spark.x, spark.y, mix((150, 20, 0), (255, 220, 80), spark.heat))
        if self.left > 20:
            self._draw_cat(canvas, time)

    def _heat(self, time: float) -> Image.Image:
        """Two rising noises eat into the shape of a fire, and a draught bends what is left."""
        rise = time * 24 * self.scale
        noise = Image.blend(self.tongues.at(rise * 1.3), self.licks.at(rise * 2), 0.36)
        heat = ImageChops.subtract(self.fuel, noise, 0.72, self.draught.at(time / 7) // 12 - 14)
        bends = self.draught.along(time * 2.6, 11 * self.scale, self.floor)
        return sheared(heat, [(bend - 110) * (self.floor - y) // 1700 for y, bend in enumerate(bends)])

    def _draw_cat(self, canvas: Canvas, time: float) -> None:
        cat = _cat(round(sin(time * 0.9) * self.draught.at(time / 9) / 255, 1))
        canvas.sprite(cat, 11, canvas.height - cat.height - 1)
