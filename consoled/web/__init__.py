"""The web page: a whole virtual cabinet, or a mirror and touch pad beside a real one."""

from .device import Settings

__all__ = ["Settings"]
