"""The real daemon, with a socket of the test's own in the place of systemd's."""

import os
import socket

import pytest

from consoled.daemon.config import load_config
from consoled.daemon.power import take_power_sockets
from consoled.errors import ConfigError
from tests.support.pi import PANEL_AND_STICKS

VARIABLE = "CONSOLED_POWER_SOCKETS"


def test_only_a_service_on_hardware_has_the_power_and_no_game_inherits_it(tmp_path, monkeypatch):
    for virtual in (False, True):
        monkeypatch.setenv(VARIABLE, str(tmp_path))
        assert bool(take_power_sockets(virtual)) != virtual
        assert VARIABLE not in os.environ
    assert not take_power_sockets(virtual=False)


@pytest.mark.parametrize(
    ("keys", "words"), [('power = "adc3"', "power.*a BCM pin"), ('power = "gpio3"\nreset = "gpio3"', "gpio3")]
)
def test_the_button_needs_a_gpio_pin_of_its_own(tmp_path, keys, words):
    (config := tmp_path / "console.toml").write_text(f"[buttons]\n{keys}")
    with pytest.raises(ConfigError, match=words):
        load_config(config)


@pytest.mark.slow
def test_a_hold_of_the_wired_button_connects_and_sends_nothing(pi):
    pi.environment = pi.environment | {VARIABLE: str(pi.folder)}
    with socket.socket(socket.AF_UNIX) as systemd:
        systemd.bind(str(pi.folder / "poweroff"))
        systemd.listen()
        pi.start(PANEL_AND_STICKS + '[buttons]\npower = "gpio26"')
        pi.gpio.press(26)
        systemd.settimeout(3)
        with pytest.raises(TimeoutError):
            systemd.accept()
        pi.gpio.release(26)
        systemd.settimeout(20)
        with systemd.accept()[0] as request:
            assert request.recv(1) == b""
