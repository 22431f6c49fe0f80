"""Tells from sysfs which input nodes have a player's controls, so that no other is opened."""

import os
import struct

from .layouts import BUTTON_CODES, KEYBOARD_KEYS

_CLASS = "/sys/class/input"
_WORD = struct.calcsize("l") * 8


def listing() -> set[str]:
    """The names in sysfs's input class. They change at each replug, as the kernel never reuses a number."""
    try:
        return set(os.listdir(_CLASS))
    except FileNotFoundError:
        return set()


def playable_nodes(names: set[str]) -> list[str]:
    """In the order that the kernel made them. HDMI remotes, power buttons, mice and motion sensors fail this."""
    numbers = sorted(int(name[5:]) for name in names if name.startswith("event"))
    return [f"/dev/input/event{number}" for number in numbers if _is_playable(f"event{number}")]


def _is_playable(name: str) -> bool:
    try:
        with open(f"{_CLASS}/{name}/device/capabilities/key", "rb") as file:
            words = file.read().split()
    except OSError:  # it has just gone
        return False
    keys = sum(int(word, 16) << _WORD * place for place, word in enumerate(reversed(words)))
    return any(keys >> code & 1 for code in BUTTON_CODES) or all(keys >> code & 1 for code in KEYBOARD_KEYS)
