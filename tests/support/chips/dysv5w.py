"""The DY-SV5W MP3 module, and a serial line to it."""

import os
import select
import termios
import threading
import time
import tty
from math import inf

from consoled.appliance.sound_card.programme import Programme
from consoled.hal.speakers.dysv5w.tracks import card_order
from consoled.plugins.library import load_games
from consoled.store import Store

BOOT_TIME, GAP = 1.5, 0.1
LENGTHS = {0x01: 0, 0x04: 0, 0x07: 2, 0x0C: 0, 0x13: 1, 0x16: 3, 0x18: 1}
REPEAT_ONE, ONCE = 1, 2


class DySv5w:
    """`card` has a name and a length in seconds for each track. `heard` gathers (time, name, volume)."""

    def __init__(self, card, clock=time.monotonic, gap=GAP):
        self.card, self.clock, self.gap = list(card), clock, gap
        self.heard, self.commands = [], []
        self.ignored = 0  # commands that came while it booted
        self.plugged = True
        self._lock = threading.RLock()
        self.brown_out()

    def brown_out(self):
        with self._lock:
            self.volume, self.mode = 20, ONCE
            self._track = self._interlude = None
            self._track_ends = self._interlude_ends = 0.0
            self._booted_at, self._last_command, self._bytes = self.clock() + BOOT_TIME, -inf, b""

    def unplug(self):
        self.plugged = False
        self.brown_out()

    def plug(self):
        self.brown_out()
        self.plugged = True

    @property
    def names(self):
        return [name for _, name, _ in self.heard]

    @property
    def playing(self):
        with self._lock:
            self._run_on()
            return next((track[0] for track in (self._interlude, self._track) if track), None)

    def receive(self, data):
        """Returns what it answers."""
        with self._lock:
            if not self.plugged:
                return b""
            self._bytes, reply = self._bytes + data, b""
            while len(self._bytes) > 2 and len(self._bytes) >= (size := self._bytes[2] + 4):
                frame, self._bytes = self._bytes[:size], self._bytes[size:]
                assert frame[0] == 0xAA and frame[-1] == sum(frame[:-1]) % 256, f"bad frame {frame.hex()}"
                assert LENGTHS.get(frame[1]) == frame[2], f"the model lacks {frame.hex()}"
                if self.clock() < self._booted_at:
                    self.ignored += 1
                    continue
                assert self.clock() - self._last_command >= self.gap, f"{frame.hex()} came too soon"
                self._last_command = self.clock()
                self.commands.append(frame)
                reply += self._obey(frame[1], frame[3:-1])
            return reply

    def _obey(self, command, data):
        self._run_on()
        if command in (0x01, 0x0C):
            answer = bytes([bool(self.playing)]) if command == 0x01 else len(self.card).to_bytes(2, "big")
            body = bytes([0xAA, command, len(answer)]) + answer
            return body + bytes([sum(body) % 256])
        if command == 0x04:
            self._track = self._interlude = None
        elif command == 0x13:
            assert data[0] <= 30
            self.volume = data[0]
        elif command == 0x18:
            assert data[0] in (REPEAT_ONE, ONCE), "that mode would play other tracks"
            self.mode = data[0]
        else:
            self._play(int.from_bytes(data[-2:], "big"), drive=data[:-2])
        return b""

    def _play(self, number, drive):
        assert drive in (b"", b"\1"), "the card is drive 1"
        assert 1 <= number <= len(self.card), f"the card has no track {number}"
        track, now = self.card[number - 1], self.clock()
        self.heard.append((now, track[0], self.volume))
        if drive:
            self._track_ends += now + track[1] - (self._interlude_ends if self._interlude else now)
            self._interlude, self._interlude_ends = track, now + track[1]
        else:
            self._interlude, self._track, self._track_ends = None, track, now + track[1]

    def _run_on(self):
        now = self.clock()
        if self._interlude and now >= self._interlude_ends:
            self._interlude = None
        while self._track and now >= self._track_ends:
            if self.mode == REPEAT_ONE:
                self.heard.append((self._track_ends, self._track[0], self.volume))
                self._track_ends += self._track[1]
            else:
                self._track = None


class SerialLine:
    """A pty at `node` on the pretend Pi. Closing it is pulling out a USB adapter."""

    def __init__(self, kernel, module, node="/dev/serial0", rx=False):
        self.module, self.rx = module, rx
        self.stray = b""  # sent before each reply
        self._complaints = kernel.complaints
        self._near, self._far = os.openpty()
        tty.setraw(self._far)
        self._link = kernel.folder / node.lstrip("/")
        self._link.parent.mkdir(parents=True, exist_ok=True)
        self._link.symlink_to(os.ttyname(self._far))
        self._open = True
        self._thread = threading.Thread(target=self._carry, daemon=True)
        self._thread.start()

    def close(self):
        if self._open:
            self._open = False
            self._thread.join(5)
            self._link.unlink(missing_ok=True)
            os.close(self._near)
            os.close(self._far)

    def _carry(self):
        while self._open:
            if select.select([self._near], [], [], 0.05)[0]:
                data = os.read(self._near, 256)
                _, _, flags, _, _, speed, _ = termios.tcgetattr(self._far)
                try:
                    framing = flags & (termios.CSIZE | termios.PARENB | termios.CSTOPB)
                    assert (speed, framing) == (termios.B9600, termios.CS8), "it speaks 9600 8N1"
                    if (reply := self.module.receive(data)) and self.rx:
                        os.write(self._near, self.stray + reply)
                except AssertionError as error:
                    self._complaints.append(repr(error))


def card_of(sounds, added=()):
    """The card that `consoled sounds` would write, given sounds by key."""
    return [(key, sounds[key].milliseconds / 1000 if key in sounds else 0.1) for key in card_order(added)]


def fit_sound_module(pi, added=(), node="/dev/serial0", rx=False):
    """Returns the line, whose `module` has a card of the built-in sounds and those of `added`'s keys."""
    added = dict(added)
    if added:
        store = Store(pi.folder / "state")
        for key in added:
            store.add_track(key)
        store.close()
    # A pty on a busy machine does not keep time, so the gap is held on a fake clock instead.
    module = DySv5w(card_of(Programme(load_games(), None).sounds | added, added), gap=0)
    return SerialLine(pi.kernel, module, node, rx)
