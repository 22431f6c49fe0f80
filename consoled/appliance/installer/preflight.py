"""What is checked before anything is changed."""

import re
import shutil
import sys

from consoled.errors import UserError
from consoled.store.folder import is_on_overlay

from ..boot.files import config_txt
from ..layout import GENERATIONS
from .machine import Machine

_ROOM = 1500 * 2**20  # compilers, two releases and the temporary swap
_FLASH = "Flash the 64-bit Raspberry Pi OS Lite, Bookworm or Trixie."


def check_machine(machine: Machine) -> None:
    if machine.board.generation not in GENERATIONS:
        raise UserError(
            f"This is {machine.board.model}, and the cabinet needs a Pi 3, 4, 5 or Zero 2. "
            "To play without one, use `scripts/run`. To prepare an image for one, give --model."
        )
    if sys.maxsize < 2**32:
        raise UserError(f"This system is 32-bit, where the panel's library does not build. {_FLASH}")
    if not re.search(r"VERSION_CODENAME=\W?(bookworm|trixie)", (machine.root / "etc/os-release").read_text()):
        raise UserError(f"This system is neither Bookworm nor Trixie. {_FLASH}")
    if not (main := config_txt(machine.root)).exists():
        raise UserError(f"{main} is missing. Mount the boot partition.")
    if (free := shutil.disk_usage(machine.root).free) < _ROOM:
        raise UserError(
            f"The card has {free >> 20} MiB free, and the install needs {_ROOM >> 20}. Make room."
        )


def check_lasting(machine: Machine) -> None:
    if is_on_overlay(machine.home, machine.root):
        raise UserError(
            "The overlay file system is on, so every change would vanish at the next boot. "
            "Run `sudo raspi-config nonint disable_overlayfs`, reboot, and try again."
        )
