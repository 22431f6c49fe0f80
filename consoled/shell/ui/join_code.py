"""The QR code that lets a phone join, as a picture."""

from collections.abc import Sequence
from math import sqrt

from consoled.engine import BLACK, WHITE, Sprite

from ..ports import Phones
from .area import DrawingArea, enlarged

_MARGIN = 2  # light modules on each side, at least


class CodePicture:
    def __init__(self, phones: Phones) -> None:
        self.side = 0  # in modules, with the margin; 0 while there is no code
        self._phones = phones
        self._rows: Sequence[Sequence[int]] = ()
        self._sprite: Sprite | None = None

    def refresh(self) -> None:
        if (rows := self._phones.join_code()) is not self._rows:
            art = " ".join("".join("#" if dark else "o" for dark in row) for row in rows)
            self._rows, self.side = rows, len(rows) + 2 * _MARGIN if rows else 0
            self._sprite = Sprite.from_text(art, {"#": BLACK, "o": WHITE}) if rows else None

    def fill(self, area: DrawingArea) -> bool:
        """Draws it as large as fits. False if it does not, or there is none."""
        canvas = area.canvas
        room = canvas.width / sqrt(2) if canvas.size.round else min(canvas.width, canvas.height)
        if not self._sprite or room < self.side:
            return False
        sprite = enlarged(self._sprite, int(room / self.side))
        canvas.fill(WHITE)
        canvas.sprite(sprite, (canvas.width - sprite.width) // 2, (canvas.height - sprite.height) // 2)
        return True

    def draw(self, area: DrawingArea, x: int, y: int) -> None:
        if self._sprite:
            area.rect(x, y, self.side, self.side, WHITE)
            area.sprite(self._sprite, x + _MARGIN, y + _MARGIN)
