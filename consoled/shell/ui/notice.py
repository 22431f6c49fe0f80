"""A few words that any button, or a short wait, puts away."""

from consoled.engine import BLACK, CYAN, RED, WHITE, Colour, dim, seconds
from consoled.engine.font import wrapped
from consoled.store import Store

from .. import sounds
from .area import LINE, DrawingArea, is_tiny
from .keys import Keys
from .screen import Screen

UNSKIPPABLE = seconds(0.5)  # so that a press meant for the screen before does not put it away
PAGE_TIME = seconds(3)
SAVE_TIME = seconds(3)  # the longest that a screen waits for the disk


class Notice(Screen):
    def __init__(self, title: str, text: str, alarm: bool = False) -> None:
        self.title, self.text, self._alarm = title, text, alarm

    def on_open(self) -> None:
        if self._alarm:
            self.stack.beep(sounds.REFUSE)

    def update(self, keys: Keys) -> None:
        reading_time = seconds(2) + len(self.title + self.text) * (30 if is_tiny(self.stack.display) else 8)
        if (keys.any_button and self.age > UNSKIPPABLE) or self.age > reading_time:
            self.close()

    def draw(self, area: DrawingArea) -> None:
        draw_message(area, self.title, self.text, self.age, RED if self._alarm else CYAN)


class SavedNotice(Notice):
    """A notice that says a change is done only once it is on the disk."""

    def __init__(self, store: Store, text: str) -> None:
        super().__init__("", "")
        self._store, self._claim = store, text

    def update(self, keys: Keys) -> None:
        store = self._store
        if self.title:
            super().update(keys)
        elif store.settled and store.saving:
            self.title, self.text, self.age = "Done", self._claim, 0
        elif store.settled or self.age > SAVE_TIME:
            self.stack.swap(Notice("Not saved", "Lost if the power goes. See the log.", alarm=True))


def draw_not_saving(area: DrawingArea, ticks: int) -> None:
    """Across the top, for one second in three. A tiny display has the words in its menu."""
    if not area.tiny and ticks % seconds(3) < seconds(1):
        area.rect(0, 0, area.width, LINE, WHITE if area.mono else dim(RED, 0.7))
        area.line(1, "not saving" if area.width >= 40 else "no save", BLACK if area.mono else WHITE)


def draw_message(area: DrawingArea, title: str, text: str, age: int, colour: Colour = CYAN) -> None:
    """A headline over wrapped text, which turns its own pages."""
    if area.tiny:
        area.ticker(f"{title} {text}", colour, age)
        return
    lines, room = wrapped(text, area.width), (area.height - 9) // LINE
    page = age // PAGE_TIME % max(1, -(-len(lines) // room))
    y = max(0, (area.height - 10 - min(room, len(lines)) * LINE) // 2)
    area.headline(y, title, colour, age)
    for number, line in enumerate(lines[page * room : (page + 1) * room]):
        area.line(y + 11 + number * LINE, line, WHITE, age % PAGE_TIME)
