"""The link's states, every transition between them, and their timing, in seconds.

Theory of operation. Alone, a cabinet calls and listens by turns. The one whose call is answered becomes
the master, and the other the slave. The master sends one word at a time. The slave can speak only in
the acknowledgement, so its reply is queued before it hears the word that collects it.

The state decides what is sent (`orders.py`). Each word heard, delivery, timeout and wish of the player
becomes a list of triggers (`triggers.py`). `Link` follows the first that the state's row in `TRANSITIONS`
has, and ignores the rest. The sets below the table say what else happens on the way.
"""

from collections.abc import Mapping
from enum import IntEnum, auto

from .triggers import Trigger


class State(IntEnum):
    """M_ states are the master's, which only sends. S_ states are the slave's, which only replies."""

    CALLING = auto()
    LISTENING = auto()
    BUSY = auto()

    M_PAIRED = auto()
    M_STARTING = auto()
    M_STARTING_AGAIN = auto()
    M_PLAYING = auto()
    M_RESETTING = auto()
    M_GRANTING_RESET = auto()
    M_ANNOUNCING_SPEED = auto()
    M_SENDING_SPEED = auto()
    M_CLOSING_SPEED = auto()
    M_GRANTING_SPEED = auto()
    M_POLLING_SPEED = auto()
    M_SENDING_DONE = auto()
    M_CHECKING_DONE = auto()
    M_PARTING = auto()
    M_HUSHED = auto()
    M_PROBING = auto()

    S_PAIRED = auto()
    S_JOINING = auto()
    S_PLAYING = auto()
    S_ASKING_RESET = auto()
    S_RESETTING = auto()
    S_ASKING_SPEED = auto()
    S_OFFERING_SPEED = auto()
    S_ACKING_SPEED = auto()
    S_FOLLOWING_SPEED = auto()
    S_PARTING = auto()
    S_HUSHED = auto()


Row = Mapping[Trigger, State | None]
# A trigger that leads here changes no state, but still shows that the peer is there.
STAY = None

_MASTER: dict[Trigger, State | None] = {
    Trigger.BYE: State.CALLING,
    Trigger.SILENCE: State.CALLING,
    Trigger.EXPIRED: State.M_PARTING,
}
_MASTER_IN_MATCH = _MASTER | {Trigger.IN_MATCH: STAY}
_MASTER_MAY_QUIT = {Trigger.QUIT: State.M_PARTING}
# A handheld that is asking hears nothing but its answer, so its request goes before ours.
_SLAVE_MAY_ASK = {Trigger.RESET: State.M_GRANTING_RESET, Trigger.SPEED: State.M_GRANTING_SPEED}

_SLAVE: dict[Trigger, State | None] = {
    Trigger.BYE: State.S_PARTING,
    Trigger.SILENCE: State.CALLING,
    Trigger.EXPIRED: State.S_PARTING,
}
# The master leads: whatever we were doing, we follow it into a handshake.
_SLAVE_IN_MATCH = _SLAVE | {
    Trigger.RESET: State.S_RESETTING,
    Trigger.RESET_ACK: State.S_RESETTING,
    Trigger.SPEED: State.S_ACKING_SPEED,
    Trigger.POLL: State.S_OFFERING_SPEED,
    Trigger.GAME: STAY,
    Trigger.IN_MATCH: STAY,
}
_SLAVE_MAY_QUIT = {Trigger.QUIT: State.S_PARTING}


def _row(*parts: Row) -> Row:
    return {trigger: state for part in parts for trigger, state in part.items()}


TRANSITIONS: dict[State, Row] = {
    # A peer that is still in a match is seen off first: our tokens would read as game words there.
    State.CALLING: {
        Trigger.UNDECIDED: State.M_PAIRED,
        Trigger.WILLING: State.M_PAIRED,
        Trigger.IN_MATCH: State.M_PARTING,
        Trigger.EXPIRED: State.LISTENING,
        Trigger.BUSY: State.BUSY,
    },
    State.LISTENING: {
        Trigger.UNDECIDED: State.S_PAIRED,
        Trigger.WILLING: State.S_PAIRED,
        Trigger.IN_MATCH: State.S_PARTING,
        Trigger.EXPIRED: State.CALLING,
        Trigger.BUSY: State.BUSY,
    },
    State.BUSY: {Trigger.FREE: State.CALLING},
    #
    State.M_PAIRED: _row(
        _MASTER,
        _MASTER_MAY_QUIT,
        {Trigger.UNDECIDED: STAY, Trigger.WILLING: STAY, Trigger.AGREED: State.M_STARTING},
        {Trigger.IN_MATCH: State.M_PARTING, Trigger.BUSY: State.M_PARTING},
    ),
    State.M_STARTING: _row(
        _MASTER, _MASTER_MAY_QUIT, {Trigger.DELIVERED: State.M_PLAYING, Trigger.TRIED: State.M_STARTING_AGAIN}
    ),
    # If only the ACK was lost, a handheld draws the second START as "you lost". A reset wipes that.
    State.M_STARTING_AGAIN: _row(_MASTER, _MASTER_MAY_QUIT, {Trigger.DELIVERED: State.M_RESETTING}),
    State.M_PLAYING: _row(
        _MASTER_IN_MATCH,
        _MASTER_MAY_QUIT,
        _SLAVE_MAY_ASK,
        {Trigger.GAME: STAY, Trigger.REMATCH: State.M_RESETTING, Trigger.SET_SPEED: State.M_ANNOUNCING_SPEED},
    ),
    State.M_RESETTING: _row(
        _MASTER_IN_MATCH, _MASTER_MAY_QUIT, _SLAVE_MAY_ASK, {Trigger.RESET_ACK: State.M_PLAYING}
    ),
    State.M_GRANTING_RESET: _row(
        _MASTER_IN_MATCH, _MASTER_MAY_QUIT, {Trigger.RESET: STAY, Trigger.GAME: State.M_PLAYING}
    ),
    # A quit waits for our own speed change, or a handheld would keep a game word as its speed.
    State.M_ANNOUNCING_SPEED: _row(
        _MASTER_IN_MATCH, _SLAVE_MAY_ASK, {Trigger.SPEED_ACK: State.M_SENDING_SPEED}
    ),
    State.M_SENDING_SPEED: _row(
        _MASTER_IN_MATCH, {Trigger.SPEED_ACK: STAY, Trigger.GAME: State.M_CLOSING_SPEED}
    ),
    State.M_CLOSING_SPEED: _row(_MASTER, {Trigger.DELIVERED: State.M_PLAYING}),
    State.M_GRANTING_SPEED: _row(_MASTER, _MASTER_MAY_QUIT, {Trigger.DELIVERED: State.M_POLLING_SPEED}),
    State.M_POLLING_SPEED: _row(_MASTER_IN_MATCH, _MASTER_MAY_QUIT, {Trigger.LEAVE: State.M_SENDING_DONE}),
    # A second DONE would also read as "you lost", so it is sent only if the slave still asks for it.
    State.M_SENDING_DONE: _row(_MASTER, _MASTER_MAY_QUIT, {Trigger.TRIED: State.M_CHECKING_DONE}),
    State.M_CHECKING_DONE: _row(
        _MASTER_IN_MATCH,
        _MASTER_MAY_QUIT,
        {Trigger.LEAVE: State.M_SENDING_DONE, Trigger.GAME: State.M_PLAYING},
    ),
    # Only silence ends a handheld's match, and a press during that silence freezes it in a
    # handshake. So we answer all that it may ask, hush, and come back until it has gone.
    State.M_PARTING: {Trigger.BYE: State.CALLING, Trigger.IN_MATCH: STAY, Trigger.EXPIRED: State.M_HUSHED},
    State.M_HUSHED: {Trigger.EXPIRED: State.M_PROBING},
    State.M_PROBING: {
        Trigger.BYE: State.CALLING,
        Trigger.IN_MATCH: State.M_PARTING,
        Trigger.EXPIRED: State.CALLING,
    },
    #
    State.S_PAIRED: _row(
        _SLAVE,
        _SLAVE_MAY_QUIT,
        {Trigger.UNDECIDED: STAY, Trigger.WILLING: STAY, Trigger.AGREED: State.S_JOINING},
        {Trigger.IN_MATCH: State.S_PARTING, Trigger.BUSY: State.S_PARTING},
    ),
    State.S_JOINING: _row(
        _SLAVE_IN_MATCH, _SLAVE_MAY_QUIT, {Trigger.START: STAY, Trigger.GAME: State.S_PLAYING}
    ),
    State.S_PLAYING: _row(
        _SLAVE_IN_MATCH,
        _SLAVE_MAY_QUIT,
        {Trigger.REMATCH: State.S_ASKING_RESET, Trigger.SET_SPEED: State.S_ASKING_SPEED},
    ),
    State.S_ASKING_RESET: _row(_SLAVE_IN_MATCH, _SLAVE_MAY_QUIT),
    State.S_RESETTING: _row(
        _SLAVE_IN_MATCH, _SLAVE_MAY_QUIT, {Trigger.NEW_COURT: State.S_PLAYING, Trigger.GAME: State.S_PLAYING}
    ),
    State.S_ASKING_SPEED: _row(_SLAVE_IN_MATCH),
    State.S_OFFERING_SPEED: _row(
        _SLAVE_IN_MATCH, {Trigger.DONE: State.S_PLAYING, Trigger.GAME: State.S_PLAYING}
    ),
    State.S_ACKING_SPEED: _row(
        _SLAVE_IN_MATCH,
        _SLAVE_MAY_QUIT,
        {Trigger.SPEED_VALUE: State.S_FOLLOWING_SPEED, Trigger.GAME: State.S_PLAYING},
    ),
    State.S_FOLLOWING_SPEED: _row(
        _SLAVE_IN_MATCH,
        _SLAVE_MAY_QUIT,
        {Trigger.SPEED_VALUE: STAY, Trigger.LEAVE: State.S_PLAYING, Trigger.GAME: State.S_PLAYING},
    ),
    # A handheld master times out on empty ACKs, so we can stay to hear it and answer its handshakes.
    State.S_PARTING: {Trigger.EXPIRED: State.S_HUSHED},
    State.S_HUSHED: {
        Trigger.RESET: State.S_PARTING,
        Trigger.SPEED: State.S_PARTING,
        Trigger.BYE: State.S_PARTING,
        Trigger.IN_MATCH: STAY,
        Trigger.WILLING: STAY,
        Trigger.UNDECIDED: State.LISTENING,
        Trigger.SILENCE: State.CALLING,
    },
}

# Replies lag, and a slave never clears its ACK bits: only the third shows that our word was read.
ON_THIRD_REPLY = {
    (State.M_RESETTING, Trigger.RESET_ACK),
    (State.M_ANNOUNCING_SPEED, Trigger.SPEED_ACK),
    (State.M_CHECKING_DONE, Trigger.LEAVE),
}
STARTS_MATCH = {
    (State.M_STARTING, Trigger.DELIVERED),
    (State.M_RESETTING, Trigger.RESET_ACK),
    (State.M_GRANTING_RESET, Trigger.GAME),
    (State.S_JOINING, Trigger.GAME),
    (State.S_RESETTING, Trigger.NEW_COURT),
}
SETS_OUR_SPEED = {
    (State.M_CLOSING_SPEED, Trigger.DELIVERED),
    (State.S_OFFERING_SPEED, Trigger.DONE),
    (State.S_OFFERING_SPEED, Trigger.GAME),
}
SETS_THEIR_SPEED = {(State.M_POLLING_SPEED, Trigger.LEAVE), (State.S_FOLLOWING_SPEED, Trigger.LEAVE)}


def _span(first: State, last: State) -> frozenset[State]:
    return frozenset(state for state in State if first <= state <= last)


AS_MASTER = _span(State.M_PAIRED, State.M_CHECKING_DONE)
AS_SLAVE = _span(State.S_PAIRED, State.S_FOLLOWING_SPEED)
WITH_PEER = AS_MASTER | AS_SLAVE
PAIRED = {State.M_PAIRED, State.S_PAIRED}
BALL_IN_PLAY = {State.M_PLAYING, State.S_PLAYING}
LISTENS = _span(State.S_PAIRED, State.S_HUSHED) | {State.LISTENING}

LINK_TIMEOUT = 3.0
ANSWER_TIMEOUT = 30.0

# When EXPIRED comes: at random between the two times, so that two searching cabinets fall out of step.
_OPEN_ENDED = PAIRED | BALL_IN_PLAY | {State.M_POLLING_SPEED, State.S_FOLLOWING_SPEED}
LIFETIME = dict.fromkeys(WITH_PEER - _OPEN_ENDED, (5.0, 5.0)) | {
    State.CALLING: (0.1, 0.4),
    State.LISTENING: (0.06, 0.16),
    State.M_PARTING: (0.3, 0.3),
    State.M_HUSHED: (LINK_TIMEOUT + 0.6, LINK_TIMEOUT + 0.6),  # a handheld's miss sound delays its count
    State.M_PROBING: (0.2, 0.2),
    State.S_PARTING: (0.3, 0.3),
}
# A handheld keeps only the newest word, so these must stay the newest until it has acted on them.
SILENCE_AFTER_DELIVERY = {
    State.M_STARTING: 0.35,
    State.M_STARTING_AGAIN: 0.35,
    State.M_CLOSING_SPEED: 0.3,
    State.M_GRANTING_SPEED: 0.3,
}
# From one use of the radio to the next. A handheld master wants two replies within a few ms.
INTERVAL = (
    dict.fromkeys(State, 0.02)
    | dict.fromkeys(AS_SLAVE - PAIRED, 0.004)
    | {State.M_PLAYING: 0.01, State.M_PAIRED: 0.05, State.M_HUSHED: 0.1, State.BUSY: 0.1}
)
