"""The daemon's end of a helper process, for libraries that hold the GIL or die by signal."""

import logging
import os
import signal
import socket
import subprocess
import sys
from collections import deque
from contextlib import suppress
from select import select
from time import monotonic
from typing import Any

from ..device import DeviceError, HelperError
from .channel import Channel

_START_TIME = 20.0  # a Pi Zero 2 that is still booting is slow
_END_TIME = 8.0  # for systemd's watchdog to kill a helper that has hung, and clear up after it


class Helper:
    """Runs `python -m module arguments...`, or reaches the copy that systemd starts behind `address`."""

    def __init__(self, device: str, module: str, *arguments: str, address: str | None = None) -> None:
        self._device = device
        self._log = logging.LoggerAdapter(logging.getLogger(__name__), {"device": device})
        self._command = [sys.executable, "-P", "-m", module, *arguments]
        self._address = address
        self._process: subprocess.Popen[bytes] | None = None
        self._channel: Channel | None = None
        self._stderr: int | None = None
        self._words: deque[str] = deque(maxlen=12)

    @property
    def running(self) -> bool:
        return self._channel is not None

    def ask(self, message: object, timeout: float, kind: Any) -> Any:
        """A `call` that starts the helper if need be, and clears up after one that fails."""
        try:
            if not self.running:
                self.start()
            return self.call(message, timeout, kind)
        except Exception:
            self.stop()
            raise

    def start(self) -> None:
        """Returns once the helper has opened its hardware."""
        self._words.clear()
        self._stderr, their_stderr = os.pipe()
        os.set_blocking(self._stderr, False)
        try:
            line = self._connect(self._address) if self._address else self._spawn(their_stderr)
            line.settimeout(_START_TIME)
            self._channel = Channel(line)
            with suppress(OSError):  # if it has died already, waiting for it will say why
                socket.send_fds(line, [b"e"], [their_stderr])
        finally:
            os.close(their_stderr)
        self.reply(_START_TIME)

    def call(self, message: object, timeout: float = 1.0, kind: Any = Any) -> Any:
        """Sends a message and returns the reply, a `kind`. A helper that takes longer has hung."""
        self.send(message, timeout)
        return self.reply(timeout, kind)

    def send(self, message: object, timeout: float = 1.0) -> None:
        assert self._channel
        self._channel.socket.settimeout(timeout)
        try:
            self._channel.send(message)
        except TimeoutError:
            raise self._fault(f"hung for {timeout:g} s") from None
        except OSError:
            pass  # as above

    def offer(self, message: object) -> bool:
        """A `send` that never waits, and may not succeed."""
        return bool(self._channel and self._channel.offer(message))

    def reply(self, timeout: float = 1.0, kind: Any = Any) -> Any:
        channel = self._channel
        assert channel and self._stderr is not None
        deadline, watched = monotonic() + timeout, [channel.socket.fileno(), self._stderr]
        while ready := select(watched, [], [], max(0, deadline - monotonic()))[0]:
            if self._stderr in ready and not self._listen():
                # It has ended. Its socket may say so much later, as systemd holds a copy.
                watched.pop()
                deadline = min(deadline, monotonic() + 0.1)
            if watched[0] in ready:
                try:
                    reply = channel.receive(kind)
                except (EOFError, OSError):
                    raise self._fault(self._manner_of_death()) from None
                while self._words:
                    self._log.warning("%s says: %s", self._device, self._words.popleft())
                return reply
            if monotonic() > deadline:
                break
        raise self._fault(f"hung for {timeout:g} s" if self._stderr in watched else self._manner_of_death())

    def stop(self) -> None:
        """Hanging up asks it to blank its hardware and end. One that does not is killed."""
        if self._channel:
            if self._address:
                _hang_up_and_wait(self._channel.socket)
            self._channel.socket.close()
        if self._process:
            with suppress(subprocess.TimeoutExpired):
                self._process.wait(0.5)
            self._process.kill()
            self._process.wait()
        if self._stderr is not None:
            os.close(self._stderr)
        self._channel = self._process = self._stderr = None

    def _spawn(self, stderr: int) -> socket.socket:
        ours, theirs = socket.socketpair()
        environment = {name: value for name, value in os.environ.items() if name != "NOTIFY_SOCKET"}
        with theirs:
            # In its own process group, Ctrl-C reaches only the daemon, which then stops it in good order.
            self._process = subprocess.Popen(
                self._command,
                stdin=theirs.fileno(),
                stdout=stderr,
                stderr=stderr,
                env=environment,
                process_group=0,
            )
        return ours

    def _connect(self, address: str) -> socket.socket:
        line = socket.socket(socket.AF_UNIX)
        line.settimeout(_START_TIME)
        if error := line.connect_ex(address):
            line.close()
            raise DeviceError(f"{address} cannot be reached: {os.strerror(error)}. Run `consoled doctor`.")
        return line

    def _listen(self) -> bool:
        """Collects what the library has printed. False once it can print no more."""
        assert self._stderr is not None
        try:
            said = os.read(self._stderr, 65536)
        except BlockingIOError:
            return True
        self._words.extend(
            line.strip()[:300] for line in said.decode(errors="replace").splitlines() if line.strip()
        )
        return bool(said)

    def _manner_of_death(self) -> str:
        if self._process:
            with suppress(subprocess.TimeoutExpired):
                status = self._process.wait(0.5)
                return f"died ({signal.strsignal(-status)})" if status < 0 else f"exited with status {status}"
        return "ended"

    def _fault(self, what_happened: str) -> HelperError:
        self._listen()
        words = f' It said: "{" ".join(self._words)}"' if self._words else ""
        return HelperError(f"its helper {what_happened}.{words} If this goes on, run `consoled doctor`.")


def _hang_up_and_wait(line: socket.socket) -> None:
    """systemd starts no other helper until this one is gone, and closes the line only then."""
    with suppress(OSError):
        line.shutdown(socket.SHUT_WR)
        deadline = monotonic() + _END_TIME
        while (left := deadline - monotonic()) > 0 and select([line], [], [], left)[0] and line.recv(4096):
            pass
