"""A hurried beginner's slips. Each gets its line, and words that name the mend."""

import builtins
import sys

import pytest

from consoled.engine import PANEL, Canvas, Match
from consoled.plugins.fault import fault_of
from consoled.plugins.importing import load_cartridge
from consoled.plugins.sources import script


@pytest.fixture(autouse=True)
def imports_undone(monkeypatch):
    """These games are loaded here, as a worker would load them."""
    monkeypatch.setattr(builtins, "__import__", builtins.__import__)
    monkeypatch.setattr(sys, "path", sys.path[:])
    monkeypatch.setattr(sys, "dont_write_bytecode", sys.dont_write_bytecode)


IN_UPDATE = {
    "if pad.left.pressed(): pass": "Leave out the brackets",
    "if pad.fire(): pass": "Leave out the brackets",
    "if pad.x() > 0: pass": "pad.x is a number",
    "x = pad.right - pad.left": "Use its `.held`",
    "if pad.left > 0: pass": "Use its `.held`",
    "controls.players.fire": "pad = controls.players[0]",
    "controls.players(0)": "pad = controls.players[0]",
    "controls.left": "pad = controls.players[0]",
    "controls.players[2]": "`seats = 2`",
    "pad.jump": "It has: absolute, action, down, fire",
    "pad.fire.is_pressed": "Did you mean pressed?",
    "if pad.action.pressed: pass": "write `buttons = 2`",
    "if controls.players[0].action: pass": "write `buttons = 2`",
    "self.score += 1": "`self.scores[0] += 1`",
    "self.scores += 1": "`self.scores[0] += 1`",
    "self.scores[1] += 1": "`seats = 2`",
    "self.x += 1": "Set self.x in `def __init__(self):`",
    "self.game_over()": "Did you mean finish?",
    "self.random()": "self.random.random()",
    "canvas.pixel(1, 1, RED)": "Draw only in",
    "self.setting('speed')": "must be a Setting, not 'speed'",
    "self.play(Sound('A4:100'))": "Write Sound(name, notes)",
    "self.after(60)": "Write after(ticks, call)",
    "self.levels[0]": "It has no levels",
    "self.tick()": "not a method",
    "'Score ' + self.tick": "Put a number in a text",
    "Sprite('ship.png')": "Write Sprite.load",
    "PANEL += 1": "Keep what changes on self",
    "from consoled.engine import PURPLE": "Did you mean VIOLET?",
    "from consoled import Game": "Import it from consoled.engine",
    "from consoled import engine; engine.GRAY": "Did you mean GREY?",
    "del globals()['RED']; RED": "Add `from consoled.engine import RED`",
}
IN_DRAW = {
    "canvas.circle(1, 1, 4, RED)": "Did you mean ball or ring?",
    "canvas.draw_rect(1, 1, 4, 4, RED)": "Did you mean rect?",
    "canvas.rect(RED, (1, 1, 4, 4))": "Write rect(x, y, width, height, colour)",
    "canvas.text('hi', 1, 1)": "Write text(x, y, text), and if you like colour=",
    "canvas.text(1, 1, 'hi', color=RED)": "It is spelt `colour`",
    "canvas.ball(1, 1, RED)": "Write ball(x, y, radius)",
    "canvas.sprite('ship.png', 1, 1)": "takes a Sprite",
    "canvas.fill('#ff0000')": "is not a colour",
    "canvas.fill(GRAY)": "Did you mean GREY?",
    "controls.players[0]": "only in `def update",
}
IN_THE_CLASS = {
    "buttons = 3\ndef jump(self, pad): return pad.action.held": "Mine.buttons is 3. A pad has two at most",
    "computer = Computer()": "the class itself",
    "def init(self): self.x = 0": "The console never calls init",
    "settings = (Setting('a', {'b': 1}, 'b'))": "square brackets",
}


def play(desk, **parts):
    match = Match(load_cartridge(script(desk.write(**parts)), None, print))
    match.join(0).fire.set(True)
    match.step()
    match.draw(Canvas(PANEL))
    return match


@pytest.mark.parametrize(
    ("parts", "mend"),
    [
        *(({"update": line}, mend) for line, mend in IN_UPDATE.items()),
        *(({"draw": line}, mend) for line, mend in IN_DRAW.items()),
        *(({"body": body, "update": "self.x"}, mend) for body, mend in IN_THE_CLASS.items()),
    ],
    ids=str,
)
def test_a_slip_gets_its_line_and_its_mend(desk, parts, mend):
    with pytest.raises(Exception) as raised:
        play(desk, **parts)
    fault = fault_of(raised.value.with_traceback(raised.tb.tb_next.tb_next))  # without this file's lines
    assert fault.place.startswith("mine.py, line ") and mend in fault.message


SCENE = """from consoled.engine import AmbientScene
class Mine(AmbientScene):
    def animate(self): pass
    def draw(self, canvas): pass
"""


def show(folder, text):
    (file := folder / "mine.py").write_text(text)
    match = Match(load_cartridge(script(file), None, print))
    match.step()
    match.draw(Canvas(PANEL))


@pytest.mark.parametrize(
    ("right", "slip", "mend"),
    [
        ("(AmbientScene)", "(Scene)", "extends AmbientScene"),
        ("(AmbientScene)", "", "`class Snow(AmbientScene):`"),
        ("animate", "animte", "nothing calls animte"),
        ("animate", "Animate", "`def animate(self):`"),
        ("pass", "self.now()", "Leave out the brackets"),
        ("pass", "f'{self.now:%H}'", "`if self.now:`"),
        ("pass", "self.width", "self.size.width"),
        ("def animate(self): pass", "sizes = (64, 64)", "[(64, 64)]"),
    ],
)
def test_a_slip_in_a_scene_gets_its_mend(tmp_path, right, slip, mend):
    with pytest.raises(Exception) as raised:
        show(tmp_path, SCENE.replace(right, slip))
    assert mend in fault_of(raised.value.with_traceback(raised.tb.tb_next.tb_next)).message


def test_a_scene_may_call_a_method_of_its_own_whose_name_is_like_animate(tmp_path, capsys):
    text = SCENE.replace("animate(self): pass", "animals(self): print('cat')")
    show(tmp_path, text.replace("pass", "[self.animals() for _ in 'x']"))
    assert capsys.readouterr().out == "cat\n"


@pytest.mark.parametrize("test", ["pad.fire", "pad.fire == True", "pad.left == False", "not pad.left"])
def test_the_obvious_test_of_a_button_is_right(desk, test):
    assert play(desk, update=f"if {test}: self.scores[0] = 1").game.scores == [1]


def test_buttons_and_action_may_be_a_games_own_words(desk):
    assert play(desk, body="buttons = 4; action = 'idle'", update="self.action.upper()").game.tick == 1


@pytest.mark.parametrize("hero", ["self.players[0]", "self.pad", "pad"])
def test_a_games_own_players_and_pads_may_have_an_action(desk, hero):
    update = f"pad = self.pad = type('Hero', (), {{}})(); self.players = [pad]; {hero}.action = 'jump'"
    assert play(desk, update=update).game.tick == 1


def test_a_levels_folder_is_found_beside_the_game(desk):
    (desk.games / "levels").mkdir()
    (desk.games / "levels" / "one.txt").write_text("#")
    assert play(desk, body="level_format = LevelFormat('levels', str)").game.levels == ("#",)


def test_a_sound_played_in_init_is_heard_once_here_and_in_a_worker(desk):
    body = "def __init__(self): self.play(Sound('hello', 'A4'))"
    for game in (desk.cartridge_here(body=body), desk.cartridge(body=body)):
        arcade = desk.arcade([game])
        arcade.open("Mine")
        arcade.wait(0.2)
        assert arcade.heard.count("mine/hello") == 1
