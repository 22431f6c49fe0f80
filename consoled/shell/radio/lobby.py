"""Before a match: inviting, being invited, and waiting for the answer."""

from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING

from consoled.engine import CYAN, GREEN, GREY, WHITE, YELLOW, Cartridge, RemoteGame, dim, seconds
from consoled.teleball import LinkEvent, Status, Wish
from consoled.teleball.line import RadioLine
from consoled.teleball.states import ANSWER_TIMEOUT

from .. import sounds
from ..ui.area import Sheet
from ..ui.icons import icon_of
from ..ui.keys import Keys
from ..ui.list_screen import ListScreen, Row
from ..ui.notice import UNSKIPPABLE, Notice
from ..ui.screen import Screen
from .play import RadioPlay, parting_notice

if TYPE_CHECKING:
    from ..shell import Shell

_BAD_NEWS = {
    LinkEvent.REFUSED: ("No match", "Your rival said no, or went out of range."),
    LinkEvent.TIMED_OUT: ("No answer", "Your rival did not reply."),
}


def watch_for_invitation(shell: "Shell", line: RadioLine) -> bool:
    if not (game := next(_remote_games(shell), None)):
        return False
    line.look()
    if invited := line.remote.status is Status.INVITED:
        shell.home(Invitation(shell, line, game))
    return invited


def _remote_games(shell: "Shell") -> Iterator[Cartridge]:
    """The wire names no game, so the one on show comes first."""
    for cartridge in (shell.top.cartridge, *shell.games):
        if cartridge and issubclass(cartridge.game, RemoteGame):
            yield cartridge


class Opponents(ListScreen):
    def __init__(self, shell: "Shell", line: RadioLine, cartridge: Cartridge) -> None:
        rows = [
            Row("play here", lambda: shell.play(cartridge, [shell.keys.player])),
            Row("invite rival", partial(_say_yes, shell, line, cartridge, inviting=True)),
        ]
        super().__init__(shell, cartridge.title, lambda: rows)
        self.cartridge, self._line = cartridge, line

    def update(self, keys: Keys) -> None:
        if not watch_for_invitation(self.shell, self._line):
            super().update(keys)

    def draw(self, sheet: Sheet) -> None:
        _draw_question(self, sheet, "rival in range" if self._line.remote.role else "rival has gone")


class Invitation(ListScreen):
    way_out = ""
    patience = float("inf")  # it lasts as long as the other player waits

    def __init__(self, shell: "Shell", line: RadioLine, cartridge: Cartridge) -> None:
        rows = [
            Row("accept", partial(_say_yes, shell, line, cartridge, inviting=False)),
            Row("decline", self.leave),
        ]
        super().__init__(shell, f"{cartridge.title}?", lambda: rows)
        self.cartridge, self._line = cartridge, line
        shell.beep(sounds.HELLO)

    def update(self, keys: Keys) -> None:
        self._line.look()
        if self._line.remote.status is not Status.INVITED:
            self.shell.home(Notice(self.shell, "Too late", "The invitation is over."))
        elif self.age > UNSKIPPABLE:
            super().update(keys)

    def leave(self) -> None:
        self._line.wish(Wish.NO)
        super().leave()

    def draw(self, sheet: Sheet) -> None:
        if sheet.tiny and self.place == 0:
            sheet.ticker(f"{self.title} fire accepts", YELLOW, self.age, 0, len(self.rows))
        else:
            _draw_question(self, sheet, "rival calling")


def _say_yes(shell: "Shell", line: RadioLine, cartridge: Cartridge, inviting: bool) -> None:
    line.wish(Wish.YES)
    shell.home(Waiting(shell, line, cartridge, inviting))


class Waiting(Screen):
    patience = float("inf")  # the link gives up by itself
    cartridge: Cartridge

    def __init__(self, shell: "Shell", line: RadioLine, cartridge: Cartridge, inviting: bool) -> None:
        super().__init__(shell)
        self.cartridge, self._line, self._inviting = cartridge, line, inviting
        self._player = shell.keys.player

    def update(self, keys: Keys) -> None:
        shell, line = self.shell, self._line
        line.hold()
        if line.remote.status in (Status.PLAYING, Status.HELD):
            shell.home(RadioPlay(shell, line, self.cartridge, self._player, self._inviting))
        elif event := next((event for event in line.events if event in _BAD_NEWS), None):
            shell.home(Notice(shell, *_BAD_NEWS[event], alarm=True))
        elif notice := parting_notice(shell, line.events):
            shell.home(notice)
        elif keys.back or (keys.fire and self.age > 2 * UNSKIPPABLE):
            shell.beep(sounds.BACK)
            shell.home()

    def draw(self, sheet: Sheet) -> None:
        title = "Waiting" if self._inviting else "Joining"
        if sheet.tiny:
            sheet.ticker(title, CYAN, self.age)
        else:
            y = _draw_head(sheet, self.cartridge, title, "for your rival" if self._inviting else "", self.age)
            sheet.line(y + 2, "fire cancels" if sheet.width >= 48 else "fire: no", GREY)
        left = max(0.0, 1 - self.age / seconds(ANSWER_TIMEOUT))
        sheet.rect(0, sheet.height - 1, round(sheet.width * left), 1, CYAN)


def _draw_question(screen: ListScreen, sheet: Sheet, detail: str) -> None:
    if sheet.tiny or not screen.cartridge:
        ListScreen.draw(screen, sheet)
    else:
        screen.draw_rows(
            sheet, _draw_head(sheet, screen.cartridge, screen.title, detail, screen.age), screen.age
        )


def _draw_head(sheet: Sheet, cartridge: Cartridge, title: str, detail: str, age: int) -> int:
    """The game's icon on the air, where there is room, and a title. Returns the first free row."""
    if sheet.height < 60:
        return sheet.heading(title, age, YELLOW)
    icon, middle = icon_of(cartridge, small=sheet.mono), sheet.width // 2
    sheet.sprite(icon, middle - icon.width // 2, 12 - icon.height // 2)
    for wave in range(3):
        colour = GREEN if wave < age // 20 % 4 else dim(GREEN, 0.2)
        reach, half = 10 + 4 * wave, 2 + 2 * wave
        for x, inward in ((middle - reach - 1, 1), (middle + reach, -1)):
            sheet.rect(x, 12 - half, 1, 2 * half, colour)
            sheet.rect(x + inward, 11 - half, 1, 1, colour)
            sheet.rect(x + inward, 12 + half, 1, 1, colour)
    sheet.headline(23, title, YELLOW, age)
    if detail:
        sheet.line(33, detail, WHITE, age)
    return 42
