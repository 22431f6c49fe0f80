"""A scene, moved on and drawn at its own pace, however often the screen around it is."""

from datetime import datetime

from consoled.engine import Canvas, Cartridge, Frame, Match, seconds
from consoled.engine.ambient import Keepsakes, ticks_a_frame

from ..launcher import Launcher

_ASK_EVERY = seconds(1 / 30)  # whether it has been imported


class RunningScene:
    def __init__(self, launcher: Launcher, cartridge: Cartridge, keepsakes: Keepsakes) -> None:
        self.cartridge = cartridge
        self.due = 0  # ticks until its next frame
        self.has_begun = False  # an import or a worker takes a moment
        self._launcher, self._keepsakes = launcher, keepsakes
        self._match: Match | None = None
        self._frame: Frame | None = None

    def run(self, ticks: int, now: datetime | None) -> None:
        self.due -= ticks
        if self.due > 0:
            return
        self.due = _ASK_EVERY
        if not self._match and self._launcher.is_ready(self.cartridge):
            self._match = self._launcher.new_scene(self.cartridge, now, self._keepsakes)
        if self._match and (scene := self._match.scene):
            scene.now, self._frame = now, None
            self._match.step()
            self.due = ticks_a_frame(scene)
            self.has_begun |= scene.tick > 0

    def draw(self, canvas: Canvas) -> None:
        if self._frame:
            canvas.restore(self._frame)
        elif self._match:
            self._match.draw(canvas)
            self._frame = canvas.frame()
