"""All that is written: the strip above the track, each driver's card, the controls, the results and the podium."""

from functools import lru_cache
from math import cos, sin, tau

from consoled.engine import (
    BLACK,
    GREEN,
    GREY,
    LARGE,
    ORANGE,
    PINK,
    PLAYER_COLOURS,
    PLAYER_MARKS,
    TICK_RATE,
    WHITE,
    YELLOW,
    Canvas,
    Size,
    Sprite,
    dim,
)

from . import art
from .car import CHARGED
from .state import RallyPhase, RallyState

STRIP = 6  # rows above the field
PLACES = ("1st", "2nd", "3rd", "4th")


def draw_strip(game: RallyState, canvas: Canvas) -> None:
    race, (news, until) = game.race, game.news
    if game.phase is not RallyPhase.RACE:
        name = race.track.name
        title = f"stage {game.stage + 1}/{game.stages}: {name}" if canvas.width > 64 else name
        canvas.text(canvas.width // 2, 0, title, WHITE, align="centre")
        return
    laps = race.track.laps
    seat = game.people[0] if len(game.people) == 1 else game.running[0]
    lap = f"{min(laps, race.cars[seat].lap + 1)}/{laps}"
    words = news if game.tick < until else ""
    canvas.sprite(_strip(canvas.width, tuple(game.running), lap, race.clock // TICK_RATE, words))


def draw_cards(game: RallyState, canvas: Canvas) -> None:
    """One in each corner of a wide display."""
    laps = game.race.track.laps
    for place, seat in enumerate(game.running):
        car, x, y = game.race.cars[seat], 1 + seat % 2 * (canvas.width - 31), STRIP + 2 + seat // 2 * 28
        lap = f"{car.time / TICK_RATE:.1f}" if car.time else f"lap {car.lap + 1}/{laps}"
        canvas.sprite(_card(seat, seat in game.people, place, lap, game.scores[seat]), x, y)
        if car.boost:
            canvas.rect(x + 2, y + 23, min(26, car.boost // 2), 1, ORANGE)
        elif car.drifting:
            full = car.charge >= CHARGED
            canvas.rect(x + 2, y + 23, 26 if full else 26 * car.charge / CHARGED, 1, PINK if full else GREY)


def draw_controls(game: RallyState, canvas: Canvas) -> None:
    left = canvas.width // 2 - 30
    canvas.sprite(_controls(game.race.wheel), left, 10)
    angle, seat = game.tick / 30, (game.people or [0])[0]
    heading = round((angle / tau + 0.3) * art.HEADINGS) % art.HEADINGS
    canvas.sprite(art.car(seat, heading, 1, 1), left + 48 + 3 * cos(angle), 14 + 3 * sin(angle))


def draw_results(game: RallyState, canvas: Canvas) -> None:
    left = canvas.width // 2 - 30
    _plate(canvas, left, 11, 60, 46)
    canvas.text(left + 3, 14, f"stage {game.stage + 1}/{game.stages}", GREY)
    canvas.text(left + 58, 14, "pts", GREY, align="right")
    for place, seat in enumerate(game.running):
        y, time, colour = 23 + place * 8, game.race.cars[seat].time, PLAYER_COLOURS[seat]
        canvas.sprite(PLAYER_MARKS[seat], left + 3, y)
        words = f"{time / TICK_RATE:.1f}" if time else PLACES[place] if game.gained[seat] else "out"
        canvas.text(left + 11, y, words, colour)
        canvas.text(left + 42, y, f"+{game.gained[seat]}", GREEN, align="right")
        canvas.text(left + 57, y, game.scores[seat], WHITE, align="right")


def draw_podium(game: RallyState, canvas: Canvas) -> None:
    middle, winner = canvas.width // 2, game.winner
    if winner is None:
        canvas.text(middle, 28, "time up", ORANGE, align="centre", font=LARGE)
        return
    who = "cpu wins" if winner not in game.people else "you win" if game.people == [winner] else ""
    canvas.text(middle, 2, who or f"P{winner + 1} wins", PLAYER_COLOURS[winner], align="centre", font=LARGE)
    for seat, column, height in zip(game.standings, (1, 0, 2, 3), (21, 16, 12, 9), strict=True):
        x, top, colour = middle - 30 + column * 15, 56 - height, PLAYER_COLOURS[seat]
        canvas.rect(x, top, 14, height, dim(colour, 0.3))
        canvas.rect(x, top, 14, 1, colour)
        canvas.text(x + 7, top + 3, game.scores[seat], WHITE, align="centre")
        hop = game.tick // 24 % 2 * (seat == winner)
        canvas.sprite(art.side_view(seat), x + 1, top - 6 - hop)
        if seat == winner:
            canvas.sprite(art.CUP, x + 2, top - 16 - hop)
    seat = next((seat for seat in game.standings if seat in game.people), winner)
    if time := game.times[seat]:
        minutes, tenths = divmod(round(time * 10 / TICK_RATE), 600)
        canvas.sprite(PLAYER_MARKS[seat], middle - 16, 58)
        canvas.text(middle - 8, 58, f"{minutes}:{tenths / 10:04.1f}", WHITE)


def _plate(canvas: Canvas, x: int, y: int, width: int, height: int) -> None:
    canvas.rect(x, y, width, height, BLACK)
    canvas.outline(x, y, width, height, dim(GREY, 0.7))


@lru_cache(maxsize=2)
def _strip(width: int, running: tuple[int, ...], lap: str, clock: int, news: str) -> Sprite:
    canvas, left = Canvas(Size(width, STRIP)), width // 2 - 32
    for place, seat in enumerate(running):
        canvas.sprite(PLAYER_MARKS[seat], left + 1 + place * 6, 0)
    if news:
        canvas.text(left + 45, 0, news, YELLOW, align="centre")
    else:
        canvas.text(left + 29, 0, lap, WHITE)
        canvas.text(left + 63, 0, f"{clock // 60}:{clock % 60:02}", GREY, align="right")
    return canvas.snapshot()


@lru_cache(maxsize=8)
def _card(seat: int, person: bool, place: int, lap: str, points: int) -> Sprite:
    canvas, colour = Canvas(Size(30, 26)), PLAYER_COLOURS[seat]
    canvas.outline(0, 0, 30, 26, dim(colour, 0.8 if person else 0.35))
    canvas.sprite(PLAYER_MARKS[seat], 3, 3)
    canvas.text(27, 3, PLACES[place], colour, align="right")
    canvas.text(15, 10, lap, WHITE, align="centre")
    canvas.text(15, 17, f"{points} pts", GREY, align="centre")
    return canvas.snapshot()


@lru_cache(maxsize=1)
def _controls(wheel: bool) -> Sprite:
    canvas = Canvas(Size(60, 52))
    _plate(canvas, 0, 0, 60, 52)
    canvas.sprite(art.STICK, 3, 4)
    canvas.text(13, 6, "turn" if wheel else "drive", WHITE)
    canvas.sprite(art.BUTTON, 3, 17)
    for y, key, effect, colour in ((17, "hold", "drift", PINK), (24, "let go", "boost", ORANGE)):
        canvas.text(13, y, key, WHITE)
        canvas.text(57, y, effect, colour, align="right")
    canvas.rect(3, 34, 7, 13, (96, 84, 64))
    canvas.rect(5, 34, 3, 13, (22, 22, 30))
    canvas.text(13, 35, "swept road", GREEN)
    canvas.text(13, 42, "is faster", GREEN)
    return canvas.snapshot()
