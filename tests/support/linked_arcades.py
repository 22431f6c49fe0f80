"""Two whole consoles on one fake clock, with their links on one air."""

from contextlib import contextmanager
from random import Random

from consoled.engine import PANEL, seconds
from consoled.teleball import Role
from tests.support.arcade import Arcade
from tests.support.fake_radios import Air, FakeCarrier


class Linked(Arcade):
    """Time that passes for it passes for its neighbour too."""

    def __init__(self, hall, radio, seed, **options):
        self.hall, self.carrier = hall, FakeCarrier(radio, seed)
        super().__init__(devices=[lambda inputs, store: self.carrier], **options)

    @property
    def remote(self):
        return self.carrier.station.link.remote

    def tick(self, count=1):
        for _ in range(count):
            self.hall.tick()


class Hall:
    def __init__(self, seed=0, loss=0.0, size=PANEL, **options):
        self.air = Air(Random(seed), loss)
        self.arcades = []
        self.arcades = [
            Linked(self, radio, 2 * seed + number, size=size, **options)
            for number, radio in enumerate(self.air.radios)
        ]
        with self._glancing():
            self.until(lambda: all(one.screen == "Menu" and one.remote.role for one in self.arcades))
        self.wait(0.1)
        self.master, self.slave = sorted(self.arcades, key=lambda arcade: arcade.remote.role is Role.SLAVE)

    @property
    def screens(self):
        return self.master.screen, self.slave.screen

    def tick(self):
        for arcade in self.arcades:
            Arcade.tick(arcade)
            arcade.carrier.turn(arcade.now)

    def wait(self, time):
        with self._glancing():
            for _ in range(seconds(time) - 1):
                self.tick()
        self.tick()

    @contextmanager
    def _glancing(self):
        with self.arcades[0].glancing(), self.arcades[1].glancing():
            yield

    def until(self, happened, longest=30):
        for _ in range(seconds(longest)):
            if happened():
                return
            self.tick()
        raise AssertionError(f"it never happened: {[(one.screen, one.remote) for one in self.arcades]}")

    def other(self, arcade):
        return self.slave if arcade is self.master else self.master

    def invite(self, inviter):
        inviter.open("Tennis")
        inviter.choose("invite rival")
        guest = self.other(inviter)
        guest.wait_for("Invitation", 3)
        self.wait(0.6)
        return guest

    def start(self, inviter=None, speed="blur"):
        inviter = inviter or self.master
        inviter.store.remember("game/tennis", "speed", speed)
        self.invite(inviter).press("fire")
        self.until(lambda: self.screens == ("RadioPlay", "RadioPlay"), 3)
        return self.master, self.slave
