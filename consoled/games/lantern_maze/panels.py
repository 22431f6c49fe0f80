"""The score, lives and oil, the wide panel's margins, and the first screen."""

from functools import lru_cache

from consoled.engine import BLACK, GREY, RED, WHITE, YELLOW, Canvas, Size, Sprite, dim, seconds

from . import art
from .board import DARK_WALL, FLOOR_GLOW, WICK
from .hunters import Hunter, Mood
from .maze import LIGHTS
from .rules import GUTTERING, MOST_OIL
from .state import LanternState, Phase

_MARGIN, _BAR = 32, 7  # a wide panel's at each side; the strip above the maze
_NEAR = 5  # cells
_LOOKS = {Mood.HUNTING: "awake", Mood.DAZZLED: "dazzled"}
_MINDS = {"hound": "trails", "bat": "flanks", "spider": "lurks", "moth": "darts"}


def draw(game: LanternState, canvas: Canvas) -> None:
    night = game.night
    urge = game.tick // seconds(0.25) % 2 == 0 and _should_flare(game)
    if canvas.width < 64 + 2 * _MARGIN:
        canvas.sprite(_strip(game.scores[0], game.lives, night.oil, urge))
    else:
        _draw_margins(game, canvas, urge)
    if night.flare:
        width = 1 + 60 * night.flare // night.flare_length
        canvas.rect((canvas.width - width + 1) // 2, 6, width, 1, RED if night.flare < GUTTERING else YELLOW)


def _should_flare(game: LanternState) -> bool:
    night = game.night
    if game.phase is not Phase.PLAY or night.flare or not night.oil:
        return False
    return any(hunter.mood is Mood.HUNTING and night.gap(hunter) < _NEAR for hunter in night.hunters)


@lru_cache(maxsize=2)
def _strip(score: int, lives: int, oil: int, urge: bool) -> Sprite:
    canvas = Canvas(Size(64, _BAR))
    canvas.text(2, 0, score)
    _draw_oil(canvas, 23, 0, oil)
    if urge:
        canvas.text(36, 0, "fire", YELLOW)
    canvas.text(58, 0, "♥", RED, align="right")
    canvas.text(63, 0, lives, align="right")
    return canvas.snapshot()


def _draw_oil(canvas: Canvas, x: int, y: int, oil: int, pitch: int = 4) -> None:
    for place in range(MOST_OIL):
        canvas.sprite(art.piece("flask" if place < oil else "empty flask").at(0), x + place * pitch, y)


def _draw_margins(game: LanternState, canvas: Canvas, urge: bool) -> None:
    night, right = game.night, canvas.width - _MARGIN
    canvas.rect(0, 0, canvas.width, _BAR, BLACK)
    canvas.text(
        canvas.width // 2, 0, f"{game.maze_number} {night.maze.name}", night.maze.light, align="centre"
    )
    canvas.sprite(
        _tally(game.scores[0], game.lives, night.oil, urge, 100 * len(night.lit) // len(night.maze.lanes))
    )
    canvas.rect(right, 0, _MARGIN, canvas.height, BLACK)
    for row, hunter in enumerate(night.hunters):
        y, look = 3 + 16 * row, _LOOKS.get(hunter.mood, "asleep")
        canvas.sprite(art.hunter(hunter.name, look).at(game.tick), right + 2, y)
        canvas.text(right + 8, y, hunter.name, art.HUNTER_COLOURS[hunter.name])
        canvas.text(right + 2, y + 7, _doing(hunter), GREY)


def _doing(hunter: Hunter) -> str:
    if hunter.mood is Mood.HUNTING:
        return _MINDS[hunter.name] if hunter.chasing else "roams"
    return "flees" if hunter.mood is Mood.DAZZLED else "sleeps"


@lru_cache(maxsize=2)
def _tally(score: int, lives: int, oil: int, urge: bool, percent: int) -> Sprite:
    canvas, middle = Canvas(Size(_MARGIN, 64)), _MARGIN // 2
    for row, (label, value) in enumerate((("score", score), ("lit", f"{percent}%"))):
        canvas.text(middle, 3 + 16 * row, label, GREY, align="centre")
        canvas.text(middle, 10 + 16 * row, value, align="centre")
    canvas.text(middle, 35, "fire" if urge else "oil", YELLOW if urge else GREY, align="centre")
    _draw_oil(canvas, middle - 7, 42, oil, pitch=6)
    canvas.text(middle, 54, "♥" * lives if lives <= 5 else f"♥{lives}", RED, align="centre")
    return canvas.snapshot()


def draw_intro(game: LanternState, canvas: Canvas) -> None:
    """Two lanes act out the two controls."""
    age, amber = game.tick % seconds(2), LIGHTS["amber"]
    with canvas.shifted(canvas.width // 2 - 32, 0):
        canvas.text(32, 2, "<^▼> walk", WHITE, align="centre")
        x = 4 + age * 56 // seconds(2)
        for wick in range(x - x % 3 + 3, 62, 3):
            canvas.pixel(wick, 13, WICK)
        canvas.rect(2, 11, x - 2, 5, dim(amber, FLOOR_GLOW))
        for y in (10, 16):
            canvas.rect(2, y, 60, 1, DARK_WALL)
            canvas.rect(2, y, x + 1, 1, amber)
        canvas.sprite(art.piece("lantern").at(game.tick), x - 2, 11)
        canvas.text(
            32, 19, "light it all" if game.tick < seconds(2) else "it slows foes", amber, align="centre"
        )

        canvas.text(13, 37, "fire: flare", WHITE)
        canvas.sprite(art.piece("flask").at(game.tick), 7, 37)
        for y in (45, 51):
            canvas.rect(2, y, 60, 1, amber)
        flaring, gap = age >= seconds(0.8), abs(age - seconds(0.8)) // 7
        for place, name in enumerate(art.HUNTER_COLOURS):
            sprite = art.hunter(name, "dazzled" if flaring else "awake").at(game.tick)
            canvas.sprite(sprite, 16 + gap + 7 * place, 46)
        lantern = art.piece("flaring" if flaring else "lantern").at(game.tick)
        canvas.sprite(
            lantern, 8 + (gap * 3 // 2 if flaring else 0) - lantern.width // 2, 48 - lantern.height // 2
        )
        canvas.text(32, 54, "then hunt them", YELLOW, align="centre")
