"""Scores and settings, the file that keeps them, and its recovery."""

from .contents import Score
from .store import Store

__all__ = ["Score", "Store"]
