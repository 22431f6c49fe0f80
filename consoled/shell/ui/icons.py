"""The icons that the menu and a second display show."""

from functools import lru_cache

from consoled.engine import CYAN, GREY, LARGE, RAINBOW, WHITE, Cartridge, Sprite, lettering

GEAR = Sprite.from_text(
    """
    .....gg.....
    ..g..gg..g..
    .gggwwwwggg.
    ..gwwwwwwg..
    ..www..www..
    ggww.cc.wwgg
    ggww.cc.wwgg
    ..www..www..
    ..gwwwwwwg..
    .gggwwwwggg.
    ..g..gg..g..
    .....gg.....
    """,
    {"g": GREY, "w": (190, 196, 215), "c": CYAN},
)
SMALL_GEAR = Sprite.from_text("...##... .#.##.#. ..####.. ###..### ###..### ..####.. .#.##.#. ...##...")


def icon_of(cartridge: Cartridge, small: bool) -> Sprite:
    """The game's own, or else its initial."""
    game = cartridge.game
    return (game.small_icon if small else game.icon or game.small_icon) or _initial(cartridge.title, small)


@lru_cache(maxsize=32)
def _initial(title: str, small: bool) -> Sprite:
    return lettering(title[0], WHITE if small else RAINBOW[sum(title.encode()) % len(RAINBOW)], LARGE)
