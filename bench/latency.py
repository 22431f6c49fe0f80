"""Press to frame: from the edge on a pin to the frame's arrival at the display's driver."""

import os
import signal
import statistics
import tempfile
import time
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from queue import SimpleQueue
from random import Random
from threading import Event, Thread

from bench.footprint import family
from tests.support.chips import pads
from tests.support.chips.lcds import St7789
from tests.support.pi import Daemon, Pi
from tests.support.site.probe import BEEP, is_shown, readings
from tests.support.web_client import WebClient, address_of
from tests.support.wiring_a import SHIPPED, WiringA

_PRESSES = 250
_FIRE_ON_A_PIN = SHIPPED.replace('pause = "gpio12"', 'pause = "adc4"').replace(
    'fire = "adc4"', 'fire = "gpio12"'
)
_WITHOUT_FIRE = SHIPPED.replace('fire = "adc4"', "")  # so that the pad is player 1
_WITH_AN_LCD = SHIPPED.replace("[max7221]", '[st7789]\ndc = "gpio0"')


def summary(delays):
    return f"{statistics.fmean(delays) * 1000:.1f} / {statistics.quantiles(delays, n=20)[-1] * 1000:.1f}"


def a_while(random):
    """So that presses fall evenly over the ticks."""
    time.sleep(random.uniform(0.01, 0.01 + 1 / 120))


def time_presses(pi, switch, is_held):
    """Seconds from each closing of the switch to the first of the panel's swaps that `is_held`."""
    random, delays = Random(), []
    for _ in range(_PRESSES):
        seen, pressed = pi.panel.count, time.perf_counter()
        switch(True)
        time.sleep(0.025)
        pi.wait_for(lambda: is_held(pi.panel.last))
        swaps = list(pi.panel.swaps)[seen - pi.panel.count :]
        delays.append(next(swap["time"] for swap in swaps if is_held(swap)) - pressed)
        switch(False)
        pi.wait_for(lambda: not is_held(pi.panel.last))
        a_while(random)
    return delays


def press_to_panel(pi, switch):
    pi.probe()  # it waits for the game's first picture
    return summary(time_presses(pi, switch, lambda swap: readings(pi.panel.image(swap))["held"]))


@contextmanager
def in_a_browser(game, *on_picture):
    """A virtual cabinet's daemon, and a page that is open on it."""
    with tempfile.TemporaryDirectory() as folder:
        daemon = Daemon(Path(folder), "--virtual", "--port", 0, *(["--game", game] if game else []))
        try:
            with WebClient(address_of(daemon), *on_picture) as page:
                yield daemon, page
        finally:
            daemon.stop()


def press_to_browser():
    random, delays, arrivals = Random(), [], SimpleQueue()
    with in_a_browser("probe", lambda _, pixels: arrivals.put((time.perf_counter(), pixels[4]))) as opened:
        daemon, page = opened
        daemon.wait_for(lambda: page.pictures and is_shown(page.image()))
        for closed in (1, 0) * _PRESSES:
            a_while(random)
            pressed = time.perf_counter()
            page.set("fire", closed)
            arrived, held = arrivals.get(timeout=5)
            while arrived < pressed or bool(held) != closed:  # an earlier picture is no answer
                arrived, held = arrivals.get(timeout=5)
            delays += [arrived - pressed] * closed
    return summary(delays)


def on_channel(pi, closed):
    pi.adc.levels[4] = 0 if closed else 1023


def on_pad(pi, closed):
    (pi.pad.press if closed else pi.pad.release)(pads.SOUTH)


def on_pin(pi, closed):
    pi.gpio.set_switch(12, closed)


def slow_tilt(pi):
    read = pi.tilt.read
    pi.tilt.read = lambda *request: time.sleep(0.1) or read(*request)


def frozen_radio(pi):
    """Each helper that is started in its place is frozen too."""

    def freeze():
        while pi.daemon.process.poll() is None:
            with suppress(OSError):
                for process in family(pi.daemon.process.pid):
                    if b"nrf24" in Path(f"/proc/{process}/cmdline").read_bytes():
                        os.kill(process, signal.SIGSTOP)
            time.sleep(1)

    Thread(target=freeze, daemon=True).start()


@contextmanager
def busy_cabinet(config):
    """Each press beeps and changes the matrix, and the cabinet is being rocked."""
    with WiringA(added_sounds={"probe/beep": BEEP}) as pi:
        if "\n[st7789]" in config:
            pi.spi[1].chips[2] = St7789(pi.gpio, dc=0)
        pi.start(config, "probe")
        done = Event()

        def rock():
            while not done.wait(0.1):
                pi.tilt.acceleration = (time.monotonic() % 1 - 0.5, 0, 1)

        Thread(target=rock, daemon=True).start()
        time.sleep(2)  # the MP3 module boots
        yield pi
        done.set()


def _unplugged(name):
    return partial(WiringA.plug, name=name, plugged=False)


def report():
    print("| Press to frame | mean / p95, ms |\n|---|---|")
    with Pi() as pi:
        pi.start(game="probe")
        print(f"| Panel and sticks | {press_to_panel(pi, partial(on_channel, pi))} |")
    cases = [
        ("Wiring A, button on an ADC channel", SHIPPED, on_channel, None),
        ("Wiring A, button on a GPIO pin", _FIRE_ON_A_PIN, on_pin, None),
        ("Wiring A, gamepad", _WITHOUT_FIRE, on_pad, None),
        ("Wiring A with the round LCD on its bus", _WITH_AN_LCD, on_channel, None),
        *(
            (f"`{name}` dead", SHIPPED, on_channel, _unplugged(name))
            for name in ("max7221", "nrf24", "dysv5w", "tilt")
        ),
        ("`mcp3008` dead", _FIRE_ON_A_PIN, on_pin, _unplugged("mcp3008")),
        ("`tilt` taking 100 ms a read", SHIPPED, on_channel, slow_tilt),
        ("The radio's helper frozen", SHIPPED, on_channel, frozen_radio),
    ]
    for name, config, switch, fault in cases:
        with busy_cabinet(config) as pi:
            if fault:
                fault(pi)
            print(f"| {name} | {press_to_panel(pi, partial(switch, pi))} |", flush=True)
    print(f"| Browser: from its key message to its picture | {press_to_browser()} |")
