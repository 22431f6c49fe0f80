"""After a match: initials, the table, and the offer of another."""

from collections.abc import Callable
from string import ascii_uppercase
from typing import TYPE_CHECKING

from consoled.engine import RAINBOW, RED, seconds
from consoled.store import Score

from .. import sounds
from ..ui.area import Sheet, is_tiny
from ..ui.dial import DIGITS, Dial
from ..ui.keys import Keys
from ..ui.list_screen import ListScreen, Row
from ..ui.notice import SAVE_TIME, Notice, draw_message
from ..ui.screen import Screen
from .scorecard import NO_INITIALS, Scorecard
from .scores import ScoreScreen, Table

if TYPE_CHECKING:
    from ..shell import Shell

_HANDS_OFF = seconds(0.8)


def result_screens(shell: "Shell", card: Scorecard, duel: bool) -> list[Screen]:
    """For the stack, so the first to be seen is the last."""
    table, entries = card.table, card.entries
    screens: list[Screen] = []
    if is_tiny(shell.display):  # there, a game has no room to show its score
        unplaced = (value for seat, value in card.values.items() if seat not in entries)
        screens += [Notice(shell, "Score", table.written(value)) for value in unplaced]
    if entries:
        screens.append(ScoreScreen(shell, table, tuple(score.id for score in entries.values())))
    for seat, score in sorted(entries.items(), reverse=True):
        title = f"Player {seat + 1}" if duel else "Your name"
        screens += [Initials(shell, title, table, score), Fanfare(shell, table, score)]
    return screens


class Initials(Dial):
    """What has been dialled is saved letter by letter, and when the screen is left in any way."""

    def __init__(self, shell: "Shell", title: str, table: Table, score: Score) -> None:
        alphabet = ascii_uppercase + DIGITS + "-♥"
        super().__init__(shell, title, table.written(score.value), alphabet, len(NO_INITIALS), lambda _: None)
        self._score = score

    def update(self, keys: Keys) -> None:
        super().update(keys)
        if keys.fire or keys.typed or keys.idle == seconds(2):
            self._save()

    def close(self) -> None:
        self._save()

    def _save(self) -> None:
        initials = "".join(self.letters[: self.dialled]) + NO_INITIALS[self.dialled :]
        if initials != self._score.initials:
            self._score = self._score._replace(initials=initials)
            self.shell.store.put_score(self._score)


class Fanfare(Screen):
    """It stays until the score is on the disk and fire has been let be, so that mashing skips nothing."""

    def __init__(self, shell: "Shell", table: Table, score: Score) -> None:
        super().__init__(shell)
        self._text = table.written(score.value)
        self.title = "Record!" if table.leaders(shell.store)[0] == score else "Top score"
        self._saved = False
        self._shown_for = 0
        self._least_shown = seconds(2.5 if is_tiny(shell.display) else 1.5)

    def update(self, keys: Keys) -> None:
        store = self.shell.store
        if self._shown_for or store.settled or self.age > SAVE_TIME:
            self._shown_for += 1
        if self._shown_for == 1:
            self._saved = store.settled and store.saving
            self.title = self.title if self._saved else "Not saved"
            self.shell.beep(sounds.RECORD if self._saved else sounds.REFUSE)
        if self._shown_for > self._least_shown and keys.since_fire > _HANDS_OFF:
            self.shell.pop()

    def draw(self, sheet: Sheet) -> None:
        if not self._shown_for:
            return
        colour = RAINBOW[self.age // 15 % len(RAINBOW)] if self._saved else RED
        words = (
            (self._text, self.title) if sheet.tiny else (self.title, self._text)
        )  # a ticker's score comes first
        draw_message(sheet, *words, self.age, colour)
        if self._saved and not sheet.tiny:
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
