"""The stack of screens, and what holds for all of them: going home, going idle, and surviving a fault."""

import logging
from collections.abc import Iterable, Mapping
from random import Random

from consoled.engine import Canvas, Cartridge, Controls, Cue, Match, Size, Sound, seconds
from consoled.plugins.guarded import GameCrashError, GuardedMatch
from consoled.plugins.host import GameHost

from . import sounds
from .idle.attract import Attract, Sleep
from .match.play import Play
from .menu.menu import Menu
from .menu.splash import Splash
from .ports import Hardware, Store
from .preferences import Preferences, game_scope
from .side import draw_side
from .ui.area import Sheet
from .ui.keys import Keys
from .ui.notice import Notice, draw_not_saving
from .ui.screen import Screen

log = logging.getLogger(__name__)


class Shell:
    def __init__(
        self,
        display: Size,
        controls: Controls,
        store: Store,
        hardware: Hardware,
        host: GameHost,
        code: str | None = None,
        seed: int | None = None,
    ) -> None:
        self.display = display
        self.store = store
        self.hardware = hardware
        self.host = host
        self.code = code
        self.keys = Keys(controls)
        self.random = Random(seed)
        self.preferences = Preferences(store, hardware)
        self.games: list[Cartridge] = []  # those that fit the display
        self.ticks = 0
        self._match: Match | None = None
        self._menu = Menu(self)
        self._stack: list[Screen] = [self._menu, Splash(self)]
        self._effects: list[Cue] = []
        self._sheets: dict[Canvas, Sheet] = {}
        self._last_top = self.top

    def set_games(self, games: Iterable[Cartridge]) -> None:
        """Those that fit, with any that were made for this display first."""
        fitting = (game for game in games if game.size_on(self.display))
        self.games = sorted(fitting, key=lambda game: game.size_on(self.display) != self.display)

    @property
    def top(self) -> Screen:
        return self._stack[-1]

    @property
    def asleep(self) -> bool:
        return type(self._stack[-1]) is Sleep

    @property
    def private(self) -> bool:
        return len(self._stack) > 1 and any(screen.private for screen in self._stack)

    @property
    def lamps(self) -> int:
        match = self._stack[-1].match
        return min(3, max(0, match.game.lamps)) if match else 0

    @property
    def activity(self) -> str:
        top = self.top
        if top.match:
            return f"Playing {top.match.cartridge.title}"
        return "Asleep" if self.asleep else "In attract mode" if isinstance(top, Attract) else "In the menus"

    def push(self, screen: Screen) -> None:
        self._stack.append(screen)

    def pop(self) -> None:
        screen = self._stack.pop()
        try:
            screen.close()
        except Exception:
            log.exception("A screen failed as it closed")

    def swap(self, screen: Screen) -> None:
        self.pop()
        self.push(screen)

    def home(self, *above: Screen) -> None:
        """Back to the menu, with these screens over it, the last on top."""
        while len(self._stack) > 1:
            if self.top in above:
                self._stack.pop()
            else:
                self.pop()
        self._stack += above

    def show_alarm(self, title: str, text: str) -> None:
        self.home(Notice(self, title, text, alarm=True))

    def attract(self) -> None:
        self.home(Attract(self))

    def play(self, cartridge: Cartridge, players: Iterable[int] = ()) -> None:
        try:
            self.home(Play(self, cartridge, players))
        except GameCrashError as crash:
            self._recover(crash)

    def chosen(self, cartridge: Cartridge) -> Mapping[str, str]:
        return self.store.recall(game_scope(cartridge.name))

    def new_match(self, cartridge: Cartridge, chosen: Mapping[str, str] | None = None) -> GuardedMatch:
        return self.host.new_match(cartridge, self.random.getrandbits(32), chosen or {}, self.display)

    def beep(self, sound: Sound) -> None:
        self._effects.append(Cue.of(sounds.OWNER, sound))

    def sound(self, cues: Iterable[Cue]) -> None:
        self._effects += cues

    def sounds(self) -> tuple[Cue | None, list[Cue]]:
        """The music, and the effects since the last call."""
        effects, self._effects = self._effects, []
        music = self.top.music if self.preferences.music else None
        return music, effects if self.preferences.effects else []

    def update(self) -> None:
        keys, top = self.keys, self._stack[-1]
        if top is not self._last_top:
            self._last_top = top
            keys.ignore_held()
        keys.update(self.hardware, steering=top.match is not None)
        if top.match is not self._match:
            self._leave_match()
        self.ticks += 1
        if self.ticks % seconds(5) == 0:
            self.preferences.refresh()
        try:
            if keys.home:
                self.home()
            elif keys.idle >= top.patience and top.age >= top.patience:
                top.on_idle()
            else:
                top.update(keys)
                top.age += 1
        except Exception as error:
            self._recover(error)

    def draw(self, canvas: Canvas) -> None:
        try:
            top, sheet = self._stack[-1], self._blank_sheet(canvas)
            top.draw(sheet)
            if not (top.match or self.store.saving or self.asleep):
                draw_not_saving(sheet, self.ticks)
        except Exception as error:
            self._recover(error)

    def draw_side(self, canvas: Canvas) -> None:
        """The picture for a display that games are not played on."""
        sheet = self._blank_sheet(canvas)
        try:
            if not self.asleep:
                draw_side(sheet, self.top, self.ticks)
        except Exception as error:
            self._recover(error)

    def _leave_match(self) -> None:
        if any(screen.match is self._match for screen in self._stack if screen.match):
            return  # it only lies under another screen
        left, self._match = self._match, self.top.match
        if isinstance(left, GuardedMatch) and left.people:
            self.host.keep_replay(left)

    def _blank_sheet(self, canvas: Canvas) -> Sheet:
        canvas.clear()
        if canvas not in self._sheets:
            self._sheets[canvas] = Sheet(canvas)
        return self._sheets[canvas]

    def _recover(self, error: Exception) -> None:
        if not isinstance(error, GameCrashError):
            log.error("A screen failed, so the menu is back", exc_info=error)
            self.home()
            return
        if error.match is self._match:
            self._match = None
        self.host.report(error)
        if not isinstance(self.top, Attract):
            self.show_alarm("Sorry!", f"{error.match.cartridge.title} crashed. The log says why.")
