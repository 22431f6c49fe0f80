import os
import signal
from types import SimpleNamespace

import pytest
from PIL import Image

from consoled.config.board import Board
from consoled.engine import MATRIX, WHITE, Canvas
from consoled.hal.device import DeviceContext
from consoled.hal.displays.max7221 import Settings
from tests.support.arcade import Arcade
from tests.support.chips.max7221 import Max7221
from tests.support.pi import PANEL_AND_STICKS
from tests.support.side_picture import side_picture

SECTION = '[max7221]\nspi = "1.2"\ncs = "gpio6"\n'
DARK = Image.new("1", (8, 8))


def lit(chip):
    image = chip.image()
    return {(x, y) for x in range(image.width) for y in range(8) if image.getpixel((x, y))}


class Handheld(Arcade):
    """The console on a fake clock, with the driver wired straight to a model."""

    def __init__(self, monkeypatch, **keys):
        settings = Settings(spi="1.2", **keys)
        self.chip = Max7221(settings.chain)
        monkeypatch.setattr(Settings, "open_bus", lambda *_: SimpleNamespace(writebytes2=self.chip.transfer))
        super().__init__(
            size=settings.size(),
            devices=[lambda inputs, store: settings.device("main", DeviceContext(Board(), inputs, store))],
        )

    def tick(self, count=1):
        for _ in range(count):
            super().tick()
            self.cabinet.supervisors["main"].step()

    def show(self, *pixels, brightness=100):
        canvas = Canvas(self.frame.size)
        for pixel in pixels:
            canvas.pixel(*pixel, WHITE)
        self.output.frames["main"], self.output.brightness = canvas.frame(), brightness
        self.cabinet.present(self.output)
        self.cabinet.supervisors["main"].step()


def test_the_leds_show_each_frame_of_a_match(monkeypatch):
    handheld, seen = Handheld(monkeypatch), set()
    handheld.open("BreakOut")
    handheld.press("fire")
    for _ in range(600):
        handheld.tick()
        assert handheld.chip.image() == handheld.frame.image()
        seen.add(handheld.frame)
    assert len(seen) > 5


@pytest.mark.parametrize(
    ("keys", "expected"),
    [
        ({}, (1, 0)),
        ({"rotation": 90}, (7, 1)),
        ({"rotation": 180}, (6, 7)),
        ({"rotation": 270}, (0, 6)),
        ({"mirror": True}, (6, 0)),
        ({"mirror": True, "rotation": 90}, (7, 6)),
        ({"chain": 4}, (1, 0)),
        ({"chain": 4, "first": "left"}, (25, 0)),
        ({"chain": 4, "first": "left", "rotation": 180}, (30, 7)),
    ],
)
def test_any_board_can_be_turned_the_right_way(monkeypatch, keys, expected):
    handheld = Handheld(monkeypatch, **keys)
    handheld.show((1, 0))
    assert lit(handheld.chip) == {expected}


def test_only_changed_rows_are_sent(monkeypatch):
    handheld = Handheld(monkeypatch, chain=2)
    handheld.show((0, 0), (9, 2))
    handheld.chip.written.clear()
    handheld.show((0, 0), (9, 5))
    assert handheld.chip.written == [3, 6]


@pytest.mark.parametrize(
    ("ceiling", "brightness", "intensity"), [(100, 100, 15), (50, 100, 7), (50, 50, 3), (1, 10, 0)]
)
def test_brightness_is_a_share_of_the_ceiling(monkeypatch, ceiling, brightness, intensity):
    handheld = Handheld(monkeypatch, max_brightness=ceiling)
    handheld.show((0, 0), brightness=brightness)
    assert handheld.chip.intensity == intensity


@pytest.mark.parametrize("fault", [Max7221.glitch, Max7221.brown_out])
def test_it_heals_within_a_second_in_play_and_stays_dark_asleep(monkeypatch, fault):
    handheld = Handheld(monkeypatch)
    handheld.open("BreakOut")
    fault(handheld.chip)
    assert handheld.chip.image() != handheld.frame.image()
    handheld.wait(1.01)
    assert handheld.chip.image() == handheld.frame.image() != DARK

    handheld.shell.sleep()
    handheld.tick()
    assert handheld.output.asleep and handheld.chip.image() == DARK
    fault(handheld.chip)
    handheld.chip.written.clear()
    handheld.wait(1.01)
    assert handheld.chip.image() == DARK and len(handheld.chip.written) == 2
    handheld.press("fire")
    assert handheld.chip.image() == handheld.frame.image() != DARK


def test_beside_the_panel_it_keeps_the_score_through_every_fault(pi):
    daemon = pi.start(PANEL_AND_STICKS + SECTION, game="probe")
    assert daemon.lines("max7221 is down: /dev/spidev1.2 does not exist")
    chip = pi.spi[1].chips[2] = Max7221()
    daemon.wait_for_line("max7221 is back (unverified)")
    love_all, one_love = side_picture(MATRIX, 0), side_picture(MATRIX, 1)
    assert DARK != love_all != one_love
    pi.wait_for(lambda: chip.image() == love_all)

    chip.plugged = False
    pi.tap_adc(4)
    pi.wait_for(lambda: pi.probe()["presses"] == 1)
    chip.brown_out()
    chip.plugged = True
    pi.wait_for(lambda: chip.image() == one_love)

    chip.written.clear()
    os.kill(pi.panel.last["pid"], signal.SIGKILL)
    pi.wait_for(lambda: 0 in chip.written and chip.image() == one_love)  # a no-op frees its select

    assert daemon.stop() == 0
    assert chip.image() == DARK
    assert len(daemon.lines("max7221 is")) == 2
