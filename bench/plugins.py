"""Owners' games on the real daemon: a folder of many, and how soon a bad one is stopped."""

import time

from bench.footprint import family, mebibytes, share_of_a_core
from bench.start import is_soccer_pong
from tests.support.bad_games import TOP, WRONGS
from tests.support.desk import source
from tests.support.pi import PANEL_AND_STICKS, ROOT, Pi

_CONFIG = f'[console]\ngames = "games"\n{PANEL_AND_STICKS}'
_SNAKE = (ROOT / "examples/snake/snake.py").read_text()


def with_games(pi, texts):
    (pi.folder / "games").mkdir()
    for name, text in texts.items():
        (pi.folder / "games" / f"{name}.py").write_text(text)


def many(count):
    """Fire is tapped from the start, until a match begins."""
    with Pi() as pi:
        with_games(pi, {f"snake{number}": _SNAKE for number in range(count)})
        began = time.perf_counter()
        daemon = pi.start(_CONFIG, wait=False)
        while not (pi.panel.count and is_soccer_pong(pi)):
            pi.adc.levels[4] = 1023 - pi.adc.levels[4]
            time.sleep(0.03)
        playing = time.perf_counter() - began
        daemon.wait_for_line(") has ")
        listed = time.perf_counter() - began
        time.sleep(1)
        processes = len(family(daemon.process.pid))
        return f"{playing:.2f} s | {listed:.2f} s | {mebibytes(pi):.1f} MiB in {processes} processes"


def stopping_time(update):
    with Pi() as pi:
        with_games(pi, {"mine": source(f"self.tick or print('begun')\n{update}", top=TOP)})
        daemon = pi.start(_CONFIG, "mine", wait=False)
        daemon.wait_for_line("begun")
        began = time.perf_counter()
        daemon.wait_for_line("Mine crashed")
        return time.perf_counter() - began


def report():
    print(
        "| Files | Launch to a match, through the menu | To the last one listed | Then |\n|---|---|---|---|"
    )
    for count in (0, 1, 300):
        print(f"| {count} | {many(count)} |", flush=True)
    with Pi() as pi:
        with_games(pi, {"snake": _SNAKE})
        pi.start(_CONFIG, "snake")
        print(f"\nSnake in its worker: {share_of_a_core(pi, 5)}, {mebibytes(pi):.0f} MiB")
    for wrong, (update, _) in WRONGS.items():
        print(f"A game that {wrong} is stopped after {stopping_time(update):.2f} s", flush=True)
