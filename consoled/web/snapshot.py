"""What pages are shown, and how it is written on the wire."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from consoled.engine import PLAYER_COLOURS, Cue, Frame
from consoled.engine.controls import BUTTONS
from consoled.hal.device import DeviceContext


class Snapshot(NamedTuple):
    """One tick's output, copied so that a frame can never be parted from its `private`."""

    frames: tuple[Frame, ...] = ()
    lamps: int = 0
    music: Cue | None = None
    brightness: int = 100
    volume: int = 0
    private: bool = False
    trouble: str = ""
    typing: bool = False
    buttons: int = 1
    dpad: bool = True
    asleep: bool = False

    def for_guests(self) -> "Snapshot":
        """Only the games' display, and no author's error, which names files on this computer."""
        return (
            Snapshot(private=True)
            if self.private
            else self._replace(frames=self.frames[:1], trouble="", typing=False)
        )

    def changes(self, before: "Snapshot | None") -> dict[str, object]:
        """All but the frames."""
        changed: dict[str, object] = {}
        for place, name in enumerate(self._fields):
            if name != "frames" and (before is None or self[place] != before[place]):
                changed[name] = notes(self.music) if name == "music" and self.music else self[place]
        return changed

    def pictures(self, shown: tuple[Frame, ...]) -> Iterator[bytes]:
        """For each frame that is new: its display's number, then four bytes a pixel."""
        for number, frame in enumerate(self.frames):
            if not shown or frame is not shown[number]:
                yield _picture(number, frame)


@lru_cache(maxsize=4)  # every page is sent the same one
def _picture(number: int, frame: Frame) -> bytes:
    return bytes([number]) + (frame.image().convert("RGBX").tobytes() if frame.size.mono else frame.pixels)


def notes(cue: Cue) -> dict[str, object]:
    return {"key": cue.key, "wave": cue.sound.wave, "notes": cue.sound.notes, "backing": cue.sound.backing}


def fittings(context: DeviceContext, guest: bool) -> dict[str, object]:
    displays = [
        {
            "name": name,
            "look": context.looks.get(name) or ("mono-leds" if size.mono else "leds"),
            **size._asdict(),
        }
        for name, size in list(context.displays.items())[: 1 if guest else None]
    ]
    lamps = "lamps" in context.looks.values()
    return {"displays": displays, "lamps": lamps, "players": PLAYER_COLOURS, "buttons": BUTTONS}
