"""Scores, lives and shields: a strip above the cave, and a panel beside it on a wide display."""

from functools import lru_cache

from consoled.engine import (
    CYAN,
    GREY,
    PLAYER_COLOURS,
    PLAYER_MARKS,
    RED,
    WHITE,
    Canvas,
    Size,
    Sprite,
    dim,
)

from ..labels import PALE_COLOURS, draw_score
from . import art
from .cave import BOTTOM, TOP, WIDTH
from .ship import FULL_CHARGE, Ship
from .state import CaveRaiderState

SIDE_PANEL = 29
_BAR = 26
# A ship's seat, score, lives, the lit length of its shield's bar, its weapon and its power.
Standing = tuple[int, int, int, int, str, int]


def draw(game: CaveRaiderState, canvas: Canvas) -> None:
    cave, ships = game.raid.field.cave, game.raid.field.ships
    if canvas.width == WIDTH:
        width, left = WIDTH // len(ships), 0
        for ship in ships:
            canvas.sprite(_strip(_standing(game, ship), width), left)
            left += width
        return
    canvas.sprite(_panel(tuple(_standing(game, ship) for ship in ships)))
    way = canvas.width - SIDE_PANEL
    canvas.sprite(_route(way, game.stage_number, cave.stage.name, way * cave.scroll // cave.end), SIDE_PANEL)


@lru_cache(maxsize=2)
def boss_bar(length: int) -> Sprite:
    canvas = Canvas(Size(WIDTH, 3))
    canvas.rect(1, 1, WIDTH - 2, 1, dim(RED, 0.3))
    canvas.rect(1, 1, length, 1, RED)
    return canvas.snapshot()


def _standing(game: CaveRaiderState, ship: Ship) -> Standing:
    charge = ship.charge * _BAR // FULL_CHARGE
    return ship.seat, game.scores[ship.seat], ship.lives, charge, ship.weapon, ship.power


@lru_cache(maxsize=4)
def _strip(standing: Standing, width: int) -> Sprite:
    """A lone ship has the room to name its weapon."""
    seat, score, lives, charge, weapon, power = standing
    canvas = Canvas(Size(width, TOP))
    draw_score(canvas, 0, 0, score, PALE_COLOURS[seat])
    for life in range(lives):
        canvas.rect(21 + life % 3 * 3, life // 3 * 3, 2, 2, PLAYER_COLOURS[seat])
    _shield(canvas, 0, 6, charge)
    if width == WIDTH:
        _weapon(canvas, 39, 0, weapon, power)
    return canvas.snapshot()


@lru_cache(maxsize=2)
def _panel(standings: tuple[Standing, ...]) -> Sprite:
    canvas = Canvas(Size(SIDE_PANEL, BOTTOM))
    canvas.rect(SIDE_PANEL - 1, 0, 1, BOTTOM, dim(GREY, 0.6))
    for seat, score, lives, charge, weapon, power in standings:
        top = 1 + 33 * seat
        canvas.sprite(PLAYER_MARKS[seat], 1, top)
        draw_score(canvas, 8, top, score, PALE_COLOURS[seat])
        for life in range(lives):
            canvas.sprite(art.ship(seat, 0), 1 + life * (9 if lives < 4 else 5), top + 7)
        _weapon(canvas, 1, top + 14, weapon, power)
        for row in range(2):
            _shield(canvas, 1, top + 24 + row, charge)
    if len(standings) == 1:
        top = 42 - 33 * standings[0][0]
        canvas.text(14, top, "fire", GREY, align="centre")
        canvas.text(14, top + 7, "joins", GREY, align="centre")
    return canvas.snapshot()


@lru_cache(maxsize=2)
def _route(width: int, number: int, name: str, done: int) -> Sprite:
    canvas = Canvas(Size(width, TOP))
    canvas.text(2, 0, f"{number}  {name}", GREY)
    canvas.rect(0, 6, width, 1, dim(GREY, 0.45))
    canvas.rect(0, 6, done, 1, WHITE)
    return canvas.snapshot()


def _shield(canvas: Canvas, x: int, y: int, charge: int) -> None:
    canvas.rect(x, y, _BAR, 1, dim(CYAN, 0.25))
    canvas.rect(x, y, charge, 1, WHITE if charge == _BAR else CYAN)


def _weapon(canvas: Canvas, x: int, y: int, weapon: str, power: int) -> None:
    colour = art.WEAPON_COLOURS[weapon]
    canvas.text(x, y, weapon, colour if power else GREY)
    for level in range(power):
        canvas.rect(x + 8 * level, y + 6, 7, 1, colour)
