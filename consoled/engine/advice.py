"""Adds the mend to Python's own errors, whose words seldom tell a beginner what to do."""

import linecache
import re
import sys
from difflib import get_close_matches
from traceback import walk_tb
from types import FrameType
from typing import Any

from .ambient import AmbientScene
from .game import Game

_PAD = "Take a pad first, as in `pad = controls.players[0]`, and then use pad.x or pad.fire."
_SCORE = "The score is in a list, with one for each seat. Write `self.scores[0] += 1`."
_DRAW = "Draw only in `def draw(self, canvas):`, from what update has put on self."
_SELF = "Is `self` missing? It must be the first parameter of every method."
_SLIPS = (  # what the error says, what its line has, and the mend
    ("(NoneType|datetime)' object is not callable", r"self\.now\(", "Leave out the brackets: `self.now`."),
    ("NoneType", r"self\.now[.:]", "self.now is None while the time is not known. Test `if self.now:` first."),
    ("'bool' object is not callable", r"\.(pressed|held|released)\(", "Leave out the brackets: `if pad.fire.pressed:`"),
    ("Button' object is not callable", "", "Leave out the brackets: `if pad.fire:`"),
    ("'float' object is not callable", r"pad\.[xy]\(", "Leave out the brackets: pad.x is a number."),
    ("(operand|not supported between).*Button'", "", "A button is no number. Use its `.held`, or pad.x or pad.y."),
    ("Random' object is not callable", "", "Write such as self.random.random() or self.random.randint(1, 6)."),
    ("'list' object has no attribute", r"\.players\.", _PAD),
    ("'list' object is not callable", r"\.players\(", _PAD),
    ("'Controls' object|name 'pad' is not", "", _PAD),
    ("name 'controls' is not|attribute 'controls'", "", "Read the controls only in `def update(self, controls):`"),
    ("name '(canvas|screen)' is not|attribute '(canvas|screen)'", "", _DRAW),
    ("attribute 'score'|name 'score'|variable 'score'", "", _SCORE),
    ("'int' object is not iterable|concatenate list", r"\.scores\s*\+", _SCORE),
    ("index out of range", r"\.(players|scores)\[", "Seats count from 0. Say how many there are, as in `seats = 2`."),
    ("'(int|float|bool)' object is not callable", "", "That is a value, not a method. Leave out the brackets."),
    ("only concatenate str", "", 'Put a number in a text like this: f"Score {self.scores[0]}".'),
    (r"Computer.__init__\(\) missing", "computer *=", "Give the class itself, without brackets."),
    ("'str' object", r"Sprite\(", 'Write Sprite.load("ship.png") for a file, or Sprite.from_text for letters.'),
    ("keyword argument 'color'", "", "It is spelt `colour`."),
    ("name 'self' is not", "", _SELF),
    ("No module named 'pygame'", "", "Games here draw on the canvas, and import from consoled.engine."),
    ("cannot import name .* from 'consoled' ", "", "Import it from consoled.engine."),
)  # fmt: skip
_OTHER_NAMES = {
    "circle": "ball or ring",
    "blit": "sprite",
    "image": "sprite",
    "print": "text",
    "PURPLE": "VIOLET",
    "game_over": "finish",
    "end": "finish",
    "quit": "finish",
}


def advise(error: BaseException) -> None:
    """Adds a note to `error`, if it is a slip that is known."""
    stack = [*walk_tb(error.__traceback__)]
    if not stack:
        return
    frames = [frame for frame, _ in stack]
    theirs = [
        place for place, frame in enumerate(frames) if not _package(frame).startswith(("consoled.", "PIL"))
    ]
    last = theirs[-1] if theirs else len(frames) - 1
    frame, called = frames[last], [one for one in frames[last + 1 :] if _package(one) == __package__]
    line = linecache.getline(frame.f_code.co_filename, stack[last][1])
    words = str(error)
    note = (
        _about_a_colour(called)
        or _about_a_name(error, frame, called)
        or next((mend for says, has, mend in _SLIPS if re.search(says, words) and re.search(has, line)), "")
        or _about_an_attribute(error, called)
        or _about_a_call(error, called)
        or _about_files(error, frame, line)
    )
    if note:
        error.add_note(note)


def _package(frame: FrameType) -> str:
    return frame.f_globals.get("__package__") or ""


def _engine() -> Any:
    return sys.modules[str(__package__)]


def _about_a_colour(called: list[FrameType]) -> str:
    for colour in (frame.f_locals["colour"] for frame in called if "colour" in frame.f_locals):
        if not (isinstance(colour, tuple) and [type(part) for part in colour] == [int] * 3):
            return (
                f"{colour!r:.60} is not a colour. Write three whole numbers from 0 to 255 in round "
                "brackets, like (255, 130, 0), or import a name such as RED from consoled.engine."
            )
    return ""


def _about_a_name(error: BaseException, frame: FrameType, called: list[FrameType]) -> str:
    found = re.search(r"'(\w+)'", str(error))
    if not found or called:
        return ""
    name, engine = found[1], _engine()
    if isinstance(error, NameError) and hasattr(frame.f_locals.get("self"), name):
        return f"Is `self` missing? Write self.{name}."
    if isinstance(error, UnboundLocalError) and name in frame.f_globals:
        return f"Keep what changes on self: set self.{name} in __init__, and use that."
    if isinstance(error, NameError) and name == "Scene" and "RemoteGame" not in frame.f_globals:
        return "A scene extends AmbientScene: import and use that."
    if isinstance(error, NameError) and name in engine.__all__:
        return f"Add `from consoled.engine import {name}` at the top."
    if (isinstance(error, ImportError) and error.name == __package__) or getattr(error, "obj", 0) is engine:
        name = getattr(error, "name", name) if isinstance(error, AttributeError) else name
        return _nearest(name, engine.__all__) or "docs/engine.md lists what the engine has."
    return _nearest(name, engine.__all__) if isinstance(error, NameError) and name.isupper() else ""


def _about_an_attribute(error: BaseException, called: list[FrameType]) -> str:
    if not isinstance(error, AttributeError) or not error.name or called:
        return ""
    name, kind = error.name, type(error.obj)
    names = [one for one in dir(error.obj) if not one.startswith("_")]
    if not isinstance(error.obj, Game):
        is_ours = kind.__module__.startswith(str(__package__))
        return _nearest(name, names) or f"It has: {', '.join(names)}." if is_ours else ""
    if setup := next((one for one in ("init", "_init_", "__int__", "setup") if one in vars(kind)), None):
        return f"The console never calls {setup}. Name it __init__, with two underscores on each side."
    if name in ("width", "height") and isinstance(error.obj, AmbientScene):
        return f"Write self.size.{name}."
    return _nearest(name, names) or f"Set self.{name} in `def __init__(self):` first."


def _nearest(name: str, names: list[str]) -> str:
    alike = get_close_matches(name, names, 1, 0.75) or [one for one in names if one.lower() == name.lower()]
    name = re.sub("^(draw|set|is|fill)_?", "", name)
    if (other := _OTHER_NAMES.get(name, name)).split(" ")[0] in names:
        alike = [other]
    return f"Did you mean {alike[0]}?" if alike else ""


def _about_a_call(error: BaseException, called: list[FrameType]) -> str:
    """Shows how the engine's function is called, when the wrong things were given to it."""
    if not isinstance(error, TypeError | AttributeError):
        return ""
    refused = re.match(r"([\w.]+)\(\) (?:missing|takes|got)", str(error))
    name = called[0].f_code.co_qualname if called else refused[1] if refused else ""
    owner, _, method = name.removesuffix(".__init__").partition(".")
    if owner not in _engine().__all__:
        counts = re.search(r"\.\w+\(\) takes (\d+) positional arguments? but (\d+)", str(error))
        return _SELF if counts and int(counts[2]) == int(counts[1]) + 1 else ""
    if owner == "Match" or re.search(r"\. [A-Z]|, as in", str(error)):  # it has named its own mend
        return ""
    import inspect  # only a broken game needs it, and it would take 1 MiB of every cabinet

    function = getattr(_engine(), owner)
    parameters = inspect.signature(getattr(function, method) if method else function).parameters
    named = [one for one in parameters.values() if one.name != "self" and one.kind is not one.VAR_POSITIONAL]
    needed = [one.name for one in named if one.default is one.empty]
    note = f"Write {method or owner}({', '.join(needed)})"
    if optional := [f"{one.name}=" for one in named if one.default is not one.empty]:
        note += f", and if you like {', '.join(optional)}"
    for one in parameters.values() if called else ():
        wanted, given = getattr(one.annotation, "__name__", ""), called[0].f_locals.get(one.name)
        if wanted in ("Sprite", "Setting", "Font") and not isinstance(given, getattr(_engine(), wanted)):
            note += f". Its {one.name} must be a {wanted}, not {given!r:.40}"
    return f"{note}."


def _about_files(error: BaseException, frame: FrameType, line: str) -> str:
    game = frame.f_locals.get("self")
    if isinstance(error, FileNotFoundError):
        return "Check the name, and that the file is beside the script."
    if isinstance(error, IndexError) and isinstance(game, Game) and "levels" in line:
        if game.levels:
            return "That was the last level. Call self.finish() when there are no more."
        return "It has no levels: see that `level_format` names their folder, and that the log skips none."
    return ""
