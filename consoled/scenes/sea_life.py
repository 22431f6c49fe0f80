"""The aquarium's animals. Each faces right, with its poses side by side."""

from typing import NamedTuple

from consoled.engine import Animation

_COLOURS = {
    "o": (255, 110, 0),
    "O": (200, 60, 0),
    "w": (245, 245, 255),
    "k": (4, 4, 16),
    "y": (255, 220, 10),
    "Y": (235, 160, 0),
    "b": (30, 110, 255),
    "n": (15, 25, 130),
    "c": (30, 240, 255),
    "r": (255, 35, 45),
    "p": (255, 90, 190),
    "v": (175, 50, 255),
    "g": (110, 200, 90),
    "G": (35, 120, 55),
    "s": (170, 115, 35),
    "S": (100, 62, 20),
    "e": (105, 135, 175),
    "E": (60, 85, 130),
}


class Species(NamedTuple):
    art: str
    speed: float  # pixels a second
    beat: int = 30  # ticks in each pose

    def animation(self) -> Animation:
        return Animation.from_text(self.art, _COLOURS, self.beat)


CLOWNFISH = Species(
    """
    ....OOO....|....OOO....
    O..owoowo..|...owoowo..
    ooowwoowoko|.Oowwoowoko
    ooowwoowooo|.oowwoowooo
    O..owOOwoo.|.O.owoOwoo.
    ....O..O...|.....O.O...
    """,
    5,
)
BLUE_TANG = Species(
    """
    .....bbbbb...|.....bbbbb...
    y..bbnnnnbbb.|...bbnnnnbbb.
    yy.nnnbbnnwkb|.y.nnnbbnnwkb
    .yyynnnnbbbbb|.yyynnnnbbbbb
    yy.bbbbyybbb.|.y.bbbbybbbb.
    y...bbbbbbb..|....bbbbybb..
    ......bb.....|......bb.....
    """,
    6.5,
)
YELLOW_TANG = Species(
    """
    ...YYY....|...YYY....
    ..YyyyY...|..YyyyY...
    Y.yyyyyy..|..yyyyyy..
    yyyyyyyky.|.Yyyyyyky.
    yywyyYyyyy|.ywyYYyyyy
    Y.yyYyyy..|..yyyyyy..
    ..YyyyY...|..YyyyY...
    ...YY.....|...YY.....
    """,
    5.5,
)
ANGELFISH = Species(
    """
    .ww.......|ww........
    ...wy.....|..wwy.....
    ...kyw....|...kyw....
    ...kywk...|...kywk...
    w.wkywky..|..wkywky..
    wwwkywkyky|.wwkywkyky
    w.wkywkww.|.wwkywkww.
    ...kywk...|...kywk...
    ...kyw....|...kyw....
    ...wy.w...|..wwy.w...
    .ww..w....|ww....w...
    """,
    3.5,
    45,
)
GRAMMA = Species(
    """
    ...Ypvv..|...Ypvv..
    yyyypvvkv|.yyypvvkv
    yyYypvvvv|.yYypvvvv
    y...Y.v..|....Y.v..
    """,
    6,
)
TETRA = Species(
    """
    r.ccc|.rccc
    .rrw.|.rrw.
    """,
    8,
    20,
)
CRAB = Species(
    """
    rr.....rr|r.r...r.r
    r..w.w..r|rr.w.w.rr
    .rrrrrrr.|.rrrrrrr.
    ..rOOOr..|..rOOOr..
    .r.r.r.r.|r.r...r.r
    """,
    2,
)
TURTLE = Species(
    """
    .......sssssss.........|.......sssssss.........
    .....ssSssSssSss.......|.....ssSssSssSss.......
    ....sSssSSsSSssSs..ggg.|....sSssSSsSSssSs..ggg.
    ...ssSssSsssSssSssggkgg|...ssSssSsssSssSssggkgg
    ..SSSSSSSSSSSSSSSgggggg|..SSSSSSSSSSSSSSSgggggg
    .gggYYYYYYYYYgggGgGGG..|ggggYYYYYYYggggggGGGG..
    ggG..YYYYYYYgggG.......|.GG..YYggggggGG........
    ...........gggG........|......ggGGG............
    ..........ggG..........|.......................
    .........gG............|.......................
    """,
    4.5,
    80,
)
SHARK = Species(
    """
    ..............E...............|..............E...............
    E.............Ee..............|..............Ee..............
    .E............Eee.............|..E...........Eee.............
    .EE......E..EEEEEEEEEEE.......|..EE.....E..EEEEEEEEEEE.......
    ..EE..EEEEEEeeeeeeeeeeeEEEE...|...E..EEEEEEeeeeeeeeeeeEEEE...
    ...EeeeeeeeeeeeeeeeEeEeeekeeE.|...EeeeeeeeeeeeeeeeEeEeeekeeE.
    ..Ee..eeeeeeeeeeeeeEeEeeeeeeee|...e..eeeeeeeeeeeeeEeEeeeeeeee
    .Ee......wwwwwwwweeewwwwwkkw..|..Ee.....wwwwwwwweeewwwwwkkw..
    ..........E..wwwEeewwwwwww....|..........E..wwwEeewwwwwww....
    ...............EE.............|...............EE.............
    """,
    7,
    60,
)
JELLYFISH = Species(
    """
    ...ppppp...|....ppp....
    .ppwwppppp.|..ppwpppp..
    ppwpppppppp|..pwppppp..
    ppppppppppp|.ppppppppp.
    vpvpvpvpvpv|.ppppppppp.
    .v..p.p..v.|..vpvpvpv..
    .v..p.p..v.|..v.p.p.v..
    v..p...p..v|..v.p.p.v..
    v..p..p...v|.v..p..p.v.
    .v..p.p..v.|.v.p...p.v.
    ....p..p...|..v.p.p.v..
    ...p.......|....p.p....
    """,
    2.5,
    90,
)
VISITORS = (TURTLE, SHARK, JELLYFISH)
