"""All that can move the link to another state.

Words have no type field, so one word gives several triggers, the most telling first. A state takes
the first that it has a transition for.
"""

from enum import IntEnum, auto

from . import words


class Trigger(IntEnum):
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


Triggers = tuple[Trigger, ...]

MASTER_TOKENS: dict[int, Triggers] = {
    words.HELLO: (Trigger.UNDECIDED,),
    words.INVITE: (Trigger.WILLING,),
    words.START: (Trigger.START, Trigger.WILLING),
    words.POLL: (Trigger.POLL, Trigger.IN_MATCH),
    words.DONE: (Trigger.DONE, Trigger.IN_MATCH),
}
SLAVE_TOKENS: dict[int, Triggers] = {
    words.HERE: (Trigger.UNDECIDED,),
    words.INVITE: (Trigger.WILLING,),
    words.READY: (Trigger.WILLING,),
}
# RESET and SPEED words keep the other fields of the word before, so they are not game words.
MASTER_FLAGS: dict[int, Triggers] = {
    words.BYE: (Trigger.BYE, Trigger.IN_MATCH),
    words.MASTER_RESET: (Trigger.RESET, Trigger.IN_MATCH),
    words.MASTER_RESET_ACK: (Trigger.RESET_ACK, Trigger.IN_MATCH),
    words.MASTER_SPEED: (Trigger.SPEED, Trigger.IN_MATCH),
    words.MASTER_SPEED_ACK: (Trigger.SPEED_ACK, Trigger.IN_MATCH),
}
SLAVE_FLAGS = {
    words.SLAVE_RESET: Trigger.RESET,
    words.SLAVE_SPEED: Trigger.SPEED,
    words.SLAVE_RESET_ACK: Trigger.RESET_ACK,
    words.SLAVE_SPEED_ACK: Trigger.SPEED_ACK,
}
SLAVE_POINTS_OR_OVER = 3 << 9 | words.OVER


def from_master(word: int) -> Triggers:
    if word in MASTER_TOKENS:
        return MASTER_TOKENS[word]
    if word & ~words.SPEED_FIELD == words.LEAVE:
        return Trigger.LEAVE, Trigger.IN_MATCH
    if word > words.MASTER_BITS:
        return ()
    for flag, triggers in MASTER_FLAGS.items():
        if word & flag:
            return triggers
    speed = (Trigger.SPEED_VALUE,) if word <= words.SPEED_FIELD else ()
    # A handheld that sent RESET_ACK and got no reply has not reset. A cabinet always has.
    new = word & words.HAS_MASTER_POINTS or not word & SLAVE_POINTS_OR_OVER
    return *speed, *((Trigger.NEW_COURT,) if new else ()), Trigger.GAME, Trigger.IN_MATCH


def from_slave(word: int) -> Triggers:
    if word in SLAVE_TOKENS:
        return SLAVE_TOKENS[word]
    if word & ~words.SLAVE_BITS == words.BYE:
        return (Trigger.BYE,)
    if word & ~words.SPEED_FIELD == words.LEAVE:
        return Trigger.LEAVE, Trigger.IN_MATCH
    if word <= words.SLAVE_BITS:
        return (
            *(trigger for flag, trigger in SLAVE_FLAGS.items() if word & flag),
            Trigger.GAME,
            Trigger.IN_MATCH,
        )
    return (Trigger.IN_MATCH,) if word <= words.SPEED_FIELD else ()
