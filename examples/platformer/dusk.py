from consoled.engine import PANEL, WIDE_PANEL, Animation, Camera, Game, Popups, Sound, Sprite, TileMap

LEVEL = """
...........................ooo........................o.o.o..........................................ooo....
#.................ooo......===.......oo..............=======.......o...o...o..............oo.......o........
%........ooo......===...............####.......................................ooo.......====....#.........#
%........===...........===.........#%%%%#.......==..#..s...#.......==..=...==...................#%.........%
%.P..ooo..........................#%%%%%%...........%======%..###..............===.............#%%.......F.%
%###########...#..s..#..###...####%%%%%%%..s..#......ooooo....%%%.............#..s..#..#..s...#%%%...######%
%%%%%%%%%%%%...%#####%..%%%...%%%%%%%%%%%#####%..#############%%%.............%#####%..%######%%%%...%%%%%%%
"""
LAND = {"g": (50, 220, 70), "b": (130, 70, 40), "d": (90, 45, 30), "h": (45, 25, 85)}
INK = {"w": (255, 255, 255), "k": (0, 0, 0), "y": (255, 214, 30), "c": (30, 210, 235), "p": (255, 90, 170)}
GRASS = Sprite.from_text("gggggg gbggbg bbbbbb bdbbbb bbbbdb bbbbbb", LAND)
EARTH = Sprite.from_text("bbbbbb bbbdbb bbbbbb dbbbbb bbbbdb bbbbbb", LAND)
LEDGE = Sprite.from_text("gggggg .g..g. ...... ...... ...... ......", LAND)
FLAG = Sprite.from_text("wcc.. wcccc wcccc wcc.. w.... w.... w.... w.... w.... w....", INK)
HERO = Animation.from_text(".w.w.|w.w.. .wwww|.wwww .wwkw|.wwkw .ccc.|cccc. wwww.|.www. .w.w.|w...w", INK)
SLIME = Animation.from_text(".ppp.|..... ppppp|.ppp. pkpkp|pkpkp ppppp|ppppp", INK, ticks=24)
COIN = Animation.from_text(".yy.|.yy.|.w.. ywyy|.wy.|.y.. yyyy|.yy.|.y.. .yy.|.yy.|.y..", INK, [48, 10, 10])
TILES = {"#": GRASS, "%": EARTH, "=": LEDGE, "F": FLAG, "P": HERO, "s": SLIME, "o": COIN}


HILLS = Sprite.from_text("...h........ ..hhh....h.. .hhhhh..hhh. hhhhhhhhhhhh hhhhhhhhhhhh", LAND).scaled(6)
JUMP = Sound("jump", "C5:30 G5")
DING = Sound("ding", "B5:40 E6:90")
OUCH = Sound("ouch", "E3:90 C3 A2:200")


class Dusk(Game):
    sizes = (PANEL, WIDE_PANEL)
    sounds = (JUMP, DING, OUCH)
    holds_fire = True

    def __init__(self):
        self.level = TileMap(LEVEL, TILES, size=6, solid="#%", ledges="=")
        self.hero = self.level.spawn("P")[0]
        self.slimes = self.level.spawn("s", dx=-0.12)
        self.camera = Camera(self.level.box)
        self.popups = Popups()

    def update(self, controls):
        pad, hero = controls.players[0], self.hero
        hero.dx += (pad.x * 0.4 - hero.dx) * 0.15
        if pad.fire.pressed and hero.air_ticks < 10 and hero.dy >= 0:
            hero.dy = -1.1
            self.play(JUMP)
        hero.move(self.level, gravity=0.03 if pad.fire else 0.05, drop=pad.down.held)
        self.camera.follow(hero.x + 10, hero.y)
        for _ in self.level.collect(hero, "o"):
            self.earn(10)
        for slime in self.slimes[:]:
            slime.move(self.level, bounce=1)
            if hero.overlaps(slime) and hero.dy > 0:
                self.slimes.remove(slime)
                hero.dy = -0.9
                self.earn(50)
        if hero.y > 80 or any(hero.overlaps(slime) for slime in self.slimes):
            self.play(OUCH)
            self.finish()
        elif self.level.touching(hero, "F"):
            self.earn(500)
            self.finish(winner=0)

    def earn(self, points):
        self.scores[0] += points
        self.popups.show(self.tick, self.hero.x, self.hero.y - 2, points, INK["y"])
        self.play(DING)

    def draw(self, canvas):
        canvas.gradient((5, 5, 40), (190, 70, 70))
        with self.camera.view(canvas):
            canvas.backdrop(HILLS, y=12, depth=0.3)
            self.level.draw(canvas, self.tick)
            for slime in self.slimes:
                canvas.sprite(SLIME.at(self.tick), slime.x, slime.y)
            canvas.sprite(HERO.at(self.hero.x * 3), self.hero.x, self.hero.y, mirror=self.hero.facing < 0)
            self.popups.draw(canvas, self.tick)
        canvas.text(1, 1, self.scores[0])
