"""A reef tank, lit from above."""

from functools import lru_cache
from math import cos, sin, tau

from msgspec import Struct
from PIL import Image, ImageDraw

from consoled.engine import (
    TICK_RATE,
    AmbientScene,
    Animation,
    Canvas,
    Colour,
    Sprite,
    clamp,
    dim,
    mix,
    seconds,
)

from . import sea_life
from .textures import COLOUR_PANELS, Swell, painted, ramp, sheared

_WATER = {0: (0, 3, 22), 60: (0, 18, 66), 130: (0, 60, 125), 200: (10, 135, 185), 255: (120, 230, 245)}
_HAZE = (15, 80, 165)
_FISH = (sea_life.CLOWNFISH, sea_life.YELLOW_TANG, sea_life.BLUE_TANG, sea_life.GRAMMA, sea_life.ANGELFISH)
_CORALS = ((255, 70, 130), (255, 130, 30), (190, 70, 255))
_SWAYS = 12  # poses of a weed
_FPS = 20
_STEP = 1 / _FPS


class _Swimmer(Struct):
    poses: Animation
    speed: float
    x: float  # of its middle
    y: float
    goal_x: float = 0
    goal_y: float = 0
    heading: float = 1  # from -1, to the left, to 1. Between them it is turning
    stroke: float = 0

    def swim(self) -> None:
        self.heading = clamp(self.heading + (0.12 if self.goal_x > self.x else -0.12), -1, 1)
        self.x += self.heading * self.speed * _STEP
        self.y += clamp((self.goal_y - self.y) * 0.1, -0.3, 0.3) * self.speed * _STEP
        self.stroke += TICK_RATE * _STEP

    def draw(self, canvas: Canvas) -> None:
        sprite = self.poses.at(int(self.stroke))
        if abs(self.heading) < 0.8:
            sprite = _narrowed(sprite, max(2, round(sprite.width * abs(self.heading))))
        canvas.sprite(sprite, self.x - sprite.width / 2, self.y - sprite.height / 2, self.heading < 0)


@lru_cache(maxsize=192)
def _narrowed(pose: Sprite, width: int) -> Sprite:
    """A fish as it turns."""
    return Sprite(pose.image.resize((width, pose.height), Image.Resampling.NEAREST))


def _distant(poses: Animation) -> Animation:
    """Smaller, and hazed by the water between."""
    frames = []
    for pose in poses.frames:
        small = pose.scaled(0.7).image
        hazed = Image.blend(small, Image.new("RGBA", small.size, _HAZE), 0.78)
        hazed.putalpha(small.getchannel("A"))
        frames.append(Sprite(hazed))
    return Animation(frames, 40)


class Aquarium(AmbientScene):
    title = "Aquarium"
    sizes = COLOUR_PANELS
    fps = _FPS
    icon = Sprite.from_text(
        """
        ..........c. ............ .........c.. ....ooo..... o..owoowo... ooowwoowoko.
        ooowwoowooo. o..owoowoo.. .g..o..o...g g.........g. .g.g....g..g ssssssssssss
        """,
        {
            "o": (255, 110, 0),
            "w": (245, 245, 255),
            "k": (4, 4, 16),
            "c": (90, 220, 255),
            "g": (40, 200, 80),
            "s": (190, 150, 70),
        },
    )

    def __init__(self) -> None:
        (width, height), random = self.size[:2], self.random
        self.scale = height / 64
        self.bed = height - round(7 * self.scale)
        self.swell = Swell(random)
        self.water = ramp(_WATER)
        self.shades = [self._shades(y) for y in range(height)]
        self.light = self._light()
        self.reef = self._reef()
        far, near = self._weed(36, (0, 70, 75), (0, 105, 100)), self._weed(28, (10, 115, 45), (110, 235, 70))
        short = self._weed(16, (10, 125, 70), (50, 225, 140))
        self.far_weeds = [
            (far, x + random.randint(-4, 4), random.randint(0, 14)) for x in range(6, width, 15)
        ]
        self.near_weeds = [(near, -2, 0), (short, 4, 0), (near, width - 10, 3), (short, width - 16, 2)]
        self.near_weeds += [(near, 52, 5), (short, 58, 0)] * (width > 64)
        kinds = [(kind.animation(), kind.speed) for kind in random.sample(_FISH, len(_FISH))]
        count = round((width * height) ** 0.5 / 15) if self.scale == 1 else 2
        self.near = [self._stock(*kinds[at % len(kinds)]) for at in range(count)]
        self.far = [self._stock(_distant(poses), speed * 0.6) for poses, speed in kinds[::-1][: count - 1]]
        tetra = sea_life.TETRA.animation()
        self.shoal = [
            self._stock(tetra, sea_life.TETRA.speed * random.uniform(0.9, 1.1)) for _ in range(count + 2)
        ]
        for fish in self.shoal:
            fish.x, fish.y = width / 3 + random.uniform(-9, 9), height / 3 + random.uniform(-6, 6)
        self._lead_shoal()
        self.crab = sea_life.CRAB.animation()
        self.visitor: _Swimmer | None = None
        self.next_visit = seconds(random.uniform(30, 70))
        self.vent = width * 0.7
        self.bubbles: list[tuple[float, float, int]] = []  # where and when each began
        self.distance = Canvas(self.size)
        self._draw_distance()

    def _shades(self, y: int) -> bytes:
        """How light the water is in this row, under each strength of shaft."""
        least = round(135 * (1 - y / self.size.height) ** 1.7) + 18
        reach = round(150 * max(0, 1 - y / self.bed))
        return bytes([min(255, least + reach * shaft // 255) for shaft in range(256)])

    def _reef(self) -> Sprite:
        """Sand, rocks and coral."""
        width, random, scale = self.size.width, self.random, self.scale
        pen = ImageDraw.Draw(reef := Image.new("RGBA", (width, round(26 * scale))))
        bed = reef.height - 7 * scale
        for at, x in enumerate(range(width // 4 if width <= 64 else 22, width - 6, 27 if scale == 1 else 19)):
            high = random.uniform(4, 7) * scale
            self._coral(pen, x, bed - high + 1, 0, 4.6 * scale, _CORALS[at % len(_CORALS)])
            for dx, rise, reach in ((0, high, 7 * scale), (7 * scale, high / 2, 4 * scale)):
                pen.ellipse((x + dx - reach, bed - rise, x + dx + reach, bed + rise + 2), (75, 95, 145))
                pen.ellipse(
                    (x + dx - reach, bed - rise + 1, x + dx + reach - 1, bed + rise + 2), (34, 42, 85)
                )
        for x, level in enumerate(self.swell.along(0, 9, width)):
            top = round(bed - 1 + level / 60 * scale)
            pen.line((x, top, x, reef.height), (105, 78, 42))
            pen.line((x, top + 3, x, reef.height), (62, 46, 36))
            pen.point((x, top), (185, 150, 80))
            pen.point((x, top + random.randint(1, 6)), dim((170, 125, 65), random.uniform(0.4, 0.9)))
        return Sprite(reef)

    def _coral(
        self, pen: ImageDraw.ImageDraw, x: float, y: float, lean: float, length: float, colour: Colour
    ) -> None:
        tip = x + sin(lean) * length, y - cos(lean) * length
        pen.line((x, y, *tip), dim(colour, 1.25 - length / 7 if length > 2 else 1))
        if length > 2.9 * self.scale:
            for side in (-1, 1):
                self._coral(
                    pen, *tip, lean * 0.7 + side * self.random.uniform(0.45, 0.8), length * 0.78, colour
                )
        else:
            pen.point(tip, mix(colour, (255, 255, 255), 0.45))

    def _weed(self, tall: int, root: Colour, tip: Colour) -> Animation:
        """A leafy stem, with a wave that travels up it."""
        tall = round(tall * self.scale)
        pen = ImageDraw.Draw(stem := Image.new("RGBA", (13, tall)))
        pen.line((6, 0, 6, tall), mix(root, tip, 0.3))
        for at, y in enumerate(range(2, tall, 2)):
            side, reach = at % 2 * 2 - 1, 2 + (3 < y < tall - 4 and self.scale == 1)
            pen.line((6 + side, y, 6 + side * reach, y - 2), mix(tip, root, y / tall))
        bends = [
            [round(2.6 * (1 - y / tall) * sin(y / 6 + tau * pose / _SWAYS)) for y in range(tall)]
            for pose in range(_SWAYS)
        ]
        return Animation([Sprite(sheared(stem, bend)) for bend in bends], 36)

    def _stock(self, poses: Animation, speed: float) -> _Swimmer:
        fish = _Swimmer(
            poses, speed, *self._somewhere(), *self._somewhere(), stroke=self.random.uniform(0, 60)
        )
        fish.heading = 1 if fish.goal_x > fish.x else -1
        return fish

    def _somewhere(self) -> tuple[float, float]:
        return self.random.uniform(0, self.size.width), self.random.uniform(6, self.bed - 7 * self.scale)

    def _elbow_room(self, place: tuple[float, float]) -> float:
        return min(abs(fish.goal_y - place[1]) for fish in self.near)

    def _lead_shoal(self) -> None:
        x = self.size.width * (self.random.uniform(0, 0.25) + 0.75 * (self.shoal[0].x < self.size.width / 2))
        y = self.random.uniform(0.2, 0.6) * self.bed
        for at, fish in enumerate(self.shoal):
            fish.goal_x = x + (15 if x > fish.x else -15) * (at > 0)  # the rest turn when the first does
            fish.goal_y = y + (at - len(self.shoal) / 2) * 2.4 * self.scale

    def animate(self) -> None:
        random = self.random
        for fish in (*self.far, *self.near):
            fish.swim()
            if abs(fish.goal_x - fish.x) < 2:
                fish.goal_x, fish.goal_y = max((self._somewhere() for _ in range(4)), key=self._elbow_room)
                if random.random() < 0.3:
                    self.bubbles.append((fish.x + fish.heading * 5, fish.y, self.tick))
        for fish in self.shoal:
            fish.swim()
        if abs(self.shoal[0].goal_x - self.shoal[0].x) < 2:
            self._lead_shoal()
        if random.random() < self.swell.at(self.tick / seconds(4)) / 1100:
            self.bubbles.append((self.vent + random.uniform(-1, 1), self.bed, self.tick))
        self.bubbles = [(x, y, born) for x, y, born in self.bubbles if self.tick - born < y * 9]
        self._receive_visitor()
        # Every fourth frame is enough for light that moves so slowly, and every other for what is far away.
        if self.tick % 24 == 0:
            self.light = self._light()
        if self.tick % 12 == 0:
            self._draw_distance()

    def _receive_visitor(self) -> None:
        random, width = self.random, self.size.width
        if self.visitor:
            self.visitor.swim()
            if abs(self.visitor.goal_x - self.visitor.x) < 2:
                self.visitor, self.next_visit = None, self.tick + seconds(random.uniform(70, 200))
        elif self.tick >= self.next_visit:
            kind, (start, end) = random.choice(sea_life.VISITORS), random.sample((-18, width + 18), 2)
            y, goal_y = (random.uniform(0.2, 0.55) * self.bed for _ in range(2))
            self.visitor = _Swimmer(
                kind.animation(), kind.speed, start, y, end, goal_y, 1 if end > start else -1
            )

    def draw(self, canvas: Canvas) -> None:
        time = self.tick / TICK_RATE
        canvas.inset(self.distance)
        for x, y, born in self.bubbles:
            age = self.tick - born
            canvas.ball(x + sin(age / 22 + born) * 1.2, y - age / 9, 0.6 + born // 6 % 3 / 4, (130, 215, 255))
        canvas.sprite(self.reef, 0, canvas.height - self.reef.height)
        if self.scale == 1:
            x = self.swell.at(time / 40) / 255 * (canvas.width - self.crab.width)
            canvas.sprite(self.crab.frames[int(x) % 2], x, canvas.height - 7)
        for fish in (*self.shoal, *self.near):
            fish.draw(canvas)
        if self.visitor:
            self.visitor.draw(canvas)
        self._draw_weeds(canvas, self.near_weeds)

    def _draw_distance(self) -> None:
        self.distance.sprite(self.light)
        for fish in self.far:
            fish.draw(self.distance)
        self._draw_weeds(self.distance, self.far_weeds)

    def _draw_weeds(self, canvas: Canvas, weeds: list[tuple[Animation, int, int]]) -> None:
        for poses, x, sunk in weeds:
            canvas.sprite(
                poses.at(self.tick + 9 * x + 40), x, canvas.height - poses.height + sunk * self.scale
            )

    def _light(self) -> Sprite:
        """Slanting shafts that fade with depth, beneath a glittering surface."""
        (width, height), time = self.size[:2], self.tick / TICK_RATE
        across, along = width + height // 2, self.swell.along
        beams = zip(along(time * 0.25, 5, across), along(30 - time * 0.18, 8, across), strict=True)
        row = bytes([one * other >> 8 for one, other in beams])
        slanted = [row[x : x + width] for x in range(height // 2, 0, -1) for _ in range(2)]
        light = Image.frombytes("L", (width, height), b"".join(map(bytes.translate, slanted, self.shades)))
        surface = Image.frombytes("L", (width, 1), along(time * 1.1, 3, width))
        light.paste(255, (0, 0), surface)
        return painted(light, self.water)
