"""What a cabinet and its link tell each other.

Positions are cells of the 8x8 field as this cabinet's player sees it: own paddle on row 7, the
opponent's on row 0. A paddle's position is its left cell, 0 to 6.
"""

from enum import Enum, auto
from typing import NamedTuple

WINNING_POINTS = 3


class Role(Enum):
    MASTER = auto()  # moves the ball and keeps the score
    SLAVE = auto()  # draws what it is sent


class Status(Enum):
    ALONE = auto()
    IN_RANGE = auto()  # a peer answers, and neither player has said yes
    INVITED = auto()  # the other player has said yes
    WAITING = auto()  # our player has said yes
    PLAYING = auto()  # lasts past the final point, until a rematch or a quit
    HELD = auto()  # in a match, but a reset or a speed menu holds the ball


class Wish(Enum):
    YES = auto()  # invite, or accept an invitation
    NO = auto()  # take a yes back, refuse an invitation, or quit the match
    REMATCH = auto()  # start again from 0:0, at any point of a match
    SET_SPEED = auto()  # give both sides `Local.speed`
    WALL_SOUND = auto()  # the sounds are the master's to send
    PADDLE_SOUND = auto()
    MISS_SOUND = auto()


class LinkEvent(Enum):
    REFUSED = auto()  # the peer said no, or fell silent, which is how a handheld says it
    TIMED_OUT = auto()  # nobody answered our yes
    PEER_QUIT = auto()  # only a cabinet says so: a handheld that is switched off is LINK_LOST
    LINK_LOST = auto()
    WALL_SOUND = auto()  # the sounds reach the slave
    PADDLE_SOUND = auto()
    MISS_SOUND = auto()


class CourtState(NamedTuple):
    """The part of a match that the master decides."""

    ball_x: int = 4
    ball_y: int = 4
    own_points: int = 0
    other_points: int = 0
    paused: bool = False

    @property
    def over(self) -> bool:
        return self.own_points >= WINNING_POINTS or self.other_points >= WINNING_POINTS


class Local(NamedTuple):
    """This cabinet's newest state."""

    busy: bool = False  # in a local match, so not to be found; ignored after our own yes
    paddle: int = 3
    match: int = 0  # the `Remote.match` that `court` belongs to, so that an old score is never sent
    court: CourtState = CourtState()  # read only as master
    speed: int = 300  # ms per ball step, read on SET_SPEED


class Remote(NamedTuple):
    """The link's newest state."""

    status: Status = Status.ALONE
    role: Role | None = None  # ours, while there is a peer
    match: int = 0  # rises whenever a match starts from 0:0
    paddle: int = 3  # the opponent's
    court: CourtState = CourtState()  # as slave, what to draw; it outlasts the link, for the final score
    speed: int | None = None  # ms per ball step, once either side has set it
