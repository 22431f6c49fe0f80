"""A box that moves through a tile map."""

from collections.abc import Sequence
from math import ceil

from .collide import Box, Edges
from .tile_grid import GRAZE, TileGrid

_MOST_STEPS = 64  # each step is swept, so a longer one still cannot tunnel
_FEEL = 0.001  # how far below its feet it feels for the ground


class Body:
    """(x, y) is its top left corner. Set `dx` and `dy`, in pixels a tick, and call `move` on each tick."""

    def __init__(self, x: float, y: float, width: float, height: float, dx: float = 0, dy: float = 0) -> None:
        if width < _FEEL or height < _FEEL:
            raise ValueError(f"a body cannot be {width} by {height}. For a point, make it 1 by 1.")
        self.x, self.y, self.width, self.height, self.dx, self.dy = x, y, width, height, dx, dy
        self.facing = 1  # -1 if it last went left
        self.on_ground = self.hit_ceiling = False
        self.hit_wall = 0  # -1 for one on its left, and 1 on its right
        self.air_ticks = 0
        self.riding: Body | None = None
        self._ridden_at = 0.0
        self._beneath: Sequence[Body] = ()  # the platforms that were, when it last moved
        self._moved_to = y

    @property
    def left(self) -> float:
        return self.x

    @property
    def top(self) -> float:
        return self.y

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def centre(self) -> tuple[float, float]:
        return self.x + self.width / 2, self.y + self.height / 2

    @property
    def box(self) -> Box:
        return Box.at(self.x, self.y, self.width, self.height)

    def overlaps(self, other: Edges) -> bool:
        x, y = self.x, self.y
        return (
            x < other.right
            and other.left < x + self.width
            and y < other.bottom
            and other.top < y + self.height
        )

    def move(
        self,
        tiles: TileGrid | None = None,
        gravity: float = 0,
        bounce: float = 0,
        drop: bool = False,
        platforms: Sequence["Body"] = (),
    ) -> None:
        """One tick. It slides along solid tiles, and rebounds with `bounce` (0 to 1) of its speed.

        It lands on ledges and `platforms` unless it is to `drop`. Platforms carry it, so move them first.
        """
        tiles = tiles or _NO_TILES
        self.dy += gravity
        if self.dx:
            self.facing = 1 if self.dx > 0 else -1
        self.on_ground = self.hit_ceiling = False
        self.hit_wall = 0
        dx, dy, floors = self.dx, self.dy, []
        ridden, self.riding = self.riding, None
        if platforms and not drop:
            undisturbed = self._beneath if self.y == self._moved_to else ()
            floors = [one for one in platforms if one in undisturbed or self.bottom <= one.y + GRAZE]
            if ridden and ridden in undisturbed and ridden in floors and dy >= 0:
                dx += ridden.x - self._ridden_at
                dy += max(0, ridden.y - self.bottom)
        # In short steps, or it would go round a tile that lies on its diagonal.
        steps = min(ceil(2 * max(abs(dx), abs(dy)) / tiles.size), _MOST_STEPS) or 1
        for _ in range(steps):
            if dx and not self.hit_wall:
                self._move_across(tiles, dx / steps)
            if not (self.on_ground or self.hit_ceiling):
                self._move_down(tiles, dy / steps, drop, floors)
            floors = floors and [one for one in floors if self.bottom <= one.y + GRAZE]
        if steps > 1 and self.on_ground:  # it may have slid off again
            self.on_ground, self.riding = False, None
            self._move_down(tiles, 0, drop, floors)
        if self.hit_wall * self.dx > 0:
            self.dx *= -bounce
        if (self.on_ground and self.dy > 0) or (self.hit_ceiling and self.dy < 0):
            self.dy *= -bounce
        self.air_ticks = 0 if self.on_ground else self.air_ticks + 1
        self._beneath = platforms and [one for one in platforms if self.bottom <= one.y + GRAZE]
        self._moved_to = self.y

    def _move_across(self, tiles: TileGrid, dx: float) -> None:
        stop = tiles._stop_x(self.x, self.y, self.width, self.height, self.x + dx)
        if stop is None:
            self.x += dx
        else:
            self.x, self.hit_wall = stop, 1 if dx > 0 else -1

    def _move_down(self, tiles: TileGrid, dy: float, drop: bool, floors: Sequence["Body"]) -> None:
        to, feel, riding = self.y + dy, _FEEL if dy >= 0 else 0, None
        for one in floors:
            if one.y - self.height < to + feel and self.x < one.right and one.x < self.right:
                to, feel, riding = one.y - self.height, 0, one
        stop = tiles._stop_y(self.x, self.y, self.width, self.height, to + feel, drop)
        if stop is not None:
            self.on_ground = to + feel > self.y
            self.y, self.hit_ceiling = stop, not self.on_ground
        else:
            self.y = to
            if riding:
                self.on_ground, self.riding, self._ridden_at = True, riding, riding.x


_NO_TILES = TileGrid([["."]], 8, "", "")
