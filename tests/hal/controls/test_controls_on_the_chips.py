"""The MCP3008 and GPIO switches, through the real spidev and the kernel's calls."""

from pathlib import Path

import pytest

from tests.support.pi import PANEL_AND_STICKS, Pi
from tests.support.site.probe import is_shown, readings

PANEL_AND_ADC = PANEL_AND_STICKS.partition("[player1]")[0]
AT_REST = {"x": 0, "y": 0, "absolute": False, "held": False, "presses": 0, "tilt": None}


def test_sticks_knobs_inversion_and_buttons_on_channels(pi):
    pi.adc.levels[0:3] = [540, 490, 256]
    pi.start(
        PANEL_AND_ADC + '[player1]\nx="adc0"\ny="adc1"\ninvert_y=true\nfire="adc4"\n[player2]\nknob="adc2"',
        "probe",
    )
    pi.wait_for(lambda: pi.probe(1)["absolute"])
    assert pi.probe(1)["x"] == pytest.approx(-0.52, abs=0.02)
    assert pi.probe() == AT_REST
    pi.adc.levels[0:2] = [1023, 1023]
    pi.tap_adc(4)
    pi.wait_for(lambda: pi.probe() == AT_REST | {"x": 1, "y": -1, "presses": 1})


def test_an_absent_chip_looks_like_nothing_pressed_and_comes_back(pi):
    pi.adc.plugged = False
    daemon = pi.start(PANEL_AND_STICKS, "probe")
    for loss, floating in enumerate((0x00, 0x00, 0xFF), 1):
        pi.spi[1].floating, pi.adc.plugged = floating, False
        assert "Check its 3.3 V supply" in daemon.wait_for_line("mcp3008 is down", loss)
        pi.wait_for(lambda: pi.probe(0) == pi.probe(1) == AT_REST)
        pi.adc.plugged = True
        daemon.wait_for_line("mcp3008 is back", loss)
        pi.adc.levels[0] = 1023
        pi.wait_for(lambda: pi.probe()["x"] == 1)
    assert len(daemon.lines("mcp3008 is")) == 6
    pictures = filter(is_shown, map(pi.panel.image, list(pi.panel.swaps)))
    assert {readings(picture, seat)["held"] for picture in pictures for seat in (0, 1)} == {False}


def test_a_lone_knob_turned_to_zero_is_not_an_absent_chip(pi):
    pi.adc.levels = [400] + [0] * 7
    daemon = pi.start(PANEL_AND_ADC + '[player1]\nknob = "adc0"', "probe")
    for level in (200, 60, 0):
        pi.set_adc(0, level)
    pi.wait_for(lambda: pi.probe()["x"] == -1)
    assert not daemon.lines("down")


def test_an_arcade_stick_a_busy_pin_and_a_jammed_button_on_a_pi_5():
    with Pi(model="Raspberry Pi 5 Model B", gpiochip=4) as pi:
        pi.gpio.press(26)
        pi.gpio.busy.add(13)
        pi.gpio.rise_time = 0.015
        stick = '[player1]\nup="gpio5"\ndown="gpio6"\nleft="gpio12"\nright="gpio13"\nfire="gpio26"'
        daemon = pi.start(PANEL_AND_ADC + stick, "probe")
        assert "gpio13 cannot be taken (Device or resource busy)" in daemon.wait_for_line("gpio is down")
        pi.gpio.busy.clear()
        daemon.wait_for_line("gpio is back")
        daemon.wait_for_line("Player 1's fire (gpio) was held at start")
        pi.gpio.press(5)
        pi.gpio.press(13)
        pi.wait_for(lambda: pi.probe() == AT_REST | {"x": 1, "y": -1})
        assert len(daemon.lines("held at start")) == 1

        pi.gpio.broken.add(5)
        daemon.wait_for_line("gpio is down", 2)
        pi.gpio.broken.clear()
        daemon.wait_for_line("gpio is back", 2)
        assert all(map(pi.gpio.watches_edges, (5, 6, 12, 13, 26)))


def test_the_shortest_tap_on_a_pin_counts_and_needs_no_lgpio(pi):
    daemon = pi.start(PANEL_AND_ADC + '[player1]\nfire="gpio26"', "probe")
    pi.probe()
    pi.gpio.press(26)
    pi.gpio.release(26)
    pi.wait_for(lambda: pi.probe() == AT_REST | {"presses": 1})
    pi.gpio.grounded.add(26)  # with no edge
    pi.wait_for(lambda: pi.probe()["presses"] == 2)
    assert "lgpio" not in Path(f"/proc/{daemon.process.pid}/maps").read_text()
