"""The pictures, made on first use. Only a foe's bullet is ever pink."""

from functools import cache

from PIL import Image

from consoled.engine import (
    BLACK,
    CYAN,
    GREEN,
    ORANGE,
    PLAYER_COLOURS,
    VIOLET,
    WHITE,
    YELLOW,
    Colour,
    Sprite,
    dim,
    mix,
)

BULLET_PINK = (255, 30, 170)
_PALETTE: dict[str, Colour] = {
    "#": WHITE,
    "k": BLACK,
    "y": YELLOW,
    "Y": dim(YELLOW, 0.6),
    "o": ORANGE,
    "O": (170, 60, 10),
    "g": (130, 245, 50),
    "G": (40, 140, 40),
    "c": CYAN,
    "C": (20, 120, 165),
    "v": (185, 135, 255),
    "V": (115, 70, 210),
    "s": (195, 205, 220),
    "S": (105, 115, 140),
    "b": PLAYER_COLOURS[0],
    "p": BULLET_PINK,
}
WEAPON_COLOURS = {"pulse": (190, 225, 255), "fan": YELLOW, "lance": CYAN, "bounce": GREEN}
DEBRIS = {
    "bat": VIOLET,
    "drone": ORANGE,
    "wisp": GREEN,
    "dart": YELLOW,
    "puffer": GREEN,
    "turret": ORANGE,
    "spike": WHITE,
}
# Two frames of each, facing left.
_FOES = {
    "bat": ("v.....v vv.v.vv .vvvvv. ..yvy.. ...V...", "....... ..v.v.. .vvvvv. vVyvyVv v..V..v"),
    "drone": ("..ooO .oo.. o#oOy .oo.. ..ooO", "..ooO .oo.. o#oO. .oo.. ..ooO"),
    "wisp": ("..g.. .ggg. gg#gg .ggg. ..g..", "G...G .ggg. .g#g. .ggg. G...G"),
    "dart": (".....yY ..yyyY. y#kyyoo ..yyyY. .....yY", ".....yY ..yyyY. y#kyyo. ..yyyY. .....yY"),
    "puffer": (
        "....y.... .y.ggg.y. ..ggggg.. .g#kgggG. yggggggGy .kkgggGG. ..gGGGG.. .y.GGG.y. ....y....",
        "......... ..ygggy.. .ygggggy. .g#kgggG. .ggggggG. .ggggGGG. .ygGGGGy. ..yGGGy.. .........",
    ),
    "turret": ("s...... .sooo.. .o#ooO. .oooOO. sssssSS", "s...... .sooo.. .oyooO. .oooOO. sssssSS"),
    "spike": ("..#.. ..#.. .#sS. .#sS. .#sS. #ssSS #ssSS",) * 2,
}
# The top half of each, down to its middle row. The rest is its reflection.
_BOSSES = {
    "snapper": """
        ........y...y.... .......yy..yy.... ....ggggggggGG..y ..ggggg##gggGGGyy .gggggg#kggGgGGG.
        ggggggggggggGGGG. #.#.#GGGgggGgGGGy #...#..OOgggGGGGy .......OoogGgGGG.""",
    "prism": """
        ........#........ .......#cC....... ..#...#ccCC...C.. ..cc.#cccCCC.CC.. ...c#ccccCCCCC...
        ...#cckkkkkCCC... ..#cckk###kkCCC.. .#ccck##v##kCCCC. #cccck#vkv#kCCCCC""",
    "furnace": """
        .......yo..yo.... .......sS..sS.... ...ssssssssssSS.. ..sSSSSSSSSSSSSS. .sSy#kSSOoOSoOSSs
        .sSyykSSOoOSoOSSs sssssssSSSSSSSSS. .okokoOOSsSsSsSSs oyyyyyooOSSSSSSSs""",
    "angler": """
        .y#VVV........... .yy...V..v.v..... ....vvvvvvvV..... ..vvvv##vvvVV...v .vvvvv#kvvvVVV.vv
        vvvvvvvvvvVvVVVvV #.#.#.VvvvvVVVVV. #...#..kVvVvVVVV. .......kVvvVVVV..""",
    "queen": """
        ......ssc...ssc.. y....s##sc.s#sc.. .y....sssc.ssc... ..y.ooo.ss.sc.... ..ooggooOyyOOyy..
        .oog#gooyyOOyyOO. #ooggooOyyOOyyOOy .#oooooOyyOOyyOOy ...kooOOyyOOyyOO#""",
}
_SHIPS = (
    "dd..... .dll... .dbb##l .dbbb.. .......",
    "ddl.... .dbl#.. .bbb##l .dbbb.. ddb....",
    "....... .dbl#.. .bbb##l .dbb... dd.....",
)
_PIECES = {
    "bullet": ".kkk. kpppk kp#pk kpppk .kkk.",
    "gem": ".y. y#Y .Y.",
    "glint": ".#. #yy .y.",
    "shield": """
        ...ccccc... .cC.....Cc. .C.......C. c.........c c.........c
        c.........c .C.......C. .cC.....Cc. ...ccccc...""",
    "flame-0": "Oy",
    "flame-1": ".o",
    "blast-0": "....... ....... ...#... ..###.. ...#... ....... .......",
    "blast-1": "....... ..yyy.. .y###y. .y###y. .y###y. ..yyy.. .......",
    "blast-2": "..ooo.. .oyyyo. oy...yo oy...yo oy...yo .oyyyo. ..ooo..",
    "blast-3": "..O.O.. .O...O. O.....O ....... O.....O .O...O. ..O.O..",
    "stick": "..#.. ..#.. ##.## ..#.. ..#..",
    "button": ".ooo. o#ooo ooooo ooooO .oOO.",
}
_SHOTS = {"pulse": "dww#", "fan": "dw#", "lance": "ddwwww###", "bounce": "w# ww"}

ICON = Sprite.from_text(
    """
    GGGGGGGGGGGG gGGGggGGGGgg .ggg..gGg... .......g.... bb........v. .bb#.....vvv
    obb##.yy.vyv .bbb......v. bb.......... ....gg...... gg.gGGg..ggg GGgGGGGggGGG""",
    _PALETTE,
)
SMALL_ICON = Sprite.from_text("######## .##...#. ........ ##...... .###.#.# ##...... ....#... ##.#####")


@cache
def piece(name: str) -> Sprite:
    return Sprite.from_text(_PIECES[name], _PALETTE)


@cache
def foe(kind: str, frame: int, flipped: bool, glow: float) -> Sprite:
    """`glow` is how far towards white it is."""
    if kind in _BOSSES:
        rows = _BOSSES[kind].split()
        # One eye and one lure are enough for a face seen from the side.
        lower = [_faceless(kind, row) for row in rows[-2::-1]]
        art = " ".join(rows + rows[-1:] * 2 * frame + lower)
    else:
        art = _FOES[kind][frame]
    palette = {letter: mix(colour, WHITE, glow) for letter, colour in _PALETTE.items()} if glow else _PALETTE
    sprite = Sprite.from_text(art, palette)
    return sprite.flipped() if flipped else sprite


def _faceless(kind: str, row: str) -> str:
    if kind == "snapper":
        return row.replace("##", "gg").replace("#k", "gg")
    if kind == "angler":
        return (
            "." if "#VVV" in row else row.replace("##", "vv").replace("#k", "vv").replace("yy...V", "......")
        )
    return row


@cache
def ship(seat: int, bank: int, tint: Colour | None = None) -> Sprite:
    colour = tint or PLAYER_COLOURS[seat]
    palette = {"#": WHITE, "b": colour, "l": mix(colour, WHITE, 0.5), "d": dim(colour, 0.8)}
    return Sprite.from_text(_SHIPS[bank + 1], palette)


@cache
def in_flight(seat: int, bank: int, tint: Colour | None, flame: int, shielded: bool) -> Sprite:
    """A ship with its flame and its shield, as one picture is cheaper to draw than three."""
    image = piece("shield").image.copy() if shielded else Image.new("RGBA", (11, 9))
    image.alpha_composite(ship(seat, bank, tint).image, (2, 2))
    image.alpha_composite(piece(f"flame-{flame}").image, (1, 4))
    return Sprite(image)


@cache
def shot(weapon: str) -> Sprite:
    colour = WEAPON_COLOURS[weapon]
    return Sprite.from_text(_SHOTS[weapon], {"#": WHITE, "w": colour, "d": dim(colour, 0.6)})


@cache
def capsule(weapon: str) -> Sprite:
    letter = {"fan": "### #.. ##. #.. #..", "lance": "#.. #.. #.. #.. ###", "bounce": "##. #.# ##. #.# ##."}
    rows = (f"wk{row.replace('.', 'k')}kw" for row in ("...", *letter[weapon].split(), "..."))
    palette = {"#": WHITE, "k": BLACK, "w": WEAPON_COLOURS[weapon]}
    return Sprite.from_text(" ".join((".wwwww.", *rows, ".wwwww.")), palette)
