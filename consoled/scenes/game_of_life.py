"""Conway's game of life, as a kaleidoscope: only a quarter of it is worked out, and the rest are reflections."""

from collections import deque
from functools import lru_cache

from PIL import Image, ImageChops, ImageDraw

from consoled.engine import BLACK, AmbientScene, Canvas, Sprite, dim, mix, seconds

from .textures import COLOUR_PANELS, painted, ramp

# A cell is one byte. Below `_BORN` it is the trail of a dead one, and from there on it is an age.
_BORN, _OLDEST = 24, 63
_ALIVE = bytes(cell >= _BORN for cell in range(256))
# A verdict goes by how many live among a cell and its neighbours. Added to the cell, it looks up the next.
_DIES, _LIVES, _STAYS = 0, 64, 128
_VERDICT = bytes({3: _LIVES, 4: _STAYS}.get(count, _DIES) for count in range(256))
_FADED = bytes(max(0, min(cell, _BORN) - 1) for cell in range(_OLDEST + 1))
_AGED = bytes(min(max(cell + 1, _BORN), _OLDEST) for cell in range(_OLDEST + 1))
_NEXT = (_FADED + _AGED + _FADED[:_BORN] + _AGED[_BORN:]).ljust(256, b"\0")
_SOWN = bytes(255 * (chance < 90) for chance in range(256))
# The newborn, the young, the old, and their trails.
_SCHEMES = (
    ((150, 255, 230), (0, 210, 255), (190, 50, 255), (10, 50, 220)),
    ((255, 170, 240), (255, 60, 200), (40, 130, 255), (105, 15, 210)),
    ((255, 230, 90), (255, 120, 20), (170, 50, 255), (190, 15, 60)),
    ((215, 255, 90), (50, 235, 70), (255, 60, 130), (0, 115, 110)),
)
_SCHEME_TIME = seconds(60)
_REPEAT = 6  # generations after which nearly all that has settled looks the same again
_LONGEST_UNSOWN = seconds(90)  # in case what has settled takes longer to repeat


def next_generation(cells: bytes, width: int) -> bytes:
    """Beyond each edge lies the world's own reflection."""
    alive = cells.translate(_ALIVE)
    threes = _added(alive[:width] + alive[:-width], alive, alive[width:] + alive[-width:])
    left, right = bytearray(b"\0" + threes[:-1]), bytearray(threes[1:] + b"\0")
    left[::width], right[width - 1 :: width] = threes[::width], threes[width - 1 :: width]
    return _added(cells, _added(left, threes, right).translate(_VERDICT)).translate(_NEXT)


def _added(*layers: bytes | bytearray) -> bytes:
    """As long numbers, all their cells are added at once."""
    return sum(map(int.from_bytes, layers)).to_bytes(len(layers[0]))


@lru_cache(maxsize=1)
def _palette(turn: int, share: float) -> bytes:
    """Part of the way from one scheme to the next."""
    old, new = (_SCHEMES[(turn + on) % len(_SCHEMES)] for on in (0, 1))
    born, young, aged, trail = (mix(start, end, share) for start, end in zip(old, new, strict=True))
    dying = {0: BLACK, 4: BLACK, _BORN - 7: dim(trail, 0.5), _BORN - 1: trail}
    return ramp(dying | {_BORN: born, _BORN + 2: young, _BORN + 16: aged, _OLDEST: dim(aged, 0.7)})


class GameOfLife(AmbientScene):
    title = "Game of life"
    sizes = COLOUR_PANELS
    fps = 8
    icon = Sprite.from_text(
        """
        tt..ccc..... tt..ccc..... ....ccc..... .ttt...www.. .ttt...www.. .ttt...www..
        ............ .vvvcccwww.. .vvvcccwww.. .vvvcccwww.. ............ ............
        """,
        {"t": (10, 45, 190), "c": (0, 220, 255), "w": (170, 255, 220), "v": (170, 50, 255)},
    )

    def __init__(self) -> None:
        self.width, self.height = self.size.width // 2, self.size.height // 2
        self.cells = bytes(self.width * self.height)
        self.history = deque[int](maxlen=_REPEAT)
        self.first_scheme = self.random.randrange(len(_SCHEMES))
        self.seeds: Image.Image | None = self._seeds()
        self.ripeness = _BORN // 2
        self.sown_at = 0

    def _seeds(self) -> Image.Image:
        """A mask with a round, random patch in each square. A square world is also mirrored across its corner."""
        size, height, random = (self.width, self.height), self.height, self.random
        pen = ImageDraw.Draw(seeds := Image.new("L", size))
        for left in range(0, self.width, height):
            across = random.randint(height // 2, height * 3 // 4)
            x, y = left + random.randint(0, height - across), random.randint(0, height - across)
            pen.ellipse((x, y, x + across, y + across), 255)
        noise = Image.frombytes("L", size, random.randbytes(len(self.cells)).translate(_SOWN))
        seeds = ImageChops.darker(seeds, noise)
        if self.width == height:
            return ImageChops.lighter(seeds, seeds.transpose(Image.Transpose.TRANSPOSE))
        return seeds

    def animate(self) -> None:
        self.cells = next_generation(self.cells, self.width)
        if self.seeds:
            # They glow up as trails do down, and then come alive.
            self.ripeness += 1
            glow = Image.new("L", self.seeds.size)
            glow.paste(self.ripeness, mask=self.seeds)
            self.cells = ImageChops.lighter(Image.frombytes("L", glow.size, self.cells), glow).tobytes()
            if self.ripeness == _BORN:
                self.seeds, self.sown_at = None, self.tick
                self.history.clear()
        elif self._has_settled() or self.tick - self.sown_at > _LONGEST_UNSOWN:
            self.seeds, self.ripeness = self._seeds(), 4

    def _has_settled(self) -> bool:
        """Whether no more has changed lately than a few gliders would."""
        alive = int.from_bytes(self.cells.translate(_ALIVE))
        settled = (
            len(self.history) == _REPEAT and (alive ^ self.history[0]).bit_count() < len(self.cells) / 26
        )
        self.history.append(alive)
        return settled

    def draw(self, canvas: Canvas) -> None:
        rows = (self.cells[at : at + self.width] for at in range(0, len(self.cells), self.width))
        top = b"".join([row + row[::-1] for row in rows])
        turn, share = divmod(self.tick / _SCHEME_TIME, 1)
        palette = _palette(self.first_scheme + int(turn), max(0, share * 12 - 11))  # it blends at the last
        canvas.sprite(painted(Image.frombytes("L", self.size[:2], top + top[::-1]), palette))
