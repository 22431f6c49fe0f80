"""A loaded game or scene."""

from collections.abc import Sequence
from functools import cached_property

from .ambient import AmbientScene
from .computer import STRENGTH
from .game import Game
from .setting import Setting
from .size import Size, best_size, size_of
from .sound import Sound


class Cartridge:
    """A game's class, under the name that it was installed by, with its levels."""

    loaded = True  # until it is, `game` has only the declarations

    def __init__(
        self,
        name: str,
        game: type[Game],
        levels: tuple[str, ...] = (),
        owners_levels: int = 0,
        trial: bool = False,
    ) -> None:
        self.name = name
        self.game = game
        self.levels = levels
        self.owners_levels = owners_levels  # how many of them, at the end
        self.trial = trial  # it has only the level that someone is making
        self.title = game.title.strip() or game.__name__
        self.is_scene = issubclass(game, AmbientScene)
        self.is_clock = issubclass(game, AmbientScene) and game.is_clock
        # A game from before these were declared may use their names for anything, so only the right kind counts.
        self.buttons = 2 if type(game.buttons) is int and game.buttons == 2 else 1
        self.holds_fire = game.holds_fire is True
        self.cooperative = game.cooperative is True
        self.dpad = game.dpad is True
        self.gathers = game.seats > 2 or (game.gathers is True and game.seats == 2)
        self.category = game.category.strip().lower() if isinstance(game.category, str) else ""

    @cached_property
    def sizes(self) -> tuple[Size, ...]:
        return tuple(size if isinstance(size, Size) else size_of(*size) for size in self.game.sizes)

    @cached_property
    def settings(self) -> tuple[Setting[object], ...]:
        """The game's own, and the computer's strength where it can be an opponent."""
        opponent = (STRENGTH,) if self.game.computer and self.game.seats > 1 else ()
        return (*opponent, *self.game.settings)

    @property
    def sounds(self) -> Sequence[Sound]:
        return self.game.sounds

    def load(self) -> None:
        """Makes `game` playable. Any thread may call it."""

    def size_on(self, display: Size) -> Size | None:
        """The size that it draws at on `display`, or None if it does not fit."""
        return best_size(self.sizes, display) if self.sizes else display
