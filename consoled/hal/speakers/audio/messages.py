"""What the daemon and the sound helper tell each other."""

from msgspec import UNSET, Struct, UnsetType

MOST_EFFECTS = 6  # that sound at once


class Tune(Struct, array_like=True):
    """An effect, or a piece of music."""

    key: str
    parts: list[tuple[str, list[tuple[float, int]]]]
    priority: int = 1


class PlayRequest(Struct):
    pcms: list[str]  # ALSA's names for the cards to try, best first
    volume: int
    effects: list[Tune]
    music: Tune | UnsetType | None = UNSET  # only when it changes


class PlayReport(Struct):
    pcm: str  # the one that is open, if any
    refusals: dict[str, str]  # why each better one did not open just now
