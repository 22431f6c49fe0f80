"""A match whose faults are laid at its game's door, and which can be played back."""

from collections.abc import Callable, Mapping
from typing import TypeVar

from consoled.engine import PANEL, Canvas, Cartridge, Match

from .input_log import InputLog
from .running import caller_for

T = TypeVar("T")


class GameCrashError(Exception):
    """Its cause is whatever the game raised."""

    def __init__(self, match: "GuardedMatch") -> None:
        super().__init__(match.cartridge.name)
        self.match = match


class GuardedMatch(Match):
    """Set `input_log` to None if anything but `step` changes the game: such a match has no replay."""

    def __init__(self, cartridge: Cartridge, seed: int = 0, chosen: Mapping[str, str] | None = None) -> None:
        self.cartridge = cartridge
        self.input_log: InputLog | None = InputLog(max(2, cartridge.game.seats))
        self.seen_on = PANEL
        self._call = caller_for(cartridge.name)
        self.guard(Match.__init__, self, cartridge, seed, chosen)

    def step(self, ticks: int = 1) -> None:
        if self.input_log:
            self.input_log.turn(ticks, self.people, self.controls.players)
        self.guard(Match.step, self, ticks)

    def draw(self, canvas: Canvas) -> None:
        if self.input_log:
            self.input_log.draws += 1
        self.seen_on = canvas.size
        self.guard(Match.draw, self, canvas)

    def record(self, seat: int) -> int | None:
        return self.guard(Match.record, self, seat)

    def points_so_far(self, seat: int) -> int | None:
        return self.guard(Match.points_so_far, self, seat)

    def guard(self, call: Callable[..., T], *arguments: object) -> T:
        try:
            result: T = self._call(self.cartridge.name, call, arguments)
        except BaseException as error:  # sys.exit in a game ends the game, not the console
            raise GameCrashError(self) from error
        return result
