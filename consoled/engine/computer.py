"""Computer players. They hold a pad like anyone else, look only now and then, and misjudge."""

from random import Random
from typing import Generic, NamedTuple, TypeVar

from .clock import seconds
from .controls import Pad
from .setting import Setting

G = TypeVar("G")


class Skill(NamedTuple):
    reaction: int  # ticks from one look at the game to the next
    error: float  # how far its judgement strays, in whatever unit the game finds fair


STRENGTH = Setting(
    "computer",
    {
        "easy": Skill(seconds(0.30), 1.0),
        "normal": Skill(seconds(0.20), 0.6),
        "hard": Skill(seconds(0.12), 0.3),
    },
    "normal",
)


class Computer(Generic[G]):
    """Override `look` to make a plan, and `move` to follow it with `self.pad`. Neither changes the game."""

    # For `consoled playtest`, where it stands in for a person.
    tactical = False  # its skill is in what it chooses, more than in its aim
    thinking_time = 0  # the ticks that a person would take over a turn

    def __init__(self, game: G, seat: int, skill: Skill, random: Random) -> None:
        self.game = game
        self.seat = seat
        self.skill = skill
        self.random = random
        self.pad = Pad()

    def look(self) -> None:
        """Called once in each reaction time."""

    def move(self) -> None:
        """Called every tick."""

    def is_novice(self) -> bool:
        """Whether it is slower than any rival, as `consoled playtest`'s novice is: leave out the expert's tricks."""
        return self.skill.reaction > STRENGTH.choices["easy"].reaction

    def misjudge(self, amount: float) -> float:
        """A random error: typically `amount` for an easy player, and less for a stronger one."""
        return self.random.gauss(0, amount * self.skill.error)
