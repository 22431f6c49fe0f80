"""The configs under etc/, and the docs that describe them."""

import re

import pytest

from consoled.appliance.installer.command import parse
from consoled.cli.check import HEADER
from consoled.config.board import Board
from consoled.daemon.config import DEVICES, load_config, section_class
from tests.support.arcade import installed_games
from tests.support.pi import ROOT

SHIPPED = ROOT / "etc/console.toml"


@pytest.mark.parametrize("model", ["Zero 2 W", "4 Model B", "5 Model B"])
@pytest.mark.parametrize("path", sorted((ROOT / "etc").rglob("*.toml")), ids=lambda path: path.stem)
def test_each_loads_and_has_games_to_play(path, model):
    display, *_ = load_config(path, Board(f"Raspberry Pi {model}")).displays().values()
    assert sum(bool(game.size_on(display)) for game in installed_games().values()) >= 2


def test_the_wiring_tables_are_the_shipped_config():
    text, documented = (ROOT / "docs/hardware.md").read_text(), set()
    for gpio, header, sections, signal in re.findall(r"^\| (\d+) \| (\d+) \| (.+) \| (.+) \|$", text, re.M):
        assert HEADER[int(gpio)] == int(header)
        documented |= {(f"gpio{gpio}", name, signal) for name in re.findall(r"`(\w+)`", sections)}
    channels = re.findall(r"^\| (\d) \| `(\w+)` \| (\w+) \|$", text, re.M)
    documented |= {(f"adc{channel}", name, role) for channel, name, role in channels}
    short = {"chip select": "CS", "chip enable": "CE"}
    assert documented == {
        (claim.resource, name, short.get(claim.use, claim.use.removesuffix(" of the regular mapping")))
        for name, claim in load_config(SHIPPED).claims()
        if re.fullmatch(r"(gpio|adc)\d+", claim.resource)
    }


def test_the_simplest_cabinets_command_installs_a_panel_and_a_speaker():
    first_chapter = (ROOT / "docs/hardware.md").read_text().split("\n## ")[1]
    options = parse(re.search(r"sudo scripts/install (.*)", first_chapter)[1].split())
    config = load_config(ROOT / f"etc/presets/{options.preset}.toml", Board("Raspberry Pi 4 Model B"))
    assert {"hub75", "audio", "gamepads"} <= set(config.drivers())
    assert config.sections["hub75"].mapping == "adafruit-hat"  # as the steps solder no jumper


@pytest.mark.parametrize("name", sorted({*DEVICES, "console", "buttons", "player1"}))
def test_every_key_is_documented(name):
    chapters = (ROOT / "docs/config.md").read_text().split("\n## ")
    text = "".join(chapter for chapter in chapters if f"[{name}]" in chapter.partition("|")[0])
    assert [key for key in section_class(name).__struct_fields__ if f"`{key}`" not in text] == []
