"""A cabinet with phones, on a fake clock. The phones do what the web's server does for them, without sockets."""

from consoled.engine import WHITE, Cartridge, Computer, Game
from consoled.hal.controls.inputs import Control
from consoled.hal.device import Device
from consoled.party import Event, View
from consoled.web.guests import Guests

from .arcade import Arcade


class Duel(Game):
    """Left and right score, and down wins."""

    seats, computer = 2, Computer

    def update(self, controls):
        for seat, pad in enumerate(controls.players[: self.seats]):
            self.scores[seat] += pad.left.pressed + pad.right.pressed
            if pad.down.pressed:
                self.finish(seat)

    def draw(self, canvas):
        canvas.pixel(0, 0, WHITE)


class Solo(Duel):
    seats = 1


class Melee(Duel):
    seats = 4


GAMES = [Cartridge(game.__name__.lower(), game) for game in (Duel, Solo, Melee)]


class PhoneServer(Device):
    def __init__(self, inputs, wired=(0,)):
        super().__init__("web")
        self.offers = self.phones = Guests(inputs.clock, self.wake, wired)

    def work(self):
        if self.phones.code_wanted:
            self.phones.renew_code("127.0.0.1", 8065)


class Phone:
    def __init__(self, arcade, number):
        self._arcade, self._number = arcade, number
        self._party = arcade.cabinet.phones.party
        self._source = arcade.inputs.source("phone", guest=True)

    @property
    def view(self):
        return self._party.views.get(self._number, View())

    def say(self, event, text=""):
        self._party.post(self._number, event, text)
        self._arcade.tick(2)

    def send(self, role, value):
        if (player := self.view.player) is not None:
            self._party.post(self._number, Event.TOUCHED)
            (self._source.axis if role in "xy" else self._source.switch)(Control(role, player), value)

    def let_go(self):
        self._source.release()

    def press(self, *roles, time=0.03):
        for role in roles:
            self.send(role, True)
            self._arcade.wait(time)
            self.let_go()
            self._arcade.tick(2)

    def open(self, title):
        menu = self._arcade.shell.top
        steps = [entry.title for entry in menu.entries].index(title) - menu.place
        self.press(*["right"] * (steps % len(menu.entries)), "fire")


class PartyArcade(Arcade):
    def __init__(self, games=GAMES, wired=(0,), **options):
        self.phones, self.absent = [], []  # those that answer no call
        super().__init__(games, devices=[lambda inputs, _: PhoneServer(inputs, wired)], **options)
        self.cabinet.phones.renew_code("127.0.0.1", 8065)
        self.shell.home()

    def invite(self, *initials):
        """A new phone for each."""
        for text in initials:
            self.phones.append(phone := Phone(self, len(self.phones)))
            phone.say(Event.JOINED)
            phone.say(Event.INITIALS, text)
        return self.phones[-len(initials) :]

    def who(self, status):
        return [phone.view.name for phone in self.phones if phone.view.status == status]

    def answer_calls_until(self, *screens, longest=60):
        for _ in range(longest * 10):
            for phone in self.phones:
                if phone.view.status == "called" and phone not in self.absent:
                    phone.say(Event.READY)
            self.wait(0.1)
            if self.screen in screens:
                return self.wait(0.1)
        raise AssertionError(f"still on {self.screen}, not {screens}")
