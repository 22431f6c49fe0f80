"""Puts the screens together and runs the top one: going home, going idle, and surviving a fault."""

import logging
from collections.abc import Iterable
from operator import attrgetter
from random import Random

from consoled.engine import Canvas, Cartridge, Controls, Size, seconds
from consoled.hal.device import Output
from consoled.plugins.guarded import GameCrashError, GuardedMatch
from consoled.plugins.host import GameHost
from consoled.store import Store

from .idle.attract import Attract
from .idle.keepsakes import OwnersKeepsakes
from .idle.plan import DayPlan
from .idle.rest import RestParts, SceneShow, resting_screen
from .idle.scene_picker import PAINTING, SMALL_PAINTING, ScenePicker
from .launcher import Launcher
from .match.starter import MatchStarter
from .menu.entries import Entry
from .menu.menu import Menu
from .menu.splash import Splash
from .party.cup_night import CupNight
from .party.cup_sign_up import SMALL_TROPHY, TROPHY
from .party.starter import PartyStarter
from .party.turns import Turns
from .ports import Hardware
from .preferences import Preferences
from .radio.rivals import Rivals
from .service.gamepad_mapping import lesson_offer
from .service.pages import ServicePages
from .settings.day_plan import DayPlanPages
from .settings.pages import SettingsPages
from .settings.power import PowerControl
from .side import draw_side, draw_time
from .ui.area import DrawingArea
from .ui.keys import Keys
from .ui.notice import Notice, draw_not_saving
from .ui.screen import Screen, ScreenStack

log = logging.getLogger(__name__)
_REFRESH_EVERY = seconds(5)
_LULL = seconds(0.5)  # at the menu, before a new pad is offered a lesson
_LONGEST_WAIT = seconds(1)  # the watchdog, the radio and phones are seen to only on a tick
_IS_PRIVATE = attrgetter("private")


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
        self.host = host
        self.code = code
        self.keys = keys = Keys(controls, hardware)
        self.random = Random(seed)
        self.preferences = Preferences(store, hardware, display)
        self.stack = stack = ScreenStack(display)
        self._launcher = launcher = Launcher(display, host, store, self.random, hardware.now)
        self.keepsakes = OwnersKeepsakes(store, lambda: launcher.games, hardware.now)
        self._rivals = Rivals(keys, self.play)
        if hardware.line:
            from .radio.link_rivals import LinkRivals  # a cabinet without a link does not pay for it

            self._rivals = LinkRivals(stack, launcher, hardware.line, keys, self.play)
        plan = DayPlan(launcher, store, self.preferences, self.keepsakes, self.random)
        self._rest = RestParts(
            plan, launcher, self.preferences, self.keepsakes, self._rivals.invited, host.end_worker
        )
        plan_page = DayPlanPages(plan, launcher, store, self.preferences).page
        service = ServicePages(stack, launcher, store, hardware, self.preferences, controls, self.random)
        self._power, self._power_button = PowerControl(stack, store, hardware), hardware.inputs.power_button
        settings = SettingsPages(
            launcher, store, hardware, self.preferences, code, plan_page, service.menu, self._power.page
        )
        self._hardware, self._turns = hardware, Turns(stack, launcher, store, hardware, keys)
        self._cups = CupNight(stack, launcher, store, keys, self._turns, self.random)
        cup = Entry("Cup", TROPHY, SMALL_TROPHY, self._cups.sign_up, ("3 to 16 players",))
        scenes = Entry("Scenes", PAINTING, SMALL_PAINTING, lambda: ScenePicker(self._rest), ("fire to look",))
        self._menu = Menu(launcher, store, hardware, settings, self._rivals, cup, scenes)
        stack.push(self._menu)
        stack.push(Splash())
        self._ticks = 0
        self._match: GuardedMatch | None = None
        self._areas: dict[Canvas, DrawingArea] = {}
        self._last_top = self.top

    def set_games(self, games: Iterable[Cartridge]) -> None:
        """Lists the games and scenes that fit the display, with any games that were made for it first."""
        fitting = [game for game in games if game.size_on(self.display)]
        self._launcher.scenes = [scene for scene in fitting if scene.is_scene]
        fitting.sort(key=lambda game: game.size_on(self.display) != self.display)
        self._launcher.games = [game for game in fitting if not game.is_scene]

    @property
    def games(self) -> list[Cartridge]:
        return self._launcher.games

    @property
    def scenes(self) -> list[Cartridge]:
        return self._launcher.scenes

    @property
    def top(self) -> Screen:
        return self.stack.screens[-1]

    @property
    def asleep(self) -> bool:
        return self.stack.screens[-1].asleep

    @property
    def private(self) -> bool:
        return any(map(_IS_PRIVATE, self.stack.screens))

    @property
    def activity(self) -> str:
        top = self.top
        return f"Playing {top.match.cartridge.title}" if top.match else top.activity

    @property
    def ticks_to_wait(self) -> int:
        """Until the next update that is needed, unless a control stirs."""
        top = self.stack.screens[-1]
        ticks = top.update_every
        if ticks <= 1 or top is not self._last_top or self.keys.counting or self._power_button.in_use:
            return 1
        return min(ticks, _LONGEST_WAIT)

    def home(self) -> None:
        self.stack.home()

    def show_alarm(self, title: str, text: str) -> None:
        self.stack.home(Notice(title, text, alarm=True))

    def attract(self) -> None:
        invited = self._rivals.invited
        self._menu.renew_favourites()
        code = self._turns.new_code()
        # With no control of its own, nothing could wake it to show the code.
        stays_awake = bool(code) and not (self._turns.party.wired or self._hardware.inputs.used_at_cabinet)
        self.stack.home(
            Attract(self._launcher, self.store, self.preferences, invited, self.sleep, code, stays_awake)
        )

    def sleep(self) -> None:
        """Rests as the day's plan says."""
        self.stack.home(resting_screen(self._rest, self.keys))

    def play(self, cartridge: Cartridge, players: Iterable[int] = ()) -> None:
        if cartridge.is_scene:
            self.keys.idle = 0  # as if it had been picked by hand
            self.stack.home(SceneShow(self._rest, cartridge.name, watched=True))
            return
        self._menu.point_at(cartridge)
        parts = self.stack, self._launcher, self.store, self.keys, cartridge
        starter = PartyStarter(*parts, self._turns) if self._hardware.phones else MatchStarter(*parts)
        try:
            starter.start(players)
        except GameCrashError as crash:
            self._recover(crash)

    def report(self, output: Output) -> None:
        """Fills in the music, the effects since the last call, the lamps and the owner's levels."""
        stack, preferences = self.stack, self.preferences
        top, effects, stack.effects = stack.screens[-1], stack.effects, []
        output.music = top.music if preferences.music else None
        output.effects = effects if preferences.effects else []
        lamps = top.match.game.lamps if top.match else 0
        output.lamps = lamps and min(3, max(0, lamps))
        output.brightness = preferences.resting_brightness if top.dimmed else preferences.brightness
        output.volume = preferences.volume

    def update(self, ticks: int = 1) -> None:
        """`ticks` have passed since the last update."""
        keys, top = self.keys, self.stack.screens[-1]
        if top is not self._last_top:
            self._last_top, ticks = top, 1
            keys.ignore_held()
        keys.update(top.match is not None, ticks)
        top.elapsed = ticks
        top.age += ticks - 1
        if top.match is not self._match:
            self._leave_match()
        self._ticks += ticks
        if self._ticks % _REFRESH_EVERY < ticks:
            self.preferences.refresh()
        try:
            if self._power_button.in_use:
                self._power.follow_button(keys)
            if self._hardware.phones or self._cups.cup:
                self._turns.before_update(self.private, ticks)
            if top is not self.stack.screens[-1]:
                pass  # it has made way, and this tick's presses were meant for it
            elif keys.home and not (top.final or (top.ignores_home and self._turns.in_force)):
                self.home()
            elif keys.idle >= top.idle_after and top.age >= top.idle_after:
                self._go_idle()
            else:
                top.update(keys)
                top.age += 1
                if self._ticks % _LULL < ticks and keys.idle >= _LULL and self._menu_is_free:
                    self.stack.push(lesson_offer(self.store, self._hardware.gamepads))
        except Exception as error:
            self._recover(error)
        if self._hardware.phones or self._cups.cup:
            self._follow_party(ticks)

    def draw(self, canvas: Canvas) -> None:
        try:
            top, area = self.stack.screens[-1], self._blank_area(canvas)
            top.draw(area)
            if not (top.match or self.store.saving or top.resting):
                draw_not_saving(area, self._ticks)
            if self._power_button.in_use:
                self._power.draw_button(area)
        except Exception as error:
            self._recover(error)

    def draw_side(self, canvas: Canvas) -> None:
        """The picture for a display that games are not played on."""
        area = self._blank_area(canvas)
        try:
            if not self.top.resting:
                draw_side(area, self.top, self._ticks)
            elif not self.asleep:
                draw_time(area, self._hardware.now())
        except Exception as error:
            self._recover(error)

    @property
    def _menu_is_free(self) -> bool:
        return self.top is self._menu and not (self._turns.in_force or self._cups.cup)

    def _follow_party(self, ticks: int) -> None:
        try:
            self._cups.update()
            self._turns.after_update(ticks)
        except Exception as error:
            self._recover(error)

    def _go_idle(self) -> None:
        top = self.top
        if screen := top.on_idle():
            self.stack.push(screen)
        elif top is self.top:
            self.attract()

    def _leave_match(self) -> None:
        if any(screen.match is self._match for screen in self.stack.screens if screen.match):
            return  # it only lies under another screen
        left, self._match = self._match, self.top.match
        if left and left.people:
            self.host.keep_replay(left)

    def _blank_area(self, canvas: Canvas) -> DrawingArea:
        canvas.clear()
        if canvas not in self._areas:
            self._areas[canvas] = DrawingArea(canvas)
        return self._areas[canvas]

    def _recover(self, error: Exception) -> None:
        if not isinstance(error, GameCrashError):
            log.error("A screen failed, so the menu is back", exc_info=error)
            self.home()
            return
        if error.match is self._match:
            self._match = None
        self.host.report(error)
        if not self.top.attract:
            self.show_alarm("Sorry!", f"{error.match.cartridge.title} crashed. The log says why.")
