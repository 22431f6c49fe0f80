"""Damaged packets, followed all the way up to the screens, and damaged datagrams."""

import socket
from random import Random
from select import select

import pytest

from consoled.engine import MATRIX, PANEL
from consoled.hal.radios.udp.datagrams import ACK, HEADER, MAGIC, PACKET, DatagramRadio
from consoled.teleball import words
from tests.support.fuzzing import bitten, tries
from tests.support.linked_arcades import Hall
from tests.support.network import stop_the_clock


def damaging(carry, random):
    def carry_damaged(packet):
        if (chance := random.random()) < 0.01:
            packet = bitten(packet, random)
        elif chance < 0.1:
            packet = words.to_packet(words.from_packet(packet) ^ 1 << random.randrange(25))
        return carry(packet)

    return carry_damaged


@pytest.mark.parametrize("size", [PANEL, MATRIX], ids=str)
def test_no_packet_in_a_match_breaks_a_screen_or_the_game(size, caplog):
    for seed in tries(6):
        hall, random = Hall(seed, size=size), Random(seed)
        hall.start()
        for radio in hall.air.radios:
            radio.send, radio.queue_reply = damaging(radio.send, random), damaging(radio.queue_reply, random)
        hall.wait(4)
        assert not caplog.records


def test_any_datagram_is_dropped_or_gives_a_packet_that_a_radio_could_have(monkeypatch):
    stop_the_clock(monkeypatch)
    random, kept = Random(1), 0
    with socket.socket(type=socket.SOCK_DGRAM) as ours, socket.socket(type=socket.SOCK_DGRAM) as peer:
        ours.bind(("127.0.0.1", 0))
        peer.connect(ours.getsockname())
        ours.connect(peer.getsockname())
        radio = DatagramRadio(ours)
        radio.listen()
        for number in tries(300):
            good = HEADER.pack(
                MAGIC, random.choice((PACKET, PACKET, ACK)), (number - random.randrange(3)) & 0xFFFF
            )
            peer.send(bitten(good + random.randbytes(random.choice((0, 4, 32))), random))
            assert select([ours], [], [], 20)[0]
            radio.wait_until(1e-6)
            if (packet := radio.receive()) is not None:
                assert len(packet) <= 32
                kept += 1
    assert kept > 20
