"""Whatever the guests do: no seat has two owners, nobody waits for ever, and every cup ends."""

from random import Random

import pytest

from consoled.engine import seconds
from consoled.party import MOST_GUESTS, Event, Party
from consoled.party.cup import FEWEST, MOST, ROUNDS, Cup, Entrant, Result
from consoled.party.line import CALL, CHOOSING
from consoled.party.person import Person

_STEP, _LONGEST_MATCH = seconds(2), seconds(40)


def check_seats(party):
    line = party.line
    players = [person.player for person in line.seated if not person.called]
    assert len(players) == len(set(players)) and set(players) <= {0, 1, 2, 3}
    assert len(line.seated) <= line.places
    assert len({*line.seated, *line.queue}) == len(line.seated) + len(line.queue)
    assert all(person.player is None for person in line.queue)
    assert all(person.control in (None, person.player) for person in line.seated if not person.called)
    shown = [view.player for view in party.views.values() if view.player is not None]
    assert len(shown) == len(set(shown))


@pytest.mark.parametrize("seed", range(20))
def test_no_seat_has_two_owners_and_nobody_waits_for_ever(seed):
    """Guest 0 only answers its calls. The others do anything, and may hog their seats without ever playing."""
    random, party = Random(seed), Party(wired=[0, 1])
    line, guests = party.line, random.randint(2, MOST_GUESTS)
    eagerness, events = (
        random.choice([0, 0.05, 0.5]),
        [*Event, *[Event.TOUCHED, Event.READY, Event.JOINED] * 6],
    )
    if seed % 2:  # nobody ever goes
        events = [Event.TOUCHED, Event.READY, Event.JOINED]
    patience = (guests + 4) * (CHOOSING + _LONGEST_MATCH + CALL)
    party.post(0, Event.JOINED)
    seated_at = ends_at = turns = 0
    for _ in range(2000):
        for _ in range(random.randrange(6)):
            party.post(random.randrange(1, guests), random.choice(events), "abc")
        for guest in range(1, guests * (seed % 2)):
            party.post(guest, Event.TOUCHED)
        if party.views and party.views[0].status in ("called", "watching"):
            party.post(0, Event.READY)
        if random.random() < 0.03:
            line.enter(random.choice(party.at_cabinet))
        in_match = {person: person.player for person in line.seated} if line.playing else {}
        line.advance(_STEP)
        party.post(-1, Event.TOUCHED)
        party.tick()
        check_seats(party)
        assert all(person.player in (player, None) for person, player in in_match.items()), "sides changed"
        ready = [person for person in line.seated if not person.called]
        if line.playing:
            if line.now >= ends_at:
                line.end_match(random.choice([None, min(line.seats), min(line.seats)]))
        elif ready and random.random() < eagerness:
            line.choose(random.choice([1, 2, 2, 4]), random.choice(ready))
            if line.seated and not line.calling:
                party.begin_match({person.player: seat for seat, person in enumerate(line.seated)})
                ends_at = line.now + random.randrange(_LONGEST_MATCH)
        if party.guests[0].player is not None:
            seated_at, turns = line.now, turns + 1
        assert line.now - seated_at < patience
    assert turns


@pytest.mark.parametrize("seed", range(300))
def test_every_cup_ends_and_everyone_who_stays_plays_each_round(seed):
    random = Random(seed)
    entrants = [Entrant(Person(str(number)), True) for number in range(random.randint(FEWEST, MOST))]
    seats = {str(number): random.randint(2, 4) for number in range(random.randint(1, 5))}
    cup, flakiness, called = Cup(entrants, seats, random), random.choice([0, 0, 0.1, 0.7]), []
    for _ in range((ROUNDS + 1) * len(entrants) + 2):
        if cup.over:
            break
        assert 0 < len(cup.up) <= seats[cup.game] and not any(one.out for one in cup.up)
        if random.random() < flakiness / 2:
            cup.withdraw(random.choice([one for one in entrants if not one.out]))
            continue
        playing = cup.up[: random.randint(1, 4)]
        called += [(cup.round, one) for one in playing]
        result = lambda: Result(random.random() < 0.3, random.randrange(3))  # noqa: E731
        cup.report({one: None if random.random() < flakiness else result() for one in playing})
    assert cup.over and len(called) == len(set(called))
    assert (cup.champion is not None) == any(one.points for one in entrants)
    assert cup.champion in (None, cup.ranking[0])
    if not flakiness:
        assert len(called) == ROUNDS * len(entrants) + 2
        assert (ROUNDS + 1, cup.champion) in called
