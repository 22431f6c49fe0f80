"""The service menu, and those of its pages that are plain lists."""

from collections.abc import Iterable
from functools import partial
from random import Random

from consoled import __version__
from consoled.engine import GREEN, GREY, RED, Cartridge, Controls, Cue, Music
from consoled.store import Score, Store

from .. import sounds
from ..launcher import Launcher
from ..match.table import ScoreTable, tables_of
from ..ports import Hardware
from ..preferences import Preferences
from ..ui.list_screen import ListScreen, Row
from ..ui.notice import Notice, SavedNotice
from ..ui.screen import Screen, ScreenStack
from .calibration import Calibrate
from .confirm import Confirm
from .gamepad_mapping import GamepadMapping
from .input_test import InputTest
from .patterns import Patterns

_UNVERIFIED = "It can only be written to, so the console cannot tell if it works."


class ServicePages:
    def __init__(
        self,
        stack: ScreenStack,
        launcher: Launcher,
        store: Store,
        hardware: Hardware,
        preferences: Preferences,
        controls: Controls,
        random: Random,
    ) -> None:
        self._stack, self._launcher, self._store = stack, launcher, store
        self._hardware, self._preferences, self._controls = hardware, preferences, controls
        self._confirm = partial(Confirm, random)

    def menu(self) -> Screen:
        rows = [
            Row("devices", partial(ListScreen, "devices", self._device_rows)),
            Row("input test", partial(InputTest, self._controls)),
            Row("sound test", lambda: _SoundTest(self._launcher.games)),
            Row("test patterns", partial(Patterns, self._hardware.tiles)),
            Row("calibrate", self._calibrate),
            Row("map a gamepad", self._map_gamepad),
            Row("play counts", partial(ListScreen, "play counts", self._play_rows)),
            Row("delete a score", partial(ListScreen, "delete a score", self._table_rows)),
            Row("clear scores", partial(self._confirm, "Clear scores", self._clear_scores)),
            Row("factory reset", partial(self._confirm, "Erase all", self._factory_reset)),
        ]
        return ListScreen("Service", lambda: rows)

    def _device_rows(self) -> list[Row]:
        rows = []
        for name, state, cause in self._hardware.statuses():
            detail = cause or (_UNVERIFIED if state == "unverified" else f"It is {state}.")
            colour = {"up": GREEN, "down": RED}.get(state, GREY)
            rows.append(Row(name, partial(Notice, name, detail), state, colour=colour))
        saving = self._store.saving
        store = Row("store", value="saving" if saving else "not saving", colour=GREEN if saving else RED)
        return [*rows, store, Row("version", value=__version__)]

    def _play_rows(self) -> list[Row]:
        return [
            Row(game.title, value=str(self._store.plays.get(game.name, 0))) for game in self._launcher.games
        ]

    def _table_rows(self) -> list[Row]:
        tables = (table for game in self._launcher.games for table in tables_of(self._store, game))
        return [Row(one.cartridge.title, partial(self._table_page, one), one.description) for one in tables]

    def _table_page(self, table: ScoreTable) -> Screen:
        def row(score: Score) -> Row:
            value = table.written(score.value)
            ask = partial(
                self._confirm, f"Delete {score.initials} {value}", partial(self._delete, table, score)
            )
            return Row(score.initials, ask, value)

        now = self._hardware.now()
        return ListScreen(table.cartridge.title, lambda: list(map(row, table.on_show(self._store, now))))

    def _delete(self, table: ScoreTable, score: Score) -> Screen:
        table.delete(self._store, score)
        return SavedNotice(self._store, "The score is deleted.")

    def _calibrate(self) -> Screen:
        if self._hardware.analog_readings():
            return self._confirm("Calibrate", partial(Calibrate, self._hardware, self._store))
        return Notice("Nothing", "No stick or knob answers on an MCP3008.")

    def _map_gamepad(self) -> Screen:
        if gamepads := self._hardware.gamepads:
            return self._confirm("Map a pad", partial(GamepadMapping, self._store, gamepads))
        return Notice("Nothing", "This cabinet reads no gamepads of its own.")

    def _clear_scores(self) -> Screen:
        self._store.clear_scores()
        return SavedNotice(self._store, "The scores are cleared.")

    def _factory_reset(self) -> None:
        self._store.factory_reset()
        self._hardware.forget_calibration()
        self._preferences.refresh()
        self._stack.home(SavedNotice(self._store, "Scores and settings are as new."))


class _SoundTest(ListScreen):
    def __init__(self, games: Iterable[Cartridge]) -> None:
        cues = [Cue.of(sounds.OWNER, sound) for sound in sounds.ALL]
        cues += [Cue.of(game.name, sound) for game in games for sound in game.sounds]
        rows = [
            Row(cue.key.partition("/")[0], value=cue.sound.name, turn=partial(self._play, cue))
            for cue in cues
        ]
        super().__init__("Sound test", lambda: rows)

    def _play(self, cue: Cue, step: int) -> None:
        if isinstance(cue.sound, Music):
            self.music = None if self.music == cue else cue
        else:
            self.stack.effects.append(cue)
