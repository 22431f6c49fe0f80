"""The picture. A wider display shows more of the level."""

from functools import lru_cache

from consoled.engine import (
    CYAN,
    GREEN,
    GREY,
    PINK,
    PLAYER_MARKS,
    RED,
    TICK_RATE,
    WHITE,
    YELLOW,
    Canvas,
    Frame,
    Size,
    Sprite,
    banner,
    seconds,
)

from . import scenery
from .art import picture
from .patrols import DECK, Dropper, foot_of
from .rules import Course
from .state import HopperState, Phase

_BAR = 7
_NAME_SHOWN, _MARK_SHOWN = seconds(1.4), seconds(1.2)
_LITTLE_TIME = 10


def draw(game: HopperState, canvas: Canvas) -> None:
    course, tick = game.course, game.tick
    with game.camera.view(canvas):
        left, top, right, _ = canvas.visible
        canvas.restore(_landscape(canvas.size, course, course.changes, left, top, tick // 28 % 2))
        _draw_patrols(course, canvas, tick, left - DECK, right + DECK)
        game.sparks.draw(canvas, tick)
        game.popups.draw(canvas, tick)
        _draw_hopper(game, canvas)
    game.shake.draw(canvas, tick)
    left_over = -(-course.time_left // TICK_RATE)
    canvas.sprite(_bar(canvas.width, game.lives, game.scores[0], left_over, course.level.seconds))
    _draw_words(game, canvas)


@lru_cache(maxsize=2)
def _landscape(size: Size, course: Course, changes: int, left: float, top: float, flicker: int) -> Frame:
    """Most ticks can use the last one, as a run moves the camera by a pixel in every third."""
    canvas, world = _scratch_canvas(size, course), course.level.world
    with canvas.shifted(-left, 0):
        canvas.backdrop(scenery.sky(world), depth=0.1)
        canvas.backdrop(scenery.near_hills(world), size.height - scenery.NEAR_HEIGHT, depth=0.35)
    with canvas.shifted(-left, -top):
        for cell, reached in course.checkpoints.items():
            _stand(canvas, picture("lit" if reached else "unlit").frames[flicker * reached], *foot_of(cell))
        _stand(canvas, picture("goal").frames[flicker], *foot_of(course.goal))
        course.tiles.draw(canvas)
    return canvas.frame()


@lru_cache(maxsize=2)
def _scratch_canvas(size: Size, course: Course) -> Canvas:
    """Each course has its own, as another thread may be drawing the first."""
    return Canvas(size)


@lru_cache(maxsize=2)
def _bar(width: int, lives: int, score: int, left_over: int, allowed: int) -> Sprite:
    canvas = Canvas(Size(width, _BAR))
    canvas.text(1, 1, "♥", RED)
    canvas.text(8, 1, lives)
    canvas.text(width - 1, 1, score, YELLOW, align="right")
    length = width - 40
    canvas.rect(15, 2, length, 3, (40, 42, 60))
    canvas.rect(15, 2, -(-length * left_over // allowed), 3, GREEN if left_over > _LITTLE_TIME else RED)
    return canvas.snapshot()


def _stand(canvas: Canvas, sprite: Sprite, x: float, y: float, mirror: bool = False) -> None:
    canvas.sprite(sprite, x - sprite.width / 2, y - sprite.height, mirror)


def _draw_patrols(course: Course, canvas: Canvas, tick: int, left: float, right: float) -> None:
    world, time = course.level.world, course.time
    for platform in course.platforms:
        if left < platform.right and platform.left < right:
            x, y = platform.at(time)
            canvas.sprite(picture("deck", world).at(tick), x - DECK / 2, y)
    for foe in course.foes:
        if left < foe.right and foe.left < right:
            (x, y), lap = foe.at(time), foe.lap(time)
            if isinstance(foe, Dropper):
                x += time // 5 % 2 if foe.HANGS - 0.2 < lap < foe.HANGS else 0
            mirror = lap > 0.5 if foe.left < foe.right else course.hopper.x < x
            _stand(canvas, picture(foe.kind, world).at(tick), x, y, mirror)


def _draw_hopper(game: HopperState, canvas: Canvas) -> None:
    course, age = game.course, game.tick - game.phase_began
    hopper = course.hopper
    x, y = hopper.middle, hopper.bottom
    if game.phase in (Phase.TUMBLE, Phase.GAME_OVER):
        if hopper.y < course.tiles.box.bottom:
            _stand(canvas, picture("fall").at(0).turned(age // 12), x, y + age * (age - 56) / 70)
    elif game.phase in (Phase.CLEARED, Phase.VICTORY):
        door_x, door_y = foot_of(course.goal)
        way, beat = min(1, age / 30), age % 48
        y += (door_y - y) * way + beat * (beat - 48) / 80
        _stand(canvas, picture("rise" if beat < 24 else "fall").at(0), x + (door_x - x) * way, y)
    else:
        if hopper.on_ground:
            pose = "run" if abs(hopper.dx) > 0.05 else "stand"
        else:
            pose = "rise" if hopper.dy < 0 else "fall"
        if course.time >= course.shielded_until or age // 8 % 3 < 2:
            _stand(canvas, picture(pose).at(game.tick), x, y, hopper.looking < 0)
        if age < _MARK_SHOWN and game.phase is Phase.PLAY:
            _stand(canvas, PLAYER_MARKS[0], x, y - 9)


def _draw_words(game: HopperState, canvas: Canvas) -> None:
    phase, course = game.phase, game.course
    if phase is Phase.PLAY:
        if game.tick - game.level_began < _NAME_SHOWN:
            canvas.sprite(_title(canvas.width, game.level_number, course.level.name), 0, _BAR)
    elif phase is Phase.CONTROLS:
        canvas.sprite(_controls(), canvas.width // 2 - 30, 10)
    elif phase is Phase.CLEARED:
        banner(canvas, "CLEAR" if course.seeds_left else "ALL SEEDS", GREEN, game.news, y=0.3)
    elif phase is Phase.VICTORY:
        banner(canvas, "HOME!", YELLOW, game.news, y=0.3)
    elif phase is Phase.GAME_OVER:
        banner(canvas, "GAME OVER", RED, f"LEVEL {game.level_number}", y=0.35)
    elif game.news:
        banner(canvas, game.news, RED, y=0.3)


@lru_cache(maxsize=1)
def _title(width: int, number: int, name: str) -> Sprite:
    canvas = Canvas(Size(width, 13 if name else 7))
    canvas.text(width // 2, 1, f"LEVEL {number}", CYAN, align="centre")
    canvas.text(width // 2, 7, name or " ", align="centre")
    return canvas.snapshot()


@lru_cache(maxsize=1)
def _controls() -> Sprite:
    canvas = Canvas(Size(60, 25))
    canvas.outline(0, 0, 60, 25, GREY)
    for line, (control, does) in enumerate((("< >", "RUN"), ("FIRE", "HOP"), ("HOLD", "HIGHER"))):
        canvas.text(15, 3 + 7 * line, control, PINK, align="centre")
        canvas.text(30, 3 + 7 * line, does, WHITE)
    return canvas.snapshot()
