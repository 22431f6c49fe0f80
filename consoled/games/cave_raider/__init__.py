"""Cave Raider: a side-scrolling shooter in which the rock charges your shield."""

from .game import CaveRaider

__all__ = ["CaveRaider"]
