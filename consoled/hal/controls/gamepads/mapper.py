"""Starts and stops the teaching of a pad's buttons, for the screens."""

from collections.abc import Callable

from consoled.store import Store

from .gamepad import Gamepad
from .lesson import Lesson
from .roster import Roster

_OFFERS = "gamepad-offers-1"  # "made" for each pad, and each model, that has been offered a lesson


class Mapper:
    def __init__(self, pads: dict[str, Gamepad], memory: Store, clock: Callable[[], float]) -> None:
        self.lesson: Lesson | None = None
        self._last: Lesson | None = None  # it stays when the lesson is over
        self._pads, self._memory, self._clock = pads, memory, clock
        self._newcomer: Gamepad | None = None

    @property
    def mapping_prompt(self) -> str:
        return lesson.prompt if (lesson := self.lesson) else ""

    @property
    def mapping_kept(self) -> bool:
        return bool(self._last and self._last.finished and self._last.layout)

    @property
    def newcomer_buttons(self) -> set[int] | None:
        pad = self._newcomer
        return pad.buttons_down if pad and pad in list(self._pads.values()) else None

    def take_newcomer(self) -> int | None:
        offers = self._memory.recall(_OFFERS)
        for pad in list(self._pads.values()):
            if pad.guessed and not (offers.get(pad.identity) or offers.get(pad.model)):
                for key in (pad.identity, pad.model):
                    self._memory.remember(_OFFERS, key, "made")
                self._newcomer = pad
                return min((player for role, player in pad.layout.values() if role == "fire"), default=0)
        return None

    def start_mapping(self, offered: bool = False) -> None:
        pads = list(self._pads.values())
        self.lesson = self._last = Lesson(pads, self._clock(), self._newcomer if offered else None)
        for pad in pads:
            pad.let_go()

    def stop_mapping(self) -> None:
        self.lesson = None

    def finish(self, lesson: Lesson, roster: Roster) -> None:
        if lesson.pupil and lesson.layout:
            roster.teach(lesson.pupil, lesson.layout, self._pads.values())
            if lesson.offered:  # its twins keep their layouts, so they need a lesson as much as it did
                self._memory.remember(_OFFERS, lesson.pupil.model, "")
        self.stop_mapping()
