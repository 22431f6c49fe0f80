"""Quad Tennis: a bat on each side, and ghosts that can steal their way back in."""

from .game import QuadTennis

__all__ = ["QuadTennis"]
