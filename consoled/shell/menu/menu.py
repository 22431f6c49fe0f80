"""The home screen: its entries, and moving among them."""

from functools import partial

from consoled.engine import Cartridge, seconds
from consoled.store import Store

from .. import sounds
from ..launcher import Launcher
from ..ports import Hardware
from ..radio.rivals import Rivals
from ..settings.pages import SettingsPages
from ..ui.area import DrawingArea
from ..ui.icons import GEAR, SMALL_GEAR, icon_of
from ..ui.keys import Keys
from ..ui.screen import Screen
from .phones import PHONE, SMALL_PHONE, JoinCode
from .preview import Preview
from .view import ICON_PITCH, Entry, MenuView


class Menu(Screen):
    idle_after = seconds(30)

    def __init__(
        self, launcher: Launcher, store: Store, hardware: Hardware, settings: SettingsPages, rivals: Rivals
    ) -> None:
        self._launcher, self._store, self._hardware = launcher, store, hardware
        self._settings, self._rivals = settings, rivals
        self.place = 0
        self._listed: list[Cartridge] | None = None
        self._entries: list[Entry] = []
        self._view = MenuView()

    @property
    def entries(self) -> list[Entry]:
        if self._listed is not self._launcher.games:
            self._listed = self._launcher.games
            before = self._entries[self.place] if self._entries else None
            known = {entry.cartridge: entry for entry in self._entries}
            self._entries = [known.get(game) or self._game_entry(game) for game in self._launcher.games]
            if phones := self._hardware.phones:
                join = partial(JoinCode, phones)
                self._entries.append(Entry("Phones", PHONE, SMALL_PHONE, join, ("play by phone",)))
            self._entries.append(
                Entry("Settings", GEAR, SMALL_GEAR, self._settings.for_console, ("fire to open",))
            )
            # The marker stays on its entry as games come and go, unless only the fixed ones had come.
            keys = [_key(entry) for entry in self._entries]
            stays = before and any(known) and _key(before) in keys
            self.place = keys.index(_key(before)) if before and stays else min(self.place, len(keys) - 1)
        return self._entries

    def point_at(self, game: Cartridge) -> None:
        places = (place for place, entry in enumerate(self.entries) if entry.cartridge is game)
        self.place = next(places, self.place)

    def update(self, keys: Keys) -> None:
        entries, view = self.entries, self._view
        if self._rivals.invited():
            return
        view.age += 1
        view.slide *= 0.8
        if (place := keys.pick(self.place, len(entries), keys.dx)) != self.place:
            view.slide, view.age = ICON_PITCH * (keys.dx or (1 if place > self.place else -1)), 0
            self.place = place
            self.stack.beep(sounds.MOVE)
        self.cartridge = game = entries[place].cartridge
        view.rival = self._rivals.in_range(game)
        if self.age % seconds(0.5) == 0:
            view.warnings = [f"{one.name} down" for one in self._hardware.statuses() if one.state == "down"]
            view.warnings += [] if self._store.saving else ["not saving"]
        if keys.fire:
            self.stack.beep(sounds.CHOOSE)
            self.stack.push(entries[place].open())
        elif game and (keys.dy > 0 or keys.controls.pause.pressed):
            self.stack.beep(sounds.CHOOSE)
            self.stack.push(self._settings.for_game(game))
        elif game:
            if not view.preview or view.preview.cartridge is not game:
                view.preview = Preview(self._launcher, game)
            view.preview.step()

    def draw(self, area: DrawingArea) -> None:
        self._view.draw(area, self.entries, self.place)

    def _game_entry(self, game: Cartridge) -> Entry:
        tips = ("fire to play", *([game.game.hint] if game.game.hint else []), "▼ options")
        icons = icon_of(game, small=False), icon_of(game, small=True)
        return Entry(game.title, *icons, partial(self._rivals.open_game, game), tips, game)


def _key(entry: Entry) -> str:
    return entry.cartridge.name if entry.cartridge else f"/{entry.title}"
