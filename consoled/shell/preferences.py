"""The console's own settings."""

from consoled.engine import Setting, seconds
from consoled.store import Store

from .ports import Hardware

SCOPE = "console"
BRIGHTNESS = Setting("brightness", {f"{share}%": share for share in range(10, 101, 10)}, "100%")
VOLUME = Setting("volume", {f"{share}%": share for share in range(0, 101, 10)}, "70%")
SOUND = Setting("sound", {"off": (False, False), "effects": (True, False), "all": (True, True)}, "all")
SLEEP = Setting(
    "sleep",
    {f"{minutes} min": seconds(60 * minutes) for minutes in (2, 5, 10, 30, 60)} | {"never": float("inf")},
    "10 min",
)
NIGHT = Setting(
    "night",
    {"off": (0, 24)} | {f"{dusk}-07": (7, dusk) for dusk in (19, 20, 21, 22, 23)},
    "off",
    label="night dim",
)
ALL: tuple[Setting[object], ...] = (BRIGHTNESS, VOLUME, SOUND, SLEEP, NIGHT)
_NIGHT_SHARE = 0.3


def game_scope(name: str) -> str:
    return f"game/{name}"


class Preferences:
    def __init__(self, store: Store, hardware: Hardware) -> None:
        self._store = store
        self._hardware = hardware
        self.refresh()

    def refresh(self) -> None:
        chosen = self._store.recall(SCOPE)
        self.brightness = BRIGHTNESS.value(chosen)
        self.volume = VOLUME.value(chosen)
        self.effects, self.music = SOUND.value(chosen)
        self.sleep_after = SLEEP.value(chosen)
        dawn, dusk = NIGHT.value(chosen)
        if dawn and (now := self._hardware.now()) and not dawn <= now.hour < dusk:
            self.brightness = max(10, int(self.brightness * _NIGHT_SHARE))
