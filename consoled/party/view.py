"""What a guest tells the party, and what the party shows a guest. Nothing here changes once it is made."""

from enum import Enum, auto
from typing import Literal, NamedTuple

GuestStatus = Literal["watching", "in line", "called", "playing"]


class Event(Enum):
    JOINED = auto()  # for the first time, or after it was lost
    LOST = auto()
    LEFT = auto()  # for good
    READY = auto()  # answers a call; from someone who only watches, it joins the line
    TOUCHED = auto()  # a control
    INITIALS = auto()  # with the text
    CUP = auto()  # wants to play in one
    NO_CUP = auto()  # no longer does, or withdraws from the one under way


class Standing(NamedTuple):
    name: str
    points: int


class Table(NamedTuple):
    """One of a game's high-score tables."""

    game: str
    variant: str
    rows: tuple[tuple[str, str], ...]  # initials and result, the best first


class View(NamedTuple):
    status: GuestStatus = "watching"
    place: int = 0  # in the line, from 1
    seconds: int = 0  # left to answer a call
    player: int | None = None  # whose controls it works, while it is "playing"
    seat: int | None = None  # for its colour
    name: str = ""  # what the panel calls it: its initials, or else a number
    initials: str = ""
    message: str = ""
    in_cup: bool = False  # it has asked for one, or plays in the one under way
    cup_wanted: int = 0  # by how many
    standings: tuple[Standing, ...] = ()  # of the cup under way, the leader first
