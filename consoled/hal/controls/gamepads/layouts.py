"""What each kind of pad's buttons and axes do, until it is taught otherwise. Codes are the kernel's."""

from collections.abc import Collection, Sequence
from itertools import chain, repeat
from typing import NamedTuple

from consoled.engine.controls import BUTTONS

from ..inputs import DIRECTIONS, Control

KEY, AXIS = 1, 3  # event types
BUTTON_CODES = range(0x120, 0x140)  # a joystick's, then a gamepad's
_EXTRA_BUTTONS = range(0x2C0, 0x2E8)
_GAMEPAD_CODES = range(0x130, 0x140)
_SELECT, _START, _MODE, _STICK_CLICKS = 0x13A, 0x13B, 0x13C, (0x13D, 0x13E)
_WII_ONE_AND_TWO, _WII_PLUS, _WII_MINUS = (0x101, 0x102), 0x197, 0x19C
_DPAD = (0x220, 0x221, 0x222, 0x223)
_X, _Y, _Z, _RX, _RY, _RZ, _GAS, _BRAKE, _HAT_X, _HAT_Y = 0, 1, 2, 3, 4, 5, 9, 10, 16, 17
_ARROWS, _WSAD = (103, 108, 105, 106), (17, 31, 30, 32)
_ESCAPE, _BACKSPACE, _E, _P, _ENTER, _A, _SLASH, _SPACE = 1, 14, 18, 25, 28, 30, 53, 57
_KEYPAD_ENTER = 96
KEYBOARD_KEYS = (*_ARROWS, _A, _SPACE)
_KEY_ROWS = {2: "1234567890-", 16: "QWERTYUIOP", 30: "ASDFGHJKL", 44: "ZXCVBNM", _BACKSPACE: "\b"}
LETTERS = {code: letter for first, row in _KEY_ROWS.items() for code, letter in enumerate(row, first)}
_TWO_PLAYER_ENCODERS = ("16c0:05e1", "16c0:75e1")  # Xin-Mo
_8BITDO = "2dc8:"
_MAME_KEYBOARD_ENCODERS, _I_PAC_2 = "d209:", "d209:0420"  # Ultimarc's I-PACs
_I_PAC_KEYS = (  # for each player: the stick, the buttons, and start
    (_ARROWS, (29, 56, 57, 42), 2),  # left Ctrl, Alt, Space, left Shift; 1
    ((19, 33, 32, 34), (30, 31, 16), 3),  # R F D G; A S Q; 2
    ((23, 37, 36, 38), (97, 54, 28, 24), 4),  # I K J L; right Ctrl, right Shift, Enter, O; 3
    ((21, 49, 47, 22), (48, 18, 35, 50), 5),  # Y N V U; B E H M; 4
)
PAUSE = Control("pause")


class Signal(NamedTuple):
    """A button, or one half of an axis."""

    kind: int
    code: int
    sign: int = 1


PadLayout = dict[Signal, Control]


def player_count(layout: PadLayout) -> int:
    return 1 + max((control.player for control in layout.values()), default=0)


def is_certain(keys: Collection[int], axes: Collection[int]) -> bool:
    """Whether the codes say which button pauses. An encoder offers a dozen, however few are wired."""
    if _is_counted(keys):
        return _START in keys and _has_android_triggers(axes)
    return _START in keys or _WII_PLUS in keys or _ESCAPE in keys


def standard_layout(model: str, keys: Collection[int], axes: Collection[int]) -> PadLayout:
    buttons = sorted(code for code in keys if code in BUTTON_CODES or code in _EXTRA_BUTTONS)
    if not buttons:
        return (
            _i_pac(2 if model == _I_PAC_2 else 4) if model.startswith(_MAME_KEYBOARD_ENCODERS) else KEYBOARD
        )
    if model in _TWO_PLAYER_ENCODERS and _RX in axes:  # without it, the kernel has made a node for each
        half = len(buttons) // 2
        return _stick(_X, _Y) | _numbered(buttons[:half]) | _stick(_Z, _RX, 1) | _numbered(buttons[half:], 1)
    ways = _stick(_X, _Y) | _stick(_HAT_X, _HAT_Y) | _four_keys(_DPAD) | _four_keys(_ARROWS)
    if (
        _is_counted(buttons)
        and buttons[:10] == list(_GAMEPAD_CODES[:10])
        and not _is_for_android(model, keys, axes)
    ):
        return ways | _counted_gamepad(buttons, axes)
    if _START in keys or _MODE in keys:
        return ways | _named(keys)
    if any(axis in axes for axis in (_Z, _RX, _RY, _RZ)):
        return ways | _numbered(buttons)
    # With no sticks to click, an eleventh and twelfth button are likely to be Select and Start.
    return ways | _numbered(buttons) | _keys(PAUSE, *buttons[10:12])


def _is_counted(keys: Collection[int]) -> bool:
    """hid-generic counts buttons up from the first code. A driver that knows the pad leaves gaps."""
    codes = sorted(code for code in keys if code in _GAMEPAD_CODES)
    return bool(codes) and codes == list(_GAMEPAD_CODES[: len(codes)])


def _has_android_triggers(axes: Collection[int]) -> bool:
    return _GAS in axes and _BRAKE in axes


def _is_for_android(model: str, keys: Collection[int], axes: Collection[int]) -> bool:
    """Android runs the same kernel, so its pads space their buttons out to land on the right names."""
    has_both_sticks = _STICK_CLICKS[1] in keys and _Z in axes and _RZ in axes
    return _START in keys and (has_both_sticks or _has_android_triggers(axes) or model.startswith(_8BITDO))


def _named(keys: Collection[int]) -> PadLayout:
    order = (*_GAMEPAD_CODES, *BUTTON_CODES, *_WII_ONE_AND_TWO)
    buttons = [code for code in dict.fromkeys(order) if code in keys and code not in _STICK_CLICKS]
    return _buttons(buttons) | _keys(PAUSE, _SELECT, _START, _MODE, _WII_PLUS, _WII_MINUS)


def _counted_gamepad(buttons: Sequence[int], axes: Collection[int]) -> PadLayout:
    """Most count as a PlayStation 3 pad does: west, south, east, north, four shoulders, Select, Start."""
    if len(buttons) == 10 and all(axis in axes for axis in range(_X, _RZ + 1)):
        return _buttons(buttons[:6]) | _keys(PAUSE, *buttons[6:8])  # Xbox's order: the triggers are axes
    plays = [*buttons[1:8], buttons[0]] if _Z in axes and _RZ in axes else buttons[:8]
    return _buttons(plays) | _keys(PAUSE, *buttons[8:13])  # it may yet be for Android, with Start twelfth


def _i_pac(players: int) -> PadLayout:
    layout = _keys(PAUSE, _ESCAPE, _P)
    for player, (stick, buttons, start) in enumerate(_I_PAC_KEYS[:players]):
        layout |= _four_keys(stick, player) | _buttons(buttons, player) | _keys(PAUSE, start)
    return layout


def _numbered(buttons: Sequence[int], player: int = 0) -> PadLayout:
    """Pads that do not name their buttons nearly all make Select and Start the ninth and tenth."""
    return _buttons(buttons[:8], player) | _keys(PAUSE, *buttons[8:10])


def _buttons(codes: Sequence[int], player: int = 0) -> PadLayout:
    """The first ones are a player's buttons, in order, and any more fire."""
    roles = chain(BUTTONS, repeat("fire"))
    return {Signal(KEY, code): Control(role, player) for code, role in zip(codes, roles, strict=False)}


def _stick(x: int, y: int, player: int = 0) -> PadLayout:
    halves = (Signal(AXIS, y, -1), Signal(AXIS, y), Signal(AXIS, x, -1), Signal(AXIS, x))
    return {half: Control(way, player) for half, way in zip(halves, DIRECTIONS, strict=True)}


def _four_keys(codes: Sequence[int], player: int = 0) -> PadLayout:
    return {Signal(KEY, code): Control(way, player) for code, way in zip(codes, DIRECTIONS, strict=True)}


def _keys(control: Control, *codes: int) -> PadLayout:
    return {Signal(KEY, code): control for code in codes}


# The same keys as in the browser.
KEYBOARD = (
    _four_keys(_WSAD)
    | _buttons((_SPACE, _E))
    | _four_keys(_ARROWS, 1)
    | _buttons((_ENTER, _SLASH, _KEYPAD_ENTER), 1)
    | _keys(PAUSE, _ESCAPE, _P)
    | _keys(Control("reset"), _BACKSPACE)
)
