"""What the soak must come across, and how each is known when it does."""

from collections import Counter
from importlib import import_module
from pkgutil import walk_packages

from consoled import shell
from consoled.shell.ui.screen import Screen
from consoled.teleball import Role

from .belongings import GAME, SCENE

FOUR, QUEUE, CUP = "four people in a match", "a turn for each who queued", "a champion after a final"
SOUND, SOUND_AGAIN = "the sound card", "the sound card after its return"
PICTURE = "an owner's picture"
UNSET, SET, FORWARD, BACK = CLOCKS = [
    f"a scene with the clock {how}" for how in ("unset", "set", "stepped forward", "stepped back")
]
FATES = ("killed", "changed", "removed")
_QUEUE_LENGTH = 4


def every_screen():
    """The names of all the shell's screens."""
    for module in walk_packages(shell.__path__, f"{shell.__name__}."):
        import_module(module.name)
    kinds = Screen.__subclasses__()
    for kind in kinds:
        kinds += kind.__subclasses__()
    return {kind.__name__ for kind in kinds if kind.__module__.startswith(shell.__name__)}


class Sights:
    def __init__(self, cabinet):
        self.seen = Counter()  # seconds of each
        self._cabinet = cabinet
        self._wall_time = None
        self._queued, self._served = set(), set()
        self._final = None  # the cup whose final has been played
        self._fates = {}  # by title, until it is next on show
        shell = cabinet.shell
        self._wanted = every_screen() - {"CupScreen"}  # only a base
        self._wanted -= set() if shell.code else {"Dial"}  # it asks for the code
        self._wanted |= {one.title for one in (*shell.games, *shell.scenes)} | {role.name for role in Role}
        self._wanted |= {FOUR, QUEUE, CUP, SOUND, SOUND_AGAIN, *CLOCKS}
        self._wanted |= {PICTURE} if "Pictures" in self._wanted else set()
        self._wanted |= {_after(title, fate) for title in (GAME, SCENE) for fate in FATES}

    def missed(self):
        return self._wanted - set(self.seen)

    def befell(self, title, fate):
        """It counts if that was on show, and once it is on show again."""
        if title in (*self._games(), *self._scenes()):
            self._fates[title] = fate

    def look(self, elapsed):
        shown = [*self._games(), *self._scenes()]
        fates = [_after(title, self._fates.pop(title)) for title in shown if title in self._fates]
        for sight in (self._cabinet.screen, *shown, *fates, *self._party(), *self._clock(), *self._others()):
            self.seen[sight] += elapsed

    def _games(self):
        top = self._cabinet.shell.top
        if self._cabinet.screen in ("Play", "PartyPlay", "CupPlay") and top.match.game.tick:
            yield top.cartridge.title
            if len(top.match.people) == 4:
                yield FOUR

    def _scenes(self):
        cabinet = self._cabinet
        running = cabinet.screen == "SceneShow" and cabinet.shell.top._running
        if running and running.has_begun and cabinet.frame.image().convert("RGB").getbbox():
            yield running.cartridge.title
            if getattr(running._match.scene, "picture", None):
                yield PICTURE

    def _party(self):
        cabinet = self._cabinet
        if cabinet.screen == "PartyPlay":
            self._queued |= {phone for phone in cabinet.phones if phone.view.status == "in line"}
            self._served |= {phone for phone in self._queued if phone.view.status == "playing"}
            if len(self._served) >= _QUEUE_LENGTH:
                yield QUEUE
        elif not cabinet.cabinet.phones.party.guests:
            self._queued, self._served = set(), set()
        if cup := cabinet.shell._cups.cup:
            if cabinet.screen == "CupPlay" and cup.is_final and cabinet.game.tick:
                self._final = cup
            elif cabinet.screen == "CupChampion" and cup is self._final:
                yield CUP

    def _clock(self):
        cabinet = self._cabinet
        before, self._wall_time = self._wall_time, cabinet.cabinet.now()
        if cabinet.screen == "SceneShow":
            yield SET if self._wall_time else UNSET
            if before and self._wall_time and abs(step := (self._wall_time - before).total_seconds()) > 60:
                yield FORWARD if step > 0 else BACK

    def _others(self):
        cabinet, card = self._cabinet, self._cabinet.sound_card
        if cabinet.screen == "RadioPlay" and (role := cabinet.radio.line.remote.role):
            yield role.name
        if card.sounded_at and cabinet.now - card.sounded_at < 0.05:
            yield SOUND_AGAIN if card.returns else SOUND


def _after(title, fate):
    return f"{title} after it was {fate}"
