"""Which track of the card each sound is.

The first `RESERVED` tracks are the same on every card: the lines of built_in_tracks.txt, to which releases
only append, and then silence. Other games' sounds follow, in the order of the cabinet's own table.
"""

from collections.abc import Sequence
from pathlib import Path

RESERVED = 200  # cards in use depend on this: it can never change
BUILT_IN = tuple(Path(__file__).with_name("built_in_tracks.txt").read_text().split())


def card_order(added: Sequence[str]) -> list[str]:
    """The key of each track, from track 1. A spare one's is empty."""
    return [*BUILT_IN, *[""] * (RESERVED - len(BUILT_IN)), *added]
