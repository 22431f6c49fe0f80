import pytest

from consoled.config.board import Board
from consoled.config.file import read_section
from consoled.errors import ConfigError
from consoled.hal.speakers.dysv5w import Settings


def read(model, port):
    return read_section(
        "dysv5w", {"port": port}, Settings, Board(f"Raspberry Pi {model}", bluetooth_on_uart0=True)
    )


@pytest.mark.parametrize(
    ("model", "port", "use"),
    [
        ("Zero 2 W", "/dev/ttyAMA0", "Bluetooth"),
        ("4 Model B", "/dev/ttyAMA0", "Bluetooth"),
        ("4 Model B", "/dev/serial1", "Bluetooth"),
        ("5 Model B", "/dev/ttyS0", "Bluetooth"),
        ("5 Model B", "/dev/serial0", "the debug socket"),
    ],
)
def test_a_port_that_only_looks_like_gpio_14s_is_named(model, port, use):
    with pytest.raises(ConfigError, match=f"{port} is for {use}. Leave this key out"):
        read(model, port)


@pytest.mark.parametrize(
    ("model", "port"),
    [("3 Model B", "/dev/ttyS0"), ("4 Model B", "/dev/serial0"), ("5 Model B", "/dev/ttyAMA0")],
)
def test_gpio_14s_own_port_may_be_written_out(model, port):
    assert [claim.resource for claim in read(model, port).claims(Board(f"Raspberry Pi {model}"))] == [
        "gpio14"
    ]


def test_ttyama0_is_gpio_14s_port_once_bluetooth_has_given_it_up(tmp_path):
    def claimed(serial0):
        (tree / "aliases/serial0").write_text(f"/soc/serial@{serial0}\0")
        board = Board.detect(str(tmp_path))
        section = read_section("dysv5w", {"port": "/dev/ttyAMA0"}, Settings, board)
        return [claim.resource for claim in section.claims(board)]

    tree = tmp_path / "proc/device-tree"
    (tree / "aliases").mkdir(parents=True)
    (tree / "model").write_text("Raspberry Pi 4 Model B Rev 1.4\0")
    (tree / "aliases/uart0").write_text("/soc/serial@7e201000\0")
    assert claimed(serial0="7e201000") == ["gpio14"]  # as after dtoverlay=disable-bt
    with pytest.raises(ConfigError, match="is for Bluetooth"):
        claimed(serial0="7e215040")
