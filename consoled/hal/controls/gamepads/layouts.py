"""What each kind of pad's buttons and axes do, until it is taught otherwise. Codes are the kernel's."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from ..inputs import Control, Role

KEY, AXIS = 1, 3  # event types
BUTTONS = range(0x120, 0x140)  # a joystick's, then a gamepad's
_EXTRA_BUTTONS = range(0x2C0, 0x2E8)
_SELECT, _START, _MODE, _STICK_CLICKS = 0x13A, 0x13B, 0x13C, (0x13D, 0x13E)
_DPAD = (0x220, 0x221, 0x222, 0x223)
_X, _Y, _Z, _RX, _HAT_X, _HAT_Y = 0, 1, 2, 3, 16, 17
_ARROWS, _WSAD, _RFDG = (103, 108, 105, 106), (17, 31, 30, 32), (19, 33, 32, 34)
_ESCAPE, _ONE, _TWO, _BACKSPACE, _Q, _P, _ENTER, _CONTROL = 1, 2, 3, 14, 16, 25, 28, 29
_A, _S, _SHIFT, _ALT, _SPACE, _KEYPAD_ENTER = 30, 31, 42, 56, 57, 96
KEYBOARD_KEYS = (*_ARROWS, _A, _SPACE)
_KEY_ROWS = {2: "1234567890-", 16: "QWERTYUIOP", 30: "ASDFGHJKL", 44: "ZXCVBNM", _BACKSPACE: "\b"}
LETTERS = {code: letter for first, row in _KEY_ROWS.items() for code, letter in enumerate(row, first)}
WAYS: tuple[Role, ...] = ("up", "down", "left", "right")
_TWO_PLAYER_ENCODERS = ("16c0:05e1", "16c0:75e1")  # Xin-Mo
_MAME_KEYBOARD_ENCODERS = "d209:"  # Ultimarc's I-PAC
FIRE, PAUSE = Control("fire"), Control("pause")


class Signal(NamedTuple):
    """A button, or one half of an axis."""

    kind: int
    code: int
    sign: int = 1


Layout = dict[Signal, Control]


def is_for_two(layout: Layout) -> bool:
    return any(control.player for control in layout.values())


def has_named_pause(keys: Collection[int]) -> bool:
    """An encoder offers a dozen nameless buttons, however few are wired."""
    return _START in keys or _ESCAPE in keys


def standard_layout(model: str, keys: Collection[int], axes: Collection[int]) -> Layout:
    buttons = sorted(code for code in keys if code in BUTTONS or code in _EXTRA_BUTTONS)
    if not buttons:
        return _mame_keys() if model.startswith(_MAME_KEYBOARD_ENCODERS) else KEYBOARD
    if model in _TWO_PLAYER_ENCODERS and _RX in axes:  # without it, the kernel has made a node for each
        half = len(buttons) // 2
        return _stick(_X, _Y) | _numbered(buttons[:half]) | _stick(_Z, _RX, 1) | _numbered(buttons[half:], 1)
    ways = _stick(_X, _Y) | _stick(_HAT_X, _HAT_Y) | _four_keys(_DPAD)
    if _START not in keys:
        return ways | _numbered(buttons)
    fire = (code for code in buttons if code in BUTTONS and code not in _STICK_CLICKS)
    return ways | _keys(FIRE, *fire) | _keys(PAUSE, _SELECT, _START, _MODE)


def _mame_keys() -> Layout:
    first = _four_keys(_ARROWS) | _keys(FIRE, _CONTROL, _ALT, _SPACE, _SHIFT)
    second = _four_keys(_RFDG, 1) | _keys(Control("fire", 1), _A, _S, _Q)
    return first | second | _keys(PAUSE, _ONE, _TWO, _ESCAPE, _P)


def _numbered(buttons: Sequence[int], player: int = 0) -> Layout:
    """Pads that do not name their buttons nearly all make Select and Start the ninth and tenth."""
    return _keys(Control("fire", player), *buttons[:8]) | _keys(PAUSE, *buttons[8:10])


def _stick(x: int, y: int, player: int = 0) -> Layout:
    halves = (Signal(AXIS, y, -1), Signal(AXIS, y), Signal(AXIS, x, -1), Signal(AXIS, x))
    return {half: Control(way, player) for half, way in zip(halves, WAYS, strict=True)}


def _four_keys(codes: Sequence[int], player: int = 0) -> Layout:
    return {Signal(KEY, code): Control(way, player) for code, way in zip(codes, WAYS, strict=True)}


def _keys(control: Control, *codes: int) -> Layout:
    return {Signal(KEY, code): control for code in codes}


# The same keys as in the browser.
KEYBOARD = (
    _four_keys(_WSAD)
    | _keys(FIRE, _SPACE)
    | _four_keys(_ARROWS, 1)
    | _keys(Control("fire", 1), _ENTER, _KEYPAD_ENTER)
    | _keys(PAUSE, _ESCAPE, _P)
    | _keys(Control("reset"), _BACKSPACE)
)
