"""The race, at one pixel to a unit. A wide display adds a card for each driver."""

from math import atan2, pi, sin, tau

from consoled.engine import (
    BLACK,
    GREEN,
    GREY,
    ORANGE,
    PINK,
    PLAYER_COLOURS,
    PLAYER_MARKS,
    RED,
    Canvas,
    clamp,
    seconds,
)

from . import art, boards, scenery
from .boards import STRIP
from .car import CHARGED, FLIGHT, Car
from .road import HEIGHT, WIDTH
from .state import RallyPhase, RallyState

_HEADING = art.HEADINGS / tau


def draw(game: RallyState, canvas: Canvas) -> None:
    left, phase = (canvas.width - WIDTH) // 2, game.phase
    if phase is RallyPhase.PODIUM:
        canvas.gradient(BLACK, (20, 10, 50))
        game.sparks.draw(canvas, game.tick, 1, left, STRIP)
        boards.draw_podium(game, canvas)
    else:
        if left:
            canvas.sprite(scenery.countryside(game.race.track.scene, canvas.size), 0, STRIP)
        canvas.inset(game.field, y=STRIP)
        for car in game.race.cars:
            _draw_car(game, canvas, car, left)
        game.sparks.draw(canvas, game.tick, 1, left, STRIP)
        for seat in game.people:
            _point_out(game, canvas, game.race.cars[seat], left)
        boards.draw_strip(game, canvas)
        if left:
            boards.draw_cards(game, canvas)
    if phase is RallyPhase.CONTROLS:
        boards.draw_controls(game, canvas)
    elif phase is RallyPhase.GRID:
        _draw_lights(game, canvas)
    elif phase is RallyPhase.RESULTS:
        boards.draw_results(game, canvas)


def _draw_car(game: RallyState, canvas: Canvas, car: Car, left: int) -> None:
    x, y = left + car.x, STRIP + car.y
    if car.boost or car.drifting:
        colour = ORANGE if car.boost else PINK if car.charge >= CHARGED else GREY
        game.trails[car.seat].draw(canvas, colour, 1, left, STRIP)
    if car.air:
        canvas.ball(x, y + 1, 2, BLACK)
        y -= 3 * sin(pi * car.air / FLIGHT)
    heading = round(atan2(car.nose_y, car.nose_x) * _HEADING) % art.HEADINGS
    across, down = int(x * 2 + 0.5), int(y * 2 + 0.5)
    sprite = art.car(car.seat, heading, across & 1, down & 1, 8 < car.air < FLIGHT - 8)
    canvas.sprite(sprite, across // 2 - 4, down // 2 - 4)


def _point_out(game: RallyState, canvas: Canvas, car: Car, left: int) -> None:
    """A person's mark and the way ahead: on the grid, and whenever they stand still or go backwards."""
    race = game.race
    starting = game.phase is RallyPhase.GRID or 0 < race.clock < seconds(0.4)
    lost = car.furthest - car.post > 4 or abs(car.dx) + abs(car.dy) < 0.004
    if not (starting or (lost and game.phase is RallyPhase.RACE and car.time is None)):
        return
    posts = race.track.posts
    x, y, way_x, way_y = posts[car.post % len(posts)]
    side = 5.5 if (car.y - y) * way_x > (car.x - x) * way_y else -5.5
    x = left + clamp(car.x - way_y * side - 2, 0, WIDTH - 5)
    y = STRIP + clamp(car.y + way_x * side - 2, 0, HEIGHT - 5)
    canvas.rect(x - 1, y - 1, 7, 7, BLACK)
    canvas.sprite(PLAYER_MARKS[car.seat], x, y)
    if game.tick % 48 < 24 and len(game.people) == 1:  # several rings would hide the grid
        canvas.ring(left + car.x + 0.5, STRIP + car.y + 0.5, 4.5, PLAYER_COLOURS[car.seat])
    first = car.post + 6 if car.furthest > 0 else 4
    for ahead in range(first + game.tick // 6 % 6, first + 18, 6):
        x, y, way_x, way_y = posts[ahead % len(posts)]
        canvas.sprite(art.arrow(round(atan2(way_y, way_x) * 8 / tau) % 8), left + x - 2, STRIP + y - 2)


def _draw_lights(game: RallyState, canvas: Canvas) -> None:
    """In the half of the field that the grid is not in."""
    x, y = canvas.width // 2 - 14, STRIP + (8 if game.race.track.posts[0][1] > HEIGHT / 2 else 38)
    canvas.rect(x, y, 28, 12, BLACK)
    canvas.outline(x, y, 28, 12, GREY)
    for light in range(3):
        colour = GREEN if game.wait.ticks < 6 else RED if light <= 3 - game.wait.number else (60, 16, 16)
        canvas.ball(x + 6 + light * 8, y + 6, 3.2, colour)
