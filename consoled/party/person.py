"""One person at a party: a guest with a phone, or whoever is at one of the cabinet's own controls."""

from string import ascii_uppercase, digits
from unicodedata import normalize

from msgspec import Struct

INITIALS_ALPHABET = ascii_uppercase + digits + "-♥"  # in the order of the panel's dial


class Person(Struct, eq=False):
    label: str  # stands in for initials
    control: int | None = None  # the cabinet's own; None for a phone
    initials: str = ""
    player: int | None = None  # while seated
    called_until: int | None = None
    lost_at: int | None = None
    touched_at: int = 0
    seated_at: int = 0
    played_at: int = -1
    streak: int = 0
    in_cup: bool = False
    message: str = ""

    @property
    def name(self) -> str:
        return self.initials or self.label

    @property
    def lost(self) -> bool:
        return self.lost_at is not None

    @property
    def called(self) -> bool:
        return self.called_until is not None


def initials_from(text: str) -> str:
    """The first three of its letters that the panel's dial has. Accents are dropped."""
    return "".join(letter for letter in normalize("NFKD", text).upper() if letter in INITIALS_ALPHABET)[:3]
