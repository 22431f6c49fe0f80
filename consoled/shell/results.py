"""After a match: the score is saved, then come initials, the table, and the offer of another."""

from collections.abc import Callable
from string import ascii_uppercase
from typing import TYPE_CHECKING

from consoled.engine import RAINBOW, seconds
from consoled.store import Score

from . import sounds
from .dial import DIGITS, Dial
from .keys import Keys
from .list_screen import ListScreen, Row
from .notice import Notice, draw_message
from .scores import ScoreScreen, Table
from .screen import Screen
from .sheet import Sheet, is_tiny

if TYPE_CHECKING:
    from .play import Play
    from .shell import Shell

NO_INITIALS = "---"
_LARGEST_SCORE = 10**15
_HANDS_OFF = seconds(0.8)


def show_results(shell: "Shell", play: "Play") -> None:
    match, store = play.match, shell.store
    table = Table.of(play.cartridge, match.chosen, len(play.seats))
    entries: list[tuple[int, Score]] = []
    screens: list[Screen] = [GameOver(shell, _verdict(play), play.restart)]
    for seat in play.ranked_seats:
        value = match.record(seat)
        if value is None or abs(value) >= _LARGEST_SCORE:
            continue
        if table.has_room_for(store, value):
            entries.append((seat, store.add_score(play.cartridge.name, table.variant, value, NO_INITIALS)))
        elif is_tiny(shell.display):  # there, a game has no room to show its score
            screens.append(Notice(shell, "Score", table.written(value)))
    if entries:
        screens.append(ScoreScreen(shell, table, tuple(score.id for _, score in entries)))
    for seat, score in reversed(entries):
        screens += [
            _initials(shell, table, score, seat if len(play.seats) > 1 else None),
            Fanfare(shell, table, score),
        ]
    shell.home(*screens)


def _verdict(play: "Play") -> str:
    game = play.match.game
    if game.winner is None:
        return "Game over"
    if len(play.seats) > 1:
        return f"P{game.winner + 1} wins"
    return "You win" if game.winner in play.seats.values() else "You lose"


def _initials(shell: "Shell", table: Table, score: Score, seat: int | None) -> Dial:
    def done(initials: str) -> None:
        shell.store.put_score(score._replace(initials=initials))

    title = "Your name" if seat is None else f"Player {seat + 1}"
    return Dial(shell, title, table.written(score.value), ascii_uppercase + DIGITS + "-♥", 3, done)


class Fanfare(Screen):
    """It stays until the score is on the disk and fire has been let be, so that mashing skips nothing."""

    def __init__(self, shell: "Shell", table: Table, score: Score) -> None:
        super().__init__(shell)
        self._text = table.written(score.value)
        self._title = "Record!" if table.leaders(shell.store)[0] == score else "Top score"
        self._shown_for = 0
        self._least_shown = seconds(1.5)
        if is_tiny(shell.display):  # the words scroll past, so the score goes first
            self._title, self._text, self._least_shown = self._text, self._title, seconds(2.5)

    def update(self, keys: Keys) -> None:
        if self._shown_for or self.shell.store.settled or self.age > seconds(3):
            self._shown_for += 1
        if self._shown_for == 1:
            self.shell.beep(sounds.RECORD)
        if self._shown_for > self._least_shown and keys.since_fire > _HANDS_OFF:
            self.shell.pop()

    def draw(self, sheet: Sheet) -> None:
        if not self._shown_for:
            return
        draw_message(sheet, self._title, self._text, self.age, RAINBOW[self.age // 15 % len(RAINBOW)])
        if not sheet.tiny:
            for bulb in range(sheet.width // 4):
                colour = RAINBOW[(bulb + self.age // 8) % len(RAINBOW)]
                sheet.rect(bulb * 4 + 1, 1, 2, 2, colour)
                sheet.rect(sheet.width - bulb * 4 - 3, sheet.height - 3, 2, 2, colour)


class GameOver(ListScreen):
    way_out = "menu"
    patience = seconds(30)

    def __init__(self, shell: "Shell", verdict: str, again: Callable[[], None]) -> None:
        super().__init__(shell, verdict, lambda: [Row("play again", again)])

    def update(self, keys: Keys) -> None:
        if self.age > seconds(0.6):  # a last shot at the game must not start another
            super().update(keys)

    def draw(self, sheet: Sheet) -> None:
        if sheet.height < 40:
            super().draw(sheet)
        else:
            sheet.headline(sheet.height // 2 - 15, self.title, RAINBOW[1])
            self.draw_rows(sheet, sheet.height // 2, self.age)
