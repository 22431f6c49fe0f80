from random import Random

import pytest

from consoled.engine import MATRIX, PANEL, SMALL_PANEL, WIDE_PANEL, Match, seconds
from consoled.games.four_up import search
from consoled.games.four_up.computer import POSITIONS_A_TICK
from consoled.games.four_up.rack import COLUMNS, EVERY_CELL, ROWS, Rack, cell_at, places, threats
from consoled.games.four_up.state import Phase
from consoled.playtest.players import Masher
from tests.support.pictures import assert_looks_like
from tests.support.seated import Seated, cartridge, lit, picture

ONE_FROM_FULL = ".oxxoox xxooxxo ooxxoox xxooxxo ooxxoox xxooxxo"


def rack_of(rows):
    """From the top row down: x is the first seat's disc, and o the second's."""
    cells = [(x, y, mark) for y, row in enumerate(rows.split()[::-1]) for x, mark in enumerate(row)]
    return Rack(tuple(sum(cell_at(x, y) for x, y, mark in cells if mark == own) for own in "xo"))


class AtRack(Seated):
    def __init__(self, rows="", people=(0, 1), seed=0, **chosen):
        self.match = Match(cartridge("four-up"), seed, chosen, people)
        self.game, self.pads, self.heard = self.match.game, self.match.controls.players, []
        self.game.rack, self.game.turn = rack_of(rows), 0
        self.game.played = self.game.rack.filled.bit_count()

    @property
    def pad(self):
        return self.pads[self.game.hands[self.game.turn]]

    def press(self, pad):
        for down in (True, False):
            pad.fire.set(down)
            self.wait()

    def drop(self, *columns):
        for column in columns:
            self.pad.absolute, self.pad.x = True, (column - 3) / 3.5
            self.wait(seconds(0.25))
            self.press(self.pad)

    def settle(self):
        self.until(lambda: self.game.decided or (self.game.phase is Phase.AIMING and not self.game.falls))


def test_players_take_turns_and_discs_stack():
    table = AtRack()
    table.drop(3, 3, 0)
    table.wait(seconds(0.5))
    table.press(table.pads[0])
    assert table.game.rack == rack_of("...o... x..x...")
    assert {"land-1", "land-2"} <= set(table.heard)


def test_a_stick_steps_and_stops_at_the_side():
    table = AtRack()
    table.pad.x = -1
    table.wait(seconds(0.2))
    assert table.game.aims[0] == 2
    table.wait(seconds(1))
    assert table.game.aims[0] == 0


def test_a_knob_reaches_each_column_and_does_not_flutter_between_two():
    table, aims = AtRack(), []
    table.pad.absolute = True
    for x in [step / 10 for step in range(-10, 11)] + [0.70, 0.73] * 3:
        table.pad.x = x
        table.wait()
        aims.append(table.game.aims[0])
    assert set(aims) == set(range(COLUMNS))
    assert set(aims[-6:]) == {6}


def test_a_full_column_refuses_a_disc_and_the_turn_is_kept():
    table = AtRack("o x o x o x")
    table.drop(0)
    assert (table.game.turn, table.game.played, table.heard[-1]) == (0, 6, "refused")


@pytest.mark.parametrize(
    ("rows", "column"),
    [("xx.x", 2), ("x x x", 0), ("..xo .xoo xoox", 3), ("ox.. oox. xoox", 0), ("xx.xx", 2)],
)
def test_four_or_more_in_any_direction_is_one_line(rows, column):
    table = AtRack(rows)
    table.drop(column)
    table.settle()
    assert (table.game.scores, table.game.lamps, table.game.turn) == ([1, 0], 1, 1)


def test_a_line_does_not_wrap_from_one_column_to_the_next():
    assert not rack_of("x. x. o. xo ox ox").lines()


def test_a_line_bursts_with_the_rivals_discs_that_touch_it_and_the_rest_fall():
    table = AtRack("o...... ox..o.. xxx.oo.")
    table.drop(3)
    table.settle()
    assert table.game.rack == rack_of("ox..oo.")


def test_two_lines_from_one_disc_both_count():
    table = AtRack("xxx.... ooxx... xoox... ooxx...")
    table.drop(3)
    table.until(lambda: table.game.lines)
    assert table.game.scores == [2, 0]


def test_discs_that_fall_into_line_score_again():
    table = AtRack("..xx... ..oox.. .xxxox.")
    table.drop(0)
    table.settle()
    assert table.game.scores == [2, 0]
    assert "chain" in table.heard


def test_a_careless_line_can_drop_the_rivals_discs_into_one():
    table = AtRack("..oo... ..ooo.. .xxxoo.")
    table.drop(0)
    table.settle()
    assert table.game.scores == [1, 1]


def test_the_winning_line_stays_on_show_and_the_result_is_settled_first():
    table = AtRack("oo..... xxx....")
    table.game.scores[:] = 2, 1
    table.drop(3)
    table.settle()
    assert (table.game.winner, table.game.over) == (0, False)
    assert table.match.record(0) == 500 + 200 + 3 * (120 - 6)
    assert table.match.record(1) is None
    assert {(x, 7) for x in range(4)} == {(x, y) for x, y in lit(picture(table.match, MATRIX)) if y}
    table.until(lambda: table.game.over)
    assert table.game.rack == rack_of("oo..... xxxx...")


def test_a_full_rack_spills_its_lower_half_twice_and_then_the_leader_wins():
    table = AtRack()
    table.game.scores[1] = 1
    for left in (21, 21, 42):
        table.game.rack, table.game.turn = rack_of(ONE_FROM_FULL), 1
        table.drop(0)
        table.settle()
        assert table.game.rack.filled.bit_count() == left
    assert table.game.winner == 1


def test_in_a_match_for_one_line_a_full_rack_is_a_draw():
    table = AtRack(ONE_FROM_FULL, lines="1")
    table.drop(0)
    table.settle()
    assert (table.game.decided, table.game.winner) == (True, None)


def test_the_clock_warns_and_then_drops_the_disc_in_the_nearest_open_column():
    table = AtRack("...o ...x ...o ...x ...o ...x", clock="5")
    table.wait(seconds(5.1))
    assert (table.game.rack.height(2), table.heard.count("hurry")) == (1, 3)
    table = AtRack(clock="off")
    table.wait(seconds(25))
    assert not table.game.played


def test_whoever_misses_a_turn_has_a_short_clock_until_they_play():
    table = AtRack()
    table.wait(seconds(20.1))
    table.drop(0)
    assert table.game.clock == seconds(5)
    table.drop(1, 0)
    assert table.game.clock == seconds(20)


def test_whoever_misses_four_turns_running_forfeits_and_nobody_scores():
    table = AtRack(clock="5")
    table.wait(seconds(25))
    game = table.game
    assert (game.played, game.winner, game.record(0), game.record(1)) == (6, 1, None, None)


def test_two_share_one_knob_and_a_double_press_plays_one_disc():
    table = AtRack(people=(0,), share="on", lines="1")
    table.drop(0)
    table.press(table.pad)
    table.wait(seconds(3))
    assert table.game.played == 1
    table.drop(1, 0, 1, 0, 1, 6, 1)
    table.settle()
    assert (table.game.champion, table.match.record(0), table.match.record(1)) == (1, None, None)


def test_on_the_matrix_the_first_seats_discs_are_steady_and_the_seconds_wink():
    table, seen = AtRack("xo"), set()
    for _ in range(12):
        table.wait(5)
        seen.add(frozenset(lit(picture(table.match, MATRIX))))
    assert seen == {frozenset({(3, 0), (0, 7)}), frozenset({(3, 0), (0, 7), (1, 7)})}


@pytest.mark.parametrize(
    ("rows", "columns"), [("xx..... xxx.ooo", [3]), ("o...... xxx...o", [3]), ("...o... ..xx...", [1, 4])]
)
def test_the_hard_computer_takes_a_line_blocks_one_and_foresees_a_trap(rows, columns):
    table = AtRack(rows, people=(0,), computer="hard")
    table.game.turn = 1
    table.until(lambda: table.game.latest, seconds(1.5))
    assert table.game.latest[0] in columns


def test_the_computer_spreads_its_thought_over_ticks(monkeypatch):
    match, ticks, best = Match(cartridge("four-up"), 1, {"computer": "hard"}), [], search._best
    monkeypatch.setattr(search, "_best", lambda *given: ticks.append(match.game.tick) or best(*given))
    match.step(seconds(3))
    assert len(ticks) > 50 * POSITIONS_A_TICK
    assert max(map(ticks.count, set(ticks))) <= POSITIONS_A_TICK


def test_a_threat_is_just_a_cell_that_would_make_a_line():
    random = Random(1)
    for _ in range(100):
        rack = Rack()
        for _ in range(random.randrange(42)):
            rack = rack.with_disc(random.randrange(2), random.choice(rack.open_columns()))
        discs = rack.discs[0]
        for cell in (cell_at(*place) for place in places(EVERY_CELL & ~rack.filled)):
            in_a_line = any(line.cells & cell for line in Rack((discs | cell, 0)).lines())
            assert bool(threats(discs) & cell) == in_a_line


@pytest.mark.parametrize("seed", range(6))
def test_mashing_leaves_no_disc_in_the_air_and_the_match_ends(seed):
    table = AtRack(seed=seed, lines="135"[seed % 3])
    game, sizes = table.game, (PANEL, WIDE_PANEL, SMALL_PANEL, MATRIX)
    hands = [Masher(game, seat, table.pads[seat], Random(2 * seed + seat)) for seat in (0, 1)]
    while not game.over:
        for hand in hands:
            hand.play(game.tick)
        table.wait()
        if game.tick % 23 == 0:
            picture(table.match, sizes[game.tick % 4])
            assert game.tick < seconds(300)
            assert not game.rack.discs[0] & game.rack.discs[1]
            assert game.rack.without(0) == (game.rack, [])
            assert max(map(game.rack.height, range(COLUMNS))) <= ROWS


def test_a_line_as_it_looks():
    table = AtRack("..xo... .xoox.. xooxxo.", people=(0,))
    table.game.scores[:] = 1, 1
    table.drop(3)
    table.until(lambda: table.game.lines)
    table.wait(seconds(0.7))
    assert_looks_like(picture(table.match), "four-up-line")
