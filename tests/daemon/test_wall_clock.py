"""Night dimming's clock, against a stand-in for the kernel."""

import ctypes
import re
import sys
import time
from pathlib import Path
from types import SimpleNamespace

import pytest

from consoled.daemon import wall_clock

NEVER = 16_000_000
IS_A_PI = wall_clock._is_a_pi.__wrapped__  # without its cache
TIME_ERROR = 5  # what adjtimex returns under chrony without `rtcsync`, too


class Timex(ctypes.Structure):
    _fields_ = (
        ("modes", ctypes.c_uint),
        *((name, ctypes.c_long) for name in ("offset", "freq", "maxerror", "esterror")),
    )


@pytest.fixture
def kernel(monkeypatch, tmp_path):
    def adjtimex(buffer):
        timex = Timex.from_buffer(buffer)
        assert timex.modes == 0
        if kernel.errors is None:
            return -1
        timex.maxerror, timex.esterror = kernel.errors
        return TIME_ERROR

    kernel = SimpleNamespace(adjtimex=adjtimex, errors=(NEVER, NEVER))
    monkeypatch.setattr(sys, "platform", "linux")
    monkeypatch.setattr(wall_clock, "_libc", lambda: kernel)
    monkeypatch.setattr(wall_clock, "_CHIPS", tmp_path)
    monkeypatch.setattr(wall_clock, "_is_a_pi", lambda: True)
    return kernel


@pytest.mark.parametrize(
    ("errors", "known"),
    [((NEVER, NEVER), False), ((40_000, 300), True), ((NEVER, 0), True), (None, False)],
    ids=["never set", "chrony", "set yesterday", "refused"],
)
def test_the_kernel_says_whether_a_time_service_has_set_the_clock(kernel, errors, known):
    kernel.errors = errors
    assert (wall_clock.local_time() is not None) == known


@pytest.mark.parametrize("chip", ["running", "without a battery", "stopped"])
def test_a_clock_chip_alone_will_do_if_it_kept_the_time(kernel, tmp_path, chip):
    assert wall_clock.local_time() is None
    (tmp_path / "rtc1").mkdir()
    file = tmp_path / "rtc1/since_epoch"
    if chip == "stopped":
        file.mkdir()  # so that reading it fails
    else:
        file.write_text(f"{int(time.time()) if chip == 'running' else 14}\n")
    assert (wall_clock.local_time() is not None) == (chip == "running")


@pytest.mark.parametrize("platform", ["darwin", "win32"])
def test_a_desktop_knows_the_time(kernel, monkeypatch, platform):
    monkeypatch.setattr(sys, "platform", platform)
    assert wall_clock.local_time()


@pytest.mark.parametrize("model", ["", "Raspberry Pi 4 Model B"])
def test_a_linux_pc_knows_the_time_without_a_time_service(kernel, monkeypatch, model):
    monkeypatch.setattr("consoled.config.board.device_tree", lambda name, root: model)
    monkeypatch.setattr(wall_clock, "_is_a_pi", IS_A_PI)
    assert (wall_clock.local_time() is None) == bool(model)


def test_the_service_may_ask_the_kernel_but_not_set_the_clock():
    unit = (Path(__file__).parents[2] / "systemd/consoled.service").read_text()
    after_the_bans = unit.rpartition("SystemCallFilter=~")[2]
    allowed = " ".join(re.findall(r"^SystemCallFilter=(.*)", after_the_bans, re.MULTILINE))
    assert {"adjtimex", "clock_adjtime", "clock_adjtime64"} <= set(allowed.split())
    assert "\nProtectClock" not in unit and re.findall(r"\nCapabilityBoundingSet=(.*)", unit) == [""]
