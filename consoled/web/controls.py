"""One page's controls, on their way to the cabinet's inputs."""

from math import inf
from string import ascii_uppercase, digits
from typing import Annotated, Literal

from msgspec import Meta, Struct
from msgspec.json import Decoder

from consoled.engine.controls import PLAYERS
from consoled.hal.controls.inputs import CABINET_BUTTONS, ROLES, Control, Inputs, InputSource

SILENCE = 1.0  # a page repeats what it holds, so one that says nothing for this long holds nothing
_ROLES = tuple(role for role in ROLES if role != "knob")
_Letter = Literal[tuple(ascii_uppercase + digits + "-\b")]  # type: ignore[valid-type]


class _Report(Struct, array_like=True, forbid_unknown_fields=True):
    role: Literal[_ROLES]  # type: ignore[valid-type]
    player: Annotated[int, Meta(ge=0, lt=PLAYERS)]
    value: Annotated[float, Meta(ge=-1, le=1)]
    by: Literal["key"] | None = None  # then `player` is a half of the keyboard


_decode = Decoder(_Report | _Letter).decode


class PageControls:
    def __init__(self, inputs: Inputs, seat: int | None) -> None:
        self.seat = seat  # a phone's; the owner's page works every player
        self.used_at = -inf
        self.holding: dict[tuple[InputSource, Control], float] = {}
        self._clock = inputs.clock
        name, guest = "web page" if seat is None else "phone", seat is not None
        self._source = inputs.source(name, guest=guest)
        self._keys = inputs.source(name, guest=guest, keyboard=not guest)

    def report(self, message: str | bytes) -> None:
        """Raises msgspec's DecodeError for what is neither a control nor a typed letter."""
        if isinstance(report := _decode(message), str):
            self._source.type(report)
            return
        role, value = report.role, report.value
        player = report.player if self.seat is None else self.seat
        control = Control(role, 0 if role in CABINET_BUTTONS else player)
        source = self._keys if report.by else self._source
        if value == self.holding.get((source, control), 0):
            return
        self.used_at = self._clock()
        if value:
            self.holding[source, control] = value
        else:
            del self.holding[source, control]
        if role in ("x", "y"):
            source.axis(control, value)
        else:
            source.switch(control, bool(value))

    def let_go(self) -> None:
        if self.holding:
            self.holding.clear()
            self._source.release()
            self._keys.release()
