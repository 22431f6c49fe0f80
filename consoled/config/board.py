"""Which Raspberry Pi this is."""

import re
from typing import NamedTuple


class Board(NamedTuple):
    model: str = "not a Raspberry Pi"

    @classmethod
    def detect(cls) -> "Board":
        return cls(model) if (model := device_tree("model")) else cls()

    @property
    def generation(self) -> int | None:
        """3, 4 or 5, by the chip: a Zero 2 counts as a 3, and a Pi 400 as a 4. None off a Pi."""
        found = re.match(r"Raspberry Pi (?:Compute Module )?(\d|Zero 2)", self.model)
        return None if not found else 3 if found[1] == "Zero 2" else int(found[1])


def device_tree(name: str) -> str:
    try:
        with open(f"/proc/device-tree/{name}", errors="replace") as file:
            return file.read().rstrip("\0")
    except OSError:
        return ""
