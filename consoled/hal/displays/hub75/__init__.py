"""The HUB75 panel, through the `rgbmatrix` binding in a helper process."""

from .settings import Settings

__all__ = ["Settings"]
