"""Draws a match in layers, each of which is kept until something in it changes."""

from consoled.engine import (
    GREEN,
    GREY,
    PLAYER_MARKS,
    RED,
    WHITE,
    YELLOW,
    Canvas,
    Size,
    Sprite,
    banner,
    dim,
)

from ..layer import Layer
from . import art, scenery, shields
from .boss import Boss
from .pieces import GUN_Y, SKY, STEP_RATE, WIDTH
from .ranks import ACROSS, DOWN
from .state import Phase, SkySiegeState
from .wave import DIVER

_TITLE_TIME = 3 * STEP_RATE // 2


class View:
    def __init__(self, game: SkySiegeState) -> None:
        self._game = game
        self._screens: dict[Size, _Screen] = {}

    def draw(self, canvas: Canvas) -> None:
        if not (screen := self._screens.get(canvas.size)):
            screen = self._screens[canvas.size] = _Screen(self._game, canvas.size)
        screen.draw(canvas)


class _Screen:
    """The match at one size. A point of the field is at (left + x * scale, y * scale)."""

    def __init__(self, game: SkySiegeState, size: Size) -> None:
        self._game = game
        self._small = size.width < WIDTH
        self._scale = 0.5 if self._small else 1
        self._left = max(0, size.width - WIDTH) // 2
        self._ground, self._ranks = Layer(self._paint_ground), Layer(self._paint_ranks)
        self._battle = Layer(self._paint_battle)

    def draw(self, canvas: Canvas) -> None:
        """Only the guns move between steps, and only a new shot appears."""
        game, small = self._game, self._small
        self._battle.draw(canvas, (game.tick // 2, len(game.siege.shots)))
        for gun in game.siege.guns:
            if gun.lives and not gun.wrecked:
                sprite = art.gun(gun.seat, gun.lance > 0, gun.safe % 24 > 12, small)
                x = self._left + gun.position * self._scale
                canvas.sprite(sprite, x - sprite.width // 2, GUN_Y * self._scale)
                if gun.marked and not small:
                    canvas.sprite(PLAYER_MARKS[gun.seat], x - 2, GUN_Y - 7)

    def _paint_ground(self, canvas: Canvas) -> None:
        canvas.restore(scenery.backdrop(canvas.size))
        side, blocks = shields.BLOCK * self._scale, self._game.siege.shields.blocks
        for (column, row), state in blocks.items():
            colour = art.SHIELD if state == shields.SOUND else art.CRACKED
            canvas.rect(self._left + column * side, row * side, side, side, colour)

    def _paint_ranks(self, canvas: Canvas) -> None:
        game, small, scale = self._game, self._small, self._scale
        ranks = game.siege.ranks
        self._ground.draw(canvas, game.siege.shields.changes)
        left, top, cells = self._left + ranks.x * scale, ranks.y * scale, ranks.cells
        pose = ranks.x // 2 % 2
        for (column, row), letter in cells.items():
            x, y = left + column * ACROSS * scale, top + row * DOWN * scale
            tethers = (column + 1, row) in cells, (column, row + 1) in cells
            canvas.sprite(art.hanging(letter, pose, small, *tethers), x, y)
        standings = [(gun.seat, game.scores[gun.seat], gun.lives) for gun in game.siege.guns]
        scenery.draw_scores(canvas, standings, game.wave_number)

    def _paint_battle(self, canvas: Canvas) -> None:
        game, small, scale, left = self._game, self._small, self._scale, self._left
        siege, ranks, guns = game.siege, game.siege.ranks, game.siege.guns
        standings = *game.scores, guns[0].seat, guns[0].lives, guns[-1].seat, guns[-1].lives
        self._ranks.draw(canvas, (ranks, ranks.changes, ranks.x, ranks.y, siege.shields.changes, standings))
        if game.phase is Phase.BATTLE and siege.age < _TITLE_TIME:
            self._draw_title(canvas)
        if siege.boss:
            self._draw_boss(canvas, siege.boss)
        if (tick := game.tick // 2 * 2) < game.calm_from:  # beneath all that is a danger
            game.sparks.draw(canvas, tick, scale, left)
            if not small:
                game.popups.draw(canvas, tick, scale, left)
        self._draw_fliers(canvas)
        for shot in siege.shots:
            canvas.sprite(art.shot(shot.seat, shot.pierces, small), left + shot.x * scale, shot.y * scale)
        if siege.bombs:
            sprite = art.bomb(siege.age // 6 % 2, small)
            for bomb in siege.bombs:
                if 1 <= bomb.x < WIDTH - 1:
                    canvas.sprite(sprite, left + bomb.x * scale - sprite.width // 2, bomb.y * scale - 1)
        if game.phase is not Phase.BATTLE:
            self._draw_words(canvas)

    def _draw_fliers(self, canvas: Canvas) -> None:
        siege, small = self._game.siege, self._small
        pose = siege.age // 10 % 2
        if siege.restless and pose and siege.restless in siege.ranks.cells:
            self._put(canvas, art.invader(DIVER, 0, small, True), *siege.ranks.centre_of(siege.restless))
        for wreck in siege.wrecks:
            self._put(canvas, art.wreck(wreck.kind.lower(), small), wreck.x, wreck.y)
        for diver in siege.divers:
            self._put(canvas, art.invader(DIVER, pose, small), diver.x, diver.y)
        if siege.courier:
            self._put(canvas, art.courier(pose, small), siege.courier.x, siege.courier.y + 3 * small)
        if siege.gift:
            self._put(canvas, art.gift(pose, small), siege.gift.x, siege.gift.y)

    def _put(self, canvas: Canvas, sprite: Sprite, x: float, y: float) -> None:
        x, y = self._left + x * self._scale, y * self._scale
        canvas.sprite(sprite, x - sprite.width // 2, y - sprite.height // 2)

    def _draw_boss(self, canvas: Canvas, boss: Boss) -> None:
        self._put(canvas, art.boss(boss.kind, boss.glowing, boss.stung > 0, self._small), boss.x, boss.y)
        width, y = WIDTH * self._scale, SKY + 1 - 2 * self._small
        canvas.rect(self._left, y, width, 1, dim(RED, 0.3))
        canvas.rect(self._left, y, 1 + (width - 1) * boss.health / boss.whole, 1, RED)

    def _draw_title(self, canvas: Canvas) -> None:
        game = self._game
        words = f"wave {game.wave_number}" if self._small else game.siege.name
        colour = RED if game.siege.boss else WHITE if game.siege.age < STEP_RATE else GREY
        canvas.text(canvas.width // 2, 18 if self._small else 41, words, colour, align="centre")

    def _draw_words(self, canvas: Canvas) -> None:
        game, small = self._game, self._small
        if game.phase is Phase.BRIEFING:
            scenery.draw_briefing(canvas, game.phase_age)
        elif game.phase is Phase.VICTORY:
            banner(canvas, "saved!", YELLOW, "" if small else "well done", 0.45)
        elif game.phase_age < STEP_RATE // 2:  # the last blow is seen first
            return
        elif game.phase is Phase.CLEARED:
            banner(canvas, "clear", GREEN, y=0.35)
        else:
            banner(canvas, "game" if small else "game over", RED, "over" if small else "", 0.45)
