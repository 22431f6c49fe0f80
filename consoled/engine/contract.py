"""What the console expects of every game. `consoled verify` and the built-in games' tests both run this."""

from collections.abc import Callable
from random import Random
from zlib import crc32

from .canvas import Canvas
from .cartridge import Cartridge
from .clock import seconds
from .controls import BUTTONS, Pad
from .match import Match
from .size import PANEL, SIZES, Size

_SAMPLE = seconds(20)
_LONGEST_MATCH = seconds(3600)


class ContractError(AssertionError):
    """What the game did wrong, and how to mend it."""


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
    people = range(cartridge.game.seats if seed % 2 else 1)
    match, canvas, judged = play(cartridge, seed, chosen, people), Canvas(size), Canvas(seen_on or size)
    pads = [match.join(seat) for seat in people]
    checksum = 0
    for tick in range(_SAMPLE):
        for pad in pads:
            random_hand(pad, random)
        match.step()
        if tick % 3 == 0:
            match.draw(canvas)
        if tick % 60 == 0:
            match.draw(judged)
            checksum = crc32(judged.frame().pixels + repr(match.game.scores).encode(), checksum)
    return checksum


def sizes_of(cartridge: Cartridge) -> tuple[Size, ...]:
    return cartridge.sizes or (PANEL,)


def random_input_never_raises(cartridge: Cartridge, play: type[Match] = Match) -> None:
    for seed, size in enumerate(cartridge.sizes or SIZES, 10):
        fingerprint(cartridge, seed, size, play)


def same_seed_gives_the_same_match(cartridge: Cartridge, play: type[Match] = Match) -> None:
    for size in sizes_of(cartridge):
        if fingerprint(cartridge, 1, size, play) != fingerprint(cartridge, 1, size, play):
            raise ContractError(
                f"two matches with one seed differ at {size}: use self.random and self.tick, not the "
                "random or time modules, and keep what changes on self, not on the class"
            )


def match_is_the_same_on_every_display(cartridge: Cartridge, play: type[Match] = Match) -> None:
    first = sizes_of(cartridge)[0]
    if len({fingerprint(cartridge, 2, size, play, seen_on=first) for size in sizes_of(cartridge)}) > 1:
        raise ContractError("the match depends on the display: keep the rules in the game's own units")


def pause_freezes_it(cartridge: Cartridge, play: type[Match] = Match) -> None:
    for size in sizes_of(cartridge):
        match, canvas = play(cartridge, 3), Canvas(size)
        for _ in range(8):
            match.step(seconds(0.9))
            frames = set()
            for _ in range(5):
                match.draw(canvas)
                frames.add(canvas.frame())
            if len(frames) > 1:
                raise ContractError(
                    f"the picture moves without an update at {size}: draw must change nothing"
                )


def matches_end_and_sounds_are_declared(cartridge: Cartridge, play: type[Match] = Match) -> None:
    match = play(cartridge, 4)
    game, canvases = match.game, [Canvas(size) for size in sizes_of(cartridge)]
    pads, random = [match.join(seat) for seat in range(game.seats) if not game.computer], Random(4)
    for tick in range(_LONGEST_MATCH if game.computer else _SAMPLE):
        for pad in pads:
            random_hand(pad, random)
        match.step()
        for sound in (*game.effects, game.music):
            if sound and sound not in game.sounds:
                raise ContractError(
                    f"it plays {sound.name!r}: add that to `sounds`, or the card will lack it"
                )
        if game.over or tick % 97 == 0:
            for canvas in canvases:
                match.draw(canvas)
        if game.over:
            for seat in range(game.seats):
                match.record(seat)
            return
    if game.computer:
        raise ContractError("the computer played for an hour without an end: call self.finish()")


# Each takes a cartridge, and the kind of match to play it in if not the plain one.
CHECKS: tuple[Callable[[Cartridge, type[Match]], None], ...] = (
    random_input_never_raises,
    same_seed_gives_the_same_match,
    match_is_the_same_on_every_display,
    pause_freezes_it,
    matches_end_and_sounds_are_declared,
)
