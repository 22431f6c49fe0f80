"""Tells how panels are hung, from what the owner sees while each shows its number and an arrow to its own top."""

from collections.abc import Callable, Iterator
from itertools import pairwise

from consoled.hal.displays.hub75.layout import PanelLayout

Ask = Callable[[str, tuple[str, ...]], str]  # a question and its possible answers, to the one chosen
_WAYS = ("up", "down", "left", "right")


def identify(layouts: list[PanelLayout], ask: Ask) -> PanelLayout | None:
    """The first of these layouts of the same panels that fits the answers. It asks only what tells them apart."""
    fitting = {layout: dict(_facts(layout)) for layout in layouts}
    for question in fitting[layouts[0]]:
        if len({facts[question] for facts in fitting.values()}) > 1:
            answer = ask(*question)
            fitting = {layout: facts for layout, facts in fitting.items() if facts[question] == answer}
    return next(iter(fitting), None)


def _facts(layout: PanelLayout) -> Iterator[tuple[tuple[str, tuple[str, ...]], str]]:
    """Each question with its answers, and then the answer of an owner who has this layout."""
    tiles = list(layout.tiles())
    mirrored = "yes" if layout.mirror else "no"
    yield ("Are the numbers mirror images, however you tilt your head?", ("yes", "no")), mirrored
    for tile in tiles:
        yield (f"Which way does the arrow of panel {tile.number} point?", _WAYS), tile.top
    for before, tile in pairwise(tiles):
        dx, dy = tile.x - before.x, tile.y - before.y
        way = "down" if dy > 0 else "up" if dy < 0 else "right" if dx > 0 else "left"
        hint = "If it is aslant, answer up or down."
        yield (f"Which way is it from panel {before.number} to panel {tile.number}? {hint}", _WAYS), way
