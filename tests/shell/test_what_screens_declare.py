from consoled.engine import seconds
from consoled.shell.ui.notice import Notice
from consoled.shell.ui.screen import Screen
from tests.support.arcade import Arcade


class Blank(Screen):
    """A screen that the shell has never heard of."""

    def __init__(self, **declared):
        vars(self).update(declared)

    def update(self, keys):
        pass

    def draw(self, area):
        pass


def test_the_status_line_follows_the_cabinet_from_the_menu_to_sleep():
    arcade = Arcade()
    assert arcade.shell.activity == "In the menus"
    arcade.open("Tennis")
    arcade.press("pause")
    assert arcade.shell.activity == "Playing Tennis"
    arcade.shell.attract()
    assert arcade.shell.activity == "In attract mode"
    arcade.shell.sleep()
    assert arcade.shell.activity == "Asleep"


def test_any_screen_can_put_the_cabinet_to_sleep():
    arcade = Arcade()
    arcade.shell.stack.push(Blank(asleep=True))
    arcade.tick()
    assert arcade.output.asleep


def test_an_idle_screen_opens_the_one_that_it_names_or_else_attract_mode():
    arcade = Arcade()
    arcade.shell.stack.push(Blank(idle_after=seconds(1), on_idle=lambda: Notice("Still", "there?")))
    arcade.wait_for("Notice", 2)
    arcade.shell.stack.home(Blank(idle_after=seconds(1)))
    arcade.wait_for("Attract", 2)
