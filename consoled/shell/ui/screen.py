"""What every screen has in common, and the stack that they lie on."""

import logging
from collections.abc import Mapping
from typing import TYPE_CHECKING

from consoled.engine import Cartridge, Cue, Size, Sound, seconds

from .. import sounds
from .area import DrawingArea
from .keys import Keys

if TYPE_CHECKING:
    from consoled.hal.controls.keyboard import Lineup
    from consoled.plugins.guarded import GuardedMatch

log = logging.getLogger(__name__)
NEVER = float("inf")


class Screen:
    """One page on the panel. Its attributes tell the shell what it is; all else that it needs is an argument."""

    stack: "ScreenStack"  # set as it is put on one
    age = 0  # ticks on top, whether it was updated on them or not
    elapsed = 1  # ticks since its last update; always 1 while `update_every` is
    idle_after: float = seconds(60)  # without a touch, before `on_idle`
    activity = "In the menus"  # for the service's status line
    resting = False  # nobody is expected, so controls and other devices are looked at less often
    dimmed = False  # the displays are at their resting brightness
    asleep = False  # the displays are dark
    attract = False  # nobody is there to tell of a crash
    takes_text = False  # a keyboard's letters type instead of steering
    private = False  # hidden from guests, with all that opens above it
    final = False  # no control leaves it
    cartridge: Cartridge | None = None  # the game that it is about, for a second display
    match: "GuardedMatch | None" = None  # the match being played, for the lamps and a second display
    music: Cue | None = None
    buttons = 1  # for each player; with one, every button fires
    lineup: "Lineup | None" = None  # one object while the same people gather, play, pause or enter initials
    # The rest matter only at a party.
    players: Mapping[int, int] | None = None  # seats by player; only they work it, and what opens above
    ignores_home = False  # holding reset does not leave it
    gives_way_after: float = NEVER  # ticks on top, before `give_way`, while others wait
    between_matches = False  # in a lull, the code for phones is shown over it
    yields_to_cup = False

    @property
    def update_every(self) -> int:
        """The ticks until it next needs an update and a picture, up to a second. A control brings them at once."""
        return 1

    def update(self, keys: Keys) -> None:
        raise NotImplementedError

    def draw(self, area: DrawingArea) -> None:
        raise NotImplementedError

    def close(self) -> None:
        self.stack.pop()

    def give_way(self) -> None:
        self.close()

    def on_idle(self) -> "Screen | None":
        """The screen to open above it; with none, attract mode begins."""

    def on_open(self) -> None:
        """Called once as it joins the stack."""

    def on_close(self) -> None:
        """Called once as it leaves the stack, however that comes about."""


class ScreenStack:
    """The open screens, of which only the last is updated and drawn, and the sounds that they ask for."""

    def __init__(self, display: Size) -> None:
        self.display = display
        self.screens: list[Screen] = []
        self.effects: list[Cue] = []

    def push(self, screen: Screen | None) -> None:
        """Takes None too, as an action need not lead to a screen."""
        if screen:
            screen.stack = self
            self.screens.append(screen)
            screen.on_open()

    def pop(self) -> None:
        try:
            self.screens.pop().on_close()
        except Exception:
            log.exception("A screen failed as it closed")

    def swap(self, screen: Screen) -> None:
        self.pop()
        self.push(screen)

    def home(self, *above: Screen) -> None:
        """Back to the menu, with these screens over it, the last on top. One that is open stays open."""
        while len(self.screens) > 1 and self.screens[-1] not in above:
            self.pop()
        kept = self.screens[1:]
        for screen in above:
            if screen not in kept:
                self.push(screen)

    def beep(self, sound: Sound) -> None:
        self.effects.append(Cue.of(sounds.OWNER, sound))
