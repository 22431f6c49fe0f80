import pytest

from consoled.daemon.config import load_config
from consoled.errors import ConfigError
from tests.support.pi import PANEL_AND_STICKS

PINS = (12, 13, 26)
SECTION = '[lamps]\npins = ["gpio12", "gpio13", "gpio26"]\n'


def levels(pi):
    return [pi.gpio.outputs.get(pin) for pin in PINS]


def test_lamps_follow_the_game_through_every_fault(pi):
    pi.gpio.busy.add(13)
    daemon = pi.start(PANEL_AND_STICKS + SECTION, game="probe")
    assert daemon.lines("lamps is down: gpio13 cannot be taken (GPIO busy)")
    pi.tap_adc(4)
    pi.gpio.busy.clear()
    daemon.wait_for_line("lamps is back (unverified)")
    assert levels(pi) == [1, 0, 0]
    for expected in ([1, 1, 0], [1, 1, 1]):
        pi.tap_adc(4)
        pi.wait_for(lambda expected=expected: levels(pi) == expected)

    pi.gpio.drive(12, 0)  # as the start of an FM6126A panel does
    pi.wait_for(lambda: levels(pi) == [1, 1, 1])

    assert daemon.stop() == 0
    assert levels(pi) == [0, 0, 0]
    assert len(daemon.lines("lamps is")) == 2


def test_inverted_lamps_are_lit_by_a_low_pin(pi):
    daemon = pi.start(PANEL_AND_STICKS + SECTION + "invert = true", game="probe")
    pi.tap_adc(4)
    pi.wait_for(lambda: levels(pi) == [0, 1, 1])
    daemon.stop()
    assert levels(pi) == [1, 1, 1]


@pytest.mark.parametrize(
    ("pins", "message"),
    [
        ("[]", "it lists 0 pins. List from 1 to 3"),
        ('["gpio5", "gpio6", "gpio12", "gpio13"]', "it lists 4 pins"),
        ('["gpio5", "GPIO5"]', r"gpio5 is taken twice.*lamp 2.*lamp 1"),
        ('["gpio18"]', r"gpio18 is taken twice.*\[hub75\]"),
        ('"gpio5"', "Use a list in square brackets, each item a BCM pin"),
    ],
)
def test_bad_pins_are_explained(tmp_path, pins, message):
    (tmp_path / "console.toml").write_text(f"{PANEL_AND_STICKS}[lamps]\npins = {pins}")
    with pytest.raises(ConfigError, match=message):
        load_config(tmp_path / "console.toml")
