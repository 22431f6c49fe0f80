"""Asking for a pause, and the pause menu."""

from collections.abc import Callable, Collection

from consoled.engine import CYAN, TICK_RATE, YELLOW, Cartridge, seconds
from consoled.plugins.guarded import GuardedMatch

from ..ui.area import LINE, DrawingArea
from ..ui.keys import Keys
from ..ui.list_screen import ListScreen, Row

_HOLD_TO_PAUSE = seconds(0.75)
_LET_GO_TO_PAUSE, _WARNING = seconds(8), seconds(3)


def way_out(cartridge: Cartridge, keys: Keys) -> str:
    """How to pause, in a few words, on a cabinet that has no button for it."""
    if keys.has_pause_button:
        return ""
    return "let go to pause" if cartridge.holds_fire else "hold fire: pause"


class PauseRequest:
    """The pause button, or a pad that drops out.

    Without that button it is fire held down or, in a game that uses a held fire, every control let go.
    Any pattern of presses could be play, but that cannot.
    """

    def __init__(self, cartridge: Cartridge) -> None:
        self._holds_fire = cartridge.holds_fire
        self._held: dict[int, int] = {}  # ticks, by player, since a press that began in the match
        self._let_go = 0

    @property
    def warning(self) -> int:
        """The seconds until letting go pauses, once they are few; until then, 0."""
        left = _LET_GO_TO_PAUSE - self._let_go
        return -(-left // TICK_RATE) if left <= _WARNING else 0

    def made(self, keys: Keys, players: Collection[int]) -> bool:
        """`players` are those whose fire counts."""
        if self._holds_fire and keys.hands_on:
            keys.idle = 0
        if made := keys.controls.pause.pressed or keys.pad_lost or self._made_without_a_button(keys, players):
            self._held, self._let_go = {}, 0
        return made

    def _made_without_a_button(self, keys: Keys, players: Collection[int]) -> bool:
        if keys.has_pause_button or not players:
            self._let_go = 0
            return False
        if self._holds_fire:
            self._let_go = min(self._let_go + 1, keys.idle)
            return self._let_go == _LET_GO_TO_PAUSE
        self._held = {
            player: self._held.get(player, 0) + 1
            for player in players
            if keys.controls.players[player].fire and (player in self._held or player in keys.fired)
        }
        return _HOLD_TO_PAUSE in self._held.values()


class Pause(ListScreen):
    """A menu over the dimmed match."""

    match: GuardedMatch
    back_label = ""
    idle_after = seconds(300)
    gives_way_after = seconds(20)
    colour = YELLOW  # of the title

    def __init__(self, match: GuardedMatch, restart: Callable[[], None], leave: Callable[[], None]) -> None:
        self.match, self.cartridge = match, match.cartridge
        self._restart, self._quit = restart, leave
        super().__init__("Paused", self._rows)

    def _rows(self) -> list[Row]:
        return [Row("resume", self.close), Row("restart", self._restart), Row("quit", self._quit)]

    def update(self, keys: Keys) -> None:
        if keys.restart:
            self._restart()
        elif not keys.controls.reset.held:
            super().update(keys)

    def draw(self, area: DrawingArea) -> None:
        if area.height < 40:
            super().draw(area)
            return
        canvas, height = area.canvas, 12 + LINE * len(self.rows)
        self.match.draw(canvas)
        y = (area.height - height) // 2
        if not area.mono:
            above = area.top + y * area.zoom  # the band is left out, as shading is slow
            for top in (0, canvas.height - above - area.zoom):
                canvas.shade(0, top, canvas.width, above + area.zoom, 0.55)
        area.box(-area.width, y - 1, area.width * 3, height + 2, CYAN)
        area.headline(y + 2, self.title, self.colour)
        self.draw_rows(area, y + 11, 0)
