"""The real daemon, on the real spidev, gpiozero and lgpio, against chip models."""

import os
import signal

from consoled.engine import PANEL, YELLOW, Canvas, banner, seconds
from consoled.games.soccer_pong.view import GRASS, TEAMS
from tests.support.pi import BUTTONS, PANEL_AND_STICKS

PAUSE = 12


def bouncy_press(pi, pin):
    for closed in (True, False):
        pi.gpio.set_switch(pin, closed, bounces=2)
        pi.set_adc(7, 0)  # a spare channel: this waits for ticks, however slowly they come


def on_the_pitch(pi):
    return pi.panel.image().getpixel((58, 58)) in GRASS


def paused(pi):
    return pi.panel.image().getpixel((2, 30)) == (16, 50, 150)


def bottom_block(pi):
    image = pi.panel.image()
    return next((x for x in range(64) if image.getpixel((x, 55)) == TEAMS[0]), None)


def goal_banners():
    for team, score in zip(TEAMS, ("1 - 0", "0 - 1"), strict=True):
        canvas = Canvas(PANEL)
        banner(canvas, "Goal!", team, score)
        yield canvas.frame().image().crop((18, 24, 46, 40)).tobytes()


def sees_a_goal(pi):
    """It looks at every picture, and counts the daemon's readings rather than seconds."""
    banners, last_reading = list(goal_banners()), pi.adc.conversions + 6 * seconds(90)
    while pi.adc.conversions < last_reading:
        pi.set_adc(7, 0)
        while len(pi.panel.swaps) > 1:
            if pi.panel.image(pi.panel.swaps.popleft()).crop((18, 24, 46, 40)).tobytes() in banners:
                return True
    return False


def pick_soccer_pong(pi):
    pi.wait_for(lambda: pi.panel.image().getpixel((24, 5)) == YELLOW)  # the menu's frame round an icon
    for level in (1023, 0):
        pi.flick_adc(0, level)
    pi.tap_adc(4)
    pi.wait_for(lambda: on_the_pitch(pi))


def test_from_the_menu_to_a_goal(pi):
    daemon = pi.start()
    pick_soccer_pong(pi)

    bouncy_press(pi, PAUSE)
    pi.wait_for(lambda: paused(pi))
    bouncy_press(pi, PAUSE)
    pi.wait_for(lambda: on_the_pitch(pi))

    pi.tap_adc(5)
    pi.adc.levels[0] = pi.adc.levels[2] = 0
    pi.wait_for(lambda: bottom_block(pi) == 5)
    assert sees_a_goal(pi)

    assert daemon.stop() == 0
    assert not any(pi.panel.last["pixels"])
    assert len(daemon.log) == 1
    assert "hub75 up, mcp3008 up" in daemon.log[0]


def test_the_picture_returns_each_time_the_panels_helper_is_killed(pi):
    daemon = pi.start()
    pick_soccer_pong(pi)
    for kill in range(6):
        if kill == 3:
            bouncy_press(pi, PAUSE)
            pi.wait_for(lambda: paused(pi))
        victim = pi.panel.last["pid"]
        os.kill(victim, signal.SIGKILL)
        daemon.wait_for_line("hub75 is back", kill + 1)
        pi.wait_for(lambda victim=victim: pi.panel.last["pid"] != victim)
        assert paused(pi) if kill >= 3 else on_the_pitch(pi)
    assert len(daemon.lines("hub75 is down: its helper died (Killed)")) == 6


def test_a_bouncing_button_counts_once_and_a_short_tap_counts(pi):
    pi.start(PANEL_AND_STICKS.replace('"adc4"', '"gpio5"') + BUTTONS, game="probe")
    for presses in range(1, 6):
        bouncy_press(pi, 5)
        pi.wait_for(lambda presses=presses: pi.probe()["presses"] == presses and not pi.probe()["held"])
    pi.gpio.press(5)
    pi.gpio.release(5)
    pi.wait_for(lambda: pi.probe()["presses"] == 6)
