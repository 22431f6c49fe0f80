"""Teaches a gamepad, an encoder or a keyboard its buttons, and offers that to a new one."""

from consoled.engine import CYAN, GREEN, WHITE, YELLOW, Colour, seconds
from consoled.store import Store

from .. import sounds
from ..ports import Gamepads
from ..ui.area import DrawingArea
from ..ui.keys import Keys
from ..ui.notice import UNSKIPPABLE, SavedNotice, draw_message
from ..ui.screen import NEVER, Screen
from .confirm import cancelled

_PROMPT_TIME = _OFFER_TIME = seconds(10)
_ADVICE_TIME = seconds(2)
_HOLD_TO_ACCEPT = seconds(1.5)
_PRESS_ARRIVES = seconds(0.1)  # from the pad's thread to the keys


def lesson_offer(store: Store, gamepads: Gamepads | None) -> Screen | None:
    """None while nothing is saved, as the offer would come back at every start."""
    if gamepads and store.saving and (seat := gamepads.take_newcomer()) is not None:
        return LessonOffer(store, gamepads, seat)
    return None


class LessonOffer(Screen):
    """No button's meaning is known yet, so holding any accepts, and tapping any declines."""

    private = True

    def __init__(self, store: Store, gamepads: Gamepads, seat: int) -> None:
        self._store, self._gamepads, self._seat = store, gamepads, seat
        self._stale: set[int] = set()  # down since before anyone could have read this
        self._held = 0

    def update(self, keys: Keys) -> None:
        if (down := self._gamepads.newcomer_buttons) is None:
            self.close()
            return
        if self.age < UNSKIPPABLE:
            self._stale = down
            return
        self._stale &= down
        pressed = len(down - self._stale)
        if pressed == 1 and (keys.idle or self._held < _PRESS_ARRIVES):
            self._held += 1
            if self._held == _HOLD_TO_ACCEPT:
                self.stack.beep(sounds.CHOOSE)
                self.stack.swap(GamepadMapping(self._store, self._gamepads, offered=True))
        elif pressed or self._held or keys.any_button or self.age >= _OFFER_TIME:
            self.close()

    def draw(self, area: DrawingArea) -> None:
        if area.tiny:
            advice = "hold to set up, tap to skip"
        elif area.width < 64 or area.height < 32:
            advice = "Tap to skip" if self.age // _ADVICE_TIME % 2 and not self._held else "Hold to set up"
        else:
            advice = "Hold any button to set it up, or tap to skip."
        draw_message(area, f"Pad {self._seat + 1}", advice, self.age, YELLOW)
        if self._held:
            _draw_bar(area, self._held / _HOLD_TO_ACCEPT, GREEN)
        else:
            _draw_bar(area, 1 - self.age / _OFFER_TIME, CYAN)


class GamepadMapping(Screen):
    idle_after = NEVER  # the pad's presses do not reach the controls, so they would look idle
    private = True

    def __init__(self, store: Store, gamepads: Gamepads, offered: bool = False) -> None:
        self._store, self._gamepads = store, gamepads
        gamepads.start_mapping(offered)
        self._prompt = gamepads.mapping_prompt

    def update(self, keys: Keys) -> None:
        prompt = self._gamepads.mapping_prompt
        if prompt != self._prompt:
            self._prompt, self.age, keys.idle = prompt, 0, 0
            self.stack.beep(sounds.CHOOSE)
        if not prompt and self._gamepads.mapping_kept:
            self.stack.swap(SavedNotice(self._store, "The pad has its new buttons."))
        elif not prompt or keys.back or self.age >= _PROMPT_TIME:
            self.stack.swap(cancelled())

    def on_close(self) -> None:
        self._gamepads.stop_mapping()

    def draw(self, area: DrawingArea) -> None:
        control, _, other_way = self._prompt.partition(", ")
        if area.tiny:
            area.ticker(self._prompt, YELLOW, self.age)
        else:
            advice = f"Press it, {other_way}." if other_way else "Press it on the pad."
            draw_message(area, control, advice, self.age, YELLOW)
        _draw_bar(area, 1 - self.age / _PROMPT_TIME, CYAN)


def _draw_bar(area: DrawingArea, share: float, colour: Colour) -> None:
    area.rect(0, area.height - 1, int(area.width * share), 1, WHITE if area.mono else colour)
