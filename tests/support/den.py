"""An `Arcade` with modelled pads, which stand in for evdev."""

from consoled.config.board import Board
from consoled.engine import Cartridge
from consoled.hal.controls.gamepads import Settings
from consoled.hal.device import DeviceContext

from .arcade import Arcade
from .site.probe import Probe


class Den(Arcade):
    """A cabinet with no controls but what is plugged in."""

    def __init__(self, bus, wires=(), **options):
        self.bus = bus

        def device(inputs, store):
            return Settings().device("gamepads", DeviceContext(Board(), inputs, store, wires))

        super().__init__(pause_button=False, devices=[device], **options)

    def tick(self, count=1):
        for _ in range(count):
            self.cabinet.supervisors["gamepads"].step()
            supervisor = self.cabinet.supervisors["gamepads"]
            assert supervisor.cause == supervisor.device.missing
            super().tick()

    def plug(self, pad, port=1):
        self.bus.plug(pad, port)
        self.wait(0.6)
        return pad

    def unplug(self, pad):
        self.bus.unplug(pad)
        self.wait(0.6)

    def push(self, pad, *moves):
        """Each is a button, or an axis and how far it goes before it returns."""
        for move in moves:
            rest = isinstance(move, tuple) and pad.values[move[0]]
            pad.move(*move) if isinstance(move, tuple) else pad.press(move)
            self.tick(4)
            pad.move(move[0], rest) if isinstance(move, tuple) else pad.release(move)
            self.tick(4)

    def firing(self, pad, code, button="fire"):
        """The seats whose button it holds."""
        pad.press(code)
        self.tick(3)
        seats = [seat for seat, player in enumerate(self.inputs.controls.players) if getattr(player, button)]
        pad.release(code)
        self.tick(3)
        return seats

    def begin_mapping(self):
        self.shell.home()
        self.open("Settings")
        self.choose("service", "map a gamepad")
        self.confirm()
        assert self.screen == "GamepadMapping"

    def probe(self):
        self.shell.play(Cartridge("probe", Probe))
