"""Hopper Hills: run and hop through three worlds. Wherever you fall, a flower grows to catch you."""

from .game import HopperHills

__all__ = ["HopperHills"]
