"""Four Up: four in a row, where each line bursts and the discs above it fall."""

from .game import FourUp

__all__ = ["FourUp"]
