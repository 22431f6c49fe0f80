"""Which Raspberry Pi this is."""

import re
from typing import NamedTuple

# The TX pin of each UART, by the Pi's generation. RX is the next pin.
UART_TX_PINS = {3: {0: 14}, 4: {0: 14, 2: 0, 3: 4, 4: 8, 5: 12}, 5: {0: 14, 1: 0, 2: 4, 3: 8, 4: 12}}


class Board(NamedTuple):
    model: str = "not a Raspberry Pi"
    bluetooth_on_uart0: bool = False  # known only on the running Pi; `dtoverlay=disable-bt` frees it

    @classmethod
    def detect(cls, root: str = "") -> "Board":
        model, serial0, uart0 = (
            device_tree(one, root) for one in ("model", "aliases/serial0", "aliases/uart0")
        )
        return cls(model, serial0 != uart0) if model else cls()

    @property
    def generation(self) -> int | None:
        """3, 4 or 5, by the chip: a Zero 2 counts as a 3, and a Pi 400 as a 4. None off a Pi."""
        found = re.match(r"Raspberry Pi (?:Compute Module )?(\d|Zero 2)", self.model)
        return None if not found else 3 if found[1] == "Zero 2" else int(found[1])


def device_tree(name: str, root: str = "") -> str:
    try:
        with open(f"{root}/proc/device-tree/{name}", errors="replace") as file:
            return file.read().rstrip("\0\n")
    except OSError:
        return ""
