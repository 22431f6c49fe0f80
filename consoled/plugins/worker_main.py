"""The worker process. It does one job at a time, until the daemon hangs up or the game goes wrong."""

import os
import pickle
import signal
import sys
import tokenize  # noqa: F401 (a traceback imports it, when the game may have left no file to open it with)
from contextlib import suppress
from math import inf
from threading import Lock
from time import monotonic
from typing import NoReturn

from msgspec import msgpack

from consoled.errors import UserError

from .fault import Fault, fault_of
from .guarded import running
from .session import Session
from .watchdog import Watchdog, limit_resources
from .wire import FAULT, HEADER, LONGEST_LOAD, RESULT, USER_ERROR, Job


def main() -> NoReturn:
    # The pipes move aside, so that a game's `print` and `input` cannot reach them.
    requests, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    sys.stdout = sys.stderr
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Windows sends Ctrl-C here too
    sending = Lock()

    def send(kind: bytes, message: object) -> None:
        body = msgpack.encode(message)
        with sending:
            replies.write(HEADER.pack(kind, len(body)) + body)
            replies.flush()

    def give_up(fault: Fault) -> NoReturn:
        with suppress(OSError):
            send(FAULT, fault)
        os._exit(1)  # whatever threads the game has left

    session, watchdog = Session(), Watchdog(replies.fileno(), give_up)
    watchdog.allow(LONGEST_LOAD)
    watchdog.start()
    limit_resources(True)
    while requests.peek(1):
        try:
            request: Job = pickle.load(requests)
            watchdog.allow(request.seconds or LONGEST_LOAD)
            running.deadline = monotonic() + (request.seconds or inf)
            result = request.job(session, *request.arguments)
            running.deadline = inf
            send(RESULT, result)
        except UserError as error:
            send(USER_ERROR, str(error))
        except BaseException as error:
            limit_resources(False)
            give_up(fault_of(error, running.tick))
    os._exit(0)


if __name__ == "__main__":
    main()
