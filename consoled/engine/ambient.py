"""The class that every scene extends: a picture for the hours when nobody plays."""

from collections.abc import Iterator
from datetime import datetime
from typing import ClassVar, NamedTuple

from .clock import TICK_RATE
from .controls import Controls
from .game import Game
from .picture import PictureSource
from .size import PANEL, Size
from .sprite import Sprite

LEAST_FPS, MOST_FPS = 1, 30


class Champion(NamedTuple):
    """The best result in one of the high-score tables."""

    initials: str
    result: str  # as the table writes it


class Honours(NamedTuple):
    """One table's place in the hall of fame."""

    title: str
    icon: Sprite | None
    variant: str  # how the table differs from one player on the default settings
    all_time: Champion
    this_week: Champion | None = None


class Keepsakes:
    """What the owner has to show. Only built-in scenes are given any, and only on a cabinet."""

    message = ""
    pictures = PictureSource()

    def honours(self) -> Iterator[Honours]:
        return iter(())


class Surroundings(NamedTuple):
    """What a scene is told before its `__init__`."""

    size: Size = PANEL
    now: datetime | None = None
    keepsakes: Keepsakes = Keepsakes()


class AmbientScene(Game):
    """It draws, in silence, and has no players, score or end. `self.tick` counts 120 a second, as in a game."""

    fps: float = 20  # frames a second; it may change its own as it goes
    is_clock: ClassVar[bool] = False  # it is shown only while the time is known

    size: Size  # of the canvas that it will be given
    now: datetime | None  # local time, or None while the cabinet's clock cannot be trusted
    keepsakes: Keepsakes

    @classmethod
    def is_empty(cls, keepsakes: Keepsakes) -> bool:
        """Whether it could only show how to add something, and so stays out of the rotation."""
        return False

    def animate(self) -> None:
        """Moves the picture on by one frame."""

    def update(self, controls: Controls) -> None:
        self.animate()


def ticks_a_frame(scene: AmbientScene) -> int:
    return round(TICK_RATE / scene.fps)
