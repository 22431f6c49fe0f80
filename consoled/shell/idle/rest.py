"""The cabinet at rest: on one scene after another, or dark, as the day's plan has it."""

from collections.abc import Callable
from datetime import datetime
from typing import NamedTuple

from consoled.engine import Cartridge, seconds
from consoled.engine.ambient import Keepsakes

from ..launcher import Launcher
from ..preferences import Preferences
from ..ui.area import DrawingArea, scroll_ticks
from ..ui.keys import Keys
from ..ui.notice import draw_message
from ..ui.screen import NEVER, Screen
from .plan import DayPlan
from .running_scene import RunningScene

TURN = seconds(4 * 60)
FADE, _FADE_STEP = seconds(1), seconds(1 / 30)
_REVIEW_EVERY = seconds(1)
_LETTING_GO = seconds(0.5)  # of the stick that picked a scene
_LONGEST_WATCH = seconds(3600)  # for a cabinet that never sleeps


class RestParts(NamedTuple):
    plan: DayPlan
    launcher: Launcher
    preferences: Preferences
    keepsakes: Keepsakes
    invited: Callable[[], bool]
    end_worker: Callable[[], None]


class Sleep(Screen):
    idle_after = NEVER
    activity = "Asleep"
    asleep = resting = True
    update_every = _REVIEW_EVERY

    def __init__(self, parts: RestParts, picked: str = "") -> None:
        self._parts, self._picked = parts, picked

    def on_open(self) -> None:
        self._parts.end_worker()

    def update(self, keys: Keys) -> None:
        if keys.idle == 0:
            self.stack.home()
        elif not self._parts.invited() and _is_lit(self._parts, keys, self._picked):
            self.stack.swap(SceneShow(self._parts, self._picked))

    def draw(self, area: DrawingArea) -> None:
        pass


class SceneShow(Screen):
    """A scene that is `picked`, by name, stays. It is `watched` until the sleep time: bright, whatever the hour."""

    idle_after = NEVER
    activity = "Showing a scene"
    resting = yields_to_cup = True

    def __init__(self, parts: RestParts, picked: str = "", watched: bool = False) -> None:
        self._parts, self._picked, self._watched = parts, picked, watched
        self.attract = self.dimmed = not watched
        self._running: RunningScene | None = None
        self._light = 0  # from 0 to FADE
        self._leaving = self._waits_for_time = False
        self._review_at = self._turn_ends = 0

    @property
    def update_every(self) -> int:
        if not self._running:
            return scroll_ticks(self.stack.display)
        return (
            min(self._running.due, _FADE_STEP) if self._leaving or self._light < FADE else self._running.due
        )

    def update(self, keys: Keys) -> None:
        parts, running = self._parts, self._running
        if keys.idle == 0 and (keys.any_button or not self._watched or self.age > _LETTING_GO):
            self.stack.home()
            return
        if parts.invited():
            return
        now = parts.launcher.now()
        if running and (
            running.cartridge in parts.launcher.crashes or (running.cartridge.is_clock and not now)
        ):
            self._running = None
        elif running and self._leaving:
            self._light -= min(self.elapsed, _FADE_STEP)
            self._running = running if self._light > 0 else None
        elif running and self.age >= self._review_at:
            self._review(running.cartridge, now, keys.idle)
        elif running and self._light < FADE and running.has_begun:
            self._light += min(self.elapsed, _FADE_STEP)
        if not self._running:
            self._begin_next(now, keys.idle)
        if self._running:
            self._running.run(self.elapsed, now)

    def draw(self, area: DrawingArea) -> None:
        if self._waits_for_time:
            draw_message(area, "No time", "A clock waits for the network.", self.age)
        elif self._running and self._light > 0:
            self._running.draw(canvas := area.canvas)
            if self._light < FADE and not area.mono:
                canvas.shade(0, 0, canvas.width, canvas.height, 1 - self._light / FADE)

    def _allowed(self, now: datetime | None, idle: int) -> list[Cartridge]:
        plan, watch_for = self._parts.plan, min(self._parts.preferences.sleep_after, _LONGEST_WATCH)
        picked = plan.find(self._picked) if self._watched and idle < watch_for else None
        self._watched = bool(picked)
        self.attract = self.dimmed = not picked
        return [picked] if picked else plan.allowed(now, idle, self._picked)

    def _review(self, scene: Cartridge, now: datetime | None, idle: int) -> None:
        self._review_at = self.age + _REVIEW_EVERY
        allowed = self._allowed(now, idle)
        if scene not in allowed:
            self._leaving = True
        elif self.age >= self._turn_ends:
            self._turn_ends = self.age + TURN
            self._leaving = self._parts.plan.next_of(allowed, self._picked) is not scene

    def _begin_next(self, now: datetime | None, idle: int) -> None:
        parts = self._parts
        scene = parts.plan.next_of(self._allowed(now, idle), self._picked)
        self._waits_for_time = bool(scene and scene.is_clock and not now)
        if not scene:
            self.stack.swap(Sleep(parts, self._picked))
        elif not self._waits_for_time:
            parts.plan.note_turn(scene)
            self.activity, self.cartridge = f"Showing {scene.title}", scene
            self._light, self._leaving, self._turn_ends = 0, False, self.age + TURN
            self._running = RunningScene(parts.launcher, scene, parts.keepsakes)


def resting_screen(parts: RestParts, keys: Keys) -> Screen:
    return SceneShow(parts) if _is_lit(parts, keys) else Sleep(parts)


def _is_lit(parts: RestParts, keys: Keys, picked: str = "") -> bool:
    allowed = parts.plan.allowed(parts.launcher.now(), keys.idle, picked)
    return bool(allowed and parts.plan.next_of(allowed, picked))
