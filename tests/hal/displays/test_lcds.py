"""The PCD8544 and the ST7789, each through its real helper, luma and spidev."""

import os
import signal
from contextlib import contextmanager
from pathlib import Path
from random import Random

import pytest
from PIL import Image, ImageChops

from consoled.config.board import Board
from consoled.daemon.config import load_config
from consoled.engine import WHITE, Canvas, Frame
from consoled.errors import ConfigError
from consoled.hal.device import DeviceContext
from consoled.hal.displays import pcd8544, st7789
from tests.support.arcade import Arcade
from tests.support.chips.lcds import Pcd8544, St7789
from tests.support.pi import PANEL_AND_STICKS
from tests.support.side_picture import side_picture

DC, RESET, BACKLIGHT = 12, 13, 26
WIRES = {"spi": "1.2", "cs": "gpio6", "dc": "gpio12", "reset": "gpio13", "backlight": "gpio26"}
KINDS = {"pcd8544": (pcd8544.Settings, Pcd8544), "st7789": (st7789.Settings, St7789)}
GAMES = {"pcd8544": "Nokius Pong", "st7789": "BreakIn"}
both = pytest.mark.parametrize("kind", KINDS)


def section(kind, **keys):
    return f"[{kind}]\n" + "".join(f'{key} = "{value}"\n' for key, value in (WIRES | keys).items())


def fit(pi, kind):
    chip = pi.spi[1].chips[2] = KINDS[kind][1](pi.gpio, DC, RESET)
    return chip


def shows(chip, picture):
    """To within what RGB565 drops."""
    difference = ImageChops.difference(chip.image().convert("RGB"), picture.convert("RGB"))
    return chip.on and all(most < 8 for _, most in difference.getextrema())


class Handheld(Arcade):
    """The console on a fake clock, with the LCD's real helper on a pretend Pi."""

    def __init__(self, settings):
        super().__init__(
            size=settings.size(),
            devices=[lambda inputs, store: settings.device("main", DeviceContext(Board(), inputs, store))],
        )
        self.lcd = self.cabinet.supervisors["main"]

    def play(self, ticks, every=1):
        for _ in range(ticks // every):
            self.tick(every)
            self.lcd.step()

    def show(self, frame, brightness=100):
        self.output.frames["main"], self.output.brightness = frame, brightness
        self.cabinet.present(self.output)
        self.lcd.step()


@pytest.fixture
def handheld(pi, monkeypatch):
    @contextmanager
    def build(kind, **keys):
        for name, value in pi.environment.items():
            monkeypatch.setenv(name, value)
        console = Handheld(KINDS[kind][0](**WIRES | keys))
        try:
            yield console
        finally:
            console.lcd.device._helper.stop()

    return build


@both
def test_a_match_is_shown_by_its_changes_and_heals_and_sleeps(pi, handheld, kind):
    chip = fit(pi, kind)
    with handheld(kind) as console:
        console.open(GAMES[kind])
        console.press("fire")
        console.wait(3)
        console.play(1)
        whole, seen = chip.pixel_bytes, set()
        for _ in range(30):
            console.play(2)
            assert shows(chip, console.frame.image())
            seen.add(console.frame)
        assert len(seen) > 10
        assert chip.pixel_bytes - whole < 60 * whole / 10
        assert pi.spi[1].longest_transfer <= 0.001
        assert pi.gpio.level(BACKLIGHT) and not pi.gpio.owner(18)

        chip.brown_out()
        assert not shows(chip, console.frame.image())
        console.play(240, every=8)
        assert shows(chip, console.frame.image())

        console.shell.sleep()
        console.play(1)
        assert not chip.on and not pi.gpio.level(BACKLIGHT)
        chip.brown_out()
        before = chip.transfers
        console.play(240, every=4)
        assert not chip.on and chip.transfers == before and console.lcd.step() > 5
        console.press("fire")
        console.play(1)
        assert shows(chip, console.frame.image()) and pi.gpio.level(BACKLIGHT)
        assert console.lcd.state == "unverified"


@pytest.mark.parametrize(("kind", "rotation"), [("pcd8544", 180), ("st7789", 90), ("st7789", 270)])
def test_any_change_lands_in_its_place_on_a_turned_lcd(pi, handheld, kind, rotation):
    chip, random = fit(pi, kind), Random(rotation)
    with handheld(kind, rotation=rotation) as console:
        size = console.frame.size
        canvas = Canvas(size)
        for _ in range(25):
            for _ in range(3):
                x, y = random.randrange(-4, size.width), random.randrange(-4, size.height)
                canvas.rect(x, y, random.randint(1, 30), random.randint(1, 30), tuple(random.randbytes(3)))
            console.now += 0.03
            console.show(canvas.frame())
            assert shows(chip, canvas.frame().image().rotate(-rotation))


def test_a_square_st7789_without_reset_or_backlight_dims_and_sends_one_pixel(pi, handheld):
    chip = pi.spi[1].chips[2] = St7789(pi.gpio, DC)
    chip.offset, chip.scroll = 0, 100  # as another program left it
    with handheld("st7789", offset=0, reset=None, backlight=None, megahertz=62) as console:
        size = console.frame.size
        console.show(Frame(size, bytes((200, 100, 40, 0)) * 240 * 240), brightness=50)
        assert shows(chip, Image.new("RGB", (240, 240), (100, 50, 20)))
        canvas = Canvas(size)
        console.show(canvas.frame())
        before = chip.pixel_bytes
        canvas.pixel(100, 100, WHITE)
        console.show(canvas.frame())
        assert shows(chip, canvas.frame().image()) and chip.pixel_bytes == before + 2


def test_a_nokia_takes_its_contrast_and_an_inverted_backlight(pi, handheld):
    chip = fit(pi, "pcd8544")
    with handheld("pcd8544", contrast=60, invert_backlight=True) as console:
        console.play(1)
        assert chip.on and chip.contrast == 60 and pi.gpio.outputs[BACKLIGHT] == 0
    assert not chip.on and pi.gpio.outputs[BACKLIGHT] == 1  # as when the daemon is killed


@both
def test_opening_it_again_neither_leaks_nor_flashes_the_backlight(pi, handheld, kind):
    def resident_kibibytes():
        status = Path(f"/proc/{console.lcd.device._helper._process.pid}/status").read_text()
        return int(status.split("RssAnon:")[1].split()[0])

    fit(pi, kind)
    backlight, sizes = [], []
    pi.gpio.watchers[BACKLIGHT].append(backlight.append)
    with handheld(kind, invert_backlight=True) as console:
        console.shell.sleep()
        for _ in range(12):
            console.lcd.set_up_again()
            console.play(1)
            sizes.append(resident_kibibytes())
    assert sizes[-1] - sizes[2] < 300
    assert set(backlight) == {1}


def test_without_luma_the_log_says_how_to_get_it(handheld, monkeypatch, tmp_path):
    (tmp_path / "luma.py").touch()
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    with handheld("st7789") as console:
        console.play(1)
        assert console.lcd.cause.startswith("its library is missing (No module named 'luma.lcd'")


def lcd_helpers(daemon):
    tasks = Path(f"/proc/{daemon.process.pid}/task")
    children = [pid for listing in tasks.glob("*/children") for pid in listing.read_text().split()]
    return [int(pid) for pid in children if b"hal.displays.lcd" in Path(f"/proc/{pid}/cmdline").read_bytes()]


@both
def test_beside_the_panel_it_keeps_the_score_through_every_fault(pi, kind):
    love_all, one_love = (side_picture(KINDS[kind][0](**WIRES).size(), presses) for presses in (0, 1))
    pi.gpio.busy.add(RESET)
    config = PANEL_AND_STICKS.replace('"adc4"', '"gpio5"') + section(kind) + '[console]\ndisplay = "hub75"'
    daemon = pi.start(config, game="probe")
    daemon.wait_for_line(f"{kind} is down: /dev/spidev1.2 does not exist")
    (helper,) = lcd_helpers(daemon)
    chip = fit(pi, kind)
    pi.wait_for(lambda: pi.gpio.owner(DC))
    pi.gpio.busy.clear()
    daemon.wait_for_line(f"{kind} is back (unverified)")
    pi.wait_for(lambda: shows(chip, love_all))

    chip.plugged = False
    pi.gpio.press(5)
    pi.gpio.release(5)
    pi.wait_for(lambda: pi.probe()["presses"] == 1)
    chip.brown_out()
    chip.plugged = True
    pi.wait_for(lambda: shows(chip, one_love))

    openings = chip.no_ops
    os.kill(pi.panel.last["pid"], signal.SIGKILL)
    pi.wait_for(lambda: chip.no_ops > openings and shows(chip, one_love))
    assert lcd_helpers(daemon) == [helper]

    os.kill(helper, signal.SIGKILL)
    daemon.wait_for_line(f"{kind} is down: its helper died (Killed)")
    daemon.wait_for_line(f"{kind} is back", 2)
    pi.wait_for(lambda: shows(chip, one_love))

    os.kill(*lcd_helpers(daemon), signal.SIGTERM)  # systemd tells every process of the service
    assert daemon.stop() == 0
    assert not chip.on and not pi.gpio.outputs[BACKLIGHT]
    assert len(daemon.lines(f"{kind} is")) == 4 and not daemon.lines("says")


def test_the_sticks_are_read_between_the_blocks_of_a_whole_frame(pi):
    class Watched(St7789):
        def data(self, data):
            if len(data) > 100:
                conversions.append(pi.adc.conversions)
            super().data(data)

    conversions = []
    sticks = PANEL_AND_STICKS.replace('[hub75]\nmapping = "regular"', "")
    pi.start(sticks + section("st7789") + "megahertz = 4")
    chip = pi.spi[1].chips[2] = Watched(pi.gpio, DC, RESET)
    pi.wait_for(lambda: chip.on)
    assert len(set(conversions[:280])) > 5
    assert pi.spi[1].longest_transfer <= 0.001


@pytest.mark.parametrize(
    ("config", "message"),
    [
        ('[pcd8544]\nspi = "0.0"\ndc = "gpio23"', r"\[pcd8544\] reset: it is missing"),
        (section("pcd8544") + "rotation = 90", "rotation: 90 is not allowed. Use one of 0, 180"),
        (section("st7789", dc="gpio20"), r"\[st7789\] dc: gpio20 is taken twice"),
        (PANEL_AND_STICKS + section("st7789", backlight="gpio18"), "backlight: gpio18 is taken twice"),
        ('[st7789]\nspi = "0.0"\ndc = "gpio23"\ninvert_backlight = true', "there is no backlight pin"),
    ],
)
def test_bad_wiring_is_explained(tmp_path, config, message):
    (tmp_path / "console.toml").write_text(config)
    with pytest.raises(ConfigError, match=message):
        load_config(tmp_path / "console.toml")
