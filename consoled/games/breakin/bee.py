"""The title's bee, which zigzags through a honeycomb and knocks cells out of it."""

from math import pi

from consoled.engine import seconds
from consoled.engine.maths import sin

from .honeycomb import Cell, Honeycomb

FLIGHT = seconds(2.55)  # as long as its tune


class Bee:
    def __init__(self) -> None:
        self.honeycomb = Honeycomb()
        self.age = 0
        self.fly()

    def fly(self) -> list[Cell]:
        """One tick. Returns the cells that it knocks out."""
        share = self.age / FLIGHT
        self.age += 1
        self.x, self.y = 300 * (share - 0.5), 34 * sin(share * 6 * pi)
        return self.honeycomb.knock_out(self.x, self.y, 19)
