"""Sky Siege: ranks of invaders that hang from their lifters, and fall when they are cut loose."""

from .game import SkySiege

__all__ = ["SkySiege"]
