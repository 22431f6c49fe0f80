"""Built-in games and scenes, which a cabinet imports only when it first shows them.

Until then a stand-in declares the same, from a description that an earlier start saved. Without one, a game is
imported at once.
"""

from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Self
from zlib import crc32

import PIL
from msgspec import MsgspecError, Struct, msgpack

from consoled.engine import AmbientScene, Cartridge, Sound
from consoled.engine.ambient import Keepsakes
from consoled.files import replacing

from .folder_watch import stamps_of
from .importing import import_game, load_cartridge
from .levels import owners_folders
from .messages import Description, SoundData
from .sources import GameSource
from .stand_in import stand_in_for

_CODE = [str(Path(__file__).parents[1] / package) for package in ("engine", "games", "plugins", "scenes")]


class _Saved(Struct):
    told: Description
    sounds: bytes  # still packed: they are most of it, and only the sound test lists them

    @classmethod
    def of(cls, cartridge: Cartridge) -> Self:
        told = Description.of(cartridge, [])
        sounds, told.sounds = told.sounds, []
        return cls(told, msgpack.encode(sounds))


class LazyCartridge(Cartridge):
    def __init__(self, source: GameSource, saved: _Saved) -> None:
        told = saved.told
        stand_in = stand_in_for(told)
        if told.may_be_empty:
            stand_in = type("StandIn", (stand_in,), {"is_empty": self._is_empty})
        super().__init__(source.name, stand_in, told.levels)
        self._source, self._sounds, self.loaded = source, saved.sounds, False

    @property
    def sounds(self) -> Sequence[Sound]:
        return [sound.sound() for sound in msgpack.decode(self._sounds, type=list[SoundData])]

    def load(self) -> None:
        if not self.loaded:
            self.game, self.loaded = import_game(self._source), True

    def _is_empty(self, keepsakes: Keepsakes) -> bool:
        with suppress(Exception):  # showing it will report that
            self.load()
        return self.loaded and issubclass(self.game, AmbientScene) and self.game.is_empty(keepsakes)


class DescriptionCache:
    """The file's checksum also covers the size and times of all that it was made from, so a stale one fails it."""

    def __init__(self, file: Path) -> None:
        self._file = file
        self._code = crc32(ascii((PIL.__version__, sorted(stamps_of(_CODE).items()))).encode())
        self._described: dict[str, _Saved] = {}  # by entry point
        self._unsaved = False
        with suppress(OSError, MsgspecError):
            saved = file.read_bytes()
            if saved[:4] == self._checksum(saved[4:]):
                self._described = msgpack.decode(saved[4:], type=dict[str, _Saved])

    def cartridge(self, source: GameSource, levels: Path | None, warn: Callable[[str], None]) -> Cartridge:
        if source.level or owners_folders(source.name, levels):  # only the game can check a level
            return load_cartridge(source, levels, warn)
        if saved := self._described.get(source.entry_point):
            return LazyCartridge(source, saved)
        warnings: list[str] = []
        cartridge = load_cartridge(source, None, warnings.append)
        for warning in warnings:
            warn(warning)
        if not warnings:
            self._described[source.entry_point], self._unsaved = _Saved.of(cartridge), True
        return cartridge

    def save(self) -> None:
        """It waits for the disk. A failure costs only time at the next start, and the store reports a bad disk."""
        if self._unsaved:
            self._unsaved, body = False, msgpack.encode(self._described)
            with suppress(OSError), replacing(self._file) as draft:
                draft.write_bytes(self._checksum(body) + body)

    def _checksum(self, body: bytes) -> bytes:
        return crc32(body, self._code).to_bytes(4)
