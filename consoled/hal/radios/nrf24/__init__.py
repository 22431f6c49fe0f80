"""The nRF24L01+ radio, through `pyrf24` in a helper process that runs the link."""

from .settings import Settings

__all__ = ["Settings"]
