import re
from random import Random

import pytest

from consoled.engine import PANEL, WIDE_PANEL, YELLOW, Cartridge, LevelError, Match, seconds
from consoled.games.hopper_hills import HopperHills, sounds
from consoled.games.hopper_hills.level import FLOWER, LETTERS, TILE, read_level
from consoled.games.hopper_hills.state import Phase
from tests.support.pictures import assert_looks_like
from tests.support.seated import Solo, cartridge, picture
from tests.support.wilful import HANDS

SHIPPED = cartridge("hopper-hills")
FLAT = "p..................g ####################"
PIT = "p...c..............g #######....######### #######....#########"


def level(rows, heading=""):
    return "\n".join([heading, *rows.split()])


def match_on(*levels, seed=0, **chosen):
    return Match(Cartridge("hopper-hills", HopperHills, levels), seed, chosen)


class Run(Solo):
    def __init__(self, rows=FLAT, heading="", then=(), **chosen):
        super().__init__(match_on(level(rows, heading), *then, **chosen))
        self.push(-1, 1).push(0, 1)  # past the screen of controls

    @property
    def hopper(self):
        return self.game.course.hopper

    def push(self, way, ticks=0):
        self.pad.x = way
        self.run(ticks)
        return self

    def hold_fire(self, ticks):
        """Returns how high the hopper rose."""
        start = top = self.hopper.y
        for tick in range(ticks + 1):
            self.pad.fire.set(tick < ticks)
            self.run(1)
            top = min(top, self.hopper.y)
        self.pad.fire.set(False)
        while self.hopper.dy < 0:
            self.run(1)
        return start - min(top, self.hopper.y)

    def until_phase(self, phase):
        return self.until(lambda: self.game.phase is phase)


def test_the_controls_show_until_a_press_or_for_four_seconds():
    idle = Solo(match_on(level(FLAT)))
    idle.run(seconds(3.9))
    assert idle.game.phase is Phase.CONTROLS
    idle.run(seconds(0.2))
    assert idle.game.phase is Run().game.phase is Phase.PLAY


def test_a_longer_hold_jumps_higher_and_the_moon_higher_still():
    tap, half, full = (Run().hold_fire(ticks) / TILE for ticks in (3, 12, 60))
    assert 1 < tap < 1.5 < 2 < half < 3 < full < 4 < Run(heading="world: moon").hold_fire(90) / TILE < 5


@pytest.mark.parametrize(("late", "jumps"), [(10, True), (16, False)])
def test_a_jump_just_past_the_brink_still_counts(late, jumps):
    run = Run(PIT).push(1)
    run.until(lambda: not run.hopper.on_ground).run(late)
    run.hold_fire(1)
    assert (sounds.JUMP in run.heard) == jumps


@pytest.mark.parametrize(("height", "jumps"), [(6, 2), (17, 1)])
def test_a_press_just_before_landing_jumps_again_and_one_in_mid_air_does_not(height, jumps):
    run = Run()
    ground = run.hopper.y
    run.hold_fire(36)
    run.until(lambda: ground - run.hopper.y < height).hold_fire(50)
    assert run.heard.count(sounds.JUMP) == jumps


def test_ice_slides_and_ground_grips():
    def slide(rows):
        run = Run(rows).push(1, 60)
        let_go = run.hopper.x
        return run.push(0, 120).hopper.x - let_go

    assert slide(FLAT) < 3 < 12 < slide(FLAT.replace("#", "~"))


def test_a_ledge_is_jumped_through_and_stood_on():
    run = Run("==== .... p..g ####")
    run.hold_fire(60)
    assert run.until(lambda: run.hopper.on_ground).hopper.bottom == 0


def test_a_crumbling_ledge_gives_way_and_grows_back():
    run = Run("p........g #%%%%%%%%# .......... ##########").push(1, 40).push(0, seconds(1.2))
    assert sounds.CRUMBLE in run.heard and run.hopper.bottom == 3 * TILE
    run.run(seconds(2))
    run.hold_fire(60)
    assert run.until(lambda: run.hopper.on_ground).hopper.bottom == TILE


@pytest.mark.parametrize("rows", ["p.........g #---------#", "p.|.g #.|.# ..|.. ..|.. ..|.."])
def test_a_moving_platform_carries_the_hopper(rows):
    run = Run(rows)
    x, y = run.game.course.platforms[0].at(run.game.course.time)
    run.hopper.x, run.hopper.y = x - 2, y - 7
    run.until(lambda: run.hopper.riding)
    places = {(run.push(0, 10).hopper.x, run.hopper.y) for _ in range(48)}
    assert run.hopper.riding and max(map(sum, places)) - min(map(sum, places)) >= 4 * TILE


@pytest.mark.parametrize("creature", "bhw")
def test_running_into_a_creature_costs_a_life(creature):
    run = Run(FLAT.replace("p.......", f"p......{creature}")).push(1).until_phase(Phase.TUMBLE)
    assert (run.game.lives, run.game.scores) == (4, [0])


@pytest.mark.parametrize(("creature", "lives", "score"), [("b", 5, 50), ("f", 5, 50), ("h", 4, 0)])
def test_landing_on_a_creature_beats_it_unless_it_has_spikes(creature, lives, score):
    run = Run(f"p#{creature}#g #####")
    x, y = run.game.course.foes[0].at(run.game.course.time)
    run.hopper.x, run.hopper.y, run.hopper.dy = x - 2, y - 12, 0.6
    run.run(20)
    assert (run.game.lives, run.game.scores[0]) == (lives, score)


def test_stomps_without_a_landing_are_worth_more():
    run = Run("p#b#b#g #######")
    for x in (10.5, 20.5):
        run.hopper.x, run.hopper.y, run.hopper.dy = x, -6, 0.6
        run.run(8)
    assert run.game.scores == [50 + 100]


def test_an_icicle_falls_on_whoever_waits_beneath_but_not_as_they_come_back():
    run = Run("d... .... .... p..g ####").until_phase(Phase.TUMBLE).until_phase(Phase.PLAY)
    assert run.push(0, seconds(1.5)).game.lives == 4


def test_a_fall_returns_to_the_checkpoint_and_grows_a_flower_that_catches_the_next():
    run = Run(PIT).push(1).until_phase(Phase.TUMBLE).until_phase(Phase.PLAY)
    assert run.hopper.middle // TILE == 4 and sounds.BLOOM in run.heard
    run.until_phase(Phase.VICTORY)
    assert sounds.SPRING in run.heard and run.game.lives == 4


def test_thorns_bloom_too_unless_flowers_are_off():
    for flowers, tile in (("on", FLOWER), ("off", "^")):
        run = Run("p..^..g #######", flowers=flowers).push(1).until_phase(Phase.TUMBLE)
        assert run.game.course.tiles[3, 0] == tile


def test_a_stick_still_held_from_the_fall_does_not_run_off_at_once():
    run = Run(PIT).push(1).until_phase(Phase.TUMBLE).until_phase(Phase.PLAY)
    home = run.hopper.x
    assert run.push(1, 30).hopper.x == home < run.push(0, 1).push(1, 5).hopper.x


def test_a_checkpoint_cannot_be_jumped_over_and_refills_the_time():
    run = Run("p.c.......g ###########").push(0, seconds(5)).push(1)
    run.hold_fire(40)
    assert sounds.CHECKPOINT in run.heard and run.game.course.time_left > seconds(29)


def test_time_runs_out_with_warnings_and_the_last_life_ends_the_match():
    run = Run(heading="time: 10", lives="1").until_phase(Phase.GAME_OVER)
    assert run.heard.count(sounds.HURRY) == 5
    assert run.game.decided and not run.game.over and run.game.winner is None
    run.until(lambda: run.game.over)


def test_seeds_hearts_and_the_goal_pay_and_the_last_level_wins():
    run = Run("p.oo+.g #######", then=[level(FLAT)]).push(1).until_phase(Phase.CLEARED)
    assert (run.game.lives, run.game.scores) == (6, [20 + 100 + 145 + 150])
    run.until_phase(Phase.VICTORY)
    assert (run.game.level_number, run.game.winner) == (2, 0)
    assert run.game.scores[0] > 6 * 300


def test_a_seed_leaves_the_picture_as_it_is_taken():
    run = Run("p.o....g ########").push(1)
    while not run.game.scores[0]:
        before = picture(run.match).image()
        run.run(1)
    tip = (64 - 8 * TILE) // 2 + 13, 64 - 2 * TILE + 1
    assert before.getpixel(tip)[:3] == YELLOW != picture(run.match).image().getpixel(tip)[:3]


OWNERS = {
    "leftwards": "g....^....b.....p ####.#########.##",
    "a tower": "..g... ..==.. ...... ....== ...... ==.... ...... ...==. p..... ######",
    "a flower": "......g .....## .....## .....## .....## p..*.## #######",
}


@pytest.mark.parametrize(
    "text", [*SHIPPED.levels, *map(level, OWNERS.values())], ids=[*map(str, range(1, 13)), *OWNERS]
)
def test_the_computer_finishes_every_level_even_without_new_flowers(text):
    match = match_on(text, flowers="off", lives="3")
    while not match.game.decided:
        match.step(60)
    assert match.game.winner == 0


def test_there_are_four_levels_in_each_world():
    assert [read_level(text).world for text in SHIPPED.levels] == ["meadow"] * 4 + ["frost"] * 4 + [
        "moon"
    ] * 4


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("name: x", "line 1: there is no map"),
        ("world: mars\npg\n##", "line 1: there is no such world"),
        ("time: 5\npg\n##", "line 1: the time must be"),
        ("pg\n#x", "line 2: 'x' is not a tile"),
        ("pg\n###", "line 2: this row has 3 tiles and the first has 2"),
        ("p.g\n##.", "line 1: the g in column 3 must stand on"),
        ("p...g\n#---#", "line 2: the track in column 4 is too short"),
        ("ppg\n###", "line 1: there is a second start"),
        ("p.\n##", "line 2: there is no goal"),
        ("." * 301, "line 1: the map is too large"),
    ],
)
def test_a_bad_level_is_refused_with_its_line_and_cause(text, complaint):
    with pytest.raises(LevelError, match=complaint):
        read_level(text)


def test_a_level_reads_alike_however_it_was_saved():
    text = SHIPPED.levels[0]
    assert read_level("\ufeff" + text.upper().replace("\n", " ; note\r\n\r\n  ")) == read_level(text)


@pytest.mark.parametrize("seed", range(12))
def test_careless_hands_on_a_jumbled_level_never_get_into_a_wall(seed):
    random = Random(seed)
    tiles = [random.choice("......." * 3 + "###" + re.sub("[pgcbh-]", "", LETTERS)) for _ in range(16 * 7)]
    rows = ["".join(tiles[at : at + 16]) for at in range(0, len(tiles), 16)]
    rows += ["........p......g", "#-----##########"]
    run = Run(" ".join(rows), f"world: {random.choice(('meadow', 'moon'))}")
    for _ in range(6):
        hand = random.choice(HANDS)(run.pad, random)
        for _ in range(100):
            next(hand)
            run.pad.fire.set(run.pad.fire.held != (random.random() < 0.08))
            run.run(1)
            tiles, box = run.game.course.tiles, run.hopper.box.grown(-0.01)
            assert not any(tiles.is_solid(tiles.cell_at(x, y)) for x in box[::2] for y in box[1::2])
            assert 0 < box.left < box.right < tiles.box.right
    rival = match_on(run.game.levels[0])
    rival.step(500)
    picture(rival, WIDE_PANEL)


@pytest.mark.parametrize(("name", "size", "index"), [("meadow", PANEL, 1), ("frost", WIDE_PANEL, 4)])
def test_it_looks_as_it_should(name, size, index):
    match = match_on(SHIPPED.levels[index])
    match.step(600)
    assert_looks_like(picture(match, size), f"hopper-hills-{name}")
