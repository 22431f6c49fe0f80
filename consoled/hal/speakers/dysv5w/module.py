"""The serial port, the module's timing and, with RX, its health."""

import os
import time
from math import inf
from typing import TYPE_CHECKING

from ...device import Device, DeviceContext, DeviceError, Output, node_fault
from . import protocol
from .catalogue import TrackList
from .conductor import Conductor

if TYPE_CHECKING:
    from serial import Serial

ON_THE_HEADER = ("/dev/serial0", "/dev/ttyAMA", "/dev/ttyS")  # how the Pi's own ports' names start
_ASK_EVERY, _ASK_EVERY_ASLEEP = 1.0, 10.0
_MOST_MISSES = 2  # one reply may be lost to a stray byte
_LONGEST_READ = 256
_NO_ANSWER = (
    "it does not answer. Check its 5 V, its ground, both UART wires, and that its DIP switches are "
    "1 off, 2 off, 3 on. If nothing is wired to its IO0, set rx = false."
)


class SoundModule(Device):
    advice = "If it is on a USB adapter, plug that back in. If not, run `consoled doctor`."

    def __init__(self, name: str, node: str, rx: bool, context: DeviceContext) -> None:
        super().__init__(name)
        self.answers = rx
        self._node = node
        self._clock = context.inputs.clock
        self._catalogue = TrackList(name, context.memory)
        self._conductor = Conductor(self._catalogue, restarts_music=not rx)
        self._port: Serial | None = None
        self._free_at = 0.0  # when the module can take a command
        self._spoken_to = False
        self._ask_at = inf
        self._reply_by: float | None = None
        self._misses = 0
        self._expect_music = False  # as of the last question

    def open(self) -> None:
        self._catalogue.report_upgrade()
        self._port = _open_port(self._node)
        self._conductor.forget()
        if not (self.answers and self._spoken_to):  # later on, an answer shows that it has booted
            self._free_at = self._clock() + protocol.BOOT_TIME
        if self.answers:
            self._catalogue.compare(self._count_tracks())
            self._ask_at, self._reply_by, self._misses = self._clock() + _ASK_EVERY, None, 0

    def present(self, output: Output) -> None:
        conductor = self._conductor
        if output.effects or output.music != conductor.music or output.volume != conductor.volume:
            conductor.music, conductor.volume = output.music, output.volume
            heard = (cue for cue in output.effects if self._catalogue.track(cue))
            conductor.voice.offer(heard, self._clock())
            self.wake()

    def work(self) -> None:
        now = self._clock()
        if self._reply_by is not None and now >= self._reply_by:
            self._check_state(now)
        if now >= self._free_at:
            overdue = now >= self._question_due + _ASK_EVERY  # a flood of effects must not hide a loss
            if not overdue and (command := self._conductor.command(now)):
                self._send(command)
            elif now >= self._question_due:
                self._ask(protocol.STATE)
                self._ask_at, self._reply_by = inf, now + protocol.REPLY_TIME
                self._expect_music = self._conductor.playing is not None
        due = self._free_at if now < self._free_at else min(self._conductor.next_due(now), self._question_due)
        self.interval = max(0, min(due, self._reply_by or inf) - self._clock())

    def close(self) -> None:
        if self._port:
            try:
                if self._free_at - self._clock() <= protocol.GAP:  # or it is still booting, and silent
                    self._send(protocol.STOP)
            finally:
                self._port.close()
                self._port = None

    @property
    def _question_due(self) -> float:
        return self._ask_at + (_ASK_EVERY_ASLEEP - _ASK_EVERY if self.asleep and not self._misses else 0)

    def _count_tracks(self) -> int:
        for _ in range(_MOST_MISSES):
            self._ask(protocol.TRACK_COUNT)
            time.sleep(protocol.REPLY_TIME)
            if (count := self._reply(protocol.TRACK_COUNT)) is not None:
                return count
        raise DeviceError(_NO_ANSWER)

    def _check_state(self, now: float) -> None:
        state, self._reply_by = self._reply(protocol.STATE), None
        if state is None:
            self._misses, self._ask_at = self._misses + 1, now
            if self._misses == _MOST_MISSES:
                raise DeviceError(_NO_ANSWER)
            return
        if state == protocol.STOPPED and (self._misses or self._expect_music):
            self._conductor.forget()  # its supply has dipped
        self._misses, self._ask_at = 0, now + _ASK_EVERY - protocol.REPLY_TIME

    def _ask(self, query: int) -> None:
        self._wait_for_turn()
        self._reply(query)  # whatever came before the question is no answer to it
        self._send(protocol.frame(query))

    def _reply(self, query: int) -> int | None:
        assert self._port
        return protocol.find_reply(self._port.read(_LONGEST_READ), query)

    def _send(self, command: bytes) -> None:
        assert self._port
        self._wait_for_turn()
        self._port.write(command)
        self._free_at, self._spoken_to = self._clock() + protocol.GAP, True

    def _wait_for_turn(self) -> None:
        if (wait := self._free_at - self._clock()) > 0:
            time.sleep(wait)


def _open_port(node: str) -> "Serial":
    from serial import Serial, SerialException

    try:
        return Serial(node, protocol.BAUD, timeout=0, write_timeout=0.5)
    except SerialException as error:
        if not error.errno:
            raise DeviceError(f"{node} is not a serial port. Correct `port` in [dysv5w].") from None
        cause = OSError(error.errno, os.strerror(error.errno))
    if isinstance(cause, FileNotFoundError) and not node.startswith(ON_THE_HEADER):
        raise DeviceError(f"{node} does not exist. Plug its adapter in, or correct `port` in [dysv5w].")
    raise node_fault(node, cause)
