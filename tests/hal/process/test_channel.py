import socket
from threading import Thread

import pytest

from consoled.hal.displays.hub75.__main__ import _newest_frames
from consoled.hal.displays.hub75.panel import CHECK
from consoled.hal.process.channel import Channel
from consoled.hal.process.helper_main import Daemon


@pytest.fixture
def ends():
    ours, theirs = socket.socketpair()
    with ours, theirs:
        ours.settimeout(5)
        theirs.settimeout(5)
        yield Channel(ours), Daemon(theirs)


@pytest.mark.parametrize("size", [10, 16_384, 300_000])
def test_offers_to_a_full_line_are_refused_and_leave_every_message_whole(ends, size):
    ours, theirs = ends
    taken = next(number for number in range(10_000) if not ours.offer((number, bytes(size))))
    assert not ours.offer((-1, b""))
    (sender := Thread(target=ours.send, args=[None])).start()
    heard = list(iter(theirs.receive, None))
    sender.join()
    assert heard == [[number, bytes(size)] for number in range(len(heard))]
    assert len(heard) - taken in (0, 1)  # the refused one may have been begun


def test_the_panels_helper_skips_to_the_newest_frame_and_answers_a_check_after_it(ends):
    ours, theirs = ends
    for brightness in range(8):
        assert ours.offer((bytes(16_384), brightness))
    assert ours.offer(CHECK)
    ours.socket.shutdown(socket.SHUT_WR)
    frames = _newest_frames(theirs)
    assert next(frames)[1] == 7
    assert ours.receive() is None and not ours.has_more  # only that it is ready
    with pytest.raises(EOFError):
        next(frames)
    assert ours.receive() is None
