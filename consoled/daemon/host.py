"""The running daemon's games: it loads them, watches over them, and keeps their replays."""

import logging
from contextlib import ExitStack
from pathlib import Path
from typing import TYPE_CHECKING

from consoled.config.load import Config
from consoled.engine import Cartridge
from consoled.errors import UserError
from consoled.plugins.barred import CrashRecorder
from consoled.plugins.guarded import GameCrashError
from consoled.plugins.loader import game_called, games_of
from consoled.plugins.prints import logging_prints
from consoled.plugins.replay_folder import ReplayFolder
from consoled.plugins.watch import watching

from .console import Console

if TYPE_CHECKING:
    from .reloader import Reloader

log = logging.getLogger(__name__)


class GameHost:
    def __init__(
        self, config: Config, console: Console, state: Path, first: str | Path | None, stack: ExitStack
    ) -> None:
        """`first` is a game's name or its file, and is playing when this returns. `stack` undoes it all."""
        self._config = config
        self._console = console
        self._reloader: Reloader | None = None
        self._recorder, self._replays = CrashRecorder(state), ReplayFolder(state / "replays")
        stack.callback(self._recorder.close)
        stack.callback(self._replays.close)
        stack.enter_context(watching(self._recorder, asleep=lambda: console.output.asleep))
        stack.enter_context(logging_prints(for_an_author=isinstance(first, Path)))
        console.shell.on_crash, console.shell.on_match_left = self._crashed, self._replays.keep
        if isinstance(first, Path):
            self._start_reloader(first, stack)
        elif first:
            self._play(game_called(first, config, self._recorder))

    def load_all(self) -> None:
        """Fills the menu. The first game stands in for any other of its name."""
        shell, games = self._console.shell, games_of(self._config, self._recorder).games
        if self._reloader and games.pop((source := self._reloader.source).name, None):
            log.info("For this run, %s takes the place of the menu's own %s", source.path, source.name)
        shell.set_games((games | {game.name: game for game in shell.games}).values())

    def poll(self) -> None:
        if self._reloader:
            self._reloader.poll()

    def _play(self, game: Cartridge) -> None:
        shell = self._console.shell
        if not game.size_on(shell.display):
            raise UserError(
                f"{game.title} does not fit a {shell.display} display. `consoled games` lists its sizes."
            )
        shell.set_games([game])
        shell.play(game)

    def _start_reloader(self, path: Path, stack: ExitStack) -> None:
        from .reloader import Reloader

        levels = self._config.folder(self._config.console.levels)
        self._reloader = reloader = Reloader(path, self._console, levels, self._recorder)
        reloader.reload()
        reloader.start()
        stack.callback(reloader.close)

    def _crashed(self, crash: GameCrashError) -> None:
        from consoled.plugins.blame import Blame

        cartridge, reloader = crash.match.cartridge, self._reloader
        file = reloader.source.path if reloader and reloader.source.name == cartridge.name else None
        blame = Blame.of(crash, file)
        traceback = blame.traceback
        log.error(
            "%s crashed: %s\n%s", cartridge.title, blame.summary, traceback, extra={"game": cartridge.name}
        )
        self._replays.keep(crash.match, traceback, f' --game "{file}"' if file else "")
        if file:
            self._console.output.trouble = blame.summary
