"""The sprites, made on first use. Each has a `small` form, for a display of half the size."""

from functools import cache

from consoled.engine import (
    CYAN,
    GREEN,
    ORANGE,
    PINK,
    PLAYER_COLOURS,
    RED,
    VIOLET,
    WHITE,
    YELLOW,
    Colour,
    Sprite,
    dim,
    mix,
)

from .wave import ARMOUR, BOMBER, DIVER, LIFTER, MITE

SHIELD, CRACKED, TETHER = (20, 190, 170), (15, 100, 105), (110, 85, 25)
COLOURS = {LIFTER: YELLOW, MITE: GREEN, BOMBER: VIOLET, DIVER: PINK, ARMOUR: (140, 170, 215)}
# Two poses, then the same two in small.
_INVADERS = {
    LIFTER: (".+++. +###+ ##### .-#-.", "+.+.+ +###+ ##### .-#-.", "+#+ ###", "#+# ###"),
    MITE: (".###. #o#o# ##### -.-.-", ".###. #o#o# ##### .-.-.", "### #.#", "### .#."),
    BOMBER: ("#...# ##### #-o-# .###.", ".#.#. ##### #-o-# .###.", "#.# ###", "#o# .#."),
    DIVER: ("#...# ##.## .#o#. ..#..", "..... ##.## ##o## -.#.-", "#.# .#.", "### .#."),
    ARMOUR: ("+++++ #r#r# ##### -#.#-", "+++++ #r#r# ##### #-.-#", "+++ #-#", "+++ -#-"),
}
# Each is its left half and its middle, in full and in small. `e` is what glows before an attack.
_BOSSES = {
    "manta": (
        CYAN,
        """
        +.......+.. #+......#++ ##++...+### -###+++#### .-#####oo## ..-####oe##
        ...--###### .....--#-## .......#.-e ..........e
        """,
        "+...++ ##++## .-##o# ...-## .....e",
    ),
    "forge": (
        ORANGE,
        """
        ..ss...ss.. ..--...--.+ .++++++++++ +########## #-e-#-oo-## #-e-#-oo-##
        ########### -ss--ss---e .ss..ss..ee .ee..ee...e
        """,
        ".s.s.+ ++++++ #e#o## -s-s-# .e.e.e",
    ),
    "empress": (
        VIOLET,
        """
        ....y..y..y ....yy.yy.y +....yyyyyy #+..+###### ##++##oo### -#####oe###
        .-#-####### .#..-##-eee .#...#.-#-e .e...e.....
        """,
        "..y.yy +.+### ####o# #.-##e e.e...",
    ),
}


def _palette(colour: Colour) -> dict[str, Colour]:
    shades = {"#": colour, "+": mix(colour, WHITE, 0.5), "-": dim(colour, 0.55)}
    return shades | {"o": WHITE, "r": RED, "y": YELLOW, "s": COLOURS[ARMOUR], "c": CYAN}


def _colour(letter: str) -> Colour:
    """A capital is one that is dented."""
    return COLOURS.get(letter) or mix(COLOURS[letter.lower()], RED, 0.55)


@cache
def invader(kind: str, pose: int, small: bool, lit: bool = False) -> Sprite:
    return Sprite.from_text(_INVADERS[kind][pose + 2 * small], _palette(WHITE if lit else COLOURS[kind]))


@cache
def hanging(letter: str, pose: int, small: bool, to_right: bool, to_below: bool) -> Sprite:
    """An invader in the ranks, with the tethers to its neighbours."""
    rows = _INVADERS[letter.lower()][pose + 2 * small].split()
    if not small:  # there, tethers would run the ranks together
        rows[2] += "ttt" * to_right
        rows += ["..t"] * 2 * to_below
    return Sprite.from_text(" ".join(rows), _palette(_colour(letter)) | {"t": TETHER})


@cache
def wreck(kind: str, small: bool) -> Sprite:
    """Upside down, and in the shields' colour: it is no longer a danger."""
    return Sprite.from_text(
        _INVADERS[kind][2 * small], _palette(SHIELD) | {"o": CRACKED, "r": CRACKED}
    ).flipped()


@cache
def boss(kind: str, glowing: bool, stung: bool, small: bool) -> Sprite:
    colour, full, little = _BOSSES[kind]
    rows = [half + half[-2::-1] for half in (little if small else full).split()]
    palette = _palette(mix(colour, WHITE, 0.5) if stung else colour)
    return Sprite.from_text(" ".join(rows), palette | {"e": YELLOW if glowing else dim(RED, 0.7)})


@cache
def gun(seat: int, lance: bool, faint: bool, small: bool) -> Sprite:
    """The two differ in shape as well as in colour."""
    shapes = (
        ("...o... ..+o+.. .+###+. ####### -#-#-#-", ".o. ### -.-"),
        ("...o... +..o..+ #.+#+.# ####### .-#-#-.", ".o. #+# .-."),
    )
    palette = _palette(PLAYER_COLOURS[seat]) | ({"o": CYAN, "+": CYAN} if lance else {})
    if faint:
        palette = {letter: dim(colour, 0.5) for letter, colour in palette.items()}
    return Sprite.from_text(shapes[seat][small], palette)


@cache
def shot(seat: int, pierces: bool, small: bool) -> Sprite:
    shape = ("o c c c c c", "o c c") if pierces else ("o + # -", "o #")
    return Sprite.from_text(shape[small], _palette(PLAYER_COLOURS[seat]))


@cache
def bomb(pose: int, small: bool) -> Sprite:
    return Sprite.from_text((".r. #y# .#.", ".#. ryr .y.", "# y", "y #")[pose + 2 * small], _palette(ORANGE))


@cache
def courier(pose: int, small: bool) -> Sprite:
    shapes = ("..+ooo+.. #y#r#y#r# .-#####-.", "..+ooo+.. #r#y#r#y# .-#####-.", ".ooo. #y#y#", ".ooo. y#y#y")
    return Sprite.from_text(shapes[pose + 2 * small], _palette(CYAN))


@cache
def gift(pose: int, small: bool) -> Sprite:
    shapes = ("..o.. .#o#. ##o## .#o#. ..#..", "..#.. .+o+. #ooo# .+o+. ..#..", ".#. #o# .#.", ".o. o#o .o.")
    return Sprite.from_text(shapes[pose + 2 * small], _palette(CYAN))


ICON = Sprite.from_text(
    """
    ....yyy..... ...yyyyy.... ....yyy..... .....t...... .ggg.t.vvv.. gogogtvvovv.
    ggggg..vvv.. g.g.g....... ......o..... ............ .....bob.... ...bbbbbbb..
    """,
    {"y": YELLOW, "t": TETHER, "g": GREEN, "v": VIOLET, "o": WHITE, "b": PLAYER_COLOURS[0]},
)
SMALL_ICON = Sprite.from_text("..###... .#.#.#.. .#####.. .#.#.#.. ........ ...#.... ..###... .#####..")
