"""Reads the config's TOML into sections."""

import re
import tomllib
from os import PathLike
from typing import Any, TypeVar

import msgspec

from consoled.errors import ConfigError

from .board import Board
from .section import Section, SettingError

S = TypeVar("S", bound=Section)
Table = dict[str, Any]
LARGEST_CONFIG = 256 * 1024
_LONGEST_WORD = 1000  # Python can neither read nor write a number of a few thousand digits
# What web pages and word processors make of quotes and spaces. Strings and comments are left as they are.
_PASTED = re.compile(
    r"""(?P<plain>"(?:\\.|[^"\\\n])*"?|'[^'\n]*'|#.*)"""
    r"|[\u201c-\u201e](?P<quoted>[^\u201c-\u201e\n]*)[\u201c-\u201e]"
    r"|[\u2018-\u201a](?P<single>[^\u2018-\u201a\n]*)[\u2018-\u201a]"
    r"|(?P<space>[^\S\t\n ])|[\u200b-\u200f\u2060\ufeff]"
)


def read_tables(path: str | PathLike[str]) -> Table:
    try:
        with open(path, encoding="utf-8-sig") as file:
            text = file.read(LARGEST_CONFIG + 1)
        if len(text) > LARGEST_CONFIG:
            raise ConfigError(f"it is larger than {LARGEST_CONFIG // 1024} KiB. Is this the right file?")
        text = _PASTED.sub(_as_typed, text)
        tables = tomllib.loads(text)
        if word := re.search(rf"\b\w{{{_LONGEST_WORD + 1}}}", text):
            line = text.count("\n", 0, word.start()) + 1
            raise ConfigError(
                f"line {line} has a word or number of over {_LONGEST_WORD} characters. Shorten it."
            )
        return _in_lower_case(tables, "")
    except OSError as error:
        raise ConfigError(
            f"it cannot be read: {error.strerror}. Check the path and its permissions."
        ) from None
    except UnicodeDecodeError:
        raise ConfigError("it is not UTF-8 text. Save it as UTF-8.") from None
    except (ValueError, RecursionError) as error:
        from .advice import syntax_fault  # the panel's helper starts sooner without its libraries

        raise ConfigError(syntax_fault(text, error)) from None


def read_section(name: str, table: Table, kind: type[S], board: Board) -> S:
    table = {
        key: value if key in kind.verbatim else _tidy(value)
        for key, value in _in_lower_case(table, f"[{name}] ").items()
    }
    try:
        section = msgspec.convert(table, kind, strict=False)  # "64" will do for 64
        section.check(board)
    except SettingError as error:
        raise ConfigError(f"[{name}] {error}") from None
    except msgspec.ValidationError:
        from .advice import faults_in  # as for syntax_fault

        raise ConfigError("\n".join(f"[{name}] {fault}" for fault in faults_in(table, kind))) from None
    return section


def _as_typed(found: re.Match[str]) -> str:
    if found.lastgroup in ("quoted", "single"):
        return f'"{found[found.lastgroup]}"'
    return found["plain"] or (" " if found["space"] else "")


def _tidy(value: object) -> object:
    if isinstance(value, list):
        return [_tidy(item) for item in value]
    return value.strip().lower() if isinstance(value, str) else value


def _in_lower_case(table: Table, place: str) -> Table:
    lowered: Table = {}
    for key, value in table.items():
        if key.lower() in lowered:
            raise ConfigError(f"{place}{key}: it is there twice, in different letter case. Remove one.")
        lowered[key.lower()] = value
    return lowered
