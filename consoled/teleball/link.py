"""One end of the link: it runs the transitions, and remembers what both players have said."""

from math import inf
from random import Random

from . import orders, states, triggers, words
from .messages import CourtState, LinkEvent, Local, Remote, Role, Status, Wish
from .orders import Listen, Order, Send
from .states import State
from .triggers import Trigger, Triggers

SOUND_BITS = {
    Wish.WALL_SOUND: words.WALL_SOUND,
    Wish.PADDLE_SOUND: words.PADDLE_SOUND,
    Wish.MISS_SOUND: words.MISS_SOUND,
}
SOUND_EVENTS = {
    words.WALL_SOUND: LinkEvent.WALL_SOUND,
    words.PADDLE_SOUND: LinkEvent.PADDLE_SOUND,
    words.MISS_SOUND: LinkEvent.MISS_SOUND,
}


class Link:
    """The cabinet uses `tell`, `wish`, `remote` and `take_events`; `step` uses the rest.

    Times are seconds on any clock that never goes back. Two links need different random numbers.
    """

    def __init__(self, now: float, random: Random | None = None) -> None:
        self.state = State.CALLING
        self.due = now  # when the radio is next needed
        self._random = random or Random()
        self._local = Local()
        self._events: list[LinkEvent] = []
        self._now = self._heard_at = now
        self._heard = 0  # the newest word that meant something
        self._yes_until: float | None = None
        self._invited = False
        self._in_match = False
        self._pending: set[Trigger] = set()  # QUIT, REMATCH and SET_SPEED, until they are done
        self._match = 0
        self._paddle = Remote().paddle
        self._court = CourtState()
        self._sounds = 0  # the master's to send, or the slave's last heard
        self._speed: int | None = None
        self._wished_speed = self._our_speed = Local().speed  # a handshake keeps the one it began with
        self._enter(State.CALLING)

    def tell(self, local: Local) -> None:
        self._local = local
        if self._in_match and local.match == self._match and self.state in states.AS_MASTER:
            self._court = local.court

    def wish(self, wish: Wish) -> None:
        """A wish that makes no sense at the moment is dropped."""
        playing = self._in_match and Trigger.QUIT not in self._pending
        if wish is Wish.YES and not playing:
            self._yes_until = self._now + states.ANSWER_TIMEOUT
        elif wish is Wish.NO:
            refusing = self._invited and self._yes_until is None
            if self.state in states.WITH_PEER and (refusing or self.state not in states.PAIRED):
                self._pending.add(Trigger.QUIT)
            self._yes_until = None
        elif wish is Wish.REMATCH and playing:
            self._pending.add(Trigger.REMATCH)
        elif wish is Wish.SET_SPEED and playing:
            self._pending.add(Trigger.SET_SPEED)
            self._wished_speed = words.safe_speed(self._local.speed)
        elif wish in SOUND_BITS and self.state is State.M_PLAYING:
            self._sounds |= SOUND_BITS[wish]

    @property
    def remote(self) -> Remote:
        role = None
        if self.state in states.WITH_PEER and Trigger.QUIT not in self._pending:
            role = Role.MASTER if self.state in states.AS_MASTER else Role.SLAVE
        if role and self._in_match:
            status = Status.PLAYING if self.state in states.BALL_IN_PLAY else Status.HELD
        elif self._yes_until is not None:
            status = Status.WAITING
        elif role:
            status = Status.INVITED if self._invited else Status.IN_RANGE
        else:
            status = Status.ALONE
        return Remote(status, role, self._match, self._paddle, self._court, self._speed)

    def take_events(self) -> list[LinkEvent]:
        events, self._events = self._events, []
        return events

    @property
    def listening(self) -> bool:
        return self.state in states.LISTENS

    def heard(self, packet: bytes, now: float) -> None:
        """Take a packet that came while listening. Every one counts, in order."""
        self._now = now
        if (word := words.from_packet(packet)) is None:
            return
        if word & words.BYE and word & words.OVER and word <= words.MASTER_BITS and self._in_match:
            self._court = words.read_court(word, self._court)  # a master may quit on the final point
        trigger = self._react(triggers.from_master(word), word)
        if trigger in (Trigger.GAME, Trigger.NEW_COURT) and self._in_match:
            self._paddle = words.read_paddle(word)
            self._court = words.read_court(word, self._court)
            # A handheld's sound bits add up within one ball step.
            self._events += [event for bit, event in SOUND_EVENTS.items() if word & bit & ~self._sounds]
            self._sounds = word

    def sent(self, reply: bytes | None, now: float) -> None:
        """Take the outcome of a `Send`: the ACK's payload, b"" for none, or None for no ACK."""
        self._now = now
        if reply is None:
            self._react((Trigger.TRIED,))
        elif (word := words.from_packet(reply)) is None:
            self._react((Trigger.DELIVERED, Trigger.TRIED))
        else:
            trigger = self._react((*triggers.from_slave(word), Trigger.DELIVERED, Trigger.TRIED), word)
            if trigger is Trigger.GAME and self.state is State.M_PLAYING:
                self._paddle = words.read_paddle(word)

    def next_order(self, now: float) -> Order:
        self._now = now
        if self._yes_until is not None and now >= self._yes_until and not self._starting:
            self._yes_until = None
            self._events.append(LinkEvent.TIMED_OUT)
        self._react(self._own_triggers())
        if self.listening:
            self.due = now + states.INTERVAL[self.state]
            return self._listen()
        if now < self.due:
            return None
        self.due = now + states.INTERVAL[self.state]
        return self._send()

    @property
    def _starting(self) -> bool:
        return self.state in states.WITH_PEER and self.state not in states.PAIRED

    def _own_triggers(self) -> Triggers:
        found = [Trigger.SILENCE] if self._now - self._heard_at >= states.LINK_TIMEOUT else []
        if self._now >= self._expires:
            found.append(Trigger.EXPIRED)
        found += sorted(self._pending)
        yes = self._yes_until is not None
        # The master starts when both have said yes, and the slave when the master does.
        if yes and (self._heard == words.START if self.listening else self._invited):
            found.append(Trigger.AGREED)
        found.append(Trigger.BUSY if self._local.busy and not yes else Trigger.FREE)
        return tuple(found)

    def _react(self, found: Triggers, word: int | None = None) -> Trigger | None:
        """Follow the first trigger that this state knows, and return it."""
        row = states.TRANSITIONS[self.state]
        for trigger in found:
            if trigger in row:
                break
        else:
            return None
        if word is not None:
            self._heard, self._heard_at = word, self._now
            self._invited = Trigger.WILLING in found
        if (self.state, trigger) in states.ON_THIRD_REPLY:
            self._replies += 1
            if self._replies < 3:
                return trigger
        target = row[trigger]
        if target is not None and target is not self.state:
            self._leave(trigger, target)
            self._enter(target)
        return trigger

    def _leave(self, trigger: Trigger, target: State) -> None:
        move = self.state, trigger
        if trigger is Trigger.DELIVERED and self.state in states.SILENCE_AFTER_DELIVERY:
            self.due = self._now + states.SILENCE_AFTER_DELIVERY[self.state]
        if move in states.STARTS_MATCH:
            self._match += 1
            self._in_match, self._court = True, CourtState()
            self._pending.discard(Trigger.REMATCH)
            self._yes_until = None
        elif target is State.M_RESETTING:
            self._pending.add(Trigger.REMATCH)  # so that it is taken up again if the slave's request cuts in
        elif move in states.SETS_OUR_SPEED:
            self._speed = self._our_speed
            if self._speed == self._wished_speed:
                self._pending.discard(Trigger.SET_SPEED)
        elif trigger is Trigger.SET_SPEED:
            self._our_speed = self._wished_speed
        elif move in states.SETS_THEIR_SPEED:
            self._speed = words.safe_speed(self._heard & words.SPEED_FIELD)
        elif self.state in states.WITH_PEER and target not in states.WITH_PEER:
            self._part(trigger)

    def _part(self, trigger: Trigger) -> None:
        if Trigger.QUIT not in self._pending:
            if self._in_match:
                self._events.append(LinkEvent.PEER_QUIT if trigger is Trigger.BYE else LinkEvent.LINK_LOST)
            elif self._yes_until is not None:
                self._events.append(LinkEvent.REFUSED)
            self._yes_until = None
        self._farewell = self._court if self._in_match else CourtState()
        self._in_match = self._invited = False
        self._pending.clear()
        self._speed = None

    def _enter(self, state: State) -> None:
        self.state = state
        lifetime = states.LIFETIME.get(state)
        self._expires = self._now + self._random.uniform(*lifetime) if lifetime else inf
        self._replies = self._sounds = 0
        self._queued: Listen | None = None
        self._request_due = self._now
        if state is State.CALLING:
            self._farewell = CourtState()

    def _send(self) -> Send | None:
        word = orders.master_word(
            self.state,
            yes=self._yes_until is not None,
            paddle=self._local.paddle,
            court=self._court if self._in_match else self._farewell,
            speed=self._our_speed,
            heard=self._heard,
        )
        # A handheld plays a sound for each packet that names it, so a sound is never sent again.
        sounds, self._sounds = self._sounds, 0
        return None if word is None else Send(word | sounds)

    def _listen(self) -> Listen:
        paddle = self._local.paddle
        steady = Listen(orders.slave_reply(self.state, yes=self._yes_until is not None, paddle=paddle))
        stale, self._queued = steady != self._queued, steady
        if self.state in orders.REPEAT_AFTER:
            if self._now < self._request_due:
                return steady  # a flush could drop the request
            self._request_due = self._now + orders.REPEAT_AFTER[self.state]
            return Listen(
                steady.reply, True, orders.slave_request(self.state, paddle=paddle, speed=self._our_speed)
            )
        return Listen(steady.reply, flush=True) if stale else steady
