"""The home screen: its entries, and moving among them."""

from collections.abc import Mapping
from functools import partial

from consoled.engine import Cartridge, seconds
from consoled.store import Store

from .. import sounds
from ..launcher import Launcher
from ..listing import hidden_names, last_played, most_played, shown
from ..ports import Hardware
from ..radio.rivals import Rivals
from ..settings.pages import SettingsPages
from ..ui.area import DrawingArea, scroll_ticks
from ..ui.icons import GEAR, SMALL_GEAR, icon_of
from ..ui.keys import Keys
from ..ui.screen import Screen
from .all_games import AllGames
from .entries import Category, Entry, by_category, favourites, in_rows
from .phones import PHONE, SMALL_PHONE, JoinCode
from .preview import Preview
from .view import ICON_PITCH, MenuView

_FEW = 8  # so few games are all near at hand, and second entries would only crowd them
_SLIDING, _PREVIEW = seconds(1 / 60), seconds(1 / 20)  # between pictures; a small preview moves few pixels


class Menu(Screen):
    idle_after = seconds(30)

    def __init__(
        self,
        launcher: Launcher,
        store: Store,
        hardware: Hardware,
        settings: SettingsPages,
        rivals: Rivals,
        cup: Entry,
        scenes: Entry,
    ) -> None:
        self._launcher, self._store, self._hardware = launcher, store, hardware
        self._settings, self._rivals, self._cup, self._scenes = settings, rivals, cup, scenes
        self.place = 0
        self._listed: list[Cartridge] | None = None
        self._hidden: Mapping[str, str] = {}
        self._played: tuple[str, list[str]] | None = None  # the last and the most, as when people came
        self._had_games = False
        self._entries: list[Entry] = []
        self._games: list[Entry] = []
        self._fixed: list[Entry] = []
        self._view = MenuView()

    @property
    def entries(self) -> list[Entry]:
        if self._listed is not self._launcher.games or self._hidden != hidden_names(self._store):
            self._listed, self._hidden = self._launcher.games, hidden_names(self._store)
            self._list()
        return self._entries

    @property
    def update_every(self) -> int:
        if abs(self._view.slide) > 0.5:
            return _SLIDING
        return max(_PREVIEW, scroll_ticks(self.stack.display))

    def renew_favourites(self) -> None:
        """Call it only when nobody is there, as it moves entries."""
        self._played = self._listed = None

    def point_at(self, game: Cartridge) -> None:
        if self.entries[self.place].cartridge is not game:
            self._point_at(game.name)

    def update(self, keys: Keys) -> None:
        entries, view = self.entries, self._view
        if self._rivals.invited():
            return
        view.age += self.elapsed
        view.slide *= 0.8**self.elapsed
        if (place := keys.pick(self.place, len(entries), keys.dx)) != self.place:
            view.slide, view.age = ICON_PITCH * (keys.dx or (1 if place > self.place else -1)), 0
            view.new_category = entries[place].category != entries[self.place].category
            self.place = place
            self.stack.beep(sounds.MOVE)
        self.cartridge = game = entries[place].cartridge
        view.rival = self._rivals.in_range(game)
        if self.age % seconds(0.5) < self.elapsed:
            view.warnings = [f"{one.name} down" for one in self._hardware.statuses() if one.state == "down"]
            view.warnings += [] if self._store.saving else ["not saving"]
            view.has_up_and_down = not keys.sideways_only
        if keys.fire:
            self._open(entries[place].open())
        elif keys.dy < 0:
            first = self._favourites(last_played(self._store), most_played(self._store))
            rows = in_rows(first, self._games, self._fixed)
            self._open(AllGames(rows, self._come_back, self._rivals.invited))
        elif game and (keys.dy > 0 or keys.controls.pause.pressed):
            self._open(self._settings.for_game(game))
        elif game:
            if not view.preview or view.preview.cartridge is not game:
                view.preview = Preview(self._launcher, game)
            view.preview.step(self.elapsed)

    def draw(self, area: DrawingArea) -> None:
        self._view.draw(area, self.entries, self.place)

    def _open(self, screen: Screen | None) -> None:
        self.stack.beep(sounds.CHOOSE)
        self.stack.push(screen)

    def _come_back(self, picked: Entry, chosen: bool) -> None:
        """Games may have been saved afresh or removed while the page of all games was open."""
        self._view.age, self._view.new_category = 0, False
        if self._point_at(_name(picked)) and chosen:
            self.stack.push(self.entries[self.place].open())

    def _point_at(self, name: str) -> bool:
        for place, entry in enumerate(self.entries):
            if _name(entry) == name and not entry.is_favourite:
                self.place = place
                return True
        return False

    def _list(self) -> None:
        before = self._entries[self.place] if self._had_games else None
        self._played = self._played or (last_played(self._store), most_played(self._store))
        games = shown(self._store, self._launcher.games)
        self._had_games |= bool(self._launcher.games)
        self._games = [self._game_entry(game, category) for game, category in by_category(games)]
        self._fixed = [Entry("Settings", GEAR, SMALL_GEAR, self._settings.for_console, ("fire to open",))]
        if phones := self._hardware.phones:
            join = partial(JoinCode, phones)
            self._fixed.insert(0, Entry("Phones", PHONE, SMALL_PHONE, join, ("play by phone",)))
        if any(game.game.seats > 1 for game in games):
            self._fixed.insert(0, self._cup)
        if self._launcher.scenes:
            self._fixed.insert(0, self._scenes)
        self._entries = entries = [*self._favourites(*self._played), *self._games, *self._fixed]
        # The marker stays on its entry as games come and go. At first it is on the game played last.
        name, second = (_name(before), before.is_favourite) if before else (self._played[0], True)
        places = [place for place, entry in enumerate(entries) if _name(entry) == name]
        self.place = places[0 if second else -1] if places else min(self.place, len(entries) - 1)

    def _favourites(self, last: str, most: list[str]) -> list[Entry]:
        return favourites(self._games, last, most) if len(self._games) > _FEW else []

    def _game_entry(self, game: Cartridge, category: Category) -> Entry:
        tips = ("fire to play", *([game.game.hint] if game.game.hint else []))
        icons = icon_of(game, small=False), icon_of(game, small=True)
        return Entry(game.title, *icons, partial(self._rivals.open_game, game), tips, category, game)


def _name(entry: Entry) -> str:
    return entry.cartridge.name if entry.cartridge else f"/{entry.title}"
