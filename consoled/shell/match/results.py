"""After a match: cheering its scores, their initials, and the table."""

from consoled.engine import CYAN, PLAYER_COLOURS, RAINBOW, RED, seconds
from consoled.party.person import INITIALS_ALPHABET
from consoled.store import Score, Store

from .. import sounds
from ..ui.area import DrawingArea, is_tiny
from ..ui.dial import Dial
from ..ui.keys import Keys
from ..ui.notice import SAVE_TIME, Notice, draw_message
from ..ui.players import MARK, draw_mark
from ..ui.screen import Screen
from .scorecard import NO_INITIALS, Scorecard
from .scores import ScoreScreen
from .table import ScoreTable

_HANDS_OFF = seconds(0.8)
_READING, _DIALLING = seconds(4), seconds(20)  # while others wait for a turn


def result_screens(card: Scorecard, tiny: bool) -> list[Screen]:
    """For the stack, so the first to be seen is the last."""
    store, table, entries = card.store, card.table, card.entries
    several = len(card.seating.seats) > 1
    screens: list[Screen] = []
    if tiny:  # there, a game has no room to show its score
        for seat in sorted(card.values.keys() - entries.keys(), reverse=True):
            screens.append(Notice(f"P{seat + 1}" if several else "Score", table.written(card.values[seat])))
    if entries:
        colours = {score.id: PLAYER_COLOURS[seat] if several else CYAN for seat, score in entries.items()}
        screens.append(ScoreScreen(store, table, colours))
    places = table.on_show(store, card.day)
    # The best is first. A rival in the same match may have pushed a score off the table.
    for seat in sorted(
        (seat for seat in entries if entries[seat] in places), key=lambda seat: -places.index(entries[seat])
    ):
        whose = seat if several else None
        if seat not in card.seating.initials:
            screens.append(dial := Initials(store, table, entries[seat], whose))
            dial.players = {player: own for player, own in card.seating.seats.items() if own == seat}
        screens.append(Fanfare(store, table, entries[seat], whose))
    for screen in screens:
        screen.lineup, screen.players = card.seating, screen.players or card.seating.seats
        screen.gives_way_after = _DIALLING if screen.takes_text else _READING
    return screens


class Initials(Dial):
    """Entering initials. They are saved letter by letter, and when the screen is left in any way."""

    def __init__(self, store: Store, table: ScoreTable, score: Score, seat: int | None) -> None:
        """`seat` is None for someone who played alone."""
        title = "Your name" if seat is None else f"Player {seat + 1}"
        super().__init__(
            title, table.written(score.value), INITIALS_ALPHABET, len(NO_INITIALS), lambda _: None
        )
        self._store, self._score, self._seat = store, score, seat
        if seat is not None:
            self.colour = PLAYER_COLOURS[seat]

    def draw(self, area: DrawingArea) -> None:
        super().draw(area)
        if self._seat is not None and area.width >= 48 and not area.tiny:
            for x in (2, area.width - 2 - MARK):
                draw_mark(area, self._seat, x, 1)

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

    def __init__(self, store: Store, table: ScoreTable, score: Score, seat: int | None) -> None:
        self._store, self._seat, self._text = store, seat, table.written(score.value)
        if seat is not None:
            self._text = f"P{seat + 1}: {self._text}"
        leaders = table.leaders(store)
        self.title = "Record!" if leaders[0] == score else "Top score" if score in leaders else "Week's best"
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
        if self._seat is not None and area.height >= 56:
            draw_mark(area, self._seat, area.width // 2 - MARK, area.height // 2 - 12 - 2 * MARK, 2)
        if self._saved and not area.tiny:
            for bulb in range(area.width // 4):
                colour = RAINBOW[(bulb + self.age // 8) % len(RAINBOW)]
                area.rect(bulb * 4 + 1, 1, 2, 2, colour)
                area.rect(area.width - bulb * 4 - 3, area.height - 3, 2, 2, colour)
