import os
import re
import signal
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from consoled.config.board import Board
from consoled.config.section import SettingError
from consoled.engine import GREY
from consoled.hal.device import DeviceError
from consoled.hal.displays.hub75 import Settings
from consoled.hal.process.helper import Helper
from tests.support.chips.panel import steps_of_light
from tests.support.pi import PANEL_AND_STICKS, ROOT, SITE, Pi

EVERY_OPTION = """
[hub75]
mapping = "Adafruit-HAT-pwm"
width = 32
height = 32
chain = 2
rotation = 90
max_brightness = 30
slowdown = 3
panel_type = "FM6126A"
addressing = 2
colour_order = "BGR"
pwm_bits = 7
"""


def test_the_library_gets_the_owners_options_and_keeps_its_privileges(pi):
    pi.start(EVERY_OPTION)
    swap = pi.wait_for(lambda: pi.panel.last)
    assert (swap["size"], swap["brightness"]) == ((32, 64), 30)
    expected = {
        "hardware_mapping": "adafruit-hat-pwm",
        "chain_length": 2,
        "pixel_mapper_config": "Rotate:90",
        "gpio_slowdown": 3,
        "panel_type": "FM6126A",
        "row_address_type": 2,
        "led_rgb_sequence": "BGR",
        "pwm_bits": 7,
        "drop_privileges": 0,
    }
    assert expected.items() <= swap["options"].items()


def test_a_faster_pi_is_slowed_down_more_unless_the_owner_says_otherwise():
    def slowdown(model, **keys):
        board = Board(f"Raspberry Pi {model} Rev 1.0")
        return Settings(mapping="regular", **keys).library_options(board)["gpio_slowdown"]

    assert slowdown("Zero 2 W") == slowdown("3 Model B") < slowdown("5 Model B") < slowdown("400")
    assert slowdown("400", slowdown=0) == 0


@given(st.integers(1, 100), st.integers(-500, 500))
def test_no_brightness_from_the_daemon_passes_the_ceiling(ceiling, percent):
    settings = Settings(mapping="regular", max_brightness=ceiling)
    assert 1 <= settings.library_brightness(percent) <= settings.library_brightness(100) == ceiling


@pytest.mark.parametrize("percent", range(10, 101, 10))
def test_a_brightness_setting_is_that_share_of_the_ceilings_light(percent):
    def light(brightness):  # the library's curve
        return ((brightness + 16) / 116) ** 3

    given_light = light(Settings(mapping="regular").library_brightness(percent))
    assert given_light / light(50) == pytest.approx(percent / 100, rel=0.05)


def test_text_is_lit_at_every_ceiling_setting_and_depth():
    for ceiling, asked in product(range(1, 101), range(1, 12)):
        settings = Settings(mapping="regular", max_brightness=ceiling, pwm_bits=asked)
        bits = settings.library_options(Board())["pwm_bits"]
        levels = [settings.library_brightness(percent) for percent in range(10, 101, 10)]
        assert levels == sorted(levels) and levels[-1] == ceiling
        assert 0 < steps_of_light(min(GREY), levels[0], bits) < steps_of_light(255, levels[0], bits)
        assert bits == asked or not steps_of_light(min(GREY), ceiling, bits - 1)


def test_the_menu_shows_under_the_lowest_ceiling(pi):
    pi.start('[hub75]\nmapping = "regular"\nmax_brightness = 1\n')
    pi.wait_for(lambda: pi.panel.last and GREY in {colour for _, colour in pi.panel.image().getcolors(4096)})
    assert (1, 1, 1) in {steps for _, steps in pi.panel.lit().getcolors(4096)}


@pytest.mark.parametrize(
    ("width", "height", "refused"),
    [
        (64, 64, {6, 7, 9, 10, 15, 16, 18, 19, 22}),
        (64, 32, {7, 9, 10, 15, 16, 18, 19, 22}),
        (32, 16, {6, 10, 16, 22}),
        (40, 20, {4, 5, 6, 7, 8, 9, 11, 12, 13, 14, 15, 18, 19}),
        (64, 30, set(range(1, 23))),
    ],
)
def test_multiplexing_must_suit_the_panels_size(width, height, refused):
    for kind in range(23):
        settings = Settings(mapping="regular", width=width, height=height, multiplexing=kind)
        if kind in refused:
            with pytest.raises(
                SettingError, match=f"multiplexing: type {kind} is not for a {width}x{height}"
            ):
                settings.check(Board())
        else:
            settings.check(Board())


def test_a_pi_5_without_its_pio_is_told_so_and_not_to_change_its_mapping():
    with Pi(model="Raspberry Pi 5 Model B") as pi:
        (pi.folder / "dev/pio0").unlink()
        loss = pi.start(PANEL_AND_STICKS).wait_for_line("hub75 is down")
        assert "/dev/pio0 cannot be opened" in loss and "mappings" not in loss
        (pi.folder / "dev/pio0").touch()
        pi.daemon.wait_for_line("hub75 is back")


def test_oe_is_driven_high_after_a_helper_that_is_killed_and_one_that_is_stopped(pi):
    pinctrl_calls = pi.panel.fit_pinctrl(pi.environment)
    daemon = pi.start(PANEL_AND_STICKS)
    os.kill(pi.wait_for(lambda: pi.panel.last)["pid"], signal.SIGKILL)
    daemon.wait_for_line("hub75 is back")
    assert pinctrl_calls() == ["set 18 op dh pu"]
    daemon.stop()
    assert pinctrl_calls() == ["set 18 op dh pu"] * 2


@pytest.mark.parametrize(
    ("fault", "words"),
    [("sound module", "snd_bcm2835"), ("no access", "Must run as root"), ("hang", "its helper hung")],
)
def test_the_game_goes_on_when_the_library_fails_and_the_log_has_its_words(pi, fault, words):
    pi.panel.break_library(fault)
    daemon = pi.start(PANEL_AND_STICKS, "probe")
    assert words in daemon.wait_for_line("hub75 is down")
    pi.tap_adc(4)
    pi.panel.break_library(None)
    daemon.wait_for_line("hub75 is back")
    pi.wait_for(lambda: pi.probe()["presses"] == 1)
    assert len(daemon.lines("hub75 is down")) == 1


def test_the_units_helper_notes_its_oe_pin_before_the_library_can_fail(pi, monkeypatch):
    unit = (ROOT / "systemd/consoled-panel@.service").read_text()
    module, note = re.search(r"ExecStart=.* -m (\S+) /etc/console.toml (\S+)", unit).groups()
    assert f"cat {note})" in unit
    (pi.folder / "console.toml").write_text('[hub75]\nmapping = "adafruit-hat"\n')
    pi.panel.break_library("sound module")
    for name, value in (pi.environment | {"PYTHONPATH": str(SITE)}).items():
        monkeypatch.setenv(name, value)
    monkeypatch.chdir(pi.folder)
    with pytest.raises(DeviceError, match="snd_bcm2835"):
        Helper("hub75", module, "console.toml", note).ask(None, 1, None)
    assert (pi.folder / note).read_text() == "4"


def test_a_still_picture_is_sent_once(pi):
    pi.start(PANEL_AND_STICKS, "probe")
    pi.tap_adc(4)
    pi.wait_for(lambda: pi.probe()["presses"] == 1 and not pi.probe()["held"])
    swaps = pi.panel.count
    for _ in range(12):
        pi.set_adc(7, 0)
    assert pi.panel.count == swaps


@pytest.mark.parametrize("thawed", [True, False], ids=["slow", "frozen"])
def test_a_stopped_helper_does_not_stall_the_loop_and_then_shows_the_newest_frame(pi, thawed):
    daemon = pi.start(PANEL_AND_STICKS, "probe")
    pi.probe()
    helper = pi.panel.last["pid"]
    os.kill(helper, signal.SIGSTOP)
    for level in (700, 800, 900) * (1 if thawed else 7):  # 21 frames overfill its socket
        pi.set_adc(0, level)
    pi.set_adc(0, 0)
    if thawed:
        os.kill(helper, signal.SIGCONT)
    else:
        assert "its helper hung" in daemon.wait_for_line("hub75 is down")
    pi.wait_for(lambda: pi.probe()["x"] == -1)
