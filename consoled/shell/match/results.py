"""After a match: initials, the table, and the offer of another."""

from collections.abc import Callable
from string import ascii_uppercase

from consoled.engine import RAINBOW, RED, seconds
from consoled.store import Score, Store

from .. import sounds
from ..ui.area import DrawingArea, is_tiny
from ..ui.dial import DIGITS, Dial
from ..ui.keys import Keys
from ..ui.list_screen import ListScreen, Row
from ..ui.notice import SAVE_TIME, Notice, draw_message
from ..ui.screen import Screen
from .scorecard import NO_INITIALS, Scorecard
from .scores import ScoreScreen
from .table import ScoreTable

_HANDS_OFF = seconds(0.8)


def result_screens(card: Scorecard, duel: bool, tiny: bool) -> list[Screen]:
    """For the stack, so the first to be seen is the last."""
    store, table, entries = card.store, card.table, card.entries
    screens: list[Screen] = []
    if tiny:  # there, a game has no room to show its score
        unplaced = (value for seat, value in card.values.items() if seat not in entries)
        screens += [Notice("Score", table.written(value)) for value in unplaced]
    if entries:
        screens.append(ScoreScreen(store, table, tuple(score.id for score in entries.values())))
    for seat, score in sorted(entries.items(), reverse=True):
        title = f"Player {seat + 1}" if duel else "Your name"
        screens += [Initials(store, title, table, score), Fanfare(store, table, score)]
    return screens


class Initials(Dial):
    """Entering initials. They are saved letter by letter, and when the screen is left in any way."""

    def __init__(self, store: Store, title: str, table: ScoreTable, score: Score) -> None:
        alphabet = ascii_uppercase + DIGITS + "-♥"
        super().__init__(title, table.written(score.value), alphabet, len(NO_INITIALS), lambda _: None)
        self._store, self._score = store, score

    def update(self, keys: Keys) -> None:
        super().update(keys)
        if keys.fire or keys.typed or keys.idle == seconds(2):
            self._save()

    def on_close(self) -> None:
        self._save()

    def _save(self) -> None:
        initials = "".join(self.letters[: self.dialled]) + NO_INITIALS[self.dialled :]
        if initials != self._score.initials:
            self._score = self._score._replace(initials=initials)
            self._store.put_score(self._score)


class Fanfare(Screen):
    """Cheers a high score, until it is on the disk and fire is let be, so that mashing skips nothing."""

    def __init__(self, store: Store, table: ScoreTable, score: Score) -> None:
        self._store, self._text = store, table.written(score.value)
        self.title = "Record!" if table.leaders(store)[0] == score else "Top score"
        self._saved = False
        self._shown_for = 0

    def update(self, keys: Keys) -> None:
        store = self._store
        if self._shown_for or store.settled or self.age > SAVE_TIME:
            self._shown_for += 1
        if self._shown_for == 1:
            self._saved = store.settled and store.saving
            self.title = self.title if self._saved else "Not saved"
            self.stack.beep(sounds.RECORD if self._saved else sounds.REFUSE)
        least_shown = seconds(2.5 if is_tiny(self.stack.display) else 1.5)
        if self._shown_for > least_shown and keys.since_fire > _HANDS_OFF:
            self.close()

    def draw(self, area: DrawingArea) -> None:
        if not self._shown_for:
            return
        colour = RAINBOW[self.age // 15 % len(RAINBOW)] if self._saved else RED
        # On a ticker, the score comes first.
        words = (self._text, self.title) if area.tiny else (self.title, self._text)
        draw_message(area, *words, self.age, colour)
        if self._saved and not area.tiny:
            for bulb in range(area.width // 4):
                colour = RAINBOW[(bulb + self.age // 8) % len(RAINBOW)]
                area.rect(bulb * 4 + 1, 1, 2, 2, colour)
                area.rect(area.width - bulb * 4 - 3, area.height - 3, 2, 2, colour)


class GameOver(ListScreen):
    back_label = "menu"
    idle_after = seconds(30)

    def __init__(self, verdict: str, again: Callable[[], None]) -> None:
        super().__init__(verdict, lambda: [Row("play again", again)])

    def update(self, keys: Keys) -> None:
        if self.age > seconds(0.6):  # a last shot at the game must not start another
            super().update(keys)

    def draw(self, area: DrawingArea) -> None:
        if area.height < 40:
            super().draw(area)
        else:
            area.headline(area.height // 2 - 15, self.title, RAINBOW[1])
            self.draw_rows(area, area.height // 2, self.age)
