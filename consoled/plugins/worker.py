"""The daemon's end of a worker process. A thread does all the waiting, and believes nothing that it reads."""

import os
import pickle
import signal
import subprocess
import sys
from collections.abc import Mapping
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from math import inf
from pathlib import Path
from threading import Lock, Thread, Timer
from time import monotonic
from typing import IO, Any, cast

from msgspec import MsgspecError, msgpack
from msgspec.structs import replace

from consoled.errors import UserError
from consoled.out_of_memory import kill_first

from .fault import Fault, GameError
from .messages import Description
from .prints import FLOOD, LOG, log_prints
from .session import Session
from .sources import GameSource
from .wire import FAULT, HEADER, LONGEST_LOAD, RESULT, USER_ERROR, Job

_LARGEST_REPLY = 8 * 2**20
_LAST_WORDS = 16000
_START_TIME = 20.0  # seconds; a Pi Zero 2 that is still booting is slow


class Worker:
    """Its process starts with the first job. After a fault it is dead, and each job fails with that fault."""

    def __init__(self, output: int | None = LOG, environment: Mapping[str, str] | None = None) -> None:
        self.source = GameSource("")
        self.fault: Fault | None = None
        self._output, self._environment = output, dict(environment or {})
        self._thread = ThreadPoolExecutor(1, "worker")
        self._process: subprocess.Popen[bytes] | None = None
        self._reaping = Lock()
        self._deadline = inf
        self._closed = self._flooded = False

    def load(self, source: GameSource, levels: Path | None) -> Future[Description | str]:
        self.source = source
        return self.submit(Job(Session.load, (source, levels), LONGEST_LOAD), Description | str)

    def submit(self, request: Job, kind: Any, largest: int = _LARGEST_REPLY) -> Future[Any]:
        """The future's result is a `kind`, of at most `largest` bytes. If not, it raises GameError."""
        return self._thread.submit(self._exchange, request, kind, largest)

    def wait(self, reply: Future[Any], seconds: float) -> bool:
        """Whether `reply` has come. The worker's own watchdog acts first; this ends one whose watchdog cannot."""
        with suppress(TimeoutError):
            reply.exception(seconds)
        if not reply.done() and monotonic() > self._deadline:
            self._kill()
        return reply.done()

    def result(self, reply: Future[Any]) -> Any:
        try:
            while not self.wait(reply, 0.2):
                pass
        except KeyboardInterrupt:
            self.close()
            raise
        return reply.result()

    def close(self) -> None:
        """Returns at once."""
        if not self._closed:
            self._closed = True
            self._kill()
            self._thread.submit(self._reap)
            self._thread.shutdown(wait=False)

    def _exchange(self, request: Job, kind: Any, largest: int) -> Any:
        if not self.fault:
            self._deadline = (
                monotonic() + 2 * (request.seconds or inf) + (0 if self._process else _START_TIME)
            )
            try:
                return self._ask(self._process or self._start(), request, kind, largest)
            except GameError as error:
                fault = error.fault
            except (OSError, MsgspecError, ValueError, RecursionError) as error:
                fault = Fault(f"its worker process failed, or sent what the console cannot use: {error}")
            finally:
                self._deadline = inf
            if self._flooded:
                fault = replace(fault, message=f"it printed over {FLOOD:,} lines in a second. Print less.")
            file = self.source.script.name if self.source.script else self.source.entry_point
            self.fault = replace(fault, place=fault.place or file)
            self._reap()
        raise GameError(self.fault)

    def _ask(self, process: subprocess.Popen[bytes], request: Job, kind: Any, largest: int) -> Any:
        requests, replies = cast(IO[bytes], process.stdin), cast(IO[bytes], process.stdout)
        with suppress(OSError):  # if it has ended, its reply says why
            requests.write(pickle.dumps(request))
            requests.flush()
        header = replies.read(HEADER.size)
        tag, length = HEADER.unpack(header.ljust(HEADER.size))
        if tag not in (RESULT, FAULT, USER_ERROR):
            raise GameError(self._post_mortem(header, replies))
        if length > largest:
            raise ValueError(f"a message of {length:,} bytes")
        body = replies.read(length)
        if tag == FAULT:
            raise GameError(msgpack.decode(body, type=Fault))
        if tag == USER_ERROR and not request.seconds:
            raise UserError(msgpack.decode(body, type=str))
        return msgpack.decode(body, type=kind)

    def _post_mortem(self, first: bytes, replies: IO[bytes]) -> Fault:
        """In place of a reply came Python's own stacks as it died, or nothing."""
        (timer := Timer(0.3, self._kill)).start()
        words = (first + replies.read(_LAST_WORDS)).decode(errors="replace").strip()
        timer.cancel()
        status = self._reap()
        if status < 0:
            return Fault(f"its process died ({signal.strsignal(-status)}).", traceback=words)
        if words:
            return Fault("it froze Python. Look for an endless loop or a wait.", traceback=words)
        return Fault("a game must not exit. To end the match, call self.finish().")

    def _start(self) -> subprocess.Popen[bytes]:
        # Each of a maths library's threads would take a share of the worker's memory.
        environment = os.environ | {"OPENBLAS_NUM_THREADS": "1"} | self._environment
        environment.pop("NOTIFY_SOCKET", None)
        self._process = process = subprocess.Popen(
            [sys.executable, "-P", "-m", f"{__package__}.worker_main"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=self._output,
            env=environment,
            start_new_session=True,  # Ctrl-C and Ctrl-Z do not reach it, and what it starts is killed with it
        )
        kill_first(process.pid)
        if process.stderr:
            Thread(target=self._listen, args=(process.stderr,), name="prints", daemon=True).start()
        if self._closed:
            self._kill()
        return process

    def _listen(self, pipe: IO[bytes]) -> None:
        with pipe:  # closing it at a flood makes the game's next `print` raise, which gives its line
            self._flooded = log_prints(pipe, lambda: self.source.name)

    def _kill(self) -> None:
        # Whoever holds the lock has killed it already, and after reaping its number may be another's.
        if self._process and self._reaping.acquire(blocking=False):
            _kill_group(self._process)
            self._reaping.release()

    def _reap(self) -> int:
        if not (process := self._process):
            return 0
        with self._reaping, suppress(OSError), process:  # leaving it closes its pipes, and waits
            _kill_group(process)
            process.stderr = None  # the listener's to close
        return process.wait()


def _kill_group(process: subprocess.Popen[bytes]) -> None:
    if process.returncode is None:
        with suppress(OSError):
            os.killpg(process.pid, signal.SIGKILL) if hasattr(os, "killpg") else process.kill()
