"""Lantern Maze: light every lane of a dark maze, with four hunters on your trail."""

from .game import LanternMaze

__all__ = ["LanternMaze"]
