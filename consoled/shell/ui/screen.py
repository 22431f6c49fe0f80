"""What every screen has in common."""

from typing import TYPE_CHECKING

from consoled.engine import Cartridge, Cue, Match, seconds

from .area import Sheet
from .keys import Keys

if TYPE_CHECKING:
    from ..shell import Shell


class Screen:
    """Only the top screen of the shell's stack is updated and drawn."""

    patience: float = seconds(60)  # without a touch, before `on_idle`
    takes_text = False  # a keyboard's letters type instead of steering
    private = False  # hidden from guests, with all that opens above it
    cartridge: Cartridge | None = None  # the game that it is about, for a second display
    match: Match | None = None  # the match being played, for the lamps and a second display
    music: Cue | None = None

    def __init__(self, shell: "Shell") -> None:
        self.shell = shell
        self.age = 0  # ticks on top

    def update(self, keys: Keys) -> None:
        raise NotImplementedError

    def draw(self, sheet: Sheet) -> None:
        raise NotImplementedError

    def on_idle(self) -> None:
        self.shell.attract()

    def close(self) -> None:
        """Called once as it leaves the stack, however that comes about."""
