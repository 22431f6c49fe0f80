"""Which track of the card each sound is.

A built-in sound has the same number on every card. Each file in built_in/ is a block of them: its name begins
with the number of its first line, and releases only append to it. Other games' sounds take the numbers after
`RESERVED`, in the order of the cabinet's own table, and step over `ALSO_RESERVED`.

A table from the first release may reach into `ALSO_RESERVED`. Its numbers stand, and a built-in sound that
finds its place taken joins the table as any other game's would.
"""

from collections.abc import Iterable, Sequence
from pathlib import Path

RESERVED = 200  # cards in use depend on these: they can never change
ALSO_RESERVED = range(301, 451)  # it ends short of the 512 files that the top of a FAT16 card holds
BLOCKS = {
    int(file.name[:3]): file.read_text().split()
    for file in sorted(Path(__file__).with_name("built_in").glob("[0-9]*.txt"))
}
BUILT_IN = {key: number for first, keys in BLOCKS.items() for number, key in enumerate(keys, first)}


def is_reserved(number: int) -> bool:
    return number <= RESERVED or number in ALSO_RESERVED


def card_order(table: Sequence[str]) -> list[str]:
    """The key of each track, from track 1. A spare one's is empty."""
    keys = {number: key for key, number in BUILT_IN.items()}
    keys |= {number: key for number, key in enumerate(table, RESERVED + 1) if key}
    return [keys.get(number, "") for number in range(1, max(RESERVED, *keys) + 1)]


def track_numbers(table: Sequence[str]) -> dict[str, int]:
    """A sound that the table has keeps that number, even if a later release has a sound of the same name."""
    numbers = {key: number for number, key in enumerate(card_order(table), 1) if key}
    return numbers | {key: number for number, key in enumerate(table, RESERVED + 1) if key}


def extended(table: Sequence[str], keys: Iterable[str]) -> list[str]:
    """The table with a place for each of `keys` that has no track yet."""
    longer, numbered = list(table), track_numbers(table)
    for key in dict.fromkeys(key for key in keys if key not in numbered):
        while is_reserved(RESERVED + len(longer) + 1):
            longer.append("")
        longer.append(key)
    return longer
