"""Whole matches through loss, bursts and a peer that vanishes."""

from random import Random

import pytest

from consoled.teleball import CourtState, LinkEvent, Role, Status, Wish
from tests.support.fuzzing import first_everyday
from tests.support.linked_cabinets import Cabinet, Room

TICK = 0.05


class Evening:
    """Two players who keep trying until a match ends, or until one cabinet vanishes."""

    def __init__(self, seed, vanishing=False):
        self.random = random = Random(seed)
        self.room = Room(seed, loss=random.uniform(0, 0.3))
        self.vanishes_at = random.uniform(0, 6) if vanishing else None
        self.burst_until = 0
        self.final_scores = set()  # the master's points, then the slave's

    def tick(self):
        room, random = self.room, self.random
        if random.random() < 0.02:
            self.burst_until = room.now + random.choice([0.05, 0.1, 0.2, 0.5, 1, random.uniform(0, 4)])
        room.air.blocked = room.now < self.burst_until
        for cabinet in room.cabinets:
            self.play(cabinet)
        room.run(TICK)

    def play(self, cabinet):
        remote, random = cabinet.remote, self.random
        if remote.status in (Status.IN_RANGE, Status.INVITED) and random.random() < 0.5:
            cabinet.wish(Wish.YES)
        if remote.status is not Status.PLAYING:
            return
        cabinet.tell(paddle=random.randrange(7), speed=random.randint(50, 500))
        if random.random() < 0.008:
            cabinet.wish(random.choice([Wish.REMATCH, Wish.SET_SPEED]))
        court = remote.court
        if remote.role is Role.SLAVE:
            assert not court.over or (court.other_points, court.own_points) in self.final_scores
        elif not court.over:
            own, other = random.choice([(0, 1), (1, 0)]) if random.random() < 0.05 else (0, 0)
            court = CourtState(
                random.randrange(8), random.randrange(8), court.own_points + own, court.other_points + other
            )
            cabinet.show(court)
            if court.over:
                self.final_scores.add((court.own_points, court.other_points))

    def finish(self):
        room = self.room
        while not (room.both(Status.PLAYING) and all(c.remote.court.over for c in room.cabinets)):
            assert room.now < 120, [(cabinet.link.state, cabinet.remote) for cabinet in room.cabinets]
            if self.vanishes_at is not None and room.now >= self.vanishes_at:
                return self.vanish()
            self.tick()
        master, slave = (cabinet.remote.court for cabinet in room.by_role())
        assert (master.own_points, master.other_points) == (slave.other_points, slave.own_points)
        return "finished"

    def vanish(self):
        room = self.room
        gone = self.random.randrange(2)
        left = room.cabinets[1 - gone]
        was_playing = left.status in (Status.PLAYING, Status.HELD)
        room.cabinets[gone].radio.standby()
        room.cabinets[gone].due = float("inf")
        left.events.clear()
        room.run(3.2)
        assert left.remote.role is None
        assert not was_playing or LinkEvent.LINK_LOST in left.events
        return "vanished"


@pytest.mark.parametrize("hundred", first_everyday(range(10)))
def test_1000_matches_never_hang_or_disagree(hundred):
    endings = [Evening(seed).finish() for seed in range(100 * hundred, 100 * hundred + 100)]
    assert set(endings) == {"finished"}


@pytest.mark.parametrize("matches", first_everyday([100, 400]))
def test_a_peer_that_vanishes_at_any_moment_is_given_up(matches):
    endings = [Evening(seed, vanishing=True).finish() for seed in range(1000, 1000 + matches)]
    assert endings.count("vanished") > 0.7 * matches


def test_a_cabinet_that_restarts_in_mid_match_is_found_again():
    for seed in range(40):
        room = Room(seed)
        room.start()
        restarted, other = seed % 2, room.cabinets[1 - seed % 2]
        room.cabinets[restarted] = Cabinet(room.cabinets[restarted].radio, f"again {seed}", room.now)
        room.run_until(lambda room=room: room.both(Status.IN_RANGE), 5)
        assert other.events in ([LinkEvent.PEER_QUIT], [LinkEvent.LINK_LOST])
        assert not other.remote.court.over
