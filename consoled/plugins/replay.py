"""A saved match: gzipped JSON, with the input log in base64."""

import gzip
import zlib
from collections.abc import Callable, Iterator
from io import BytesIO
from math import isfinite
from pathlib import Path
from typing import Annotated, Literal, TypeVar

import msgspec
from msgspec import Meta

from consoled import __version__
from consoled.engine import Canvas, Cartridge, Match, Pad, Size
from consoled.engine.context import Kept
from consoled.engine.maths import system_maths
from consoled.errors import UserError

from . import input_log
from .guarded import GuardedMatch

T = TypeVar("T")
VERSION = 2
LARGEST = 16 * 2**20  # unpacked
_MOST_WORK = 4 * input_log.MOST_TURNS  # ticks and draws
_Count = Annotated[int, Meta(ge=0, le=_MOST_WORK)]
_Seat = Annotated[int, Meta(ge=0, le=7)]
_Side = Annotated[int, Meta(ge=1, le=1024)]


class _Format1Match(GuardedMatch):
    """That format was recorded with the system's maths, so it needs them to end as it did."""

    def guard(self, call: Callable[..., T], *arguments: object) -> T:
        with system_maths():
            return super().guard(call, *arguments)


class _Header(msgspec.Struct):
    format: Literal["consoled replay"]
    version: Annotated[int, Meta(ge=1)]


class Replay(_Header):
    console_version: str
    game: str
    game_version: str
    seed: int
    settings: dict[str, str]
    levels: tuple[str, ...]
    display: tuple[_Side, _Side, bool, bool]
    turns: _Count
    last_draws: _Count
    changes: bytes
    cut_short: bool  # the input log was full before the match ended
    scores: list[float]  # at the end; none after a crash
    crash: str  # the traceback, if there was one
    # Format 2 adds these, and the second button's flags.
    people: list[_Seat] = msgspec.field(default_factory=list)  # the seats taken at the start
    progress: dict[str, Kept] = msgspec.field(default_factory=dict)  # as it was at the start

    @classmethod
    def of(cls, match: GuardedMatch, crash: str = "") -> "Replay":
        assert match.input_log
        cartridge, inputs = match.cartridge, match.input_log
        width, height, mono, round = match.seen_on
        return cls(
            format="consoled replay",
            version=VERSION,
            console_version=__version__,
            game=cartridge.name,
            game_version=cartridge.game.version,
            seed=match.seed,
            settings={setting.key: setting.choice(match.chosen) for setting in cartridge.settings}
            | match.chosen,
            levels=cartridge.levels,
            display=(width, height, mono, round),
            turns=inputs.turns,
            last_draws=0 if inputs.full else inputs.draws,
            changes=bytes(inputs.changes),
            cut_short=inputs.full,
            scores=[] if crash else [float(score) for score in match.game.scores],
            crash=crash,
            people=match.first_people,
            progress=match.first_progress,
        )

    @property
    def size(self) -> Size:
        return Size(*self.display)

    def packed(self) -> bytes:
        return gzip.compress(msgspec.json.encode(self), 3, mtime=0)

    def new_match(self, found: Cartridge) -> GuardedMatch:
        """As the saved one began."""
        cartridge = Cartridge(found.name, found.game, self.levels)
        kind = _Format1Match if self.version == 1 else GuardedMatch
        chosen = {setting.key: setting.formerly for setting in cartridge.settings} | self.settings
        match = kind(cartridge, self.seed, chosen, self.people, self.progress)
        match.input_log = None
        return match

    def play(self, match: Match, canvas: Canvas) -> Iterator[int]:
        """Takes a new match through all that happened to the saved one. Yields the ticks of each turn."""
        changes: dict[int, list[tuple[int, int, int, float, float]]] = {}
        for turn, *change in input_log.CHANGE.iter_unpack(self.changes):
            changes.setdefault(turn, []).append(tuple(change))
        ticks = draws = 0
        pads: dict[int, Pad] = {}
        states: dict[int, tuple[int, float, float]] = {}
        tilts: dict[int, tuple[float, float] | None] = {}
        for turn in range(self.turns):
            leaving = []
            for kind, seat, flags, x, y in changes.get(turn, ()):
                if kind == input_log.RHYTHM:
                    ticks, draws = int(x), int(y)
                elif kind == input_log.TILT:
                    tilts[seat] = (x, y) if flags else None
                elif seat >= len(match.controls.players):  # another version may have fewer
                    continue
                elif kind == input_log.LEAVE:
                    leaving.append(seat)
                else:
                    states[seat] = flags, x, y
            for _ in range(draws):
                match.draw(canvas)
            for seat in leaving:
                match.leave(seat)
                for known in (pads, states, tilts):
                    known.pop(seat, None)
            for seat, (flags, x, y) in states.items():  # on every turn, as a game may write to its pads
                if seat not in pads:
                    pads[seat] = match.join(seat)
                input_log.set_pad(pads[seat], (flags, x, y, tilts.get(seat)))
            match.step(ticks)
            yield ticks
        for _ in range(self.last_draws):
            match.draw(canvas)
        for seat in range(match.game.seats if match.game.over else 0):
            match.record(seat)


def read_replay(path: Path) -> Replay:
    try:
        with path.open("rb") as file:
            return unpack(file.read(LARGEST), str(path))
    except OSError as error:
        raise UserError(
            f"Cannot read {path}: {error.strerror}. Check the path and its permissions."
        ) from None


def unpack(packed: bytes, name: str) -> Replay:
    """Raises UserError."""
    try:
        text = gzip.GzipFile(fileobj=BytesIO(packed)).read(LARGEST + 1)
        if len(text) > LARGEST:
            raise ValueError(f"it unpacks to more than {LARGEST // 2**20} MiB")
        if (version := msgspec.json.decode(text, type=_Header).version) > VERSION:
            raise UserError(
                f"{name} is in format {version}, from a newer consoled. Upgrade consoled to open it."
            )
        replay = msgspec.json.decode(text, type=Replay)
        _check_inputs(replay)
    except (OSError, EOFError, ValueError, RecursionError, zlib.error, msgspec.MsgspecError) as error:
        raise UserError(
            f"{name} is not a replay, or is damaged ({error}). Copy it again, as it was saved."
        ) from None
    return replay


def _check_inputs(replay: Replay) -> None:
    if len(replay.changes) % input_log.CHANGE.size:
        raise ValueError("its inputs are cut off")
    work = last = since = 0
    pace = 0.0
    for turn, kind, _, _, x, y in input_log.CHANGE.iter_unpack(replay.changes):
        if not (last <= turn < replay.turns and kind <= input_log.LEAVE and isfinite(x + y)):
            raise ValueError(f"its input for turn {turn} makes no sense")
        last = turn
        if kind == input_log.RHYTHM:
            if not (0 <= x <= _MOST_WORK and 0 <= y <= _MOST_WORK):
                raise ValueError(f"its pace at turn {turn} makes no sense")
            work, since, pace = work + int(pace * (turn - since)), turn, x + y
    if work + pace * (replay.turns - since) + replay.last_draws > _MOST_WORK:
        raise ValueError("it is many hours longer than any replay")
