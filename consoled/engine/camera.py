"""Which part of a large world is on the canvas."""

from contextlib import AbstractContextManager
from math import floor

from .canvas import Canvas
from .collide import Box, clamp


class Camera:
    """It keeps only the point that it looks at, so one match can be drawn on a canvas of any size.

    It shows nothing beyond `bounds`, and what it follows may stray by `slack` pixels before it moves.
    """

    def __init__(self, bounds: Box | None = None, slack: int = 4) -> None:
        self.bounds = bounds
        self.slack = slack
        self.x: float = 0
        self.y: float = 0

    def follow(self, x: float, y: float) -> None:
        # In whole pixels, or what it follows would shiver on the canvas.
        x, y, slack = floor(x), floor(y), self.slack
        self.x, self.y = clamp(self.x, x - slack, x + slack), clamp(self.y, y - slack, y + slack)

    def view(self, canvas: Canvas, depth: float = 1) -> AbstractContextManager[None]:
        """Inside `with camera.view(canvas):`, draw at the world's positions. A `depth` under 1 lags behind."""
        left, top = self.x - canvas.width // 2, self.y - canvas.height // 2
        if bounds := self.bounds:
            # A world that is smaller than the canvas stands in the middle of its bottom edge.
            first, highest, right, bottom = bounds
            last, lowest = right - canvas.width, bottom - canvas.height
            left = clamp(left, first, last) if first <= last else (first + last) / 2
            top = clamp(top, highest, lowest) if highest <= lowest else lowest
        return canvas.shifted(-floor(left * depth), -floor(top * depth))
