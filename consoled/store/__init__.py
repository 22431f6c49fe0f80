"""Scores and settings, the file that keeps them, and its recovery."""

from .store import Score, Store

__all__ = ["Score", "Store"]
