"""The home screen: its entries, and moving among them."""

from functools import partial
from typing import TYPE_CHECKING

from consoled.engine import Cartridge, seconds

from .. import sounds
from ..radio.rival import invited, open_game, rival_in_range
from ..settings.pages import open_game_settings, open_settings
from ..ui.area import Sheet
from ..ui.icons import GEAR, SMALL_GEAR, icon_of
from ..ui.keys import Keys
from ..ui.screen import Screen
from .phones import PHONE, SMALL_PHONE, open_join_code
from .preview import Preview
from .view import ICON_PITCH, Entry, MenuView

if TYPE_CHECKING:
    from ..shell import Shell


class Menu(Screen):
    patience = seconds(30)

    def __init__(self, shell: "Shell") -> None:
        super().__init__(shell)
        self.place = 0
        self._listed: list[Cartridge] | None = None
        self._entries: list[Entry] = []
        self._view = MenuView()

    @property
    def entries(self) -> list[Entry]:
        shell = self.shell
        if self._listed is not shell.games:
            self._listed = shell.games
            before = self._entries[self.place] if self._entries else None
            known = {entry.cartridge: entry for entry in self._entries}
            self._entries = [known.get(game) or self._game_entry(game) for game in shell.games]
            if phones := shell.hardware.phones:
                join = partial(open_join_code, shell, phones)
                self._entries.append(Entry("Phones", PHONE, SMALL_PHONE, join, ("play by phone",)))
            self._entries.append(
                Entry("Settings", GEAR, SMALL_GEAR, lambda: open_settings(shell), ("fire to open",))
            )
            # The marker stays on its entry as games come and go, unless only the fixed ones had come.
            keys = [_key(entry) for entry in self._entries]
            stays = before and any(known) and _key(before) in keys
            self.place = keys.index(_key(before)) if before and stays else min(self.place, len(keys) - 1)
        return self._entries

    def update(self, keys: Keys) -> None:
        shell, entries, view = self.shell, self.entries, self._view
        if invited(shell):
            return
        view.age += 1
        view.slide *= 0.8
        if (place := keys.pick(self.place, len(entries), keys.dx)) != self.place:
            view.slide, view.age = ICON_PITCH * (keys.dx or (1 if place > self.place else -1)), 0
            self.place = place
            shell.beep(sounds.MOVE)
        self.cartridge = game = entries[place].cartridge
        view.rival = rival_in_range(shell, game)
        if self.age % seconds(0.5) == 0:
            view.warnings = [f"{one.name} down" for one in shell.hardware.statuses() if one.state == "down"]
            view.warnings += [] if shell.store.saving else ["not saving"]
        if keys.fire:
            shell.beep(sounds.CHOOSE)
            entries[place].open()
        elif game and (keys.dy > 0 or keys.controls.pause.pressed):
            shell.beep(sounds.CHOOSE)
            open_game_settings(shell, game)
        elif game:
            if not view.preview or view.preview.cartridge is not game:
                view.preview = Preview(shell, game)
            view.preview.step()

    def draw(self, sheet: Sheet) -> None:
        self._view.draw(sheet, self.entries, self.place)

    def _game_entry(self, game: Cartridge) -> Entry:
        shell = self.shell
        tips = ("fire to play", *([game.game.hint] if game.game.hint else []), "~ options")
        icons = icon_of(game, small=False), icon_of(game, small=True)
        return Entry(game.title, *icons, partial(open_game, shell, game), tips, game)


def _key(entry: Entry) -> str:
    return entry.cartridge.name if entry.cartridge else f"/{entry.title}"
