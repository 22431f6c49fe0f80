"""Four phones play and twelve watch, on loopback: the loop's pace, a press's delay, and the traffic."""

import os
import shutil
import socket
import struct
import time
from contextlib import ExitStack
from math import sin
from pathlib import Path
from statistics import fmean
from threading import Event, Thread

from bench.footprint import cpu_seconds, mebibytes
from bench.latency import summary, time_presses
from tests.support.pi import Pi
from tests.support.web_cabinet import scan
from tests.support.web_client import WebClient, address_of

# No sticks: their model shares this process with the phones, and the loop would wait for it.
_CONFIG = """
[console]
games = "games"
[hub75]
mapping = "regular"
[web]
port = 0
lan = true
lan_port = 0
lan_address = "127.0.0.1"
"""
_HEADERS = 52  # bytes of IP and TCP on each segment
_TCP_COUNTS = struct.Struct("120x2Q2I")  # of Linux's tcp_info: bytes out and in, then segments out and in


def bits_so_far(phone):
    info = phone.socket.socket.getsockopt(socket.IPPROTO_TCP, socket.TCP_INFO, _TCP_COUNTS.size)
    sent, received, *segments = _TCP_COUNTS.unpack(info)
    return 8 * (sent + received + _HEADERS * sum(segments))


def tick_of(swap):
    return int.from_bytes(swap["pixels"][:2])


def is_held(swap):
    return swap["pixels"][3] == 255


def gather(pi, stack, count):
    """Phones join by the code in attract mode, and the first starts the game."""
    with WebClient(address_of(pi.daemon)) as page:
        page.set("reset")
        time.sleep(1.5)
    code = pi.wait_for(lambda: time.sleep(0.5) or scan(pi.panel.image()), 90)
    phones = []
    for _ in range(count):
        phones.append(stack.enter_context(WebClient(code)))
        pi.wait_for(lambda: phones[-1].view)
    time.sleep(2)
    phones[0].tap("fire")
    time.sleep(7)  # the lobby's countdown
    assert [phone.view["status"] for phone in phones] == (["playing"] * 4 + ["in line"] * 12)[:count]
    return phones


def steer(players, done):
    """Each thumb moves as often as the page would report it."""
    while not done.wait(1 / 60):
        for phone in players:
            phone.set("x", sin(time.monotonic() * 5))


def measure(count):
    with Pi() as pi, ExitStack() as stack:
        (pi.folder / "games").mkdir()
        shutil.copy(Path(__file__).with_name("party_game.py"), pi.folder / "games/crowd.py")
        pi.start(_CONFIG, "crowd")
        phones, done = gather(pi, stack, count), Event()
        thumbs = Thread(target=steer, args=(phones[:4], done))
        stack.callback(thumbs.join)
        stack.callback(done.set)
        thumbs.start()

        first, cpu, bits = pi.panel.last, cpu_seconds(pi), sum(map(bits_so_far, phones))
        pictures = [phone.picture_count for phone in phones]
        player = next(phone for phone in phones if phone.view["seat"] == 0)
        delays = time_presses(pi, lambda closed: player.set("fire", int(closed)), is_held)
        last = pi.panel.last
        period = last["time"] - first["time"]
        rates = [
            (phone.picture_count - before) / period for phone, before in zip(phones, pictures, strict=True)
        ]
        return {
            "Ticks a second": f"{(tick_of(last) - tick_of(first)) / period:.1f}",
            "Press to frame: mean / p95": f"{summary(delays)} ms",
            "Traffic, both ways": f"{(sum(map(bits_so_far, phones)) - bits) / period / 1e6:.1f} Mbit/s",
            "Pictures a second: player; watcher": "; ".join(
                f"{fmean(some):.0f}" for some in (rates[:4], rates[4:]) if some
            ),
            "The daemon": f"{(cpu_seconds(pi) - cpu) / period:.0%} of a core, {mebibytes(pi):.0f} MiB",
            "The machine's load": f"{os.getloadavg()[0]:.1f} on {os.cpu_count()} cores",
        }


def report():
    alone, party = measure(1), measure(16)
    print("| | One phone | Four playing, twelve watching |\n|---|---|---|")
    for name in party:
        print(f"| {name} | {alone[name]} | {party[name]} |")
