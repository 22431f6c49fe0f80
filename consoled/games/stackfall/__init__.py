"""Stackfall: falling blocks, with a molten piece that runs down into the gaps."""

from .game import Stackfall

__all__ = ["Stackfall"]
