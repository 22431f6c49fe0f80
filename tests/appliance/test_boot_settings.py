"""`consoled boot-settings`, on boot files as owners have them."""

import shutil
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from consoled.appliance import edits
from consoled.appliance.boot.edits import edits_for
from consoled.appliance.boot.files import read_config_txt, switched_on
from consoled.appliance.boot.needs import boot_needs
from consoled.appliance.boot.originals import edits_to_undo
from consoled.appliance.boot.pins import pins_taken
from consoled.cli import main
from consoled.config.board import Board
from consoled.daemon.config import load_config
from consoled.errors import UserError

ETC = Path(__file__).parents[2] / "etc"
STOCK = Path(__file__).with_name("stock")
PI3, PI4, PI5 = (f"Raspberry Pi {n} Model B Rev 1.2" for n in (3, 4, 5))
ZERO = "Raspberry Pi Zero 2 W Rev 1.0"
PANEL = '[hub75]\nmapping = "regular"\n'
BONNET = '[hub75]\nmapping = "adafruit-hat"\n'
WIRING_A = f"""{PANEL}
[mcp3008]
spi = "1.0"
cs = "gpio16"
[nrf24]
spi = "1.1"
cs = "gpio5"
ce = "gpio26"
[max7221]
spi = "1.2"
cs = "gpio6"
[dysv5w]
[tilt]
"""


class Card:
    def __init__(self, root):
        self.root, self.boot = root, root / "boot/firmware"
        shutil.copytree(STOCK, self.boot)
        self.model = PI4

    def __getitem__(self, name):
        return (self.boot / name).read_bytes().decode(errors="surrogateescape")

    def __setitem__(self, name, text):
        (self.boot / name).write_bytes(text.encode(errors="surrogateescape"))

    def files(self):
        found = (file for file in self.root.rglob("*") if file.is_file() and file.suffix != ".toml")
        return {file: file.read_bytes() for file in found}

    def config(self, text):
        (path := self.root / "console.toml").write_text(text)
        return load_config(path, Board(self.model))

    def command(self, text, *more):
        (path := self.root / "console.toml").write_text(text)
        return main(
            ["boot-settings", "--config", str(path), "--root", str(self.root), "--model", self.model, *more]
        )

    def set_up(self, text=WIRING_A):
        assert self.command(text) == 0

    def undo(self):
        edits.apply(edits_to_undo(Board(self.model), self.root))

    def lines(self):
        return read_config_txt(self.boot / "config.txt", Board(self.model))

    def live(self):
        return [f"{line.key}={line.value}" for line in self.lines()]


@pytest.fixture
def card(tmp_path):
    return Card(tmp_path)


@pytest.mark.parametrize(
    ("model", "uart"),
    [(PI3, "enable_uart=1"), (ZERO, "enable_uart=1"), (PI4, "enable_uart=1"), (PI5, "dtoverlay=uart0-pi5")],
)
def test_the_full_cabinet_on_a_fresh_card(card, model, uart):
    card.model = model
    card.set_up()
    assert {"dtoverlay=spi1-3cs,cs0_pin=16,cs1_pin=5,cs2_pin=6", uart, "gpio=18=op,dh,pu"} <= set(card.live())
    assert set(switched_on(card.lines())) == ({"i2c_arm", "audio"} if model == PI5 else {"i2c_arm"})
    assert card["cmdline.txt"] == (
        "console=tty1 root=PARTUUID=0a1b2c3d-02 rootfstype=ext4 fsck.repair=yes rootwait isolcpus=3\n"
    )
    assert (card.root / "etc/modules-load.d/consoled.conf").read_text() == "i2c-dev\n"
    assert (card.root / "etc/modprobe.d/consoled.conf").exists() == (model != PI5)
    assert card["config.txt.without-consoled"] == (STOCK / "config.txt").read_text()
    assert card["cmdline.txt.without-consoled"] == (STOCK / "cmdline.txt").read_text()


@pytest.mark.parametrize("model", [PI3, ZERO, PI4, PI5])
def test_every_shipped_config_has_settings_that_come_out_again(card, model):
    card.model, before = model, card.files()
    for config in ETC.rglob("*.toml"):
        card.set_up(config.read_text())
    card.undo()
    assert card.files() == before


def test_it_says_whether_a_reboot_is_needed(card, capsys):
    card.set_up()
    assert "sudo reboot" in capsys.readouterr().out
    card.set_up(WIRING_A.replace(PANEL, PANEL + "max_brightness = 20\n"))
    assert "systemctl restart" in capsys.readouterr().out


def test_a_dry_run_shows_the_lines_and_changes_nothing(card, capsys):
    before = card.files()
    assert card.command(WIRING_A, "--dry-run") == 0
    assert "+ dtparam=audio=off" in capsys.readouterr().out and card.files() == before


def test_a_bad_config_changes_nothing(card):
    before = card.files()
    assert card.command("[hub75]\n") == 78 and card.files() == before


def test_what_a_removed_device_needed_goes_and_the_owners_lines_come_back(card):
    card["config.txt"] += "dtoverlay=w1-gpio\n"
    card.set_up()
    assert "dtoverlay=w1-gpio" not in card.live()
    card.set_up('[mcp3008]\nspi = "0.0"\n')
    assert card.live()[-4:] == [
        "dtoverlay=w1-gpio",
        "dtoverlay=",
        "dtparam=spi=on",
        "dtoverlay=spi0-1cs,cs0_pin=8",
    ]
    assert card["cmdline.txt"] == (STOCK / "cmdline.txt").read_text()
    assert not (card.root / "etc/modprobe.d/consoled.conf").exists()


def test_the_pis_sound_stays_on_where_the_panel_allows_it(card):
    for config in (BONNET, PANEL + "hardware_pulsing = false\n"):
        card.set_up(config)
        assert "audio" in switched_on(card.lines())


def test_only_clashing_lines_that_apply_to_this_pi_are_turned_off(card):
    card["config.txt"] = (
        "dtparam=i2c_arm=on,spi=on\ndtoverlay=w1-gpio\ndtparam=gpiopin=17\ndtoverlay=w1-gpio,gpiopin=26\n"
        "[pi5]\ndtoverlay=pwm\n[PI4]\n  dtoverlay=pwm-2chan\ngpio=22-25=op,dl\ninclude extra.txt\n"
    )
    card["extra.txt"] = (
        "# mine\ndtoverlay=hifiberry-dac\n[gpio26=1]\ndtoverlay=spi0-2cs\n[none]\ndtoverlay=uart3\n"
    )
    card.set_up(PANEL)
    assert {one.by: one.pins for one in pins_taken(card.lines(), Board(PI4))} == {
        "i2c_arm": {2, 3},
        "w1-gpio": {26},
        "gpio": {18},
    }
    assert "dtparam=gpiopin=17" not in card.live()
    assert "\ndtoverlay=pwm\n" in card["config.txt"] and "\ndtoverlay=uart3\n" in card["extra.txt"]


@pytest.mark.parametrize(
    ("line", "stays"),
    [
        ("dtoverlay=w1-gpio gpiopin=25", False),
        ("dtoverlay=w1-gpio  # the thermometer", False),
        ("dtoverlay=w1-gpio#,gpiopin=26", False),
        ("dtoverlay = w1-gpio, gpiopin = 26  # free", True),
        ("dtoverlay=w1-gpio\tgpiopin=26 pullup=1", True),
        ("gpio=17=ip  # was op", True),
        ("dtoverlay=pwm-pio,gpio=18", False),
        ("dtoverlay=rotary-encoder,pin_a=26,pin_b=17", False),
        ("dtoverlay=mine,gpio=26,gpio_pull=4", True),
    ],
)
def test_a_line_is_understood_as_people_type_it(card, line, stays):
    card["config.txt"] = own = f"{line}\n"
    card.set_up(PANEL)
    assert card["config.txt"].startswith(own) == stays
    card.undo()
    assert card["config.txt"] == own


def test_it_warns_of_an_overlay_that_it_does_not_know_and_of_no_stock_one(card, capsys):
    card.set_up()
    assert "Warning" not in capsys.readouterr().out
    card["config.txt"] += "dtoverlay=piscreen\n"
    card.set_up()
    assert "(dtoverlay=piscreen) is an overlay that consoled does not know" in capsys.readouterr().out


def test_a_block_that_does_not_pull_oe_up_is_replaced(card):
    card.set_up()
    wanted = card.files()
    card["config.txt"] = card["config.txt"].replace("op,dh,pu", "op,dh")
    card.set_up()
    assert card.files() == wanted


def test_crlf_and_other_bytes_are_kept(card):
    card["config.txt"] = own = "\ufeff# caf\udce9\r\ndtoverlay=w1-gpio\r\n[pi4]\r\narm_boost=1\r\n"
    card["cmdline.txt"] = "console=serial0,115200 root=/dev/mmcblk0p2\r\n\r\n"
    card.set_up()
    assert card["config.txt"].count("\n") == card["config.txt"].count("\r\n")
    assert card["cmdline.txt"] == "root=/dev/mmcblk0p2 isolcpus=3\r\n\r\n"
    card.undo()
    assert card["config.txt"] == own


def test_the_owners_later_edits_outlast_us(card):
    card["config.txt"] = "dtoverlay=w1-gpio\n[pi5]\narm_freq=2600"
    card.set_up()
    card["config.txt"] = card["config.txt"].replace("enable_uart=1\n", "enable_uart=1\nhdmi_blanking=1\n")
    card["config.txt"] += "dtparam=spi=on\n"
    card["cmdline.txt"] = card["cmdline.txt"].replace("\n", " quiet\n")
    card.set_up()
    assert "hdmi_blanking=1" in card.live() and "spi" not in switched_on(card.lines())
    card.undo()
    assert (
        card["config.txt"]
        == "dtoverlay=w1-gpio\n[pi5]\narm_freq=2600\n[all]\nhdmi_blanking=1\ndtparam=spi=on\n"
    )
    assert card["cmdline.txt"] == (STOCK / "cmdline.txt").read_text().replace("\n", " quiet\n")


@pytest.mark.parametrize(
    ("own", "ours"),
    [("isolcpus=2", "isolcpus=2,3"), ("isolcpus=domain,managed_irq,2-3", "isolcpus=domain,managed_irq,2-3")],
)
def test_the_owners_isolated_cores_stay_isolated(card, own, ours):
    card["cmdline.txt"] = f'rootwait note="a  b" {own}'
    card.set_up(BONNET)
    assert card["cmdline.txt"] == f'rootwait note="a  b" {ours}'
    card.undo()
    assert card["cmdline.txt"] == f'rootwait note="a  b" {own}'


def test_a_command_line_in_another_file_is_the_one_edited(card):
    card["config.txt"] = "[pi4]\ncmdline=four.txt\n"
    card["four.txt"] = "rootwait\n"
    card.set_up()
    assert card["four.txt"] == "rootwait isolcpus=3\n" and "isolcpus" not in card["cmdline.txt"]


def test_an_empty_overlay_line_never_comes_first_where_it_would_shut_out_a_hat(card):
    card["config.txt"] = "dtoverlay=w1-gpio\n"
    card.set_up()
    assert "dtoverlay=" not in card.live()


def test_unused_selects_are_parked_on_free_pins(card):
    card["config.txt"] += "dtoverlay=gpio-fan,gpiopin=5\n"
    card.set_up(PANEL + '[max7221]\nspi = "1.2"\n')
    assert card.live()[-3:-1] == ["dtparam=i2s=off", "dtoverlay=spi1-3cs,cs0_pin=6,cs1_pin=26,cs2_pin=16"]
    assert "dtoverlay=gpio-fan,gpiopin=5" in card.live()


def test_with_no_pin_left_to_park_on_it_says_what_to_move(card):
    with pytest.raises(UserError, match=r'from spi = "1\.2" to "1\.0"'):
        boot_needs(card.config('[max7221]\nspi = "1.2"\n'), spoken_for=set(range(28)))


def test_a_write_that_fails_takes_back_the_others(card, capsys):
    (card.root / "etc").write_text("in the way")
    before = card.files()
    assert card.command(WIRING_A) == 1
    assert "cannot be written" in capsys.readouterr().err and card.files() == before


def test_after_a_power_cut_between_any_two_files_it_can_still_be_undone(card):
    before, planned = card.files(), list(edits_for(card.config(WIRING_A), card.root).items())
    for done in range(len(planned)):
        edits.apply(dict(planned[:done]))
        card.undo()
        assert card.files() == before


LINES = (
    "[all]", "[pi4]", "[pi5]", "[none]", "[gpio4=1]", "# comment", "", "enable_uart=0", "gpio=18=op,dh",
    "dtparam=audio=on", "dtparam=spi", "dtparam=i2s=on,i2c=off", "dtparam=gpiopin=26",
    "dtoverlay=vc4-kms-v3d", "dtoverlay=w1-gpio", "dtoverlay=spi1-3cs", "DTOVERLAY=PWM", "dtoverlay=",
    "dtoverlay=w1-gpio gpiopin=25", "dtoverlay=pwm # mine", "dtparam=i2s=on spi=on", "dtoverlay=gpio-led,gpio=17",
    "include extra.txt", "include config.txt", "include missing.txt",
)  # fmt: skip


@given(*[st.lists(st.sampled_from(LINES), max_size=12)] * 2, st.sampled_from(["\n", "\r\n"]))
def test_any_boot_files_end_up_free_of_clashes_and_come_back_whole(
    tmp_path_factory, main_lines, extra, ending
):
    card = Card(tmp_path_factory.mktemp("card"))
    card["config.txt"], card["extra.txt"] = (
        "".join(line + ending for line in some) for some in (main_lines, extra)
    )
    before = card.files()
    card.set_up(PANEL)
    assert not edits.pending(edits_for(card.config(PANEL), card.root))
    panel_pins = boot_needs(card.config(PANEL)).pins
    assert [one.pins for one in pins_taken(card.lines(), Board(PI4)) if one.pins & panel_pins] == [{18}]
    assert "audio" not in switched_on(card.lines())
    card.undo()
    assert card.files() == before
