"""The cabinet under test: a whole console whose devices can all be pulled out, and a rival on the air."""

import os
import signal
from collections import defaultdict
from functools import partial

from consoled.config.board import Board
from consoled.engine import MATRIX, TICK_RATE
from consoled.hal.controls import gamepads, mcp3008, tilt
from consoled.hal.controls.inputs import Control, Inputs
from consoled.hal.controls.wiring import Wire
from consoled.hal.device import DeviceContext
from consoled.hal.displays import max7221
from consoled.hal.speakers import audio, dysv5w

from ..arcade import Arcade, installed_games, installed_scenes
from ..chips import pads
from ..chips.accelerometers import Lsm6ds3
from ..chips.dysv5w import DySv5w, card_of
from ..chips.max7221 import Max7221
from ..chips.mcp3008 import Mcp3008
from ..fake_radios import Air, FakeCarrier
from ..in_process import FakeThread, Serial, SMBus, SpiDev, input_bus
from ..party_arcade import Phone, PhoneServer
from ..party_game import PARTY
from ..power import FakePower
from ..waiting import wait_for
from .belongings import MESSAGE, Belongings
from .sound_card import LooseSoundCard
from .stand_ins import LoosePanel, LooseRadio

WIRES = [
    Wire("adc0", Control("x")),
    Wire("adc1", Control("y")),
    Wire("adc2", Control("knob", 1)),
    Wire("adc3", Control("fire")),
]


class LooseCabinet(Arcade):
    """`parts` is all that can come and go. `on_tick` is called after every tick that is run."""

    glance_every = 1

    def __init__(self, folder, patch, random, size, code):
        self.now = 0.0
        self.on_tick = lambda: None
        self._ticks_due, self._look_at = 0, 0.0
        self.pulled, self.replugs = set(), 0
        self.air = Air(random)
        self._rivals_radio = FakeCarrier(self.air.radios[1], random.getrandbits(32))
        self.rival = Arcade(size=MATRIX, devices=[lambda *_: self._rivals_radio])
        self.rival_is_on = False
        self.radio = LooseRadio(self.air.radios[0], random, lambda: self.now)
        self.panel, self.adc, self.matrix, self.tilt = LoosePanel("main"), Mcp3008(), Max7221(), Lsm6ds3()
        self.encoder = pads.xin_mo()
        self.pads = [pads.xbox_pad(), self.encoder, pads.keyboard()]
        self._pad_bus = input_bus(folder, patch)
        self._threads = defaultdict(lambda: FakeThread(lambda: self.now))
        self.sound_card = LooseSoundCard(folder, patch, lambda: self.now)
        self.belongings = Belongings(folder, random)
        super().__init__(
            games=[],
            size=size,
            folder=folder,
            code=code,
            side=MATRIX,
            devices=self._devices(patch),
            replays=folder / "replays",
        )
        self.list_games()
        self.shell.keepsakes.message, self.shell.keepsakes.pictures = MESSAGE, self.belongings.album
        self.cabinet.power = FakePower(self.store)
        self.phones = [Phone(self, number) for number in range(6)]
        self.parts = [self.panel, self.adc, self.matrix, self.tilt, self.sound, self.sound_card, self.radio]
        self.parts += self.pads
        self.pulled = set(self.pads)

    def __enter__(self):
        return self

    def __exit__(self, *error):
        for supervisor in self.cabinet.supervisors.values():
            supervisor.device.close()
        self.belongings.close()
        self.host.close()
        self.store.close()

    def tick(self, count=1):
        """As in the real loop, a tick is run only if the screen asks for it or a control stirs."""
        inputs, console = self.inputs, self.console
        for _ in range(count):
            # These wait for the real disk, whose pace must not change a seeded run.
            if self.screen in ("Fanfare", "PowerDown"):
                wait_for(lambda: self.store.settled)
            self.now += 1 / TICK_RATE
            self._ticks_due += 1
            self.cabinet.listen(0)
            if self._ticks_due >= console.ticks_to_wait or inputs.stirring or inputs.press_waiting:
                console.tick(self.now, self._ticks_due)
                self._ticks_due = 0
                self.on_tick()
            if self.rival_is_on:
                self.rival.now = self.now
                Arcade.tick(self.rival)
                self._rivals_radio.turn(self.now)
            self._run_threads()
            if self.now >= self._look_at:
                self.cabinet.poll_buttons(self.now)
                self._look_at = self.now + self.cabinet.poll_interval

    def leave_alone(self, time):
        super().leave_alone(time, self._run_threads, self.on_tick)

    def until(self, happened, longest):
        for _ in range(longest * 10):
            if happened():
                return
            self.wait(0.1)
        raise AssertionError(f"stuck on {self.screen}, with {self.radio.line.remote}")

    def list_games(self):
        built_in = [*installed_games().values(), PARTY, *installed_scenes().values()]
        self.shell.set_games([*built_in, *self.belongings.cartridges])

    def kill_worker(self):
        worker, _ = self.host._playing
        os.kill(worker._process.pid, signal.SIGKILL)

    def switch_rival(self, on):
        """While it is on, time passes for both cabinets together."""
        self.rival_is_on, self.rival.tick, self.rival.now = on, self.tick, self.now
        self.air.blocked = not on

    def plug(self, part, plugged):
        if plugged != (part in self.pulled):
            return
        self.pulled ^= {part}
        self.replugs += 1
        if part in self.pads:
            self._pad_bus.plug(part, self.pads.index(part)) if plugged else self._pad_bus.unplug(part)
        else:
            part.plugged = plugged
            if part in (self.matrix, self.tilt, self.sound):
                part.brown_out()

    def forget_history(self):
        """What the models keep for other tests would look like a leak."""
        for history in (
            self.heard,
            self.rival.heard,
            self.matrix.written,
            self.sound.heard,
            self.sound.commands,
        ):
            history.clear()

    def _run_threads(self):
        for name, supervisor in self.cabinet.supervisors.items():
            self._threads[name].run(supervisor)
        self.sound_card.keep_fed()

    def _devices(self, patch):
        sound_thread = self._threads["dysv5w"]
        sounds = {
            f"{name}/{sound.name}": sound
            for name, game in installed_games().items()
            for sound in game.game.sounds
        }
        self.sound = DySv5w(card_of(sounds), sound_thread.now)
        patch.setattr("consoled.hal.supervisor.monotonic", lambda: self.now)
        patch.setattr("consoled.hal.speakers.dysv5w.module.time", sound_thread)
        patch.setattr("consoled.hal.speakers.dysv5w.module._open_port", lambda node: Serial(self.sound))
        patch.setattr("consoled.hal.controls.tilt.time", self._threads["tilt"])
        patch.setattr("smbus2.SMBus", lambda number: SMBus(self.tilt, 0x6A))

        def driver(name, section, inputs, store):
            return section.device(name, DeviceContext(Board(), inputs, store, WIRES))

        return [
            partial(driver, "mcp3008", SpiDev(self.adc).section(mcp3008.Settings)),
            partial(driver, "side", SpiDev(self.matrix).section(max7221.Settings)),
            partial(driver, "tilt", tilt.Settings(chip="lsm6ds3")),
            partial(driver, "gamepads", gamepads.Settings()),
            partial(driver, "audio", audio.Settings()),
            lambda _, store: driver("dysv5w", dysv5w.Settings(rx=True), Inputs(sound_thread.now), store),
            lambda inputs, _: PhoneServer(inputs),
            lambda *_: self.panel,
            lambda *_: self.radio,
        ]
