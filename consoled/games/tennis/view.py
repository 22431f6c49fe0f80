"""The court. It is drawn from a `Moment` alone, so a match run elsewhere looks the same."""

from functools import lru_cache

from consoled.engine import (
    LARGE,
    RAINBOW,
    WHITE,
    Canvas,
    Colour,
    Size,
    Sparks,
    Sprite,
    dim,
    mix,
    seconds,
)
from consoled.engine.grid_court import PADDLE_ROWS, SIDE, GridBall
from consoled.engine.grid_faces import draw_face
from consoled.engine.grid_view import CourtView, Grid

from .state import Moment, infer_ball

PLAYERS = ((30, 200, 255), (255, 70, 150))
NAMES = ("Blue", "Pink")
BALL = (225, 255, 40)
HEAT = (BALL, (255, 170, 20), (255, 80, 30))  # the ball, as a rally gains pace
TURF = (4, 14, 52)
CHALK = (44, 70, 140)
ICON = Sprite.from_text(
    """
    ....yyyy....
    ..yyyyyyyy..
    .ywyyyyyywy.
    .yywyyyywyy.
    yyyywyywyyyd
    yyyywyywyyyd
    yyyywyywyyyd
    yyyywyywyydd
    .yywyyyywyd.
    .ywyyyyydwd.
    ..yyyydddd..
    ....dddd....
    """,
    {"y": (190, 230, 20), "d": (120, 160, 10), "w": WHITE},
)
SMALL_ICON = Sprite.from_text("....###. ........ ........ ...##... ...##... ........ ........ .###....")
_NEWS = seconds(0.9)  # how long a point is shown


class TennisView:
    """Give it the newest state once a tick, with `watch`."""

    def __init__(self, state: Moment) -> None:
        self.state = state
        self.court = CourtView(PLAYERS)
        self._ball: GridBall | None = None
        self._sparks = Sparks(life=seconds(0.7))
        self._tick = self._news_until = self._scorer = 0
        self.watch(state)

    def watch(self, state: Moment) -> None:
        self._tick = tick = self._tick + 1
        if state.scores > self.state.scores:
            self._scorer = scorer = int(state.scores[0] == self.state.scores[0])
            self._news_until = tick + _NEWS
            self._sparks.burst(tick, self.court.x, PADDLE_ROWS[1 - scorer], BALL, count=14, reach=2.5)
        if state.winner is not None and tick % 40 == 0:
            x, colour = (0.7, 6.3)[tick // 40 % 2], RAINBOW[tick // 40 % len(RAINBOW)]
            self._sparks.burst(tick, x, (6, 1)[state.winner], colour, count=10, reach=1.4)
        self.state = state
        self._ball = GridBall(*state.ball, *state.heading) if state.heading else infer_ball(self._ball, state)
        self.court.watch(self._ball, state.paddles, state.step_ms)

    def draw(self, canvas: Canvas) -> None:
        if canvas.mono:
            self._draw_matrix(canvas)
            return
        state, grid, news = self.state, _grid(canvas.size), self._tick < self._news_until
        if state.winner is None:
            canvas.sprite(_scoreboard(canvas.size, state.scores, state.points))
            if news:
                self._announce(canvas, "{}-{}".format(*state.scores), PLAYERS[self._scorer])
            elif state.countdown:
                self._announce(canvas, str(state.countdown), WHITE)
            self.court.draw(canvas, grid, HEAT[(state.pace > 1.9) + (state.pace > 2.9)])
        else:
            self._draw_result(canvas, state.winner)
        self._sparks.draw(canvas, self._tick, grid.across, *grid.centre(0, 0))

    def _announce(self, canvas: Canvas, text: str, colour: Colour) -> None:
        """It keeps to the half of the court that the ball is not in."""
        zoom = canvas.height // 32
        y = canvas.height * (0.68 if self.state.ball[1] < SIDE / 2 else 0.33) - 3.5 * zoom
        canvas.text(canvas.width // 2, y, text, colour, align="centre", font=LARGE, zoom=zoom)

    def _draw_result(self, canvas: Canvas, winner: int) -> None:
        middle, tick, score = canvas.width // 2, self._tick, "{} - {}".format(*self.state.scores)
        if canvas.height < 64:
            draw_face(canvas, winner == 0, PLAYERS[0], middle - 8, 11, tick)
            draw_face(canvas, winner == 1, PLAYERS[1], middle + 8, 11, tick)
            canvas.text(middle, 22, score, PLAYERS[winner], align="centre", font=LARGE)
            return
        for seat, y in enumerate((54, 10)):
            draw_face(canvas, seat == winner, PLAYERS[seat], middle, y, tick)
        verdict = ("You win", "You lose")[winner] if self.state.remote else f"{NAMES[winner]} wins"
        canvas.text(middle, 24, verdict, PLAYERS[winner], align="centre", font=LARGE)
        canvas.text(middle, 35, score, align="centre")

    def _draw_matrix(self, canvas: Canvas) -> None:
        state = self.state
        if state.winner is not None and self._tick < self._news_until + _NEWS:
            draw_face(canvas, state.glad, WHITE, 0, 0, self._tick)
        elif state.winner is not None or self._tick < self._news_until:
            canvas.text(0, 3, state.scores[0])
            canvas.text(5, 0, state.scores[1])
        else:
            self.court.draw_cells(canvas, state.heading != (0, 0) or self._tick % 60 < 44)


@lru_cache(maxsize=4)
def _grid(size: Size) -> Grid:
    pitch = size.height // SIDE
    return Grid((size.width - size.height) // 2, 0, pitch, pitch)


@lru_cache(maxsize=4)
def _scoreboard(size: Size, scores: tuple[int, int], points: int) -> Sprite:
    canvas, (left, _, pitch, _), middle = Canvas(size), _grid(size), size.height // 2
    canvas.sprite(_ground(size))
    for seat, score in enumerate(scores):
        colour, width, height = PLAYERS[seat], pitch - 2, pitch // 4 + pitch // 8
        for point in range(points):  # a lamp for each, behind the paddle
            x, y = (
                size.width // 2 + (point - points // 2) * pitch - width // 2,
                (size.height - height, 0)[seat],
            )
            canvas.rect(x, y, width, height, colour if point < score else dim(colour, 0.2))
        if left:
            x, zoom = (left // 2, size.width - left // 2)[seat], pitch // 4
            canvas.text(x, middle - 7 * zoom // 2, score, colour, align="centre", font=LARGE, zoom=zoom)
    return canvas.snapshot()


@lru_cache(maxsize=2)
def _ground(size: Size) -> Sprite:
    canvas, (left, _, pitch, _), side = Canvas(size), _grid(size), size.height
    top, middle, tram = pitch + pitch // 8, side // 2, pitch - 2
    length = side - 2 * top
    canvas.rect(left, top, side, length, TURF)
    if pitch > 4:
        box = length // 4
        canvas.outline(left + tram, top, side - 2 * tram, length, CHALK)
        canvas.outline(left + tram, top + box - 2, side - 2 * tram, length - 2 * box + 4, CHALK)
        canvas.rect(left + middle - 1, top + box - 2, 2, length - 2 * box + 4, mix(TURF, CHALK, 0.6))
    canvas.outline(left, top, side, length, CHALK)
    for x in range(side):
        canvas.pixel(left + x, middle - x % 2, (120, 130, 170))
    for x in (left - (pitch == 4), left + side - (pitch > 4)):
        canvas.rect(x, 0, 1, side, mix(CHALK, WHITE, 0.2))
    if left > 16:
        for seat, x in enumerate((left // 2, size.width - left // 2)):
            canvas.text(x, 16, NAMES[seat], PLAYERS[seat], align="centre")
    return canvas.snapshot()
