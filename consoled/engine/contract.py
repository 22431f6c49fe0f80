"""What the console expects of every game. `consoled verify` and the built-in games' tests both run this."""

from collections.abc import Callable
from random import Random
from typing import NamedTuple
from zlib import crc32

from .canvas import Canvas
from .cartridge import Cartridge
from .clock import TICK_RATE, seconds
from .controls import BUTTONS, Pad
from .game import Game
from .match import Match
from .size import PANEL, SIZES, SMALL_PANEL, Size

_SAMPLE = seconds(20)
_LONGEST_MATCH, _LONGEST_BY_CHANCE = seconds(3600), seconds(300)
_LEAST_PLAY = seconds(60)


class ContractError(AssertionError):
    """What the game did wrong, and how to mend it."""


class Remark(NamedTuple):
    """What a check that did not fail has to say: how far it looked or, if `skipped`, why it could not tell."""

    words: str
    skipped: bool = False
    warns: bool = False  # of what breaks no rule, but is seldom meant


def random_hand(pad: Pad, random: Random) -> None:
    """Moves `pad` on by one tick, as a restless player would."""
    if random.random() < 0.06:
        pad.x, pad.y = (random.choice((-1.0, 0.0, 1.0, random.uniform(-1, 1))) for _ in "xy")
    if random.random() < 0.002:
        pad.absolute = not pad.absolute
        pad.tilt = random.choice((None, (random.uniform(-2, 2), random.uniform(-2, 2))))
    for button in (getattr(pad, name) for name in BUTTONS):
        button.set(button.held != (random.random() < 0.04))


def fingerprint(
    cartridge: Cartridge, seed: int, size: Size, play: type[Match] = Match, *, seen_on: Size | None = None
) -> int:
    """A checksum of a match under random hands and settings. It is drawn at `size`, and judged `seen_on`."""
    random = Random(seed)
    chosen = {setting.key: random.choice(list(setting.choices)) for setting in cartridge.settings}
    people = range(cartridge.game.seats if seed % 2 else 1)  # every seat, or one against the computer
    match, canvas, judged = play(cartridge, seed, chosen, people), Canvas(size), Canvas(seen_on or size)
    pads = [match.join(seat) for seat in people]
    checksum = 0
    for tick in range(_SAMPLE):
        _step(match, pads, random)
        if tick % 3 == 0:
            match.draw(canvas)
        if tick % 60 == 0:
            match.draw(judged)
            checksum = crc32(judged.frame().pixels + repr(match.game.scores).encode(), checksum)
    return checksum


def sizes_of(cartridge: Cartridge) -> tuple[Size, ...]:
    return cartridge.sizes or (PANEL,)


def random_input_never_raises(cartridge: Cartridge, play: type[Match] = Match) -> Remark:
    sizes, seats = cartridge.sizes or SIZES, cartridge.game.seats
    for seed, size in enumerate(sizes if len(sizes) > 1 else sizes * 2, 10):
        fingerprint(cartridge, seed, size, play)
    where = "its seat" if seats == 1 else f"all {seats} seats"
    return Remark(f"the stick and both buttons of {where}, in a match's first {_SAMPLE // TICK_RATE} s")


def same_seed_gives_the_same_match(cartridge: Cartridge, play: type[Match] = Match) -> None:
    for size in sizes_of(cartridge):
        if fingerprint(cartridge, 1, size, play) != fingerprint(cartridge, 1, size, play):
            raise ContractError(
                f"two matches with one seed differ at {size}: use self.random and self.tick, not the "
                "random or time modules, and keep what changes on self, not on the class"
            )


def match_is_the_same_on_every_display(cartridge: Cartridge, play: type[Match] = Match) -> Remark | None:
    sizes = cartridge.sizes or (PANEL, SMALL_PANEL)
    if len(sizes) == 1:
        return Remark("it has only one size", skipped=True)
    if len({fingerprint(cartridge, 2, size, play, seen_on=sizes[0]) for size in sizes}) > 1:
        raise ContractError("the match depends on the display: keep the rules in the game's own units")
    return None


def pause_freezes_it(cartridge: Cartridge, play: type[Match] = Match) -> None:
    for size in sizes_of(cartridge):
        match, canvas = play(cartridge, 3), Canvas(size)
        pads, random = join_if_no_computer(match), Random(3)
        for _ in range(8):
            for _ in range(seconds(0.9)):
                _step(match, pads, random)
            frames = set()
            for _ in range(5):
                match.draw(canvas)
                frames.add(canvas.frame())
            if len(frames) > 1:
                raise ContractError(
                    f"the picture moves without an update at {size}: draw must change nothing"
                )


def matches_end_and_sounds_are_declared(cartridge: Cartridge, play: type[Match] = Match) -> Remark:
    """The computer plays, or else random hands. Those may lose at once, so short matches are repeated."""
    has_computer, lengths = cartridge.game.computer, list[int]()
    while sum(lengths) < _LEAST_PLAY and len(lengths) < 20:
        match = play(cartridge, 4 + len(lengths))
        lengths.append(_play_out(match, _LONGEST_MATCH if has_computer else _LONGEST_BY_CHANCE))
        if match.game.over:
            if _keeps_its_score_apart(match):
                return Remark("the high scores never see self.score: count in self.scores[0]", warns=True)
            continue
        if has_computer:
            raise ContractError("the computer played for an hour without an end: call self.finish()")
        return Remark(
            f"it has no computer player, and {_LONGEST_BY_CHANCE // seconds(60)} minutes of random input did not "
            "reach self.finish(). The sounds so far are declared",
            skipped=True,
        )
    player = "the computer" if has_computer else "random input"
    return Remark(f"{player} lasted {max(lengths) / TICK_RATE:.0f} s, and nothing later was seen")


def _play_out(match: Match, longest: int) -> int:
    """Returns the ticks that it took."""
    game, canvases = match.game, [Canvas(size) for size in sizes_of(match.cartridge)]
    pads, random = join_if_no_computer(match), Random(match.seed)
    for tick in range(longest):
        _step(match, pads, random)
        for sound in (*game.effects, game.music):
            if sound and sound not in game.sounds:
                raise ContractError(
                    f"it plays {sound.name!r}: add that to `sounds`, or the card will lack it"
                )
        if game.over or tick % 97 == 0:
            for canvas in canvases:
                match.draw(canvas)
        if game.over:
            return tick + 1
    return longest


def _keeps_its_score_apart(match: Match) -> bool:
    game = match.game
    records = [match.record(seat) for seat in range(game.seats)]
    return bool(vars(game).get("score")) and not any(records) and type(game).record is Game.record


def join_if_no_computer(match: Match) -> list[Pad]:
    """A pad for every seat, or none if the computer can play."""
    return [match.join(seat) for seat in range(match.game.seats) if not match.game.computer]


def _step(match: Match, pads: list[Pad], random: Random) -> None:
    for pad in pads:
        random_hand(pad, random)
    match.step()


# Each takes a cartridge, and the kind of match to play it in if not the plain one.
CHECKS: tuple[Callable[[Cartridge, type[Match]], Remark | None], ...] = (
    random_input_never_raises,
    same_seed_gives_the_same_match,
    match_is_the_same_on_every_display,
    pause_freezes_it,
    matches_end_and_sounds_are_declared,
)
