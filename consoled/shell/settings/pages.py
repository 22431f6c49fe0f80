"""The settings pages, and the code that can lock them."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from consoled.engine import GREEN, RED, Cartridge, Setting
from consoled.store import Store

from ..launcher import Launcher
from ..listing import is_hidden, set_hidden, shown
from ..match.scores import ScoreScreen
from ..match.table import latest_table
from ..ports import Hardware
from ..preferences import ALL, SCOPE, Preferences, game_scope
from ..ui.dial import DIGITS, Dial
from ..ui.list_screen import ListScreen, Row, setting_row
from ..ui.notice import Notice
from ..ui.screen import Screen
from .about import About
from .start_level import start_rows


class SettingsPages:
    def __init__(
        self,
        launcher: Launcher,
        store: Store,
        hardware: Hardware,
        preferences: Preferences,
        code: str | None,
        plan_page: Callable[[], Screen],
        service_menu: Callable[[], Screen],
        power_page: Callable[[], Screen],
    ) -> None:
        self._launcher, self._store, self._hardware = launcher, store, hardware
        self._preferences, self._code, self._service_menu = preferences, code, service_menu
        self._plan_page = plan_page
        self._power_page = power_page

    def for_console(self) -> Screen:
        if self._hardware.inputs.guest_pressed_last:
            return Notice("Sorry", "Open the settings from the cabinet.", alarm=True)
        page = _private(ListScreen("Settings", self._console_rows))
        if self._code and self._hardware.inputs.sideways_only and not self._hardware.has_pause_button:
            # Neither down nor pause is there to open a game's options, and those need no code.
            games = [
                Row(game.title, partial(self.for_game, game))
                for game in shown(self._store, self._launcher.games)
            ]
            return ListScreen("Options", lambda: [Row("settings", lambda: self._behind_code(page)), *games])
        return self._behind_code(page)

    def for_game(self, game: Cartridge) -> Screen:
        if not self._code:
            return self._game_page(game)
        rows = [self._scores_row(game), Row("settings", lambda: self._behind_code(self._game_page(game)))]
        return ListScreen(game.title, lambda: [*start_rows(self._launcher, self._store, game), *rows])

    def _console_rows(self) -> list[Row]:
        games = Row("games", partial(ListScreen, "Games", self._game_rows))
        hiding = Row("hide games", partial(ListScreen, "Hide games", self._hiding_rows))
        line = [Row("clear the line", self._clear_line)] if self._hardware.phones else []
        about, power = Row("about", partial(About, self._hardware.vitals)), Row("power", self._power_page)
        service = Row("service", self._service_menu)
        own = [*self._setting_rows(SCOPE, ALL, self._preferences.chosen), Row("day plan", self._plan_page)]
        return [*line, *own, games, hiding, service, about, power]

    def _clear_line(self) -> Screen:
        if phones := self._hardware.phones:
            phones.party.clear()
        return Notice("Done", "Every seat is free.")

    def _game_rows(self) -> list[Row]:
        return [Row(game.title, partial(self._game_page, game)) for game in self._launcher.games]

    def _hiding_rows(self) -> list[Row]:
        def row(game: Cartridge) -> Row:
            hidden = is_hidden(self._store, game)
            value, colour = ("hidden", RED) if hidden else ("shown", GREEN)
            return Row(game.title, None, value, lambda _: set_hidden(self._store, game, not hidden), colour)

        return [row(game) for game in self._launcher.games]

    def _game_page(self, game: Cartridge) -> Screen:
        scope, scores = game_scope(game.name), self._scores_row(game)
        start = partial(start_rows, self._launcher, self._store, game)
        page = ListScreen(
            game.title,
            lambda: [*start(), *self._setting_rows(scope, game.settings, self._store.recall(scope)), scores],
        )
        page.cartridge = game
        return page

    def _scores_row(self, game: Cartridge) -> Row:
        chosen = self._launcher.chosen
        return Row(
            "high scores", lambda: ScoreScreen(self._store, latest_table(self._store, game, chosen(game)))
        )

    def _setting_rows(
        self, scope: str, settings: Sequence[Setting[object]], chosen: Mapping[str, str]
    ) -> list[Row]:
        def choose(key: str, word: str) -> None:
            self._store.remember(scope, key, word)
            self._preferences.refresh()

        return [setting_row(setting, chosen, choose) for setting in settings]

    def _behind_code(self, page: Screen) -> Screen:
        def done(entered: str) -> Screen:
            return (
                _private(page) if entered == code else Notice("Locked", "That is not the code.", alarm=True)
            )

        if not (code := self._code):
            return page
        if self._hardware.inputs.guest_pressed_last:
            return Notice("Locked", "Enter the code at the cabinet.", alarm=True)
        return _private(Dial("Locked", "enter code", DIGITS, len(code), done))


def _private(screen: Screen) -> Screen:
    screen.private = True
    return screen
