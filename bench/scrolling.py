"""A screen full of small tiles that scroll into new ground all the time, under 20 animated sprites."""

from consoled.engine import RAINBOW, Animation, Body, Camera, Game, Sprite, TileMap

_INK = dict(zip("abcdefgh", RAINBOW, strict=True))
_TILES = {letter: Sprite.from_text(f"{letter * 4} {letter}aa{letter} " * 2, _INK) for letter in _INK}
_WALK = Animation(Sprite.from_text(f"..{letter * 4}.. {letter * 8} " * 4, _INK) for letter in "bdfh")


class Scrolling(Game):
    def __init__(self):
        rows = ("".join(self.random.choices("abcdefg", k=1000)) for _ in range(22))
        self.level = TileMap("\n".join(["h" * 1000, *rows, "h" * 1000]), _TILES, size=4, solid="h")
        self.camera = Camera(self.level.box)
        self.walkers = [Body(4 + n * 11 % 52, 20 + n * 17 % 48, 8, 8, dx=0.5) for n in range(20)]

    def update(self, controls):
        self.walk()
        self.camera.follow(36 + self.tick / 2, 40 + abs(self.tick // 4 % 32 - 16))

    def walk(self):
        for walker in self.walkers:
            walker.x += walker.dx

    def draw(self, canvas):
        with self.camera.view(canvas):
            self.level.draw(canvas, self.tick)
            for n, walker in enumerate(self.walkers):
                canvas.sprite(_WALK.at(self.tick + n), walker.x, walker.y, mirror=n % 2)


class ScrollingBodies(Scrolling):
    """Each sprite also falls and bounces through the map."""

    def walk(self):
        for walker in self.walkers:
            walker.move(self.level, gravity=0.03, bounce=1)
