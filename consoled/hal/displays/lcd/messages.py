"""What the daemon asks of an LCD's helper, which answers each request with None or an `LcdFault`."""

from typing import Literal

from msgspec import Struct


class Show(Struct, array_like=True):
    bands: dict[int, bytes]  # the rows that have changed, by the first's number; all if the brightness has
    brightness: int  # percent; at 0 it is switched off
    upkeep: bool


class LcdFault(Struct, array_like=True):
    text: str
    library_missing: bool = False


LcdRequest = Literal["open", "close"] | Show
