"""The DY-SV5W MP3 module, on a UART."""

from .settings import Settings

__all__ = ["Settings"]
