import re
from math import pi
from random import Random

import pytest

from consoled.engine import PANEL, WIDE_PANEL, Cartridge, LevelError, Match, seconds
from consoled.engine.context import START_AT
from consoled.games.cave_raider import CaveRaider, art, sounds
from consoled.games.cave_raider.bosses import PATIENCE
from consoled.games.cave_raider.field import Bullet, Pickup
from consoled.games.cave_raider.foes import Bat, Puffer
from consoled.games.cave_raider.ship import FULL_CHARGE, HULL
from consoled.games.cave_raider.stage import BOSSES, LOOKS, read_stage
from consoled.games.cave_raider.state import Phase
from consoled.games.cave_raider.weapons import upgrade
from tests.support.pictures import assert_looks_like
from tests.support.seated import Solo, cartridge, picture

OPEN = "##..........##"


def stage(first=OPEN, slices=60, heading=""):
    return "\n".join([heading, first, *[OPEN] * (slices - 1)])


class Flight(Solo):
    """One person, past the briefing and the ship's first safe seconds."""

    def __init__(self, *stages, people=(0,), **chosen):
        super().__init__(Match(Cartridge("cave-raider", CaveRaider, stages or (stage(),)), 0, chosen, people))
        self.ship = self.game.fleet[0]
        self.run(40)
        self.tap()
        for ship in self.game.fleet:
            ship.safe = 0

    @property
    def field(self):
        return self.game.raid.field

    def tap(self):
        self.pad.fire.set(True)
        self.run(1)
        self.pad.fire.set(False)

    def shoot_at(self, ship, above=0):
        self.field.bullets.append(Bullet(ship.x + 4, ship.y - above, -0.5, 0))
        self.run(20)

    def skim(self):
        self.ship.y = self.field.cave.room(self.ship.x, HULL)[0] + HULL + 3
        return self.ship.shielded

    def meet_boss(self):
        self.field.cave.scroll = self.field.cave.end - 34
        self.until(lambda: self.game.raid.boss and self.game.raid.boss.x < 56)
        return self.game.raid.boss

    def beat_boss(self):
        boss = self.meet_boss()
        boss.health = 1
        self.tap()
        self.until(lambda: self.game.phase is Phase.BOSS_DOWN)


def test_the_briefing_lets_you_fly_and_ends_at_fire_or_by_itself():
    idle = Solo(Match(cartridge("cave-raider"), people=[0]))
    idle.pad.y = -1
    idle.run(20)
    assert idle.game.phase is Phase.BRIEFING and idle.game.fleet[0].y < 26
    idle.until(lambda: idle.game.phase is Phase.RAID)
    assert idle.game.tick == seconds(5)
    assert Flight().game.phase is Phase.RAID


def test_fire_answers_at_once_and_a_tap_during_the_reload_is_kept():
    flight = Flight()
    flight.tap()
    assert len(flight.field.shots) == 1
    flight.run(3)
    flight.tap()
    flight.run(18)
    assert len(flight.field.shots) == 2
    flight.pad.fire.set(True)
    flight.run(seconds(1))
    assert flight.heard.count(sounds.SHOTS["pulse"]) == 8


def test_skimming_the_rock_charges_a_shield_and_open_air_does_not():
    flight = Flight()
    flight.run(seconds(1))
    assert flight.ship.charge == 0
    flight.until(flight.skim)
    assert sounds.SHIELD in flight.heard and flight.ship.lives == 3


def test_a_shield_takes_one_hit_and_turns_every_bullet_into_a_gem():
    flight = Flight()
    flight.ship.charge = FULL_CHARGE
    flight.field.bullets += [Bullet(50, y, -0.1, 0) for y in (30, 34)]
    flight.shoot_at(flight.ship)
    assert (flight.ship.lives, flight.ship.charge, flight.field.bullets) == (3, 0, [])
    flight.until(lambda: not flight.field.pickups)
    assert flight.game.scores[0] == 10


def test_a_brush_with_the_rock_warns_and_a_long_scrape_wrecks():
    flight = Flight()
    flight.pad.y = -1
    flight.until(lambda: sounds.SCRAPE in flight.heard)
    assert flight.ship.lives == 3
    flight.run(seconds(0.7))
    assert flight.ship.lives == 2


def test_a_graze_misses_and_a_hit_costs_a_ship_and_a_level_of_power():
    flight = Flight()
    upgrade(flight.ship, "fan")
    upgrade(flight.ship, "fan")
    flight.shoot_at(flight.ship, above=2.5)
    assert flight.ship.lives == 3
    flight.shoot_at(flight.ship)
    assert (flight.ship.lives, flight.game.lamps, flight.ship.weapon, flight.ship.power) == (2, 2, "fan", 1)
    flight.until(lambda: flight.ship.flying)
    flight.shoot_at(flight.ship)
    assert flight.ship.lives == 2  # a new ship is safe for a while


def test_a_capsule_arms_both_ships_with_the_weapon_that_it_shows():
    flight = Flight(people=(0, 1))
    for power in (1, 2, 3, 3):
        flight.field.pickups.append(Pickup(flight.ship.x, flight.ship.y, is_capsule=True))
        flight.run(2)
        assert {(ship.weapon, ship.power) for ship in flight.game.fleet} == {(flight.field.prize, power)}
        flight.run(130)


@pytest.mark.parametrize(("weapon", "hurt"), [("pulse", [4, 5]), ("lance", [3, 3])])
def test_only_a_lance_goes_through(weapon, hurt):
    flight = Flight()
    flight.ship.weapon = weapon
    flight.field.foes += (foes := [Puffer(x, flight.ship.y) for x in (36, 50)])
    flight.tap()
    flight.run(50)
    assert [foe.health for foe in foes] == hurt


@pytest.mark.parametrize("weapon", ["fan", "bounce"])
def test_the_rock_stops_a_fan_and_turns_a_bounce(weapon):
    flight = Flight()
    upgrade(flight.ship, weapon)
    flight.ship.y = 48
    flight.tap()
    assert any(shot.dy > 0 for shot in flight.field.shots)
    flight.run(32)
    assert len(flight.field.shots) == 2 and all(shot.dy <= 0 for shot in flight.field.shots)


def test_no_foe_is_shot_before_it_is_seen():
    flight = Flight()
    flight.field.foes.append(puffer := Puffer(80, flight.ship.y))
    flight.pad.fire.set(True)
    flight.until(lambda: puffer.health < 5)
    assert puffer.x + puffer.reach_x < 64


@pytest.mark.parametrize(("escapes", "points"), [(0, 5 * Bat.points + 50), (1, 4 * Bat.points)])
def test_a_whole_formation_earns_a_bonus(escapes, points):
    flight = Flight(stage("##....b.....##"))
    flight.until(lambda: flight.field.foes)
    del flight.field.foes[:escapes]
    flight.pad.fire.set(True)
    while flight.field.foes:
        flight.ship.y = flight.field.foes[0].y
        flight.run(1)
    assert flight.game.scores[0] == points


@pytest.mark.parametrize("row", ["##.........t##", "##....m.....##", "##....v.....##"])
def test_turrets_puffers_and_drones_fire_but_never_from_point_blank(row):
    flight = Flight(stage(row))
    flight.until(lambda: flight.field.bullets)
    assert flight.field.bullets[0].x - flight.ship.x > 14


@pytest.mark.parametrize("row", ["##s.........##", "##........d.##"])
def test_spikes_and_darts_warn_before_they_strike(row):
    flight = Flight(stage(row))
    flight.until(lambda: flight.field.foes and flight.field.foes[0].warning)
    foe, warned = flight.field.foes[0], flight.game.tick
    flight.until(lambda: foe.dy > 0 or foe.dx < -1)
    assert flight.game.tick - warned > seconds(0.45)


def test_a_furnaces_wall_has_a_gap_near_the_ship():
    flight = Flight(stage(heading="boss: furnace"))
    flight.meet_boss()
    flight.until(lambda: flight.field.bullets)
    wall = [bullet.y for bullet in flight.field.bullets]
    assert any(all(abs(y - each) > 5 for each in wall) for y in range(20, 50))


def test_beating_a_boss_opens_the_next_stage_and_the_last_wins():
    flight = Flight(stage(), stage())
    flight.beat_boss()
    flight.until(lambda: flight.game.stage_number == 2)
    flight.beat_boss()
    assert flight.ship.lives == 4  # for each second boss
    flight.until(lambda: flight.game.decided)
    assert flight.game.winner == 0 and not flight.game.over
    assert flight.match.record(0) >= 2 * 200 + 4 * 300
    flight.until(lambda: flight.game.over)


def test_a_boss_that_is_only_dodged_flees_and_pays_nothing():
    flight = Flight(stage(), stage())
    flight.meet_boss().age = PATIENCE
    flight.until(lambda: flight.game.stage_number == 2)
    assert flight.game.scores == [0, 0]


def test_one_flies_alone_unless_a_wingman_is_chosen_or_a_friend_joins():
    assert len(Flight(wingman="on").field.ships) == 2
    flight = Flight()
    assert flight.field.ships == [flight.ship]
    flight.match.join(1)
    flight.run(12)
    assert len(flight.field.ships) == 2


def test_a_fallen_friend_returns_at_the_next_stage():
    flight = Flight(stage(), stage(), people=(0, 1))
    friend = flight.game.fleet[1]
    friend.lives = 1
    flight.shoot_at(friend)
    assert flight.game.is_waiting(1) and not flight.game.decided
    flight.beat_boss()
    flight.until(lambda: flight.game.stage_number == 2)
    assert friend.flying


def test_a_wingman_cannot_play_on_after_the_last_person():
    flight = Flight(wingman="on")
    flight.ship.lives = 1
    flight.shoot_at(flight.ship)
    assert flight.game.phase is Phase.GAME_OVER and flight.game.winner is None


def test_danger_sets_the_bullets_speed():
    speeds = []
    for danger in ("calm", "normal", "fierce"):
        field = Flight(danger=danger).field
        field.fire(40, 30, pi)
        speeds.append(-field.bullets[0].dx)
    assert speeds[0] < speeds[1] < speeds[2]


@pytest.mark.parametrize("look", LOOKS)
def test_a_bullet_shows_whole_over_anything_and_nothing_else_is_its_colour(look):
    flight = Flight(stage(heading=f"look: {look}\nboss: {BOSSES[LOOKS.index(look)]}"))
    boss = flight.meet_boss()
    pixels = picture(flight.match).image().convert("RGB").getcolors(4096)
    assert not any(red > 180 and green < 100 and blue > 100 for _, (red, green, blue) in pixels)
    for x, y in ((int(boss.x), int(boss.y)), (12, 32), (30, 12), (32, 20), (30, 61)):
        flight.field.bullets[:] = [Bullet(x, y, 0, 0)]
        image = picture(flight.match).image().convert("RGB")
        row = [image.getpixel((x + step, y)) for step in range(3)]
        assert row == [(255, 255, 255), art.BULLET_PINK, (0, 0, 0)]


def test_the_computer_finishes_every_shipped_stage_and_beats_its_boss():
    match, beaten = Match(cartridge("cave-raider"), 1, {"computer": "hard"}), set()
    while not match.game.decided:
        match.step(60)
        if (boss := match.game.raid.boss) and boss.health <= 0:
            beaten.add(boss.kind)
    assert match.game.phase is Phase.VICTORY and beaten == set(BOSSES)


@pytest.mark.parametrize("seed", range(5))
def test_careless_hands_stay_out_of_the_rock_and_the_match_ends(seed):
    match, random = Match(cartridge("cave-raider"), seed, {START_AT: str(seed + 1)}, (0, 1)), Random(seed)
    game, pads = match.game, match.controls.players
    while not game.decided:
        if game.tick % 40 == 0:
            for pad in pads:
                pad.x, pad.y = random.choices((-1, 0, 1), k=2)
                pad.fire.set(random.random() < 0.5)
        match.step()
        for ship in game.fleet:
            if ship.flying and game.phase is Phase.RAID and game.raid.age:
                roof, floor = game.raid.field.cave.gap(ship.x)
                assert roof <= ship.y < floor and 0 < ship.x < 64
        assert game.tick < seconds(300)


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("##........##", "14 cells, and this has 12"),
        ("#####....#####", "5 open cells"),
        ("##############", "5 open cells"),
        ("##....#.....##", "none in between"),
        ("............##", "begins and ends with rock"),
        ("##..b.x.....##", "'x' is unknown"),
        ("######......##", "too steep"),
        ("boss: dragon", "one of snapper"),
        ("speed: 3", "name, look or boss"),
        ("name:", "1 to 14 letters"),
    ],
)
def test_a_bad_stage_is_refused_with_its_line_and_cause(row, cause):
    with pytest.raises(LevelError, match=f"line 3: .*{re.escape(cause)}"):
        read_stage("\n".join([OPEN, OPEN, row, OPEN, OPEN]))


@pytest.mark.parametrize("slices", [3, 301])
def test_a_stage_has_4_to_300_slices(slices):
    with pytest.raises(LevelError, match="slices"):
        read_stage(stage(slices=slices))


def test_a_stage_may_be_typed_in_any_case_and_spacing():
    text = cartridge("cave-raider").levels[0]
    assert read_stage(text.upper().replace("\n", " ; note\r\n\r\n").replace("#", "# ")) == read_stage(text)


def test_any_damage_to_a_stage_is_refused_with_its_line_or_plays():
    random, played = Random(1), 0
    for _ in range(150):
        letters = list(random.choice(cartridge("cave-raider").levels))
        letters[random.randrange(len(letters))] = random.choice("#.bdt+:;\n\0ß ")
        try:
            read_stage(text := "".join(letters))
        except LevelError as error:
            assert 1 <= int(re.match(r"line (\d+): ", str(error))[1]) <= 70
        else:
            played += 1
            if played % 10 == 0:
                Flight(text).run(seconds(4))
    assert 20 < played < 130


def test_a_stage_crammed_with_foes_plays_and_the_longest_fight_stays_in_the_cave():
    flight = Flight("boss: queen\n" + "#bvodmts+*bvo#\n" * 4)
    flight.ship.safe = 10**6
    flight.until(lambda: len(flight.field.foes) > 20)
    flight.until(lambda: flight.game.raid.boss)
    while not flight.game.decided:
        flight.match.step(600)
        picture(flight.match, WIDE_PANEL)
    assert flight.game.raid.boss.gone


@pytest.mark.parametrize("size", [PANEL, WIDE_PANEL], ids=str)
def test_it_looks_as_it_should(size):
    match = Match(cartridge("cave-raider"), 1, {START_AT: "3"})
    match.step(seconds(14))
    assert_looks_like(picture(match, size), f"cave-raider-{size.width}x{size.height}")
