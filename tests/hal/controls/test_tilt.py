import errno
from math import cos, radians, sin

import pytest
import smbus2
from pytest import approx

from consoled.config.board import Board
from consoled.daemon.config import load_config
from consoled.engine import CYAN
from consoled.errors import ConfigError
from consoled.hal.controls.tilt import Settings
from consoled.hal.device import DeviceContext
from tests.support.arcade import Arcade
from tests.support.chips.accelerometers import Lsm6ds3, Mpu6050
from tests.support.pi import PANEL_AND_STICKS

SECTION = '[tilt]\nchip = "mpu6050"\ni2c = 1\n'
CHIPS = [("mpu6050", 0x68, Mpu6050), ("lsm6ds3", 0x6B, Lsm6ds3)]
RIGHT_EDGE_DOWN, LEFT_EDGE_DOWN = (-0.5, 0, 0.87), (0.5, 0, 0.87)


class Bus:
    """Stands in for smbus2, where a test is about the arithmetic."""

    def __init__(self, chips):
        self.chips = chips

    def read_i2c_block_data(self, address, register, count):
        if address not in self.chips:
            raise OSError(errno.EREMOTEIO, "no acknowledgement")
        return list(self.chips[address].read(register, count))

    def read_byte_data(self, address, register):
        return self.read_i2c_block_data(address, register, 1)[0]

    def write_byte_data(self, address, register, value):
        self.chips[address].write(register, value)

    def close(self):
        pass


class Tilted(Arcade):
    def __init__(self, monkeypatch, chips=None, **keys):
        self.chips = chips or {0x68: Mpu6050()}
        monkeypatch.setattr(smbus2, "SMBus", lambda number: Bus(self.chips))
        super().__init__(
            devices=[
                lambda inputs, store: Settings(**keys).device("tilt", DeviceContext(Board(), inputs, store))
            ]
        )
        self.sensor = self.cabinet.supervisors["tilt"]

    def feel(self, *acceleration):
        for chip in self.chips.values():
            chip.acceleration = acceleration
        self.sensor.step()
        self.tick()
        return self.inputs.controls.players


@pytest.mark.parametrize(
    ("keys", "acceleration", "tilt"),
    [
        ({}, RIGHT_EDGE_DOWN, (0.5, 0)),
        ({}, (0, 0.5, 0.87), (0, 0.5)),  # the top raised, so things roll down the picture
        ({"right": "y", "up": "-x"}, (0.25, 0.5, 0.83), (-0.5, -0.25)),
        ({"right": "-z", "up": "x"}, (0.25, 0.83, 0.5), (0.5, 0.25)),
        ({"slope": 30}, (0, 0.5, 0.866), (0, 0)),
        ({"slope": 30}, (0, 0, 1), (0, -0.5)),
        ({"slope": 30, "right": "-x"}, (0, 0.5, -0.866), (0, 0)),  # mounted face down
        ({"slope": 90}, (-0.5, 0.87, 0), (0.5, 0)),
    ],
)
def test_it_can_be_mounted_any_way(monkeypatch, keys, acceleration, tilt):
    assert Tilted(monkeypatch, **keys).feel(*acceleration)[0].tilt == approx(tilt, abs=0.01)


@pytest.mark.parametrize("identity", [0x70, 0x72, 0x98])
def test_a_clone_is_found_beside_a_clock_chip_that_is_left_alone(monkeypatch, identity):
    clock = Mpu6050(identity=0x13)
    arcade = Tilted(monkeypatch, {0x68: clock, 0x69: Mpu6050(identity)})
    assert arcade.feel(*LEFT_EDGE_DOWN)[0].tilt == (-0.5, 0)
    assert clock.writes == 0


@pytest.mark.parametrize(("name", "address", "model"), CHIPS)
def test_the_zeros_of_a_starting_chip_are_not_taken_for_level(monkeypatch, name, address, model):
    chip = model()
    chip.start_time = 0.02
    arcade = Tilted(monkeypatch, {address: chip}, chip=name)
    assert arcade.feel(*LEFT_EDGE_DOWN)[0].tilt == (-0.5, 0)


def test_the_wrong_chip_is_named(monkeypatch):
    for chips, cause in (
        ({0x68: Mpu6050(identity=0x13)}, "the chip at 0x68 is no MPU-6050 (its ID is 0x13)"),
        ({0x6A: Lsm6ds3()}, "no MPU-6050 answers at 0x68 or 0x69"),
    ):
        arcade = Tilted(monkeypatch, chips)
        assert arcade.feel(*LEFT_EDGE_DOWN)[0].tilt is None
        assert cause in arcade.sensor.cause


def test_it_stands_in_for_a_stick_and_lets_go_when_it_fails(monkeypatch):
    arcade = Tilted(monkeypatch, stick="player4", stick_angle=30)
    for degrees, push in ((3, 0), (17.5, 0.5), (30, 1), (-60, -1)):
        first, second = arcade.feel(-sin(radians(degrees)), 0, cos(radians(degrees)))[2:]
        assert (first.x, second.x, second.y) == approx((0, push, 0), abs=0.01)
    assert arcade.feel(0, -0.5, 0.87)[3].y == -1
    arcade.chips[0x68].brown_out()
    assert arcade.feel(0, -0.5, 0.87)[3].y == 0


def test_asleep_it_is_read_slowly_and_a_lean_wakes_the_cabinet(monkeypatch):
    arcade = Tilted(monkeypatch)
    arcade.feel(0, 0, 1)
    arcade.shell.sleep()
    arcade.feel(0.02, 0, 1)
    assert arcade.output.asleep and arcade.sensor.step() >= 1
    arcade.sensor.device.wanted.clear()
    arcade.feel(*LEFT_EDGE_DOWN)
    assert arcade.sensor.device.wanted.is_set()
    assert not arcade.output.asleep and arcade.sensor.step() <= 0.01


def test_one_axis_cannot_point_two_ways(tmp_path):
    (tmp_path / "console.toml").write_text('[tilt]\nright = "-y"')
    with pytest.raises(ConfigError, match=r'\[tilt\] up: "y" is along the same axis as right'):
        load_config(tmp_path / "console.toml")


@pytest.mark.parametrize(("name", "address", "model"), CHIPS)
def test_each_loss_and_return_gets_one_line(pi, name, address, model):
    daemon = pi.start(PANEL_AND_STICKS + SECTION.replace("mpu6050", name), game="probe")
    assert daemon.lines("tilt is down: no ")
    chip = model()
    chip.acceleration = (-0.5, 0.25, 0.83)
    pi.i2c[1].chips[address] = chip
    pi.wait_for(lambda: pi.probe()["tilt"] == (0.5, 0.25))

    chip.plugged = False
    daemon.wait_for_line("tilt is down: it has stopped answering")
    pi.tap_adc(4)
    pi.wait_for(lambda: pi.probe()["tilt"] is None and pi.probe()["presses"] == 1)
    chip.brown_out()
    chip.plugged = True
    pi.wait_for(lambda: pi.probe()["tilt"] == (0.5, 0.25))

    chip.brown_out()
    chip.acceleration = LEFT_EDGE_DOWN
    daemon.wait_for_line("tilt is down: it has lost its settings")
    pi.wait_for(lambda: pi.probe()["tilt"] == (-0.5, 0))
    daemon.stop()
    assert len(daemon.lines("tilt is down")) == len(daemon.lines("tilt is back (up)")) == 3


def test_leaning_the_cabinet_moves_breakins_bat(pi):
    def bat_at(x):
        return any(pi.panel.image().getpixel((x + along, 32)) == CYAN for along in range(8))

    chip = pi.i2c[1].chips[0x68] = Mpu6050()
    pi.start(PANEL_AND_STICKS + SECTION, game="breakin")
    pi.tap_adc(4)
    chip.acceleration = RIGHT_EDGE_DOWN
    pi.wait_for(lambda: bat_at(56) and not bat_at(0))
    chip.acceleration = LEFT_EDGE_DOWN
    pi.wait_for(lambda: bat_at(0) and not bat_at(56))
