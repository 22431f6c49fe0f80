"""The guests, what they have said, and what each is shown."""

from collections import deque
from collections.abc import Collection, Mapping
from itertools import count

from consoled.engine import seconds
from consoled.engine.controls import PLAYERS

from .line import Line
from .person import Person, initials_from
from .view import Event, Standing, Table, View

MOST_GUESTS = 16
REMEMBERED = seconds(1800)  # a lost phone's initials
_REVIEW_EVERY = seconds(0.1)


class Party:
    """Any thread may `post`, and read `views` and `tables`, which are replaced whole. The rest is the loop's."""

    def __init__(self, wired: Collection[int] = ()) -> None:
        """`wired` are the players who have a fire button on the cabinet."""
        self.views: Mapping[int, View] = {}  # by guest
        self.tables: tuple[Table, ...] = ()
        self.wired = wired
        self.line = Line(wired)
        self.guests: dict[int, Person] = {}
        self.at_cabinet = [Person(f"P{player + 1}", control=player) for player in range(PLAYERS)]
        self.standings: tuple[Standing, ...] = ()  # of the cup under way
        self.notice = ""  # for every guest, such as why the match is paused
        self._events: deque[tuple[int, Event, str]] = deque()
        self._ticks = 0  # since the last review

    def post(self, guest: int, event: Event, text: str = "") -> None:
        """`guest` is any number that stays with one phone."""
        self._events.append((guest, event, text))

    @property
    def is_on(self) -> bool:
        """Whether a phone is seated or waits. Until then the cabinet plays as it does without any."""
        line = self.line
        return any(one.control is None for one in line.seated) or any(
            one.control is None and not one.lost for one in line.queue
        )

    @property
    def cup_entrants(self) -> list[Person]:
        return [guest for guest in self.guests.values() if guest.in_cup and not guest.lost]

    def tick(self, frozen: bool = False, ticks: int = 1) -> bool:
        """While `frozen`, nobody's time runs out. Returns whether a guest arrived or spoke."""
        self._ticks += ticks
        if not self._events and self._ticks < _REVIEW_EVERY:
            return False
        if not (self.is_on or self.line.playing or self.line.reserved):
            for person in self.at_cabinet:  # with no phone in, they need no place, and must hold none
                self.line.remove(person)
        events = [self._events.popleft() for _ in range(len(self._events))]
        for event in events:
            self._hear(*event)
        self.line.advance(0 if frozen else self._ticks)
        self._ticks = 0
        for number, guest in list(self.guests.items()):
            if guest.lost_at is not None and self.line.now - guest.lost_at > REMEMBERED:
                self._hear(number, Event.LEFT, "")
        self.publish()
        return any(event in (Event.JOINED, Event.READY, Event.CUP) for _, event, _ in events)

    def begin_match(self, seats: Mapping[int, int]) -> None:
        """`seats` are by player. One that no phone works is someone's at the cabinet."""
        newcomers = [self.at_cabinet[player] for player in seats if not self.line.holder(player)]
        self.line.begin_match(seats)
        for person in newcomers:
            self.line.seat(person)

    def clear(self) -> None:
        """Frees every seat, and empties the line."""
        for person in (*self.guests.values(), *self.at_cabinet):
            self.line.remove(person, "The owner has cleared the line.")
            person.in_cup = False
        self.line.places = PLAYERS

    def end_cup(self, message: str = "") -> None:
        self.standings, self.line.reserved, self.line.places = (), False, PLAYERS
        for guest in self.guests.values():
            if guest.in_cup:
                guest.in_cup, guest.message = False, message

    def publish(self) -> None:
        wanted = 0 if self.standings else len(self.cup_entrants)
        places = {one: place for place, one in enumerate((one for one in self.line.queue if not one.lost), 1)}
        views = {number: self._view(one, places.get(one, 0), wanted) for number, one in self.guests.items()}
        if views != self.views:
            self.views = views

    def _hear(self, number: int, event: Event, text: str) -> None:
        line = self.line
        if event is Event.JOINED and number not in self.guests:
            taken = {guest.label for guest in self.guests.values()}
            self.guests[number] = Person(next(label for n in count(1) if (label := f"G{n}") not in taken))
        if not (guest := self.guests.get(number)):
            return
        match event:
            case Event.JOINED:
                guest.lost_at = None
                if guest not in line.seated:  # a phone that wakes has not said that its owner is ready
                    line.enter(guest)
            case Event.LOST:
                guest.lost_at = line.now
            case Event.LEFT:
                line.remove(self.guests.pop(number))
                guest.in_cup = False
            case Event.READY:
                line.enter(guest)
            case Event.TOUCHED:
                line.touch(guest)
            case Event.INITIALS:
                guest.initials = initials_from(text)
            case Event.CUP if self.standings and not guest.in_cup:
                guest.message = "This cup has begun. Join the next one."
            case Event.CUP | Event.NO_CUP:
                guest.in_cup = event is Event.CUP

    def _view(self, guest: Person, place: int, cup_wanted: int) -> View:
        line = self.line
        view = View(
            name=guest.name,
            initials=guest.initials,
            message=self.notice or guest.message,
            in_cup=guest.in_cup,
            cup_wanted=cup_wanted,
            standings=self.standings,
        )
        if guest.called:
            return view._replace(status="called", seconds=line.seconds_left(guest))
        if (player := guest.player) is not None:
            return view._replace(status="playing", player=player, seat=line.seats.get(player, player))
        return view._replace(status="in line", place=place) if place else view
