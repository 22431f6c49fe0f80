"""Entering a few letters or digits, with a stick or a knob and one button."""

from collections.abc import Callable

from consoled.engine import CYAN, GREY, LARGE, WHITE, YELLOW, lettering

from .. import sounds
from .area import DrawingArea
from .keys import Keys
from .screen import Screen

DIGITS = "0123456789"


class Dial(Screen):
    """Up and down turn a letter, fire keeps it, and left goes back. What `done` returns takes its place."""

    takes_text = True
    colour = CYAN  # of the title

    def __init__(
        self, title: str, detail: str, alphabet: str, length: int, done: Callable[[str], Screen | None]
    ) -> None:
        self.title, self.detail = title, detail
        self.letters = [alphabet[0]] * length
        self.slot = 0
        self.dialled = 0  # how many of the letters someone has chosen
        self._alphabet = alphabet
        self._done = done

    def update(self, keys: Keys) -> None:
        alphabet, last = self._alphabet, len(self.letters) - 1
        across, turn = (0, keys.dx) if keys.sideways_only else (keys.dx, -keys.dy)
        letter = alphabet[keys.pick(alphabet.index(self.letters[self.slot]), len(alphabet), turn)]
        if keys.back:
            self.close()
        elif keys.typed:
            self._type(keys.typed)
        elif keys.fire and self.slot == last:
            self.dialled = last + 1
            self.stack.beep(sounds.CHOOSE)
            self.close()
            self.stack.push(self._done("".join(self.letters)))
        elif keys.fire or across:
            self.dialled = max(self.dialled, (self.slot + 1) * keys.fire)
            self.slot = max(0, min(last, self.slot + (1 if keys.fire else across)))
            self.stack.beep(sounds.CHOOSE)
        elif letter != self.letters[self.slot]:
            self.letters[self.slot] = letter
            self.dialled = max(self.dialled, self.slot + 1)
            self.stack.beep(sounds.MOVE)

    def _type(self, letter: str) -> None:
        blank, count = "-" if "-" in self._alphabet else self._alphabet[0], len(self.letters)
        if letter == "\b":
            self.dialled = max(0, self.dialled - 1)
        elif letter in self._alphabet:
            self.letters[self.slot], self.dialled = letter, max(self.dialled, self.slot + 1)
        else:
            return
        self.letters[self.dialled :] = blank * (count - self.dialled)
        self.slot = min(count - 1, self.dialled if letter == "\b" else self.slot + 1)
        self.stack.beep(sounds.MOVE)

    def draw(self, area: DrawingArea) -> None:
        count = len(self.letters)
        if area.tiny:
            area.ticker(self.letters[self.slot], YELLOW, 0, self.slot, count)
            return
        top = area.heading(self.title, self.age, WHITE if area.mono else self.colour)
        area.line(top + (area.height >= 48) * 3, self.detail, WHITE, self.age)
        pitch, y = min(12, area.width // count), (top + area.height) // 2 + 1
        for slot, letter in enumerate(self.letters):
            x, current = (area.width + (2 * slot + 1 - count) * pitch) // 2, slot == self.slot
            colour = YELLOW if current else WHITE if slot < self.slot else GREY
            sprite = lettering(letter, colour, LARGE) if pitch >= 7 else lettering(letter, colour)
            area.sprite(sprite, x - sprite.width // 2, y)
            if current and self.age % 60 < 45:
                area.text(x - 2, y - 6, "▲", YELLOW)
                area.text(x - 2, y + 8, "▼", YELLOW)
