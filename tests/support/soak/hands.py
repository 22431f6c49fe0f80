"""Random hands on every control, and on the wires."""

from datetime import datetime, timedelta

from consoled.hal.controls.inputs import Control
from consoled.party import Event

from ..chips import pads

_ROLES = ("up", "down", "left", "right", "fire", "fire")
_KEYS = {pads.SOUTH, pads.EAST, pads.NORTH, 288, 289, 303, pads.W, pads.A, pads.S, pads.D}
_KEYS |= {pads.SPACE, pads.ENTER, pads.UP, pads.DOWN, pads.LEFT, pads.RIGHT}
_AXES = {pads.X, pads.Y, pads.HAT_X, pads.HAT_Y}


class Hands:
    def __init__(self, cabinet, random, brief):
        self._cabinet, self._random = cabinet, random
        self._stay = 0.25 if brief else 1

    def mash(self, time, buttons=0.0, wires=1.0):
        """`buttons` is how often pause and reset are hit, and `wires` how often a part comes or goes, in 100."""
        cabinet, end = self._cabinet, self._cabinet.now + time * self._stay
        weights = {
            self._switch: 35,
            self._stick: 25,
            self._gamepad: 20,
            self.phone: 15,
            self._tilt: 5,
            self._rival: 30 * cabinet.rival_is_on,
            self._button: buttons,
            self.wire: wires,
            self._clock: wires / 4,
            self._air: 2 * wires * cabinet.rival_is_on,
        }
        while cabinet.now < end:
            self._make(*self._random.choices(list(weights), list(weights.values())))

    def play_out(self, screen, longest=300):
        """Sticks and fire alone, which pause nothing, for as long as that screen lasts."""
        cabinet, end = self._cabinet, self._cabinet.now + longest
        moves = [self._switch, self._stick, *[self._rival] * cabinet.rival_is_on]
        while cabinet.screen == screen:
            assert cabinet.now < end, f"stuck on {screen}"
            self._make(self._random.choice(moves))

    def let_go(self):
        cabinet = self._cabinet
        cabinet.hands.release()
        cabinet.rival.hands.release()
        cabinet.adc.levels[:4] = [512, 512, cabinet.adc.levels[2], 1023]
        for phone in cabinet.phones:
            phone.let_go()
        for pad in cabinet.pads:
            for key in sorted(pad.down):
                pad.release(key)
            for axis, (_, _, rest) in pad.axes.items():
                pad.move(axis, rest)
        cabinet.wait(0.1)

    def tap_every_button(self, pad, screen):
        """In any order, for as long as that screen lasts."""
        for key in self._random.sample(sorted(pad.keys), len(pad.keys)):
            if self._cabinet.screen == screen:
                pad.tap(key)
                self._cabinet.wait(0.1)

    def chatter(self, time):
        """Guests come, go and say anything, amid the mashing."""
        for _ in range(int(time)):
            event = self._random.choice([*Event, Event.JOINED, Event.READY, Event.READY])
            self._random.choice(self._cabinet.phones).say(event, "ABC")
            self.mash(1, buttons=1)

    def wire(self):
        """The more parts are out, the likelier it is that one comes back."""
        cabinet = self._cabinet
        weights = [3 if part in cabinet.pulled else 1 for part in cabinet.parts]
        (part,) = self._random.choices(cabinet.parts, weights)
        cabinet.plug(part, part in cabinet.pulled)

    def any_time(self):
        day = self._random.choice([datetime(1970, 1, 1), datetime(2028, 2, 28), datetime(2037, 12, 31)])
        return day + timedelta(days=self._random.uniform(0, self._random.choice([2, 400])))

    def _clock(self):
        self._cabinet.set_clock(self._random.choice([None, self.any_time(), self.any_time()]))

    def _make(self, move):
        move()
        self._cabinet.tick(self._random.choice([1, 2, 5, 12, 30]))

    def _switch(self, arcade=None):
        control = Control(self._random.choice(_ROLES), self._random.randrange(4))
        (arcade or self._cabinet).hands.switch(control, self._random.random() < 0.35)

    def _rival(self):
        self._switch(self._cabinet.rival)

    def _stick(self):
        random = self._random
        self._cabinet.adc.levels[random.randrange(4)] = random.choice(
            [0, 512, 512, 1023, random.randrange(1024)]
        )

    def _gamepad(self):
        random = self._random
        pad = random.choice(self._cabinet.pads)
        if pad.axes and random.random() < 0.5:
            axis = random.choice(sorted(_AXES & set(pad.axes)))
            least, most, rest = pad.axes[axis]
            pad.move(axis, random.choice([least, rest, rest, most, random.randint(least, most)]))
        else:
            (pad.press if random.random() < 0.35 else pad.release)(random.choice(sorted(_KEYS & pad.keys)))

    def phone(self):
        random = self._random
        role = random.choice(("x", "y", "fire"))
        push = 1 if role == "fire" else random.uniform(-1, 1)
        random.choice(self._cabinet.phones).send(role, random.choice([0, 0, push]))

    def _tilt(self):
        self._cabinet.tilt.acceleration = tuple(self._random.uniform(-1.2, 1.2) for _ in "xyz")

    def _button(self):
        cabinet, random = self._cabinet, self._random
        role, phone = random.choice(["pause", "reset"]), random.choice(cabinet.phones)
        if random.random() < 0.2:
            phone.send(role, 1)
            phone.send(role, 0)
        else:
            random.choice([cabinet, cabinet.rival] if cabinet.rival_is_on else [cabinet]).press(role)

    def _air(self):
        air = self._cabinet.air
        air.blocked, air.loss = self._random.random() < 0.25, self._random.choice([0, 0.1, 0.3, 0.6])
