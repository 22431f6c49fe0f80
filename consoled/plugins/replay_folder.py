"""The folder of replays: each game's last match, and the newest crashes."""

import logging
import re
from pathlib import Path
from queue import Full, Queue
from threading import Thread

from consoled.files import replacing

from .guarded import GuardedMatch
from .replay import Replay

log = logging.getLogger(__name__)
MOST_FILES, MOST_BYTES = 20, 8 * 2**20  # of crashes, and as much again of last matches


class ReplayFolder:
    """Packing and writing are done beside the loop."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._waiting: Queue[tuple[GuardedMatch, str, str] | None] = Queue(8)
        self._thread: Thread | None = None

    def keep(self, match: GuardedMatch, crash: str = "", option: str = "") -> None:
        """`match` must be played no further. `option` is what `consoled replay` needs to find its game."""
        if not match.input_log:
            return
        if not self._thread:
            self._thread = Thread(target=self._work, name="replays", daemon=True)
            self._thread.start()
        self._post((match, crash, option))

    def close(self) -> None:
        if self._thread:
            self._post(None)
            self._thread.join(2)

    def _post(self, job: tuple[GuardedMatch, str, str] | None) -> None:
        try:
            self._waiting.put_nowait(job)
        except Full:
            log.warning("A replay is not saved, as the disk is too slow")

    def _work(self) -> None:
        while job := self._waiting.get():
            match, crash, option = job
            try:
                path = self._write(Replay.of(match, crash))
            except Exception as error:  # neither a full disk nor a game's garbage may end this thread
                log.warning("The replay of %s is not saved: %s", match.cartridge.name, error)
            else:
                if crash:
                    log.info('To see the crash again: consoled replay "%s"%s', path, option)
            del job, match  # or its input log would stay in memory until the next

    def _write(self, replay: Replay) -> Path:
        kind = "crash" if replay.crash else "last"
        name = re.sub(r"[^\w-]", "-", replay.game) + (f"-{replay.seed:08x}" if replay.crash else "")
        path = self._folder / f"{name}.{kind}.replay"
        self._folder.mkdir(parents=True, exist_ok=True)
        with replacing(path) as draft:
            room = MOST_BYTES - draft.write_bytes(replay.packed())
        older = [file for file in self._folder.glob(f"*.{kind}.replay") if file != path]
        for place, file in enumerate(sorted(older, key=lambda file: -file.stat().st_mtime_ns), 2):
            room -= file.stat().st_size
            if place > MOST_FILES or room < 0:
                file.unlink()
        return path
