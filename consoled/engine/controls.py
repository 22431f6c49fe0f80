"""What the players are doing, as of this tick."""

from .clock import seconds

PLAYERS = 4
BUTTONS = ("fire", "action")  # each is an attribute of `Pad`, a role, a config key and three bits of a replay
_PUSHED, _LET_GO = 0.55, 0.35
_FIRST_REPEAT, _REPEAT = seconds(0.3), seconds(0.1)


class Button:
    """True, and `held`, while it is down. `pressed` and `released` last for one tick at each change."""

    __slots__ = ("held", "pressed", "released")

    def __init__(self) -> None:
        self.held = self.pressed = self.released = False

    def __bool__(self) -> bool:
        return self.held

    def __eq__(self, other: object) -> bool:  # or `pad.fire == True` would never be so
        return self.held == other if isinstance(other, int) else self is other

    __hash__ = object.__hash__

    def set(self, down: bool) -> None:
        """Moves the button on by one tick."""
        self.pressed = bool(down) and not self.held
        self.released = self.held and not down
        self.held = bool(down)


class DirectionButton(Button):
    """One way of a stick, as a button. `pressed` repeats while it is held, as a keyboard's key does."""

    __slots__ = ("ticks",)

    def __init__(self) -> None:
        super().__init__()
        self.ticks = 0  # for which it has been held: 1 on the first

    def every(self, delay: int, interval: int) -> bool:
        """`pressed` at a pace of your own: true at once, again after `delay` ticks, and then at each `interval`."""
        since = self.ticks - 1 - delay
        return self.ticks == 1 or (self.held and since >= 0 and since % interval == 0)

    def set(self, down: bool) -> None:
        raise TypeError("left, right, up and down follow the stick. Set pad.x or pad.y, from -1 to 1.")

    def _follow(self, push: float) -> None:
        was_held = self.held
        self.held = held = push >= (_LET_GO if was_held else _PUSHED)
        self.released = was_held and not held
        self.ticks = self.ticks + 1 if held else 0
        self.pressed = held and self.every(_FIRST_REPEAT, _REPEAT)


class Pad:
    """One player's controls. `x` runs from -1 (left) to 1, and `y` from -1 (up) to 1.

    With `absolute` set, `x` comes from a knob and is a position; otherwise it is a stick's push.
    `tilt` is the way the cabinet leans, in the same directions and in g, or None without a sensor.
    """

    __slots__ = ("_settling", "absolute", "action", "down", "fire", "left", "right", "tilt", "up", "x", "y")

    def __init__(self) -> None:
        self.x = self.y = 0.0
        self.absolute = False
        self.tilt: tuple[float, float] | None = None
        self.fire, self.action = Button(), Button()
        self.reset_directions()

    def reset_directions(self) -> None:
        self.left, self.right, self.up, self.down = (DirectionButton() for _ in range(4))
        self._settling = 0

    def update_directions(self) -> None:
        """Moves the four directions on by one tick. A `Match` does this before each update."""
        x, y = self.x, self.y
        if x or y or self._settling:
            # One tick sets `released`, and one clears it.
            self._settling = 2 if x or y else self._settling - 1
            self.left._follow(-x)
            self.right._follow(x)
            self.up._follow(-y)
            self.down._follow(y)


class Controls:
    """A pad for each seat, and the cabinet's own two buttons, which the console handles for every game."""

    __slots__ = ("pause", "players", "reset")

    def __init__(self, seats: int = 2) -> None:
        self.players = [Pad() for _ in range(seats)]
        self.pause = Button()
        self.reset = Button()
