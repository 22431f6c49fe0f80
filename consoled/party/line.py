"""Who is seated and who waits.

Each person is seated, in the line, or only watching. There are as many places as the last game chosen has
seats. Whoever is called to a place keeps it by answering in time, and then works one of the four players'
controls. Places change hands only between matches.
"""

from collections.abc import Collection, Iterable, Mapping

from consoled.engine import seconds
from consoled.engine.clock import seconds_left
from consoled.engine.controls import PLAYERS

from .person import Person

CALL, CUP_CALL = seconds(10), seconds(20)
IDLE = seconds(30)  # for which an untouched place is kept from others
CHOOSING = seconds(90)  # and one whose holder starts no match
LONGEST_STREAK = 3


class Line:
    def __init__(self, wired: Collection[int] = ()) -> None:
        self.seated: list[Person] = []  # with those who are called; the longest there is first
        self.queue: list[Person] = []
        self.places = PLAYERS
        self.seats: dict[int, int] = {}  # by player, in the match that is under way or about to be
        self.playing = False
        self.reserved = False  # by a cup, which says who sits
        self.now = 0
        self._clock = 0  # stands still during a call, as waiting for a rival is not idling
        self._began_at = 0
        self._order = sorted(range(PLAYERS), key=wired.__contains__)  # players without a stick first

    @property
    def waiting(self) -> int:
        return sum(not person.lost for person in self.queue)

    @property
    def calling(self) -> bool:
        return any(person.called for person in self.seated)

    def holder(self, player: int) -> Person | None:
        return next((person for person in self.seated if person.player == player), None)

    def seconds_left(self, person: Person) -> int:
        return seconds_left((person.called_until or 0) - self.now)

    def advance(self, ticks: int) -> None:
        self.now += ticks
        self._clock += 0 if self.calling else ticks
        if self.playing:
            return
        for person in self.seated[:]:
            self._review(person)
        while self.queue and self._has_room():
            if not (person := self.queue.pop(0)).lost:
                self._call(person, CALL)

    def touch(self, person: Person) -> None:
        person.touched_at = self._clock

    def enter(self, person: Person) -> None:
        """Answers a call, or takes a place that nobody waits for, or else joins the end of the line."""
        self.touch(person)
        person.message = ""
        if person.called:
            self.seat(person)
        elif person not in self.seated and person not in self.queue:
            if self._has_room() and not self.waiting:
                self.seat(person)
            else:
                self.queue.append(person)

    def seat(self, person: Person) -> None:
        if person not in self.seated:
            self.remove(person)
            self.seated.append(person)
        person.called_until, person.touched_at, person.seated_at = None, self._clock, self._clock
        if person.control is None:
            person.player = self._free_player()
        else:
            phone, person.player = self.holder(person.control), person.control
            if phone and phone is not person:  # a stick cannot change its player, and a phone can
                phone.player = self._free_player()

    def remove(self, person: Person, message: str = "") -> None:
        for people in (self.seated, self.queue):
            if person in people:
                people.remove(person)
        person.player = person.called_until = None
        person.streak, person.message = 0, message

    def choose(self, places: int, starter: Person | None = None) -> None:
        """A game has been picked. If it has too few seats, they go to those who played longest ago."""
        self.places = places
        for person in self.seated[:]:
            if not person.called and self._is_idle(person):
                self.remove(person)
                if person.control is None:
                    self._call(person, CALL)
        by_right = sorted(self.seated, key=lambda person: (person.played_at, person is not starter))
        self._to_the_front(by_right[places:])
        self.advance(0)

    def reserve(self, people: Iterable[Person]) -> None:
        """Calls just these, and nobody else until `reserved` is cleared."""
        self.reserved, self.seats = True, {}
        for person in self.seated[:]:
            if person.control is None:
                self._to_the_back(person)
            else:
                self.remove(person)
        for person in people:
            self._call(person, CUP_CALL)

    def begin_match(self, seats: Mapping[int, int]) -> None:
        self._to_the_front([person for person in self.seated if person.player not in seats])
        self.playing, self.seats = True, dict(seats)
        self._began_at = self._clock = self._clock + 1

    def end_match(self, winner: int | None) -> None:
        """As many give way as are waiting: a winner only at the end of a streak, or of a game for one."""
        self.playing, self.seats = False, {}
        for person in self.seated[:]:
            person.played_at, person.seated_at = self.now, self._clock
            person.streak = person.streak + bool(self.waiting) if person.player == winner else 0
            if person.touched_at >= self._began_at:
                self.touch(person)
            self._review(person)
        if not self.reserved:
            spent = [person for person in self.seated if person.streak >= LONGEST_STREAK or self.places == 1]
            losers = [person for person in self.seated if person.player != winner and person not in spent]
            for person in (spent + losers)[: self._shortfall()]:
                self._to_the_back(person)
        self.advance(0)

    def _review(self, person: Person) -> None:
        if person.called_until is not None and self.now >= person.called_until:
            self.remove(person, "You missed your turn.")
        elif self.reserved:
            return
        elif person.lost:
            self.remove(person)
        elif not person.called and self._shortfall():
            if self._is_idle(person):
                self.remove(person, "You were away, so your seat went to the next in line.")
            elif self._clock - person.seated_at > CHOOSING:
                self._to_the_back(person)

    def _is_idle(self, person: Person) -> bool:
        return self._clock - person.touched_at > IDLE

    def _shortfall(self) -> int:
        return max(0, self.waiting + len(self.seated) - self.places)

    def _has_room(self) -> bool:
        return not (self.playing or self.reserved) and len(self.seated) < self.places

    def _free_player(self) -> int:
        return next(player for player in self._order if not self.holder(player))

    def _call(self, person: Person, ticks: int) -> None:
        self.remove(person)
        self.seated.append(person)
        person.called_until = self.now + ticks

    def _to_the_back(self, person: Person) -> None:
        self.remove(person)
        self.queue.append(person)

    def _to_the_front(self, people: list[Person]) -> None:
        for person in people:
            self.remove(person)
        self.queue[:0] = people
