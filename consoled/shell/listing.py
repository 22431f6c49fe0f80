"""Which games are on show, and which of them people come back to."""

from collections.abc import Iterable, Mapping

from consoled.engine import Cartridge
from consoled.store import Store

_HIDDEN, _PLAYED = "hidden", "played"  # scopes of the store


def hidden_names(store: Store) -> Mapping[str, str]:
    """Equal for as long as no game is hidden or shown."""
    return store.recall(_HIDDEN)


def is_hidden(store: Store, game: Cartridge) -> bool:
    return hidden_names(store).get(game.name) == "yes"


def set_hidden(store: Store, game: Cartridge, hidden: bool) -> None:
    store.remember(_HIDDEN, game.name, "yes" if hidden else "no")


def shown(store: Store, games: Iterable[Cartridge]) -> list[Cartridge]:
    return [game for game in games if not is_hidden(store, game)]


def note_play(store: Store, game: Cartridge) -> None:
    store.count_play(game.name)
    store.remember(_PLAYED, "last", game.name)


def last_played(store: Store) -> str:
    return store.recall(_PLAYED).get("last", "")


def most_played(store: Store) -> list[str]:
    return [name for name, plays in store.plays.most_common() if plays > 0]
