"""Pixel fonts, with all of printable ASCII. Letters are drawn as capitals, without accents."""

import re
import unicodedata
from functools import cached_property, lru_cache
from itertools import repeat

from PIL import Image

from . import glyphs
from .colour import Colour
from .sprite import Sprite

Glyph = list[str]
LONGEST_TEXT = 200
_SECONDS = re.compile(r"(?<=\d)S\b")  # drawn short, since after a digit any tall S reads as a 5
# In a character's name, such as "LATIN CAPITAL LETTER O WITH STROKE".
_PLAIN_LETTER = re.compile(r"LATIN \w+ (?:LETTER|LIGATURE) (\w\w?)\b")


class Font:
    def __init__(self, sheet: str, height: int, fallback: "Font | None" = None) -> None:
        self._sheet = sheet
        self._fallback = fallback
        self.height = height

    @cached_property
    def _glyphs(self) -> dict[str, Glyph]:
        found = {" ": ["." * (self.height // 3 + 1)] * self.height}
        for block in self._sheet.strip().split("\n\n"):
            for letter, *rows in zip(*map(str.split, block.splitlines()), strict=True):
                found[letter] = rows
        if self._fallback:
            for letter, rows in self._fallback._glyphs.items():
                blank = ["." * len(rows[0])] * ((self.height - len(rows)) // 2)
                found.setdefault(letter, blank + rows + blank)
        return found

    def _spell(self, text: str) -> list[Glyph]:
        text = text[:LONGEST_TEXT].upper()
        if not text.isascii():
            text = "".join(map(_plain, unicodedata.normalize("NFKD", text))).upper()[:LONGEST_TEXT]
        if "S" in text:
            text = _SECONDS.sub("s", text)
        return list(map(self._glyphs.get, text, repeat(self._glyphs["?"])))

    def width(self, text: str) -> int:
        """How many pixels wide `text` is."""
        return max(0, sum([len(glyph[0]) + 1 for glyph in self._spell(text)]) - 1)


@lru_cache(maxsize=256)
def _plain(character: str) -> str:
    """Drops an accent, and straightens what Unicode does not take apart: Ø, Æ, long dashes and curly quotes."""
    kind, name = unicodedata.category(character), unicodedata.name(character, "")
    if kind in ("Mn", "Cf"):
        return ""
    if kind == "Pd":
        return "-"
    if kind in ("Pi", "Pf"):
        return '"' if "DOUBLE" in name else "'"
    return letter[1] if (letter := _PLAIN_LETTER.match(name)) else character


SMALL = Font(glyphs.SMALL, 5)
LARGE = Font(glyphs.LARGE, 7, fallback=SMALL)
_INK = bytes.maketrans(b".#", b"\x00\xff")


@lru_cache(maxsize=256)
def lettering(text: str, colour: Colour, font: Font = SMALL, zoom: int = 1) -> Sprite:
    """`text` as a sprite."""
    rows = [".".join(parts) for parts in zip(*(font._spell(text) or font._spell(" ")), strict=True)]
    mask = Image.frombytes("L", (len(rows[0]), font.height), "".join(rows).encode().translate(_INK))
    if zoom > 1:
        mask = mask.resize((mask.width * zoom, mask.height * zoom), Image.Resampling.NEAREST)
    image = Image.new("RGBA", mask.size, colour)
    image.putalpha(mask)
    return Sprite(image)


@lru_cache(maxsize=16)
def wrapped(text: str, width: int, font: Font = SMALL) -> list[str]:
    """A word that is wider than `width` has a line to itself."""
    lines: list[str] = []
    for word in text.split():
        if lines and font.width(f"{lines[-1]} {word}") <= width:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return lines
