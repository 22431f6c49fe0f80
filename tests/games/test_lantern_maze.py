import re
from random import Random

import pytest

from consoled.engine import PANEL, WIDE_PANEL, Cartridge, LevelError, Match, seconds
from consoled.engine.context import START_AT
from consoled.engine.contract import random_hand
from consoled.games.lantern_maze import LanternMaze, sounds
from consoled.games.lantern_maze.hunters import Mood
from consoled.games.lantern_maze.maze import read_maze
from consoled.games.lantern_maze.rules import CHASE, GUTTERING, IN_LIGHT, NAP, SCATTER
from consoled.games.lantern_maze.state import Phase
from tests.support.pictures import assert_looks_like
from tests.support.seated import Solo, cartridge, picture

SHIPPED = cartridge("lantern-maze")
UP, LEFT, DOWN, RIGHT = (0, -1), (-1, 0), (0, 1), (1, 0)
YARD = """name: Yard
###############
#H...........B#
#.#####.#####.#
#.#####.#####.#
.......L..o....
#.#####.#####.#
#.#####.#####.#
#S...........M#
###############
"""
LANE = "#########\n#L..HBSM#\n#########"


class Walk(Solo):
    """Play has begun, and only the hunters that are named will ever wake."""

    def __init__(self, *awake, mazes=(YARD,), seed=0, **chosen):
        super().__init__(Match(Cartridge("lantern-maze", LanternMaze, mazes), seed, chosen))
        self.fire().until(lambda: self.game.phase is Phase.PLAY)
        self.hunters = {hunter.name: hunter for hunter in self.night.hunters}
        for name, hunter in self.hunters.items():
            hunter.sleep = 0 if name in awake else 10**6

    @property
    def night(self):
        return self.game.night

    @property
    def cell(self):
        return self.night.lantern.cell

    def tap(self, way):
        self.pad.x, self.pad.y = way
        self.run(3)
        self.pad.x = self.pad.y = 0
        return self

    def fire(self):
        for down in (True, False):
            self.pad.fire.set(down)
            self.run(1)
        return self

    def reach(self, cell):
        return self.until(lambda: self.cell == cell)

    def put(self, name, cell, way):
        hunter = self.hunters[name]
        hunter.mood, hunter.walker.cell, hunter.walker.way = Mood.HUNTING, cell, way
        return hunter

    def turn_of(self, hunter):
        self.run(1)
        return hunter.walker.way


def test_the_first_screen_ends_by_itself_and_skipping_it_burns_no_oil():
    idle = Solo(Match(SHIPPED))
    assert idle.game.phase is Phase.INTRO
    idle.until(lambda: idle.game.phase is Phase.PLAY)
    hurried = Walk()
    assert hurried.game.tick < idle.game.tick - seconds(3)
    assert (hurried.night.oil, hurried.night.flare) == (1, 0)


def test_one_tap_walks_to_the_wall_and_lights_each_cell_once():
    walk = Walk().tap(UP)
    walk.run(seconds(1))
    assert (walk.cell, walk.game.scores) == ((7, 1), [15])
    walk.tap(DOWN).reach((7, 4))
    assert walk.game.scores == [15]


def test_a_turn_tapped_before_the_corner_is_taken_there():
    Walk().tap(LEFT).reach((4, 4)).tap(UP).reach((1, 2))


def test_a_turn_tapped_just_past_the_corner_is_still_taken():
    walk = Walk().tap(LEFT)
    walk.until(lambda: walk.night.lantern.x < 1.25).tap(UP).reach((1, 2))


def test_a_tap_long_before_is_forgotten_but_a_held_stick_is_not():
    walk = Walk().tap(LEFT).reach((6, 4)).tap(UP).reach((0, 4))
    assert (1, 3) in walk.night.dark
    walk = Walk().tap(LEFT).reach((6, 4))
    walk.pad.y = -1
    walk.reach((1, 2))


def test_a_tunnel_leads_to_the_other_side():
    walk = Walk().tap(LEFT).reach((0, 4))
    walk.until(lambda: walk.cell != (0, 4))
    assert walk.cell == (14, 4)


def test_oil_is_carried_and_a_fourth_flask_is_left_for_later():
    walk = Walk().tap(RIGHT).reach((11, 4))
    assert (walk.night.oil, walk.night.flare, walk.night.flasks) == (2, 0, [])
    walk = Walk()
    walk.night.oil = 3
    walk.tap(RIGHT).reach((11, 4))
    assert (walk.night.oil, walk.night.flasks) == (3, [(10, 4)])


def test_a_flare_burns_one_flask_and_lights_the_lanes_nearby():
    walk = Walk().fire()
    assert (walk.night.oil, len(walk.night.lit), walk.game.music) == (0, 13, sounds.BLAZE)
    walk.until(lambda: not walk.night.flare).fire()
    assert (walk.night.flare, walk.game.music, walk.heard[-1].name) == (0, sounds.PROWL, "no-oil")


def test_a_second_press_wastes_no_oil_until_the_flare_gutters():
    walk = Walk()
    walk.night.oil = 2
    assert walk.fire().fire().night.oil == 1
    walk.until(lambda: walk.night.flare < GUTTERING).fire()
    assert walk.night.oil == 0 and walk.night.flare > seconds(5)


def test_dazzled_hunters_flee_and_each_one_caught_is_worth_more():
    walk = Walk()
    hound, bat = walk.put("hound", (5, 4), RIGHT), walk.put("bat", (3, 4), RIGHT)
    walk.fire()
    assert hound.walker.way == bat.walker.way == LEFT
    walk.tap(LEFT)
    for hunter, points in ((hound, 50), (bat, 100)):
        while hunter.mood is Mood.DAZZLED:
            before = walk.game.scores[0]
            walk.pad.x, walk.pad.y = walk.night.maze.distances(hunter.walker.cell).way(walk.cell)
            walk.run(1)
        assert walk.game.scores[0] - before in (points, points + 5)
    assert walk.game.lives == 3


def test_a_banished_hunter_sleeps_at_its_nest_until_after_the_flare():
    walk = Walk()
    hound = walk.put("hound", (5, 4), RIGHT)
    walk.fire().tap(LEFT).until(lambda: hound.mood is Mood.ASLEEP)
    assert hound.walker.cell == (1, 1)
    walk.until(lambda: not walk.night.flare).run(NAP - 1)
    assert hound.mood is Mood.ASLEEP
    walk.run(1)
    assert hound.mood is Mood.HUNTING


def test_light_slows_a_hunter():
    def ground_covered(lit):
        walk = Walk()
        for x in range(2, 7) if lit else ():
            del walk.night.dark[x, 1]
        hound = walk.put("hound", (2, 1), RIGHT)
        walk.run(60)
        return hound.walker.x - 2.5

    assert ground_covered(lit=True) == pytest.approx(ground_covered(lit=False) * IN_LIGHT)


def test_the_hound_follows_and_the_bat_goes_where_the_lantern_is_heading():
    turns = {}
    for name in ("hound", "bat"):
        walk = Walk().tap(LEFT).reach((6, 4))
        turns[name] = walk.turn_of(walk.put(name, (7, 1), LEFT))
    assert turns == {"hound": DOWN, "bat": LEFT}


def test_the_spider_makes_for_the_dark_until_the_lantern_is_near():
    for lantern, turn in (((13, 7), LEFT), ((7, 4), DOWN)):
        walk = Walk()
        walk.night.lantern.cell = lantern
        walk.night.dark.clear()
        walk.night.dark[2, 1] = None
        assert walk.turn_of(walk.put("spider", (7, 1), LEFT)) == turn


def test_the_moth_flutters_until_it_sees_the_lantern_and_then_dashes():
    def turns(lantern):
        for seed in range(8):
            walk = Walk(seed=seed)
            walk.night.lantern.cell = lantern
            moth = walk.put("moth", (7, 1), LEFT)
            yield walk.turn_of(moth), moth.dashing

    assert set(turns((9, 4))) == {(LEFT, False), (DOWN, False)}
    assert set(turns((7, 6))) == {(DOWN, True)}


def test_after_a_chase_the_hunters_scatter_to_their_nests_and_then_return():
    walk = Walk()
    walk.run(CHASE - 2)
    hound = walk.put("hound", (5, 1), RIGHT)
    walk.until(lambda: hound.walker.cell == hound.nest)
    assert (walk.heard[-1].name, walk.game.lives) == ("bell", 3)
    hound.mood, hound.sleep = Mood.ASLEEP, SCATTER
    walk.until(lambda: walk.game.lives == 2)
    assert "howl" in [sound.name for sound in walk.heard]


def test_being_caught_costs_a_life_and_keeps_the_light():
    walk = Walk("hound").tap(UP)
    walk.until(lambda: walk.game.lives == 2).until(lambda: walk.game.phase is Phase.READY)
    assert (walk.cell, len(walk.night.lit), walk.game.lamps) == ((7, 4), 4, 2)


def test_a_hunter_cannot_be_slipped_past_in_a_tunnel():
    walk = Walk(speed="fast").tap(LEFT).reach((0, 4))
    walk.put("hound", (13, 4), RIGHT)
    walk.run(seconds(0.3))
    assert walk.game.lives == 2


def test_the_last_life_decides_the_match_before_its_ending():
    walk = Walk("hound")
    walk.game.lives = 1
    walk.until(lambda: walk.game.decided)
    assert not walk.game.over
    walk.until(lambda: walk.game.over)
    assert walk.game.winner is None


def test_three_thousand_points_bring_one_life():
    walk = Walk()
    walk.game.scores[0] = 2995
    walk.tap(UP).reach((7, 1))
    assert walk.game.lives == 4


def test_a_lit_maze_opens_the_next_and_the_last_wins():
    walk = Walk(mazes=(LANE, LANE)).tap(RIGHT)
    walk.until(lambda: walk.game.maze_number == 2)
    assert (walk.game.scores, walk.night.oil) == ([6 * 5 + 200], 1)
    walk.until(lambda: walk.game.phase is Phase.PLAY).fire().tap(RIGHT).until(lambda: walk.game.decided)
    assert (walk.game.winner, walk.game.scores, walk.game.over) == (0, [2 * 230 + 3 * 500], False)


@pytest.mark.parametrize(
    ("old", "new", "complaint"),
    [
        ("name: Yard", "colour: red", "line 1: 'colour' is not a heading"),
        ("name: Yard", "light: red", "line 1: 'red' is not a light"),
        ("name: Yard", "name: a\nname: b", "line 2: name is given twice"),
        ("Yard", "The Longest Yard", "line 1: the name is too long"),
        ("#H.", "#Hx", "line 3: 'x' is not a tile"),
        ("#H.", "#H", "line 3: this row has 14 tiles"),
        ("#S.", "#SL", "line 9: this is a second lantern"),
        ("M#", ".#", "line 10: the maze has no moth"),
        ("#.#####.#####.#\n#S.", "#######.#####.#\n#S#", "line 9: the lantern cannot reach"),
        ("Yard\n", "Yard\n" + "#" * 22 + "\n", "line 2: the maze is over 21 wide"),
        (YARD, "LHBSM", "line 1: the maze is too small"),
        (YARD, "; nothing", "line 1: there is no maze"),
    ],
    ids=range(12),
)
def test_a_bad_maze_is_refused_with_its_line_and_cause(old, new, complaint):
    with pytest.raises(LevelError, match=complaint):
        read_maze(YARD.replace(old, new))


def test_case_spaces_and_comments_change_no_maze():
    assert read_maze(YARD.swapcase().replace("\n", " ; note\r\n\r\n  ")) == read_maze(YARD)


def test_a_damaged_maze_is_refused_or_careless_hands_play_it_within_its_walls():
    random, played = Random(1), 0
    for seed in range(60):
        letters = list(random.choice((YARD, *SHIPPED.levels)))
        for _ in range(3):
            letters[random.randrange(len(letters))] = random.choice("...##o:L\n")
        try:
            read_maze(text := "".join(letters))
        except LevelError as error:
            assert re.match(r"line \d+: .{10,120}$", str(error))
            continue
        match, played = Match(Cartridge("lantern-maze", LanternMaze, (text,)), seed), played + 1
        pad = match.join(0)
        for _ in range(seconds(8)):
            random_hand(pad, random)
            match.step()
            night = match.game.night
            assert {
                night.lantern.cell,
                *(one.walker.cell for one in night.hunters),
            } <= night.maze.lanes.keys()
        picture(match, random.choice(SHIPPED.sizes))
    assert played > 5


@pytest.mark.parametrize("index", range(6))
def test_the_computer_lights_each_maze_at_its_own_pace(index):
    match = Match(SHIPPED, 1, {"lives": "5", START_AT: str(index + 1)})
    assert match.game.maze_number == index + 1
    while match.game.night.dark and not match.game.decided:
        match.step()
    assert not match.game.night.dark
    assert min(map(len, match.game.night.maze.lanes.values())) == 2  # no dead ends


@pytest.mark.parametrize("size", [PANEL, WIDE_PANEL], ids=str)
def test_it_looks_right_however_often_it_was_drawn(size):
    seldom, often = Match(SHIPPED, 2), Match(SHIPPED, 2)
    for _ in range(110):
        seldom.step(12)
        often.step(12)
        picture(often, size)
    assert picture(seldom, size) == picture(often, size)
    assert_looks_like(picture(seldom, size), f"lantern-maze-{size.width}x{size.height}")
