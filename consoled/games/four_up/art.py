"""Icons, discs and the rack's face. Each seat's disc is stamped with its mark."""

from functools import cache

from consoled.engine import BLACK, PLAYER_COLOURS, WHITE, Colour, Sprite, dim, mix

from .rack import COLUMNS, ROWS

FRAME: Colour = (22, 66, 58)
RIM: Colour = (60, 150, 125)
ICON = Sprite.from_text(
    ".bbb...rrr. bbbbb.rrrrr bbwbb.rrrrr bbbbb.rrrrr .bbb...rrr. ........... "
    ".rrr...bbb. rrrrr.bbbbb rrrrr.bbwbb rrrrr.bbbbb .rrr...bbb. ggggggggggg",
    {"b": PLAYER_COLOURS[0], "r": PLAYER_COLOURS[1], "w": mix(PLAYER_COLOURS[0], WHITE, 0.55), "g": RIM},
)
SMALL_ICON = Sprite.from_text("......## ......## ....##.. ....##.. ..##.... ..##.... ##...... ##......")
# By width, then seat: `h` is a highlight, `s` a shadow and `m` the mark.
_DISCS = {
    3: ("h## ### ##s", "h## #m# ##s"),
    7: (
        "..hh#.. .h####. h##m### h#mmm#s ###m##s .####s. ..#ss..",
        "..hh#.. .h#m##. h##m### h#mmm#s #mmmmms .####s. ..#ss..",
    ),
    8: (
        "..hhh#.. .h#####. h##mm### h#mmmm#s h#mmmm#s ###mm##s .#####s. ..#sss..",
        "..hhh#.. .h#####. h##mm### h##mm##s h#mmmm#s #mmmmmms .#####s. ..#sss..",
    ),
}


@cache
def disc(width: int, seat: int, glow: float = 0) -> Sprite:
    """`glow` runs from -1, which is black, to 1, which is white."""
    colour = PLAYER_COLOURS[seat]
    mark = dim(colour, 0.4) if seat else mix(colour, WHITE, 0.55)
    shades = {"#": colour, "h": mix(colour, WHITE, 0.3), "s": dim(colour, 0.65), "m": mark}
    palette = {key: mix(shade, WHITE if glow > 0 else BLACK, abs(glow)) for key, shade in shades.items()}
    return Sprite.from_text(_DISCS[width][seat], palette)


@cache
def ring(width: int, colour: Colour) -> Sprite:
    """A disc's edge. The smallest has room only for a dot."""
    if width == 3:
        return Sprite.from_text("... .#. ...", {"#": colour})
    gap = "." * (width - 4)
    cap = [f"..{'#' * len(gap)}..", f".#{gap}#."]
    return Sprite.from_text(" ".join([*cap, *[f"#.{gap}.#"] * len(gap), *cap[::-1]]), {"#": colour})


@cache
def face(width: int) -> Sprite:
    """The front of the rack, with a hole for each disc."""
    hole = ["".join("f" if dot == "." else "." for dot in row) for row in _DISCS[width][0].split()]
    across = COLUMNS * (width + 1) + 1
    storey = [*(f"f{row}" * COLUMNS + "f" for row in hole), "f" * across]
    return Sprite.from_text(" ".join(["r" * across, *storey * ROWS]), {"f": FRAME, "r": RIM})
