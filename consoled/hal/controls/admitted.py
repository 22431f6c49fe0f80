"""Whose controls count."""

from typing import NamedTuple


class Admitted(NamedTuple):
    """The only players whose controls count, during a party's match."""

    at_cabinet: frozenset[int]  # with any, the cabinet's pause and reset count too
    on_phones: frozenset[int]  # a phone's pause and reset carry its player
