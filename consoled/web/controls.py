"""One page's controls, on their way to the cabinet's inputs."""

from math import inf
from string import ascii_uppercase, digits
from typing import Annotated, Literal

from msgspec import Meta
from msgspec.json import Decoder

from consoled.hal.controls.inputs import Control, Inputs

_Role = Literal["x", "y", "up", "down", "left", "right", "fire", "pause", "reset"]
_Report = tuple[_Role, Literal[0, 1], Annotated[float, Meta(ge=-1, le=1)]]  # role, player, value
_Letter = Literal[tuple(ascii_uppercase + digits + "-\b")]  # type: ignore[valid-type]
_decode = Decoder(_Report | _Letter).decode
SILENCE = 1.0  # a page repeats what it holds, so one that says nothing for this long holds nothing


class PageControls:
    def __init__(self, inputs: Inputs, seat: int | None) -> None:
        self.seat = seat  # a phone's; the owner's page works both players
        self.used_at = -inf
        self.holding: dict[Control, float] = {}
        self._clock = inputs.clock
        self._source = inputs.source("web page" if seat is None else "phone", guest=seat is not None)

    def report(self, message: str | bytes) -> None:
        """Raises msgspec's DecodeError for what is neither a control nor a typed letter."""
        if isinstance(report := _decode(message), str):
            self._source.type(report)
            return
        role, player, value = report
        control = Control(
            role, 0 if role in ("pause", "reset") else player if self.seat is None else self.seat
        )
        if value == self.holding.get(control, 0):
            return
        self.used_at = self._clock()
        if value:
            self.holding[control] = value
        else:
            del self.holding[control]
        if role in ("x", "y"):
            self._source.axis(control, value)
        else:
            self._source.switch(control, bool(value))

    def let_go(self) -> None:
        if self.holding:
            self.holding.clear()
            self._source.release()
