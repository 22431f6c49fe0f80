"""A few words that any button, or a short wait, puts away."""

from typing import TYPE_CHECKING

from consoled.engine import BLACK, CYAN, RED, WHITE, Colour, dim, seconds

from .. import sounds
from .area import LINE, Sheet, is_tiny, wrapped
from .keys import Keys
from .screen import Screen

if TYPE_CHECKING:
    from ..shell import Shell

UNSKIPPABLE = seconds(0.5)  # so that a press meant for the screen before does not put it away
PAGE_TIME = seconds(3)
SAVE_TIME = seconds(3)  # the longest that a screen waits for the disk


class Notice(Screen):
    def __init__(self, shell: "Shell", title: str, text: str, alarm: bool = False) -> None:
        super().__init__(shell)
        self.title = title
        self.text = text
        self._colour = RED if alarm else CYAN
        if alarm:
            shell.beep(sounds.REFUSE)

    def update(self, keys: Keys) -> None:
        reading_time = seconds(2) + len(self.title + self.text) * (30 if is_tiny(self.shell.display) else 8)
        if (keys.any_button and self.age > UNSKIPPABLE) or self.age > reading_time:
            self.shell.pop()

    def draw(self, sheet: Sheet) -> None:
        draw_message(sheet, self.title, self.text, self.age, self._colour)


class Saved(Notice):
    """Says that a change is done only once it is on the disk."""

    def __init__(self, shell: "Shell", text: str) -> None:
        super().__init__(shell, "", "")
        self._claim = text

    def update(self, keys: Keys) -> None:
        store = self.shell.store
        if self.title:
            super().update(keys)
        elif store.settled and store.saving:
            self.title, self.text, self.age = "Done", self._claim, 0
        elif store.settled or self.age > SAVE_TIME:
            self.shell.swap(
                Notice(self.shell, "Not saved", "Lost if the power goes. See the log.", alarm=True)
            )


def draw_not_saving(sheet: Sheet, ticks: int) -> None:
    """Across the top, for one second in three. A tiny display has the words in its menu."""
    if not sheet.tiny and ticks % seconds(3) < seconds(1):
        sheet.rect(0, 0, sheet.width, LINE, WHITE if sheet.mono else dim(RED, 0.7))
        sheet.line(1, "not saving" if sheet.width >= 40 else "no save", BLACK if sheet.mono else WHITE)


def draw_message(sheet: Sheet, title: str, text: str, age: int, colour: Colour = CYAN) -> None:
    """A headline over wrapped text, which turns its own pages."""
    if sheet.tiny:
        sheet.ticker(f"{title} {text}", colour, age)
        return
    lines, room = wrapped(text, sheet.width), (sheet.height - 9) // LINE
    page = age // PAGE_TIME % max(1, -(-len(lines) // room))
    y = max(0, (sheet.height - 10 - min(room, len(lines)) * LINE) // 2)
    sheet.headline(y, title, colour, age)
    for number, line in enumerate(lines[page * room : (page + 1) * room]):
        sheet.line(y + 11 + number * LINE, line, WHITE, age % PAGE_TIME)
