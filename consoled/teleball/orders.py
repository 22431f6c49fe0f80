"""What the radio does in each state."""

from typing import NamedTuple

from . import words
from .messages import CourtState
from .states import State


class Send(NamedTuple):
    word: int


class Listen(NamedTuple):
    """Keep the queue of replies full of `reply`, or empty if that is None."""

    reply: int | None
    flush: bool = False  # first drop the replies that are queued
    once: int | None = None  # and queue this one ahead of the rest


Order = Send | Listen | None  # None: be silent, and acknowledge nothing

# A handheld master acts on every copy of a request, so the slave queues one and repeats it this rarely.
REPEAT_AFTER = {
    State.S_JOINING: 0.1,
    State.S_ASKING_RESET: 0.1,
    State.S_ASKING_SPEED: 0.4,
    State.S_OFFERING_SPEED: 0.4,
}
# Both are always set, as on a handheld that has been through each handshake. The master is then
# never kept waiting, and the word is also a safe speed.
SLAVE_ACKS = words.SLAVE_RESET_ACK | words.SLAVE_SPEED_ACK
MASTER_ACKS = words.MASTER_RESET_ACK | words.MASTER_SPEED_ACK

FLAGS_ON_COURT = {
    State.M_PLAYING: 0,
    State.M_CHECKING_DONE: 0,
    State.M_ANNOUNCING_SPEED: words.MASTER_SPEED,
    State.M_GRANTING_SPEED: words.MASTER_SPEED_ACK,
    State.M_PARTING: words.BYE | MASTER_ACKS,
    State.M_PROBING: words.BYE | MASTER_ACKS,
}


def master_word(
    state: State, *, yes: bool, paddle: int, court: CourtState, speed: int, heard: int
) -> int | None:
    if state is State.M_PARTING and heard & words.LEAVE:
        return words.DONE
    if state in FLAGS_ON_COURT:
        return words.paddle_bits(paddle) | words.court_bits(court) | FLAGS_ON_COURT[state]
    match state:
        case State.CALLING:
            return words.HELLO
        case State.M_PAIRED:
            return words.INVITE if yes else words.HELLO
        case State.M_STARTING | State.M_STARTING_AGAIN:
            return words.START
        case State.M_RESETTING:
            return words.paddle_bits(paddle) | words.court_bits(CourtState()) | words.MASTER_RESET
        case State.M_GRANTING_RESET:
            return words.paddle_bits(paddle) | words.court_bits(CourtState()) | words.MASTER_RESET_ACK
        case State.M_SENDING_SPEED:
            return speed
        case State.M_CLOSING_SPEED:
            return speed | words.LEAVE
        case State.M_POLLING_SPEED:
            return words.POLL
        case State.M_SENDING_DONE:
            return words.DONE
    return None


def slave_reply(state: State, *, yes: bool, paddle: int) -> int | None:
    match state:
        case State.LISTENING:
            return words.HERE
        case State.S_PAIRED:
            return words.INVITE if yes else words.HERE
        case State.S_FOLLOWING_SPEED:
            return 0
        case State.S_PARTING:
            return words.paddle_bits(paddle) | SLAVE_ACKS | words.BYE
        case State.S_HUSHED:
            return None
    return words.paddle_bits(paddle) | SLAVE_ACKS


def slave_request(state: State, *, paddle: int, speed: int) -> int:
    return {
        State.S_JOINING: words.READY,
        State.S_ASKING_RESET: words.paddle_bits(paddle) | SLAVE_ACKS | words.SLAVE_RESET,
        State.S_ASKING_SPEED: words.paddle_bits(paddle) | SLAVE_ACKS | words.SLAVE_SPEED,
        State.S_OFFERING_SPEED: speed | words.LEAVE,
    }[state]
