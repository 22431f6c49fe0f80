"""A scene, moved on and drawn at its own pace, however often the screen around it is."""

from datetime import datetime
from typing import cast

from consoled.engine import AmbientScene, Canvas, Cartridge, Frame
from consoled.engine.ambient import Keepsakes, ticks_a_frame

from ..launcher import Launcher


class RunningScene:
    def __init__(self, launcher: Launcher, cartridge: Cartridge, keepsakes: Keepsakes) -> None:
        self.cartridge = cartridge
        self.due = 0  # ticks until its next frame
        self._match = launcher.new_scene(cartridge, launcher.now(), keepsakes)
        self._scene = cast(AmbientScene, self._match.scene)
        self._frame: Frame | None = None

    @property
    def has_begun(self) -> bool:
        """A worker takes a moment over its first frame."""
        return self._scene.tick > 0

    def run(self, ticks: int, now: datetime | None) -> None:
        self.due -= ticks
        if self.due <= 0:
            self._scene.now, self._frame = now, None
            self._match.step()
            self.due = ticks_a_frame(self._scene)

    def draw(self, canvas: Canvas) -> None:
        if self._frame:
            canvas.restore(self._frame)
        else:
            self._match.draw(canvas)
            self._frame = canvas.frame()
