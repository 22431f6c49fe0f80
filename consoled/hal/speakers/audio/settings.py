"""The `[audio]` section."""

import os
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

from msgspec import Meta

from consoled.config.board import Board
from consoled.config.section import Claim, SettingError

from ...device import Device, DeviceContext
from ...needs import JACK_ON, Boot, Dependency, Need, Node, SoundCard
from ...section import DeviceSection
from .cards import kind_of
from .device import Audio

CardName = Annotated[
    str,
    Meta(pattern=r"^[\w-]+$", description='"usb", "hdmi", "jack", "i2s", or an id from /proc/asound/cards'),
]
_I2S_PINS = {18: "clock", 19: "frame clock", 20: "data in", 21: "data out"}


class Settings(DeviceSection, frozen=True, kw_only=True):
    verbatim = ("card", "sounds")

    card: CardName | None = None
    sounds: Annotated[str, Meta(pattern=r"^[^\x00]*$", description="a folder's path in quotes")] | None = None

    def check(self, board: Board) -> None:
        if self._is("jack") and (board.generation == 5 or "Zero" in board.model):
            raise SettingError("card", f"a {board.model} has no headphone jack. Use a USB speaker, or HDMI.")

    def claims(self, board: Board) -> Iterator[Claim]:
        if self._is("i2s"):
            for pin, use in _I2S_PINS.items():
                yield Claim(f"gpio{pin}", "card", f"I2S {use}", bus="i2s")

    def needs(self, board: Board) -> Iterator[Need]:
        yield Dependency("pyalsaaudio", "from alsaaudio import PCM")
        yield Node("/dev/snd/pcmC*p", "audio")
        yield SoundCard(self.card, self.sounds)
        if self._is("jack"):
            yield Boot((JACK_ON,))

    def device(self, name: str, context: DeviceContext) -> Device:
        beside = context.config_path.parent if context.config_path else Path()
        return Audio(name, self.card, beside / os.path.expanduser(self.sounds) if self.sounds else None)

    def _is(self, kind: str) -> bool:
        return kind_of(self.card or "") == kind
