"""The TeleBall radio protocol: words and time in, words and events out, no I/O."""

from .link import Link
from .messages import Court, Event, Local, Remote, Role, Status, Wish
from .radio import Radio, step

__all__ = ["Court", "Event", "Link", "Local", "Radio", "Remote", "Role", "Status", "Wish", "step"]
