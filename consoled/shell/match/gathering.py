"""The screen on which people take their seats before a match."""

from collections.abc import Callable

from consoled.engine import (
    CYAN,
    GREEN,
    GREY,
    ORANGE,
    SMALL,
    WHITE,
    YELLOW,
    Cartridge,
    Countdown,
    Sprite,
    dim,
    seconds,
)
from consoled.engine.font import wrapped

from .. import sounds
from ..ui.area import DrawingArea
from ..ui.keys import Keys
from ..ui.players import MARK, colour_of, draw_mark
from ..ui.screen import Screen
from .seating import Seating

_WAIT, _AFTER_A_JOIN, _WHEN_FULL = seconds(6), seconds(4), seconds(2)
_HOP, _TURN = seconds(0.25), seconds(1.5)
_PALE = (170, 175, 195)
_STICK = Sprite.from_text("..#.. ..#.. ##### ..#.. ..#..", {"#": WHITE})
_FIRE, _ACTION = (Sprite.from_text(".... .##. #### #### .##.", {"#": colour}) for colour in (GREEN, ORANGE))


class Gathering(Screen):
    """Fire joins. The starter's next press, or the countdown, begins the match."""

    cartridge: Cartridge

    def __init__(self, cartridge: Cartridge, seating: Seating, begin: Callable[[], None]) -> None:
        self.cartridge = cartridge
        self.lineup = self.seating = seating
        self._begin = begin
        self._countdown = Countdown(_WAIT)
        self._hops = dict.fromkeys(seating.people, _HOP)  # the age at which each seat's mark lands

    def update(self, keys: Keys) -> None:
        seating, countdown = self.seating, self._countdown
        for player in keys.fired:
            if seating.has_room_for(player):
                seating.join(player)
                countdown.ticks = max(countdown.ticks, _AFTER_A_JOIN) if seating.free else _WHEN_FULL
                self.stack.beep(sounds.CHOOSE)
        for player in seating.seats.keys() & {*keys.fired, *keys.steered}:  # so that each finds their own
            self._hops[seating.seats[player]] = self.age + _HOP
        if keys.back:
            self.stack.beep(sounds.BACK)
            self.close()
        elif next(iter(seating.seats)) in keys.fired or not countdown.waiting():
            seating.closed = True
            self._begin()
        elif countdown.on_beat and countdown.number <= 3:
            self.stack.beep(sounds.MOVE)

    def draw(self, area: DrawingArea) -> None:
        if area.tiny:
            self._draw_tiny(area)
            return
        y = self._draw_seats(area, area.heading(self.cartridge.title, self.age, YELLOW))
        prompt_y = area.height - (8 if area.height >= 44 else 7)
        self._draw_help(area, y, (prompt_y - y) // 6)
        self._draw_prompt(area, prompt_y)
        left = -(-area.width * self._countdown.ticks // _WAIT)
        area.rect((area.width - left) // 2, area.height - 1, left, 1, WHITE if area.mono else CYAN)

    def _draw_tiny(self, area: DrawingArea) -> None:
        """The mark of whoever stirred last, over a dot for each seat. A free one blinks."""
        people, size = self.seating.people, self.seating.size
        draw_mark(
            area, max(people, key=self._hops.__getitem__), (area.width - MARK) // 2, area.height // 2 - 4
        )
        for seat in range(size):
            if seat in people or self.age % 60 < 12:
                area.rect(seat * (area.width // size), area.height - 1, 1, 1, colour_of(area, seat))

    def _draw_seats(self, area: DrawingArea, y: int) -> int:
        """A card for each seat. Returns the first free row."""
        size, people = self.seating.size, self.seating.people
        pitch = min(24, area.width // size)
        large = pitch >= 16 and area.height >= 44
        zoom, width, height = (2, pitch - 2, 21) if large else (1, pitch - 1, 8)
        y += area.height >= 60
        for seat in range(size):
            x = (area.width - size * pitch + pitch - width) // 2 + seat * pitch
            colour, side = colour_of(area, seat), MARK * zoom
            if seat in people:
                if not area.mono:
                    area.rect(x, y, width, height, dim(colour, 0.22))
                if large:
                    area.box(x, y, width, height, colour)
                hop = self.age < self._hops[seat]
                draw_mark(area, seat, x + (width - side) // 2, y + 2 + large - hop, zoom)
                label = f"P{seat + 1}"
            else:
                if large and not area.mono:
                    area.box(x, y, width, height, dim(colour, 0.3))
                sign = "c" if self.seating.has_computer and not large and self.age // 60 % 2 else "+"
                if large and self.age // 30 % 4 == 3:
                    sign = ""
                area.text(x + (width - 3) // 2, y + (5 if large else 2), sign, colour)
                label, colour = "cpu" if self.seating.has_computer else "", WHITE if area.mono else GREY
            if large:
                area.text(x + (width - SMALL.width(label)) // 2, y + 14, label, colour)
        return y + height + (2 if large else 1)

    def _draw_help(self, area: DrawingArea, y: int, room: int) -> None:
        """The hint and the controls. With room for one line, they take turns."""
        hint = self.cartridge.game.hint
        if room > 1:
            lines = wrapped(hint, area.width)
            for row, line in enumerate(lines if len(lines) < room else [hint]):
                area.line(y + 6 * row, line, WHITE, self.age * 2)
            self._draw_controls(area, y + 6 * (room - 1) + 2)
        elif hint and self._countdown.ticks > _WHEN_FULL:
            area.line(y, hint, WHITE, self.age * 2)
        else:
            self._draw_controls(area, y)

    def _draw_controls(self, area: DrawingArea, y: int) -> None:
        fire, two = (_FIRE, "fire"), self.cartridge.buttons == 2
        parts = [(_STICK, ""), fire, (_ACTION, "action")] if two else [(_STICK, "move"), fire]
        if area.width < 64:
            parts = [(icon, "") for icon, _ in parts]
        widths = [icon.width + 1 + SMALL.width(word) + 3 for icon, word in parts]
        x = (area.width - sum(widths) + 3) // 2
        for (icon, word), width in zip(parts, widths, strict=True):
            area.sprite(icon, x, y)
            area.text(x + icon.width + 1, y, word, _PALE)
            x += width

    def _draw_prompt(self, area: DrawingArea, y: int) -> None:
        starter, wide = self.seating.people[0], area.width >= 60
        if self.seating.free and self.age // _TURN % 2 == 0:
            area.line(y, "fire joins" if wide else "fire: in", GREEN)
        else:
            words = f"P{starter + 1} fire starts" if wide else f"P{starter + 1}: go"
            area.line(y, words, colour_of(area, starter))
