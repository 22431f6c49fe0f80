"""What the daemon holds in place of a game that it has not imported."""

from consoled.engine import (
    AmbientScene,
    Canvas,
    Cartridge,
    Computer,
    Controls,
    Frame,
    Game,
    RemoteGame,
    Scene,
    Size,
)
from consoled.engine.ambient import MOST_FPS
from consoled.engine.mistakes import check_class

from .messages import Description
from .sources import GameSource


class StandIn(Game):
    """It declares all that the real game does. A `WorkerMatch` sets its state, and it shows the last frame."""

    frame: Frame | None = None

    def update(self, controls: Controls) -> None:
        """The worker does this."""

    def draw(self, canvas: Canvas) -> None:
        if self.frame:
            canvas.restore(self.frame)


class LinkedStandIn(StandIn, RemoteGame):
    last_paddle = 3
    last_scene = Scene((3, 3), (0, 0))

    def paddle(self) -> int:
        return self.last_paddle

    def scene(self) -> Scene:
        return self.last_scene


class SceneStandIn(StandIn, AmbientScene):
    def __init__(self) -> None:
        self.fps = MOST_FPS  # until its first frame has come


class WorkerCartridge(Cartridge):
    def __init__(self, source: GameSource, told: Description) -> None:
        """Raises TypeError or ValueError if the description makes no sense."""
        game = stand_in_for(told)
        check_class(game)
        super().__init__(
            source.name, game, told.levels, min(told.owners_levels, len(told.levels)), bool(source.level)
        )
        self.source = source


def stand_in_for(told: Description) -> type[Game]:
    icon, small_icon = (icon and icon.sprite() for icon in told.icons)
    declared = {
        "title": told.title,
        "version": told.version,
        "hint": told.hint,
        "seats": told.seats,
        "buttons": told.buttons,
        "holds_fire": told.holds_fire,
        "dpad": told.dpad,
        "gathers": told.gathers,
        "cooperative": told.cooperative,
        "category": told.category,
        "sizes": [Size(*size) for size in told.sizes],
        "icon": icon,
        "small_icon": small_icon,
        "settings": [setting.setting() for setting in told.settings],
        "sounds": [sound.sound() for sound in told.sounds],
        "computer": Computer if told.has_computer else None,
        "ranking": told.ranking,
    }
    if told.fps:
        return type("StandIn", (SceneStandIn,), declared | {"fps": told.fps, "is_clock": told.is_clock})
    return type("StandIn", (LinkedStandIn if told.plays_linked else StandIn,), declared)
