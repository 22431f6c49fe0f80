"""Whose turn it is: the line of guests, and the cup. Logic alone, with no device, socket or clock."""

from .party import MOST_GUESTS, Party
from .view import Event, GuestStatus, Standing, Table, View

__all__ = ["MOST_GUESTS", "Event", "GuestStatus", "Party", "Standing", "Table", "View"]
