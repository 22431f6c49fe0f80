"""Serpents: sea snakes for one to four, which can dive under what is in their way."""

from .game import Serpents

__all__ = ["Serpents"]
