"""The log: to the journal with priorities and fields under systemd, else plain text. It never holds up the loop."""

import logging
import os
import socket
import struct
import sys
from contextlib import suppress
from io import TextIOBase
from queue import Full, Queue
from threading import Thread

_JOURNAL = "/run/systemd/journal/socket"
_PRIORITIES = {logging.CRITICAL: 2, logging.ERROR: 3, logging.WARNING: 4, logging.INFO: 6}
_LONGEST_MESSAGE = 16000
BURST, WINDOW = 50, 600.0  # lines of one kind, and seconds


class FloodGate(logging.Filter):
    """Lets through a burst of each kind of line. One that keeps coming gets one line a window, with a count."""

    def __init__(self) -> None:
        super().__init__()
        self._seen: dict[object, tuple[float, int]] = {}

    def filter(self, record: logging.LogRecord) -> bool:
        kind = (
            record.pathname,
            record.lineno,
            getattr(record, "device", None),
            getattr(record, "game", None),
        )
        since, lines = self._seen.get(kind, (record.created, 0))
        if not 0 <= record.created - since < WINDOW:
            if lines > BURST:
                record.msg = f"{record.msg} ({lines - BURST} more like this were not logged)"
            still_flooding = lines > BURST and record.created - since < 2 * WINDOW
            self._seen[kind] = (record.created, BURST if still_flooding else 1)
            return True
        self._seen[kind] = (since, lines + 1)
        return lines < BURST


class BackgroundLog(logging.Handler):
    def __init__(self) -> None:
        super().__init__()
        self.addFilter(FloodGate())
        self._records: Queue[logging.LogRecord | None] = Queue(1000)
        self._send = _to_journal if _stderr_is_the_journal() else _to_stderr
        self._thread = Thread(target=self._write, name="log", daemon=True)
        self._thread.start()

    def emit(self, record: logging.LogRecord | None) -> None:
        with suppress(Full):
            self._records.put_nowait(record)

    def close(self) -> None:
        self.emit(None)
        self._thread.join(1)
        super().close()

    def _write(self) -> None:
        while record := self._records.get():
            with suppress(Exception):  # there is nowhere left to report a failure to log
                self._send(record, self.format(record))


class _PrintedLines(TextIOBase):
    """Stands in for standard output, so that a `print` can neither flood the journal nor wait for it."""

    _unfinished = ""

    def write(self, text: str) -> int:
        *lines, rest = (self._unfinished + text).split("\n")
        self._unfinished = rest[:_LONGEST_MESSAGE]
        for line in filter(None, lines):
            logging.getLogger(__name__).info("%s", line)
        return len(text)


def start_logging() -> None:
    logging.basicConfig(format="%(message)s", handlers=[BackgroundLog()], level=logging.WARNING)
    logging.getLogger("consoled").setLevel(logging.INFO)
    logging.captureWarnings(True)
    if _stderr_is_the_journal():
        sys.stdout = _PrintedLines()


def _stderr_is_the_journal() -> bool:
    stream = os.fstat(2)
    return os.environ.get("JOURNAL_STREAM") == f"{stream.st_dev}:{stream.st_ino}"


def _to_stderr(record: logging.LogRecord, text: str) -> None:
    level = "" if record.levelno <= logging.INFO else f"{record.levelname.lower()}: "
    print(level + text, file=sys.stderr, flush=True)


def _to_journal(record: logging.LogRecord, text: str) -> None:
    if len(text) > _LONGEST_MESSAGE:  # a traceback starts with what failed, and ends with why
        text = f"{text[: _LONGEST_MESSAGE // 2]} [...] {text[-_LONGEST_MESSAGE // 2 :]}"
    fields = {
        "MESSAGE": text,
        "PRIORITY": next((priority for level, priority in _PRIORITIES.items() if record.levelno >= level), 7),
        "SYSLOG_IDENTIFIER": "consoled",
        "DEVICE": getattr(record, "device", None),
        "GAME": getattr(record, "game", None),
    }
    entry = b""
    for name, value in fields.items():
        if value is not None:
            data = str(value).encode(errors="replace")
            entry += b"%s\n%s%s\n" % (name.encode(), struct.pack("<Q", len(data)), data)
    with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as line:
        line.sendto(entry, _JOURNAL)
