"""One wave's battle: what moves, what hits what, and what comes of it."""

from collections.abc import Callable
from enum import Enum, auto
from random import Random

from consoled.engine import Cell, Pad, clamp

from . import shields
from .boss import HALF_HEIGHT, Boss
from .pieces import COURIER_Y, GRACE, GROUND, GUN_Y, SHOT_SPEED, SKY, STEP_RATE, WIDTH, Flier, Gun, Shot
from .ranks import DOWN, Ranks
from .shields import Shields
from .wave import ARMOUR, BOMBER, DIVER, LIFTER, MITE, Wave

POINTS = {MITE: 5, BOMBER: 10, DIVER: 10, ARMOUR: 15, LIFTER: 20}
DIVE_POINTS, COURIER_POINTS, BOSS_POINTS = 25, 100, 200
LANCE_TIME = 6 * STEP_RATE
_RELOAD, _WRECK_TIME, _WARNING = 32, STEP_RATE, 30  # steps
_BOMB_GAP, _DIVE_GAP, _COURIER_GAP = 58, 4 * STEP_RATE, 16 * STEP_RATE
_BLOCKS_A_WRECK = 2


class Event(Enum):
    FIRED = auto()
    DENTED = auto()
    KILLED = auto()
    CUT_LOOSE = auto()
    MENDED = auto()
    BOMBED = auto()
    CRUMBLED = auto()
    DIVED = auto()
    COURIER = auto()
    COURIER_DOWN = auto()
    ARMED = auto()
    BOSS_DOWN = auto()
    WRECKED = auto()
    LANDED = auto()


# An event, where it was, the seat that it concerns, its points, and an invader's kind.
Report = Callable[[Event, float, float, int, int, str], None]


class Siege:
    """`fury` is 1 in the first wave at the normal setting."""

    def __init__(
        self, wave: Wave, guns: list[Gun], cover: Shields, fury: float, random: Random, report: Report
    ) -> None:
        self.name, self.guns, self.shields = wave.name, guns, cover
        self._fury, self._random, self._report = fury, random, report
        self._bomb_speed = 0.2 + 0.16 * fury
        self.ranks = Ranks(wave.cells, 0.6 + 0.4 * fury)
        self.boss = Boss(wave.boss, fury, len(guns)) if wave.boss else None
        self.shots: list[Shot] = []
        self.bombs: list[Flier] = []
        self.divers: list[Flier] = []
        self.wrecks: list[Flier] = []
        self.courier: Flier | None = None
        self.gift: Flier | None = None
        self.restless: Cell | None = None  # the diver that is about to leave the ranks
        self.age = 0
        self._next_bomb, self._next_dive = 2 * STEP_RATE, _DIVE_GAP
        self._next_courier = random.randrange(3 * STEP_RATE, 9 * STEP_RATE)

    @property
    def won(self) -> bool:
        return not (self.ranks.cells or self.boss or self.divers)

    def steer(self, pads: list[Pad]) -> None:
        """On every tick, so that a press shows at once."""
        for gun in self.guns:
            if gun.lives and not gun.wrecked:
                pad = pads[gun.seat]
                if pad.x or pad.absolute or gun.velocity:
                    gun.slide(pad.x, pad.absolute)
                if pad.fire.held and not gun.reload:
                    gun.reload = _RELOAD
                    self.shots.append(Shot(gun.position, GUN_Y - 2, gun.seat, gun.lance > 0))
                    self._tell(Event.FIRED, gun.position, GUN_Y, gun.seat)

    def step(self) -> None:
        self.age += 1
        for gun in self.guns:
            if gun.reload:
                gun.reload -= 1
            if gun.wrecked:
                gun.wrecked -= 1
            elif gun.safe or gun.marked or gun.lance:
                gun.safe -= gun.safe > 0
                gun.marked -= gun.marked > 0
                gun.lance -= gun.lance > 0
        if self.ranks.cells:
            self._march()
        elif self.boss:
            self._move_boss(self.boss)
        if self.shots:
            self.shots = list(filter(self._fly_shot, self.shots))
        if self.bombs:
            self.bombs = list(filter(self._drop_bomb, self.bombs))
        if self.divers:
            self.divers = list(filter(self._dive, self.divers))
        if self.wrecks:
            self.wrecks = list(filter(self._tumble, self.wrecks))
        if courier := self.courier:
            courier.x += courier.dx
            if not -6 < courier.x < WIDTH + 6:
                self.courier = None
        if self.gift:
            self._drop_gift(self.gift)

    def _tell(self, event: Event, x: float, y: float, seat: int = 0, points: int = 0, kind: str = "") -> None:
        self._report(event, x, y, seat, points, kind)

    def _march(self) -> None:
        ranks = self.ranks
        if ranks.march() and ranks.bottom > shields.TOP:
            self.shields.crush(ranks.bottom)
            if ranks.bottom > GUN_Y:
                ranks.withdraw()
                self._land()
        if self.age >= self._next_bomb:
            self._bomb()
        if self.age >= self._next_dive:
            self._send_diver()
        if self.age == self._next_courier:
            self._next_courier += _COURIER_GAP
            way = self._random.choice((-1, 1))
            self.courier = Flier(WIDTH / 2 - way * (WIDTH / 2 + 5), COURIER_Y + 1, way * 0.27)
            self._tell(Event.COURIER, 0, 0)

    def _move_boss(self, boss: Boss) -> None:
        if boss.move():
            for flier in boss.attack(self._random.choice(self._targets()), self._bomb_speed):
                (self.divers if flier.kind else self.bombs).append(flier)
            self._tell(Event.BOMBED, boss.x, boss.y)
        if (bottom := boss.y + HALF_HEIGHT) > shields.TOP:
            self.shields.crush(bottom)
            if bottom > GUN_Y:
                boss.withdraw()
                self._land()

    def _land(self) -> None:
        self._tell(Event.LANDED, WIDTH / 2, shields.TOP)
        for gun in self.guns:
            if gun.lives:
                self._wreck(gun)

    def _targets(self) -> list[float]:
        return [gun.position for gun in self.guns if gun.lives] or [WIDTH / 2]

    def _bomb(self) -> None:
        """Half of all bombs fall from over a gun. A bomber throws its own at one."""
        ranks, random, targets = self.ranks, self._random, self._targets()
        gap = _BOMB_GAP * random.uniform(0.7, 1.3) / self._fury / (0.7 + 0.3 * len(targets))
        self._next_bomb = self.age + int(gap)
        target, cell = random.choice(targets), random.choice(ranks.front)
        if random.random() < 0.5:
            cell = min(ranks.front, key=lambda cell: abs(ranks.centre_of(cell)[0] - target))
        x, y = ranks.centre_of(cell)
        if SKY < y < shields.TOP - 4:  # from any lower, nobody could dodge it
            aim = (target - x) / (GUN_Y - y) if ranks.cells[cell] == BOMBER else 0
            self.bombs.append(Flier(x, y + 2, clamp(aim, -0.6, 0.6) * self._bomb_speed, self._bomb_speed))
            self._tell(Event.BOMBED, x, y)

    def _send_diver(self) -> None:
        ranks, cell = self.ranks, self.restless
        self.restless, self._next_dive = None, self.age + int(_DIVE_GAP / self._fury)
        if cell is None:
            ready = [each for each, kind in ranks.cells.items() if kind == DIVER]
            if ready and ranks.bottom < shields.TOP:
                self.restless, self._next_dive = self._random.choice(ready), self.age + _WARNING
        elif cell in ranks.cells and not ranks.holds_others(cell):
            ranks.remove(cell)
            self._launch(cell)

    def _launch(self, cell: Cell) -> None:
        x, y = self.ranks.centre_of(cell)
        self.divers.append(Flier(x, y, 0.35 if x < WIDTH / 2 else -0.35, -0.25, DIVER))
        self._tell(Event.DIVED, x, y)

    def _fly_shot(self, shot: Shot) -> bool:
        """Like the other movers, it returns whether the thing flies on."""
        shot.y = y = shot.y - SHOT_SPEED
        x = shot.x
        for diver in self.divers:
            if abs(diver.x - x) < 3.5 and abs(diver.y - y) < 3:
                self.divers.remove(diver)
                self._tell(Event.KILLED, diver.x, diver.y, shot.seat, DIVE_POINTS, DIVER)
                return shot.pierces
        if y < SKY:
            return False
        if cell := self.ranks.cell_at(x, y):
            self._hit_invader(cell, shot.seat)
            shot.y -= (y - self.ranks.y) % DOWN  # a lance comes out on the far side
            return shot.pierces
        if self.boss and self.boss.covers(x, y):
            self._hit_boss(self.boss, shot)
            return False
        if (courier := self.courier) and y < COURIER_Y + 3 and abs(courier.x - x) < 5:
            self.courier, self.gift = None, Flier(clamp(courier.x, 3, WIDTH - 3), courier.y, 0, 0.45)
            self._tell(Event.COURIER_DOWN, courier.x, courier.y, shot.seat, COURIER_POINTS)
            return False
        return True

    def _hit_invader(self, cell: Cell, seat: int) -> None:
        ranks = self.ranks
        kind, (x, y) = ranks.cells[cell].lower(), ranks.centre_of(cell)
        if ranks.dent(cell):
            self._tell(Event.DENTED, x, y + 2, seat, 1)
            return
        loose, points = ranks.remove(cell), 0
        self._tell(Event.KILLED, x, y, seat, POINTS[kind], kind)
        for other, kind in loose.items():
            if kind == DIVER:
                self._launch(other)
            else:
                points += 2 * POINTS[kind.lower()]
                left, top = ranks.centre_of(other)
                self.wrecks.append(Flier(left, top, (left - x) / 150, self._random.uniform(-0.3, 0), kind))
        if points:
            self._tell(Event.CUT_LOOSE, x, y, seat, points)

    def _hit_boss(self, boss: Boss, shot: Shot) -> None:
        boss.health -= 1 + shot.pierces
        boss.stung = 4
        self._tell(Event.DENTED, shot.x, shot.y, shot.seat, 5)
        if boss.health <= 0:
            self.boss = None
            self.divers.clear()
            uniform = self._random.uniform
            for offset in range(-9, 10, 3):
                self.wrecks.append(Flier(boss.x + offset, boss.y, offset / 22, uniform(-0.5, 0.3), ARMOUR))
            self._tell(Event.BOSS_DOWN, boss.x, boss.y, shot.seat, BOSS_POINTS)

    def _drop_bomb(self, bomb: Flier) -> bool:
        bomb.x += bomb.dx
        bomb.y = y = bomb.y + bomb.dy
        return y < shields.TOP or not self._strikes(bomb, 3)

    def _dive(self, diver: Flier) -> bool:
        diver.dy = min(diver.dy + 0.012, self._bomb_speed)
        if diver.y < shields.TOP - 10:  # from here on it holds its line, and can be dodged
            gaps = [target - diver.x for target in self._targets()]
            diver.dx = clamp(diver.dx + (0.016 if min(gaps, key=abs) > 0 else -0.016), -0.36, 0.36)
        if not 2 < diver.x + diver.dx < WIDTH - 2:
            diver.x, diver.dx = clamp(diver.x, 2.5, WIDTH - 2.5), 0
        diver.x += diver.dx
        diver.y += diver.dy
        return diver.y < shields.TOP or not self._strikes(diver, 4)

    def _strikes(self, flier: Flier, reach: float) -> bool:
        x, y = flier.x, flier.y
        if y < shields.BOTTOM:
            if stopped := self.shields.stop(x, y):
                self._tell(Event.CRUMBLED, x, y)
            return stopped
        if y > GUN_Y + 1:
            for gun in self.guns:
                if abs(gun.position - x) < reach and gun.standing and not gun.safe:
                    self._wreck(gun)
                    return True
        return y >= GROUND - 1

    def _wreck(self, gun: Gun) -> None:
        gun.lives -= 1
        gun.wrecked, gun.safe, gun.marked, gun.lance = _WRECK_TIME, GRACE, GRACE, 0
        self._tell(Event.WRECKED, gun.position, GUN_Y + 2, gun.seat)

    def _tumble(self, wreck: Flier) -> bool:
        wreck.dy += 0.025
        wreck.x += wreck.dx
        wreck.y += wreck.dy
        if wreck.y < shields.TOP:
            return True
        for _ in range(_BLOCKS_A_WRECK):
            if self.shields.mend(wreck.x):
                self._tell(Event.MENDED, wreck.x, wreck.y)
        return False

    def _drop_gift(self, gift: Flier) -> None:
        """It lies on the ground until it is fetched."""
        gift.y = min(gift.y + gift.dy, GROUND - 3)
        for gun in self.guns:
            if gift.y > GUN_Y - 2 and abs(gun.position - gift.x) < 6 and gun.standing:
                self.gift, gun.lance = None, LANCE_TIME
                self._tell(Event.ARMED, gift.x, shields.TOP, gun.seat)
                return
