"""A sound card: USB, HDMI, I2S or the headphone jack."""

from .settings import Settings

__all__ = ["Settings"]
