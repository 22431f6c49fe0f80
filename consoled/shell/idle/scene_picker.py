"""Choosing a scene from the menu, with each one running as it is reached."""

from consoled.engine import BLACK, GREY, RED, SMALL, WHITE, YELLOW, Cartridge, Sprite, dim, seconds

from .. import sounds
from ..ui.area import DrawingArea, enlarged, scroll_ticks
from ..ui.icons import icon_of
from ..ui.keys import Keys
from ..ui.screen import Screen
from .rest import RestParts, SceneShow
from .running_scene import RunningScene

PAINTING = Sprite.from_text(
    """
    ffffffffffff
    fbbbbbbbbbbf
    fbbbbbbbyybf
    fbbbbbbbyybf
    fbbbwbbbbbbf
    fbbwwwbbbbbf
    fbmmmmmbbmbf
    fmmmmmmmmmmf
    fmmmggmmmggf
    fggggggggggf
    ffffffffffff
    """,
    {
        "f": (200, 140, 50),
        "b": (30, 70, 190),
        "y": YELLOW,
        "w": WHITE,
        "m": (130, 110, 180),
        "g": (30, 170, 70),
    },
)
SMALL_PAINTING = Sprite.from_text("######## #......# #....#.# #.#....# ####...# #####.## ########")
_PAUSE = seconds(0.2)  # making a scene takes too long to do for each one that is passed
_BAR = 9


class ScenePicker(Screen):
    yields_to_cup = True

    def __init__(self, parts: RestParts) -> None:
        self._parts = parts
        self.place = self._picked_at = 0
        self._running: RunningScene | None = None
        self._trouble = ""

    @property
    def update_every(self) -> int:
        scroll = scroll_ticks(self.stack.display)
        return min(self._running.due, scroll) if self._running else scroll

    def update(self, keys: Keys) -> None:
        parts, launcher = self._parts, self._parts.launcher
        if parts.invited():
            return
        if keys.back or not launcher.scenes:
            self.stack.beep(sounds.BACK)
            self.close()
            return
        self.place = keys.pick(self.place, len(launcher.scenes), keys.dx or keys.dy)
        scene, now = launcher.scenes[self.place], launcher.now()
        if scene is not self.cartridge:
            if self.cartridge:
                self.stack.beep(sounds.MOVE)
            self.cartridge, self._running, self._picked_at = scene, None, self.age
        self._trouble = "crashed" if scene in launcher.crashes else "no time" * (scene.is_clock and not now)
        if keys.fire and scene in launcher.crashes:
            self.stack.beep(sounds.REFUSE)
        elif keys.fire:
            self.stack.beep(sounds.CHOOSE)
            self.stack.home(SceneShow(parts, scene.name, watched=True))
        elif self._trouble:
            self._running = None
        elif self.age - self._picked_at >= _PAUSE:
            self._running = self._running or RunningScene(launcher, scene, parts.keepsakes)
            self._running.run(self.elapsed, now)

    def draw(self, area: DrawingArea) -> None:
        if not (scene := self.cartridge):
            return
        age, count = self.age - self._picked_at, len(self._parts.launcher.scenes)
        running = self._running if self._running and self._running.has_begun else None
        if area.tiny:  # the words and the scene in turn
            words = f"{scene.title} {self._trouble}".strip()
            reading = (len(words) + 3) * 30
            if running and age % (2 * reading) > reading:
                running.draw(area.canvas)
            else:
                area.ticker(words, YELLOW, age % (2 * reading), self.place, count)
            return
        if running:
            running.draw(area.canvas)
        else:
            self._draw_icon(area, scene)
        self._draw_bar(area, scene.title, age, count)

    def _draw_icon(self, area: DrawingArea, scene: Cartridge) -> None:
        icon, room = icon_of(scene, small=area.mono), area.height - _BAR - 7 * bool(self._trouble)
        icon = enlarged(icon, 2) if room >= 32 else icon
        area.sprite(icon, (area.width - icon.width) // 2, (room - icon.height) // 2)
        if self._trouble:
            area.line(room, self._trouble, RED)

    def _draw_bar(self, area: DrawingArea, title: str, age: int, count: int) -> None:
        y = area.height - _BAR
        area.rect(0, y, area.width, _BAR, BLACK)
        area.line(y + 1, title, YELLOW, age)
        if SMALL.width(title) + 10 <= area.width:
            area.text(0, y + 1, "<", GREY)
            area.text(area.width, y + 1, ">", GREY, end=True)
        if not area.mono:
            area.rect(0, area.height - 1, area.width, 1, dim(GREY, 0.5))
        area.rect(area.width * self.place // count, area.height - 1, max(1, area.width // count), 1, WHITE)
