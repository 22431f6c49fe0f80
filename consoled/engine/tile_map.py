"""A level that is typed as rows of letters, with a picture for each letter."""

from collections.abc import Mapping
from math import ceil
from typing import NamedTuple

from PIL import Image

from .animation import Animation
from .body import Body
from .canvas import Canvas
from .colour import Colour
from .paths import Cell
from .sprite import Sprite
from .tile_grid import TileGrid, span
from .tile_text import EMPTY, read_tiles

Picture = Sprite | Animation
_PATCH_PIXELS = 64  # a side: large enough that a screen has few, and small enough to redraw in a tick
_MOST_PATCHES = 128


class _Patch(NamedTuple):
    """A square of tiles. The still ones are joined in one sprite, which is what makes scrolling cheap."""

    still: Sprite | None
    apart: list[tuple[Picture, int, int]]  # those that are animated, or larger than a cell


class TileMap(TileGrid):
    """`tiles` gives each letter a sprite, an animation, a colour, or None to be unseen. A dot is empty.

    A tile is `size` pixels square, and a smaller picture stands in the middle of its floor.
    Bodies cannot enter the `solid` letters, and pass through `ledges` from all sides but the top.
    """

    def __init__(
        self,
        text: str,
        tiles: Mapping[str, Picture | Colour | None],
        size: int = 8,
        solid: str = "#",
        ledges: str = "",
    ) -> None:
        if not (isinstance(size, int) and size >= 1):
            raise ValueError(f"a tile's size is a whole number of pixels, such as 8: not {size!r:.60}")
        for letter in tiles:
            if not (isinstance(letter, str) and len(letter) == 1) or letter in "; ":
                raise ValueError(
                    f"{letter!r:.60} cannot name a tile. Use one letter, but not a space or `;`."
                )
        self.heading, letters = read_tiles(text, tiles)
        super().__init__(letters, size, solid, ledges)
        self._pictures = {EMPTY: None} | {letter: self._picture(tile) for letter, tile in tiles.items()}
        self._lines = {letter: self._pixel_lines(picture) for letter, picture in self._pictures.items()}
        self._apart = "".join(letter for letter, picture in self._pictures.items() if self._is_apart(picture))
        self._across = max(1, _PATCH_PIXELS // size)
        self._patch_columns = ceil(self.columns / self._across)
        self._patch_rows = ceil(self.rows / self._across)
        self._patches: dict[Cell, _Patch] = {}
        sides = [max(picture.width, picture.height) for picture in self._pictures.values() if picture]
        self._overhang = max([size, *sides]) - size

    def __setitem__(self, cell: Cell, letter: str) -> None:
        if letter not in self._pictures:
            raise ValueError(f"{letter!r:.60} is not a tile. Use one of {' '.join(self._pictures)}")
        if self[cell] != letter:
            super().__setitem__(cell, letter)
            self._patches.pop((cell[0] // self._across, cell[1] // self._across), None)

    def spawn(self, letter: str, dx: float = 0, dy: float = 0) -> list[Body]:
        """Takes each `letter` out of the map, and gives a body in its place, of its picture's size."""
        picture, bodies = self._pictures.get(letter), []
        width, height = (picture.width, picture.height) if picture else (self.size, self.size)
        for cell in self.find(letter):
            self[cell] = EMPTY
            bodies.append(Body(*self._corner(cell, width, height), width, height, dx, dy))
        return bodies

    def draw(self, canvas: Canvas, tick: int = 0) -> None:
        """Draws the part that is in sight, with the map's corner at (0, 0). `tick` moves animated tiles."""
        side, reach, (left, top, right, bottom) = self._across * self.size, self._overhang, canvas.visible
        columns = span(left - reach, right + reach, side, self._patch_columns)
        apart = []
        for row in span(top, bottom + reach, side, self._patch_rows):
            for column in columns:
                still, others = self._patches.get((column, row)) or self._join(column, row)
                if still:
                    canvas.sprite(still, column * side, row * side)
                apart += others
        for picture, x, y in apart:
            canvas.sprite(picture.at(tick) if isinstance(picture, Animation) else picture, x, y)

    def _picture(self, tile: Picture | Colour | None) -> Picture | None:
        if tile is None or isinstance(tile, Picture):
            return tile
        if not isinstance(tile, tuple):
            raise TypeError(f"a tile is a Sprite, an Animation, a colour or None: not {tile!r:.60}")
        return Sprite(Image.new("RGB", (self.size, self.size), tile))

    def _corner(self, cell: Cell, width: int, height: int) -> tuple[int, int]:
        return cell[0] * self.size + (self.size - width) // 2, (cell[1] + 1) * self.size - height

    def _is_apart(self, picture: Picture | None) -> bool:
        return picture is not None and (
            isinstance(picture, Animation) or max(picture.width, picture.height) > self.size
        )

    def _pixel_lines(self, picture: Picture | None) -> list[bytes]:
        """A cell's lines of pixels. Joining these is several times quicker than pasting each tile."""
        cell, length = Image.new("RGBA", (self.size, self.size)), self.size * 4
        if isinstance(picture, Sprite) and not self._is_apart(picture):
            cell.paste(picture.image, self._corner((0, 0), picture.width, picture.height))
        pixels = cell.tobytes()
        return [pixels[start : start + length] for start in range(0, len(pixels), length)]

    def _join(self, column: int, row: int) -> _Patch:
        across, lines, apart = self._across, self._lines, []
        columns = range(column * across, min((column + 1) * across, self.columns))
        rows = range(row * across, min((row + 1) * across, self.rows))
        parts: list[bytes] = []
        for letters in self._letters[rows.start : rows.stop]:
            cells = map(lines.__getitem__, letters[columns.start : columns.stop])
            parts += map(b"".join, zip(*cells, strict=True))
        image = Image.frombytes("RGBA", (len(columns) * self.size, len(parts)), b"".join(parts))
        for cell in self._find(self._apart, columns, rows) if self._apart else ():
            if picture := self._pictures[self[cell]]:
                apart.append((picture, *self._corner(cell, picture.width, picture.height)))
        if len(self._patches) >= _MOST_PATCHES:
            self._patches.clear()
        patch = self._patches[column, row] = _Patch(Sprite(image) if image.getbbox() else None, apart)
        return patch
