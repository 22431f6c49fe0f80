"""The pages of the day's plan: what the cabinet rests on, which scenes, and its dark hours."""

from functools import partial

from consoled.engine import GREEN, GREY, RED, Cartridge, Setting
from consoled.store import Store

from ..idle.plan import DayPlan
from ..launcher import Launcher
from ..listing import is_hidden, set_hidden
from ..preferences import CLOCK_KEY, DARK, DARK_FROM, DARK_UNTIL, REST, SCOPE, Preferences
from ..ui.list_screen import ListScreen, Row, setting_row
from ..ui.screen import Screen


class DayPlanPages:
    def __init__(self, plan: DayPlan, launcher: Launcher, store: Store, preferences: Preferences) -> None:
        self._plan, self._launcher, self._store, self._preferences = plan, launcher, store, preferences

    def page(self) -> Screen:
        return ListScreen("Day plan", self._rows)

    def _rows(self) -> list[Row]:
        rows = [self._row(REST)]
        if self._preferences.rest == "clock" and (clock := self._plan.clock()):
            rows.append(Row("clock", value=clock.title, turn=partial(self._turn_clock, clock)))
        rows += [Row("scenes", partial(ListScreen, "Scenes", self._scene_rows)), self._row(DARK)]
        if DARK.value(self._preferences.chosen):
            rows += [self._hour_row(DARK_FROM, DARK_UNTIL), self._hour_row(DARK_UNTIL, DARK_FROM)]
        now = self._launcher.now()
        return [*rows, Row("time", value=f"{now:%H:%M}" if now else "not set", colour=GREY if now else RED)]

    def _row(self, setting: Setting[object]) -> Row:
        return setting_row(setting, self._preferences.chosen, self._set)

    def _hour_row(self, setting: Setting[int], other_end: Setting[int]) -> Row:
        """It goes round the clock, and over the other end: from an hour until the same could mean all day or never."""

        def turn(step: int) -> None:
            hour = (setting.value(chosen) + (step := step or 1)) % 24
            hour += step * (hour == other_end.value(chosen))
            self._set(setting.key, list(setting.choices)[hour % 24])

        chosen = self._preferences.chosen
        return Row(setting.label, value=setting.choice(chosen), turn=turn)

    def _turn_clock(self, clock: Cartridge, step: int) -> None:
        clocks = self._plan.clocks()
        if clock in clocks:
            self._set(CLOCK_KEY, clocks[(clocks.index(clock) + (step or 1)) % len(clocks)].name)

    def _scene_rows(self) -> list[Row]:
        def row(scene: Cartridge) -> Row:
            off = is_hidden(self._store, scene)
            value, colour = (
                ("off", RED) if off else ("empty", GREY) if self._plan.is_empty(scene) else ("on", GREEN)
            )
            return Row(scene.title, None, value, lambda _: set_hidden(self._store, scene, not off), colour)

        return [row(scene) for scene in self._launcher.scenes]

    def _set(self, key: str, word: str) -> None:
        self._store.remember(SCOPE, key, word)
        self._preferences.refresh()
