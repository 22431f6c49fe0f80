"""Authors' common mistakes, put into words. Nothing here runs while a game behaves."""

from collections.abc import Callable, Mapping
from os import PathLike
from types import CodeType, FunctionType
from typing import Any, get_args

from .ambient import LEAST_FPS, MOST_FPS, AmbientScene
from .computer import Computer
from .context import LARGEST_NUMBER
from .game import Game
from .levels import LevelFormat
from .setting import Setting
from .sound import Sound, Wave
from .source_lines import Place, line_that_declares, line_that_reads_action
from .sprite import Sprite

_MOST_SEATS = 8
_STAR_ARGUMENTS = 0x04  # in a code object's flags
_METHODS = {"__init__": ("self",), "update": ("self", "controls"), "draw": ("self", "canvas")}
_CONSOLES_OWN = (
    "random",
    "levels",
    "tick",
    "scores",
    "lamps",
    "music",
    "decided",
    "over",
    "winner",
    "effects",
)


class AuthorError(TypeError):
    """What a game got wrong, and how to mend it. `place` is the line at fault, where no traceback shows it."""

    def __init__(self, message: str, place: Place | None = None) -> None:
        super().__init__(message)
        self.place = place


def _list_of(good: Callable[[Any], bool]) -> Callable[[object], bool]:
    return lambda value: isinstance(value, list | tuple) and all(map(good, value))


def _is_size(size: object) -> bool:
    if not isinstance(size, tuple | list) or len(size) not in (2, 4):
        return False
    return all(type(side) is int and 1 <= side <= 1024 for side in size[:2])


def _is_sound(sound: object) -> bool:
    if not isinstance(sound, Sound):
        return False
    return isinstance(sound.name, str) and sound.wave in get_args(Wave) and isinstance(sound.priority, int)


def _is_setting(setting: object) -> bool:
    if not isinstance(setting, Setting) or not isinstance(setting.choices, Mapping):
        return False
    return all(isinstance(word, str) for word in (setting.key, setting.label, *setting.choices))


_TEXT = (lambda value: isinstance(value, str) and value.isprintable(), "one line of text in quotes")
_ICON = (lambda value: value is None or isinstance(value, Sprite), "a Sprite, from Sprite.from_text or .load")
_DECLARED: dict[str, tuple[Callable[[Any], bool], str]] = {
    "title": _TEXT,
    "version": _TEXT,
    "hint": _TEXT,
    "seats": (lambda value: type(value) is int and 1 <= value <= _MOST_SEATS, f"from 1 to {_MOST_SEATS}"),
    "sizes": (_list_of(_is_size), "a list of sizes, such as [PANEL] or [(64, 64)]"),
    "icon": _ICON,
    "small_icon": _ICON,
    "settings": (_list_of(_is_setting), 'a list, such as [Setting("speed", {"slow": 1, "fast": 2}, "slow")]'),
    "sounds": (_list_of(_is_sound), f"a list of Sounds, each with a wave from {', '.join(get_args(Wave))}"),
    "computer": (
        lambda value: value is None or (isinstance(value, type) and issubclass(value, Computer)),
        "a class that extends Computer",
    ),
    "level_format": (
        lambda value: value is None or _is_level_format(value),
        'such as LevelFormat("levels", read_level), with a folder and then a function',
    ),
    "ranking": (lambda value: value in ("points", "time"), '"points" or "time"'),
}


def check_class(game: type[Game]) -> None:
    """Raises AuthorError for anything in the class that the console could not use."""
    for name, (good, wanted) in _DECLARED.items():
        if not good(value := getattr(game, name)):
            words = f"{value!r:.60}. It must be {wanted}."
            if good([value]) and type(value) not in (tuple, list):  # as from `sounds = (EAT)`
                words = f"{type(value).__name__} alone, not a list. Put it in square brackets: {name} = [...]"
            raise AuthorError(f"{game.__name__}.{name} is {words}", line_that_declares(game, name))
    if issubclass(game, AmbientScene):
        _check_scene(game)
    for name, parameters in _METHODS.items():
        method, right = getattr(game, name), f"def {name}({', '.join(parameters)}):"
        if name != "__init__" and method is getattr(Game, name):
            raise AuthorError(f"{game.__name__} has no {name} method. Add `{right}` inside the class.")
        if isinstance(method, FunctionType) and not _takes(method, len(parameters)):
            raise AuthorError(f"{name} has the wrong parameters. Write `{right}`", _place_of(method))
    _check_names_are_free(game, _CONSOLES_OWN)


def _check_scene(scene: type[AmbientScene]) -> None:
    check_fps(scene)
    if not isinstance(scene.is_clock, bool):
        raise AuthorError("is_clock must be True or False.", line_that_declares(scene, "is_clock"))
    for name, count in (("animate", 1), ("update", 2)):
        if isinstance(method := getattr(scene, name), FunctionType) and not _takes(method, count):
            raise AuthorError("a scene moves in `def animate(self):`. Write that.", _place_of(method))
    _check_names_are_free(scene, ("size", "now", "keepsakes"))
    if scene.animate is AmbientScene.animate and scene.update is AmbientScene.update:
        _check_animate_is_not_misspelt(scene)


def _check_animate_is_not_misspelt(scene: type[AmbientScene]) -> None:
    """It would stand still, with no error. A method that the scene calls itself is no slip."""
    methods = {name: one for name, one in vars(scene).items() if isinstance(one, FunctionType)}
    for name, method in methods.items():
        is_alike = name.lower().startswith("anim") and abs(len(name) - len("animate")) <= 2
        if is_alike and not any(_mentions(other.__code__, name) for other in methods.values()):
            raise AuthorError(f"nothing calls {name}. Write `def animate(self):`", _place_of(method))


def _mentions(code: CodeType, name: str) -> bool:
    inner = (one for one in code.co_consts if isinstance(one, CodeType))
    return name in code.co_names or any(_mentions(one, name) for one in inner)


def _check_names_are_free(game: type[Game], names: tuple[str, ...]) -> None:
    for name in names:
        if isinstance(method := getattr(game, name, None), FunctionType):
            raise AuthorError(f"the console uses self.{name} itself. Rename this method.", _place_of(method))


def check_fps(scene: AmbientScene | type[AmbientScene]) -> None:
    if not (isinstance(scene.fps, int | float) and LEAST_FPS <= scene.fps <= MOST_FPS):
        place = line_that_declares(scene, "fps") if isinstance(scene, type) else None
        raise AuthorError(f"fps is {scene.fps!r:.20}. It must be from {LEAST_FPS} to {MOST_FPS}.", place)


def check_buttons(game: type[Game]) -> None:
    """A game that never reads the second button may mean something else by `buttons`, so it is left alone."""
    if game.buttons != 2 and (place := line_that_reads_action(game)):
        raise AuthorError(
            f"pad.action is never pressed while {game.__name__}.buttons is {game.buttons!r:.20}. A pad has "
            "two at most: write `buttons = 2` in the class.",
            place,
        )


def _place_of(method: FunctionType) -> Place:
    return method.__code__.co_filename, method.__code__.co_firstlineno


def _is_level_format(value: object) -> bool:
    return (
        isinstance(value, LevelFormat) and isinstance(value.folder, str | PathLike) and callable(value.parse)
    )


def _takes(method: FunctionType, count: int) -> bool:
    code = method.__code__
    least = code.co_argcount - len(method.__defaults__ or ())
    return least <= count and (count <= code.co_argcount or bool(code.co_flags & _STAR_ARGUMENTS))


def _is_score(score: object) -> bool:
    return isinstance(score, int | float) and abs(score) < LARGEST_NUMBER


def check_state(game: Game) -> None:
    """Raises AuthorError for anything on a running game that the console could not show or play."""
    scores, effects = game.scores, game.effects
    if not (isinstance(scores, list | tuple) and game.seats <= len(scores) <= _MOST_SEATS):
        name, wanted = "scores", "a list with a number for each seat, as in `self.scores[0] += 1`"
    elif not all(map(_is_score, scores)):
        name, wanted = "scores", "a list of numbers, each of at most 15 digits"
    elif not isinstance(game.lamps, int):
        name, wanted = "lamps", "a whole number: how many of the three are lit"
    elif not (game.music is None or _is_sound(game.music)):
        name, wanted = "music", 'None, or such as Music("tune", "C4:200 E4 G4")'
    elif not (isinstance(effects, list) and all(map(_is_sound, effects))):
        name, wanted = "effects", 'only the Sounds given to self.play, such as Sound("beep", "A4:100")'
    else:
        return
    try:
        shown = f"{getattr(game, name)!r:.60}"
    except ValueError:  # Python will not write out a number of thousands of digits
        shown = "huge"
    raise AuthorError(f"self.{name} is {shown}. It must be {wanted}.")
