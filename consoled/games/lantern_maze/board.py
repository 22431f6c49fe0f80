"""The picture of a maze. It is drawn dark once, and each cell is painted over as it is lit."""

from consoled.engine import Canvas, Cell, Colour, Size, Sprite, dim

from .maze import Maze
from .rules import Night

CELL = 3  # pixels. A wall is drawn through its cells' centres, which leaves a lane five wide
WICK: Colour = (225, 205, 150)
DARK_WALL: Colour = (66, 72, 128)
FLOOR_GLOW = 0.085  # a share of the light that the panel can still show
_STONE = (20, 20, 44)


class Board:
    def __init__(self, night: Night) -> None:
        self._night = night
        self._painted = 0
        self._pictures: tuple[Canvas, Sprite, Sprite] | None = None  # the work, its latest state, all lit

    def picture(self) -> Sprite:
        canvas, latest, all_lit = self._pictures = self._pictures or self._begin()
        night = self._night
        if self._painted < len(night.lit):
            for x, y in night.lit[self._painted :]:
                left, top = x * CELL - 2, y * CELL - 2
                canvas.sprite(Sprite(all_lit.image.crop((left, top, left + 7, top + 7))), left, top)
                _draw_wicks(canvas, [(x + dx, y + dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1)], night)
            self._painted, latest = len(night.lit), canvas.snapshot()
            self._pictures = canvas, latest, all_lit
        return latest

    def _begin(self) -> tuple[Canvas, Sprite, Sprite]:
        maze = self._night.maze
        size = Size(maze.size[0] * CELL, maze.size[1] * CELL)
        dark, lit = Canvas(size), Canvas(size)
        lit.fill(dim(maze.light, FLOOR_GLOW))
        edges, insides = _wall_boxes(maze)
        for canvas, edge in ((dark, DARK_WALL), (lit, dim(maze.light, 0.8))):
            for boxes, colour in ((edges, edge), (insides, _STONE)):
                for box in boxes:
                    canvas.rect(*box, colour)
        _draw_wicks(dark, list(maze.lanes), self._night)
        return dark, dark.snapshot(), lit.snapshot()


def _draw_wicks(canvas: Canvas, cells: list[Cell], night: Night) -> None:
    for x, y in cells:
        if (x, y) in night.dark:
            canvas.pixel(x * CELL + 1, y * CELL + 1, WICK)


def _wall_boxes(maze: Maze) -> tuple[list[tuple[int, int, int, int]], list[tuple[int, int, int, int]]]:
    """Lines from each wall's centre to its neighbours', and what is inside the thick walls."""
    walls, edges, insides = maze.walls, [], []
    blocks = {(x, y) for x, y in walls if {(x + 1, y), (x, y + 1), (x + 1, y + 1)} <= walls}
    for x, y in walls:
        left, top = x * CELL + 1, y * CELL + 1
        edges.append((left, top, 4 if (x + 1, y) in walls else 1, 1))
        if (x, y + 1) in walls:
            edges.append((left, top, 1, 4))
        if (x, y) in blocks:
            right, below = (x + 1, y) in blocks, (x, y + 1) in blocks
            if right and below and (x + 1, y + 1) not in blocks:
                insides += [(left + 1, top + 1, 3, 2), (left + 1, top + 1, 2, 3)]
            else:
                insides.append((left + 1, top + 1, 2 + right, 2 + below))
    return edges, insides
