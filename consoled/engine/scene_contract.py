"""What the console expects of every scene. `consoled verify` and the built-in scenes' tests both run this."""

from collections import deque
from collections.abc import Callable, Iterator
from datetime import datetime, timedelta
from itertools import islice
from zlib import crc32

from PIL import Image, ImageChops

from .ambient import Surroundings
from .canvas import Canvas
from .cartridge import Cartridge
from .clock import TICK_RATE, seconds
from .contract import ContractError, Remark, sizes_of
from .frame import Frame
from .match import Match
from .size import SIZES, Size

SAMPLE_TIME = datetime(2030, 12, 31, 23, 59, 55)  # in five seconds, every part of it changes
_SAMPLE = seconds(12)
_MOST_SWINGS = 6  # a second, from dark to light or back: three flashes, as in the WCAG
_SWING = [0] * 64 + [255] * 192  # a change of a quarter of full brightness
_SWING_AREA = 0.25


def frames(match: Match, canvas: Canvas, ticks: int) -> Iterator[Frame]:
    """A scene's frames for so long. Its clock runs on from the time that it began with."""
    scene = match.scene
    assert scene
    began = scene.now
    while scene.tick < ticks:
        scene.now = began and began + timedelta(seconds=scene.tick / TICK_RATE)
        match.step()
        match.draw(canvas)
        yield canvas.frame()


def scene_fingerprint(
    cartridge: Cartridge, seed: int, size: Size, play: type[Match] = Match, now: datetime | None = SAMPLE_TIME
) -> int:
    checksum = 0
    for frame in frames(play(cartridge, seed, surroundings=Surroundings(size, now)), Canvas(size), _SAMPLE):
        checksum = crc32(frame.pixels, checksum)
    return checksum


def it_draws_at_every_size(cartridge: Cartridge, play: type[Match] = Match) -> Remark:
    sizes = cartridge.sizes or SIZES
    for seed, size in enumerate(sizes):
        scene_fingerprint(cartridge, seed, size, play)
    if not cartridge.is_clock:
        scene_fingerprint(cartridge, 0, sizes[0], play, now=None)
    return Remark(f"its first {_SAMPLE // TICK_RATE} s at {', '.join(map(str, sizes))}")


def same_seed_gives_the_same_frames(cartridge: Cartridge, play: type[Match] = Match) -> None:
    size = sizes_of(cartridge)[0]
    if scene_fingerprint(cartridge, 1, size, play) != scene_fingerprint(cartridge, 1, size, play):
        raise ContractError(
            "two runs with one seed differ: use self.random, self.tick and self.now, not the random, time "
            "or datetime modules, and keep what changes on self, not on the class"
        )


def draw_changes_nothing(cartridge: Cartridge, play: type[Match] = Match) -> None:
    canvas = Canvas(size := sizes_of(cartridge)[0])
    match = play(cartridge, 2, surroundings=Surroundings(size, SAMPLE_TIME))
    for frame in islice(frames(match, canvas, _SAMPLE), 30):
        match.draw(canvas)
        if canvas.frame() != frame:
            raise ContractError("the picture moves as it is drawn: move things in `def animate(self):`")


def nothing_flashes(cartridge: Cartridge, play: type[Match] = Match) -> Remark:
    size = sizes_of(cartridge)[0]
    match = play(cartridge, 3, surroundings=Surroundings(size, SAMPLE_TIME))
    swings, last = deque[int](maxlen=_MOST_SWINGS + 1), Image.new("L", size[:2])
    for frame in frames(match, Canvas(size), 5 * _SAMPLE):
        red, green, blue = frame.image().convert("RGB").split()
        light = ImageChops.lighter(red, ImageChops.lighter(green, blue))
        changed = ImageChops.difference(light, last).point(_SWING).histogram()[255]
        last = light
        if changed >= _SWING_AREA * size.width * size.height:
            swings.append(match.game.tick)
            if len(swings) > _MOST_SWINGS and swings[-1] - swings[0] < TICK_RATE:
                raise ContractError(
                    f"{swings[0] / TICK_RATE:.0f} s in, a quarter of the picture flashes over three times a "
                    "second, which can cause seizures. Fade it, slow it, or make it smaller"
                )
    return Remark(f"in its first {5 * _SAMPLE // TICK_RATE} s")


SCENE_CHECKS: tuple[Callable[[Cartridge, type[Match]], Remark | None], ...] = (
    it_draws_at_every_size,
    same_seed_gives_the_same_frames,
    draw_changes_nothing,
    nothing_flashes,
)
