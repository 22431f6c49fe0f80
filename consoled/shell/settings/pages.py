"""The settings pages, and the code that can lock them."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from consoled.engine import Cartridge

from .. import preferences
from ..match.scores import ScoreScreen, Table
from ..service import service_page
from ..ui.dial import DIGITS, Dial
from ..ui.list_screen import ListScreen, Row, setting_rows
from ..ui.notice import Notice
from ..ui.screen import Screen

if TYPE_CHECKING:
    from ..shell import Shell


def open_settings(shell: "Shell") -> None:
    def rows() -> list[Row]:
        return [
            *setting_rows(shell, preferences.SCOPE, preferences.ALL),
            Row("games", lambda: shell.push(ListScreen(shell, "Games", games))),
            Row("service", lambda: shell.push(service_page(shell))),
        ]

    def games() -> list[Row]:
        return [Row(game.title, partial(shell.push, _game_page(shell, game))) for game in shell.games]

    if shell.hardware.guest_pressed_last:
        shell.push(Notice(shell, "Sorry", "Open the settings from the cabinet.", alarm=True))
    else:
        _behind_code(shell, lambda: ListScreen(shell, "Settings", rows, private=True))


def open_game_settings(shell: "Shell", game: Cartridge) -> None:
    if not shell.code:
        shell.push(_game_page(shell, game))
        return
    rows = [
        _scores_row(shell, game),
        Row("settings", partial(_behind_code, shell, lambda: _game_page(shell, game))),
    ]
    shell.push(ListScreen(shell, game.title, lambda: rows))


def _game_page(shell: "Shell", game: Cartridge) -> Screen:
    scope = preferences.game_scope(game.name)
    page = ListScreen(
        shell, game.title, lambda: [*setting_rows(shell, scope, game.settings), _scores_row(shell, game)]
    )
    page.cartridge = game
    return page


def _scores_row(shell: "Shell", game: Cartridge) -> Row:
    return Row("high scores", lambda: shell.push(ScoreScreen(shell, Table.of(game, shell.chosen(game)))))


def _behind_code(shell: "Shell", page: Callable[[], Screen]) -> None:
    def done(entered: str) -> None:
        if entered == shell.code:
            unlocked = page()
            unlocked.private = True
            shell.push(unlocked)
        else:
            shell.push(Notice(shell, "Locked", "That is not the code.", alarm=True))

    if not shell.code:
        shell.push(page())
    elif shell.hardware.guest_pressed_last:
        shell.push(Notice(shell, "Locked", "Enter the code at the cabinet.", alarm=True))
    else:
        dial = Dial(shell, "Locked", "enter code", DIGITS, len(shell.code), done)
        dial.private = True
        shell.push(dial)
