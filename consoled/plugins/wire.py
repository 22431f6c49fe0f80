"""How the daemon and a worker talk.

A request is a pickle, as the worker trusts the daemon. A reply is a header and MessagePack, as the reverse is not so.
"""

from collections.abc import Callable
from struct import Struct
from typing import Any, NamedTuple

HEADER = Struct("<4sI")  # the kind of reply, and its length
RESULT, FAULT, USER_ERROR = b"\0res", b"\0bad", b"\0usr"
LONGEST_LOAD = 10.0  # seconds: a Pi that is still booting reads its card slowly


class Job(NamedTuple):
    job: Callable[..., Any]  # a method of `Session`
    arguments: tuple[object, ...]
    seconds: float | None  # None for a command's job, in which only each call into the game is timed
