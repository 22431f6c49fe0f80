"""The console's own settings."""

from collections.abc import Mapping

from consoled.engine import Setting, Size, seconds
from consoled.store import Store

from .ports import Hardware
from .ui.area import is_tiny

SCOPE = "console"
BRIGHTNESS = Setting("brightness", {f"{share}%": share for share in range(10, 101, 10)}, "100%")
VOLUME = Setting("volume", {f"{share}%": share for share in range(0, 101, 10)}, "70%")
SOUND = Setting("sound", {"off": (False, False), "effects": (True, False), "all": (True, True)}, "all")
SLEEP = Setting(
    "rest after",
    {f"{minutes} min": seconds(60 * minutes) for minutes in (2, 5, 10, 30, 60)} | {"never": float("inf")},
    "10 min",
    label="sleep",
)
NIGHT = Setting(
    "night",
    {"off": (0, 24)} | {f"{dusk}-07": (7, dusk) for dusk in (19, 20, 21, 22, 23)},
    "off",
    label="night dim",
)
ALL: tuple[Setting[object], ...] = (BRIGHTNESS, VOLUME, SOUND, SLEEP, NIGHT)
_HOURS = {f"{hour:02}:00": hour for hour in range(24)}
REST = Setting("rest", {word: word for word in ("scenes", "clock", "dark")}, "scenes", label="rest on")
DARK = Setting("dark hours", {"off": False, "on": True}, "on")
DARK_FROM = Setting("dark from", _HOURS, "00:00", label="from")
DARK_UNTIL = Setting("dark until", _HOURS, "07:00", label="until")
CLOCK_KEY, _STILL_CLOCK = "clock", "sky-clock"
_SLEEP_BEFORE_SCENES = "sleep"  # whoever stored this key was asking for a dark panel
_NIGHT_SHARE, _RESTING_SHARE = 0.3, 0.5
_DIMMEST = 10  # percent; an LCD is black not far below


def game_scope(name: str) -> str:
    return f"game/{name}"


class Preferences:
    def __init__(self, store: Store, hardware: Hardware, display: Size) -> None:
        self._store = store
        self._hardware = hardware
        # Mono and round displays are those of handhelds, which run on batteries.
        self._is_for_a_wall = not (display.mono or display.round or is_tiny(display))
        self.refresh()

    @property
    def chosen(self) -> Mapping[str, str]:
        """What is stored, over the defaults that differ from one cabinet to another."""
        stored = self._store.recall(SCOPE)
        if sleep := stored.get(_SLEEP_BEFORE_SCENES):
            return {SLEEP.key: sleep, REST.key: "dark", **stored}
        return stored if self._is_for_a_wall else {REST.key: "dark", **stored}

    def refresh(self) -> None:
        chosen = self.chosen
        self.brightness = BRIGHTNESS.value(chosen)
        self.volume = VOLUME.value(chosen)
        self.effects, self.music = SOUND.value(chosen)
        self.sleep_after = SLEEP.value(chosen)
        dawn, dusk = NIGHT.value(chosen)
        if dawn and (now := self._hardware.now()) and not dawn <= now.hour < dusk:
            self.brightness = max(_DIMMEST, int(self.brightness * _NIGHT_SHARE))
        self.resting_brightness = max(_DIMMEST, int(self.brightness * _RESTING_SHARE))
        self.rest, self.clock = REST.value(chosen), chosen.get(CLOCK_KEY, _STILL_CLOCK)
        start, end = DARK_FROM.value(chosen), DARK_UNTIL.value(chosen)
        self.dark_hours = [(start + hour) % 24 for hour in range((end - start) % 24 * DARK.value(chosen))]
