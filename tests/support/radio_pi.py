"""A pretend Pi with a radio, brought to a match through its buttons and its panel alone."""

import time

from consoled.engine import GREEN, LARGE, ORANGE, SMALL, WHITE, YELLOW, lettering
from consoled.shell.ui.list_screen import HIGHLIGHT

RIGHT, FIRE = 12, 13
_MENUS_MARKER = (0, 62, 64, 64)
CONFIG = f"""
[hub75]
mapping = "regular"
[player1]
right = "gpio{RIGHT}"
fire = "gpio{FIRE}"
[nrf24]
spi = "1.1"
cs = "gpio5"
ce = "gpio26"
"""


def shows(pi, y, text, colour, font=SMALL):
    letters, panel = lettering(text, colour, font).image, pi.panel.image()
    left = (64 - letters.width) // 2
    return all(
        (panel.getpixel((left + x, y + down)) == colour) == bool(letters.getpixel((x, down))[3])
        for x in range(letters.width)
        for down in range(letters.height)
    )


def tap(pi, pin):
    pi.gpio.press(pin)
    pi.gpio.release(pin)
    time.sleep(0.1)  # or the next tap is a bounce


def rival_in_range(pi):
    return pi.panel.image().getpixel((5, 43)) == GREEN


def on_court(pi):
    return pi.panel.image().getpixel((2, 20)) == (4, 14, 52)


def result(pi):
    for score in ("3-0", "3-1", "3-2", "2-3", "1-3", "0-3"):
        verdict = ("You win", GREEN) if score[0] == "3" else ("You lose", ORANGE)
        if shows(pi, 23, score, WHITE, LARGE) and shows(pi, 12, *verdict, LARGE):
            return score
    return None


def pick_tennis(pi):
    pi.wait_for(lambda: pi.panel.image().getpixel((24, 5)) == YELLOW)  # the menu's frame round an icon
    for _ in range(30):
        if shows(pi, 50, "Tennis", YELLOW):
            return
        marker = pi.panel.image().crop(_MENUS_MARKER)
        tap(pi, RIGHT)
        pi.wait_for(lambda marker=marker: pi.panel.image().crop(_MENUS_MARKER) != marker)
    raise AssertionError("Tennis is not in the menu")


def start_match(inviter, guest):
    pick_tennis(inviter)
    inviter.wait_for(lambda: rival_in_range(inviter))
    tap(inviter, FIRE)
    inviter.wait_for(lambda: shows(inviter, 33, "rival in range", WHITE))
    tap(inviter, RIGHT)
    inviter.wait_for(lambda: inviter.panel.image().getpixel((0, 50)) == HIGHLIGHT)
    tap(inviter, FIRE)
    guest.wait_for(lambda: shows(guest, 23, "Tennis?", YELLOW, LARGE))

    def accepted():
        if shows(guest, 23, "Tennis?", YELLOW, LARGE):  # it ignores fire for its first moments
            tap(guest, FIRE)
        return on_court(guest) and on_court(inviter)

    guest.wait_for(accepted)
