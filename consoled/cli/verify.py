"""`consoled verify`"""

from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from functools import partial
from random import Random
from subprocess import DEVNULL
from time import perf_counter

from consoled.engine import TICK_RATE, Canvas, Cartridge, seconds
from consoled.engine.ambient import MOST_FPS, Surroundings
from consoled.engine.contract import (
    CHECKS,
    ContractError,
    Remark,
    fingerprint,
    join_if_no_computer,
    random_hand,
    sizes_of,
)
from consoled.engine.portability import unportable_maths
from consoled.engine.scene_contract import SAMPLE_TIME, SCENE_CHECKS
from consoled.plugins.fault import GameError
from consoled.plugins.guarded import GuardedMatch
from consoled.plugins.open_game import OpenGame

from .find_game import open_game
from .options import GAME_HELP, add_games_config, config_at

_TIMED_TICKS = seconds(10)


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("game", metavar="GAME", help=GAME_HELP)
    add_games_config(parser)


def run(options: Namespace) -> int:
    # A game that prints on every tick would bury the report.
    with open_game(options.game, config_at(options.config), output=DEVNULL) as game:
        verdicts: list[str] = []
        for name, check in _checks(game, options).items():
            try:
                verdict, detail = ("skip", "it is too slow") if verdicts[:1] == ["FAIL"] else check()
            except GameError as error:  # each later check would only meet it again
                print(f"{error.fault.traceback}\nFAIL  it crashed: {error}".strip())
                return 1
            print(f"{verdict:4}  {name}{detail and ': '}{detail}", flush=True)
            verdicts.append(verdict)
    failed, limit = "FAIL" in verdicts, ", as far as it was checked" * ("skip" in verdicts)
    print(f"{game.cartridge.title} {'breaks the contract' if failed else f'keeps the contract{limit}'}.")
    return int(failed)


def _checks(game: OpenGame, options: Namespace) -> dict[str, Callable[[], tuple[str, str]]]:
    def tried(*checks: Callable[..., Remark | None]) -> dict[str, Callable[[], tuple[str, str]]]:
        return {check.__name__.replace("_", " "): partial(game.run, _try, check) for check in checks}

    if game.cartridge.is_scene:  # it has no replays, so it need not be portable
        return tried(a_frame_fits_its_time, *SCENE_CHECKS)
    return tried(a_tick_fits_its_time, *CHECKS) | {
        "two fresh processes play the same match": partial(_compare_processes, options),
        "its maths is portable": partial(game.run, _maths),
    }


def _try(cartridge: Cartridge, check: Callable[..., Remark | None]) -> tuple[str, str]:
    try:
        words, skipped, warns = check(cartridge, GuardedMatch) or Remark("")
    except ContractError as error:
        return "FAIL", str(error)
    return "skip" if skipped else "warn" if warns else "ok", words


def _maths(cartridge: Cartridge) -> tuple[str, str]:
    warnings = unportable_maths(cartridge, GuardedMatch)
    if not warnings:
        return "ok", "no other kind was found in its files"
    return "warn", "\n      ".join(["not so, and its replays may end otherwise elsewhere", *warnings])


def a_tick_fits_its_time(cartridge: Cartridge, play: type[GuardedMatch]) -> Remark:
    return _cost(cartridge, play, "tick", 1 / TICK_RATE)


def a_frame_fits_its_time(cartridge: Cartridge, play: type[GuardedMatch]) -> Remark:
    return _cost(cartridge, play, "frame", 1 / MOST_FPS)


def _cost(cartridge: Cartridge, play: type[GuardedMatch], turn: str, allowed: float) -> Remark:
    size, random = sizes_of(cartridge)[0], Random(0)
    canvas, costs, match = Canvas(size), list[float](), None
    deadline = perf_counter() + 1
    while len(costs) < _TIMED_TICKS and (len(costs) < 3 or perf_counter() < deadline):
        if not match or match.game.over:
            match = play(cartridge, len(costs), surroundings=Surroundings(size, SAMPLE_TIME))
            pads = join_if_no_computer(match)
        for pad in pads:
            random_hand(pad, random)
        start = perf_counter()
        match.step()
        match.draw(canvas)
        costs.append(perf_counter() - start)
    mean = sum(costs) / len(costs)
    words = (
        f"{mean * 1000:.3f} ms on average at {size}, of the {allowed * 1000:.1f} ms that a {turn} may average "
        f"(the slowest took {max(costs) * 1000:.1f} ms)"
    )
    if mean > allowed:
        raise ContractError(f"{words}. Never sleep, and draw what does not move once, with canvas.snapshot()")
    return Remark(f"{words}. A Pi is several times slower than a desktop")


def _compare_processes(options: Namespace) -> tuple[str, str]:
    prints = set()
    for hash_seed in ("1", "2"):
        environment = {"PYTHONHASHSEED": hash_seed}
        with open_game(options.game, config_at(options.config), None, DEVNULL, environment) as game:
            prints.add(game.run(_fingerprints))
    advice = (
        "they differ. Take chance from self.random alone, even at import, and never depend on the "
        "order of a set, or on hash() or id()"
    )
    return ("ok", "") if len(prints) == 1 else ("FAIL", advice)


def _fingerprints(cartridge: Cartridge) -> tuple[int, ...]:
    return tuple(fingerprint(cartridge, seed, sizes_of(cartridge)[0], GuardedMatch) for seed in (4, 5))
