"""Learns what many games declare. They share a worker for as long as all goes well."""

from collections import deque
from collections.abc import Generator, Iterable
from concurrent.futures import Future
from pathlib import Path
from time import monotonic
from typing import NamedTuple

from .fault import Fault
from .messages import Description
from .sources import GameSource
from .worker import Worker

_SLOW = 1.0  # seconds after which an import is left to itself, and the rest go on in another worker
_MOST_WORKERS = 3


class _Import(NamedTuple):
    worker: Worker
    reply: Future[Description | str]
    began: float
    first: bool  # in its worker


def scan(
    sources: Iterable[GameSource], levels: Path | None, output: int | None
) -> Generator[dict[GameSource, Description | str | Fault], None, None]:
    """Yields what is new, about ten times a second."""
    waiting, busy = deque(sources), list[_Import]()
    spare: Worker | None = None
    news: dict[GameSource, Description | str | Fault] = {}
    told_at = monotonic()
    try:
        while waiting or busy:
            if waiting and len(busy) < _MOST_WORKERS and all(monotonic() - one.began > _SLOW for one in busy):
                worker, first, spare = spare or Worker(output), not spare, None
                busy.append(_Import(worker, worker.load(waiting.popleft(), levels), monotonic(), first))
            for one in [one for one in busy if one.worker.wait(one.reply, 0.1 * (one is busy[-1]))]:
                busy.remove(one)
                source, fault = one.worker.source, one.worker.fault
                if fault and not one.first:  # it may be the doing of a game before it
                    worker = Worker(output)
                    busy.append(_Import(worker, worker.load(source, levels), one.began, True))
                else:
                    news[source] = fault or one.reply.result()
                if fault or spare:
                    one.worker.close()
                else:
                    spare = one.worker
            if monotonic() - told_at > 0.1 or not (waiting or busy):
                yield news
                news, told_at = {}, monotonic()
    finally:
        for unwanted in filter(None, [spare, *(one.worker for one in busy)]):
            unwanted.close()
