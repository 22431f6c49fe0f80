"""Before a match: inviting, being invited, and waiting for the answer."""

from collections.abc import Callable

from consoled.engine import CYAN, GREEN, GREY, WHITE, YELLOW, Cartridge, dim, seconds
from consoled.teleball import LinkEvent, Status, Wish
from consoled.teleball.line import RadioLine
from consoled.teleball.states import ANSWER_TIMEOUT

from .. import sounds
from ..ui.area import DrawingArea
from ..ui.icons import icon_of
from ..ui.keys import Keys
from ..ui.list_screen import ListScreen, Row
from ..ui.notice import UNSKIPPABLE, Notice
from ..ui.screen import NEVER, Screen
from .match import RadioMatch
from .play import RadioPlay, parting_notice

_BAD_NEWS = {
    LinkEvent.REFUSED: ("No match", "Your rival said no, or went out of range."),
    LinkEvent.TIMED_OUT: ("No answer", "Your rival did not reply."),
}


class Opponents(ListScreen):
    """The choice between playing here and inviting a rival."""

    def __init__(
        self, line: RadioLine, cartridge: Cartridge, rows: list[Row], invited: Callable[[], bool]
    ) -> None:
        super().__init__(cartridge.title, lambda: rows)
        self.cartridge, self._line, self._invited = cartridge, line, invited

    def update(self, keys: Keys) -> None:
        if not self._invited():
            super().update(keys)

    def draw(self, area: DrawingArea) -> None:
        _draw_question(self, area, "rival in range" if self._line.remote.role else "rival has gone")


class Invitation(ListScreen):
    back_label = ""
    idle_after = NEVER  # it lasts as long as the other player waits

    def __init__(self, line: RadioLine, cartridge: Cartridge, accept: Callable[[], None]) -> None:
        rows = [Row("accept", accept), Row("decline", self.leave)]
        super().__init__(f"{cartridge.title}?", lambda: rows)
        self.cartridge, self._line = cartridge, line

    def on_open(self) -> None:
        self.stack.beep(sounds.HELLO)

    def update(self, keys: Keys) -> None:
        self._line.look()
        if self._line.remote.status is not Status.INVITED:
            self.stack.home(Notice("Too late", "The invitation is over."))
        elif self.age > UNSKIPPABLE:
            super().update(keys)

    def leave(self) -> None:
        self._line.wish(Wish.NO)
        super().leave()

    def draw(self, area: DrawingArea) -> None:
        if area.tiny and self.place == 0:
            area.ticker(f"{self.title} fire accepts", YELLOW, self.age, 0, len(self.rows))
        else:
            _draw_question(self, area, "rival calling")


class Waiting(Screen):
    idle_after = NEVER  # the link gives up by itself
    cartridge: Cartridge

    def __init__(
        self, line: RadioLine, cartridge: Cartridge, inviting: bool, start: Callable[[], RadioMatch]
    ) -> None:
        self.cartridge, self._line, self._inviting = cartridge, line, inviting
        self._start = start

    def update(self, keys: Keys) -> None:
        line = self._line
        line.hold()
        if line.remote.status in (Status.PLAYING, Status.HELD):
            self.stack.home(RadioPlay(line, self._start(), self._inviting))
        elif event := next((event for event in line.events if event in _BAD_NEWS), None):
            self.stack.home(Notice(*_BAD_NEWS[event], alarm=True))
        elif notice := parting_notice(line.events):
            self.stack.home(notice)
        elif keys.back or (keys.fire and self.age > 2 * UNSKIPPABLE):
            self.stack.beep(sounds.BACK)
            self.stack.home()

    def draw(self, area: DrawingArea) -> None:
        title = "Waiting" if self._inviting else "Joining"
        if area.tiny:
            area.ticker(title, CYAN, self.age)
        else:
            y = _draw_head(area, self.cartridge, title, "for your rival" if self._inviting else "", self.age)
            area.line(y + 2, "fire cancels" if area.width >= 48 else "fire: no", GREY)
        left = max(0.0, 1 - self.age / seconds(ANSWER_TIMEOUT))
        area.rect(0, area.height - 1, round(area.width * left), 1, CYAN)


def _draw_question(screen: ListScreen, area: DrawingArea, detail: str) -> None:
    if area.tiny or not screen.cartridge:
        ListScreen.draw(screen, area)
    else:
        y = _draw_head(area, screen.cartridge, screen.title, detail, screen.age)
        screen.draw_rows(area, y, screen.age)


def _draw_head(area: DrawingArea, cartridge: Cartridge, title: str, detail: str, age: int) -> int:
    """The game's icon on the air, where there is room, and a title. Returns the first free row."""
    if area.height < 60:
        return area.heading(title, age, YELLOW)
    icon, middle = icon_of(cartridge, small=area.mono), area.width // 2
    area.sprite(icon, middle - icon.width // 2, 12 - icon.height // 2)
    for wave in range(3):
        colour = GREEN if wave < age // 20 % 4 else dim(GREEN, 0.2)
        reach, half = 10 + 4 * wave, 2 + 2 * wave
        for x, inward in ((middle - reach - 1, 1), (middle + reach, -1)):
            area.rect(x, 12 - half, 1, 2 * half, colour)
            area.rect(x + inward, 11 - half, 1, 1, colour)
            area.rect(x + inward, 12 + half, 1, 1, colour)
    area.headline(23, title, YELLOW, age)
    if detail:
        area.line(33, detail, WHITE, age)
    return 42
