"""Reads `config.txt` and `cmdline.txt` as the Pi's firmware does."""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from consoled.config.board import Board

from ..edits import read_text

LONGEST_LINE = 98  # the firmware ignores the rest
_MODEL_FILTERS = {
    "pi3": r"(Compute Module )?3",
    "pi3+": r"3 Model . Plus|Compute Module 3 Plus",
    "pi4": r"(Compute Module )?4",
    "pi400": r"400",
    "pi5": r"(Compute Module )?5",
    "pi500": r"500",
    "pi0": r"Zero",
    "pi0w": r"Zero (2|W)",
    "pi02": r"Zero 2",
    "cm3": r"Compute Module 3",
    "cm3+": r"Compute Module 3 Plus",
    "cm4": r"Compute Module 4",
    "cm4s": r"Compute Module 4S",
    "cm5": r"Compute Module 5",
}
_LONG_KEYS = {"device_tree_overlay": "dtoverlay", "device_tree_param": "dtparam"}
_ALIASES = {"i2c": "i2c_arm", "i2c1": "i2c_arm", "i2c0": "i2c_vc"}
_BUS_SWITCHES = ("audio", "spi", "i2s", "i2c_arm", "i2c_vc", "uart0")


class BootLine(NamedTuple):
    """A setting that applies to this Pi."""

    file: Path
    number: int  # from 1
    key: str
    value: str
    certain: bool = True  # False under a filter that only the firmware can judge, such as [gpio4=1]

    def __str__(self) -> str:
        return f"{self.file} line {self.number} ({self.key}={self.value})"


class Overlay(NamedTuple):
    name: str
    parameters: dict[str, str]
    lines: list[BootLine]  # its own, then any `dtparam` lines that continue it


def config_txt(root: Path) -> Path:
    """Since Bookworm, /boot/config.txt is only a note that points to /boot/firmware."""
    return root / ("boot/firmware" if (root / "boot/firmware").is_dir() else "boot") / "config.txt"


def read_config_txt(path: Path, board: Board, texts: dict[Path, str] | None = None) -> list[BootLine]:
    """The settings that apply, includes followed, in order. `texts` stand in for files on the disk."""
    filters: dict[str, bool | None] = {}

    def read(file: Path, *above: Path) -> Iterator[BootLine]:
        text = texts[file] if texts and file in texts else read_text(file)
        for number, written in enumerate(text.lstrip("\ufeff").split("\n"), 1):
            line = written[:LONGEST_LINE].partition("#")[0].strip()
            if line.startswith("["):
                _apply_filter(line[1:].partition("]")[0].strip().lower(), filters, board)
            elif not line or False in filters.values():
                continue
            elif included := includes(line, path.parent):
                if included[0].is_file() and included[0] not in (file, *above):
                    yield from read(included[0], file, *above)
            else:
                key, _, value = line.partition("=")
                key = key.strip().lower()
                yield BootLine(file, number, _LONG_KEYS.get(key, key), value.strip(), all(filters.values()))

    return list(read(path))


def includes(text: str, folder: Path) -> list[Path]:
    return [folder / name for name in re.findall(r"(?im)^\ufeff?[ \t]*include[ \t]+/*(\S+)", text)]


def setting(lines: Iterable[BootLine], key: str) -> BootLine | None:
    """The line that decides a plain setting, such as `enable_uart`: the last."""
    return {line.key: line for line in lines}.get(key)


def overlays(lines: Iterable[BootLine]) -> list[Overlay]:
    found: list[Overlay] = []
    for line in lines:
        if line.key == "dtoverlay":
            name, *parameters = re.split(r"[,:\s]", line.value, maxsplit=1)
            found.append(Overlay(name.lower(), _parameters("".join(parameters)), [line]))
        elif line.key == "dtparam" and found and not _parameters(line.value).keys() & set(_BUS_SWITCHES):
            found[-1].parameters.update(_parameters(line.value))
            found[-1].lines.append(line)
    return [overlay for overlay in found if overlay.name]


def switched_on(lines: Iterable[BootLine]) -> dict[str, BootLine]:
    """Which of audio, spi, i2s, i2c_arm, i2c_vc and uart0 are left on by `dtparam`, and by which line."""
    on, overlay = {}, ""
    for line in lines:
        if line.key == "dtoverlay":
            overlay = line.value
        for name, value in _parameters(line.value).items() if line.key == "dtparam" else ():
            # The video overlay has an `audio` of its own, which hides the board's until the next dtoverlay.
            if name in _BUS_SWITCHES and not (name == "audio" and overlay.startswith("vc4-kms-v3d")):
                on[name] = line
                if value not in ("on", "yes", "true", "y", "1", "okay"):
                    del on[name]
    return on


def cmdline_path(main: Path, lines: list[BootLine]) -> Path:
    certain = [line for line in lines if line.certain]
    prefix, name = setting(certain, "os_prefix"), setting(certain, "cmdline")
    file = name.value if name else "cmdline.txt"
    return main.parent / (prefix.value + file if prefix and file[:1] != "/" else file).lstrip("/")


def cmdline_words(text: str) -> list[str]:
    """Only the first line reaches the kernel."""
    return re.findall(r'(?:"[^"]*"|\S)+', text.lstrip("\ufeff").partition("\n")[0])


def is_serial_console(word: str) -> bool:
    return bool(re.fullmatch(r"(console|kgdboc)=(serial0|ttyS0|ttyAMA0)(,.*)?", word))


def numbers_in(listed: str) -> set[int]:
    """{1, 2, 3} for "domain,1-3"."""
    ranges = re.findall(r"(\d{1,3})(?:-(\d{1,3}))?", listed)
    return {number for first, last in ranges for number in range(int(first), int(last or first) + 1)}


def _parameters(text: str) -> dict[str, str]:
    pairs = re.findall(r"([^\s,=]+)(?:\s*=\s*([^\s,]*))?", text.lower())
    return {_ALIASES.get(name, name): value or "on" for name, value in pairs}


def _apply_filter(name: str, filters: dict[str, bool | None], board: Board) -> None:
    """Filters of one kind replace each other, and those of different kinds must all hold."""
    if name == "all":
        filters.clear()
    elif re.fullmatch(r"(pi|cm)\d\w*\+?", name):
        pattern = _MODEL_FILTERS.get(name)
        filters["model"] = bool(pattern and re.match(rf"Raspberry Pi (?:{pattern})", board.model))
    elif name in ("none", "tryboot"):
        filters[name] = False
    else:
        filters["other"] = None
