"""What the games' level files share: `key: value` headings, and rows of tiles."""

from collections.abc import Callable, Collection, Iterator

from consoled.engine import LevelError, level_lines

Rows = list[tuple[int, str]]  # each with its line's number


def keyed_lines(text: str, repeatable: Collection[str] = ()) -> Iterator[tuple[int, str | None, str]]:
    """Each line's number, key and value. One without a colon has no key, and is all value."""
    seen: set[str] = set()
    for number, line in level_lines(text):
        key, colon, value = map(str.strip, line.partition(":"))
        if not colon:
            yield number, None, line
            continue
        yield number, key, value  # first, so that a bad value is named before a repeat
        if key in seen and key not in repeatable:
            raise LevelError(number, f"{key} is given twice; keep one")
        seen.add(key)


def read_grid(text: str, check_heading: Callable[[int, str, str], None]) -> tuple[dict[str, str], Rows]:
    """The headings, and the rows without their spaces. `check_heading` is given a line's number, key and value."""
    heading, rows = {}, []
    for number, key, value in keyed_lines(text):
        if key is None:
            rows.append((number, "".join(value.split())))
        else:
            check_heading(number, key, value)
            heading[key] = value
    return heading, rows


def last_line(text: str) -> int:
    """Where to point for something that is missing."""
    return max((number for number, _ in level_lines(text)), default=1)
