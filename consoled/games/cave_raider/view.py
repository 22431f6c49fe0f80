"""Draws a match. A wide display adds a panel on the left, and the cave ahead, beyond the ships' lamps."""

from consoled.engine import (
    BLACK,
    CYAN,
    GREEN,
    ORANGE,
    PLAYER_MARKS,
    RED,
    SMALL,
    WHITE,
    YELLOW,
    Canvas,
    Colour,
    banner,
    seconds,
)

from . import art, hud
from .bosses import Boss
from .cave import BOTTOM, TOP, WIDTH
from .field import Field
from .scenery import LOOKS, backdrop
from .ship import Ship
from .state import CaveRaiderState, Phase

BOSS_FADES = seconds(1)
_BLAST_FRAME = 5
_BLASTS = tuple(f"blast-{frame}" for frame in range(4))


def draw(game: CaveRaiderState, canvas: Canvas) -> None:
    field = game.raid.field
    left = 0 if canvas.width == WIDTH else hud.SIDE_PANEL
    canvas.restore(backdrop(field.cave, field.cave.scroll, canvas.size, left))
    if left:
        with canvas.shifted(left, 0):
            _draw_fight(game, canvas, canvas.width - left)
    else:
        _draw_fight(game, canvas, WIDTH)
    hud.draw(game, canvas)
    if game.phase is not Phase.RAID:
        _draw_outcome(game, canvas)


def _draw_fight(game: CaveRaiderState, canvas: Canvas, sight: int) -> None:
    field, tick, sprite = game.raid.field, game.tick, canvas.sprite
    frame = tick // 20 % 2
    for foe in field.foes:
        if foe.x < sight + 9:
            glow = 0.5 if foe.warning else 0.25 if foe.age < foe.hurt_until else 0
            picture = art.foe(foe.kind, int(foe.warning) or frame, foe.flipped, glow)
            sprite(picture, foe.x - picture.width // 2, foe.y - picture.height // 2)
    for shot in field.shots:
        picture = art.shot(shot.weapon)
        sprite(picture, shot.x - picture.width // 2, shot.y)
    if field.pickups:
        _draw_pickups(field, canvas, frame)
    if sight > WIDTH:
        for step in (0, 2, 4):
            canvas.shade(WIDTH + step, TOP, sight, BOTTOM, 0.2)
    if game.raid.boss:
        _draw_boss(game, game.raid.boss, canvas)
    elif game.raid.age < seconds(4):
        _draw_opening(game, canvas)
    for born, x, y in game.blasts:
        if tick - born < _BLAST_FRAME * len(_BLASTS):
            sprite(art.piece(_BLASTS[(tick - born) // _BLAST_FRAME]), x - 3, y - 3)
    game.sparks.draw(canvas, tick)
    game.popups.draw(canvas, tick)
    for ship in field.ships:
        if ship.lives and not ship.away:
            _draw_ship(ship, field, canvas, tick)
    game.shake.draw(canvas, tick)
    # Last of all, and ringed in black, so that nothing can hide one.
    picture = art.piece("bullet")
    for bullet in field.bullets:
        sprite(picture, bullet.x - 2, bullet.y - 2)


def _draw_pickups(field: Field, canvas: Canvas, frame: int) -> None:
    gem = art.piece("glint" if frame else "gem")
    for pickup in field.pickups:
        if pickup.is_capsule:
            canvas.sprite(art.capsule(field.prize), pickup.x - 3, pickup.y - 4)
        else:
            canvas.sprite(gem, pickup.x - 1, pickup.y - 1)


def _draw_ship(ship: Ship, field: Field, canvas: Canvas, tick: int) -> None:
    x, y, shielded = ship.x, ship.y, ship.shielded
    if ship.skimming and not (shielded or ship.scraping):
        # Sparks leap from the rock to the hull.
        beat = tick // 4
        rock = field.cave.gap(x - 1)[ship.skimming > 0]
        top, bottom = sorted((rock, int(y) + 2 * ship.skimming))
        canvas.rect(x - beat % 3, top, 1, bottom - top, WHITE if beat % 2 else CYAN)
    if ship.heat and ship.scraping:
        canvas.sprite(art.piece(_BLASTS[tick // 4 % 2]), x - 5, y - 3 + 3 * ship.skimming)
    if ship.marked:
        canvas.sprite(PLAYER_MARKS[ship.seat], x - 2, y + (5 if ship.seat else -9))
    tint = WHITE if ship.safe // 10 % 3 == 2 else ORANGE if ship.heat > 12 else None
    bank = -1 if ship.bank < -0.5 else 1 if ship.bank > 0.5 else 0
    canvas.sprite(art.in_flight(ship.seat, bank, tint, tick // 6 % 2, shielded), x - 5, y - 4)


def _draw_boss(game: CaveRaiderState, boss: Boss, canvas: Canvas) -> None:
    if game.phase is Phase.BOSS_DOWN and game.phase_age < BOSS_FADES and boss.health <= 0:
        canvas.sprite(art.foe(boss.kind, 0, False, 0.5), boss.x - 8 + game.tick // 4 % 2, boss.y - 8)
    if game.phase is Phase.RAID:
        canvas.sprite(hud.boss_bar(1 + (WIDTH - 3) * boss.health // boss.full_health), 0, BOTTOM - 3)
        if boss.age < 90:
            _say(canvas, 18, boss.kind, RED)


def _draw_opening(game: CaveRaiderState, canvas: Canvas) -> None:
    stage = game.raid.field.cave.stage
    if game.phase is Phase.BRIEFING:
        for y, name, word in ((24, "stick", "fly"), (33, "button", "fire")):
            canvas.sprite(art.piece(name), 28, y)
            canvas.text(36, y, word)
        _draw_tip(canvas)
    elif game.raid.age < seconds(1.8):
        x = min(41, WIDTH - 1 - SMALL.width(stage.name) // 2)
        _say(canvas, 29, f"stage {game.stage_number}", WHITE, 41)
        _say(canvas, 36, stage.name, LOOKS[stage.look].rim, x)
    elif game.is_first_stage:
        _draw_tip(canvas)


def _draw_tip(canvas: Canvas) -> None:
    _say(canvas, 42, "skim rock", CYAN, 41)
    _say(canvas, 49, "for shield", CYAN, 41)


def _draw_outcome(game: CaveRaiderState, canvas: Canvas) -> None:
    boss = game.raid.boss
    if game.phase is Phase.LEAVING and boss:
        banner(canvas, "Clear" if boss.health <= 0 else "It fled", GREEN, y=0.32)
    elif game.phase is Phase.VICTORY:
        banner(canvas, "Daylight", YELLOW, "you made it", 0.56)
    elif game.phase is Phase.GAME_OVER and game.phase_age > seconds(0.6):
        banner(canvas, "Game over", RED, f"stage {game.stage_number}", 0.56)


def _say(canvas: Canvas, y: int, text: str, colour: Colour, x: int = WIDTH // 2) -> None:
    canvas.text(x + 1, y + 1, text, BLACK, align="centre")
    canvas.text(x, y, text, colour, align="centre")
