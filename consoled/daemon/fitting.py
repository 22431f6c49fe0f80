"""Turns a config's sections into devices."""

from collections.abc import Iterator

from consoled.hal.controls.inputs import Inputs
from consoled.hal.device import Device, DeviceContext, Memory

from .config import Config, section_class


def fitted_devices(config: Config, inputs: Inputs, memory: Memory, virtual: bool) -> Iterator[Device]:
    """The games' display comes first, and each driver is imported only when its turn comes.

    In the virtual cabinet no hardware is opened: the web page stands in for all of it.
    """
    displays, wires = config.displays(), [] if virtual else config.wires()
    context = DeviceContext(
        config.board, inputs, memory, wires, displays, tuple(config.sections), config.path, virtual
    )
    roles = {wire.control.role for wire in wires}
    if "pause" in roles:
        inputs.pause_buttons.add("wired")
    inputs.sideways_only = bool(roles & {"x", "left", "right"}) and not roles & {"y", "up", "down"}

    display = "web" if virtual else next(iter(displays))
    for name in dict.fromkeys([display, *config.sections, *([] if virtual else ["gamepads"])]):
        section = config.sections.get(name) or section_class(name)()
        if not (virtual and section.needs_hardware) and (device := section.device(name, context)):
            yield device
    if any(wire.pin.startswith("gpio") for wire in wires):
        from consoled.hal.controls.switches import Switches

        yield Switches("gpio", context)
