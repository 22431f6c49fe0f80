"""The link over UDP, to one configured peer."""

from .device import Settings

__all__ = ["Settings"]
