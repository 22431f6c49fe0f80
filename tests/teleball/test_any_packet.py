"""Nothing that comes through the air, in any state, breaks the link or holds it for ever."""

import pickle
from functools import cache
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from consoled.teleball import Status, Wish, step, words
from consoled.teleball.states import State
from tests.support.linked_cabinets import OurSlave, Room

TOKENS = [words.HELLO, words.START, words.DONE, words.POLL, words.HERE, words.READY, words.INVITE]
TELLING_WORDS = [
    0,
    0xFFFFFFFF,
    *TOKENS,
    *(1 << bit for bit in range(32)),
    words.LEAVE | 1023,
    words.BYE | words.OVER,
]
OTHER_LENGTHS = [bytes([fill]) * length for length in range(33) if length != 4 for fill in (0x05, 0xFF)]
any_word = st.sampled_from(TELLING_WORDS) | st.integers(0, 1 << 24) | st.integers(0, 0xFFFFFFFF)


@cache
def saved_rooms():
    """For each state, a room in which real play has brought one cabinet to it."""
    room = Room()
    master, slave = room.pair()
    slave.wish(Wish.YES)
    room.run(0.2)
    master.wish(Wish.YES)
    master.link.next_order(room.now)  # this state lasts only until the outcome of one send
    saved = {master.link.state: pickle.dumps((room, room.cabinets.index(master)))}
    for seed in range(100):
        room, random = Room(seed, loss=0.3), Random(seed)
        for _ in range(2000):
            room.run(0.005)
            room.air.blocked ^= random.random() < 0.005
            for index, cabinet in enumerate(room.cabinets):
                if cabinet.link.state not in saved:
                    saved[cabinet.link.state] = pickle.dumps((room, index))
                if random.random() < 0.01:
                    cabinet.wish(
                        random.choice([Wish.YES, Wish.YES, Wish.REMATCH, Wish.SET_SPEED] * 2 + [Wish.NO])
                    )
                    cabinet.tell(busy=random.random() < 0.1)
        if len(saved) == len(State):
            break
    return saved


def room_in(state):
    room, index = pickle.loads(saved_rooms()[state])
    return room, room.cabinets[index]


def inject(room, cabinet, packet):
    if cabinet.link.listening:
        cabinet.link.heard(packet, room.now)
    else:
        cabinet.link.sent(packet, room.now)
    remote = cabinet.remote
    assert 0 <= remote.paddle <= 6
    assert all(0 <= value <= 7 for value in remote.court[:2])
    assert remote.court.own_points + remote.court.other_points <= 5
    assert remote.speed is None or 50 <= remote.speed <= 500


@pytest.mark.parametrize("state", State, ids=lambda state: state.name)
def test_telling_words_and_other_lengths_in_every_state(state):
    for word in TELLING_WORDS:
        room, cabinet = room_in(state)
        inject(room, cabinet, words.to_packet(word))
        room.run(0.05)
    room, cabinet = room_in(state)
    plain_room, plain = room_in(state)
    for packet in OTHER_LENGTHS:
        inject(room, cabinet, packet)
        inject(plain_room, plain, b"")
        assert (cabinet.link.state, cabinet.remote) == (plain.link.state, plain.remote)


@pytest.mark.parametrize("state", State, ids=lambda state: state.name)
@settings(max_examples=12)
@given(noise=st.lists(any_word, max_size=8))
def test_after_any_words_in_any_state_the_cabinets_can_quit_and_play_again(state, noise):
    room, cabinet = room_in(state)
    for word in noise:
        inject(room, cabinet, words.to_packet(word))
        room.run(0.01)
    room.air.blocked, room.air.loss = False, 0
    for each in room.cabinets:
        each.tell(busy=False)
        each.wish(Wish.NO)
    room.run(0.5)
    room.run_until(lambda: room.both(Status.IN_RANGE), 10)
    room.start()
    assert room.both(Status.PLAYING)


def test_a_missing_chip_that_always_has_a_packet_does_not_hold_the_step():
    slave = OurSlave()
    slave.radio.receive = lambda: b""
    slave.radio.queue_reply = lambda packet: True
    assert step(slave.link, slave.radio, slave.now) > slave.now
