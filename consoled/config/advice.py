"""Says what is wrong with a section, and how to mend it."""

import json
import re
from collections.abc import Iterable, Iterator
from difflib import get_close_matches
from typing import Any

import msgspec
from msgspec import inspect

from .section import Section

_SYNTAX_SLIPS = (
    (r"^(```|~~~)", "Remove the lines of ``` that were copied with it."),
    (r"\\", "Write a path with / in place of \\."),
    (r"[^ -~\t]", "It has a curly quote, a long dash or the like. Retype it with straight quotes."),
    (r"=\s*(?i:true|false|yes|no|on|off)\s*$", "Write true or false, in small letters."),
    (r"=\s*\d+\s*[%a-zA-Z]", "Write the number alone."),
    (r"=\s*[a-zA-Z/]", 'Put the value in quotes, like "gpio12".'),
)


def syntax_fault(text: str, error: Exception) -> str:
    place = re.search(r"at line (\d+)", str(error))
    line = text.split("\n")[int(place[1]) - 1] if place else text.rstrip().rpartition("\n")[2]
    line = line.partition("#")[0].strip(" \t")[:80]
    usual = 'Write each line as key = "word", key = 12 or key = true, and each section and key only once.'
    fix = next((fix for slip, fix in _SYNTAX_SLIPS if re.search(slip, line)), usual)
    return f"it is not valid TOML: {error}, in `{line}`. {fix}"


def nearest(word: str, known: Iterable[str]) -> str:
    known = list(known)
    close = get_close_matches(word, known, n=1)
    return f"Did you mean {close[0]}?" if close else f"Choose from: {', '.join(known)}."


def faults_in(table: dict[str, Any], kind: type[Section]) -> Iterator[str]:
    fields = {field.name: field for field in msgspec.structs.fields(kind)}
    for key, value in table.items():
        if key not in fields:
            yield f"{key}: there is no such key. {nearest(key, fields)}"
            continue
        try:
            msgspec.convert(value, fields[key].type, strict=False)
        except msgspec.ValidationError as error:
            written = json.dumps(value, default=str)[:60]
            fault = "has look-alike or hidden characters" if "\\u" in written else "is not allowed"
            if "`str` of length <=" in str(error):
                written, fault = "it", f"is too long, at {len(value)} characters"
            yield f"{key}: {written} {fault}. Use {_allowed(inspect.type_info(fields[key].type), value)}."
    for key, field in fields.items():
        if field.required and key not in table:
            yield f"{key}: it is missing. Add it, with {_allowed(inspect.type_info(field.type), None)}."


def _allowed(kind: inspect.Type, given: object) -> str:
    match kind:
        case inspect.Metadata(extra_json_schema={"description": description}):
            return str(description)
        case inspect.UnionType(types=types):
            return " or ".join(_allowed(one, given) for one in types if not isinstance(one, inspect.NoneType))
        case inspect.LiteralType(values=values):
            close = get_close_matches(str(given), [value for value in values if isinstance(value, str)], n=1)
            listed = ", ".join(map(json.dumps, values))
            return f'one of {listed} (the nearest is "{close[0]}")' if close else f"one of {listed}"
        case inspect.IntType(ge=low, le=high, multiple_of=step):
            number = f"a multiple of {step}" if step else "a whole number"
            return f"{number} from {low} to {high}"
        case inspect.FloatType(ge=low, le=high):
            return f"a number from {low} to {high}"
        case inspect.BoolType():
            return "true or false"
        case inspect.CollectionType(item_type=item):
            return f"a list in square brackets, each item {_allowed(item, given)}"
    return "text in quotes"
