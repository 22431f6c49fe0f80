"""The edits that bring a Pi's boot files in line with a config."""

from pathlib import Path

from consoled.config.board import Board
from consoled.daemon.config import Config

from ..edits import Edits
from .files import (
    BootLine,
    cmdline_path,
    cmdline_words,
    config_txt,
    is_serial_console,
    numbers_in,
    overlays,
    read_config_txt,
)
from .marks import Swap, with_block, with_lines_off
from .needs import PANEL_CORE, BootNeeds, boot_needs
from .originals import BACKUP, BLACKLIST, MODULES, backup, owners_files
from .pins import I2S_CARDS, SWITCH_PINS, pins_taken


def edits_for(config: Config, root: Path) -> Edits:
    """Starts from the owner's own files each time, so that nothing of an earlier config lingers."""
    main = config_txt(root)
    own = owners_files(main, config.board)
    lines = read_config_txt(main, config.board, own)
    # A later line of ours turns a switch off. An overlay can only be commented out.
    taken = [one for one in pins_taken(lines, config.board) if one.by not in SWITCH_PINS]
    needs = boot_needs(config, {pin for one in taken for pin in one.pins})
    if any(claim.bus == "i2s" for _, claim in config.claims()):  # the card's own overlay is no rival
        taken = [one for one in taken if not one.by.startswith(I2S_CARDS)]
    clashes = [line for one in taken if one.pins & needs.pins for line in one.lines]

    cmdline = cmdline_path(main, lines)
    swap = _swap_for(needs, own[cmdline])
    new = {
        file: with_lines_off(text, {line.number for line in clashes if line.file == file})
        for file, text in own.items()
    }
    new[cmdline] = swap.made(own[cmdline])
    if needs.lines or swap != Swap():
        new[main] = with_block(new[main], [*_end_of_overlay(lines, clashes), *needs.lines], swap)

    return {
        **{backup(file): text for file, text in own.items() if new[file] != text},
        **new,
        root / BLACKLIST: "".join(f"blacklist {module}\n" for module in needs.blacklist) or None,
        root / MODULES: "".join(f"{module}\n" for module in needs.modules) or None,
    }


def lines_after(edits: Edits, board: Board, root: Path) -> list[BootLine]:
    texts = {path: text for path, text in edits.items() if isinstance(text, str)}
    return read_config_txt(config_txt(root), board, texts)


def without_backups(edits: Edits) -> Edits:
    return {path: new for path, new in edits.items() if not path.name.endswith(BACKUP)}


def _swap_for(needs: BootNeeds, cmdline: str) -> Swap:
    words = cmdline_words(cmdline)
    removed = [word for word in words if needs.no_serial_console and is_serial_console(word)]
    isolated = [word for word in words if word.startswith("isolcpus=")]
    if not needs.isolate_core or PANEL_CORE in numbers_in("".join(isolated[:1])):
        return Swap(tuple(removed))
    wanted = f"{isolated[0]},{PANEL_CORE}" if isolated else f"isolcpus={PANEL_CORE}"
    return Swap((*removed, *isolated), (wanted,))


def _end_of_overlay(lines: list[BootLine], clashes: list[BootLine]) -> list[str]:
    """A line that keeps our `dtparam`s from the last overlay. With none above, it would shut out a HAT's."""
    return ["dtoverlay="] * any(overlay.lines[0] not in clashes for overlay in overlays(lines))
