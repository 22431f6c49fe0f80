"""A picture that is painted afresh only when what it shows has changed."""

from collections.abc import Callable

from consoled.engine import Canvas, Frame, Size


class Layer:
    """It covers the whole canvas, so draw it first."""

    def __init__(self, paint: Callable[..., None]) -> None:
        self._paint = paint
        self._kept: dict[Size, tuple[object, Frame]] = {}

    def draw(self, canvas: Canvas, key: object, *details: object) -> None:
        """`key` must hold all that the picture depends on. `paint` is given the canvas and `details`."""
        kept = self._kept.get(canvas.size)
        if kept and kept[0] == key:
            canvas.restore(kept[1])
        else:
            self._paint(canvas, *details)
            self._kept[canvas.size] = key, canvas.frame()
