from random import Random

import pytest

from consoled.engine import PANEL, WAYS, WIDE_PANEL, Cartridge, LevelError, Match, seconds
from consoled.engine.contract import random_hand
from consoled.games.blast_yard import BlastYard, sounds
from consoled.games.blast_yard.layout import SIDE, parse
from consoled.games.blast_yard.rules import (
    BURN,
    CHAIN_DELAY,
    FUSE,
    GHOST_REST,
    GRACE,
    OPEN,
    WALL_STEP,
    Gift,
)
from consoled.games.blast_yard.state import Phase
from tests.support.pictures import assert_looks_like
from tests.support.seated import cartridge, picture

UP, LEFT, DOWN, RIGHT = WAYS
SHIPPED = cartridge("blast-yard")
BARE = "name: Bare\n1.........3\n" + ".#.#.#.#.#.\n...........\n" * 4 + ".#.#.#.#.#.\n4.........2\n"
BLAST = FUSE + BURN + 2 * CHAIN_DELAY


class Table:
    """Four people in a bare yard. Against a hard computer, people start without shields."""

    def __init__(self, people=4, **chosen):
        bare = Cartridge("blast-yard", BlastYard, (BARE,))
        self.match = Match(bare, 0, {"computer": "hard", **chosen}, range(people))
        self.game, self.step, self.pads = self.match.game, self.match.step, self.match.controls.players
        self.fire(0)
        self.until(Phase.PLAY)

    def until(self, phase):
        for _ in range(seconds(90)):
            if self.game.phase is phase:
                self.yard, self.players = self.game.yard, self.game.yard.players
                return
            self.step()
        pytest.fail(f"{phase} never came")

    def fire(self, seat):
        for down in (True, False):
            self.pads[seat].fire.set(down)
            self.step()

    def push(self, seat, way, ticks):
        self.pads[seat].x, self.pads[seat].y = way
        self.step(ticks)
        self.pads[seat].x = self.pads[seat].y = 0

    def put(self, seat, cell):
        self.players[seat].walker.cell = cell

    def bomb(self, seat, cell):
        """Drops a bomb there, and goes back."""
        home = self.players[seat].walker.cell
        self.put(seat, cell)
        self.fire(seat)
        self.put(seat, home)

    def standing(self):
        return [player.seat for player in self.players if player.standing]


def test_a_player_drops_a_bomb_hides_round_the_corner_and_paints_the_floor():
    table = Table()
    table.fire(0)
    table.push(0, RIGHT, 55)  # short of the lane, so the corner helps
    table.push(0, DOWN, 50)
    table.step(BLAST)
    assert table.players[0].walker.cell == (2, 1)
    assert table.standing() == [0, 1, 2, 3]
    assert table.yard.paint == [5, 0, 0, 0]


def test_a_bomb_lets_its_owner_off_and_then_bars_the_way():
    table = Table()
    table.fire(0)
    table.push(0, RIGHT, 40)
    table.fire(0)
    table.push(0, LEFT, 60)
    assert table.players[0].walker.x == 1.5
    assert list(table.yard.bombs) == [(0, 0)]


def test_a_crate_stops_a_blast_and_then_gives_up_its_gift_which_the_next_blast_burns():
    table = Table()
    table.yard.ground[5, 4], table.yard.hidden[5, 4] = "x", Gift.BOOTS
    table.put(1, (6, 4))
    table.bomb(0, (4, 4))
    table.step(BLAST)
    assert 1 in table.standing()
    assert table.yard.gifts == {(5, 4): Gift.BOOTS}
    table.bomb(0, (4, 4))
    table.step(BLAST)
    assert 1 not in table.standing()
    assert not table.yard.gifts


def test_a_chain_runs_through_bombs_and_kegs_and_belongs_to_whoever_began_it():
    table = Table()
    table.yard.ground[6, 4] = "o"
    table.put(2, (6, 6))
    table.bomb(0, (2, 4))
    table.step(seconds(2))
    table.bomb(1, (4, 4))
    table.step(seconds(0.5))
    assert table.standing() == [0, 1, 3]
    assert (table.players[0].knockouts, table.yard.paint[1]) == (1, 0)


def test_gifts_add_a_bomb_a_cell_of_reach_and_speed():
    table = Table()
    table.yard.gifts |= {(1, 0): Gift.BOOTS, (2, 0): Gift.BOMB, (3, 0): Gift.REACH}
    table.pads[3].x = 1
    table.push(0, RIGHT, 120)
    assert table.players[0].walker.x > table.players[3].walker.x + 0.3
    for cell in ((4, 4), (6, 6), (8, 8)):
        table.bomb(0, cell)
    assert [bomb.reach for bomb in table.yard.bombs.values()] == [3, 3]


def test_only_your_own_paint_is_faster():
    table = Table()
    table.yard.ground |= {(column, row): "0" for column in range(SIDE) for row in (0, 10)}
    table.pads[3].x = 1
    table.push(0, RIGHT, 120)
    assert [table.players[seat].walker.x - 0.5 for seat in (0, 3)] == pytest.approx([3.5 * 1.25, 3.5])


def test_a_guests_shield_takes_one_blast():
    table = Table(computer="normal")
    for left in ([0, 1, 2, 3], [1, 2, 3]):
        table.fire(0)
        table.step(BLAST)
        assert table.standing() == left


def test_a_ghost_floats_over_pillars_rests_between_bombs_and_comes_back_by_a_knockout():
    table = Table()
    table.fire(0)
    table.step(FUSE + GRACE)
    table.push(0, DOWN, 27)
    table.push(0, RIGHT, 27)
    assert table.players[0].walker.cell == (1, 1)
    assert not table.game.is_waiting(0)
    table.bomb(0, (4, 4))
    table.bomb(0, (6, 6))
    assert list(table.yard.bombs) == [(4, 4)]
    table.step(GHOST_REST)
    table.bomb(0, (9, 10))
    table.step(BLAST)
    assert table.standing() == [0, 2, 3]
    assert table.players[0].walker.cell == (10, 10)


def test_the_wall_warns_then_crushes_and_most_paint_settles_a_dead_heat():
    table = Table(people=2, bombers="2", wall="early", computer="normal")
    table.bomb(1, (4, 4))
    for seat in (0, 1):
        table.put(seat, table.yard.spiral[3])
    table.step(seconds(14))
    assert (table.game.music, table.yard.closed) == (sounds.CLOSING_IN, 0)
    table.step(seconds(1) + 3 * WALL_STEP)
    assert (table.standing(), table.game.scores) == ([], [0, 1, 0, 0])


def test_three_rounds_win_the_match_which_is_decided_before_the_cheer():
    table = Table(people=2, bombers="2")
    for _ in range(3):
        table.until(Phase.PLAY)
        table.bomb(0, (9, 10))
        table.until(Phase.CHEER)
    assert (table.game.winner, table.game.over) == (0, False)
    assert [table.match.record(seat) for seat in (0, 1)] == [875, None]
    table.step(seconds(4))
    assert table.game.over


def test_three_draws_in_a_row_end_a_match_that_everyone_has_left():
    table = Table(people=2, bombers="2")
    for _ in range(3):
        table.until(Phase.PLAY)
        for seat in (0, 1):
            table.put(seat, table.yard.spiral[0])
        table.yard.closing = 1
        table.until(Phase.CHEER)
    assert (table.game.decided, table.game.winner) == (True, None)


def test_nobody_who_gathered_is_left_out_by_the_players_setting():
    assert len(Table(people=3, bombers="2").players) == 3


@pytest.mark.parametrize("level", range(len(SHIPPED.levels)))
def test_each_yard_is_the_same_from_every_corner_and_the_computer_plays_it_out(level):
    match = Match(Cartridge("blast-yard", BlastYard, [SHIPPED.levels[level]]), level, {"rounds": "1"})
    for things in (match.game.yard.ground, match.game.yard.hidden):
        assert things == {(SIDE - 1 - column, row): thing for (column, row), thing in things.items()}
        assert things == {(column, SIDE - 1 - row): thing for (column, row), thing in things.items()}
    match.step(seconds(180))
    assert match.game.winner is not None
    assert sum(match.game.yard.paint) > 20


@pytest.mark.parametrize("seed", range(4))
def test_careless_hands_pass_through_no_wall_and_reach_an_end(seed):
    match, random = Match(SHIPPED, seed, {"wall": "early"}, range(4)), Random(seed)
    while not match.game.over:
        for pad in match.controls.players:
            random_hand(pad, random)
        match.step(3)
        yard = match.game.yard
        assert all(yard.ground[player.walker.cell] in OPEN for player in yard.players if player.standing)
        assert match.game.tick < seconds(600)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("name:", "title:", "line 1: the only heading is name"),
        ("Bare", "Bare" * 5, "line 1: the name is too wide"),
        ("1..", "1.", "line 2: this row has 10 tiles"),
        ("1..", "1.z", "line 2: 'z' is not a tile"),
        ("1.........3\n.", "1.x.......3\nx", "line 2: player 1 cannot hide"),
        ("4..", "1..", "line 12: player 1 has two starts"),
        ("4..", "...", "line 12: player 4 has no start"),
        ("...........", "###########", "line 12: pillars part player 4"),
        ("4.........2", "", "line 11: there are 10 rows"),
        ("2\n", "2\n...........", "line 13: there are over 11 rows"),
    ],
)
def test_a_bad_yard_is_refused_with_its_line_and_cause(old, new, message):
    with pytest.raises(LevelError, match=message):
        parse(BARE.replace(old, new))


def test_case_spaces_and_comments_do_not_matter():
    assert parse(BARE.upper().replace("#", " # ").replace("\n", " ; note\r\n\r\n")) == parse(BARE)


@pytest.mark.parametrize("size", [PANEL, WIDE_PANEL], ids=str)
def test_how_it_looks(size):
    match = Match(SHIPPED, 3)
    match.step(seconds(15))
    while not match.game.yard.flames:
        match.step(12)
    assert_looks_like(picture(match, size), f"blast-yard-{size.width}x{size.height}")
