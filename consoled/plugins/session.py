"""The jobs that a worker does for the daemon. Here the game is real, and plays an ordinary match."""

from collections.abc import Callable, Mapping
from datetime import datetime
from pathlib import Path
from typing import Any, TypeVar

from consoled.engine import Canvas, Cartridge, Direction, Music, Pad, RemoteGame, Scene, Size

from .guarded import GuardedMatch
from .importing import NoGameError, load_cartridge
from .input_log import PadState, set_pad
from .messages import MOST_EFFECTS, Description, SoundData, TurnResult
from .sources import GameSource

T = TypeVar("T")
_LARGEST_RECORD = 2**62


class Session:
    """The game that was loaded last, and its newest match."""

    def load(self, source: GameSource, levels: Path | None) -> Description | str:
        """The reason, for a file that runs but has no game."""
        warnings: list[str] = []
        try:
            self._cartridge = load_cartridge(source, levels, warnings.append)
        except NoGameError as error:
            return str(error)
        return Description.of(self._cartridge, warnings)

    def run(self, job: Callable[..., T], *arguments: object) -> T:
        return job(self._cartridge, *arguments)

    def start(self, levels: tuple[str, ...], size: Size, *beginning: Any) -> None:
        """`beginning` is the rest of what a `Match` takes."""
        self._match = GuardedMatch(Cartridge(self._cartridge.name, self._cartridge.game, levels), *beginning)
        self._progress = dict(self._match.first_progress)
        self._match.input_log = None  # the daemon keeps it, where it outlives a crash
        self._canvas = Canvas(size)
        self._pads: dict[int, Pad] = {}
        self._music: Music | None = None
        self._records: list[int | None] = []
        self._recorded: object = None

    def turn(
        self, ticks: int, pads: Mapping[int, PadState], direction: Direction | None, now: datetime | None
    ) -> TurnResult:
        match, game = self._match, self._match.game
        for seat in sorted(match.people - pads.keys()):
            match.leave(seat)
            self._pads.pop(seat, None)
        for seat, state in pads.items():
            if seat not in self._pads:
                self._pads[seat] = match.join(seat)
            set_pad(self._pads[seat], state)
        if isinstance(game, RemoteGame):
            game.direction = direction
        if match.scene:
            match.scene.now = now
        match.step(ticks)
        effects = [SoundData.of(sound) for sound in game.effects[:MOST_EFFECTS]]
        match.draw(self._canvas)
        return match.guard(self._state, effects, direction)

    def _state(self, effects: list[SoundData], direction: Direction | None) -> TurnResult:
        game = self._match.game
        if game.decided or self._recorded != (game.scores, len(self._pads)):
            self._recorded = game.scores[:], len(self._pads)
            self._records = [self._record(seat) for seat in range(game.seats)]
        state = TurnResult(
            tick=int(game.tick),
            scores=[int(score) if isinstance(score, int) else float(score) for score in game.scores],
            lamps=max(0, min(3, int(game.lamps))),
            decided=bool(game.decided),
            over=bool(game.over),
            winner=next((seat for seat in range(game.seats) if seat == game.winner), None),
            records=self._records,
            effects=effects,
            pixels=self._canvas.frame().pixels,
            link=_link_state(game, direction) if direction and isinstance(game, RemoteGame) else None,
        )
        if game.music is not self._music:
            self._music, state.music = game.music, SoundData.of(game.music) if game.music else None
        if self._match.progress != self._progress:
            state.progress = self._progress = dict(self._match.progress)
        if self._match.scene:
            state.fps = self._match.scene.fps
        return state

    def _record(self, seat: int) -> int | None:
        match = self._match
        if seat not in self._pads:
            return None
        value = match.record(seat) if match.game.decided else match.points_so_far(seat)
        return value if value is not None and abs(value) < _LARGEST_RECORD else None


def _link_state(game: RemoteGame, direction: Direction) -> tuple[int, Scene | None]:
    if direction.scene:
        return int(game.paddle()), None
    (x, y), (own, other), noises = game.scene()
    return int(game.paddle()), Scene((int(x), int(y)), (int(own), int(other)), tuple(noises))
