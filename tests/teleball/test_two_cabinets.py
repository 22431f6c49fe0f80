import msgspec
import pytest

from consoled.teleball import CourtState, LinkEvent, Local, Remote, Role, Status, Wish
from tests.support.linked_cabinets import Room

either_side = pytest.mark.parametrize("role", Role)


def sides(cabinets, role):
    return cabinets if role is Role.MASTER else cabinets[::-1]


@pytest.mark.parametrize("loss", [0, 0.3])
def test_cabinets_started_in_the_same_instant_pair_within_3_seconds(loss):
    for seed in range(500):
        room = Room(seed, loss)
        master, slave = room.pair()
        assert master is not slave
        assert room.now <= 3


def test_idle_cabinets_stay_idle():
    room = Room(loss=0.1)
    master, slave = room.pair()
    for _ in range(600):
        room.run(1)
        assert room.both(Status.IN_RANGE)
    assert master.events == slave.events == []


@either_side
def test_an_invitation_is_shown_withdrawn_and_then_accepted(role):
    room = Room()
    we, they = sides(room.pair(), role)
    we.wish(Wish.YES)
    room.run(0.2)
    assert (we.status, they.status) == (Status.WAITING, Status.INVITED)
    we.wish(Wish.NO)
    room.run(0.2)
    assert room.both(Status.IN_RANGE)
    we.wish(Wish.YES)
    room.run(10)
    they.wish(Wish.YES)
    room.run(0.6)
    assert room.both(Status.PLAYING)
    assert we.remote.match == they.remote.match == 1
    assert we.events == they.events == []


@either_side
@pytest.mark.parametrize("refuse", [lambda they: they.wish(Wish.NO), lambda they: they.tell(busy=True)])
def test_a_refusal_arrives_at_once(role, refuse):
    room = Room()
    we, they = sides(room.pair(), role)
    we.wish(Wish.YES)
    room.run(0.2)
    refuse(they)
    room.run(0.2)
    assert (we.events, they.events) == ([LinkEvent.REFUSED], [])
    they.tell(busy=False)
    room.pair()


@either_side
def test_an_unanswered_invitation_lapses(role):
    room = Room()
    we, _ = sides(room.pair(), role)
    we.wish(Wish.YES)
    room.run(29)
    assert we.status is Status.WAITING
    room.run(1.5)
    assert we.events == [LinkEvent.TIMED_OUT]
    assert room.both(Status.IN_RANGE)


def test_a_busy_cabinet_is_not_found_until_its_match_ends():
    room = Room()
    we, they = room.cabinets
    they.tell(busy=True)
    we.wish(Wish.YES)
    room.run(10)
    assert (we.remote.role, they.status) == (None, Status.ALONE)
    they.tell(busy=False)
    room.run_until(lambda: they.status is Status.INVITED, 3)


def test_being_busy_with_the_radio_match_itself_does_not_end_it():
    room = Room()
    for cabinet in room.pair():
        cabinet.wish(Wish.YES)
        cabinet.tell(busy=True)
    room.run(5)
    assert room.both(Status.PLAYING)


def test_paddles_court_sounds_and_pause_cross_within_30_ms():
    room = Room()
    master, slave = room.start()
    master.tell(paddle=1)
    slave.tell(paddle=6)
    master.show(CourtState(2, 6, 2, 1, paused=True))
    master.wish(Wish.PADDLE_SOUND)
    room.run(0.03)
    assert (master.remote.paddle, slave.remote.paddle) == (0, 5)
    assert slave.remote.court == CourtState(5, 1, 1, 2, paused=True)
    room.run(20)
    assert room.both(Status.PLAYING)
    assert slave.events == [LinkEvent.PADDLE_SOUND]


@either_side
def test_a_rematch_starts_from_nil_even_before_the_game_has_noticed(role):
    room = Room()
    master, slave = room.start()
    master.show(CourtState(own_points=3))
    room.run(1)
    assert slave.remote.court.other_points == 3
    sides((master, slave), role)[0].wish(Wish.REMATCH)
    room.run(0.3)
    master.tell(paddle=0)
    room.run(0.3)
    assert master.remote.match == slave.remote.match == 2
    assert slave.remote.court == CourtState(3, 3)


@either_side
def test_the_last_speed_wished_for_holds_on_both_sides(role):
    room = Room()
    we, they = sides(room.start(), role)
    for speed in (400, 120):
        we.tell(speed=speed)
        we.wish(Wish.SET_SPEED)
        room.run(0.05)
    assert room.both(Status.HELD)
    room.run(2)
    assert room.both(Status.PLAYING)
    assert we.remote.speed == they.remote.speed == 120


@pytest.mark.parametrize("masters_wish", [Wish.REMATCH, Wish.SET_SPEED])
@pytest.mark.parametrize("slaves_wish", [Wish.REMATCH, Wish.SET_SPEED])
def test_wishes_that_cross_both_come_true(masters_wish, slaves_wish):
    for lead in range(-30, 30, 2):
        room = Room()
        master, slave = room.start()
        master.tell(speed=100)
        slave.tell(speed=200)
        master.show(CourtState(own_points=2))
        turns = [(master, masters_wish), (slave, slaves_wish)]
        for cabinet, wish in turns if lead < 0 else turns[::-1]:
            cabinet.wish(wish)
            room.run(abs(lead) / 1000)
        room.run(2)
        wishes = masters_wish, slaves_wish
        assert room.both(Status.PLAYING)
        assert master.remote.speed == slave.remote.speed
        assert (slave.remote.speed is not None) == (Wish.SET_SPEED in wishes)
        assert slave.remote.court.other_points == (0 if Wish.REMATCH in wishes else 2)


@either_side
def test_a_quit_is_told_at_once_and_the_cabinets_can_play_again(role):
    room = Room()
    we, they = sides(room.start(), role)
    we.wish(Wish.NO)
    assert we.status is Status.ALONE
    room.run(0.1)
    assert (we.events, they.events) == ([], [LinkEvent.PEER_QUIT])
    room.start()
    assert we.remote.match == they.remote.match == 2


def test_a_master_that_quits_on_the_final_point_still_tells_the_result():
    room = Room()
    master, slave = room.start()
    master.show(CourtState(own_points=1, other_points=3))
    master.wish(Wish.NO)
    room.run(0.1)
    assert slave.remote.court == CourtState(3, 3, 3, 1)


def test_the_link_is_lost_after_3_seconds_and_found_again():
    room = Room()
    master, slave = room.start()
    room.air.blocked = True
    room.run(2.9)
    assert room.both(Status.PLAYING)
    room.run(0.2)
    assert master.events == slave.events == [LinkEvent.LINK_LOST]
    room.air.blocked = False
    room.pair()


@pytest.mark.parametrize(
    "message",
    [
        Local(True, 1, 2, CourtState(1, -1)),
        Remote(Status.HELD, Role.SLAVE, speed=90),
        Wish.NO,
        LinkEvent.REFUSED,
    ],
)
def test_messages_survive_msgpack(message):
    assert msgspec.msgpack.decode(msgspec.msgpack.encode(message), type=type(message)) == message
