import pytest
from hypothesis import given
from hypothesis import strategies as st

from consoled.hal.board import Board
from consoled.hal.hub75 import Settings
from tests.support.pi import PANEL_AND_STICKS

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


@pytest.mark.parametrize(
    ("model", "slowdown"), [("Zero 2 W", 1), ("3 Model B", 1), ("400", 4), ("5 Model B", 2)]
)
def test_the_default_slowdown_suits_the_pi(model, slowdown):
    options = Settings(mapping="regular").library_options(Board(f"Raspberry Pi {model} Rev 1.0"))
    assert options["gpio_slowdown"] == slowdown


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


def test_a_still_picture_is_sent_once(pi):
    pi.start(PANEL_AND_STICKS, "probe")
    pi.tap_adc(4)
    pi.wait_for(lambda: pi.probe()["presses"] == 1 and not pi.probe()["held"])
    swaps = pi.panel.count
    for _ in range(12):
        pi.set_adc(7, 0)
    assert pi.panel.count == swaps
