"""The whole config: which sections there are, and whether they agree with each other."""

import os
from collections.abc import Iterator
from importlib import import_module
from pathlib import Path
from typing import Annotated, NamedTuple, TypeVar

from msgspec import Meta

from consoled.config.advice import nearest
from consoled.config.board import Board
from consoled.config.clashes import clashes
from consoled.config.file import Table, read_section, read_tables
from consoled.config.section import Claim, Section
from consoled.engine import PANEL, Size
from consoled.engine.font import LONGEST_TEXT
from consoled.errors import ConfigError
from consoled.hal.controls.inputs import Wire
from consoled.hal.controls.wiring import PLAYER_SECTIONS, Buttons, Player, Wired
from consoled.hal.needs import JACK_OFF, JACK_ON, Boot
from consoled.hal.section import DeviceSection
from consoled.hal.tile import Tile

INSTALLED = Path("/etc/console.toml")
# Each module has a `Settings(DeviceSection)`, and is imported only if the config has its section.
DEVICES = {
    "hub75": "consoled.hal.displays.hub75",
    "max7221": "consoled.hal.displays.max7221",
    "pcd8544": "consoled.hal.displays.pcd8544",
    "st7789": "consoled.hal.displays.st7789",
    "mcp3008": "consoled.hal.controls.mcp3008",
    "tilt": "consoled.hal.controls.tilt",
    "gamepads": "consoled.hal.controls.gamepads",
    "audio": "consoled.hal.speakers.audio",
    "dysv5w": "consoled.hal.speakers.dysv5w",
    "buzzer": "consoled.hal.speakers.buzzer",
    "lamps": "consoled.hal.displays.lamps",
    "nrf24": "consoled.hal.radios.nrf24",
    "udp": "consoled.hal.radios.udp",
    "web": "consoled.web",
}
Need = TypeVar("Need")
Folder = Annotated[str, Meta(pattern=r"^[^\x00]*$", description="a folder's path in quotes")]


class ConsoleSection(Section, frozen=True, kw_only=True):
    verbatim = ("message", "levels", "games", "pictures")

    display: str | None = None  # by default the largest
    levels: Folder | None = None
    games: Folder | None = None
    pictures: Folder | None = None
    message: Annotated[
        str, Meta(max_length=LONGEST_TEXT, description=f"up to {LONGEST_TEXT} letters in quotes")
    ] = ""
    code: Annotated[str, Meta(pattern=r"^[0-9]{4,8}$", description="4 to 8 digits in quotes")] | None = None


_OTHERS: dict[str, type[Section]] = {
    "console": ConsoleSection,
    "buttons": Buttons,
    **dict.fromkeys(PLAYER_SECTIONS, Player),
}


class Config(NamedTuple):
    """A checked config. The default is the virtual cabinet."""

    path: Path | None = None
    board: Board = Board()
    sections: dict[str, Section] = {}  # noqa: RUF012

    @property
    def console(self) -> ConsoleSection:
        section = self.sections.get("console")
        return section if isinstance(section, ConsoleSection) else ConsoleSection()

    def folder(self, written: str | None) -> Path | None:
        """A folder that the config names, counted from the config's own."""
        return self.path.parent / os.path.expanduser(written) if written and self.path else None

    def drivers(self) -> dict[str, DeviceSection]:
        """The sections that stand for hardware. Gamepads are always fitted, with a section or without."""
        written = {name: one for name, one in self.sections.items() if isinstance(one, DeviceSection)}
        return written | {
            "gamepads": written.get("gamepads") or import_module(DEVICES["gamepads"]).Settings()
        }

    def needs(self, kind: type[Need]) -> list[tuple[str, Need]]:
        """What the drivers need of one kind, each with its section's name."""
        needs = ((name, need) for name, one in self.drivers().items() for need in one.needs(self.board))
        return [(name, need) for name, need in needs if isinstance(need, kind)]

    def displays(self) -> dict[str, Size]:
        """The games' display first. Without any, the web page stands in for a 64x64 panel."""
        fitted = {name: size for name, section in self.drivers().items() if (size := section.size())}
        main = self.console.display or max(
            fitted, key=lambda n: fitted[n].width * fitted[n].height, default="web"
        )
        return {main: fitted.get(main, PANEL)} | fitted

    def tiles(self) -> list[Tile]:
        """The panels of the games' display."""
        section = self.drivers().get(next(iter(self.displays())))
        return section.tiles() if section else []

    def wires(self) -> list[Wire]:
        wired = ((name, section) for name, section in self.sections.items() if isinstance(section, Wired))
        return [wire for name, section in wired for wire in section.wires(PLAYER_SECTIONS.get(name, 0))]

    def claims(self) -> list[tuple[str, Claim]]:
        return [
            (name, claim) for name, section in self.sections.items() for claim in section.claims(self.board)
        ]


def section_class(name: str) -> type[Section]:
    return _OTHERS.get(name) or import_module(DEVICES[name]).Settings


def load_config(path: Path, board: Board | None = None) -> Config:
    """Raises ConfigError with a line for each fault."""
    config, faults = Config(path.absolute(), board or Board.detect(), {}), []
    try:
        tables = read_tables(path)
    except ConfigError as error:
        preset = f"etc/presets/{path.stem.lower()}.toml"
        if os.path.exists(preset) and not os.path.exists(path):
            raise ConfigError(f"{path}: there is no such file. For the preset, give {preset}.") from None
        raise ConfigError(f"{path}: {error}") from None
    if not tables:
        raise ConfigError(f"{path}: it has no sections. Start again from etc/console.toml or a preset.")
    for name, table in tables.items():
        try:
            config.sections[name] = _section(name, table, config.board)
        except ConfigError as error:
            faults += str(error).splitlines()
    if faults := faults or [*_disagreements(config), *clashes(config.claims())]:
        raise ConfigError("\n".join(f"{path}: {fault}" for fault in faults))
    return config


def _section(name: str, table: Table, board: Board) -> Section:
    if isinstance(table, list):
        raise ConfigError(f"[{name}]: it must be one section. Write its name in single square brackets.")
    if not isinstance(table, dict):
        raise ConfigError(f"{name}: this key is outside any section. Move it below its [section] line.")
    if name not in _OTHERS and name not in DEVICES:
        raise ConfigError(f"[{name}]: there is no such section. {nearest(name, (*_OTHERS, *DEVICES))}")
    for key in table:
        if key.lower() not in section_class(name).__struct_fields__ and (
            homes := _sections_with(key.lower())
        ):
            raise ConfigError(
                f"[{name}] {key}: this key belongs in {homes}. Move it there, or take the # off that section's line."
            )
    return read_section(name, table, section_class(name), board)


def _sections_with(key: str) -> str:
    return " or ".join(
        f"[{name}]" for name in (*_OTHERS, *DEVICES) if key in section_class(name).__struct_fields__
    )


def _disagreements(config: Config) -> Iterator[str]:
    displays = [name for name, section in config.drivers().items() if section.size()] + ["web"]
    if (display := config.console.display) and display not in displays:
        yield f'[console] display: no display has a section called "{display}". {nearest(display, displays)}'
    if {"nrf24", "udp"} <= set(config.sections):
        yield "[udp] peer: a cabinet has one link, and [nrf24] has it. Remove one of the two sections."
    if {JACK_ON, JACK_OFF} <= {line for _, boot in config.needs(Boot) for line in boot.lines}:
        yield (
            "[audio] card: the headphone jack and the panel's pulses need the same PWM block. Use a USB speaker "
            "or HDMI, or set hardware_pulsing = false in [hub75], which flickers more."
        )
    if "mcp3008" not in config.sections:
        for name, claim in config.claims():
            if claim.resource.startswith("adc"):
                yield f"[{name}] {claim.key}: {claim.resource} is a channel of the MCP3008. Add an [mcp3008] section."
