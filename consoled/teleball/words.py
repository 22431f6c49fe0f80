"""The 32-bit words on the air. The sender mirrors positions, so the receiver uses them as they come."""

from .messages import WINNING_POINTS, CourtState

PACKET_BYTES = 4

HELLO = 2309
START = 2310
DONE = 2312
POLL = 7
HERE = 4711
READY = 4712

# A speed word, from either side.
SPEED_FIELD = 0x3FF
LEAVE = 1 << 31
FASTEST, SLOWEST = 50, 500

# The master's game word: paddle in bits 0-2, ball in 3-8, the slave's points in 9-10, then these.
OVER = 1 << 11
MASTER_RESET = 1 << 12
MASTER_RESET_ACK = 1 << 13
MASTER_SPEED = 1 << 14
MASTER_SPEED_ACK = 1 << 15
WALL_SOUND = 1 << 16
PADDLE_SOUND = 1 << 17
MISS_SOUND = 1 << 18

# The slave's game word: paddle in bits 0-2, then these.
SLAVE_RESET = 1 << 3
SLAVE_RESET_ACK = 1 << 4
SLAVE_SPEED = 1 << 5
SLAVE_SPEED_ACK = 1 << 6
SLAVE_BITS = 0x7F

# Our additions, in bits that a handheld ignores. The master's points are in bits 19-20.
HAS_MASTER_POINTS = 1 << 21
PAUSED = 1 << 22
BYE = 1 << 23  # from either side
MASTER_BITS = (1 << 24) - 1
# "Our player said yes", from either side. START and READY would start a handheld too soon.
# Its low bits are a safe speed, in case a handheld in its speed menu hears it.
INVITE = 1 << 24 | 300

LAST_CELL = 7
LAST_PADDLE = 6


def clamp(value: int, low: int, high: int) -> int:
    return low if value < low else high if value > high else value


def to_packet(word: int) -> bytes:
    return word.to_bytes(PACKET_BYTES, "little")


def from_packet(packet: bytes) -> int | None:
    return int.from_bytes(packet, "little") if len(packet) == PACKET_BYTES else None


def safe_speed(speed: int) -> int:
    """A handheld checks no speed, and one out of range stalls it for a second."""
    return clamp(speed, FASTEST, SLOWEST)


def paddle_bits(paddle: int) -> int:
    return LAST_PADDLE - clamp(paddle, 0, LAST_PADDLE)


def read_paddle(word: int) -> int:
    return min(word & 7, LAST_PADDLE)


def court_bits(court: CourtState) -> int:
    return (
        ((LAST_CELL - court.ball_x) & 7) << 3
        | ((LAST_CELL - court.ball_y) & 7) << 6
        | clamp(court.other_points, 0, WINNING_POINTS) << 9
        | clamp(court.own_points, 0, WINNING_POINTS) << 19
        | HAS_MASTER_POINTS
        | (OVER if court.over else 0)
        | (PAUSED if court.paused else 0)
    )


def read_court(word: int, before: CourtState) -> CourtState:
    """The slave's court after a game word."""
    if before.over:
        return before  # a handheld drops OVER for one word before it resets
    ball_y, own, other = word >> 6 & 7, word >> 9 & 3, before.other_points
    if word & HAS_MASTER_POINTS:
        other = word >> 19 & 3
    elif before.ball_y == LAST_CELL != ball_y:
        # A handheld never sends its points. Its miss sound is one packet, which may be lost, but a
        # ball on our paddle's row is past saving, and is sent for a whole step.
        other += 1
    won = bool(word & OVER) and own == WINNING_POINTS
    lost = bool(word & OVER) and not won
    return CourtState(
        word >> 3 & 7,
        ball_y,
        WINNING_POINTS if won else min(own, WINNING_POINTS - 1),
        WINNING_POINTS if lost else min(other, WINNING_POINTS - 1),
        bool(word & PAUSED),
    )
