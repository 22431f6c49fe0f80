"""Someone alone at a keyboard often steers with the arrows and fires with Space, which is player 1's."""

from math import inf

from ..inputs import Control
from .layouts import WAYS

_TWO_PLAYERS_FOR = 60.0  # seconds after the letters last steered


class Arrows:
    """Unless the letters are steering too, the arrows belong to whoever fired last."""

    def __init__(self) -> None:
        self._fired_last = 1
        self._letters_used_at = -inf

    def pressed(self, control: Control, now: float) -> Control:
        if control.role == "fire":
            self._fired_last = control.player
        elif control.role in WAYS and not control.player:
            self._letters_used_at = now
        elif control.role in WAYS and now - self._letters_used_at > _TWO_PLAYERS_FOR:
            return Control(control.role, self._fired_last)
        return control
