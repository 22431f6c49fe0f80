"""One panel of a display that is built from several."""

from typing import NamedTuple


class Tile(NamedTuple):
    number: int  # from 1, along each cable from the Pi
    x: int
    y: int
    width: int
    height: int
    top: str = "up"  # the way that the panel's own top edge faces: "up", "left", "down" or "right"
