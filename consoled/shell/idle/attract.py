"""What the cabinet does when it is left alone: it shows off in silence, and later sleeps."""

from typing import TYPE_CHECKING

from consoled.engine import CYAN, SMALL, WHITE, YELLOW, Cartridge, Colour, seconds

from ..match.scores import ScoreScreen, tables_of
from ..menu.preview import Preview
from ..radio.rival import invited
from ..ui.area import Sheet
from ..ui.keys import Keys
from ..ui.screen import Screen

if TYPE_CHECKING:
    from ..shell import Shell

_DEMO, _TABLE = seconds(16), seconds(6)


class Sleep(Screen):
    patience = float("inf")

    def update(self, keys: Keys) -> None:
        if keys.idle == 0:
            self.shell.home()
        else:
            invited(self.shell)

    def draw(self, sheet: Sheet) -> None:
        pass


class Attract(Screen):
    patience = float("inf")

    def __init__(self, shell: "Shell") -> None:
        super().__init__(shell)
        self._turn = -1
        self._began = 0
        self._preview: Preview | None = None
        self._table: ScoreScreen | None = None

    def update(self, keys: Keys) -> None:
        shell, elapsed = self.shell, self.age - self._began
        games = [game for game in shell.games if game not in shell.host.crashes]
        length = _DEMO + _TABLE * bool(self._table)
        if invited(shell):
            return
        if keys.idle == 0:
            shell.home()
        elif keys.idle >= shell.preferences.sleep_after or not games:
            shell.host.end_worker()
            shell.home(Sleep(shell))
        elif not self._preview or self.cartridge not in games or elapsed >= length:
            self._show_next(games)
        elif elapsed < _DEMO:
            self._preview.step()
        elif self._table:
            self._table.age += 1

    def draw(self, sheet: Sheet) -> None:
        elapsed = self.age - self._began
        if self._table and elapsed > _DEMO:
            self._table.draw(sheet)
        elif self._preview and self._preview.draw(sheet.canvas) and not sheet.tiny:
            if elapsed < seconds(2):
                _label(sheet, self._preview.cartridge.title, YELLOW, elapsed)
            elif elapsed % seconds(5) > seconds(4):
                _label(sheet, "press fire" if sheet.width >= 48 else "play!", WHITE, 0)

    def _show_next(self, games: list[Cartridge]) -> None:
        """Each time round, a game shows the next of its tables."""
        self._turn, self._began = self._turn + 1, self.age
        lap, place = divmod(self._turn, len(games))
        self.cartridge = games[place]
        tables = tables_of(self.shell.store, self.cartridge)
        self._table = ScoreScreen(self.shell, tables[lap % len(tables)]) if tables else None
        self._preview = Preview(self.shell, self.cartridge)
        self._preview.step()


def _label(sheet: Sheet, text: str, colour: Colour, age: int) -> None:
    width, y = SMALL.width(text) + 6, sheet.height // 2 - 5
    sheet.box((sheet.width - width) // 2, y, width, 11, CYAN)
    sheet.line(y + 3, text, colour, age)
