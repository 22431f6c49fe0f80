"""One page's controls, on their way to the cabinet's inputs."""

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
    def __init__(self, inputs: Inputs, guest: bool = False) -> None:
        self.guest = guest
        self.holding: dict[tuple[InputSource, Control], float] = {}
        self._player: int | None = None  # a seated guest's; the owner's page works every player
        name = "phone" if guest else "web page"
        self._source = inputs.source(name, guest=guest)
        self._keys = inputs.source(name, guest=guest, keyboard=not guest)
        self._source.identity = self._keys.identity = "web"

    def play_as(self, player: int | None) -> None:
        if player != self._player:
            self.let_go()
            self._player = player

    def report(self, message: str | bytes) -> None:
        """Raises msgspec's DecodeError for what is neither a control nor a typed letter."""
        if isinstance(report := _decode(message), str):
            if not self.guest:  # who could otherwise write another's initials
                self._source.type(report)
            return
        role, value = report.role, report.value
        if not self.guest:
            control = Control(role, 0 if role in CABINET_BUTTONS else report.player)
        elif self._player is not None:
            control = Control(role, self._player)
        else:
            return
        source = self._keys if report.by else self._source
        if value == self.holding.get((source, control), 0):
            return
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
