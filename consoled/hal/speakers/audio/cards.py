"""Which sound cards can play, and which is best. Nothing here opens one."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

ROOT = Path("/")
# Best first: what the owner fitted for sound, what may have no speaker, and a gamepad's headset socket.
_KINDS = ("usb", "i2s", "other", "hdmi", "jack", "gamepad")
_LISTED = re.compile(r"^ *(\d+) \[(\S+) *\]: (.*?) - (.*)$", re.MULTILINE)
_KIND_OF_ID = {
    "hdmi": r"vc4hdmi\d?|b[12]",
    "jack": r"headphones",
    "i2s": r"sndrpi.*|max98357a|iqaudio.*|rpi(dac|digiamp|codec).*",
}


class AlsaCard(NamedTuple):
    id: str  # unlike its number, it survives replugging
    kind: str
    name: str
    number: int

    @property
    def pcm(self) -> str:
        # HDMI's own `default` frames the samples for the cable. On other cards it adds a long buffer.
        return f"{'default' if self.id.startswith('vc4hdmi') else 'plughw'}:CARD={self.id}"

    def __str__(self) -> str:
        return f'"{self.id}" ({self.name})'


def playable_cards(root: Path | None = None) -> list[AlsaCard]:
    """Best first."""
    return sorted(_cards(root or ROOT), key=lambda card: _KINDS.index(card.kind))


def matching(cards: list[AlsaCard], wanted: str | None) -> list[AlsaCard]:
    """`wanted` is a card's id or kind, in any letter case."""
    return [card for card in cards if not wanted or wanted.lower() in (card.id.lower(), card.kind)]


def not_found(cards: list[AlsaCard], wanted: str) -> tuple[str, str]:
    """The cause, and the next step."""
    there = f"There is: {', '.join(map(str, cards))}" if cards else "There is none at all"
    step = {
        "jack": "Run `sudo consoled boot-settings` and reboot",
        "i2s": "Add its maker's dtoverlay line to config.txt and reboot",
        "hdmi": "Plug in the screen and switch it on",
    }.get(kind_of(wanted), "Plug it in")
    return f'no sound card is "{wanted}". {there}.', f"{step}, or correct card in [audio]."


def kind_of(wanted: str) -> str:
    """As far as an id alone tells."""
    wanted = wanted.lower()
    known = (kind for kind, ids in _KIND_OF_ID.items() if wanted == kind or re.fullmatch(ids, wanted))
    return next(known, "other")


def _cards(root: Path) -> Iterator[AlsaCard]:
    for number, card_id, driver, name in _LISTED.findall(_read(root / "proc/asound/cards")):
        kind = kind_of(card_id)
        if driver == "USB-Audio":
            kind = "gamepad" if "wireless controller" in name.lower() else "usb"
        plays = (root / f"proc/asound/card{number}/pcm0p").exists()  # a microphone is a card too
        if plays and not _lacks_a_screen(root, card_id):
            yield AlsaCard(card_id, kind, name.strip(), int(number))


def _lacks_a_screen(root: Path, card_id: str) -> bool:
    if not (port := re.fullmatch(r"vc4hdmi(\d?)", card_id)):
        return False
    statuses = root.glob(f"sys/class/drm/card*-HDMI-A-{int(port[1] or 0) + 1}/status")
    return any(_read(status).strip() == "disconnected" for status in statuses)


def _read(path: Path) -> str:
    try:
        return path.read_text(errors="replace")
    except FileNotFoundError:
        return ""
