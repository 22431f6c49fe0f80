"""Games count ticks; they never see a clock."""

TICK_RATE = 120


def seconds(count: float) -> int:
    """The number of ticks in `count` seconds."""
    return round(count * TICK_RATE)


def seconds_left(ticks: int) -> int:
    """`ticks` as a countdown shows them: in seconds, rounded up, and never below 0."""
    return max(0, -(-ticks // TICK_RATE))
