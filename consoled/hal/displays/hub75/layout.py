"""Where each panel of a chain hangs in the picture, and the library's pixel mappers that put it there."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from consoled.config.section import SettingError

from ...tile import Tile

Cable = Literal["u", "up", "down", "zigzag"]
_MAPPERS = {
    "u": "U-mapper",
    "up": "V-mapper",
    "down": "Mirror:H;V-mapper;Mirror:H",  # the two mirrors leave each panel as it was, and reverse their order
    "zigzag": "V-mapper:Z",
}
_WAYS = ("up", "left", "down", "right")
_LONGEST_SIDE = 512
_U_STEP = 64  # the U mapper rounds the chain's length down to this, and then loses columns without a word


class PanelLayout(NamedTuple):
    """The keys of `[hub75]` that shape the picture. A chain is folded, then rotated, then mirrored."""

    width: int
    height: int
    chain: int
    parallel: int
    stack: int
    cable: Cable
    rotation: int
    mirror: bool

    def check(self) -> None:
        """The library would only warn of a fold that it cannot make, and show a wrong picture."""
        if self.width * self.chain > _LONGEST_SIDE:
            raise SettingError("chain", f"it would be over {_LONGEST_SIDE} pixels long. Use fewer panels.")
        if self.stack > 1:
            self._check_fold()
        elif self.cable != "u":
            raise SettingError("cable", "it is for stacked panels. Set stack to their rows, or remove it.")
        if max(self.dimensions()) > _LONGEST_SIDE:
            raise SettingError(
                "parallel", f"a side of the picture would be over {_LONGEST_SIDE} pixels. Use fewer panels."
            )

    def _check_fold(self) -> None:
        chain, stack = self.chain, self.stack
        column = 'set cable to "up", "down" or "zigzag"'
        if chain % stack:
            raise SettingError(
                "stack",
                f"a chain of {chain} cannot be folded into {stack} equal rows. "
                "Set chain to the number of all the panels on the cable.",
            )
        if stack not in (2, chain):
            raise SettingError(
                "stack", f"a chain of {chain} folds into two rows or one column. Use 2 or {chain}."
            )
        if self.cable != "u":
            if stack != chain:
                raise SettingError(
                    "cable",
                    f'"{self.cable}" makes one column. For two rows of {chain // 2}, '
                    'hang the lower row upside down, and use "u".',
                )
        elif stack > 2:
            raise SettingError("cable", f'"u" makes two rows. For a column of {stack}, {column}.')
        elif self.width * chain % _U_STEP:
            raise SettingError(
                "cable",
                f'"u" needs rows of a multiple of {_U_STEP // 2} pixels, and these have {self.width * chain // 2}. '
                f"Hang the panels in one column, and {column}.",
            )

    def dimensions(self) -> tuple[int, int]:
        across, down = self._unrotated()
        return (down, across) if self.rotation % 180 else (across, down)

    def mappers(self) -> str:
        """For `pixel_mapper_config`."""
        fold = _MAPPERS[self.cable] if self.stack > 1 else ""
        rotation = f"Rotate:{self.rotation}" if self.rotation else ""
        return ";".join(filter(None, (fold, rotation, "Mirror:H" if self.mirror else "")))

    def tiles(self) -> Iterator[Tile]:
        for index in range(self.chain * self.parallel):
            column, row, upside_down = self._place(*divmod(index, self.chain))
            x, y, width, height = column * self.width, row * self.height, self.width, self.height
            across, down = self._unrotated()
            for _ in range(self.rotation // 90):  # a picture turns clockwise on panels that turn back
                x, y, width, height, across, down = y, across - x - width, height, width, down, across
            quarters = self.rotation // 90 + 2 * upside_down
            if self.mirror:
                x, quarters = across - x - width, -quarters
            yield Tile(index + 1, x, y, width, height, _WAYS[quarters % 4])

    def _unrotated(self) -> tuple[int, int]:
        if self.cable == "u":
            return self.width * self.chain // self.stack, self.height * self.stack * self.parallel
        return self.width * self.parallel, self.height * self.stack

    def _place(self, output: int, link: int) -> tuple[int, int, bool]:
        """The column and row of a chain's panel, and whether it is upside down. Data enters a panel at its right."""
        if self.cable == "u":
            in_a_row = self.chain // self.stack
            lower, along = divmod(link, in_a_row)
            return along if lower else in_a_row - 1 - along, output * self.stack + lower, bool(lower)
        if self.cable == "down":
            return self.parallel - 1 - output, link, False
        return output, self.chain - 1 - link, self.cable == "zigzag" and link % 2 == 1
