"""Pocket Rally: four cars on one screen, on a road that they sweep as they go."""

from .game import PocketRally

__all__ = ["PocketRally"]
