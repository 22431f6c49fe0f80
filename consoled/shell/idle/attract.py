"""Attract mode: left alone, the cabinet shows off its games in silence, until its sleep time."""

from collections.abc import Callable

from consoled.engine import CYAN, SMALL, WHITE, YELLOW, Cartridge, Colour, seconds
from consoled.store import Store

from ..launcher import Launcher
from ..listing import shown
from ..match.scores import ScoreScreen
from ..match.table import tables_of
from ..menu.preview import Preview
from ..preferences import Preferences
from ..ui.area import DrawingArea
from ..ui.join_code import CodePicture
from ..ui.keys import Keys
from ..ui.screen import NEVER, Screen

_DEMO, _TABLE = seconds(16), seconds(6)
_CODE, _CODE_EVERY = seconds(10), seconds(32)


class Attract(Screen):
    idle_after = NEVER
    activity = "In attract mode"
    attract = True
    update_every = seconds(1 / 24)
    yields_to_cup = True

    def __init__(
        self,
        launcher: Launcher,
        store: Store,
        preferences: Preferences,
        invited: Callable[[], bool],
        sleep: Callable[[], None],
        code: CodePicture | None = None,
        stays_awake: bool = False,
    ) -> None:
        self._code, self._stays_awake = code, stays_awake
        self._code_shown = False
        self._launcher, self._store, self._preferences = launcher, store, preferences
        self._invited, self._sleep = invited, sleep
        self._listed: list[Cartridge] | None = None
        self._games: list[Cartridge] = []
        self._turn = -1
        self._began = 0
        self._preview: Preview | None = None
        self._table: ScoreScreen | None = None

    def update(self, keys: Keys) -> None:
        launcher, elapsed = self._launcher, self.age - self._began
        if self._listed is not launcher.games:
            self._listed, self._games = launcher.games, shown(self._store, launcher.games)
        games = [game for game in self._games if game not in launcher.crashes]
        length = _DEMO + _TABLE * bool(self._table)
        if self._invited():
            return
        if self._code and self.age % _CODE_EVERY < _CODE:
            self._code.refresh()
        if keys.idle == 0:
            self.stack.home()
        elif (keys.idle >= self._preferences.sleep_after and not self._stays_awake) or not games:
            self._sleep()
        elif self._code_shown:
            self._began += self.elapsed  # the demo waits
        elif not self._preview or self.cartridge not in games or elapsed >= length:
            self._show_next(games)
        elif elapsed < _DEMO:
            self._preview.step(self.elapsed)
        elif self._table:
            self._table.age += self.elapsed

    def draw(self, area: DrawingArea) -> None:
        elapsed, code = self.age - self._began, self._code
        self._code_shown = bool(code and self.age % _CODE_EVERY < _CODE and code.fill(area))
        if self._code_shown:
            return
        if self._table and elapsed > _DEMO:
            self._table.draw(area)
        elif self._preview and self._preview.draw(area.canvas) and not area.tiny:
            if elapsed < seconds(2):
                _label(area, self._preview.cartridge.title, YELLOW, elapsed)
            elif elapsed % seconds(5) > seconds(4):
                _label(area, "press fire" if area.width >= 48 else "play!", WHITE, 0)

    def _show_next(self, games: list[Cartridge]) -> None:
        """Each time round, a game shows the next of its tables."""
        self._turn, self._began = self._turn + 1, self.age
        lap, place = divmod(self._turn, len(games))
        self.cartridge = games[place]
        tables = tables_of(self._store, self.cartridge)
        self._table = ScoreScreen(self._store, tables[lap % len(tables)]) if tables else None
        self._preview = Preview(self._launcher, self.cartridge)
        self._preview.step()


def _label(area: DrawingArea, text: str, colour: Colour, age: int) -> None:
    width, y = SMALL.width(text) + 6, area.height // 2 - 5
    area.box((area.width - width) // 2, y, width, 11, CYAN)
    area.line(y + 3, text, colour, age)
