"""The idle screens' way to the link. A cabinet without one never imports it."""

from typing import TYPE_CHECKING

from consoled.engine import Cartridge, RemoteGame

if TYPE_CHECKING:
    from ..shell import Shell


def invited(shell: "Shell") -> bool:
    """Call it on every tick on which the cabinet may be invited. True if an invitation is now on top."""
    if not (line := shell.hardware.line):
        return False
    from .lobby import watch_for_invitation

    return watch_for_invitation(shell, line)


def rival_in_range(shell: "Shell", cartridge: Cartridge | None) -> bool:
    line = shell.hardware.line
    return bool(line and line.remote.role and cartridge and issubclass(cartridge.game, RemoteGame))


def open_game(shell: "Shell", cartridge: Cartridge) -> None:
    if (line := shell.hardware.line) and rival_in_range(shell, cartridge):
        from .lobby import Opponents

        shell.push(Opponents(shell, line, cartridge))
    else:
        shell.play(cartridge, [shell.keys.player])
