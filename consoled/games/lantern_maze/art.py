"""The lantern, the hunters and the icons."""

from functools import cache

from consoled.engine import PLAYER_COLOURS, WHITE, Animation, Colour, Sprite, dim

FRAME, FLAME, GLOW = PLAYER_COLOURS[0], (255, 235, 60), (255, 150, 20)
PALE: Colour = (120, 124, 140)
HUNTER_COLOURS: dict[str, Colour] = {
    "hound": (255, 30, 50),
    "bat": (190, 70, 255),
    "spider": (50, 240, 50),
    "moth": (255, 225, 235),
}
_PALETTE = {"b": FRAME, "y": FLAME, "o": GLOW, "w": WHITE, "g": PALE, "v": HUNTER_COLOURS["bat"]}
_HUNTERS = {
    "hound": """
        #...#|#...#
        #####|#####
        #e#e#|#e#e#
        .###.|.###.
        ..#..|.e.e.
    """,
    "bat": """
        #...#|.....
        ##.##|.#.#.
        #e#e#|#e#e#
        .###.|#####
        ..#..|#...#
    """,
    "spider": """
        #.#.#|..#..
        .###.|#####
        #e#e#|.e#e.
        .###.|#####
        #...#|.#.#.
    """,
    "moth": """
        ##.##|.#.#.
        ##e##|##e##
        .#e#.|##e##
        ##e##|.#e#.
        #...#|.#.#.
    """,
}
_PIECES = {
    "lantern": """
        .bbb.|.bbb.
        byyyb|byyyb
        bywyb|bwwwb
        byyyb|bywyb
        .bbb.|.bbb.
    """,
    "flaring": """
        ...y...|y.....y
        ..www..|..www..
        .wwwww.|.wyyyw.
        ywwywwy|.wywyw.
        .wwwww.|.wyyyw.
        ..www..|..www..
        ...y...|y.....y
    """,
    "snuffed": """
        .bbb.|.bbb.|.bbb.|..g..|.g...|.....
        byyyb|b.o.b|b.g.b|.g...|.....|.....
        byoyb|boyob|b...b|b.g.b|.....|.....
        byyyb|booob|b.o.b|b...b|b...b|.....
        .bbb.|.bbb.|.bbb.|.bbb.|.bbb.|.....
    """,
    "flask": """
        .w.|.w.
        .y.|.o.
        yyy|oyo
        ywy|yyy
        yyy|ooo
    """,
    "empty flask": ".g. .g. g.g g.g ggg",
    "glint": ".o. owo .o.",
    "wisp": "g.g|.g.\n.w.|gwg\ng.g|.g.",
}

ICON = Sprite.from_text(
    """
    ....bbb.v..v
    ...b...bvvvv
    ...b...b.vv.
    ..bbbbbbb...
    .bbbbbbbbb..
    o.booyoob.o.
    ..boyyyob...
    o.bywwwyb.o.
    ..bywwwyb...
    o.boyyyob.o.
    .bbbbbbbbb..
    ..bb...bb...
    """,
    _PALETTE,
)
SMALL_ICON = Sprite.from_text("...##... ..#..#.. .######. .#....#. .#.##.#. .#.##.#. .#....#. .######.")


@cache
def piece(name: str) -> Animation:
    return Animation.from_text(_PIECES[name], _PALETTE, ticks=22, loop=name != "snuffed")


@cache
def hunter(name: str, look: str = "awake") -> Animation:
    """An "asleep" one is dim, with its eyes shut. A "dazzled" one has lost its colour."""
    colour = HUNTER_COLOURS[name]
    body, eyes, ticks = {
        "awake": (colour, (255, 60, 150) if name == "moth" else WHITE, 10 if name == "moth" else 18),
        "asleep": (dim(colour, 0.45), dim(colour, 0.2), 120),
        "dazzled": ((120, 255, 230), (0, 40, 60), 8),
    }[look]
    return Animation.from_text(_HUNTERS[name], {"#": body, "e": eyes}, ticks=ticks)
