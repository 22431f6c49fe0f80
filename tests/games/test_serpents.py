import re
from collections import Counter, deque
from pathlib import Path
from random import Random

import pytest

from consoled.engine import MATRIX, PANEL, SMALL_PANEL, WIDE_PANEL, Cartridge, LevelError, Match, seconds
from consoled.engine.context import LEVEL_REACHED, START_AT
from consoled.games.serpents import Serpents
from consoled.games.serpents.arena import beside, read_arena
from consoled.games.serpents.rules import CALM
from consoled.games.serpents.serpent import Segment
from consoled.games.serpents.state import Phase
from tests.games.test_level_fuzz import damaged
from tests.support.pictures import assert_looks_like
from tests.support.seated import cartridge, lit, picture
from tests.support.wilful import HANDS

SHIPPED = cartridge("serpents")
OPEN = SHIPPED.levels[-1]  # the first serpent starts at (3, 2), heading right
UP, LEFT, DOWN, RIGHT = (0, -1), (-1, 0), (0, 1), (1, 0)


def with_rocks(*cells):
    name, *rows = OPEN.splitlines()
    tiles = [list(row) for row in rows]
    for x, y in cells:
        tiles[y][x] = "#"
    return "\n".join((name, *map("".join, tiles)))


class Swim:
    """Just after the start, with the pearls out of the way."""

    def __init__(self, *arenas, people=1, mode="solo", **chosen):
        game = Cartridge("serpents", Serpents, arenas or (OPEN,))
        self.match = Match(game, 0, {"mode": mode, **chosen}, range(people))
        self.game, self.pads = self.match.game, [self.match.join(seat) for seat in range(people)]
        self.fire().until(Phase.SWIM)

    me = property(lambda self: self.game.serpents[0])
    sea = property(lambda self: self.game.sea)

    def until(self, phase):
        for _ in range(seconds(60)):
            if self.game.phase is phase:
                self.sea.pearls = ((0, 13), (1, 13), (0, 12))
                return self
            self.match.step()
        raise AssertionError("it never happened")

    def tap(self, *ways):
        for self.pads[0].x, self.pads[0].y in (*ways, (0, 0)):
            self.match.step()
        return self

    def fire(self):
        for down in (True, False):
            self.pads[0].fire.set(down)
            self.match.step()
        return self

    def steps(self, count=1):
        for _ in range(count):
            self.match.step(self.sea.due)
        return self

    def lay(self, seat, head, way, length=4):
        serpent = self.game.serpents[seat]
        serpent.body = deque(Segment(beside(head, way, -back), way, False) for back in range(length))
        serpent.way, serpent.length = way, length
        self.sea.settle()
        return serpent

    def feed(self, count=1):
        for _ in range(count):
            self.sea.pearls = (beside(self.me.head, self.me.way), (0, 13))
            self.steps()
        return self


def test_it_swims_on_and_comes_back_at_the_opposite_edge():
    swim = Swim().steps(14)
    assert [segment.cell for segment in swim.me.body] == [(1, 2), (0, 2), (15, 2), (14, 2)]


def test_two_quick_turns_are_taken_a_step_apart_and_a_third_is_dropped():
    swim = Swim().tap(DOWN, LEFT, UP)
    assert [swim.steps().me.head for _ in range(3)] == [(3, 3), (2, 3), (1, 3)]


def test_it_never_turns_back_on_itself():
    assert Swim().steps(3).tap(LEFT).steps().me.head == (7, 2)


def test_a_held_diagonal_is_one_turn():
    swim = Swim().tap(RIGHT)
    swim.pads[0].x = 1
    swim.match.step(2)
    swim.pads[0].y = 1
    assert swim.steps(3).me.head == (3, 5)


@pytest.mark.parametrize(("knob", "head"), [(-0.8, (3, 1)), (0.8, (3, 3)), (0.1, (4, 2))])
def test_fire_turns_to_the_knobs_side_or_dives_in_the_middle(knob, head):
    swim = Swim()
    swim.pads[0].absolute, swim.pads[0].x = True, knob
    assert swim.fire().steps().me.body[0][::2] == (head, knob == 0.1)


def test_a_pearl_is_a_point_and_a_segment_and_quickens_the_pace():
    swim = Swim()
    pace = swim.steps().sea.pace
    swim.feed(8).tap(DOWN).steps(4)
    assert (swim.game.scores[0], len(swim.me.body)) == (8, 12)
    assert swim.sea.pace < pace


def test_it_may_chase_its_own_tail():
    swim = Swim().steps(3)
    for way in (DOWN, LEFT, UP, RIGHT) * 2:
        assert not swim.tap(way).steps().me.stalled


def test_a_rock_gives_two_steps_of_grace_even_for_a_change_of_mind():
    swim = Swim(with_rocks((7, 2), (6, 1))).steps(5)
    assert swim.me.stalled == 2
    assert swim.tap(UP, DOWN).steps().me.head == (6, 3)


def test_a_crash_costs_a_life_but_not_the_length_and_the_third_ends_it():
    swim = Swim(with_rocks((7, 2))).feed(2).steps(4)
    assert swim.game.lamps == 2
    assert swim.until(Phase.SWIM).me.length == 6
    swim.until(Phase.END)
    assert (swim.game.decided, swim.game.over, swim.game.winner, swim.match.record(0)) == (
        True,
        False,
        None,
        2,
    )


@pytest.mark.parametrize(("thickness", "lives"), [(1, 3), (6, 3), (7, 2)])
def test_a_dive_passes_under_up_to_six_cells(thickness, lives):
    swim = Swim(with_rocks(*((7 + x, 2) for x in range(thickness)))).steps(4).fire().steps(9)
    assert swim.game.lives == lives


def test_a_diver_cannot_eat_and_needs_three_pearls_to_dive_again():
    swim = Swim().fire().feed(3)
    assert swim.game.scores[0] == 0
    assert swim.feed(2).fire().me.dived is None
    assert swim.feed().fire().me.dived == 0


def test_a_rival_crosses_the_part_that_is_under_water():
    swim = Swim(people=2)
    swim.lay(0, (5, 5), RIGHT, 6)
    rival = swim.lay(1, (6, 2), DOWN, 3)
    swim.fire().steps(4)
    assert rival.head == (6, 6)


@pytest.mark.parametrize(("length", "heads"), [(5, [(6, 5), (6, 4)]), (4, [(5, 5), (6, 4)])])
def test_the_longer_gets_a_cell_that_two_want(length, heads):
    swim = Swim(people=2)
    both = swim.lay(0, (5, 5), RIGHT, length), swim.lay(1, (6, 4), DOWN)
    swim.steps()
    assert [serpent.head for serpent in both] == heads


def test_the_last_one_alive_takes_the_round_and_a_wreck_leaves_pearls():
    swim = Swim(people=2, rounds="1")
    swim.lay(0, (8, 5), RIGHT, 7), swim.lay(1, (7, 4), DOWN)
    swim.steps(3)
    assert (swim.game.winner, swim.game.scores[:2]) == (0, [30, 0])
    assert (7, 3) in swim.sea.pearls


def test_head_to_head_the_longer_takes_it_and_three_draws_end_the_match():
    swim = Swim(people=2)
    for length in (5, 4, 4, 4):
        swim.until(Phase.SWIM)
        swim.lay(0, (5, 5), RIGHT, length), swim.lay(1, (6, 5), LEFT)
        swim.steps(3)
    assert (swim.game.rounds[:2], swim.game.decided, swim.game.winner) == ([1, 0], True, None)


def test_nobody_has_to_watch_the_computers_finish():
    swim = Swim(with_rocks((7, 2)), mode="party")
    swim.game.serpents[2].length = 12
    swim.steps(6)
    assert (swim.game.phase, swim.game.rounds) == (Phase.RESULT, [0, 0, 1, 0])


def test_someone_who_joins_a_duel_swims_from_the_next_round():
    swim = Swim(with_rocks((7, 2)), mode="duel")
    swim.match.join(3)
    assert list(swim.until(Phase.READY).game.serpents) == [0, 3]


def test_the_reef_warns_then_rises_and_a_lone_serpents_pearl_sinks_it():
    swim = Swim()
    swim.match.step(CALM - seconds(1))
    assert (0, 5) in swim.sea.rising - swim.sea.rocks
    swim.lay(0, (5, 5), RIGHT)
    assert (0, 5) in swim.steps(6).sea.rocks
    assert not swim.feed().sea.rocks


def test_growing_to_the_goal_opens_the_next_arena_and_the_last_has_none():
    swim = Swim(OPEN, OPEN).feed(10).until(Phase.SWIM)
    assert (swim.match.progress[LEVEL_REACHED], swim.me.length, swim.game.goal) == (2, 4, None)


@pytest.mark.parametrize("number", range(1, len(SHIPPED.levels) + 1))
def test_the_computer_clears_each_arena(number):
    levels = Cartridge("serpents", Serpents, (*SHIPPED.levels, OPEN))
    match = Match(levels, 1, {"mode": "solo", "computer": "hard", START_AT: str(number)})
    while match.game.taker is None and not match.game.over:
        match.step(60)
    assert match.game.taker == 0


@pytest.mark.parametrize("seed", range(6))
def test_careless_hands_pass_through_nothing_and_the_match_ends(seed):
    random, people = Random(seed), range(seed % 4 + 1)
    match = Match(SHIPPED, seed, {"mode": "solo", "rounds": "1", START_AT: str(seed + 1)}, people)
    hands, game = [random.choice(HANDS)(match.join(seat), random) for seat in people], match.game
    hands[0] = HANDS[0](match.controls.players[0], random)
    while not game.over:
        assert game.tick < seconds(300)
        for hand in hands:
            next(hand)
        match.step()
        if game.sea.due == game.sea.pace:
            afloat = [cell for one in game.sea.serpents for cell, _, under in one.body if not under]
            assert len(set(afloat) - game.sea.arena.rocks) == len(afloat)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "line 1: the arena has 0 rows"),
        (OPEN + "." * 16, "line 16: the arena has 15 rows"),
        (OPEN.replace(">", ">."), "line 4: this row has 17 tiles"),
        (OPEN.replace(">", "x"), "line 4: 'x' is not a tile"),
        (OPEN.replace(">", "."), "there are 3 starts"),
        (OPEN.replace("Open", "The Wide Open"), "line 1: the name is too long"),
        (with_rocks((5, 2)), "line 4: a start is blocked"),
        (with_rocks((7, 5), (7, 7), (6, 6), (8, 6)), "line 8: the water in column 8 is cut off"),
    ],
    ids=range(8),
)
def test_a_bad_arena_is_refused_with_its_line_and_cause(text, message):
    with pytest.raises(LevelError, match=re.escape(message)):
        read_arena(text)


def test_a_damaged_arena_is_refused_or_plays():
    random, outcomes = Random(1), Counter()
    for _ in range(150):
        try:
            read_arena(text := damaged(random.choice(SHIPPED.levels), random))
        except LevelError:
            outcomes["refused"] += 1
        else:
            Match(Cartridge("serpents", Serpents, (text,))).step(seconds(6))
            outcomes["played"] += 1
    assert len(outcomes) == 2


def test_the_manuals_arena_can_be_read_however_it_is_saved():
    text = (Path(__file__).parents[2] / "docs/games/serpents.md").read_text().split("```")[1]
    assert read_arena(text.upper().replace("\n", " \r\n\r\n")) == read_arena(text)


def test_the_matrix_shows_what_is_ahead_and_points_to_a_far_pearl():
    swim, seen = Swim(with_rocks((10, 2)), speed="slow").steps(3), set()
    swim.sea.pearls, swim.sea.due = ((6, 8),), 100
    for _ in range(12):
        swim.match.step(4)
        seen.add(frozenset(lit(picture(swim.match, MATRIX))))
    assert frozenset.intersection(*seen) == {(0, 3), (1, 3), (2, 3), (7, 3)}
    assert frozenset.union(*seen) - frozenset.intersection(*seen) == {(3, 3), (3, 7)}


@pytest.mark.parametrize("size", [PANEL, WIDE_PANEL, SMALL_PANEL], ids=str)
def test_a_kept_picture_is_never_stale(size):
    watched = Match(SHIPPED, 2)
    for ticks in (500, 333, 333, 333, 333):
        for _ in range(ticks):
            watched.step()
            picture(watched, size)
        fresh = Match(SHIPPED, 2)
        fresh.step(watched.game.tick)
        assert picture(fresh, size) == picture(watched, size)


@pytest.mark.parametrize("size", [PANEL, SMALL_PANEL], ids=str)
def test_it_looks_right(size):
    match = Match(SHIPPED, 3, {"computer": "hard", START_AT: "5"})
    match.step(seconds(15))
    assert_looks_like(picture(match, size), f"serpents-{size}")
