"""Sixty games: categories, favourites, hiding, and how far away each game is."""

from collections import deque
from contextlib import closing

import pytest

from consoled.engine import MATRIX, NOKIA, PANEL, ROUND, SMALL_PANEL, WIDE_PANEL, Cartridge, Game
from consoled.plugins.sources import MENU_ORDER
from tests.support.arcade import Arcade, installed_games
from tests.support.pictures import assert_looks_like

SPREADS = {
    "even": [9, 9, 9, 9, 8, 8, 8],
    "lopsided": [54, 1, 1, 1, 1, 1, 1],
    "awkward": [6] * 10,
    "all in one": [60],
    "each its own": [1] * 60,
}


class Blank(Game):
    def update(self, controls):
        pass

    def draw(self, canvas):
        pass


def games(*counts):
    """That many in each category, titled by number."""
    kinds = [f"kind {kind}" for kind, count in enumerate(counts) for _ in range(count)]
    return [
        Cartridge(f"g{n}", type("Blank", (Blank,), {"title": str(n), "category": kind}))
        for n, kind in enumerate(kinds)
    ]


def at_the_menu(games, played=(), **options):
    arcade = Arcade(games, **options)
    for name in played:
        arcade.store.count_play(name)
        arcade.store.remember("played", "last", name)
    arcade.press("fire")
    return arcade


def titles(arcade):
    return [entry.title for entry in arcade.shell.top.entries]


def marked(arcade):
    return titles(arcade)[arcade.shell.top.place]


def play(arcade, title):
    arcade.open(title)
    arcade.shell.home()
    arcade.tick()


@pytest.mark.parametrize("played", [(), ("g3", "g4", "g5")], ids=["fresh", "played"])
@pytest.mark.parametrize("spread", SPREADS)
def test_a_stick_starts_any_of_sixty_games_in_ten_presses(spread, played):
    arcade = at_the_menu(games(*SPREADS[spread]), played, size=MATRIX)
    arcade.press("up")  # it opens on the same cell from every entry
    page = arcade.shell.top
    start = page.row, page._column
    ways, queue, reached = {start: ["up"]}, deque([start]), {}
    while queue:
        here = queue.popleft()
        page.row, page._column = here
        reached.setdefault(page.entry.title, ways[here])
        for role in ("left", "right", "up", "down"):
            page.row, page._column = here
            arcade.hold(role, 0.01)
            if (there := (page.row, page._column)) not in ways:
                ways[there] = [*ways[here], role]
                queue.append(there)
    assert set(reached) == {*map(str, range(60)), "Settings"}
    assert max(map(len, reached.values())) + 1 <= 10
    for title in sorted(map(str, range(60)), key=lambda title: len(reached[title]))[-3:]:
        arcade = at_the_menu(games(*SPREADS[spread]), played, size=MATRIX)
        arcade.press(*reached[title], "fire")
        assert arcade.game.title == title


@pytest.mark.parametrize("spread", SPREADS)
def test_a_knob_finds_any_of_sixty_games_in_one_sweep(spread):
    arcade = at_the_menu(games(*SPREADS[spread]), ("g3", "g4", "g5"), size=MATRIX)
    found = {}
    for step in range(256):
        arcade.turn_knob(step / 255)
        found.setdefault(marked(arcade), []).append(step / 255)
    assert set(found) == {*map(str, range(60)), "Settings"}
    arcade.turn_knob(found["41"][0])
    arcade.press("fire")
    assert arcade.game.title == "41"


def test_a_knob_that_trembles_between_two_games_stays_on_one():
    arcade = at_the_menu(games(59))
    arcade.turn_knob(0)
    arcade.turn_knob(0.496)
    for position in (0.504, 0.496) * 3:
        arcade.turn_knob(position)
        assert marked(arcade) == "29"


def test_one_knob_and_one_button_reach_a_games_scores_and_hide_it():
    arcade = at_the_menu(games(60), pause_button=False)
    arcade.inputs.sideways_only = True

    def pick(label):
        top = arcade.shell.top
        labels = titles(arcade) if arcade.screen == "Menu" else [row.label for row in top.rows]
        for position in (0, 1, (labels.index(label) + 0.5) / len(labels)):
            arcade.turn_knob(position)
        arcade.press("fire")

    for label in ("Settings", "hide games", "41", "back", "games", "41", "high scores"):
        pick(label)
    assert arcade.screen == "ScoreScreen"
    arcade.shell.home()
    assert "41" not in titles(arcade)


def test_games_stand_by_category_and_those_with_none_come_last():
    listed = games(1, 1, 1, 1)
    for game, category in zip(listed, ("", "maze", "quiz", "maze"), strict=True):
        game.category = category
    entries = at_the_menu(listed).shell.top.entries
    assert [(entry.title, entry.category.name) for entry in entries[:-1]] == [
        ("1", "maze"),
        ("3", "maze"),
        ("2", "quiz"),
        ("0", "more games"),
    ]


def test_favourites_lead_the_menu_but_move_only_while_nobody_is_there():
    arcade = at_the_menu(games(6, 6))
    before = titles(arcade)
    for title in ("7", "7", "7", "2", "2", "9", "4"):
        play(arcade, title)
    assert (titles(arcade), marked(arcade)) == (before, "4")
    arcade.press("up")
    assert [entry.title for entry in arcade.shell.top.rows[0]] == ["4", "7", "2"]
    arcade.press("pause")
    arcade.shell.attract()
    arcade.tick(2)
    arcade.press("fire")
    assert (titles(arcade), marked(arcade)) == (["4", "7", "2", *before], "4")


@pytest.mark.parametrize("count", [4, 12])
def test_a_cabinet_starts_on_the_game_played_last(tmp_path, count):
    arcade = at_the_menu(games(count), folder=tmp_path)
    with closing(arcade.store):
        play(arcade, "3")
    arcade = at_the_menu(games(count), folder=tmp_path)
    with closing(arcade.store):
        arcade.press("fire")
        assert arcade.game.title == "3"


def test_a_hidden_game_leaves_the_menu_and_attract_mode_and_keeps_its_scores(tmp_path):
    arcade = at_the_menu(games(2), ["g0"], folder=tmp_path)
    with closing(arcade.store):
        arcade.store.add_score("g0", "", 5, "ANN")
        arcade.open("Settings")
        arcade.choose("hide games", "0", "back", "back")
        assert (titles(arcade), marked(arcade)) == (["1", "Settings"], "Settings")
    arcade = at_the_menu(games(2), folder=tmp_path)
    with closing(arcade.store):
        assert titles(arcade) == ["1", "Settings"]
        arcade.shell.attract()
        arcade.tick(2)
        assert arcade.shell.top.cartridge.title == "1"
        arcade.press("fire")
        arcade.open("Settings")
        arcade.choose("hide games", "0", "back", "back")
        assert titles(arcade) == ["0", "1", "Settings"]
        assert [score.initials for score in arcade.store.scores()] == ["ANN"]


def test_with_every_game_hidden_the_settings_are_still_there():
    arcade = at_the_menu(games(1))
    arcade.open("Settings")
    arcade.choose("hide games", "0", "back", "back")
    arcade.press("up", "down", "right", "fire")
    arcade.choose("hide games", "0", "back", "back")
    assert (titles(arcade), marked(arcade)) == (["0", "Settings"], "Settings")


def test_a_game_that_goes_while_all_games_are_on_show_is_not_started():
    listed = games(3)
    arcade = at_the_menu(listed)
    arcade.press("up", "right")
    arcade.shell.set_games(listed[:1])
    arcade.press("fire")
    assert arcade.screen == "Menu"


@pytest.mark.parametrize("size", [PANEL, WIDE_PANEL, SMALL_PANEL, NOKIA, ROUND, MATRIX], ids=str)
def test_every_cell_of_all_games_can_be_drawn(size, caplog):
    arcade = at_the_menu(games(7, 1, 3, 5), ["g1"], size=size)
    arcade.press("up", *["right", "down"] * 8)
    assert arcade.screen == "AllGames" and arcade.frame.image().getbbox() and not caplog.messages


def test_how_all_games_looks():
    arcade = at_the_menu([installed_games()[name] for name in MENU_ORDER])
    arcade.press("up", "down", "right")
    assert_looks_like(arcade.frame, "all-games")
