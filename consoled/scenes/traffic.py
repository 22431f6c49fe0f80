"""The cars and walkers on the rainy city's street."""

from random import Random

from msgspec import Struct
from PIL import Image, ImageDraw

from consoled.engine import BLACK, Animation, Canvas, Size, Sprite

_PAINTS = ((255, 190, 10), (255, 190, 10), (235, 30, 40), (30, 110, 250), (20, 190, 130))
_PARTS = {
    "g": (150, 225, 255),
    "h": (255, 250, 200),
    "t": (255, 20, 10),
    "w": (255, 235, 170),
    "o": (95, 100, 130),
    "k": BLACK,
}
_CAR = "...#####.... ..#gg#gg#... t##########h ##kk####kk## ..oo....oo.."
_VAN = "#########... #######gg#.. #######ggg#. t##########h ##kk####kk## ..oo....oo.."
_BUS = """
    #################. #ww#ww#ww#ww#kggg# #ww#ww#ww#ww#kggg#
    t############k###h ##kk#########kk### ..oo.........oo...
"""
_LITTLE_CAR = ".#gg.. t####h .o..o."
_WALKER = ".###.|.###. #####|##### ..o..|..o.. .oo..|.oo.. .oo..|.oo.. .oo..|.oo.. .oo..|o..o."
_BEAM = 7  # pixels that headlamps reach
_LONGEST = 18 + _BEAM


class _Vehicle(Struct):
    body: Sprite
    shine: Sprite  # on the road beneath it
    x: float


class _Lane(Struct):
    road: int  # the row beneath the wheels
    speed: float
    vehicles: list[_Vehicle]


class _Walker(Struct):
    poses: Animation
    x: float
    speed: float


class Traffic:
    def __init__(self, random: Random, size: Size, kerb: int) -> None:
        self._random, self._width, self._kerb = random, size.width, kerb
        self._is_small = size.height < 64
        self._lanes = _Lane(kerb + 1, -0.6, []), _Lane(kerb + (2 if self._is_small else 5), 0.85, [])
        self._walkers: list[_Walker] = []
        self._lanes[1].vehicles.append(self._vehicle(0, 1))

    def move(self) -> None:
        random, width = self._random, self._width
        for lane in self._lanes:
            for vehicle in lane.vehicles:
                vehicle.x += lane.speed
            lane.vehicles = [vehicle for vehicle in lane.vehicles if -_LONGEST < vehicle.x < width]
            start = -_LONGEST if lane.speed > 0 else width
            if random.random() < 0.008 and all(abs(other.x - start) > _LONGEST for other in lane.vehicles):
                lane.vehicles.append(self._vehicle(start, lane.speed))
        for walker in self._walkers:
            walker.x += walker.speed
        self._walkers = [walker for walker in self._walkers if -5 < walker.x < width]
        if not self._is_small and random.random() < 0.002:
            poses = Animation.from_text(_WALKER, _PARTS | {"#": random.choice(_PAINTS)})
            self._walkers.append(_Walker(poses, *random.choice(((-5, 0.16), (width, -0.14)))))

    def _vehicle(self, x: float, speed: float) -> _Vehicle:
        (art,) = (_LITTLE_CAR,) if self._is_small else self._random.choices((_CAR, _VAN, _BUS), (7, 2, 1))
        plain = Sprite.from_text(art, _PARTS | {"#": self._random.choice(_PAINTS)}).image
        width, height = plain.size
        pen = ImageDraw.Draw(body := Image.new("RGBA", (width + _BEAM, height)))
        body.paste(plain)
        lamp = height - (2 if self._is_small else 3)
        for step in range(_BEAM):
            pen.line((width + step, lamp, width + step, lamp + step // 2), (255, 235, 160, 190 - 26 * step))
        shine = body.resize((body.width, height * 3 // 2), Image.Resampling.BILINEAR)
        shine = shine.transpose(Image.Transpose.FLIP_TOP_BOTTOM)
        shine.putalpha(Image.blend(Image.new("L", shine.size), shine.getchannel("A"), 0.35))
        if speed < 0:
            return _Vehicle(Sprite(body).mirrored(), Sprite(shine).mirrored(), x)
        return _Vehicle(Sprite(body), Sprite(shine), x)

    def draw_shine(self, canvas: Canvas) -> None:
        for lane in self._lanes:
            for vehicle in lane.vehicles:
                canvas.sprite(vehicle.shine, vehicle.x, lane.road + 1)

    def draw(self, canvas: Canvas) -> None:
        for walker in self._walkers:
            pose = walker.poses.frames[int(walker.x) // 2 % 2]
            canvas.sprite(pose, walker.x, self._kerb - 1 - pose.height, walker.speed < 0)
        for lane in self._lanes:
            for vehicle in lane.vehicles:
                canvas.sprite(vehicle.body, vehicle.x, lane.road - vehicle.body.height)
