"""Snake: eat, grow, and keep clear of the walls and your own tail."""

from consoled import engine
from consoled.engine import Canvas, Controls, Game

CELL, COLUMNS, ROWS = 4, 15, 13
LEFT, TOP = 2, 10  # the field's corner, in pixels
WAYS = [(1, 0), (0, 1), (-1, 0), (0, -1)]
FIELD = [(x, y) for x in range(COLUMNS) for y in range(ROWS)]


EAT = engine.Sound("eat", "E5:40 A5:60")
CRASH = engine.Sound("crash", "A3:120 F3 C3:300", wave="sawtooth")


SPEED = engine.Setting("speed", {"slow": 26, "normal": 18, "fast": 11}, "normal")
ICON = engine.Sprite.from_text(
    """
    ..gggggyy...
    .ggggggyy.r.
    .gg.........
    .ggggggggg..
    ..ggggggggg.
    .........gg.
    .gggggggggg.
    gggggggggg..
    """,
    {"g": engine.GREEN, "y": engine.YELLOW, "r": engine.RED},
)


class Chaser(engine.Computer):
    def move(self):
        snake = self.game

        def distance(way):
            x, y = snake.ahead(way)
            return abs(x - snake.apple[0]) + abs(y - snake.apple[1])

        safe = [way for way in WAYS if snake.is_safe(snake.ahead(way))]
        self.pad.x, self.pad.y = min(safe or WAYS, key=distance)


class Snake(Game):
    title = "Snake"
    sizes = (engine.PANEL,)
    sounds = (EAT, CRASH)
    hint = "eat the apples"
    icon = ICON
    settings = (SPEED,)
    computer = Chaser

    def __init__(self):
        self.body = [(3, 6), (2, 6), (1, 6)]  # head first
        self.way = (1, 0)
        self.apple = (10, 6)
        self.pace = self.setting(SPEED)  # ticks to a step

    def update(self, controls: Controls):
        self.steer(controls.players[0])
        if self.tick >= engine.seconds(1) and self.tick % self.pace == 0:
            self.advance(self.ahead(self.way))

    def steer(self, pad):
        for way, pushed in zip(WAYS, (pad.right, pad.down, pad.left, pad.up), strict=True):
            if pushed and self.ahead(way) != self.body[1]:
                self.way = way

    def ahead(self, way):
        x, y = self.body[0]
        return x + way[0], y + way[1]

    def is_safe(self, cell):
        return cell in FIELD and cell not in self.body[:-1]

    def advance(self, head):
        if not self.is_safe(head):
            self.play(CRASH)
            self.finish()
            return
        self.body.insert(0, head)
        if head == self.apple:
            self.scores[0] += 10
            self.play(EAT)
            free = [cell for cell in FIELD if cell not in self.body]
            self.apple = self.random.choice(free or FIELD)
        else:
            self.body.pop()

    def draw(self, canvas: Canvas):
        canvas.text(32, 1, self.scores[0], align="centre")
        x, y = self.apple
        canvas.rect(LEFT + x * CELL, TOP + y * CELL, 3, 3, engine.RED)
        canvas.outline(LEFT - 2, TOP - 2, COLUMNS * CELL + 3, ROWS * CELL + 3, engine.BLUE)
        for place, (x, y) in enumerate(self.body):
            colour = engine.mix(engine.GREEN, engine.CYAN, place / len(self.body))
            canvas.rect(LEFT + x * CELL, TOP + y * CELL, 3, 3, colour if place else engine.YELLOW)
