"""A match that is played in a worker. Pads go in; a frame, sounds and state come out."""

from concurrent.futures import Future
from time import monotonic
from typing import Any, cast

from msgspec import UNSET

from consoled.engine import Canvas, Frame, Match, Music, Size
from consoled.engine.mistakes import check_state

from .fault import GameError
from .guarded import LONGEST_CALL, GameCrashError, GuardedMatch
from .input_log import PadState, merged, pad_state
from .messages import TurnResult
from .session import Session
from .stand_in import LinkedStandIn, StandIn, WorkerCartridge
from .wire import Job
from .worker import Worker

_ROOM_FOR_SOUNDS = 2**18  # bytes in a reply
_LONGEST_WAIT_FOR_A_SCENE = 0.025  # within its shortest frame; a late one is not shown until the next


class WorkerMatch(GuardedMatch):
    """A game that is slower than a tick slows only itself: its turns are skipped, and its presses kept."""

    game: StandIn
    longest_wait = 0.004  # seconds of each tick

    def __init__(self, worker: Worker, display: Size, cartridge: WorkerCartridge, *beginning: Any) -> None:
        """`beginning` is the rest of what a `Match` takes."""
        super().__init__(cartridge, *beginning)
        self.seen_on = display
        if self.scene:
            self.longest_wait = _LONGEST_WAIT_FOR_A_SCENE
        self._worker = worker
        self._size = cartridge.size_on(display) or display
        self._unsent: dict[int, PadState] = {}
        self._records: list[int | None] = []
        start = Job(Session.start, (cartridge.levels, self._size, *beginning), LONGEST_CALL)
        self._reply: Future[TurnResult | None] | None = worker.submit(start, None)

    def step(self, ticks: int = 1) -> None:
        game, deadline = self.game, monotonic() + self.longest_wait
        game.effects.clear()
        if isinstance(game, LinkedStandIn):
            game.last_scene = game.last_scene._replace(noises=())
        for seat in self.people:
            self._unsent[seat] = merged(self._unsent.get(seat), pad_state(self.controls.players[seat]))
        if self._receive(deadline) and not game.over:
            self._send(ticks)
            self._receive(deadline)

    def leave(self, seat: int) -> None:
        """The worker learns of it from the seat's missing pad."""
        super().leave(seat)
        self._unsent.pop(seat, None)

    def draw(self, canvas: Canvas) -> None:
        if self._reply and self._reply.done() and self._reply.exception():  # it went wrong under a pause
            self._receive(0)
        Match.draw(self, canvas)

    def record(self, seat: int) -> int | None:
        return self._records[seat] if seat < len(self._records) else None

    points_so_far = record

    def abandon(self) -> None:
        """Its worker has gone on to another match, or has ended."""
        self.game.over, self._reply = True, None

    def _send(self, ticks: int) -> None:
        pads, self._unsent = self._unsent, {}
        if self.input_log:
            self.input_log.turn(ticks, pads)
            self.input_log.draws = 1
        direction = self.game.direction if isinstance(self.game, LinkedStandIn) else None
        largest = 4 * self._size.width * self._size.height + _ROOM_FOR_SOUNDS
        request = Job(Session.turn, (ticks, pads, direction, self.scene and self.scene.now), LONGEST_CALL)
        self._reply = self._worker.submit(request, TurnResult, largest)

    def _receive(self, deadline: float) -> bool:
        """False while the worker is still busy."""
        if self._reply and self._worker.wait(self._reply, max(0, deadline - monotonic())):
            reply, self._reply = self._reply, None
            try:
                state = reply.result()
            except GameError as error:
                raise GameCrashError(self, error.fault) from None
            if state:
                self.guard(self._adopt, state)
        return not self._reply

    def _adopt(self, state: TurnResult) -> None:
        game, size = self.game, self._size
        if len(state.pixels) != 4 * size.width * size.height:
            raise ValueError("its worker sent a frame of the wrong size")
        game.frame = Frame(size, state.pixels)
        game.tick, game.scores, game.lamps = state.tick, cast(list[int], state.scores), state.lamps
        game.decided, game.over, game.winner = state.decided, state.over, state.winner
        game.effects += [effect.sound() for effect in state.effects]
        if state.music is not UNSET:
            game.music = cast(Music | None, state.music and state.music.sound())
        if state.link and isinstance(game, LinkedStandIn):
            game.last_paddle, game.last_scene = state.link[0], state.link[1] or game.last_scene
        if self.scene:
            self.scene.fps = state.fps
        for key, value in (state.progress or {}).items():
            game.remember(key, value)
        check_state(game)
        self._records = state.records
