"""What a match shares with its game. It is kept apart, so that it takes no name that a game may be using."""

from collections.abc import Iterable, Mapping

from .timers import Timer

Kept = bool | int | float | str
MOST_KEPT, LONGEST_KEY, LONGEST_TEXT = 64, 40, 200
LARGEST_NUMBER = 10**15  # of a score, or of one that is kept
START_AT = "start at level"  # a key of a match's `chosen`, counted from 1
LEVEL_REACHED = "level reached"  # a key of its progress


class Context:
    def __init__(self, people: Iterable[int] = (), progress: Mapping[str, Kept] | None = None) -> None:
        self.people = set(people)
        self.progress = dict(progress or {})
        self.timers: list[Timer] = []
        self.levels_skipped = 0
        self.provided: dict[str, object] = {}  # attributes that a scene finds in place

    def keep(self, key: str, value: Kept) -> None:
        if not (isinstance(key, str) and key.isprintable() and len(key) <= LONGEST_KEY):
            raise TypeError(f'{key!r:.60} cannot be a key. Use up to {LONGEST_KEY} letters, such as "stars".')
        if not is_small(value):
            raise TypeError(
                f"{value!r:.60} cannot be remembered. Use a number, True or False, or up to {LONGEST_TEXT} letters."
            )
        if key not in self.progress and len(self.progress) >= MOST_KEPT:
            raise ValueError(f"a game can remember {MOST_KEPT} things. Put several in one text.")
        self.progress[key] = value


def is_small(value: object) -> bool:
    if type(value) is str:
        return len(value) <= LONGEST_TEXT and value.isprintable()
    return (
        type(value) in (bool, int, float) and isinstance(value, int | float) and abs(value) < LARGEST_NUMBER
    )


def levels_skipped(chosen: Mapping[str, str], count: int) -> int:
    word = chosen.get(START_AT, "")
    return int(word) - 1 if word.isdecimal() and len(word) < 9 and 1 <= int(word) <= count else 0
