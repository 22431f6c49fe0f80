from datetime import datetime
from itertools import combinations
from random import Random

import pytest

from consoled.cli import main
from consoled.daemon.config import load_config
from consoled.engine import LARGE, PANEL, SMALL, Canvas, Match
from consoled.engine.ambient import Champion, Honours, Keepsakes, Surroundings
from consoled.plugins.library import load_games
from consoled.scenes.hall_of_fame import HallOfFame
from consoled.scenes.message import Message, legible
from consoled.scenes.textures import COLOUR_PANELS
from consoled.scenes.trophies import CUP

SCENES = load_games().scenes
NOW = datetime(2031, 3, 9, 12)
SNAKE = Honours("Snake", None, "", Champion("ADA", "120"))
WIDEST = Honours("W" * 40, CUP, "2 players, " * 5, Champion("WWW", "8" * 15), Champion("MMM", "-" + "8" * 15))


class Owner(Keepsakes):
    def __init__(self, message="", tables=()):
        self.message, self.tables = message, list(tables)

    def honours(self):
        yield from self.tables


def begin(name, owner, size=PANEL, now=NOW):
    return Match(SCENES[name], 1, surroundings=Surroundings(size, now, owner))


def picture(match):
    match.draw(canvas := Canvas(match.scene.size))
    return canvas.frame().image()


def test_the_hall_of_fame_goes_round_its_tables_and_follows_the_store():
    match = begin("hall-of-fame", owner := Owner())
    assert HallOfFame.is_empty(owner)
    owner.tables = [SNAKE, SNAKE._replace(title="Tennis")]
    assert not HallOfFame.is_empty(owner)
    titles = []
    for _ in range(3):
        match.step(8 * match.scene.fps)
        titles.append(match.scene.table.title)
    assert titles == ["Snake", "Tennis", "Snake"]
    owner.tables.clear()
    match.step(9 * match.scene.fps)
    assert match.scene.table is None and picture(match).getbbox()


@pytest.mark.parametrize("size", COLOUR_PANELS, ids=str)
@pytest.mark.parametrize("now", [NOW, None])
@pytest.mark.parametrize("tables", [[], [SNAKE], [WIDEST]])
def test_nothing_in_the_hall_of_fame_overlaps_or_leaves_the_panel(size, now, tables):
    labels = begin("hall-of-fame", Owner(tables=tables), size, now).scene.labels
    boxes = [(one.x, one.y, one.x + one.room, one.y + one.sprite.height) for one in labels]
    assert all(min(box) >= 0 and box[2] <= size.width and box[3] <= size.height for box in boxes)
    for a, b in combinations(boxes, 2):
        assert a[2] <= b[0] or b[2] <= a[0] or a[3] <= b[1] or b[3] <= a[1]


@pytest.mark.parametrize("size", COLOUR_PANELS, ids=str)
def test_the_week_is_shown_only_while_the_date_is_known(size):
    def seen(table, now):
        match = begin("hall-of-fame", Owner(tables=[table]), size, now)
        match.step(15)
        return picture(match).tobytes()

    won = SNAKE._replace(this_week=Champion("BOB", "7"))
    assert seen(SNAKE, None) == seen(won, None)
    assert len({seen(SNAKE, None), seen(SNAKE, NOW), seen(won, NOW)}) == 3


@pytest.mark.parametrize("message", ["", "   ", "\r\n\t", "\u200b\ufe0f\0"])
def test_a_blank_message_says_how_to_add_one(message):
    assert Message.is_empty(Owner(message))
    assert "console.toml" in begin("message", Owner(message)).scene.pages[0][-1]


def test_emoji_become_hearts_and_stars():
    assert legible("Zoë ❤️\r\n\n👍🏽 20°") == [["Zoë", "♥"], ["*", "20°"]]
    assert not Message.is_empty(Owner("👍"))


def test_a_message_is_as_large_as_fits():
    signs = [begin("message", Owner(text)).scene for text in ("Hi", "Welcome!", "one more go " * 6)]
    assert [(sign.font, sign.zoom) for sign in signs] == [(LARGE, 4), (LARGE, 1), (SMALL, 1)]


def test_a_long_message_turns_every_page_and_begins_again():
    match, pages = begin("message", Owner("one more go " * 16)), [0]
    for _ in range(30 * match.scene.fps):
        match.step()
        pages += [match.scene.page] * (match.scene.page != pages[-1])
    count = len(match.scene.pages)
    assert count > 1 and pages[: count + 1] == [*range(count), 0]


@pytest.mark.parametrize("size", COLOUR_PANELS, ids=str)
def test_any_message_is_shown_whole(size):
    random = Random(1)
    texts = ["".join(random.choices("Wiß…é字🎉,  \n", k=random.randint(9, 200))) for _ in range(15)]
    for text in ["W" * 200, "a\n" * 100, "ﷺ" * 200, *texts]:
        match = begin("message", Owner(text), size)
        match.step(60)
        sign = match.scene
        assert picture(match).crop((2, 2, size.width - 2, size.height - 2)).getbbox()
        if not sign.scrolls:
            lines = [line for page in sign.pages for line in page]
            assert " ".join(lines).split() == [word for words in legible(text) for word in words]
            assert max(map(sign.font.width, lines)) * sign.zoom <= sign.room[0]


def test_the_config_keeps_a_message_as_it_was_typed(tmp_path):
    message = """Zoë\u2019s \u201cBig\u201d "Day" # 1 🎉"""
    path = tmp_path / "console.toml"
    path.write_text(f"[console]\nmessage = '{message}'\n[hub75]\nmapping = 'regular'", "utf-8")
    assert load_config(path).console.message == message


def test_check_says_that_a_message_is_too_long(tmp_path, capsys):
    path = tmp_path / "console.toml"
    path.write_text(f'[console]\nmessage = "{"é" * 201}"\n[hub75]\nmapping = "regular"', "utf-8")
    assert main(["check", str(path)])
    assert "message: it is too long, at 201 characters. Use up to 200" in "".join(capsys.readouterr())
