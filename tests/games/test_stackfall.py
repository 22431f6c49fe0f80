from random import Random

import pytest

from consoled.engine import HALF_PANEL, PANEL, SMALL_PANEL, WIDE_PANEL, Match, seconds
from consoled.games.stackfall.pieces import Piece
from consoled.games.stackfall.stack import EMPTY_ROW, FLOOR, RIM, Stack
from consoled.games.stackfall.well import Phase
from consoled.playtest.players import Masher
from tests.support.pictures import assert_looks_like
from tests.support.seated import Seated, cartridge, picture

GAP_AT_LEFT = ".#########"
UPRIGHT_BAR_AT_LEFT = Piece("i", -2, RIM, turns=1)


class AtWell(Seated):
    """The first person's well, once the controls have been shown."""

    def __init__(self, people=(0,), seed=0, begin=True, **chosen):
        self.match = Match(cartridge("stackfall"), seed, {"mode": "solo", **chosen}, people)
        self.game, self.heard = self.match.game, []
        self.pad, self.well = self.match.controls.players[people[0]], self.game.wells[people[0]]
        if begin:
            self.game.intro.ticks = 1
            self.wait(15)

    def build(self, *rows, piece):
        self.well.stack.rows = (EMPTY_ROW,) * (FLOOR - len(rows)) + rows
        self.well.put(piece)

    def push(self, x=0, y=0, ticks=1):
        self.pad.x, self.pad.y = x, y
        self.wait(ticks)
        self.pad.x = self.pad.y = 0
        self.wait()

    def press(self, button="fire"):
        for down in (True, False):
            getattr(self.pad, button).set(down)
            self.wait()

    def drop(self):
        self.push(y=-1)
        self.until(lambda: self.game.decided or (self.well.phase is Phase.FALLING and self.well.age > 12))

    def clear(self, rows):
        self.build(*[GAP_AT_LEFT] * rows, piece=UPRIGHT_BAR_AT_LEFT)
        self.drop()

    @property
    def stack(self):
        return [row for row in self.well.stack.rows if row != EMPTY_ROW]

    @property
    def columns(self):
        return sorted({x for x, _ in self.well.piece.cells})


@pytest.fixture
def play():
    return AtWell()


@pytest.fixture
def duel():
    return AtWell(people=(0, 1))


def test_the_controls_are_shown_until_fire_is_pressed_or_a_few_seconds_pass():
    idle, keen = AtWell(begin=False), AtWell(begin=False)
    assert idle.until(lambda: "go" in idle.heard) == seconds(4.5)
    keen.press()
    keen.wait(seconds(1))
    assert keen.game.is_waiting(0)
    keen.press()
    assert not keen.game.is_waiting(0)
    assert keen.well.piece.turns == 0


@pytest.mark.parametrize(
    ("people", "mode", "wells"),
    [((0,), "solo", [0]), ((1,), "solo", [1]), ((1,), "duel", [0, 1]), ((0, 1), "solo", [0, 1])],
)
def test_each_person_has_a_well_and_the_computer_only_in_a_duel(people, mode, wells):
    assert list(AtWell(people, mode=mode).game.wells) == wells


def test_each_seven_pieces_are_all_the_shapes_and_each_was_shown_first(play):
    dealt = []
    for _ in range(21):
        dealt.append(play.well.piece.shape)
        promised = play.well.next
        play.build(piece=play.well.piece)
        play.drop()
        assert play.well.piece.shape == promised
    bags = [tuple(dealt[start : start + 7]) for start in (0, 7, 14)]
    assert all(sorted(bag) == sorted("iotszjl") for bag in bags)
    assert len(set(bags)) == 3


def test_a_tap_moves_one_column_and_a_hold_repeats_up_to_the_wall(play):
    play.build(piece=Piece("o", 4, RIM))
    play.push(x=1, ticks=seconds(0.15))
    assert play.columns == [5, 6]
    play.push(x=-1, ticks=seconds(0.45))
    assert play.columns == [0, 1]


def test_a_knob_puts_the_piece_where_it_points(play):
    play.build(piece=Piece("o", 4, RIM))
    play.pad.absolute = True
    for position, columns in ((1, [8, 9]), (-1, [0, 1]), (0, [4, 5])):
        play.pad.x = position
        play.wait(seconds(0.5))
        assert play.columns == columns


def test_fire_turns_one_way_and_action_the_other(play):
    play.build(piece=Piece("t", 3, 8))
    play.press()
    assert play.columns == [4, 5]
    play.press("action")
    play.press("action")
    assert play.columns == [3, 4]


@pytest.mark.parametrize("turns", range(4))
@pytest.mark.parametrize("shape", "itszjl")
def test_a_piece_kicks_off_either_wall_and_the_floor(play, shape, turns):
    for way in (-1, 1):
        piece = Piece(shape, 3, 8, turns)
        while play.well.stack.fits(piece.moved(way, 0)):
            piece = piece.moved(way, 0)
        for start in (piece, play.well.stack.landing(Piece(shape, 3, 8, turns))):
            play.build(piece=start)
            play.press()
            assert play.well.piece.turns == (turns + 1) % 4


def test_no_kick_goes_through_a_thin_wall(play):
    bar = UPRIGHT_BAR_AT_LEFT._replace(y=FLOOR - 4)
    play.build(*[".#........"] * 8, piece=bar)
    play.press()
    play.press("action")
    assert play.well.piece == bar


def test_a_turn_pressed_while_rows_clear_is_kept_for_the_next_piece(play):
    play.build(GAP_AT_LEFT, piece=UPRIGHT_BAR_AT_LEFT)
    play.push(y=-1)
    play.press()
    play.wait(seconds(0.3))
    assert play.well.piece.turns == 1


def test_up_drops_the_piece_on_its_shadow_and_only_that_piece(play):
    play.build("....#.....", piece=Piece("o", 4, RIM))
    assert play.well.shadow.y == FLOOR - 3
    play.push(y=-1, ticks=seconds(1))
    assert play.stack == ["....oo....", "....oo....", "....#....."]


def test_a_stick_that_rolls_through_a_corner_drops_nothing(play):
    play.push(x=1, y=-1, ticks=10)
    assert not play.stack


def test_down_hurries_this_piece_but_not_the_next(play):
    play.pad.y = 1
    assert play.until(lambda: play.stack) < seconds(1.1)
    play.wait(seconds(0.5))
    assert play.well.piece.y <= RIM


def test_a_landed_piece_has_half_a_second_to_slide_under_a_ledge(play):
    play.build("###.......", "##........", "##........", piece=Piece("o", 3, FLOOR - 2))
    play.wait(seconds(0.4))
    play.push(x=-1)
    assert play.until(lambda: play.well.placed) == pytest.approx(seconds(0.5), abs=2)
    assert play.stack[-1] == "##oo......"


@pytest.mark.parametrize("shape", "iotszjl")
def test_spinning_cannot_put_off_the_lock_for_ever(play, shape):
    play.build(piece=play.well.stack.landing(Piece(shape, 3, 8)))
    while not play.well.placed:
        play.press()
        play.wait(20)
        assert play.game.tick < seconds(10)


@pytest.mark.parametrize(("rows", "points"), [(1, 5), (2, 15), (3, 30), (4, 50)])
def test_full_rows_go_and_score_more_together(play, rows, points):
    play.clear(rows)
    assert play.stack == ["i........."] * (4 - rows)
    assert play.game.scores == [points, 0]


def test_every_twenty_seconds_pieces_fall_faster_and_rows_are_worth_more():
    play = AtWell(speed="5")

    def ticks_for_a_row():
        play.build(piece=Piece("o", 4, RIM))
        play.until(lambda: play.well.piece.y == RIM + 1)
        return play.until(lambda: play.well.piece.y == RIM + 2)

    assert ticks_for_a_row() == 48
    play.until(lambda: "faster" in play.heard)
    assert play.game.tick == pytest.approx(seconds(20), abs=2)
    assert ticks_for_a_row() == 40
    play.clear(1)
    assert play.game.scores[0] == 10


def test_the_first_two_rows_and_then_each_five_earn_a_molten_piece(play):
    molten = []
    for _ in range(12):
        play.clear(1)
        molten.append(play.well.piece.molten)
    assert [rows for rows, hot in enumerate(molten, 1) if hot] == [2, 7, 12]


def test_molten_pieces_can_be_turned_off():
    play = AtWell(molten="off")
    play.clear(4)
    play.clear(4)
    assert not play.well.piece.molten


def test_a_molten_piece_runs_through_the_stack_into_the_deepest_gaps(play):
    play.build("..###.....", "###.######", "####.####.", "###.######", piece=Piece("o", 3, RIM, molten=True))
    play.drop()
    assert play.stack == ["....*.....", "..###.....", "####*####."]
    assert play.well.cleared == 2


@pytest.mark.parametrize(("clears", "rubble"), [([1], 0), ([1, 1], 1), ([2], 1), ([3], 2), ([4], 4)])
def test_cleared_rows_send_rubble(duel, clears, rubble):
    for rows in clears:
        duel.clear(rows)
    duel.wait(seconds(0.6))
    assert duel.game.wells[1].incoming == rubble


def test_rubble_waits_for_a_piece_to_land_and_rises_three_rows_at_most_with_one_gap(duel):
    duel.well.incoming = 4
    duel.build(piece=Piece("o", 4, RIM))
    duel.wait(seconds(1))
    assert not duel.stack
    duel.drop()
    square, rubble = duel.stack[:2], duel.stack[2:]
    assert square == ["....oo...."] * 2
    assert rubble == [rubble[0]] * 3
    assert rubble[0].count("#") == 9
    assert (duel.well.incoming, duel.well.next_is_molten) == (1, True)


def test_a_clear_cancels_waiting_rubble_before_it_sends_any(duel):
    duel.well.incoming = 3
    duel.clear(4)
    duel.wait(seconds(0.6))
    assert [well.incoming for well in duel.game.wells.values()] == [0, 1]


def test_whoever_fills_their_well_loses_and_the_winner_gets_a_bonus(duel):
    duel.build(*[GAP_AT_LEFT] * 15, piece=Piece("o", 8, RIM - 2))
    duel.drop()
    assert (duel.game.winner, duel.game.over) == (1, False)
    assert [duel.match.record(seat) for seat in (0, 1)] == [None, 500]
    duel.until(lambda: duel.game.over)


def test_a_piece_over_the_rim_is_forgiven_if_it_clears_enough(play):
    play.build("########..", *[GAP_AT_LEFT] * 15, piece=Piece("o", 8, RIM - 1))
    play.well.next = "i"
    play.drop()
    assert (play.well.cleared, play.game.decided) == (1, False)


def test_both_wells_get_the_same_pieces_so_equal_play_is_a_draw():
    duel = AtWell(people=(0, 1), speed="10")
    duel.until(lambda: duel.game.decided)
    assert duel.game.wells[0].stack.rows == duel.game.wells[1].stack.rows
    assert duel.game.winner is None


def test_the_music_hurries_while_the_stack_is_high(play):
    for height, music in ((10, "hurry"), (7, "hurry"), (2, "theme")):
        play.build(*[GAP_AT_LEFT] * height, piece=Piece("o", 8, RIM))
        play.drop()
        assert play.game.music.name == music


@pytest.mark.parametrize("seed", range(12))
def test_careless_hands_lose_no_block_pass_through_none_and_reach_an_end(seed):
    play = AtWell(seed=seed, speed=("1", "5", "10")[seed % 3])
    well, hand = play.well, Masher(play.game, 0, play.pad, Random(seed))
    play.build(*["###....###"] * 4, piece=well.piece)
    while not play.game.decided:
        hand.play(play.game.tick)
        play.wait()
        if well.phase is Phase.FALLING:
            assert well.stack.fits(well.piece)
            assert (
                10 * FLOOR - "".join(well.stack.rows).count(".") == 24 + 4 * well.placed - 10 * well.cleared
            )
        assert play.game.tick < seconds(120)


def test_the_computer_weighs_one_place_in_a_tick_and_clears_rows(monkeypatch):
    match = Match(cartridge("stackfall"), 1, {"mode": "solo", "computer": "hard"})
    landings, landing = [], Stack.landing
    monkeypatch.setattr(Stack, "landing", lambda *given: landings.append(match.game.tick) or landing(*given))
    match.step(seconds(40))
    assert max(map(landings.count, set(landings))) <= 3  # the shadow needs one too
    assert match.game.wells[0].cleared >= 8


def test_a_duel_as_it_looks(duel):
    duel.game.scores[:] = 1250, 85
    duel.game.wells[1].incoming = 2
    duel.build("jj...t..ll", "j.sstttool", "###.######", "###.######", piece=Piece("t", 2, 6, molten=True))
    duel.wait(seconds(1.2))
    assert_looks_like(picture(duel.match), "stackfall-duel")
    assert_looks_like(picture(duel.match, SMALL_PANEL), "stackfall-duel-32x32")


@pytest.mark.parametrize("size", [PANEL, SMALL_PANEL, HALF_PANEL, WIDE_PANEL], ids=str)
@pytest.mark.parametrize("mode", ["solo", "duel"])
def test_a_kept_picture_is_never_out_of_date(size, mode):
    watched, unwatched = (Match(cartridge("stackfall"), 2, {"mode": mode, "speed": "10"}) for _ in range(2))
    for _ in range(8):
        for _ in range(20):
            watched.step(7)
            picture(watched, size)
        unwatched.step(140)
        unwatched.game.view._still._kept.clear()
        assert picture(watched, size) == picture(unwatched, size)
