"""Teaches a gamepad, an encoder or a keyboard its buttons."""

from consoled.engine import CYAN, WHITE, YELLOW, seconds
from consoled.store import Store

from .. import sounds
from ..ports import Gamepads
from ..ui.area import DrawingArea
from ..ui.keys import Keys
from ..ui.notice import SavedNotice, draw_message
from ..ui.screen import NEVER, Screen
from .confirm import cancelled

_PROMPT_TIME = seconds(10)


class GamepadMapping(Screen):
    idle_after = NEVER  # the pad's presses do not reach the controls, so they would look idle

    def __init__(self, store: Store, gamepads: Gamepads) -> None:
        self._store, self._gamepads = store, gamepads
        gamepads.start_mapping()
        self._prompt = gamepads.mapping_prompt

    def update(self, keys: Keys) -> None:
        prompt = self._gamepads.mapping_prompt
        if prompt != self._prompt:
            self._prompt, self.age, keys.idle = prompt, 0, 0
            self.stack.beep(sounds.CHOOSE)
        if not prompt:
            self.stack.swap(SavedNotice(self._store, "The pad has its new buttons."))
        elif keys.back or self.age >= _PROMPT_TIME:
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
        left = area.width * (_PROMPT_TIME - self.age) // _PROMPT_TIME
        area.rect(0, area.height - 1, left, 1, WHITE if area.mono else CYAN)
