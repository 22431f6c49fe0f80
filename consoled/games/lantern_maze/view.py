"""The maze and those in it. `panels` draws what is round it."""

from consoled.engine import (
    GREEN,
    RED,
    YELLOW,
    Canvas,
    Sprite,
    Walker,
    banner,
    dim,
    seconds,
)

from . import art, panels
from .board import CELL
from .hunters import Hunter, Mood
from .rules import GUTTERING, Night
from .state import LanternState, Phase

_FEW_LEFT = 12
_BLINK = seconds(0.17)
_STIRRING = seconds(0.8)
_RING = seconds(0.4)


def draw(game: LanternState, canvas: Canvas) -> None:
    if game.phase is Phase.INTRO:
        panels.draw_intro(game, canvas)
        return
    board = game.board.picture()
    left, top = (canvas.width - board.width + 1) // 2, (canvas.height - board.height + 7) // 2
    with canvas.shifted(left, top):
        canvas.sprite(board)
        if game.phase not in (Phase.CLEARED, Phase.VICTORY):
            _draw_prizes(game.night, canvas, game.tick)
            for hunter in game.night.hunters:
                _draw_walker(canvas, game.night, hunter.walker, _look(game, hunter))
        _draw_lantern(game, canvas)
        game.sparks.draw(canvas, game.tick, CELL)
    game.shake.draw(canvas, game.tick)
    panels.draw(game, canvas)
    game.popups.draw(canvas, game.tick, CELL, left, top)
    _draw_words(game, canvas)


def _draw_prizes(night: Night, canvas: Canvas, tick: int) -> None:
    if len(night.dark) <= _FEW_LEFT and tick // (2 * _BLINK) % 2:  # so that the last are easy to find
        glint = art.piece("glint").at(0)
        for x, y in night.dark:
            canvas.sprite(glint, x * CELL, y * CELL)
    flask = art.piece("flask").at(tick)
    for x, y in night.flasks:
        canvas.sprite(flask, x * CELL, y * CELL - 1)


def _look(game: LanternState, hunter: Hunter) -> Sprite:
    tick, flare, look = game.tick, game.night.flare, "awake"
    if hunter.mood is Mood.BANISHED:
        return art.piece("wisp").at(tick * 3)
    if hunter.mood is Mood.DAZZLED:
        look = "awake" if flare < GUTTERING and flare // _BLINK % 2 else "dazzled"
    elif hunter.mood is Mood.ASLEEP and game.phase is not Phase.READY:
        look = "awake" if hunter.sleep < _STIRRING and hunter.sleep // _BLINK % 2 else "asleep"
    return art.hunter(hunter.name, look).at(tick)


def _draw_walker(canvas: Canvas, night: Night, walker: Walker, sprite: Sprite) -> None:
    """In a tunnel, what has gone out at one side comes in at the other."""
    columns, rows = night.maze.size
    x, y = walker.x, walker.y
    left, top = x * CELL - sprite.width // 2, y * CELL - sprite.height // 2
    canvas.sprite(sprite, left, top)
    if not 0.5 <= x <= columns - 0.5:
        canvas.sprite(sprite, left + columns * (CELL if x < 1 else -CELL), top)
    elif not 0.5 <= y <= rows - 0.5:
        canvas.sprite(sprite, left, top + rows * (CELL if y < 1 else -CELL))


def _draw_lantern(game: LanternState, canvas: Canvas) -> None:
    night, age = game.night, game.tick - game.began
    x, y = night.lantern.x * CELL, night.lantern.y * CELL
    if game.phase is Phase.GAME_OVER:
        return
    if game.phase is Phase.SNUFFED:
        sprite = art.piece("snuffed").at(age)
    else:
        sprite = art.piece("flaring" if night.flare else "lantern").at(game.tick)
    if game.phase is Phase.READY:
        canvas.ring(x, y, 12.5 - age // 6 % 9, art.FRAME)
    elif night.flare and (burnt := night.flare_length - night.flare) < _RING:
        canvas.ring(x, y, 4 + burnt * 0.6, dim(art.FLAME, 1 - burnt / _RING), 2)
    _draw_walker(canvas, night, night.lantern, sprite)


def _draw_words(game: LanternState, canvas: Canvas) -> None:
    maze = game.night.maze
    if game.phase is Phase.READY and len(game.night.lit) == 1:
        clear_of_the_lantern = 0.35 if maze.start[1] >= maze.size[1] * 0.4 else 0.72
        banner(canvas, maze.name or f"maze {game.maze_number}", maze.light, y=clear_of_the_lantern)
    elif game.phase is Phase.CLEARED:
        banner(canvas, "all lit!", YELLOW)
    elif game.phase is Phase.GAME_OVER:
        banner(canvas, "game over", RED, str(game.scores[0]))
    elif game.phase is Phase.VICTORY:
        banner(canvas, "daybreak!", GREEN, str(game.scores[0]))
