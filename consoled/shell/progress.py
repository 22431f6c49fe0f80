"""What a game remembers between matches, in the store: a scope for each game, and a JSON value for each key."""

import json
from contextlib import suppress

from consoled.engine import Match, seconds
from consoled.engine.context import Context, Kept
from consoled.store import Store

_REST = seconds(5)  # between writes, as a game may remember something new on every tick


def progress_scope(name: str) -> str:
    return f"progress/{name}"


def read_progress(store: Store, name: str) -> dict[str, Kept]:
    """A value that the game could not have kept is left out."""
    context = Context()
    for key, text in store.recall(progress_scope(name)).items():
        with suppress(TypeError, ValueError, RecursionError):
            context.keep(key, json.loads(text))
    return context.progress


class ProgressSaver:
    """Copies a new match's progress to the store as it changes."""

    def __init__(self, store: Store, match: Match) -> None:
        self._match, self._scope = match, progress_scope(match.cartridge.name)
        self._saved = read_progress(store, match.cartridge.name)
        # A match that began before the file could be read must not undo what the file holds.
        self._write = store.remember if store.opened else store.remember_unless_stored
        self._rest = 0

    def tick(self) -> None:
        if self._rest:
            self._rest -= 1
        elif self._match.progress != self._saved:
            self.save()
            self._rest = _REST

    def save(self) -> None:
        for key, value in self._match.progress.items() - self._saved.items():
            self._write(self._scope, key, json.dumps(value))
        self._saved = dict(self._match.progress)
