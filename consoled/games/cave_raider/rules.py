"""One stage of the raid: what meets what, and what comes of it."""

from collections.abc import Callable
from enum import Enum, auto

from consoled.engine import Pad, seconds

from . import weapons
from .bosses import BOSSES, Boss
from .cave import TICKS_A_COLUMN, WIDTH
from .field import DRIFT, Field, Foe, Pickup
from .foes import bring_on
from .ship import TOO_HOT, Ship

_SOFT_SPOT = 2.2  # a bullet must come this near to a ship's centre, so a graze is a miss
_MAGNET = 11
_IN_REACH = WIDTH - 6  # so that every foe is seen before it is shot


class Event(Enum):
    FIRED = auto()
    DENTED = auto()
    KILLED = auto()
    WIPED_OUT = auto()
    GEM = auto()
    ARMED = auto()
    SKIMMED = auto()
    SCRAPED = auto()
    SHIELDED = auto()
    SHIELD_BURST = auto()
    WRECKED = auto()


# What happened, to or by which seat, where, and to which foe.
Report = Callable[[Event, int, float, float, Foe | None], None]


class Raid:
    def __init__(self, field: Field, report: Report) -> None:
        self.field, self._report = field, report
        self.boss: Boss | None = None
        self.age = 0

    def fly(self, pads: list[Pad]) -> None:
        """The ships answer on every tick."""
        for ship in self.field.ships:
            if ship.away:
                ship.away -= 1
            if ship.lives and not ship.away:
                self._fly(ship, pads[ship.seat])

    def advance(self) -> None:
        """The rest take turns, which halves their cost."""
        field = self.field
        self.age += 1
        if self.age % TICKS_A_COLUMN == 0:
            for letter, y in field.cave.advance():
                bring_on(field, letter, y)
            if field.cave.scroll == field.cave.end - WIDTH // 2:
                self.boss = BOSSES[field.cave.stage.boss](sum(ship.lives > 0 for ship in field.ships))
                field.foes.append(self.boss)
        if self.age % 2:
            self._move_shots()
            if field.pickups:
                self._move_pickups()
        else:
            self._move_foes()
            if field.bullets:
                self._move_bullets()

    def cash_bullets(self) -> None:
        self.field.pickups += [Pickup(bullet.x, bullet.y) for bullet in self.field.bullets]
        self.field.bullets.clear()

    def _move_shots(self) -> None:
        field, flying = self.field, []
        roofs, floors, scroll = field.cave.roof, field.cave.floor, field.cave.scroll
        targets = [foe for foe in field.foes if foe.x < _IN_REACH]
        for shot in field.shots:
            shot.x = x = shot.x + shot.dx
            shot.y = y = shot.y + shot.dy
            if x > WIDTH:
                continue
            roof, floor = roofs[scroll + int(x)], floors[scroll + int(x)]
            if not roof <= y < floor:
                if shot.weapon != "bounce":
                    continue
                shot.y, shot.dy = (roof, weapons.BOUNCE) if y < roof else (floor - 1, -weapons.BOUNCE)
            for foe in targets:
                if (
                    abs(foe.x - x) <= foe.reach_x
                    and abs(foe.y - y) <= foe.reach_y + 0.5
                    and foe.health > 0
                    and foe not in shot.struck
                ):
                    self._hurt(foe, shot.damage, shot.seat)
                    shot.struck.append(foe)
                    if shot.weapon != "lance":
                        break
            else:
                flying.append(shot)
        field.shots = flying

    def _tell(self, event: Event, ship: Ship) -> None:
        self._report(event, ship.seat, ship.x, ship.y, None)

    def _fly(self, ship: Ship, pad: Pad) -> None:
        heat = ship.heat
        ship.fly(pad, self.field.cave)
        if ship.reload:
            ship.reload -= 1
        # A tap during the reload is kept, so that no press is lost.
        ship.triggered |= pad.fire.pressed
        if not ship.reload and (pad.fire.held or ship.triggered):
            ship.triggered = False
            self.field.shots += weapons.volley(ship)
            self._tell(Event.FIRED, ship)
        if ship.heat >= TOO_HOT:
            self._strike(ship)
        elif ship.heat > heat:
            if heat // 24 != ship.heat // 24:
                self._tell(Event.SCRAPED, ship)
        elif ship.skimming and not ship.scraping and not ship.shielded:
            ship.charge += 1
            if ship.shielded:
                self._tell(Event.SHIELDED, ship)
            elif ship.charge % 30 == 0:
                self._tell(Event.SKIMMED, ship)

    def _move_foes(self) -> None:
        field = self.field
        field.foes = [foe for foe in field.foes if foe.health > 0 and foe.x > -6]
        for foe in field.foes:
            foe.age += 1
            foe.move(field)
        for ship in field.ships:
            if not ship.safe and ship.flying:
                x, y = ship.x, ship.y
                for foe in field.foes:
                    if abs(foe.x - x) < foe.reach_x + 1 and abs(foe.y - y) < foe.reach_y + 0.5:
                        self._hurt(foe, 2, ship.seat)
                        self._strike(ship)
                        break

    def _move_bullets(self) -> None:
        field, flying = self.field, []
        roofs, floors, scroll = field.cave.roof, field.cave.floor, field.cave.scroll
        for bullet in field.bullets:
            bullet.x = x = bullet.x + bullet.dx
            bullet.y = y = bullet.y + bullet.dy
            if 0 <= x < WIDTH and roofs[scroll + int(x)] <= y < floors[scroll + int(x)]:
                flying.append(bullet)
        field.bullets = flying
        for ship in field.ships:
            if not ship.safe and ship.flying:
                x, y = ship.x, ship.y
                for bullet in flying:
                    if abs(bullet.x - x) < _SOFT_SPOT and abs(bullet.y - y) < _SOFT_SPOT:
                        flying.remove(bullet)
                        self._strike(ship)
                        break

    def _move_pickups(self) -> None:
        field, left = self.field, []
        ships = [ship for ship in field.ships if ship.flying]
        for pickup in field.pickups:
            pickup.x += DRIFT
            for ship in ships:
                dx, dy = ship.x - pickup.x, ship.y - pickup.y
                if abs(dx) < 5 and abs(dy) < 5:
                    if pickup.is_capsule:
                        for partner in field.ships:  # so that two never race for one
                            weapons.upgrade(partner, field.prize)
                    self._tell(Event.ARMED if pickup.is_capsule else Event.GEM, ship)
                    break
                if abs(dx) < _MAGNET and abs(dy) < _MAGNET and not pickup.is_capsule:
                    pickup.x, pickup.y = pickup.x + dx / 10, pickup.y + dy / 10
            else:
                if pickup.x > -5:
                    left.append(pickup)
        field.pickups = left

    def _hurt(self, foe: Foe, damage: int, seat: int) -> None:
        if foe.health <= 0:
            return
        foe.health -= damage
        if foe.age > foe.hurt_until + 16:  # steady fire must not make a boss strobe
            foe.hurt_until = foe.age + 4
        self._report(Event.DENTED if foe.health > 0 else Event.KILLED, seat, foe.x, foe.y, foe)
        if foe.health <= 0 and foe.flock:
            foe.flock.remove(foe)
            if not foe.flock:
                self._report(Event.WIPED_OUT, seat, foe.x, foe.y, foe)

    def _strike(self, ship: Ship) -> None:
        if ship.shielded:
            ship.charge = ship.heat = 0
            ship.safe = seconds(1.2)
            self.cash_bullets()
            self._tell(Event.SHIELD_BURST, ship)
        else:
            ship.lives -= 1
            self._tell(Event.WRECKED, ship)
            weapons.downgrade(ship)
            ship.launch()
            ship.away = seconds(1)
