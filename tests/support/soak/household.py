"""Visitors who live with the cabinet: they look at its scenes, listen to it, and write for it."""

from consoled.shell.preferences import SCOPE, SOUND, VOLUME

from ..waiting import wait_for
from .belongings import GAME, SCENE
from .sights import PICTURE


class Household:
    def __init__(self, cabinet, checks, hands, random, brief):
        self._cabinet, self._checks, self._hands = cabinet, checks, hands
        self._random, self._brief = random, brief

    def gazer(self):
        """Picks each scene in turn, while the clock is lost, found and stepped."""
        cabinet = self._cabinet
        cabinet.belongings.change_picture()
        for scene in cabinet.shell.scenes:
            cabinet.set_clock(self._hands.any_time())
            self._pick(scene.title)
            if scene.title == "Pictures":  # they are decoded in real time
                self._checks.sights.seen.pop(PICTURE, None)
                wait_for(lambda: cabinet.belongings.album._ready or PICTURE in self._checks.sights.seen, 60)
                cabinet.leave_alone(1)
            for time in self._random.sample([None, self._hands.any_time(), self._hands.any_time()], 3):
                cabinet.set_clock(time)
                cabinet.leave_alone(self._random.uniform(0.3, 1 if self._brief else 10))
            cabinet.shell.home()
            cabinet.wait(0.1)

    def author(self, title, fate):
        """Something befalls the owner's game or scene while it is on show. Then it is shown again."""
        cabinet = self._cabinet
        self._show(title)
        self._checks.sights.befell(title, fate)
        if fate == "killed":
            with self._checks.expecting_a_crash(title):
                cabinet.kill_worker()
                cabinet.wait(1.2)
        else:
            (cabinet.belongings.save if fate == "changed" else cabinet.belongings.remove)(title)
            cabinet.list_games()
            self._checks.sights.befell(title, fate)
            cabinet.wait(self._random.uniform(0, 2.5))
        if fate != "changed" and (fate, title) != ("killed", GAME):  # a game may simply be tried again
            cabinet.belongings.save(title)
            cabinet.list_games()
        cabinet.shell.home()
        cabinet.wait(0.1)
        self._show(title)
        self._hands.mash(1, buttons=1)

    def listener(self):
        """Pulls the speaker out in the middle of a sound. Once it is back, the menu must be heard."""
        cabinet, card = self._cabinet, self._cabinet.sound_card
        for setting in (SOUND, VOLUME):
            cabinet.store.remember(SCOPE, setting.key, setting.default)
        cabinet.shell.preferences.refresh()
        cabinet.press("right")
        cabinet.plug(card, False)
        cabinet.wait(self._random.choice([0.05, 0.5, 3]))
        cabinet.plug(card, True)
        cabinet.wait(1.1)
        pressed_at = cabinet.now
        cabinet.press("right")
        cabinet.wait(0.1)
        assert card.sounded_at > pressed_at, "the sound card stays silent"

    def _show(self, title):
        cabinet = self._cabinet
        if title == SCENE:
            self._pick(title)
        else:
            cabinet.open(title)
            cabinet.wait_for("Play")
            cabinet.press("fire", "fire")

    def _pick(self, title):
        cabinet = self._cabinet
        cabinet.open("Scenes")
        place = [scene.title for scene in cabinet.shell.scenes].index(title)
        cabinet.press(*["right"] * place, "fire")
        cabinet.wait_for("SceneShow", 1)
        cabinet.leave_alone(1.5)
