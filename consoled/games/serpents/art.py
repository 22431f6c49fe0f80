"""The pictures. A cell is 4 pixels, or 2 on a small panel."""

from functools import cache, lru_cache

from consoled.engine import BLACK, PLAYER_COLOURS, WHITE, Canvas, Cell, Size, Sprite, dim, mix

from .arena import COLUMNS, ROWS, neighbours

PEARL, FOAM, CORAL = (255, 90, 235), (150, 220, 255), (255, 120, 30)
RIPPLE = (0, 34, 52)
_ROCK, _MOSS, _REEF = (74, 66, 58), (50, 140, 70), (150, 62, 14)
_QUARTERS = {(1, 0): 0, (0, 1): 1, (-1, 0): 2, (0, -1): 3}
# Facing right, with a pixel of margin. Each seat has scales of its own.
_SCALES = ("bbbb bbob bbbb", "bbob bbob bbob", "bbkb bbbb bbkb", "bbbb oooo bbbb")

ICON = Sprite.from_text(
    """
    ............ .......ggg.. ......ggkgg. ......gggggr ......gg.... ..gg..gg...p
    .gggg.ggg... .g..g..gg... wgwwgwwggwww .d..d..dd... d....ddd.... ............
    """,
    {"g": (50, 220, 110), "d": (10, 90, 80), "k": BLACK, "r": (255, 48, 48), "w": (30, 110, 255), "p": PEARL},
)
SMALL_ICON = Sprite.from_text("........ .####.#. .#...... .######. ......#. .#....#. .######. ........")


@cache
def segment(seat: int, way: Cell, under: bool, linked: bool) -> Sprite:
    """5x5, about the middle of its cell. If `linked`, it reaches back to the one behind."""
    colour = PLAYER_COLOURS[seat]
    rows = ("bbbb b... bbbb" if under else _SCALES[seat]).split()
    art = " ".join(f"{row[0] if linked else '.'}{row[1:]}." for row in rows)
    palette = {
        "b": dim(colour, 0.36 if under else 0.8),
        "o": mix(colour, WHITE, 0.25),
        "k": dim(colour, 0.4),
    }
    return Sprite.from_text(f"..... {art} .....", palette).turned(_QUARTERS[way])


@cache
def head(seat: int, way: Cell, under: bool, stalled: bool, can_dive: bool) -> Sprite:
    """Its tongue is out while it has the breath to dive."""
    colour = WHITE if stalled else PLAYER_COLOURS[seat]
    art = f".##.. .wk#. .###{'t' if can_dive else '.'} .wk#. .##.."
    palette = {"#": dim(colour, 0.45) if under else colour, "k": BLACK, "w": WHITE, "t": PEARL}
    return Sprite.from_text(art, palette).turned(_QUARTERS[way])


@cache
def pearl(side: int, glint: bool) -> Sprite:
    art = ("wp pp" if glint else "pp pw") if side == 2 else (".p. pwp .p." if glint else "dpd pwp dpd")
    return Sprite.from_text(art, {"p": PEARL, "w": (255, 210, 255), "d": dim(PEARL, 0.35)})


@lru_cache(maxsize=4)
def seabed(side: int, rocks: frozenset[Cell], reef: frozenset[Cell]) -> Sprite:
    """`reef` is all that is solid, with the arena's own `rocks`."""
    canvas = Canvas(Size(COLUMNS * side, ROWS * side))
    for row in range(ROWS):
        for column in range(COLUMNS):
            if (column, row) in reef:
                if (cell := (column, row)) in rocks:
                    tile = _rock(side, (column, row - 1) in rocks, (column + row) % 2)
                else:
                    tile = _coral(side, reef.issuperset(neighbours()[cell]), (column + row) % 4)
                canvas.sprite(tile, column * side, row * side)
            elif side > 2:
                canvas.pixel(column * side + 1, row * side + 1, RIPPLE)
    return canvas.snapshot()


@lru_cache(maxsize=2)
def warning(side: int, rising: frozenset[Cell]) -> Sprite:
    mark = ["#.#.", ".#..", "#.#.", "...."] if side > 2 else ["#.", ".."]
    rows = (
        "".join(line if (column, row) in rising else "." * side for column in range(COLUMNS))
        for row in range(ROWS)
        for line in mark
    )
    return Sprite.from_text(" ".join(rows), {"#": CORAL})


@cache
def _rock(side: int, covered: bool, odd: int) -> Sprite:
    art = "tt bd" if side == 2 else "tttt btbb bbbd dbdd" if odd else "tttt bbtb bbbb ddbd"
    top = mix(_ROCK, WHITE, 0.12) if covered else _MOSS
    return Sprite.from_text(art, {"t": top, "b": _ROCK, "d": dim(_ROCK, 0.6)})


@cache
def _coral(side: int, buried: bool, quarters: int) -> Sprite:
    """Only its face is bright, so that the eye stays on the water."""
    colour = dim(_REEF, 0.42) if buried else _REEF
    art = "bd db" if side == 2 else "bdbb bbbd dbdb bbdb"
    return Sprite.from_text(art, {"b": colour, "d": dim(colour, 0.5)}).turned(quarters)
