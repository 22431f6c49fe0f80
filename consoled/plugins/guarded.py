"""A match whose errors are laid to its game, and which can be played back."""

from collections.abc import Callable, Iterable, Mapping
from math import inf
from time import monotonic
from typing import TypeVar

from consoled.engine import PANEL, Canvas, Cartridge, Match
from consoled.engine.ambient import Surroundings
from consoled.engine.context import Kept

from .fault import Fault, GameError, fault_of
from .input_log import InputLog, pad_state

T = TypeVar("T")
LONGEST_CALL = 1.5  # seconds


class Running:
    """How far a game has got, for the watchdog of the worker that it runs in."""

    __slots__ = ("deadline", "tick")

    def __init__(self) -> None:
        self.deadline = inf  # for the call that is under way
        self.tick = 0


running = Running()


class GameCrashError(GameError):
    def __init__(self, match: "GuardedMatch", fault: Fault) -> None:
        super().__init__(fault)
        self.match = match


class GuardedMatch(Match):
    """Set `input_log` to None if anything but `step` changes the game: such a match has no replay."""

    def __init__(
        self,
        cartridge: Cartridge,
        seed: int = 0,
        chosen: Mapping[str, str] | None = None,
        people: Iterable[int] = (),
        progress: Mapping[str, Kept] | None = None,
        surroundings: Surroundings | None = None,
    ) -> None:
        self.cartridge, self.seed, self.chosen = cartridge, seed, dict(chosen or {})
        self.first_people, self.first_progress = sorted(people), dict(progress or {})
        self.input_log = None if cartridge.is_scene else InputLog(self.first_people)
        self.seen_on = PANEL
        self._ticks = 0  # its own count, as a game may put anything in `tick`
        self.guard(Match.__init__, self, cartridge, seed, chosen, self.first_people, progress, surroundings)

    def step(self, ticks: int = 1) -> None:
        if self.input_log:
            self.input_log.turn(ticks, {seat: pad_state(self.controls.players[seat]) for seat in self.people})
        self.guard(Match.step, self, ticks)
        self._ticks += ticks

    def leave(self, seat: int) -> None:
        self.guard(Match.leave, self, seat)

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
        running.deadline, running.tick = monotonic() + LONGEST_CALL, self._ticks
        try:
            return call(*arguments)
        except MemoryError:
            raise  # a worker lifts its limit before it looks into this
        except Exception as error:
            raise GameCrashError(self, fault_of(error, self._ticks)) from error
        finally:
            running.deadline = inf
