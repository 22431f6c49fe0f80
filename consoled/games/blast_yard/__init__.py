"""Blast Yard: bombs in a maze of crates, for one to four."""

from .game import BlastYard

__all__ = ["BlastYard"]
