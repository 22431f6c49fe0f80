"""The service menu, and those of its pages that are plain lists."""

from functools import partial
from typing import TYPE_CHECKING

from consoled import __version__
from consoled.engine import GREEN, GREY, RED, Cue, Music
from consoled.store import Score

from .. import sounds
from ..match.scores import Table, tables_of
from ..ui.list_screen import ListScreen, Row
from ..ui.notice import Notice, Saved
from .calibration import Calibrate
from .confirm import confirm
from .gamepad_mapping import GamepadMapping
from .input_test import InputTest
from .patterns import Patterns

if TYPE_CHECKING:
    from ..shell import Shell


def service_page(shell: "Shell") -> ListScreen:
    def page(title: str, rows: partial[list[Row]]) -> Row:
        return Row(title, lambda: shell.push(ListScreen(shell, title, rows)))

    rows = [
        page("devices", partial(_device_rows, shell)),
        Row("input test", lambda: shell.push(InputTest(shell))),
        Row("sound test", lambda: shell.push(_SoundTest(shell))),
        Row("test patterns", lambda: shell.push(Patterns(shell))),
        Row("calibrate", partial(_calibrate, shell)),
        Row("map a gamepad", partial(_map_gamepad, shell)),
        page("play counts", partial(_play_rows, shell)),
        page("delete a score", partial(_table_rows, shell)),
        Row("clear scores", partial(confirm, shell, "Clear scores", partial(_clear_scores, shell))),
        Row("factory reset", partial(confirm, shell, "Erase all", partial(_factory_reset, shell))),
    ]
    return ListScreen(shell, "Service", lambda: rows)


def _device_rows(shell: "Shell") -> list[Row]:
    rows = []
    for name, state, cause in shell.hardware.statuses():
        unverified = "It can only be written to, so the console cannot tell if it works."
        detail = cause or (unverified if state == "unverified" else f"It is {state}.")
        explain = partial(lambda *words: shell.push(Notice(shell, *words)), name, detail)
        rows.append(Row(name, explain, state, colour={"up": GREEN, "down": RED}.get(state, GREY)))
    saving = shell.store.saving
    store = Row("store", value="saving" if saving else "not saving", colour=GREEN if saving else RED)
    return [*rows, store, Row("version", value=__version__)]


def _play_rows(shell: "Shell") -> list[Row]:
    return [Row(game.title, value=str(shell.store.plays.get(game.name, 0))) for game in shell.games]


def _table_rows(shell: "Shell") -> list[Row]:
    def score_rows(table: Table) -> list[Row]:
        return [
            Row(score.initials, partial(ask, table, score), table.written(score.value))
            for score in table.leaders(shell.store)
        ]

    def ask(table: Table, score: Score) -> None:
        confirm(shell, f"Delete {score.initials} {table.written(score.value)}", partial(delete, table, score))

    def delete(table: Table, score: Score) -> None:
        table.delete(shell.store, score)
        shell.push(Saved(shell, "The score is deleted."))

    def open_table(table: Table) -> None:
        shell.push(ListScreen(shell, table.cartridge.title, partial(score_rows, table)))

    tables = (table for game in shell.games for table in tables_of(shell.store, game))
    return [Row(table.cartridge.title, partial(open_table, table), table.description) for table in tables]


def _calibrate(shell: "Shell") -> None:
    if shell.hardware.analog_readings():
        confirm(shell, "Calibrate", lambda: shell.push(Calibrate(shell)))
    else:
        shell.push(Notice(shell, "Nothing", "No stick or knob answers on an MCP3008."))


def _map_gamepad(shell: "Shell") -> None:
    if gamepads := shell.hardware.gamepads:
        confirm(shell, "Map a pad", lambda: shell.push(GamepadMapping(shell, gamepads)))
    else:
        shell.push(Notice(shell, "Nothing", "This cabinet reads no gamepads of its own."))


def _clear_scores(shell: "Shell") -> None:
    shell.store.clear_scores()
    shell.push(Saved(shell, "The scores are cleared."))


def _factory_reset(shell: "Shell") -> None:
    shell.store.factory_reset()
    shell.hardware.forget_calibration()
    shell.preferences.refresh()
    shell.home(Saved(shell, "Scores and settings are as new."))


class _SoundTest(ListScreen):
    def __init__(self, shell: "Shell") -> None:
        cues = [Cue.of(sounds.OWNER, sound) for sound in sounds.ALL]
        cues += [Cue.of(game.name, sound) for game in shell.games for sound in game.game.sounds]
        rows = [
            Row(cue.key.partition("/")[0], value=cue.sound.name, turn=partial(self._play, cue))
            for cue in cues
        ]
        super().__init__(shell, "Sound test", lambda: rows)

    def _play(self, cue: Cue, step: int) -> None:
        if isinstance(cue.sound, Music):
            self.music = None if self.music == cue else cue
        else:
            self.shell.sound([cue])
