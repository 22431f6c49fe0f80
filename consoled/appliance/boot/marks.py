"""How our changes are marked in `config.txt` and `cmdline.txt`, so that the files alone say how to undo them."""

import re
from collections.abc import Collection, Iterable
from typing import NamedTuple

from .files import cmdline_words

_BEGIN = "# consoled: from /etc/console.toml. Edit that, then run `sudo consoled boot-settings`."
_END = "# consoled: end"
_OFF = "# consoled needs these pins: "
_ADDED, _REMOVED = "# consoled added to cmdline: ", "# consoled took from cmdline: "
# All that we ever write. Anything else between our marks is the owner's.
_OURS = re.compile(
    r"# consoled.*|\[all\]|dtoverlay=|dtparam=(audio|spi|i2c_arm|i2s)=(on|off)|enable_uart=[01]"
    r"|gpio=\d+=op,dh(,pu)?"
    r"|dtoverlay=(spi\d-\dcs(,cs\d_pin=\d+)+|uart\d(-pi5)?|i2c\d(-pi5)?,pins_\d+_\d+)"
)


class Swap(NamedTuple):
    """A change to the kernel's command line. That file can hold no comment, so `config.txt` records it."""

    removed: tuple[str, ...] = ()
    added: tuple[str, ...] = ()

    def made(self, text: str) -> str:
        return _with_words(
            text, [word for word in cmdline_words(text) if word not in self.removed] + [*self.added]
        )

    def undone(self, text: str) -> str:
        words = [word for word in cmdline_words(text) if word not in self.added]
        back = [word for word in self.removed if word not in words]
        # The last console named is the main one, and stays so.
        consoles = [word for word in back if word.startswith("console=")]
        return _with_words(text, consoles + words + [word for word in back if word not in consoles])


def with_block(text: str, lines: Iterable[str], swap: Swap) -> str:
    """Last in the file, where it overrides all else."""
    record = [_REMOVED + word for word in swap.removed] + [_ADDED + word for word in swap.added]
    ending = "\r\n" if "\r\n" in text else "\n"
    if text and not text.endswith("\n"):
        text += ending
    return text + "".join(line + ending for line in (_BEGIN, "[all]", *lines, *record, _END))


def with_lines_off(text: str, numbers: Collection[int]) -> str:
    return "\n".join(_OFF * (number in numbers) + line for number, line in enumerate(text.split("\n"), 1))


def recorded_swap(text: str) -> Swap:
    return Swap(*(tuple(re.findall(rf"^{mark}(\S+)", text, re.MULTILINE)) for mark in (_REMOVED, _ADDED)))


def unmarked(text: str) -> str:
    """The file as the owner would have it."""
    kept: list[str] = []
    inside = filtered = owes_all = False
    for line in text.split("\n"):
        said = line.strip()
        inside = inside or said == _BEGIN
        if inside and _OURS.fullmatch(said) and not said.startswith(_OFF):
            inside, owes_all = said != _END, filtered
            continue
        if owes_all and said and not said.startswith("#"):
            # The owner's later lines counted on our [all] to end the section above.
            kept += [] if said.lower() == "[all]" else ["[all]" + "\r" * line.endswith("\r")]
            filtered = owes_all = False
        if said.startswith("["):
            filtered = not said.lower().startswith("[all]")
        kept.append(line.removeprefix(_OFF))
    return "\n".join(kept)


def _with_words(text: str, words: list[str]) -> str:
    if words == cmdline_words(text):
        return text
    return re.sub(r"[^\r\n]*", lambda _: " ".join(words), text, count=1)
