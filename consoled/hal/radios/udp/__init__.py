"""The link over UDP, to one configured peer."""

from .settings import Settings

__all__ = ["Settings"]
