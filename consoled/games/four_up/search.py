"""Looking ahead to the next line, a few positions at a time."""

from collections.abc import Generator

from .rack import BOTTOM_ROW, EVERY_CELL, IN_COLUMN, Rack, threats

LINE = 1000  # what the next line is worth. A cell that would make one is worth `_THREAT`
_THREAT = 6
_SURE_LINE = LINE + 150  # one that this very drop makes
WORST = -100 * LINE
MIDDLE_FIRST = (3, 2, 4, 1, 5, 0, 6)
_IN_ORDER = tuple(IN_COLUMN[column] for column in MIDDLE_FIRST)
_ODD_ROWS = BOTTOM_ROW * 0b10101  # the first, third and fifth
_MIDDLE = IN_COLUMN[3]
_INNER = IN_COLUMN[2] | _MIDDLE | IN_COLUMN[4]

Thought = Generator[None, None, int]  # it pauses at each position, and returns a worth


def weigh(rack: Rack, seat: int, column: int, depth: int, least: int = WORST) -> Thought:
    """What a drop is worth to `seat`, `depth` discs ahead: with 1, it overlooks the rival's reply.

    It gives up on one that cannot be worth more than `least`.
    """
    rack = rack.with_disc(seat, column)
    gain = 0
    while lines := rack.lines():
        gain += sum(_SURE_LINE if line.seat == seat else -_SURE_LINE for line in lines)
        rack, _ = rack.without(rack.blast(lines))
        yield
    own, other = rack.discs[seat], rack.discs[1 - seat]
    if depth == 1:
        return gain + _promise(own, threats(own) & ~rack.filled)
    return gain - (yield from _best(other, own, threats(other), depth - 2, WORST, gain - least))


def _best(own: int, other: int, own_threats: int, depth: int, least: int, most: int) -> Thought:
    """Negamax with alpha-beta pruning, for the side that has `own` and is to play."""
    yield
    filled = own | other
    drops = (filled + BOTTOM_ROW) & EVERY_CELL
    if own_threats & drops:
        return LINE + 5 * depth  # sooner is better
    if not drops:
        return 0
    dangers = threats(other) & ~filled
    if depth == 0:
        # As the rack fills up, turn by turn, every other row falls to each side.
        rows, chances = _ODD_ROWS << filled.bit_count() % 2, own_threats & ~filled
        timely = (chances & rows).bit_count() - (dangers & ~rows).bit_count()
        return _promise(own, chances) - _promise(other, dangers) + _THREAT * timely
    forced = drops & dangers
    drops = (forced or drops) & ~(dangers >> 1)
    if not drops or forced.bit_count() > 1:
        return -LINE - 5 * (depth - 1)
    for column in _IN_ORDER:
        if cell := drops & column:
            worth = -(yield from _best(other, own | cell, dangers, depth - 1, -most, -least))
            if worth >= most:
                return worth
            least = max(least, worth)
    return least


def _promise(discs: int, open_threats: int) -> int:
    return (
        _THREAT * open_threats.bit_count() + 2 * (discs & _INNER).bit_count() + (discs & _MIDDLE).bit_count()
    )
