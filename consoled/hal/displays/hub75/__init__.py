"""The HUB75 panel, through the `rgbmatrix` binding in a helper process."""

from consoled import light_msgspec  # noqa: F401 (the helper process starts here)

from .settings import Settings

__all__ = ["Settings"]
