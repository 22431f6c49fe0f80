"""The daemon from start to stop. It shows its first picture before it imports what that does not need."""

import signal
import sys
from collections.abc import Mapping
from contextlib import ExitStack
from pathlib import Path
from threading import Event
from time import perf_counter

from consoled.engine import Canvas, Size
from consoled.hal.controls.inputs import Inputs
from consoled.hal.device import Output
from consoled.shell.menu.splash import draw_splash
from consoled.shell.preferences import Preferences
from consoled.shell.ui.area import DrawingArea
from consoled.store import Store
from consoled.store.folder import state_folder
from consoled.systemd import notify

from .config import Config
from .devices import Devices
from .fitting import fitted_devices
from .only_one import claim_hardware
from .power import take_power_sockets


def serve(
    config: Config, virtual: bool, first_game: str | Path | None = None, level: Path | None = None
) -> None:
    """Runs until SIGTERM or Ctrl-C, then leaves the hardware dark and silent."""
    sys.setswitchinterval(0.0005)  # a busy device thread may keep the loop waiting this long
    stopping = Event()
    for number in (signal.SIGTERM, signal.SIGINT):
        signal.signal(number, lambda *_: stopping.set())
    with ExitStack() as stack:
        if not virtual:
            stack.enter_context(claim_hardware())
        store, inputs = Store(state_folder()), Inputs(perf_counter)
        stack.callback(store.close)
        fitted = fitted_devices(config, inputs, store, virtual)
        devices = Devices([next(fitted)], inputs, store, config.tiles())
        devices.power = take_power_sockets(virtual)
        stack.callback(devices.stop)
        if not (first_game or level):
            displays = config.displays()
            preferences = Preferences(store, devices, next(iter(displays.values())))
            devices.present(_splash(displays, preferences.brightness))
            devices.start()

        from .operation import operate

        devices.fit(fitted)
        operate(config, devices, store, first_game, level, stopping)
        notify("STOPPING=1")


def _splash(displays: Mapping[str, Size], brightness: int) -> Output:
    output = Output()
    output.brightness = brightness
    for name, size in displays.items():
        canvas = Canvas(size)
        draw_splash(DrawingArea(canvas), age=0)
        output.frames[name] = canvas.frame()
    return output
