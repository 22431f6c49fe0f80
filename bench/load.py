"""The real daemon's share of a core in play, all its processes counted, through each way out."""

import time
from contextlib import closing
from random import Random
from types import SimpleNamespace

from bench.footprint import mebibytes, share_of_a_core
from bench.latency import in_a_browser, summary
from consoled.store import Store
from tests.support.arcade import installed_games
from tests.support.chips.lcds import Pcd8544, St7789
from tests.support.chips.max7221 import Max7221
from tests.support.chips.nrf24 import Air, Nrf24
from tests.support.pi import PANEL_AND_STICKS, Pi
from tests.support.radio_pi import CONFIG, RIGHT, start_match
from tests.support.wiring_a import WiringA

_LEFT = 6
_LCD = 'spi = "0.0"\ndc = "gpio23"\nreset = "gpio24"'
_DISPLAYS = {  # a game, a config, and the chip on SPI 0.0
    "32x32 panel": ("wallbreaker", '[hub75]\nmapping = "regular"\nwidth = 32\nheight = 32', None),
    "128x64 chain": ("wallbreaker", '[hub75]\nmapping = "regular"\nchain = 2', None),
    "8x8 matrix": ("breakout", '[max7221]\nspi = "0.0"', lambda pi: Max7221()),
    "84x48 LCD": ("nokius-pong", f"[pcd8544]\n{_LCD}", lambda pi: Pcd8544(pi.gpio, 23, 24)),
    "240x240 LCD": ("breakin", f"[st7789]\n{_LCD}", lambda pi: St7789(pi.gpio, 23, 24)),
}


def in_play(pi):
    time.sleep(4)  # past the countdown, or the splash
    return f"{share_of_a_core(pi, 5)}, {mebibytes(pi):.0f} MiB"


def on_a_page(game):
    with in_a_browser(game) as (daemon, _):
        return in_play(SimpleNamespace(daemon=daemon))


def rivals_paddle(image):
    return [red > 200 and green < 140 for red, green, _ in (image.getpixel((x, 7)) for x in range(64))]


def over_the_radio():
    air, delays = Air(), []
    config = CONFIG.replace("[player1]", f'[player1]\nleft = "gpio{_LEFT}"')
    with Pi() as ours, Pi() as theirs:
        with closing(Store(ours.folder / "state")) as store:
            store.remember("game/tennis", "speed", "crawl")
        for pi in (ours, theirs):
            Nrf24(air).fit(pi)
            pi.start(config)
        start_match(ours, theirs)
        costs = " and ".join(share_of_a_core(pi, 1) for pi in (ours, theirs))
        for pin in (_LEFT, RIGHT) * 15:
            before, pressed = rivals_paddle(theirs.panel.image()), time.perf_counter()
            seen = theirs.panel.count
            ours.gpio.press(pin)
            ours.gpio.release(pin)
            time.sleep(Random().uniform(0.2, 0.22))
            swaps = list(theirs.panel.swaps)[seen - theirs.panel.count :]
            delays.append(
                next(one["time"] for one in swaps if rivals_paddle(theirs.panel.image(one)) != before)
                - pressed
            )
        return f"{costs}, {mebibytes(ours):.0f} MiB; press to the rival's panel {summary(delays)} ms"


def report():
    print("| In play | Panel and sticks | Browser |\n|---|---|---|")
    for game in (*installed_games(), None):
        with Pi() as pi:
            pi.start(PANEL_AND_STICKS, game)
            on_the_panel = in_play(pi)
        print(f"| {game or 'the menu'} | {on_the_panel} | {on_a_page(game)} |", flush=True)
    print("\n| In play | |\n|---|---|")
    for name, (game, config, chip) in _DISPLAYS.items():
        with Pi() as pi:
            if chip:
                pi.spi[0].chips[0] = chip(pi)
            pi.start(config, game)
            print(f"| {name}, {game} | {in_play(pi)} |", flush=True)
    with WiringA() as pi:
        pi.start(game="wallbreaker")
        print(f"| Wiring A, wallbreaker | {in_play(pi)} |")
    print(f"| Tennis over the radio | {over_the_radio()} |")
