"""Powering the Pi off and restarting it, from the settings or by the power button."""

import logging
from functools import partial
from typing import NamedTuple

from consoled.engine import CYAN, RED, SMALL, WHITE, YELLOW, seconds
from consoled.store import Store

from ..ports import Hardware, Power, PowerAction
from ..service.confirm import Hold
from ..ui.area import DrawingArea, is_tiny
from ..ui.keys import Keys
from ..ui.list_screen import ListScreen, Row
from ..ui.notice import Notice, draw_message
from ..ui.screen import NEVER, Screen, ScreenStack

log = logging.getLogger(__name__)
_BUMP, _HOLD_FOR_OFF, _HOLD_FOR_RESTART = 0.3, 2.0, 5.0  # seconds on the power button
_READING_TIME, _LONGEST_SAVE, _LONGEST_STOP = seconds(3), seconds(10), seconds(20)


class _Choice(NamedTuple):
    action: PowerAction
    title: str
    short_title: str
    advice: str


_OFF = _Choice("poweroff", "Power off", "off", "Unplug in 20 seconds.")
_RESTART = _Choice("reboot", "Restart", "restart", "Back in a moment.")


class PowerControl:
    def __init__(self, stack: ScreenStack, store: Store, hardware: Hardware) -> None:
        self._stack, self._store, self._hardware = stack, store, hardware
        self._held = 0.0  # seconds, of the button

    def page(self) -> Screen:
        if not self._hardware.power:
            return _not_installed()
        rows = [
            Row(
                choice.title.lower(),
                partial(Hold, f"to {choice.title.lower()}", partial(self._begin, choice)),
            )
            for choice in (_OFF, _RESTART)
        ]
        return ListScreen("Power", lambda: rows)

    def follow_button(self, keys: Keys) -> None:
        """While it is in use. Until it is let go, the screen on top carries on."""
        self._held, ended = self._hardware.inputs.power_button.read()
        if self._stack.screens[-1].final:
            self._held = 0.0
        elif ended and (choice := self._choice()):
            self._begin(choice)
        elif self._held > _BUMP:
            keys.idle = 0  # which wakes the cabinet

    def draw_button(self, area: DrawingArea) -> None:
        """Over the screen on top: what letting go would do."""
        if self._held <= _BUMP:
            return
        choice, progress = self._choice(), min(1.0, self._held / _HOLD_FOR_OFF)
        named = choice or _OFF
        if area.tiny:
            area.canvas.clear()
            since = self._held - (_HOLD_FOR_RESTART if choice is _RESTART else _HOLD_FOR_OFF)
            area.ticker(choice.short_title if choice else "", WHITE, seconds(max(0.0, since) + 0.5))
            area.rect(0, area.height - 1, int(area.width * progress), 1, WHITE)
            return
        fits = SMALL.width(named.title) + 6 <= area.width
        width, y = min(area.width, 64), (area.height - 21) // 2
        x = (area.width - width) // 2
        area.box(x, y, width, 21, RED)
        area.line(y + 3, "let go" if choice else "hold", WHITE)
        area.line(y + 10, named.title if fits else named.short_title, YELLOW)
        area.rect(x + 2, y + 17, int((width - 4) * progress), 2, WHITE if area.mono else RED)

    def _choice(self) -> _Choice | None:
        return _RESTART if self._held >= _HOLD_FOR_RESTART else _OFF if self._held >= _HOLD_FOR_OFF else None

    def _begin(self, choice: _Choice) -> None:
        """Going home closes the screens, which saves a run that is under way."""
        if power := self._hardware.power:
            self._stack.home(PowerDown(choice, power, self._store))
        else:
            log.warning(
                "The power button does nothing, as consoled was not started as the installed service."
            )
            self._stack.home(_not_installed())


class PowerDown(Screen):
    """Says what is coming, waits for the store, and asks. The daemon's stop then leaves the displays dark."""

    idle_after = NEVER
    activity = "Shutting down"
    private = final = True

    def __init__(self, choice: _Choice, power: Power, store: Store) -> None:
        self._choice, self._power, self._store = choice, power, store
        self._asked_at: int | None = None
        self._unsaved_at: int | None = None

    def update(self, keys: Keys) -> None:
        store = self._store
        if self._asked_at is not None:
            if self.age - self._asked_at > _LONGEST_STOP:
                self._fail("systemd did not act. `journalctl -b -u 'consoled-power@*'` says why")
        elif self._unsaved_at is not None:
            if self.age - self._unsaved_at >= _READING_TIME * (2 if is_tiny(self.stack.display) else 1):
                self._ask()
        elif self.age >= _READING_TIME:
            if store.settled and store.saving:
                self._ask()
            elif store.settled or self.age >= _LONGEST_SAVE:
                log.warning("The latest scores and settings are not saved, and may be lost in the shutdown.")
                self._unsaved_at = self.age

    def draw(self, area: DrawingArea) -> None:
        if self._unsaved_at is None:
            draw_message(area, self._choice.title, self._choice.advice, self.age, CYAN)
        else:
            draw_message(area, "Not saved", "Scores may be lost.", self.age - self._unsaved_at, RED)

    def _ask(self) -> None:
        log.info("%s was chosen at the cabinet", self._choice.title)
        self._asked_at = self.age
        try:
            self._power.request(self._choice.action)
        except OSError as error:
            self._fail(f"systemd cannot be asked ({error.strerror}). Run `consoled doctor`")

    def _fail(self, cause: str) -> None:
        log.error("%s failed: %s.", self._choice.title, cause)
        self.stack.swap(Notice("Failed", "The Pi is still on. The log says why.", alarm=True))


def _not_installed() -> Notice:
    return Notice("Sorry", "Only an installed cabinet can power off.", alarm=True)
