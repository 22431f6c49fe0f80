"""The About page: what an owner would otherwise log in to find out."""

from collections.abc import Callable

from consoled import __version__
from consoled.engine import GREEN, GREY, RED

from ..ports import Vitals
from ..ui.list_screen import ListScreen, Row

_HOT = 80  # degrees Celsius, at which a Pi slows itself down


class About(ListScreen):
    def __init__(self, vitals: Callable[[], Vitals | None]) -> None:
        super().__init__(f"consoled {__version__}", lambda: _rows(vitals()))


def _rows(vitals: Vitals | None) -> list[Row]:
    host, address, celsius, low = vitals or (None, None, None, None)
    heat = "" if celsius is None else f"{celsius:.0f} C"
    rows = [
        Row("name", value=host or ""),
        Row("address", value=address or ("no network" if vitals else "")),
        Row("heat", value=f"{heat} hot", colour=RED)
        if celsius and celsius >= _HOT
        else Row("heat", value=heat, colour=GREEN),
        Row("voltage", value={True: "too low", False: "good", None: ""}[low], colour=RED if low else GREEN),
        Row("version", value=__version__),  # a tiny display shows no title
    ]
    missing = "unknown" if vitals else "..."
    return [row if row.value else Row(row.label, value=missing, colour=GREY) for row in rows]
