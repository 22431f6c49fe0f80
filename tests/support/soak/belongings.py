"""What the owner has put on the cabinet: a game and a scene, which run in the real worker, and pictures."""

from PIL import Image

from consoled.pictures.album import Album
from consoled.plugins.catalogue import Catalogue
from consoled.plugins.sources import Sources, script

from ..waiting import wait_for

MESSAGE = "Zoë's big day, with cake at 4 ♥"
_LOOK_EVERY = 0.05  # real seconds
_TEXTS = {
    "Doodle": """
from consoled.engine import Computer, Game, Sound, seconds

BLIP = Sound("blip", "C5:40 E5", "triangle C3:80")

class Doodle(Game):
    seats, computer, sounds, sizes = 2, Computer, [BLIP], ()

    def update(self, controls):
        for seat in range(self.seats):
            if controls.players[seat].fire.pressed:
                self.scores[seat] += 1
                self.play(BLIP)
                self.remember("presses", self.scores[seat])
        if self.tick == seconds(6):
            self.finish(self.scores.index(max(self.scores)))

    def draw(self, canvas):
        canvas.rect(self.tick % 8, 0, 1 + self.scores[0], 2, (255, 255, {shade}))
""",
    "Glow": """
from consoled.engine import AmbientScene

class Glow(AmbientScene):
    fps, sizes = 10, ()

    def draw(self, canvas):
        canvas.rect(0, 0, 1 + (self.now.second if self.now else self.tick) % 8, 2, (255, 255, {shade}))
""",
}
GAME, SCENE = _TEXTS


def any_version(title, random):
    return _TEXTS[title].format(shade=random.randrange(256))


class Belongings:
    """The fake clock stands still while the catalogue takes in a change."""

    def __init__(self, folder, random):
        self._games, self._pictures, self._random = folder / "games", folder / "pictures", random
        self._games.mkdir()
        self._pictures.mkdir()
        for title in _TEXTS:
            self._write(title)
        self.change_picture()
        self.album = Album(self._pictures, 10 * _LOOK_EVERY)
        self._catalogue = Catalogue(self._sources, None, [self._games], _LOOK_EVERY)
        self._wait_for_load(0)

    @property
    def cartridges(self):
        library = self._catalogue.library
        assert not library.failures, library.failures
        return library.cartridges.values()

    def save(self, title):
        loads = self._catalogue.loads
        self._write(title)
        self._wait_for_load(loads)

    def remove(self, title):
        loads = self._catalogue.loads
        self._path(title).unlink()
        self._wait_for_load(loads)

    def change_picture(self):
        frames = [Image.frombytes("RGB", (20, 20), self._random.randbytes(1200)) for _ in range(3)]
        frames[0].save(
            draft := self._pictures.with_name("draft.gif"), save_all=True, append_images=frames[1:]
        )
        draft.replace(self._pictures / "holiday.gif")

    def close(self):
        self._catalogue.close()
        self.album.close()

    def _sources(self):
        return Sources({one.name: one for one in map(script, sorted(self._games.glob("*.py")))}, {})

    def _path(self, title):
        return self._games / f"{title.lower()}.py"

    def _write(self, title):
        (draft := self._games.with_name("draft")).write_text(any_version(title, self._random))
        draft.replace(self._path(title))

    def _wait_for_load(self, before):
        wait_for(lambda: self._catalogue.loads > before, 60, 0.02)
