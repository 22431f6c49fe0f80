"""One file's game, played again whenever its author saves."""

import logging
import sys
from contextlib import suppress
from importlib import invalidate_caches
from pathlib import Path
from threading import Event, Thread

from consoled.plugins.barred import BarredGames
from consoled.plugins.loader import LoadError, load
from consoled.plugins.sources import helpers_of, script, stamp_of
from consoled.shell.ui.notice import Notice

from .console import Console

log = logging.getLogger(__name__)
_LOOK_EVERY = 0.1
_WATCHED = (".py", ".png", ".gif")


class Reloader:
    def __init__(
        self, path: Path, console: Console, levels: Path | None = None, barred: BarredGames | None = None
    ) -> None:
        self.source = script(path)
        self._console = console
        self._levels = levels
        self._barred = barred
        self._seen = self._loaded = self._stamp()
        self._saved = False
        self._closing = Event()

    def start(self) -> None:
        Thread(target=self._keep_looking, name="reloader", daemon=True).start()

    def close(self) -> None:
        self._closing.set()

    def look(self) -> None:
        """Beside the loop. Editors save in several steps, so a change counts once it has stood for one look."""
        before, self._seen = self._seen, self._stamp()
        if before == self._seen != self._loaded:
            self._loaded, self._saved = self._seen, True

    def poll(self) -> None:
        if self._saved:
            self._saved = False
            self.reload()

    def reload(self) -> None:
        shell, source = self._console.shell, self.source
        others = [game for game in shell.games if game.name != source.name]
        for name in helpers_of(source.path.parent):
            del sys.modules[name]
        invalidate_caches()
        try:
            game = load(source, self._levels, self._barred)
            if not game.size_on(shell.display):
                raise LoadError(f"{source.path.name}: none of its sizes fits this {shell.display} display.")
        except LoadError as error:
            log.error("%s", f"{error}\n{error.traceback}".strip())
            self._console.output.trouble = str(error)
            shell.set_games(others)
            shell.home(Notice(shell, "Oops!", str(error).partition(": ")[0], alarm=True))
            return
        log.info("Playing %s. Save it to play it afresh.", source.path.name)
        self._console.output.trouble = ""
        shell.crashed.discard(game.name)
        shell.set_games([*others, game])
        shell.play(game)

    def _keep_looking(self) -> None:
        while not self._closing.wait(_LOOK_EVERY):
            self.look()

    def _stamp(self) -> int:
        beside = []
        with suppress(OSError):
            beside = [path for path in self.source.path.parent.iterdir() if path.suffix.lower() in _WATCHED]
        return stamp_of([self.source.path, *sorted(path for path in beside if path.name[0] != ".")])
