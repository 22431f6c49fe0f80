"""The TeleBall radio protocol: words and time in, words and events out, no I/O."""

from .link import Link
from .messages import CourtState, LinkEvent, Local, Remote, Role, Status, Wish
from .radio import Radio, step

__all__ = ["CourtState", "Link", "LinkEvent", "Local", "Radio", "Remote", "Role", "Status", "Wish", "step"]
