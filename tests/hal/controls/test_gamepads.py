"""The real daemon, on the real evdev, against modelled input nodes."""

import errno
import shutil
from pathlib import Path

from tests.support import quartet
from tests.support.chips import pads
from tests.support.chips.pads import EAST, HAT_X, RX, SOUTH, START, X, Y, Z

CONFIG = '[hub75]\nmapping = "regular"\n[gamepads]\n'


def plug(pi, pad, port=1):
    seen = len(pi.daemon.lines(", as player"))
    pi.kernel.input.plug(pad, port)
    return pi.daemon.wait_for_line(", as player", seen + 1)


def sees(pi, seat, **expected):
    pi.wait_for(lambda: {name: round(pi.probe(seat)[name], 1) for name in expected} == expected)


def paused(pi):
    return pi.panel.image().getpixel((2, 30)) == (16, 50, 150)


def fires(pi, pad, code, seat):
    pad.press(code)
    sees(pi, seat, held=True)
    assert not pi.probe(1 - seat)["held"]
    pad.release(code)
    sees(pi, seat, held=False)


def test_with_no_pad_nothing_is_opened_or_imported_and_a_pad_that_comes_plays(pi):
    bystanders = [pi.kernel.input.plug(one) for one in pads.bystanders()]
    daemon = pi.start(CONFIG, "probe")
    assert "gamepads up" in daemon.log[0]
    assert "evdev" not in Path(f"/proc/{daemon.process.pid}/maps").read_text()

    pad = pads.xbox_pad()
    assert "Microsoft X-Box 360 pad is connected, as player 1" in plug(pi, pad)
    loaded = Path(f"/proc/{daemon.process.pid}/maps").read_text()
    assert "evdev" in loaded
    assert "_asyncio" not in loaded
    pad.move(X, 3000)
    pad.move(Y, -32768)
    pad.tap(SOUTH)
    sees(pi, 0, x=0, y=-1, presses=1)
    pad.move(Y, 18800)
    pad.move(HAT_X, -1)
    sees(pi, 0, x=-1, y=0.5)

    pad.overflowing = True
    pad.move(HAT_X, 0)
    pad.end_overflow()
    sees(pi, 0, x=0)

    pad.press(SOUTH)
    sees(pi, 0, held=True)
    pi.kernel.input.unplug(pad)
    assert "(player 1) has gone" in daemon.wait_for_line("Connect it again")
    pi.wait_for(lambda: paused(pi))
    pad.values[Y] = 0
    assert "is back, as player 1" in plug(pi, pad)
    pad.tap(START)
    pi.wait_for(lambda: not paused(pi))
    sees(pi, 0, held=False, y=0)

    pi.kernel.input.unplug(pad)  # a dip in its supply: it is back at once, under the same node
    assert "is back, as player 1" in plug(pi, pad)
    assert len(daemon.lines("has gone")) == 2
    assert not any(one.opens for one in bystanders)
    assert daemon.stop() == 0


def test_identical_encoders_keep_their_seats_across_a_reboot(pi):
    left, right = pads.encoder(), pads.encoder()
    pi.start(CONFIG, "probe")
    plug(pi, left, port=3)
    plug(pi, right, port=2)
    fires(pi, left, 288, seat=0)
    fires(pi, right, 288, seat=1)
    pi.daemon.stop()
    for pad in (left, right):
        pi.kernel.input.unplug(pad)
    pi.kernel.input.plug(right, port=2)  # this time the kernel finds the other first
    pi.kernel.input.plug(left, port=3)
    pi.start(CONFIG, "probe").wait_for_line(", as player", 2)
    fires(pi, right, 289, seat=1)
    fires(pi, left, 289, seat=0)


def test_the_awkward_pads_and_a_keyboard_work_unmapped(pi):
    daemon = pi.start(CONFIG, "probe")
    cheap = pads.cheap_pad()
    plug(pi, cheap)
    fires(pi, cheap, 289, seat=0)
    sees(pi, 0, x=0, y=0)
    for value, push in ((127, 0), (255, 1), (0, -1), (127, 0)):
        cheap.move(X, value)
        sees(pi, 0, x=push)
    cheap.tap(297)
    pi.wait_for(lambda: paused(pi))
    cheap.tap(297)
    pi.wait_for(lambda: not paused(pi))

    twin = pads.xin_mo()
    assert "as player 1 and player 2" in plug(pi, twin, port=2)
    for axis, value in ((Y, 1), (Z, -1), (RX, -1)):
        twin.move(axis, value)
    sees(pi, 0, x=0, y=1)
    sees(pi, 1, x=-1, y=-1)
    for axis in (Y, Z, RX):
        twin.move(axis, 0)
    # Only now: it has no pause button, so fire held through the count-in would pause again.
    fires(pi, twin, 288, seat=0)
    fires(pi, twin, 303, seat=1)

    keys = pads.keyboard()
    keys.refusal = errno.EACCES
    pi.kernel.input.plug(keys, port=3)
    assert "group `input`" in daemon.wait_for_line("cannot be used")
    keys.refusal = None
    daemon.wait_for_line("USB Keyboard is connected")
    assert keys.grabbed
    fires(pi, keys, pads.SPACE, seat=0)
    keys.press(pads.LEFT)  # alone, either half steers
    sees(pi, 0, x=-1)
    keys.release(pads.LEFT)
    fires(pi, keys, pads.ENTER, seat=1)
    keys.press(pads.S)
    keys.press(pads.RIGHT)
    sees(pi, 0, x=0, y=1)
    sees(pi, 1, x=1, y=0)
    assert len(daemon.lines("cannot be used")) == 1


def test_four_pads_join_and_steer_with_both_buttons(pi):
    (pi.folder / "games").mkdir()
    shutil.copy(quartet.__file__, pi.folder / "games")
    pi.start(CONFIG + '[console]\ngames = "games"\n', "quartet")
    four = [pads.xbox_pad() for _ in range(4)]
    for seat, pad in enumerate(four):
        assert f"as player {seat + 1}" in plug(pi, pad, port=seat + 1)

    def shows(expected):
        pi.wait_for(lambda: quartet.lamps(pi.panel.image()) == expected)

    shows([""] * 4)
    for pad in four:
        before = pi.panel.image()
        pad.tap(SOUTH)
        pi.wait_for(lambda before=before: pi.panel.image() != before)
    shows(["human"] * 4)
    for seat, pad in enumerate(four):
        pad.move(X, -32768)
        pad.press(SOUTH)
        pad.press(EAST)
        shows(["human right action"] * seat + ["human left fire action"] + ["human"] * (3 - seat))
        pad.move(X, 32767)
        pad.release(SOUTH)
