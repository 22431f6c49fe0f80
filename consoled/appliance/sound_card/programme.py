"""Decides what each track of the card is, and keeps the cabinet's table of tracks in step with it."""

import os
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from consoled.config.board import Board
from consoled.engine import Cue, Sound
from consoled.errors import UserError
from consoled.hal.speakers.dysv5w.catalogue import note_built_in_sounds, note_own_sounds
from consoled.hal.speakers.dysv5w.tracks import RESERVED, card_order, extended, is_reserved
from consoled.hal.speakers.recordings import find_recordings
from consoled.plugins.library import Library
from consoled.shell import sounds as console_sounds
from consoled.store import Store
from consoled.store.folder import SERVICE_STATE

from .card import Card, Track
from .render import convert, render
from .volume import Volume

_ON_DISK = "/var/tmp" if os.access("/var/tmp", os.W_OK) else None  # a Pi's /tmp may be in memory


class Outcome(NamedTuple):
    tracks: list[Track]
    written: int
    added: list[str]  # to the cabinet's table
    removed: list[str]  # recordings that were on the card, and are not among those given


def on_a_cabinet() -> bool:
    return bool(os.environ.get("STATE_DIRECTORY") or SERVICE_STATE.is_dir() or Board.detect().generation)


class Programme:
    """Without a cabinet's store only the built-in sounds have numbers, and the rest are `left_out`."""

    def __init__(self, library: Library, store: Store | None) -> None:
        cues = [Cue.of(console_sounds.OWNER, sound) for sound in console_sounds.ALL]
        cues += [Cue.of(name, sound) for name, game in library.games.items() for sound in game.sounds]
        self.sounds: dict[str, Sound] = dict(cues)
        self._store, self._broken_games = store, library.failures
        self._table = list(store.tracks) if store else []
        self._new: list[str] = []
        self.order = card_order(self._table)
        if store:
            self._number(self.sounds)
        self.left_out = [key for key in self.sounds if key not in self.order]

    def _number(self, keys: Iterable[str]) -> None:
        table = extended(self._table, keys)
        self._new += filter(None, table[len(self._table) :])
        self._table, self.order = table, card_order(table)

    def write(self, volume: Volume, kind: str, own_folder: Path | None) -> Outcome:
        if self._new and self._store and not self._store.saving:
            raise _cannot_save()
        recordings = find_recordings(own_folder, self.sounds) if own_folder else {}
        card = Card(volume)
        earlier = {track.key: track for track in card.tracks.values() if track.own}
        kept = {} if recordings else earlier
        if self._store:  # a recording needs a number even if its game is not here
            self._number(
                track.key for at, track in card.tracks.items() if at > RESERVED and track.key in kept
            )

        def track(number: int) -> Track:
            key, old = self.order[number - 1] if number <= len(self.order) else "", card.tracks.get(number)
            file = Path(scratch, f"{number}.{kind}")
            if old and old.key not in ("", key) and number > RESERVED and not self._store:
                return old  # a cabinet's own
            if key in recordings:
                convert(recordings[key], file)
                return Track.of(key, file, own=True)
            if key in kept:
                return kept[key]
            if old and old.key and not key and is_reserved(number):
                return old  # a later release's
            if old and old.key == key and key.partition("/")[0] in self._broken_games:
                return old
            if key not in self.sounds:
                return Track.of(key, silence)
            render(self.sounds[key], file)
            return Track.of(key, file)

        last = len(self.order) if self._store else max([len(self.order), *card.tracks])
        with TemporaryDirectory(dir=_ON_DISK) as scratch:
            render(None, silence := Path(scratch, f"silence.{kind}"))
            with ThreadPoolExecutor(os.cpu_count() if kind == "mp3" else 1) as pool:  # each MP3 is an ffmpeg
                tracks = list(pool.map(track, range(1, last + 1)))
            written = card.write(tracks)
        own = [track.key for track in tracks if track.own]
        if self._store:  # only now, as the cabinet plays whatever its table has
            for key in self._new:
                self._store.add_track(key, self._table.index(key))
            note_built_in_sounds(self._store)
            note_own_sounds(self._store, own)
            self._store.close()
            if (self._new or own) and not (self._store.saving and self._store.settled):
                raise _cannot_save()
        return Outcome(tracks, written, self._new, [key for key in earlier if key not in own])


def _cannot_save() -> UserError:
    return UserError("The cabinet's store cannot save what is on the card. Run this with sudo.")
