import os
import socket

from consoled import __version__
from consoled.daemon.vitals import VitalsReader
from tests.support.arcade import Arcade
from tests.support.score_games import GAMES
from tests.support.waiting import wait_for

HEAT, ALARM = "thermal/thermal_zone0/temp", "hwmon/hwmon1/in0_lcrit_alarm"
SENSORS = {"hwmon/hwmon0/name": "cpu_thermal\n", "hwmon/hwmon1/name": "rpi_volt\n"}


def write(root, files):
    for name, text in files.items():
        (path := root / "sys/class" / name).parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)


def open_about(root):
    arcade = Arcade(GAMES)
    arcade.cabinet.vitals = VitalsReader(root).latest
    arcade.open("Settings")
    arcade.choose("about")
    return arcade


def shown(arcade):
    arcade.wait(0.5)
    return {row.label: row.value for row in arcade.shell.top.rows}


def test_it_shows_the_pis_state_and_follows_it(tmp_path, monkeypatch):
    monkeypatch.setattr("consoled.daemon.vitals.lan_address", lambda: "192.168.1.20")
    write(tmp_path, SENSORS | {HEAT: "48312\n", ALARM: "0\n"})
    arcade = open_about(tmp_path)
    expected = {"name": socket.gethostname(), "address": "192.168.1.20", "version": __version__, "back": ""}
    wait_for(lambda: shown(arcade) == expected | {"heat": "48 C", "voltage": "good"})
    write(tmp_path, {HEAT: "82000\n", ALARM: "1\n"})
    wait_for(lambda: shown(arcade) == expected | {"heat": "82 C hot", "voltage": "too low"})


def test_it_says_what_it_cannot_know(tmp_path, monkeypatch):
    monkeypatch.setattr("consoled.daemon.vitals.lan_address", lambda: None)
    write(tmp_path, SENSORS | {HEAT: ""})
    arcade = open_about(tmp_path)
    expected = {"address": "no network", "heat": "unknown", "voltage": "unknown"}
    wait_for(lambda: expected.items() <= shown(arcade).items())


def test_a_sensor_that_hangs_does_not_stall_the_loop(tmp_path):
    (sensor := tmp_path / "sys/class" / HEAT).parent.mkdir(parents=True)
    os.mkfifo(sensor)
    arcade = open_about(tmp_path)
    arcade.wait(2)
    assert shown(arcade)["heat"] == "..."
    sensor.write_text("50000")
