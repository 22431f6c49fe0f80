"""Directions as buttons, timers, who is human, progress, and starting at a level."""

import pytest

from consoled.engine import Cartridge, Computer, Game, Match, seconds
from consoled.engine.context import LEVEL_REACHED, START_AT
from consoled.engine.mistakes import check_class


class Diary(Game):
    seats = 4
    computer = Computer

    def __init__(self):
        self.humans = self.human_seats()
        self.notes = []

    def note(self):
        self.notes.append(self.tick)

    def update(self, controls):
        if controls.players[0].left.pressed:
            self.note()

    def draw(self, canvas):
        pass


DIARY = Cartridge("diary", Diary, ("a", "b", "c"))


def test_a_held_direction_is_pressed_at_once_and_then_repeats_until_it_is_let_go():
    pad = (match := Match(DIARY)).join(0)
    pad.x = -1
    match.step(seconds(0.55))
    assert match.game.notes == [0, 36, 48, 60] and pad.left and not pad.right
    pad.x = 0
    match.step()
    assert pad.left.released and not pad.left
    match.step()
    assert not pad.left.released


def test_a_stick_that_trembles_at_the_threshold_is_one_press():
    pad = (match := Match(DIARY)).join(0)
    for tick in range(30):
        pad.x = -0.6 if tick % 2 else -0.5
        match.step()
    assert match.game.notes == [1]


def test_a_direction_held_over_from_the_last_match_begins_afresh():
    pad = (match := Match(DIARY)).join(0)
    pad.x = -1
    match.step(20)
    (match := Match(DIARY)).join(0, pad)
    match.step(37)
    assert match.game.notes == [0, 36]


def test_a_button_is_true_only_while_it_is_held_and_a_direction_cannot_be_set():
    pad = Match(DIARY).join(0)
    assert not pad.fire
    pad.action.set(True)
    assert pad.action and not pad.fire
    with pytest.raises(TypeError, match=r"Set pad\.x"):
        pad.left.set(True)


def test_timers_call_on_their_tick_until_cancelled():
    game = (match := Match(DIARY)).game
    beat = game.every(10, game.note)
    game.after(25, beat.cancel)
    game.after(40, lambda: game.after(5, game.note))
    match.step(100)
    assert game.notes == [9, 19, 44]


@pytest.mark.parametrize(
    ("ticks", "call", "advice"), [(0.5, print, "seconds"), (5, None, "without brackets")]
)
def test_a_timers_usual_slips_name_their_mend(ticks, call, advice):
    with pytest.raises((TypeError, ValueError), match=advice):
        Match(DIARY).game.after(ticks, call)


def test_a_game_knows_who_gathered_and_who_joins_later():
    match = Match(DIARY, people=[0, 3])
    match.join(1)
    assert match.game.humans == [0, 3] and match.game.is_human(1) and not match.game.is_human(2)


def test_progress_is_small_and_a_value_of_another_kind_gives_the_default():
    game = (match := Match(DIARY, progress={"stars": "many"})).game
    assert game.recall("stars", 0) == 0
    game.remember("stars", 3)
    assert match.progress == {"stars": 3}
    for value in ([1], "x" * 999, float("nan"), 10**99):
        with pytest.raises(TypeError, match="cannot be remembered"):
            game.remember("stars", value)
    with pytest.raises(ValueError, match="can remember"):
        for number in range(999):
            game.remember(str(number), 1)


def test_a_match_that_starts_at_a_level_gets_it_first_and_counts_from_it():
    match = Match(DIARY, chosen={START_AT: "2"}, progress={LEVEL_REACHED: 2})
    assert (match.game.levels, match.game.reach_level(1), match.game.reach_level(0)) == (("b", "c"), 3, 2)
    assert match.progress == {LEVEL_REACHED: 3}
    unreached = Match(DIARY, chosen={START_AT: "2"})
    assert (unreached.game.reach_level(1), unreached.progress) == (3, {})
    assert Match(DIARY, chosen={START_AT: "9"}).game.levels == DIARY.levels


def test_a_game_may_use_any_of_the_newer_names_for_its_own_ends():
    names = "buttons category gathers holds_fire after every recall remember is_human reach_level _context"

    def update(self, controls):
        assert len(controls.players) == 2
        vars(self).update(dict.fromkeys(names.split(), 7))

    game = type(
        "Old", (Game,), dict.fromkeys(names.split(), ("mine",)) | {"update": update, "draw": Diary.draw}
    )
    check_class(game)
    match = Match(cartridge := Cartridge("old", game))
    match.step(3)
    assert (cartridge.buttons, cartridge.holds_fire, cartridge.category, match.game.tick) == (1, False, "", 3)
