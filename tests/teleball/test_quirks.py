"""The 14 habits of the TeleBall firmware that docs/radio-protocol.md lists."""

import pytest

from consoled.teleball import CourtState, LinkEvent, Role, Status, Wish
from consoled.teleball import words as w
from tests.support.linked_cabinets import EMPTY, OurMaster, OurSlave

GAME = 0xA4  # paddle 4, ball (4, 2), no points


def test_1_hello_goes_on_through_empty_and_missing_acks():
    master = OurMaster()
    sent = master.answer(EMPTY, EMPTY, EMPTY) + master.answer_for(1.2, None)
    assert master.status is Status.ALONE
    assert set(sent + master.answer(w.HERE)) == {w.HELLO}
    assert master.status is Status.IN_RANGE


@pytest.mark.parametrize("nothing", [EMPTY, None])
def test_2_only_3_seconds_without_a_reply_lose_the_link(nothing):
    master = OurMaster().start()
    master.answer_for(2.9, nothing)
    master.answer(3)
    master.answer_for(2.9, nothing)
    assert (master.status, master.events) == (Status.PLAYING, [])
    master.answer_for(0.2, nothing)
    assert master.events == [LinkEvent.LINK_LOST]


def test_3_start_is_sent_only_after_ready_and_only_once():
    master = OurMaster()
    master.wish(Wish.YES)
    assert w.START not in master.answer_for(5, w.HERE) + master.answer(EMPTY, w.READY)
    assert [word == w.START for word in master.answer(EMPTY, 3)] == [True, False]
    assert master.last_gap > 0.3


def test_3_a_start_that_may_have_arrived_twice_is_followed_by_a_reset():
    master = OurMaster()
    master.wish(Wish.YES)
    assert master.answer(w.HERE, w.READY, None, EMPTY)[2:] == [w.START, w.START]
    assert all(word & w.MASTER_RESET for word in master.answer(0x13, 0x13, 0x13))
    assert (master.status, master.remote.match) == (Status.PLAYING, 1)


@pytest.mark.parametrize(("wish", "flag"), [(Wish.REMATCH, w.MASTER_RESET), (Wish.SET_SPEED, w.MASTER_SPEED)])
def test_4_a_stale_ack_bit_does_not_end_a_handshake(wish, flag):
    master = OurMaster().start()
    master.wish(wish)
    sent = master.answer(0x55, None, EMPTY, 0x55, 0x55, 0x55)
    assert [bool(word & flag) for word in sent] == [True] * 5 + [False]


def test_5_late_tokens_and_speeds_are_not_game_words():
    master, slave = OurMaster().start(), OurSlave().start()
    before = master.remote, slave.remote
    master.answer(w.READY, w.HERE, 0x16D, 0x16D | w.LEAVE)
    slave.send(w.START, w.DONE, w.HELLO, 230 | w.LEAVE)
    assert (master.remote, slave.remote) == before


def test_5_our_slave_leaves_no_second_ready_in_its_queue():
    slave = OurSlave()
    slave.send(w.HELLO, gap=0.02)
    slave.wish(Wish.YES)
    assert w.READY not in slave.send(*[w.HELLO] * 20)
    while slave.send(w.START, gap=0.001) != [w.READY]:
        assert slave.now < 1
    assert set(slave.send(GAME, GAME, GAME, gap=0.001)) <= {0x53, EMPTY, None}


@pytest.mark.parametrize(
    ("asking", "frees"),
    [
        (0x0B, lambda word: word & w.MASTER_RESET_ACK),
        (0x23, lambda word: word & w.MASTER_SPEED_ACK),
        (300 | w.LEAVE, lambda word: word == w.DONE),
    ],
)
@pytest.mark.parametrize("ending", ["quit", "out of range"])
def test_6_a_slave_that_freezes_after_we_have_gone_is_freed(asking, frees, ending):
    master = OurMaster().start()
    if ending == "quit":
        master.wish(Wish.NO)
        master.tell(busy=True)
    master.answer_for(3.5, 3 if ending == "quit" else None)
    sent = master.answer(asking, asking, 3)
    assert any(frees(word) for word in sent)
    assert not any(word & (w.MASTER_RESET | w.MASTER_SPEED) for word in sent)
    master.answer_for(0.35, 3)
    assert master.answer_for(3.4, 3) == []  # long enough for it to time out


@pytest.mark.parametrize(
    ("flag", "ack"), [(w.MASTER_RESET, w.SLAVE_RESET_ACK), (w.MASTER_SPEED, w.SLAVE_SPEED_ACK)]
)
def test_6_a_master_that_freezes_after_we_quit_is_freed(flag, ack):
    slave = OurSlave().start()
    slave.wish(Wish.NO)
    slave.tell(busy=True)
    assert set(slave.send(*[GAME] * 200)[100:]) == {EMPTY, None}  # it has begun to time out
    assert slave.send(*[GAME | flag] * 10)[-1] & ack
    assert set(slave.send(*[GAME] * 700)[100:]) == {EMPTY, None}


def test_6_a_slave_that_is_asking_is_answered_before_our_own_request():
    master = OurMaster().start()
    master.wish(Wish.SET_SPEED)
    sent = master.answer(0x0B, 0x0B, 3, 3)
    assert sent[1] & w.MASTER_RESET_ACK
    assert sent[3] & w.MASTER_SPEED


@pytest.mark.parametrize(("wish", "flag"), [(Wish.REMATCH, w.SLAVE_RESET), (Wish.SET_SPEED, w.SLAVE_SPEED)])
def test_7_a_second_reply_waits_behind_our_request(wish, flag):
    slave = OurSlave().start()
    slave.wish(wish)
    slave.wait(0.005)
    assert slave.send(GAME, GAME, gap=0) == [0x53 | flag, 0x53]


def test_8_the_only_leave_finds_a_reply_queued():
    slave = OurSlave().start()
    replies = slave.send(GAME | w.MASTER_SPEED, 200, 210, 220, 230 | w.LEAVE, gap=0.02)
    assert EMPTY not in replies
    assert (slave.status, slave.remote.speed) == (Status.PLAYING, 230)


@pytest.mark.parametrize(("wished", "safe"), [(3, 50), (700, 500)])
def test_9_speeds_stay_within_50_to_500(wished, safe):
    master, slave = OurMaster().start(), OurSlave().start()
    for cabinet in master, slave:
        cabinet.tell(speed=wished)
        cabinet.wish(Wish.SET_SPEED)
    assert master.answer(0x43, 0x43, 0x43, 0, 0)[3:] == [safe, safe | w.LEAVE]
    replies = slave.send(GAME, GAME, GAME | w.MASTER_SPEED_ACK, *[w.POLL] * 6)[3:]
    assert safe | w.LEAVE in replies
    assert all(50 <= reply & w.SPEED_FIELD <= 500 for reply in replies)
    follower = OurSlave().start()
    follower.send(GAME | w.MASTER_SPEED, 300, wished | w.LEAVE)
    assert follower.remote.speed == safe


def test_10_lagging_replies_count_as_one_reset_and_as_no_speed():
    master = OurMaster().start()
    master.answer(0x0B, 0x0B, None, 0x0B, 3, 3)
    assert master.remote.match == 2
    master.answer(0x73, 0x73, 0x73, 0x7B)
    assert (master.status, master.remote.speed, master.remote.match) == (Status.HELD, None, 2)
    sent = master.answer(365 | w.LEAVE, 365 | w.LEAVE, 365 | w.LEAVE, 0x53, 0x53)
    assert (master.status, master.remote.speed, sent.count(w.DONE)) == (Status.PLAYING, 365, 1)


def test_11_sounds_play_on_rising_edges_and_reset_goes_before_over():
    slave = OurSlave().start()
    slave.send(0x00010030, 0x00050030, 0x00050030, 0x368)
    assert slave.events == [LinkEvent.WALL_SOUND, LinkEvent.MISS_SOUND]
    slave.send(0x1C18 | w.MISS_SOUND)
    assert not slave.remote.court.over
    assert len(slave.events) == 2


def test_11_our_master_names_a_sound_in_one_packet():
    master = OurMaster().start()
    master.wish(Wish.MISS_SOUND)
    assert [bool(word & w.MISS_SOUND) for word in master.answer(None, 3, 3)] == [True, False, False]


def test_12_a_match_after_game_over_begins_with_the_reset_handshake():
    master = OurMaster().start()
    master.show(CourtState(own_points=3))
    assert master.answer(3)[0] & w.OVER
    master.wish(Wish.REMATCH)
    sent = master.answer(3, 3, 0x13, 0x13, 0x13, 0x13)
    assert [word & (w.MASTER_RESET | w.OVER) for word in sent] == [w.MASTER_RESET] * 5 + [0]


def test_13_the_ball_may_jump_and_a_point_counts_without_its_sound():
    slave = OurSlave().start()
    slave.wait(1)
    slave.send(7 << 6 | 1 << 3)
    assert slave.remote.court == CourtState(1, 7)
    slave.wait(1)
    slave.send(GAME, GAME)
    assert slave.remote.court == CourtState(4, 2, own_points=0, other_points=1)


def test_14_the_search_outlasts_a_handheld_that_is_not_scanning():
    master = OurMaster()
    master.answer_for(600, None)
    master.answer(w.HERE)
    assert (master.status, master.remote.role, master.events) == (Status.IN_RANGE, Role.MASTER, [])


def test_the_result_stands_when_a_handheld_drops_over_just_before_its_reset():
    slave = OurSlave().start()
    slave.send(0xFE0, 0x7E0)
    assert slave.remote.court == CourtState(4, 7, own_points=3)


def test_a_reset_that_a_handheld_acknowledged_but_did_not_do_is_asked_for_again():
    slave = OurSlave().start()
    slave.send(0xFE0)
    slave.wish(Wish.REMATCH)
    slave.send(0xFE0, 0xFE0, 0xFE0 | w.MASTER_RESET_ACK)
    assert 0x5B in slave.send(0xFE0, 0xFE0, 0xFE0)
    assert slave.remote.match == 1
    slave.send(0xFE0 | w.MASTER_RESET_ACK, GAME)
    assert (slave.remote.match, slave.remote.court) == (2, CourtState(4, 2))
