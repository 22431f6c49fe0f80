"""Turns a config's sections into devices."""

from collections.abc import Iterator

from consoled import web
from consoled.hal.controls.inputs import WIRED, Inputs
from consoled.hal.controls.switches import Switches
from consoled.hal.device import Device, DeviceContext
from consoled.store import Store

from .config import Config


def fitted_devices(config: Config, inputs: Inputs, memory: Store, virtual: bool) -> Iterator[Device]:
    """Makes the config's devices, the games' display first.

    In the virtual cabinet no hardware is opened: the web page stands in for all of it.
    """
    displays, wires = config.displays(), [] if virtual else config.wires()
    drivers = config.drivers()
    looks = {name: section.look for name, section in drivers.items()}
    context = DeviceContext(config.board, inputs, memory, wires, displays, looks, config.path, virtual)
    roles = {wire.control.role for wire in wires}
    if "pause" in roles:
        inputs.pause_buttons.add(WIRED)
    inputs.sideways_only = bool(roles & {"x", "left", "right", "knob"}) and not roles & {"y", "up", "down"}

    display = "web" if virtual else next(iter(displays))
    for name in dict.fromkeys([display, *drivers]):
        section = drivers.get(name) or web.Settings()
        if not (virtual and section.needs_hardware) and (device := section.device(name, context)):
            yield device
    if any(wire.pin.startswith("gpio") for wire in wires):
        yield Switches("gpio", context)
