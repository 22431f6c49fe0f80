"""A match on the 8x8 matrix: a window on the sea, which follows one serpent's head."""

from functools import cache

from consoled.engine import BLACK, WHITE, Canvas, Sprite, clamp, seconds

from .arena import COLUMNS, ROWS, offset
from .state import Phase, SerpentsState

# What fire does, above where the knob points.
_KNOB = (
    "..#..... .#####.. ..#..#.. .....#.. .....#.. ........ ##...... ########",
    ".....#.. ..#####. ..#..#.. ..#..... ..#..... ........ ......## ########",
    "##....## ..#..#.. ..#..#.. ...##... ........ ........ ...##... ########",
)
_STICK = (
    "...##... ..####.. .#....#. ##....## ##....## .#....#. ..####.. ...##...",
    "##....## ..#..#.. ..#..#.. ...##... ........ ..####.. ..####.. ########",
)
_CUP = "######## #.####.# .######. ..####.. ...##... ...##... ..####.. ........"
_CROSS = "........ .#....#. ..#..#.. ...##... ...##... ..#..#.. .#....#. ........"
_picture = cache(Sprite.from_text)


def draw(game: SerpentsState, canvas: Canvas) -> None:
    seat = game.followed.seat
    if game.phase is Phase.CONTROLS:
        lessons = _STICK if game.followed.knob is None else _KNOB
        canvas.sprite(_picture(lessons[game.tick * len(lessons) // seconds(3) % len(lessons)]))
    elif game.phase is Phase.END and game.sea.alone:
        score = game.scores[seat]
        canvas.text(0 if score < 100 else game.wait.ticks // 15 % 20 - 12, 1, score)
    elif game.phase is Phase.END:
        canvas.sprite(_picture(_CUP if game.winner == seat else _CROSS))
    elif game.phase is Phase.RESULT:
        canvas.sprite(_picture(_CUP if game.taker == seat else _CROSS))
    else:
        _window(game, canvas)


def _window(game: SerpentsState, canvas: Canvas) -> None:
    """All that is solid is lit. The head flickers. Pearls blink, at the rim if the nearest is out of sight."""
    sea, me, blink = game.sea, game.followed, game.tick % 48 < 24
    if me not in sea.serpents and sea.serpents:
        me = sea.serpents[0]
    x, y = 3 + (me.bearing[0] < 0), 3 + (me.bearing[1] < 0)
    left, top = me.head[0] - x, me.head[1] - y
    lit = sea.taken.union(sea.pearls) if blink else sea.taken | sea.rising
    for column, row in lit:
        if (across := (column - left) % COLUMNS) < 8 and (down := (row - top) % ROWS) < 8:
            canvas.pixel(across, down, WHITE)
    canvas.pixel(x, y, WHITE if game.tick % 16 < 11 else BLACK)
    if game.phase is Phase.READY:
        step = game.tick // 12 % 4
        canvas.pixel(x + me.way[0] * step, y + me.way[1] * step, WHITE)
    if sea.pearls and game.tick % 48 < 10:
        dx, dy = min((offset(me.head, cell) for cell in sea.pearls), key=lambda to: abs(to[0]) + abs(to[1]))
        canvas.pixel(clamp(x + dx, 0, 7), clamp(y + dy, 0, 7), WHITE)
