"""Scenes of one colour each, which cost little and are told apart by a pixel."""

from consoled.engine import AmbientScene, Cartridge, seconds
from tests.support.arcade import Arcade
from tests.support.site.probe import Probe


class Plain(AmbientScene):
    sizes, fps = (), 1
    colour = (200, 0, 0)

    def draw(self, canvas):
        canvas.fill(self.colour)


class PlainClock(Plain):
    is_clock = True

    def draw(self, canvas):
        canvas.fill((self.now.hour, self.now.minute, 200))


def plain(name, base=Plain, **declared):
    return Cartridge(name, type("Plain", (base,), {"title": name, **declared}))


PROBE = Cartridge("probe", Probe)
RED, GREEN, CLOCK = plain("red"), plain("green", colour=(0, 200, 0)), plain("sky-clock", PlainClock)


def cabinet(*scenes, time=None, plan=(), **options):
    """At the menu. `plan` is the settings to store."""
    arcade = Arcade([PROBE, *scenes], **options)
    arcade.set_clock(time)
    for key, word in dict(plan).items():
        arcade.store.remember("console", key, word)
    arcade.shell.preferences.refresh()
    arcade.press("fire")
    arcade.heard.clear()
    return arcade


def pass_the_sleep_time(arcade):
    """Without the cost of all of attract mode."""
    arcade.shell.keys.idle = arcade.shell.preferences.sleep_after
    arcade.shell.top.age += seconds(30)
    arcade.leave_alone(2)
    return arcade


def on_show(arcade):
    """A scene's name, "dark", or any other screen's."""
    top = arcade.shell.top
    if arcade.screen == "SceneShow" and top.cartridge:
        return top.cartridge.name
    return "dark" if arcade.output.asleep and not arcade.frame.image().getbbox() else arcade.screen


def colour(arcade):
    return arcade.frame.image().getpixel((1, 1))[:3]
