"""The hopper, the creatures and the signposts. All face right, and all but the icons are made on first use."""

from functools import cache

from consoled.engine import (
    CYAN,
    GREEN,
    GREY,
    ORANGE,
    PINK,
    PLAYER_COLOURS,
    RED,
    VIOLET,
    WHITE,
    YELLOW,
    Animation,
    Sprite,
)

CRUMBS = (235, 170, 120)
PALETTE = {
    "w": WHITE, "k": (10, 10, 30), "b": PLAYER_COLOURS[0], "p": PINK, "r": RED, "o": ORANGE, "y": YELLOW,
    "g": GREEN, "c": CYAN, "v": VIOLET, "s": GREY, "n": (165, 100, 45), "e": (25, 135, 50), "u": CRUMBS,
}  # fmt: skip
ICON = Sprite.from_text(
    """
    ..w.w.....y. ..w.w....yyy ..wwww....y. ..wwkwp..... ..bbbb...... wwwwww......
    .ww..ww..... ............ ......ppypp. gggg...ppp.. nnnn....e..g nnnn....e..n
    """,
    PALETTE,
)
SMALL_ICON = Sprite.from_text("..#.#... ..#.#... ..####.. ..##.##. ..####.. ######.. .#####.. .##..##.")
_PICTURES = {
    "stand": ".w.w.. .w.w.. .wwww. .wwkwp .bbbb. wwwww. .ww.w.",
    "run": """
        w.w...|...... .w.w..|ww.w.. .wwww.|.wwww. .wwkwp|.wwkwp bbbbb.|.bbbb. wwwww.|wwwww. w....w|..ww..
        """,
    "rise": "w.w... .w.w.. .wwww. .wwkwp .bbbbw bwww.. ww....",
    "fall": ".w..w. .w.w.. bwwww. bwwkwp .bbbb. wwwww. ..w..w",
    "b": ".rrr..|.rrr.. rkrrr.|rkrrr. rrrkyy|rrrkyy rrrryy|rrrryy s.s.s.|.s.s..",
    "h": "w.w.w..|.w.w.w. .vvvv..|.vvvv.. wvvvvu.|wvvvvu. .vvvuuu|.vvvuuu .u..u..|..uu...",
    "f": ".cc...|...... ..cc..|.ccc.. okoyy.|okoyy. okoyky|okoyky .koyy.|.koyy.",
    "w": "o......|....... oo..oo.|....oo. .oooowy|.oooowy ..ooo..|ooooo.. .......|oo.....",
    "d": "ooooo .oyo. .oyo. ..o.. ..o..",
    "frost b": ".rrr..|.rrr.. rrrwk.|rrrwk. rrrryy|rrrryy rrwww.|rrwww. y...y.|.yy...",
    "frost f": "p.....p|....... pp.p.pp|..p.p.. .ppppp.|.ppppp. ..ypy..|ppypypp ...p...|p..p..p",
    "frost d": "cwwwc cwwwc .cwc. .cw.. ..w..",
    "moon b": "y...y.|.y.y.. .ggg..|.ggg.. ggwkg.|ggwkg. ggggg.|ggggg. g.g.g.|.g.g..",
    "moon h": "w.w.w..|.w.w.w. .rrrr..|.rrrr.. wrrrry.|wrrrry. .rrrrrr|.rrrrrr .s..s..|..ss...",
    "moon f": "..ppp..|..ppp.. .ppwpp.|.ppwpp. ppppppp|.ppppp. .c.c.c.|..c.c.. c..c..c|..c.c..",
    "moon w": "..ccc..|..ccc.. .cwccc.|.cccwc. ooooooo|ooooooo oyoyoyo|yoyoyoy .......|.......",
    "unlit": ".sss. .sks. .sks. .sss. ..n.. ..n.. ..n.. ..n.. .nnn.",
    "lit": """
        .ooo.|yoooy oyyyo|.yyy. oywyo|.ywy. .ooo.|yoooy ..n..|..n.. ..n..|..n.. ..n..|..n.. ..n..|..n..
        .nnn.|.nnn.
        """,
    "goal": """
        .....wbbb..|.....wbb... .....wbbbb.|.....wbbbbb .....wb....|.....w..b.. .....w.....|.....w.....
        ...ggggg...|...ggggg... .ggggggggg.|.ggggggggg. .ggennnegg.|.ggennnegg. ggenyyynegg|ggenyyynegg
        geenyyyneeg|geenyyyneeg eeenyyyneee|eeenyyyneee eeenyyyneee|eeenyyyneee
        """,
    "deck": "yuuuuuuuuuuuuuy onnnonnnnnonnno .o...........o.",
    "moon deck": """
        wcccccccccccccw|wcccccccccccccw .bbbbbbbbbbbbb.|.bbbbbbbbbbbbb. ..o....o....o..|..y....y....y..
        """,
}


@cache
def picture(name: str, world: str = "") -> Animation:
    """The world's own, if it has one."""
    return Animation.from_text(_PICTURES.get(f"{world} {name}") or _PICTURES[name], PALETTE, ticks=14)
