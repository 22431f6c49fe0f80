"""Each check must be able to fail."""

import pytest

from consoled.engine.contract import CHECKS, ContractError
from tests.support.arcade import installed_games, installed_scenes

FAULTS = {
    "random_input_never_raises": {"update": "1 / (not pad.fire.held)"},
    "same_seed_gives_the_same_match": {"update": "self.scores[0] = random.randrange(10**9)"},
    "match_is_the_same_on_every_display": {
        "body": "sizes = [PANEL, SMALL_PANEL]; edge = 0",
        "update": "self.scores[0] += self.edge",
        "draw": "self.edge = canvas.width",
    },
    "pause_freezes_it": {"draw": "canvas.pixel(self.random.randrange(64), 0, RED)"},
    "matches_end_and_sounds_are_declared": {"update": "pad.fire.pressed and self.play(Sound('shot', 'A4'))"},
}


@pytest.mark.parametrize("check", CHECKS, ids=lambda check: check.__name__)
def test_each_check_fails_the_game_that_breaks_it(desk, check):
    check(desk.cartridge_here())
    with pytest.raises((ContractError, ZeroDivisionError)):
        check(desk.cartridge_here(**FAULTS[check.__name__]))


def test_a_match_that_the_computer_never_ends_fails(desk):
    with pytest.raises(ContractError, match="without an end"):
        CHECKS[-1](desk.cartridge_here(body="computer = Computer"))


def test_only_two_processes_show_a_game_that_follows_a_sets_order(desk):
    game = desk.write(
        update="self.scores[0] = ord(next(iter(set('abcdefghijklmnopqrstuvwxyz')))); print('hi')"
    )
    status, said = desk.command("verify", game)
    assert status == 1
    assert [line[:25] for line in said.splitlines() if line[:2] != "ok"] == [
        "skip  matches end and sou",
        "FAIL  two fresh processes",
        "Mine breaks the contract.",
    ]
    assert "ms on average at 64x64" in said


def test_a_game_that_is_too_slow_fails_without_the_long_checks(desk):
    status, said = desk.command("verify", desk.write(update="time.sleep(0.02)"))
    assert (status, len(said.splitlines())) == (1, 9)
    assert said.count("skip") == 7
    assert said.startswith("FAIL  a tick fits its time")


def test_a_crash_fails_with_its_line(desk):
    status, said = desk.command("verify", desk.write(update="1 / (not pad.fire.held)"))
    assert status == 1
    assert "FAIL  it crashed: mine.py, line 8: ZeroDivisionError" in said


def test_an_unknown_game_is_refused_with_the_choices(desk):
    desk.write()
    status, said = desk.command("verify", "mien", "--config", desk.config)
    assert status == 1
    *built_in, own = said.partition("choose from: ")[2].split(", ")
    assert [name for name in built_in if name not in installed_scenes()] == list(installed_games())
    assert own == "mine.\n" and set(installed_scenes()) < set(built_in)
    assert "There is no file" in desk.command("verify", "mien.py")[1]


def test_a_late_crash_is_found_without_a_computer_player(desk):
    with pytest.raises(ZeroDivisionError):
        CHECKS[-1](desk.cartridge_here(update="1 / (self.tick < seconds(200))"))


def test_what_was_not_seen_is_skipped_and_not_passed(desk):
    one_size_and_no_end = desk.cartridge_here(body="sizes = [PANEL]")
    assert CHECKS[2](one_size_and_no_end).skipped and CHECKS[-1](one_size_and_no_end).skipped
    assert not CHECKS[-1](desk.cartridge_here(update="self.finish()")).skipped


@pytest.mark.parametrize("seat", range(4))
def test_the_second_button_of_every_seat_is_tried(desk, seat):
    body = "seats = 4; buttons = 2; sizes = [PANEL]; computer = Computer"
    with pytest.raises(ZeroDivisionError):
        CHECKS[0](desk.cartridge_here(body=body, update=f"1 / (not controls.players[{seat}].action)"))


def test_a_score_that_the_table_would_never_see_gets_a_warning(desk):
    finding = CHECKS[-1](desk.cartridge_here(update="self.score = 5; self.finish()"))
    assert finding.warns and "self.scores[0]" in finding.words
