"""A match: who flies, the stages in turn, and the score."""

from consoled.engine import (
    CYAN,
    GREEN,
    ORANGE,
    PANEL,
    PLAYER_COLOURS,
    RAINBOW,
    WHITE,
    WIDE_PANEL,
    YELLOW,
    Canvas,
    Colour,
    Controls,
    Game,
    LevelFormat,
    Popups,
    Setting,
    Shake,
    Sound,
    Sparks,
    seconds,
)

from ..sound_gap import SoundGap
from . import art, sounds, view
from .bosses import Boss
from .cave import Cave
from .computer import Pilot
from .field import Field, Foe, Pickup
from .rules import Event, Raid
from .ship import FULL_CHARGE, GRACE, MOST_LIVES, Ship
from .stage import read_stage
from .state import CaveRaiderState, Phase

DANGER = Setting("danger", {"calm": 0.7, "normal": 1.0, "fierce": 1.35}, "normal")
WINGMAN = Setting("wingman", {"off": False, "on": True}, "off", seats={"off": 1})
POINTS = {Event.DENTED: 1, Event.GEM: 5, Event.SKIMMED: 1, Event.ARMED: 20, Event.WIPED_OUT: 50}
LIFE_POINTS = 300
_FURY_A_STAGE, _FIERCEST_STAGE = 0.12, 6
_LENGTHS = {
    Phase.BRIEFING: seconds(5),
    Phase.BOSS_DOWN: seconds(2.5),
    Phase.LEAVING: seconds(1.3),
    Phase.GAME_OVER: seconds(3),
    Phase.VICTORY: seconds(4.5),
}
_SOUNDS = {
    Event.DENTED: sounds.DENT,
    Event.KILLED: sounds.KILL,
    Event.WIPED_OUT: sounds.WIPE_OUT,
    Event.GEM: sounds.GEM,
    Event.ARMED: sounds.ARMED,
    Event.SCRAPED: sounds.SCRAPE,
    Event.SHIELDED: sounds.SHIELD,
    Event.SHIELD_BURST: sounds.BURST,
    Event.WRECKED: sounds.WRECK,
}
_SOUND_GAP = 6  # ticks


class CaveRaider(CaveRaiderState, Game):
    title = "Cave Raider"
    hint = "Skim the rock for a shield"
    category = "shooter"
    seats = 2
    cooperative = True
    holds_fire = True
    sizes = (PANEL, WIDE_PANEL)
    icon = art.ICON
    small_icon = art.SMALL_ICON
    settings = (DANGER, WINGMAN)
    sounds = sounds.ALL
    computer = Pilot
    level_format = LevelFormat("levels", read_stage)

    def __init__(self) -> None:
        self.fleet = [Ship(seat) for seat in range(self.seats)]
        self.blasts = []
        self.sparks, self.popups, self.shake = Sparks(seconds(0.35)), Popups(), Shake()
        self._ships: list[Ship] = []
        self._sound_gap = SoundGap(_SOUND_GAP)
        self._muster()
        self._open_stage(0)
        self._enter(Phase.BRIEFING)

    def update(self, controls: Controls) -> None:
        self.phase_age += 1
        phase, raid = self.phase, self.raid
        if self.tick % 12 == 0 and not self.decided:
            self._muster()
        if phase is Phase.RAID:
            raid.fly(controls.players)
            raid.advance()
            self._follow_raid()
            return
        if phase is Phase.BRIEFING:
            self._brief(controls)
        elif phase is Phase.BOSS_DOWN:
            self._blow_up_boss(controls)
        elif phase is not Phase.GAME_OVER:
            self._fly_off()
        if self.phase_age == _LENGTHS.get(self.phase):
            self._move_on()

    def draw(self, canvas: Canvas) -> None:
        view.draw(self, canvas)

    def is_waiting(self, seat: int) -> bool:
        return self.phase not in (Phase.RAID, Phase.BOSS_DOWN) or not self.fleet[seat].flying

    def headway(self, seat: int) -> object:
        ship = self.fleet[seat]
        return ship.lives, ship.power, ship.shielded, self.stage_number

    def _muster(self) -> None:
        """The computer flies beside a person only if it is asked to. A person may join at any time."""
        people = [ship for ship in self.fleet if self.is_human(ship.seat)]
        self._crew = people or self.fleet
        self._ships[:] = self.fleet if self.setting(WINGMAN) else self._crew
        self.lamps = min(3, max(ship.lives for ship in self._crew))

    def _enter(self, phase: Phase) -> None:
        self.phase, self.phase_age = phase, 0

    def _open_stage(self, index: int) -> None:
        self._index, self.stage_number, self.is_first_stage = index, self.reach_level(index), not index
        stage = read_stage(self.levels[index])
        fury = self.setting(DANGER) * (1 + _FURY_A_STAGE * (min(self.stage_number, _FIERCEST_STAGE) - 1))
        self.raid = Raid(Field(Cave(stage), self._ships, self.random, fury), self._react)
        for ship in self._ships:
            charge = ship.charge
            ship.launch()
            ship.charge, ship.lives = charge, max(1, ship.lives)
        self.music = sounds.THEMES[stage.look]
        self._enter(Phase.RAID)

    def _move_on(self) -> None:
        if self.phase is Phase.BRIEFING:
            self._enter(Phase.RAID)
        elif self.phase is Phase.BOSS_DOWN:
            self._clear_stage()
        elif self.phase is Phase.LEAVING:
            self._open_stage(self._index + 1)
        else:
            self.finish()

    def _brief(self, controls: Controls) -> None:
        for ship in self._crew:
            pad = controls.players[ship.seat]
            ship.fly(pad, self.raid.field.cave)
            ship.safe = ship.marked = GRACE
            if pad.fire.pressed and self.phase_age > seconds(0.25):
                self._enter(Phase.RAID)

    def _follow_raid(self) -> None:
        field, boss = self.raid.field, self.raid.boss
        if field.fired:
            field.fired = False
            self._sound(sounds.SPIT)
        if not (self._crew[0].lives or self._crew[-1].lives):
            self.music, self.lamps = None, 0
            self.play(sounds.GAME_OVER)
            self.decide(None)
            self._enter(Phase.GAME_OVER)
        elif boss and (boss.health <= 0 or boss.gone):
            self.music = None
            self.raid.cash_bullets()
            field.foes.clear()
            for ship in self._ships:
                ship.safe = _LENGTHS[Phase.BOSS_DOWN] + 1
            self._enter(Phase.BOSS_DOWN)
        elif boss and self.music is not sounds.BOSS:
            self.music = sounds.BOSS
            self.play(sounds.ALARM)

    def _blow_up_boss(self, controls: Controls) -> None:
        """The ships are free to gather its gems."""
        self.raid.fly(controls.players)
        self.raid.advance()
        boss = self.raid.boss
        if boss and boss.health <= 0 and self.phase_age < view.BOSS_FADES and self.phase_age % 10 == 0:
            x, y = boss.x + self.random.uniform(-8, 6), boss.y + self.random.uniform(-8, 8)
            self._blast(x, y, ORANGE, 7, 12)
            self.raid.field.pickups.append(Pickup(x - 6, y))

    def _clear_stage(self) -> None:
        self.raid.field.shots.clear()
        self.raid.field.pickups.clear()
        if self._index + 1 < len(self.levels):
            self.play(sounds.CLEARED)
            self._enter(Phase.LEAVING)
            return
        for ship in self._ships:
            self.scores[ship.seat] += LIFE_POINTS * ship.lives
        self.play(sounds.VICTORY)
        self.decide(max((ship.seat for ship in self._crew), key=self.scores.__getitem__))
        self._enter(Phase.VICTORY)

    def _fly_off(self) -> None:
        for ship in self._ships:
            ship.x += self.phase_age / 100
            ship.y += (32 + 11 * ship.seat - ship.y) / 30
            ship.skimming = ship.safe = ship.heat = ship.marked = 0
        if self.phase is Phase.VICTORY and self.phase_age % 20 == 0:
            x, y = self.random.uniform(8, 56), self.random.choice((18, 22, 50, 54))
            self.sparks.burst(self.tick, x, y, self.random.choice(RAINBOW), count=12, reach=9)

    def _react(self, event: Event, seat: int, x: float, y: float, foe: Foe | None) -> None:
        ship = self.fleet[seat]
        if event is Event.FIRED:
            self._sound(sounds.SHOTS[ship.weapon])
            return
        self.scores[seat] += POINTS.get(event, 0)
        if event is Event.SKIMMED:
            self._sound(sounds.SKIMS[ship.charge * len(sounds.SKIMS) // FULL_CHARGE])
            return
        self._sound(_SOUNDS[event])
        if isinstance(foe, Boss) and event is Event.KILLED:
            self._beat_boss(foe)
        elif foe and event is Event.KILLED:
            self.scores[seat] += foe.points
            self._blast(x, y, art.DEBRIS[foe.kind], 3, 7)
        elif event is Event.WIPED_OUT:
            self.popups.show(self.tick, x, y, POINTS[event], YELLOW)
        elif event is Event.ARMED:
            self.popups.show(self.tick, x, y - 3, ship.weapon, art.WEAPON_COLOURS[ship.weapon])
        elif event is Event.SHIELDED:
            self.popups.show(self.tick, x, y - 4, "shield", CYAN)
        elif event is Event.SHIELD_BURST:
            self.sparks.burst(self.tick, x, y, CYAN, count=16, reach=22)
            self.shake.start(self.tick, 1)
        elif event is Event.WRECKED:
            self._blast(x, y, PLAYER_COLOURS[seat], 14, 14)
            self.shake.start(self.tick, 2)

    def _beat_boss(self, boss: Boss) -> None:
        self.play(sounds.BOSS_DOWN)
        self.shake.start(self.tick, 2)
        self.popups.show(self.tick, boss.x, boss.y - 8, boss.points, WHITE)
        for ship in self._ships:
            if ship.lives:
                self.scores[ship.seat] += boss.points
                if self.stage_number % 2 == 0 and ship.lives < MOST_LIVES:
                    ship.lives += 1
                    self.popups.show(self.tick, ship.x, ship.y - 4, "+1 ship", GREEN)

    def _blast(self, x: float, y: float, colour: Colour, count: int, reach: int) -> None:
        self.blasts = [*self.blasts[-3:], (self.tick, x, y)]
        self.sparks.burst(self.tick, x, y, colour, count, reach)

    def _sound(self, sound: Sound) -> None:
        if self._sound_gap.admits(self.tick, sound.priority):
            self.play(sound)
