import re
from collections import Counter
from math import dist, hypot
from pathlib import Path
from random import Random

import pytest

from consoled.engine import PANEL, PLAYER_COLOURS, WIDE_PANEL, Cartridge, LevelError, Match, Pad, seconds
from consoled.engine.context import LEVEL_REACHED, START_AT
from consoled.games.pocket_rally import PocketRally, ground
from consoled.games.pocket_rally.car import LEEWAY
from consoled.games.pocket_rally.road import WIDTH
from consoled.games.pocket_rally.rules import GRACE, PATIENCE, Race
from consoled.games.pocket_rally.state import RallyPhase
from consoled.games.pocket_rally.track import read_track
from consoled.shell.match.table import ScoreTable
from tests.games.test_level_fuzz import damaged
from tests.support.pictures import assert_looks_like
from tests.support.seated import cartridge, picture
from tests.support.wilful import HANDS

RING = "laps: 1\n18 50\n57 50\n57 7\n7 7\n7 50\n"  # it starts eastwards, along the bottom
SHIPPED = cartridge("pocket-rally")


class Rally:
    """On the move, just after the lights. Only the first car is on the grid's front row."""

    def __init__(self, *tracks, people=range(4), **chosen):
        self.match = Match(Cartridge("pocket-rally", PocketRally, tracks or (RING,)), 0, chosen, people)
        self.game, self.heard = self.match.game, []
        self.pads = [self.match.join(seat) for seat in people]
        self.pad = self.pads[0]
        self.drive(1, fire=True)
        self.until(RallyPhase.RACE)
        for car, post in zip(self.cars, (0, -20, -26, -32), strict=True):
            car.place(self.posts, post)

    cars = property(lambda self: self.game.race.cars)
    car = property(lambda self: self.cars[0])
    posts = property(lambda self: self.game.race.track.posts)
    speed = property(lambda self: hypot(self.car.dx, self.car.dy))

    def drive(self, ticks, x=0, y=0, fire=False):
        self.pad.x, self.pad.y = x, y
        for _ in range(ticks):
            self.pad.fire.set(fire)
            self.match.step()
            self.heard += [sound.name for sound in self.game.effects]
        return self

    def until(self, phase):
        for _ in range(seconds(30)):
            if self.game.phase is phase:
                return self
            self.drive(1)
        raise AssertionError("it never happened")

    def follow_the_road(self, posts, way=1):
        goal = self.car.post + posts * way
        for _ in range(posts * 10):
            x, y, _, _ = self.posts[(self.car.post + 6 * way) % len(self.posts)]
            if self.drive(2, x - self.car.x, y - self.car.y).car.post * way >= goal * way:
                return self
        raise AssertionError("it is stuck")

    def finish(self, *seats):
        """Brings those cars over the line, in that order."""
        self.until(RallyPhase.RACE)
        for seat in seats:
            car = self.cars[seat]
            car.place(self.posts, len(self.posts) - 1)
            car.dx = 0.2
            self.drive(12)
        return self


def test_a_car_goes_where_the_stick_points_and_stops_when_it_is_let_go():
    rally = Rally().drive(60, x=1)
    assert rally.car.x > 22 and rally.car.y == 50
    assert rally.drive(200).speed < 0.001
    assert rally.drive(140, x=-1).car.nose_x == pytest.approx(-1)


def test_with_a_wheel_it_drives_itself_left_turns_it_and_down_brakes():
    rally = Rally(steering="wheel").drive(60)
    assert rally.speed > 0.1
    assert rally.drive(10, x=-1).car.nose_y < -0.3
    assert rally.drive(150, y=1).speed < 0.01


def test_a_knob_is_a_wheel():
    rally = Rally()
    rally.pad.absolute = True
    assert rally.drive(60).speed > 0.1
    assert rally.drive(10, x=0.5).car.nose_y > 0.1


def test_each_pass_sweeps_the_road_and_makes_it_faster():
    rally, reached = Rally(), []
    before = picture(rally.match).image().getpixel((25, 56))
    for _ in range(4):
        rally.car.place(rally.posts, 0)
        rally.car.dx = 0
        reached.append(rally.drive(130, x=1).car.x)
    assert reached == sorted(set(reached)) and reached[-1] > reached[0] + 1.5
    assert sum(picture(rally.match).image().getpixel((25, 56))) < sum(before) * 0.7


def test_mud_slows_a_car_and_a_boost_strip_hurls_it():
    mud, road, boost = (Rally(RING + more).drive(120, x=1) for more in ("mud: 34 50 9", "", "boost: 28 50"))
    assert mud.speed * 1.7 < road.speed < boost.speed / 1.3
    assert "splash" in mud.heard and "boost" in boost.heard


def test_a_car_slides_on_over_ice():
    ice, road = (Rally(RING + more).drive(100, x=1).drive(45, y=-1) for more in ("ice: 38 50 10", ""))
    assert ice.car.dx > 2 * road.car.dx > 0


def test_a_hump_throws_a_car_over_mud_and_other_cars():
    rally = Rally(RING + "hump: 29 50\nmud: 34 50 2")
    rally.cars[1].place(rally.posts, 15)
    rally.drive(170, x=1)
    assert rally.heard[-2:] == ["jump", "land"]
    assert rally.car.x > rally.cars[1].x == pytest.approx(33, abs=0.5)


def test_a_long_drift_earns_a_boost_when_fire_is_let_go_and_a_tap_does_not():
    rally = Rally().follow_the_road(27)
    assert not rally.drive(5, x=1, fire=True).drive(1, x=1).car.boost
    rally.drive(50, y=-1, fire=True)
    assert "charge" in rally.heard and "boost" not in rally.heard
    assert rally.drive(60, y=-1).speed > 1.15 * rally.car.top_speed


def test_a_bump_shoves_the_car_in_front():
    rally = Rally()
    rally.cars[1].place(rally.posts, 12)
    rally.drive(110, x=1)
    assert "bump" in rally.heard
    assert rally.cars[1].x > max(32, rally.car.x + 3)


def test_the_infield_is_no_short_cut():
    rally = Rally().drive(60, x=1).drive(seconds(2), y=-1)
    assert rally.car.y >= 50 - LEEWAY - 0.01 and "crash" in rally.heard


def test_a_crossing_is_no_short_cut():
    rally = Rally(SHIPPED.levels[1])
    crossing = min(range(100), key=lambda post: dist(rally.posts[post][:2], (33, 22)))
    rally.car.place(rally.posts, crossing)
    assert rally.drive(seconds(2), x=1).car.x < 38


def test_going_back_and_forth_over_the_line_is_no_lap():
    rally = Rally()
    for _ in range(2):
        rally.follow_the_road(10, way=-1).follow_the_road(10)
    assert rally.car.lap == 0


def test_a_whole_lap_finishes_and_sets_the_time():
    rally = Rally(people=[0])
    rally.follow_the_road(len(rally.posts))
    time = rally.game.race.clock
    rally.until(RallyPhase.RESULTS)
    assert rally.game.decided and not rally.game.over
    assert (rally.game.winner, rally.match.record(0)) == (0, pytest.approx(time, abs=2))


def test_points_win_the_rally_its_leader_starts_last_and_a_tie_goes_to_the_last_stage():
    rally = Rally(RING, RING).finish(0, 1, 2, 3).until(RallyPhase.GRID)
    first = rally.game.times[0]
    assert rally.game.scores == [5, 3, 2, 1]
    assert rally.cars[0].post < rally.cars[3].post
    rally.finish(1, 0, 3, 2).until(RallyPhase.PODIUM)
    assert (rally.game.scores, rally.game.winner) == ([8, 8, 3, 3], 1)
    assert rally.match.record(0) == first + rally.car.time


def test_someone_who_runs_out_of_time_gets_no_points_and_no_record_but_races_on():
    rally = Rally(RING, RING).finish(1, 2, 3)
    assert rally.drive(GRACE - 60).game.phase is RallyPhase.RACE
    rally.until(RallyPhase.GRID).finish(0, 1, 2, 3).until(RallyPhase.PODIUM)
    assert (rally.game.scores[0], rally.match.record(0)) == (5, None)


def test_a_rally_that_everyone_leaves_ends_and_its_first_stages_set_no_record():
    rally = Rally(RING, RING, RING).finish(0, 1, 2, 3).until(RallyPhase.GRID)
    rally.drive(PATIENCE + seconds(8))
    assert rally.game.over
    assert [rally.match.record(seat) for seat in range(4)] == [None] * 4


def test_finishing_a_rally_opens_the_next_track():
    rally = Rally(RING, RING, stages="1").finish(0, 1, 2, 3).until(RallyPhase.PODIUM)
    assert rally.match.progress[LEVEL_REACHED] == 2


def test_each_route_has_its_own_table_and_an_owners_track_changes_none():
    more, routes = Cartridge("pocket-rally", PocketRally, (*SHIPPED.levels, RING, RING + ";"), 2), {}
    for start in range(1, 9):
        for stages in "136":
            chosen = {START_AT: str(start), "stages": stages}
            game = Match(more, 0, chosen).game
            assert ScoreTable.of(more, chosen).variant not in routes
            routes[ScoreTable.of(more, chosen).variant] = game.stages
            assert game.stages == (Match(SHIPPED, 0, chosen).game.stages if start <= 6 else 1)


def test_the_computer_gets_round_every_track():
    tracks = tuple(re.sub(r"laps: \d", "laps: 1", text) for text in SHIPPED.levels)
    match = Match(Cartridge("pocket-rally", PocketRally, tracks), 1, {"stages": "6"})
    match.step(seconds(120))
    assert len(tracks) == 6 and match.game.over
    assert all(match.record(seat) for seat in range(4))


@pytest.mark.parametrize("seed", range(6))
def test_careless_hands_never_leave_the_road_or_skip_any_of_it(seed):
    random, pads = Random(seed), [Pad() for _ in range(4)]
    race = Race(read_track(SHIPPED.levels[seed]), range(4), 0.27, wheel=seed % 2)
    posts = race.track.posts
    for _ in range(6):
        hands = [random.choice(HANDS)(pad, random) for pad in pads]
        for car in race.cars:
            car.place(posts, random.randrange(len(posts)))
        for _ in range(seconds(2)):
            before = [car.post for car in race.cars]
            for hand in hands:
                next(hand)
            race.step(pads)
            for car, post in zip(race.cars, before, strict=True):
                assert abs(car.post - post) <= 1
                assert dist((car.x, car.y), posts[car.post % len(posts)][:2]) < LEEWAY + 0.5
                assert race.ground[int(car.y) * WIDTH + int(car.x)] not in (ground.OUTSIDE, ground.BANK)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "line 1: a road needs three corners"),
        (RING + "seven 7", "line 7: a corner is two numbers"),
        (RING + "2 50", "line 7: x goes from 6 to 58"),
        (RING + "18 50", "line 7: this corner is given twice"),
        (RING + "laps: 0", "line 7: laps is a number from 1 to 9"),
        (RING + "scene: moon", "line 7: the scenes are meadow"),
        (RING + "oil: 30 50", "line 7: before a colon goes name"),
        (RING + "mud: 30 50", "line 7: mud takes x, y and a radius"),
        (RING + "hump: 32 28", "line 7: this hump is off the road"),
        ("7 7\n57 7\n57 12\n7 50", "line 2: this bend is too tight"),
        ("7 7\n20 7\n20 20\n7 20", "line 4: the lap is 41 long"),
        (
            "7 7\n57 7\n57 40\n44 40\n44 12\n20 12\n20 40\n7 40",
            "line 6: after this corner the road runs into",
        ),
    ],
)
def test_a_bad_track_is_refused_with_its_line_and_cause(text, message):
    with pytest.raises(LevelError, match=message):
        read_track(text)


def test_a_track_reads_alike_however_it_was_typed():
    typed = "; mine\r\n\r\n" + SHIPPED.levels[0].upper().replace("\n", " \r\n").replace("57 ", "57, ")
    assert read_track(typed) == read_track(SHIPPED.levels[0])


def test_a_damaged_track_is_refused_or_can_be_raced():
    random, outcomes = Random(1), Counter()
    for _ in range(150):
        text = random.choice(SHIPPED.levels)
        if random.random() < 0.5:
            text = damaged(text, random)
        else:
            text = re.sub(
                r"\d\d", lambda n: str(random.randint(6, 52)) if random.random() < 0.1 else n[0], text
            )
        try:
            read_track(text)
        except LevelError as error:
            assert re.match(r"line \d+: .{10,120}$", str(error))
            outcomes["refused"] += 1
            continue
        outcomes["read"] += 1
        if outcomes["read"] % 8 == 0:
            match = Match(Cartridge("pocket-rally", PocketRally, (text,)))
            match.step(seconds(9))
            picture(match)
            assert min(car.post for car in match.game.race.cars) > 20
    assert min(outcomes["refused"], outcomes["read"]) > 15


def test_everyone_finds_their_mark_on_the_grid():
    match = Match(SHIPPED, 0, people=range(4))
    match.step(seconds(4))
    field = picture(match).image().convert("RGB").crop((0, 40, 64, 64))
    colours = {colour: count for count, colour in field.getcolors(4096)}
    assert all(colours[colour] >= 9 for colour in PLAYER_COLOURS)


@pytest.mark.parametrize(("size", "name"), [(PANEL, "panel"), (WIDE_PANEL, "wide")])
def test_it_looks_right(size, name):
    match = Match(SHIPPED, 3, {START_AT: "2" if size == PANEL else "3"})
    match.step(seconds(15))
    assert_looks_like(picture(match, size), f"pocket-rally-{name}")


def test_the_manuals_track_can_be_read():
    manual = (Path(__file__).parents[2] / "docs/games/pocket-rally.md").read_text()
    assert read_track(manual.split("```")[1]).name == "back yard"
