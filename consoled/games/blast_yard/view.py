"""The yard, with the score above it, and a card for each player where there is room."""

from functools import cache, lru_cache
from math import ceil
from operator import attrgetter

from consoled.engine import (
    BLACK,
    GREY,
    ORANGE,
    PLAYER_COLOURS,
    PLAYER_MARKS,
    WHITE,
    YELLOW,
    Canvas,
    Size,
    Sprite,
    banner,
    clamp,
    dim,
    seconds,
)

from . import art
from .art import CELL, STEEL
from .layout import CRATE, SIDE
from .rules import BURN, WALL_STEP, WALL_WARNING, Gift, Player, Yard
from .state import BlastYardState, Phase

FIELD, TOP = SIDE * CELL, 8
_CARD = Size(31, 31)
_NAMES = ("BLUE", "RED", "YELLOW", "ICE")
_STANDING = attrgetter("standing")
_NOTE = (170, 176, 196)
_ROPE = (150, 120, 70)


def draw(game: BlastYardState, canvas: Canvas) -> None:
    if game.phase is Phase.LESSON:
        _lesson(canvas, game.tick)
        return
    yard, left, tick = game.yard, (canvas.width - FIELD) // 2, game.tick
    rope = max(0, ceil(FIELD * (1 - yard.tick / yard.closing)))
    canvas.sprite(_ground("".join(yard.ground.values())), left - 1, TOP - 1)
    if rope:
        for x in (left - 3, left + FIELD + 2):
            canvas.rect(x, TOP + FIELD - rope, 1, rope, _ROPE)
            canvas.pixel(x, TOP + FIELD - rope, YELLOW if tick & 16 else ORANGE)
    _things(canvas, yard, left)
    for player in sorted(yard.players, key=_STANDING):  # no ghost hides the living
        _player(canvas, yard, player, left)
    game.shake.draw(canvas, tick)
    canvas.sprite(_scores(tuple(game.scores[: len(yard.players)]), game.target), left - 4, 0)
    if left > _CARD.width:
        for each in yard.players:
            card = _card(each.seat, each.standing, each.bombs, each.reach, each.boots, yard.paint[each.seat])
            canvas.sprite(card, (canvas.width - _CARD.width) * (each.seat in (1, 2)), 33 * (each.seat % 2))
    game.sparks.draw(canvas, tick, CELL, left, TOP)
    game.popups.draw(canvas, tick, CELL, left, TOP)
    if game.phase is Phase.READY:
        _ready(game, canvas, left)
    elif game.phase is Phase.CHEER and not yard.flames:
        _verdict(game, canvas)


def _things(canvas: Canvas, yard: Yard, left: int) -> None:
    tick = yard.tick
    for (column, row), gift in yard.gifts.items():
        canvas.sprite(art.gift(gift), left + column * CELL, TOP + row * CELL)
    if tick > yard.closing - WALL_WARNING and not yard.over:
        soon = (tick + WALL_WARNING - yard.closing) // WALL_STEP + 1
        for column, row in yard.spiral[yard.closed : soon]:
            canvas.sprite(art.warning(tick // 24 % 2), left + column * CELL, TOP + row * CELL)
    for (column, row), bomb in yard.bombs.items():
        fuse = bomb.due - tick
        frame = 1 + fuse // 8 % 2 if fuse < seconds(0.6) else 1 - fuse // 24 % 2
        canvas.sprite(art.bomb(bomb.seat, frame), left + column * CELL, TOP + row * CELL)
    for (column, row), (seat, until, way, tip) in yard.flames.items():
        age = (until - tick < BURN - 8) + (until - tick < 10)
        canvas.sprite(art.flame(seat, way, tip, age), left + column * CELL, TOP + row * CELL)


def _player(canvas: Canvas, yard: Yard, player: Player, left: int) -> None:
    walker, tick = player.walker, yard.tick
    x, y = left + walker.x * CELL - 2, TOP + walker.y * CELL - 2
    if not player.standing:
        canvas.sprite(art.ghost(player.seat, tick // 20 % 2, tick >= player.rests_until), x, y)
    elif yard.over:
        canvas.sprite(art.player(player.seat), x - 1, y - 1 - tick // 16 % 2)
    else:
        shield = player.shield or (tick < player.safe_until and tick % 16 < 8)
        stride = 1 + tick // 10 % 2 if walker.moving else 0
        canvas.sprite(art.player(player.seat, stride, shield), x - 1, y - 1)
        if bomb := yard.bombs.get(walker.cell):  # or a player would hide the bomb that they stand on
            column, row = walker.cell
            canvas.sprite(
                art.underfoot(bomb.due - tick < seconds(0.6)), left + column * CELL, TOP + row * CELL
            )


def _ready(game: BlastYardState, canvas: Canvas, left: int) -> None:
    starts = [game.yard.players[seat].walker for seat in game.people]
    if all(abs(start.y - SIDE / 2) > 3 for start in starts):
        banner(canvas, f"ROUND {game.round}", WHITE, game.yard.name, 0.56)
    for seat, start in zip(game.people, starts, strict=True):
        x, y, colour = left + start.x * CELL, TOP + start.y * CELL, PLAYER_COLOURS[seat]
        canvas.ring(x, y, 4.5 + game.wait.ticks % 45 // 9, colour)
        inwards = 15 if start.x < SIDE / 2 else -15
        x += inwards if abs(start.x - SIDE / 2) > 3 else -inwards  # clear of whoever starts opposite
        canvas.rect(x - 7, y - 3, 14, 7, BLACK)
        canvas.text(x, y - 2, "YOU" if len(starts) == 1 else f"P{seat + 1}", colour, align="centre")


def _verdict(game: BlastYardState, canvas: Canvas) -> None:
    if (winner := game.yard.winner) is None:
        banner(canvas, "DRAW", GREY, y=0.56)
    else:
        low = game.yard.players[winner].walker.y > SIDE / 2
        detail = (
            "WINS THE MATCH" if game.decided else "HAS MOST PAINT" if game.yard.on_paint else "WINS THE ROUND"
        )
        banner(canvas, _NAMES[winner], PLAYER_COLOURS[winner], detail, 0.36 if low else 0.76)


def _lesson(canvas: Canvas, tick: int) -> None:
    """The words, and a player who acts them out."""
    with canvas.shifted((canvas.width - 64) // 2, 0):
        canvas.sprite(_lesson_words())
        time = tick % seconds(2.4)
        if time >= 170:
            canvas.rect(25, 22, 20, 5, dim(PLAYER_COLOURS[0], 0.3))
            canvas.rect(35, 27, 5, 5, dim(PLAYER_COLOURS[0], 0.3))
        for column in range(5):
            canvas.sprite(art.tile("#"), 10 + 10 * column, 27)
        if time < 170:
            canvas.sprite(art.tile(CRATE), 40, 22)
        elif time >= 170 + BURN:
            canvas.sprite(art.gift(Gift.REACH), 40, 22)
        if 30 <= time < 170:
            canvas.sprite(art.bomb(0, time // 16 % 2), 35, 22)
        elif 170 <= time < 170 + BURN:
            canvas.sprite(art.flame(0, (0, 1), True, 1), 35, 27)
            for x, way in ((25, -1), (30, -1), (35, 0), (40, 1)):
                canvas.sprite(art.flame(0, (way, 0), x in (25, 40), 1), x, 22)
        back, down = clamp((time - 36) / 6, 0, 10), clamp((time - 96) / 6, 0, 5)
        canvas.sprite(art.player(0, 1 + tick // 10 % 2 if 36 < time < 126 else 0), 34 - back, 21 + down)


@cache
def _lesson_words() -> Sprite:
    canvas = Canvas(Size(64, 64))
    for y, control, deed in ((3, "STICK", "RUN"), (11, "FIRE", "BOMB")):
        canvas.text(30, y, control, YELLOW, align="right")
        canvas.text(35, y, deed)
    canvas.rect(4, 36, 56, 1, STEEL)
    canvas.text(10, 40, "RUN FASTER ON", _NOTE)
    canvas.text(10, 46, "YOUR PAINT", _NOTE)
    canvas.rect(2, 43, 5, 5, dim(PLAYER_COLOURS[0], 0.5))
    canvas.sprite(art.ghost(0, 0, True), 2, 56)
    canvas.text(10, 56, "OUT? BOMB ON!", _NOTE)
    return canvas.snapshot()


@lru_cache(maxsize=2)
def _ground(letters: str) -> Sprite:
    canvas = Canvas(Size(FIELD + 2, FIELD + 2))
    canvas.fill(STEEL)
    for row in range(SIDE):
        canvas.sprite(_row(letters[row * SIDE : (row + 1) * SIDE]), 1, 1 + row * CELL)
    return canvas.snapshot()


@lru_cache(maxsize=32)
def _row(letters: str) -> Sprite:
    canvas = Canvas(Size(FIELD, CELL))
    for column, letter in enumerate(letters):
        canvas.sprite(art.tile(letter), column * CELL)
    return canvas.snapshot()


@lru_cache(maxsize=2)
def _scores(scores: tuple[int, ...], target: int) -> Sprite:
    """Each player's mark, and a pip for each round that they need."""
    canvas = Canvas(Size(64, 6))
    for seat, score in enumerate(scores):
        x = 33 - 8 * len(scores) + 16 * seat
        canvas.sprite(PLAYER_MARKS[seat], x, 1)
        for pip in range(target):
            column, row = (pip, 0.5) if target <= 2 else (pip % 3, pip // 3 if target > 3 else 0.5)
            canvas.rect(
                x + 6 + 3 * column, 1 + 3 * row, 2, 2 if target > 3 else 3, WHITE if pip < score else STEEL
            )
    return canvas.snapshot()


@lru_cache(maxsize=8)
def _card(seat: int, standing: bool, bombs: int, reach: int, boots: int, paint: int) -> Sprite:
    canvas, colour = Canvas(_CARD), PLAYER_COLOURS[seat]
    canvas.outline(0, 0, _CARD.width, _CARD.height, dim(colour, 0.6 if standing else 0.3))
    canvas.sprite(PLAYER_MARKS[seat] if standing else art.ghost(seat, 0, False), 3, 3)
    canvas.rect(15, 3, 4, 5, dim(colour, 0.4))
    canvas.text(28, 3, paint, colour, align="right")
    for y, gift, count in ((10, Gift.BOMB, bombs), (17, Gift.REACH, reach), (24, Gift.BOOTS, boots)):
        canvas.sprite(art.gift(gift), 3, y)
        for pip in range(count):
            canvas.rect(10 + 3 * pip, y + 1, 2, 3, colour if standing else STEEL)
    return canvas.snapshot()
