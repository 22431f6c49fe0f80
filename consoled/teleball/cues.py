"""All that can move the link to another state.

Words have no type field, so one word gives several cues, the most telling first. A state takes
the first that it has a transition for.
"""

from enum import IntEnum, auto

from . import words


class Cue(IntEnum):
    # Heard from the peer
    UNDECIDED = auto()  # HELLO or HERE
    WILLING = auto()  # INVITE, START or READY
    START = auto()
    POLL = auto()
    DONE = auto()
    BYE = auto()
    LEAVE = auto()
    RESET = auto()
    RESET_ACK = auto()
    SPEED = auto()
    SPEED_ACK = auto()
    SPEED_VALUE = auto()  # could be a speed
    NEW_COURT = auto()  # could be the first word after a reset
    GAME = auto()  # could be a game word
    IN_MATCH = auto()  # whatever it means, its sender is in a match
    # The outcome of a send
    DELIVERED = auto()
    TRIED = auto()
    # The clock
    SILENCE = auto()
    EXPIRED = auto()
    # Our side
    QUIT = auto()
    BUSY = auto()
    FREE = auto()
    AGREED = auto()
    REMATCH = auto()
    SET_SPEED = auto()


Cues = tuple[Cue, ...]

MASTER_TOKENS: dict[int, Cues] = {
    words.HELLO: (Cue.UNDECIDED,),
    words.INVITE: (Cue.WILLING,),
    words.START: (Cue.START, Cue.WILLING),
    words.POLL: (Cue.POLL, Cue.IN_MATCH),
    words.DONE: (Cue.DONE, Cue.IN_MATCH),
}
SLAVE_TOKENS: dict[int, Cues] = {
    words.HERE: (Cue.UNDECIDED,),
    words.INVITE: (Cue.WILLING,),
    words.READY: (Cue.WILLING,),
}
# RESET and SPEED words keep the other fields of the word before, so they are not game words.
MASTER_FLAGS: dict[int, Cues] = {
    words.BYE: (Cue.BYE, Cue.IN_MATCH),
    words.MASTER_RESET: (Cue.RESET, Cue.IN_MATCH),
    words.MASTER_RESET_ACK: (Cue.RESET_ACK, Cue.IN_MATCH),
    words.MASTER_SPEED: (Cue.SPEED, Cue.IN_MATCH),
    words.MASTER_SPEED_ACK: (Cue.SPEED_ACK, Cue.IN_MATCH),
}
SLAVE_FLAGS = {
    words.SLAVE_RESET: Cue.RESET,
    words.SLAVE_SPEED: Cue.SPEED,
    words.SLAVE_RESET_ACK: Cue.RESET_ACK,
    words.SLAVE_SPEED_ACK: Cue.SPEED_ACK,
}
SLAVE_POINTS_OR_OVER = 3 << 9 | words.OVER


def from_master(word: int) -> Cues:
    if word in MASTER_TOKENS:
        return MASTER_TOKENS[word]
    if word & ~words.SPEED_FIELD == words.LEAVE:
        return Cue.LEAVE, Cue.IN_MATCH
    if word > words.MASTER_BITS:
        return ()
    for flag, cues in MASTER_FLAGS.items():
        if word & flag:
            return cues
    speed = (Cue.SPEED_VALUE,) if word <= words.SPEED_FIELD else ()
    # A handheld that sent RESET_ACK and got no reply has not reset. A cabinet always has.
    new = word & words.HAS_MASTER_POINTS or not word & SLAVE_POINTS_OR_OVER
    return *speed, *((Cue.NEW_COURT,) if new else ()), Cue.GAME, Cue.IN_MATCH


def from_slave(word: int) -> Cues:
    if word in SLAVE_TOKENS:
        return SLAVE_TOKENS[word]
    if word & ~words.SLAVE_BITS == words.BYE:
        return (Cue.BYE,)
    if word & ~words.SPEED_FIELD == words.LEAVE:
        return Cue.LEAVE, Cue.IN_MATCH
    if word <= words.SLAVE_BITS:
        return *(cue for flag, cue in SLAVE_FLAGS.items() if word & flag), Cue.GAME, Cue.IN_MATCH
    return (Cue.IN_MATCH,) if word <= words.SPEED_FIELD else ()
