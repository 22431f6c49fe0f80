"""The wells and their figures. What lies still is drawn only when it changes."""

from consoled.engine import (
    BLACK,
    GREY,
    PLAYER_COLOURS,
    PLAYER_MARKS,
    RAINBOW,
    WHITE,
    YELLOW,
    Canvas,
    Cell,
    Colour,
    dim,
    mix,
    seconds,
)

from ..labels import seat_name
from ..layer import Layer
from .art import COLOURS, GLOW, block, glow, hollow, row_picture, upright
from .cards import draw_intro, draw_result
from .flourishes import Flourishes
from .layout import Station, stations
from .stack import EMPTY, FLOOR, RIM, ROWS, RUBBLE
from .state import StackfallState
from .well import CLEAR_TICKS, FULL_HEAT, LOCK_TICKS, MELT_TICKS, Phase, Well

_COLD: Colour = (70, 34, 14)
_NOTICE, _TO_STONE = seconds(1.2), seconds(1)


class View:
    def __init__(self) -> None:
        self.flourishes = Flourishes(), Flourishes()
        self.quickened = -_NOTICE  # ticks at which these happened
        self.ended = 0
        self._still = Layer(_paint_still)

    def draw(self, game: StackfallState, canvas: Canvas) -> None:
        places, tick = stations(canvas.size, tuple(game.wells), tuple(game.people)), game.tick
        sunk = [self.flourishes[seat].sunk(tick, at.cell) for seat, at in places.items()]
        wells = [(well.stack.rows, well.next, well.heat, well.cleared) for well in game.wells.values()]
        self._still.draw(canvas, (wells, sunk, game.speed, game.scores[:]), game, places, sunk)
        if game.intro.ticks and game.people:
            draw_intro(game, canvas, places)
            return
        for seat, at in places.items():
            well = game.wells[seat]
            if well.phase is Phase.FALLING and not game.decided:
                _draw_piece(canvas, at, well, tick)
            elif well.phase is Phase.MELTING:
                _draw_drips(canvas, at, well, tick)
            elif well.phase is Phase.CLEARING:
                _draw_clearing(canvas, at, well)
            if well.next_is_molten:
                _draw_next(canvas, at, well, tick)
            if well.incoming >= 1 and not game.decided:
                _draw_threat(canvas, at, int(well.incoming), tick)
        for seat, at in places.items():
            self.flourishes[seat].draw(canvas, tick, at)
            if 1 - seat in places:
                self.flourishes[seat].draw_throw(canvas, tick, at, places[1 - seat])
        if game.decided:
            self._draw_end(game, canvas, places)
        elif tick - self.quickened < _NOTICE:
            for at in places.values():
                _draw_quickening(canvas, at, (tick - self.quickened) / _NOTICE)

    def _draw_end(self, game: StackfallState, canvas: Canvas, places: dict[int, Station]) -> None:
        age = game.tick - self.ended
        for seat, at in places.items():
            if seat == game.winner:
                _draw_confetti(canvas, at, age)
                continue
            for y in range(max(0, ROWS - ROWS * age // _TO_STONE), ROWS):
                stone = "".join(
                    EMPTY if one == EMPTY else RUBBLE for one in game.wells[seat].stack.rows[RIM + y]
                )
                canvas.sprite(row_picture(stone, at.cell), at.left, at.top + y * at.cell)
        if age > _TO_STONE:
            draw_result(game, canvas)


def _paint_still(canvas: Canvas, game: StackfallState, places: dict[int, Station], sunk: list[int]) -> None:
    for (seat, at), down in zip(places.items(), sunk, strict=True):
        for y, row in enumerate(game.wells[seat].stack.rows[RIM:]):
            canvas.sprite(row_picture(row, at.cell), at.left, at.top + y * at.cell + down)
    for seat, at in places.items():
        colour = dim(PLAYER_COLOURS[seat], 0.8)
        for x in (at.left - 1, at.left + at.width):
            canvas.rect(x, at.top - 1, 1, at.height + 1, colour)
        canvas.rect(at.left - 1, at.top + at.height, at.width + 2, 1, colour)
        _draw_figures(game, canvas, at, seat)


def _draw_figures(game: StackfallState, canvas: Canvas, at: Station, seat: int) -> None:
    well, score = game.wells[seat], game.scores[seat]
    _draw_next(canvas, at, well, 0)
    if at.heat and at.heat[2] >= 30 and at.labelled:
        canvas.text(at.heat[0] + at.heat[2] // 2, at.heat[1] - 6, "heat", GREY, align="centre")
    if at.heat:
        x, y, width, height = at.heat
        canvas.rect(x, y, width, height, _COLD if well.melts else dim(GREY, 0.4))
        canvas.rect(x, y, width * min(well.heat, FULL_HEAT) // FULL_HEAT, height, GLOW[1])
    if at.mark:
        x, y = at.mark
        canvas.sprite(PLAYER_MARKS[seat], x - (9 if at.labelled else 2), y)
        if at.labelled:
            canvas.text(x - 2, y, seat_name(seat, game.people), PLAYER_COLOURS[seat])
    short = f"{score // 1000}K{score // 100 % 10}"[:3] if score > 999 and at.cell < 3 else score
    for point, label, figure, colour in (
        (at.score, "score", short, WHITE),
        (at.rows, "rows", well.cleared, COLOURS["o"]),
        (at.speed, "speed", game.speed, YELLOW),
    ):
        if point:
            canvas.text(*point, figure, colour, align="centre")
            if at.labelled:
                canvas.text(point[0], point[1] - 6, label, GREY, align="centre")


def _draw_next(canvas: Canvas, at: Station, well: Well, tick: int) -> None:
    if at.next:
        left, top, cell = at.next
        for index, (x, y) in enumerate(upright(well.next)):
            colour = glow(tick, index) if well.next_is_molten else COLOURS[well.next]
            canvas.sprite(block(colour, cell), left + x * cell // 2, top + y * cell // 2)


def _in_sight(at: Station, cells: list[Cell]) -> list[Cell]:
    """The top left pixels of those that are below the rim."""
    (left, top), cell = at.origin, at.cell
    return [(left + x * cell, top + y * cell) for x, y in cells if y >= RIM]


def _draw_piece(canvas: Canvas, at: Station, well: Well, tick: int) -> None:
    piece = well.piece
    if piece.molten:
        gap = hollow(GLOW[2] if tick // 24 % 2 else dim(GLOW[0], 0.55), at.cell)
        for x, y in _in_sight(at, well.drips):
            canvas.sprite(gap, x, y)
        if well.cleared < FULL_HEAT + 1 and well.age < _NOTICE and at.cell > 1:  # the first is named
            word = "molten" if at.cell > 2 else "hot"
            canvas.text(at.left + at.width // 2, at.top + 5 * at.cell, word, GLOW[1], align="centre")
        for index, (x, y) in enumerate(_in_sight(at, piece.cells)):
            canvas.sprite(block(glow(tick, index), at.cell), x, y)
        return
    colour = COLOURS[piece.shape]
    shadow = hollow(dim(mix(colour, WHITE, 0.3), 0.5 if at.cell > 2 else 0.38), at.cell)
    for x, y in _in_sight(at, well.shadow.cells):
        canvas.sprite(shadow, x, y)
    solid = block(mix(colour, WHITE, 4 * well.rested // LOCK_TICKS / 5), at.cell)  # it pales as it sets
    for x, y in _in_sight(at, piece.cells):
        canvas.sprite(solid, x, y)


def _draw_drips(canvas: Canvas, at: Station, well: Well, tick: int) -> None:
    (left, top), cell, share = at.origin, at.cell, well.age / MELT_TICKS
    for index, ((x, start), (_, end)) in enumerate(
        zip(sorted(well.landed.cells), sorted(well.drips), strict=True)
    ):
        start = max(start, RIM)
        x, y, run = left + x * cell, top + start * cell, int(max(0, end - start) * cell * share)
        canvas.rect(x + cell // 3, y, max(1, cell - 2), run, GLOW[0])
        canvas.sprite(block(glow(tick, index), cell), x, y + run)


def _draw_clearing(canvas: Canvas, at: Station, well: Well) -> None:
    """Full rows turn white, and part from the middle."""
    gone = at.width // 2 * well.age // CLEAR_TICKS
    for y in well.stack.full_rows():
        if y >= RIM:
            top = at.origin[1] + y * at.cell
            canvas.rect(at.left, top, at.width, at.cell, WHITE)
            canvas.rect(at.left + at.width // 2 - gone, top, 2 * gone, at.cell, BLACK)


def _draw_threat(canvas: Canvas, at: Station, rows: int, tick: int) -> None:
    """The walls blink as high as the rubble will rise."""
    height = min(rows, ROWS) * at.cell
    for x in (at.left - 1, at.left + at.width):
        canvas.rect(x, at.origin[1] + FLOOR * at.cell - height, 1, height, (WHITE, GLOW[0])[tick // 24 % 2])


def _draw_quickening(canvas: Canvas, at: Station, share: float) -> None:
    """Lights run down the walls: words would hide the piece."""
    for x in (at.left - 1, at.left + at.width):
        canvas.rect(x, at.top + (at.height - 2 * at.cell) * (2 * share % 1), 1, 2 * at.cell, YELLOW)


def _draw_confetti(canvas: Canvas, at: Station, age: int) -> None:
    for index in range(4 * at.cell):
        y = age * (3 + index % 4) * at.cell // 50 - index * 7 % 20
        if y >= 0:
            canvas.pixel(
                at.left + index * 37 % at.width, at.top + y % at.height, RAINBOW[index % len(RAINBOW)]
            )
