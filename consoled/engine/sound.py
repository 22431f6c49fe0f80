"""Sounds as notes, so that the browser and every kind of speaker play the same thing."""

import re
from collections.abc import Sequence
from typing import Literal, NamedTuple, get_args

Wave = Literal["square", "triangle", "sawtooth", "sine", "noise"]
MOST_VOICES, MOST_NOTES = 3, 10_000
_SEMITONES = {"C": -9, "D": -7, "E": -5, "F": -4, "G": -2, "A": 0, "B": 2}
_WORD = re.compile(r"\(|\)[^\s|()]*|[^\s|()]+")  # a bar line is only for the reader
_REPEAT = re.compile(r"\)\*(\d{1,9})")
_NOTE = re.compile(r"(?:([A-G])([#b]?)(\d)|(\d{1,6})|-)(?::(\d{1,8}))?")


class Note(NamedTuple):
    hertz: float  # 0 is a rest
    milliseconds: int


class Part(NamedTuple):
    """What one voice plays."""

    wave: Wave
    notes: tuple[Note, ...]


class Sound:
    """Notes, such as `"C4:100 E4 G4:200 | (-:50 440:80)*2"`.

    Each is a pitch (a name, a number of hertz, or `-` for a rest) and its milliseconds; a note without
    them is as long as the one before. Up to two `backing` voices play along, except on a buzzer. A voice may
    begin with the name of its own wave. When sounds crowd, the higher `priority` wins.
    """

    __slots__ = ("backing", "name", "notes", "priority", "wave")

    def __init__(
        self, name: str, notes: str, *backing: str, wave: Wave = "square", priority: int = 1
    ) -> None:
        if len(backing) >= MOST_VOICES:
            raise ValueError(f"{name!r} has {len(backing) + 1} voices. The most is {MOST_VOICES}.")
        self.name = name
        self.priority = priority
        self.wave, self.notes = _read_part(notes, wave)
        self.backing = tuple(
            self._fitted(_read_part(text, wave), voice) for voice, text in enumerate(backing, 2)
        )

    def _fitted(self, part: Part, voice: int) -> Part:
        """A backing voice ends with the first. In music, a shorter one repeats until then."""
        whole, own = self.milliseconds, sum(note.milliseconds for note in part.notes)
        loops = isinstance(self, Music)
        if not own:
            raise ValueError(f"voice {voice} of {self.name!r} has no notes. Write some, or leave it out.")
        if own > whole or (loops and whole % own):
            mend = "Make it as long, or go into that evenly" if loops else "Make it no longer"
            raise ValueError(
                f"voice {voice} of {self.name!r} lasts {own} ms, and the first {whole} ms. {mend}."
            )
        return Part(part.wave, tuple(_repeated(part.notes, whole // own))) if loops else part

    @property
    def milliseconds(self) -> int:
        return sum(note.milliseconds for note in self.notes)


class Music(Sound):
    """A sound that loops for as long as it is the game's `music`."""

    __slots__ = ()


class Cue(NamedTuple):
    """A sound on its way to the speakers. `key` is `game/sound`, and names it on the card."""

    key: str
    sound: Sound

    @classmethod
    def of(cls, owner: str, sound: Sound) -> "Cue":
        return cls(f"{owner}/{sound.name}", sound)


def _read_part(text: str, wave: Wave) -> Part:
    words = _WORD.findall(text)
    if words and words[0] in get_args(Wave):
        wave = words.pop(0)
    notes, opened, length = list[Note](), list[int](), 100
    for word in words:
        if word == "(":
            opened.append(len(notes))
        elif word[0] == ")":
            if not (opened and (times := _REPEAT.fullmatch(word))):
                raise ValueError(f"{word!r} does not end a repeat: write one like (C4 E4)*2")
            start = opened.pop()
            notes[start:] = _repeated(notes[start:], int(times[1]), after=start)
        else:
            notes.append(_read_note(word, length))
            length = notes[-1].milliseconds
    if opened:
        raise ValueError("a repeat is not ended: write one like (C4 E4)*2")
    return Part(wave, tuple(notes))


def _read_note(word: str, length: int) -> Note:
    if not (found := _NOTE.fullmatch(word)):
        raise ValueError(f"{word!r:.60} is not a note: write it like C#4:100, 440:100 or -:100")
    letter, accidental, octave, hertz, milliseconds = found.groups()
    if letter:
        semitones = _SEMITONES[letter] + {"#": 1, "b": -1, "": 0}[accidental] + 12 * (int(octave) - 4)
        hertz = round(440 * 2 ** (semitones / 12), 1)
    return Note(float(hertz or 0), int(milliseconds or length))


def _repeated(notes: Sequence[Note], times: int, after: int = 0) -> list[Note]:
    if after + len(notes) * times > MOST_NOTES:
        raise ValueError(f"a voice repeats to over {MOST_NOTES} notes. Shorten it: music loops by itself.")
    return list(notes) * times
