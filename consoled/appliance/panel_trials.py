"""Finds a panel's options by showing patterns and asking what they look like."""

import json
from collections.abc import Iterable, Iterator
from functools import partial
from itertools import product
from pathlib import Path
from typing import Any, get_args

from msgspec.structs import asdict, replace

from consoled.config.section import SettingError
from consoled.daemon.config import Config
from consoled.engine import Canvas
from consoled.errors import UserError
from consoled.hal.displays import hub75
from consoled.hal.displays.hub75.layout import Cable
from consoled.hal.displays.hub75.panel import CHECK, PanelHelper
from consoled.shell.service import patterns
from consoled.shell.service.patterns import Pattern

from .layout_questions import Ask, identify

_SAFE_SLOWDOWN = 5  # slow enough for nearly any panel, so that noise does not hide the other faults
_COLOURS = ("red", "green", "blue")
_SWAP_TIME = 5.0
# Each panel shows its own picture upright.
_UNFOLDED = {"stack": 1, "cable": "u", "rotation": 0, "mirror": False}


def toml_lines(values: dict[str, Any]) -> str:
    return "".join(f"{key} = {json.dumps(value)}\n" for key, value in values.items() if value is not None)


class PanelTrials:
    """The steps, each raising UserError if no value helps. The mapping never changes: a wrong one can harm."""

    def __init__(self, config: Config, written: hub75.Settings, folder: Path, ask: Ask) -> None:
        self.found: dict[str, Any] = {}
        self._board, self._written, self._ask = config.board, written, ask
        self._taken = {claim.resource for name, claim in config.claims() if name != "hub75"}
        self._slowdown = written.slowdown_on(config.board)
        self._path = folder / "console.toml"
        self._helper = PanelHelper(self._path, written.enable_pin)
        self._running: hub75.Settings | None = None

    def run(self) -> None:
        try:
            self._panel_type()
            self._addressing()
            self._least_slowdown()
            self._colour_order()
            self._layout()
            self._supply()
        finally:
            self._helper.stop()

    def _panel_type(self) -> None:
        self._choose(
            "panel_type",
            [self._written.panel_type, *get_args(hub75.Settings.__annotations__["panel_type"])],
            patterns.colours,
            "Do you see red, green and blue, even if jumbled? If it is all bright and pale, answer pale.",
            "No panel type lit the panel. Check its 5 V supply, that the ribbon is in its input socket, and "
            f'that it is wired as the "{self._written.mapping}" mapping. No other mapping is tried, '
            "as a wrong one can harm the Pi.",
            may_be_inverse=True,
        )

    def _addressing(self) -> None:
        self._choose(
            "addressing",
            [self._written.addressing, *range(6)],
            patterns.bands,
            "Has each panel four whole bands, numbered 1 to 4 in order?",
            "No addressing put the rows in order. If bands 2 and 4 were dark or doubled, connect the E line "
            "(on an Adafruit board, solder its E pad). Otherwise check width and height in [hub75], or set "
            "multiplexing for an outdoor panel.",
        )

    def _least_slowdown(self) -> None:
        self._choose(
            "slowdown",
            range(self._slowdown, 11),
            patterns.frame,
            "Are the border and the cross clean, with no stray or sparkling pixels?",
            "No slowdown gave a clean picture. Shorten the wires, join the panel's ground to the Pi's, and "
            "run `consoled doctor`.",
        )

    def _colour_order(self) -> None:
        # Sent in plain order, the colours that appear spell the order that the panel is wired in.
        self._show(self._trial(colour_order="rgb"), patterns.colours)
        first = self._ask('What colour is the first band, marked "RED"?', _COLOURS)
        others = [colour for colour in _COLOURS if colour != first]
        second = self._ask("What colour is the middle band?", tuple(others))
        others.remove(second)
        self._choose(
            "colour_order",
            [first[0] + second[0] + others[0][0]],
            patterns.colours,
            "Are the bands now red, green and blue, each in one colour?",
            "The colours are still wrong. Check the six colour wires: R1, G1 and B1 feed the panel's upper "
            "half, and R2, G2 and B2 its lower.",
        )

    def _layout(self) -> None:
        """The layout as written if it looks right, or else the one that the owner describes."""
        written = {key: getattr(self._written, key) for key in _UNFOLDED}
        if self._looks_whole(written):
            return
        self._show_tiles(self._trial())
        options = product(
            range(1, self._written.chain + 1), get_args(Cable), (0, 180, 90, 270), (False, True)
        )
        trials = self._safe(self._trial(**dict(zip(_UNFOLDED, values, strict=True))) for values in options)
        layout = identify([settings.layout for settings in trials], self._ask)
        seen = {key: getattr(layout, key) for key in _UNFOLDED} if layout else None
        if not (seen and self._looks_whole(seen)):
            raise UserError(
                f"No layout fits. [hub75] has chain = {self._written.chain} and parallel = {self._written.parallel}: "
                "chain counts all the panels on one cable, and width and height are one panel's. "
                "If those are right, hang the panels in one of the ways in docs/hardware.md."
            )
        self.found |= {key: value for key, value in seen.items() if value != written[key]}

    def _looks_whole(self, layout: dict[str, Any]) -> bool:
        self._show_tiles(self._trial(**layout))
        return self._agrees(
            "Does each arrow point up, to the left of its number, with one white border round the whole display?"
        )

    def _supply(self) -> None:
        self._show(self._trial(**_UNFOLDED), patterns.white)
        if not self._agrees("Is the whole panel an even, steady white?"):
            raise UserError(
                "The panel's supply is probably too weak. Use a stronger one or thicker wires, or lower "
                f"max_brightness from {self._written.max_brightness}."
            )

    def _choose(
        self,
        key: str,
        values: Iterable[Any],
        pattern: Pattern,
        question: str,
        advice: str,
        may_be_inverse: bool = False,
    ) -> None:
        for settings in self._safe(self._trial(**{key: value}) for value in dict.fromkeys(values)):
            self._show(settings, pattern)
            value = getattr(settings, key)
            asked = f"With {toml_lines({key: value}).strip()}: {question}"
            answer = self._ask(asked, ("yes", "no", "pale") if may_be_inverse else ("yes", "no"))
            if answer == "yes" or (answer == "pale" and self._inverse_helps(settings)):
                self.found[key] = value
                return
        raise UserError(advice)

    def _inverse_helps(self, settings: hub75.Settings) -> bool:
        """Tried only on the owner's word: the wrong way round, black is white at full current."""
        change = {"inverse_colours": not settings.inverse_colours}
        self._show(replace(settings, **change), patterns.colours)
        if helps := self._agrees(f"With {toml_lines(change).strip()}: Do you now see red, green and blue?"):
            self.found |= change
        return helps

    def _trial(self, **changes: Any) -> hub75.Settings:
        safe = _UNFOLDED | {"slowdown": max(self._slowdown, _SAFE_SLOWDOWN)}
        return replace(self._written, **safe | self.found | changes)

    def _safe(self, trials: Iterable[hub75.Settings]) -> Iterator[hub75.Settings]:
        """Leaves out what this Pi cannot drive, and what would drive a pin that another device is wired to."""
        for settings in trials:
            try:
                settings.check(self._board)
            except SettingError:
                continue
            if self._taken.isdisjoint(claim.resource for claim in settings.claims(self._board)):
                yield settings

    def _show(self, settings: hub75.Settings, pattern: Pattern) -> None:
        self._send(settings, partial(patterns.on_each, settings.tiles(), pattern))

    def _show_tiles(self, settings: hub75.Settings) -> None:
        self._send(settings, partial(patterns.numbered, settings.tiles()))

    def _send(self, settings: hub75.Settings, pattern: Pattern) -> None:
        if settings != self._running:  # the library takes its options once in a process
            self._helper.stop()
            self._path.write_text("[hub75]\n" + toml_lines(asdict(settings)))
            self._helper.start()
            self._running = settings
        canvas = Canvas(settings.size())
        pattern(canvas)
        self._helper.send((canvas.frame().pixels, 100), _SWAP_TIME)
        self._helper.call(CHECK, _SWAP_TIME)

    def _agrees(self, question: str) -> bool:
        return self._ask(question, ("yes", "no")) == "yes"
