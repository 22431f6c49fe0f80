"""A passive piezo buzzer, on software PWM: the panel owns the hardware's."""

import time
from collections.abc import Iterator
from typing import Any

from consoled.config.board import Board
from consoled.config.section import Claim, Gpio
from consoled.engine import Cue, Sound

from ..bus.gpio import PIN_NEEDS, output_pin
from ..device import Device, DeviceContext, Output
from ..needs import Need
from ..section import DeviceSection
from .voice import Voice

_HIGHEST = 10_000  # hertz; lgpio refuses more
_BREATH = 0.008  # seconds of silence that keep two equal notes apart
_START_TIME = 0.021  # lgpio's idle thread looks for a new wave only every 20 ms
_START_HERTZ = 1000


class Settings(DeviceSection, frozen=True, kw_only=True):
    pin: Gpio

    def claims(self, board: Board) -> Iterator[Claim]:
        yield Claim(self.pin, "pin", "buzzer")

    def needs(self, board: Board) -> Iterator[Need]:
        yield from PIN_NEEDS

    def device(self, name: str, context: DeviceContext) -> Device:
        return Buzzer(name, self, context)


class Buzzer(Device):
    """The buzzer's driver. An effect covers the music, which keeps its time underneath."""

    answers = False

    def __init__(self, name: str, settings: Settings, context: DeviceContext) -> None:
        super().__init__(name)
        self._pin = settings.pin
        self._clock = context.inputs.clock
        self._voice = Voice()
        self._volume = 0
        self._music: tuple[Cue | None, float] = (None, 0.0)  # and when it began
        self._effect: tuple[Cue | None, float] = (None, 0.0)
        self._output: Any = None

    def open(self) -> None:
        self._output = output_pin(self._pin)

    def present(self, output: Output) -> None:
        if output.effects or output.music != self._music[0] or output.volume != self._volume:
            now, self._volume = self._clock(), output.volume
            self._voice.offer(output.effects, now)
            if output.music != self._music[0]:
                self._music = (output.music, now)
            self.wake()

    def work(self) -> None:
        effect = self._voice.next(self._clock())
        if self._volume and (effect or self._music[0]):
            self._start_wave()
        now = self._clock()
        if effect:
            self._voice.begin(effect, now)
            self._effect = (effect, now)
        cue, began = self._effect if now < self._voice.quiet_at else self._music
        hertz, self.interval = _note_at(cue.sound, now - began) if cue and self._volume else (0.0, None)
        if self.interval is None:
            self._stop_wave()
        else:
            self._sound(min(hertz, _HIGHEST))

    def close(self) -> None:
        if self._output:
            try:
                self._stop_wave()
            finally:
                self._output.close()
                self._output = None

    def _start_wave(self) -> None:
        """Silently. It then runs on through rests, so that no note loses its beginning."""
        if not self._output.pin.frequency:
            self._output.pin.frequency = _START_HERTZ
            time.sleep(_START_TIME)

    def _stop_wave(self) -> None:
        """Or lgpio's thread would go on waking at the last pitch."""
        self._output.pin.frequency = None
        self._output.off()

    def _sound(self, hertz: float) -> None:
        pin = self._output.pin
        if hertz:
            pin.frequency = hertz
        pin.state = max(0.01, (self._volume / 100) ** 2 / 2) if hertz else 0  # an even wave is loudest


def _note_at(sound: Sound, elapsed: float) -> tuple[float, float | None]:
    """The pitch that far into a looping sound, and how long it has left."""
    if sound.milliseconds:
        left = -(elapsed % (sound.milliseconds / 1000))
        for note, following in zip(sound.notes, (*sound.notes[1:], None), strict=True):
            left += note.milliseconds / 1000
            breath = _BREATH if following and following.hertz == note.hertz else 0
            if left > breath:
                return note.hertz, left - breath
            if left > 0:
                return 0.0, left
        return 0.0, 0.0
    return 0.0, None
