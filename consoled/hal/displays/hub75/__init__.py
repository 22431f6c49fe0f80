"""The HUB75 panel, through the `rgbmatrix` binding in a helper process."""

from consoled.quick_import import quick_imports

with quick_imports():  # the helper process starts here
    from .settings import Settings

__all__ = ["Settings"]
