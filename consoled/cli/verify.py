"""`consoled verify`"""

import os
import subprocess
import sys
from argparse import SUPPRESS, ArgumentParser, Namespace
from collections.abc import Callable
from contextlib import redirect_stdout
from functools import partial
from random import Random
from time import perf_counter

from consoled.engine import TICK_RATE, Canvas, Cartridge, seconds
from consoled.engine.contract import CHECKS, ContractError, fingerprint, random_hand, sizes_of
from consoled.plugins.blame import Blame
from consoled.plugins.guarded import GameCrashError, GuardedMatch

from .find_game import find_game, running_games
from .options import GAME_HELP, add_games_config, config_at

_TIMED_TICKS = seconds(10)
_TICK = 1 / TICK_RATE


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("game", metavar="GAME", help=GAME_HELP)
    add_games_config(parser)
    parser.add_argument("--fingerprint", action="store_true", help=SUPPRESS)  # asked of each fresh process


def run(options: Namespace) -> int:
    report = partial(print, file=sys.stdout, flush=True)
    # A game that prints on every tick would bury the report.
    with running_games(), open(os.devnull, "w", encoding="utf-8") as nowhere, redirect_stdout(nowhere):
        cartridge = find_game(options.game, config=config_at(options.config))
        if options.fingerprint:
            report([fingerprint(cartridge, seed, sizes_of(cartridge)[0], GuardedMatch) for seed in (4, 5)])
            return 0
        checks: dict[str, Callable[[], str | None]] = {"a tick fits its time": partial(_cost, cartridge)}
        checks |= {
            check.__name__.replace("_", " "): partial(check, cartridge, GuardedMatch) for check in CHECKS
        }
        checks["two fresh processes play the same match"] = partial(_compare_processes, options)
        failed = False
        for number, (name, check) in enumerate(checks.items()):
            try:
                report(f"ok    {name}{check() or ''}")
            except GameCrashError as crash:  # each later check would only meet it again
                blame = Blame.of(crash)
                report(f"{blame.traceback}\nFAIL  it crashed: {blame.summary}")
                return 1
            except ContractError as error:
                report(f"FAIL  {name}: {error}")
                failed = True
                if number == 0:  # at that pace the others would take hours
                    break
    report(f"{cartridge.title} {'breaks' if failed else 'keeps'} the contract.")
    return int(failed)


def _cost(cartridge: Cartridge) -> str:
    size, random = sizes_of(cartridge)[0], Random(0)
    canvas, costs, match = Canvas(size), list[float](), None
    deadline = perf_counter() + 1
    while len(costs) < _TIMED_TICKS and (len(costs) < 3 or perf_counter() < deadline):
        if not match or match.game.over:
            match = GuardedMatch(cartridge, len(costs))
            pads = [match.join(seat) for seat in range(cartridge.game.seats) if not cartridge.game.computer]
        for pad in pads:
            random_hand(pad, random)
        start = perf_counter()
        match.step()
        match.draw(canvas)
        costs.append(perf_counter() - start)
    mean = sum(costs) / len(costs)
    words = (
        f"{mean * 1000:.3f} ms on average at {size}, of the {_TICK * 1000:.1f} ms that a tick may average "
        f"(the slowest took {max(costs) * 1000:.1f} ms)"
    )
    if mean > _TICK:
        raise ContractError(f"{words}. Never sleep, and draw what does not move once, with canvas.snapshot()")
    return f": {words}. A Pi is several times slower than a desktop"


def _compare_processes(options: Namespace) -> None:
    command = [sys.executable, "-P", "-m", "consoled", "verify", "--fingerprint"]
    command += [*(["--config", str(options.config)] if options.config else []), "--", options.game]
    prints = set()
    for hash_seed in ("1", "2"):
        environment = os.environ | {"PYTHONHASHSEED": hash_seed}
        done = subprocess.run(command, env=environment, capture_output=True, text=True, errors="replace")
        if done.returncode:
            raise ContractError(f"one of them failed:\n{done.stderr[-2000:]}")
        prints.add(done.stdout.splitlines()[-1])
    if len(prints) > 1:
        raise ContractError(
            "they differ. Take chance from self.random alone, even at import, and never depend on the "
            "order of a set, or on hash() or id()"
        )
