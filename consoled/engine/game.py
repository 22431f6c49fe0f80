"""The class that every game extends."""

from collections.abc import Callable, Mapping, Sequence
from random import Random
from typing import Any, ClassVar, Literal, Self, TypeVar, cast

from .canvas import Canvas
from .computer import Computer
from .context import LEVEL_REACHED, Context, Kept, levels_skipped
from .controls import Controls
from .levels import LevelFormat
from .maths import seeded_random
from .setting import Setting
from .size import Size
from .sound import Music, Sound
from .sprite import Sprite
from .timers import Timer

T = TypeVar("T")
K = TypeVar("K", bool, int, float, str)
_RETURNS_A_POINT = 30  # the most that count, or an endless rally would top any table


class GameState:
    """What a view or a computer player may read of any match. A game's `state.py` adds its own fields."""

    tick: int  # updates so far
    scores: list[int]  # one for each seat
    decided: bool
    over: bool
    winner: int | None  # a seat


class Game(GameState):
    """One match. Its seed and its inputs decide everything: it never sees a clock, a file or a device.

    Set things up in an `__init__` without arguments, where `self.random` and `self.setting` already work.
    """

    title: ClassVar[str] = ""  # by default, the class's name
    version: ClassVar[str] = "1"  # change it with the rules, so that older replays say they may differ
    hint: ClassVar[str] = ""  # how to play, in a few words
    seats: ClassVar[int] = 1
    buttons: ClassVar[int] = 1  # with 2, a pad has `action` too; with 1, every button fires
    holds_fire: ClassVar[bool] = False  # holding fire is part of play, so it never pauses
    dpad: ClassVar[bool] = False  # it uses directions, not amounts, so a phone shows a D-pad
    gathers: ClassVar[bool] = False  # people join before it begins, as they always do with over two seats
    cooperative: ClassVar[bool] = False  # its players are on one side, so a late joiner is still ranked
    category: ClassVar[str] = ""  # its group in the menu
    sizes: ClassVar[Sequence[Size | tuple[int, int]]] = ()  # none: it draws at any size
    icon: ClassVar[Sprite | None] = None  # up to 12x12, in colour
    small_icon: ClassVar[Sprite | None] = None  # 8x8, for mono and small displays
    settings: ClassVar[Sequence[Setting[object]]] = ()
    sounds: ClassVar[Sequence[Sound]] = ()  # all that it plays, so that they go on the MP3 module's card
    computer: ClassVar[type[Computer[Any]] | None] = None
    level_format: ClassVar[LevelFormat | None] = None
    ranking: ClassVar[Literal["points", "time"]] = "points"  # a time is in ticks, and the shortest wins

    random: Random
    levels: Sequence[str]  # each level's text
    lamps: int  # how many of the cabinet's three lamps are lit
    music: Music | None
    effects: list[Sound]
    _chosen: Mapping[str, str]
    __context: Context

    @classmethod
    def create(
        cls,
        seed: int = 0,
        chosen: Mapping[str, str] | None = None,
        levels: Sequence[str] = (),
        context: Context | None = None,
    ) -> Self:
        """A new match. What the console provides is in place first, so `__init__` has nothing to pass on."""
        game = cls.__new__(cls)
        game.random = seeded_random(seed)
        game.__context = context = context or Context()
        context.levels_skipped = levels_skipped(chosen or {}, len(levels))
        game.levels = levels[context.levels_skipped :]
        game.tick = 0
        game.lamps, game.music = getattr(cls, "lamps", 0), getattr(cls, "music", None)
        game.scores = [0] * cls.seats
        game.winner = None
        game.decided = game.over = False
        game.effects = []
        game._chosen = chosen or {}
        for name, value in context.provided.items():
            setattr(game, name, value)
        cls.__init__(game)
        return game

    def update(self, controls: Controls) -> None:
        """Moves the match on by one tick, 1/120 s. `controls.players` has a pad for each seat."""
        raise NotImplementedError(f"{type(self).__name__} needs an update(self, controls) method")

    def draw(self, canvas: Canvas) -> None:
        """Draws the match on a black canvas, without changing it. It may not be called for every tick."""
        raise NotImplementedError(f"{type(self).__name__} needs a draw(self, canvas) method")

    def setting(self, setting: Setting[T]) -> T:
        """The value that the player chose."""
        return setting.value(self._chosen)

    def play(self, sound: Sound) -> None:
        self.effects.append(sound)

    def is_human(self, seat: int) -> bool:
        """Whether a person has that seat. Those who gathered are known in `__init__`; others may join later."""
        return seat in self.__context.people

    def human_seats(self) -> list[int]:
        """The seats that people have, in order."""
        return [seat for seat in range(self.seats) if seat in self.__context.people]

    def after(self, ticks: float, call: Callable[[], object]) -> Timer:
        """Calls `call()` once, just before the update that is `ticks` from now."""
        self.__context.timers.append(timer := Timer(ticks, call, repeats=False))
        return timer

    def every(self, ticks: float, call: Callable[[], object]) -> Timer:
        self.__context.timers.append(timer := Timer(ticks, call, repeats=True))
        return timer

    def remember(self, key: str, value: Kept) -> None:
        """Keeps a small value for later matches on this cabinet."""
        self.__context.keep(key, value)

    def recall(self, key: str, default: K) -> K:
        """What was remembered, or `default` if that is nothing, or of another kind."""
        value = self.__context.progress.get(key, default)
        return cast(K, value) if isinstance(value, str) == isinstance(default, str) else default

    def reach_level(self, index: int) -> int:
        """Call it as `self.levels[index]` begins, so that players may start there. Returns the number to show."""
        number = self.__context.levels_skipped + index + 1
        # A start at one of the owner's levels opens none of those that it passed over.
        if self.__context.levels_skipped < Game.recall(self, LEVEL_REACHED, 1) < number:
            self.__context.keep(LEVEL_REACHED, number)
        return number

    def decide(self, winner: int | None = None) -> None:
        """Settles the result before a celebration, so that a player who cuts it short keeps the score."""
        self.decided = True
        self.winner = winner

    def finish(self, winner: int | None = None) -> None:
        """Ends the match, once any celebration has been shown. A result from `decide` stands."""
        if not self.decided:
            self.decide(winner)
        self.over = True

    def record(self, seat: int) -> int | None:
        """What a decided match earns `seat` in the high-score table, or None for no entry."""
        return self.scores[seat] or None

    def is_waiting(self, seat: int) -> bool:
        """For `consoled playtest`: whether `seat` can only wait, as in a countdown or a rival's turn."""
        return False

    def headway(self, seat: int) -> object:
        """For `consoled playtest`: what `seat` can gain or lose besides the score, such as `(lives, lap)`."""
        return None

    def points_for_a_win(self, seat: int, returns: int) -> int | None:
        """A `record` for two seats: a win is worth more for its margin, and for each return of the ball."""
        if seat != self.winner:
            return None
        returns = min(returns, _RETURNS_A_POINT * max(1, self.scores[seat]))
        return 500 + 100 * (self.scores[seat] - self.scores[1 - seat]) + 5 * returns
