import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from consoled.cli import main
from consoled.config.board import Board
from consoled.daemon.config import load_config
from consoled.errors import ConfigError
from tests.support.pi import ROOT

SHIPPED = ROOT / "etc/console.toml"
PANEL = '[hub75]\nmapping = "regular"\n'
ADC = '[mcp3008]\nspi = "1.0"\ncs = "gpio16"\n'


@pytest.fixture
def check(tmp_path, capsys):
    def check(content):
        path = tmp_path / "console.toml"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return main(["check", str(path)]), "".join(capsys.readouterr())

    return check


def test_check_prints_the_wiring(check):
    status, printed = check(SHIPPED.read_text())
    assert status == 0
    assert "gpio12     pin 32  [buttons] pause" in printed


@pytest.mark.parametrize(
    "saved",
    [
        lambda text: "\ufeff" + text.replace("\n", "\r\n"),
        lambda text: text.replace('"gpio', '"GPIO').replace('"adc', '" ADC').replace('"regular', '"Regular'),
        lambda text: text.replace("[hub75]", "[HUB75]").replace("pause =", "Pause =").replace("\n", "  \n\n"),
        lambda text: text.replace(" ", "\u00a0").replace("\n[", "\n\u200b["),
        lambda text: re.sub(r'"(.*?)"', "\u201c\\1\u201d", text),
        lambda text: re.sub(r'"(.*?)"', "\u2018\\1\u2019", text),
        lambda text: re.sub(r"= (\d+|true|false)\b", r'= "\1"', text),
    ],
)
def test_a_file_as_people_save_it_reads_as_the_clean_one(check, saved):
    assert check(saved(SHIPPED.read_text())) == check(SHIPPED.read_text())


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (PANEL + "max_brightnes = 4", ["[hub75] max_brightnes", "Did you mean max_brightness?"]),
        ("[hub57]", ["[hub57]", "Did you mean hub75?"]),
        (PANEL + "max_brightness = 101", ["[hub75] max_brightness: 101", "from 1 to 100"]),
        (
            PANEL + "height = 33\nslowdown = 'two'",
            ["height: 33", "multiple of 2", "slowdown", "whole number"],
        ),
        ('[hub75]\nmapping = "regulr"', ["[hub75] mapping", 'nearest is "regular"']),
        ("[hub75]", ["[hub75] mapping: it is missing"]),
        ('[hub75]\nmapping = "adafruit-hat"\nparallel = 2', ["[hub75] parallel", "one output"]),
        ('[tilt]\ni2c = "2"', ["[tilt] i2c", "one of 0, 1"]),
        ("[mcp3008]\nspi = 1.0", ["[mcp3008] spi", "in quotes"]),
        ("[buttons]\npause = 12", ["[buttons] pause: 12", '"gpio0" to "gpio27"']),
        ('[buttons]\npause = "gpio28"', ["[buttons] pause", "gpio28"]),
        (
            PANEL + '[buttons]\npause = "gpio15"',
            ["[buttons] pause", "[hub75] mapping (E of", "Still free: gpio2"],
        ),
        (PANEL + '[mcp3008]\nspi = "0.0"', ["gpio9 is taken twice", "SPI0 MISO"]),
        (PANEL + '[mcp3008]\nspi = "1.0"', ["[mcp3008] cs", "gpio18", "stock select"]),
        ('[hub75]\nmapping = "adafruit-hat"\n[buttons]\nreset = "gpio18"', ["gpio18", "OE jumper"]),
        (PANEL + 'parallel = 2\n[buttons]\nreset = "gpio13"', ["gpio13", "[hub75]"]),
        (ADC + '[player1]\nx = "adc0"\n[player2]\nfire = "adc0"', ["[player2] fire", "[player1] x", "adc0"]),
        (ADC + '[max7221]\nspi = "1.0"\ncs = "gpio6"', ["spi1.0 is taken twice", "[max7221]", "[mcp3008]"]),
        ('[player1]\nx = "adc0"', ["[player1] x", "Add an [mcp3008] section"]),
        ('[player1]\nx = "gpio5"', ["[player1] x", "MCP3008 channel"]),
        ('[console]\ndisplay = "hub75"', ["[console] display", "hub75"]),
        ("[console]\ncode = 1234", ["[console] code", "digits in quotes"]),
        ('mapping = "regular"', ["outside any section"]),
        (PANEL + "width = 64\nWidth = 32", ["[hub75] Width", "twice"]),
        ("[hub75]\nmapping = regular", ["not valid TOML", "line 2"]),
        ("[tilt]\ni2c = 1\n# [web]\nlan = true", ["[tilt] lan", "belongs in [web]"]),
        ("# nothing\n", ["no sections"]),
        ('[udp]\npeer = "arcade"\n[nrf24]\nspi = "1.1"\nce = "gpio26"', ["[udp]", "[nrf24]", "one link"]),
        ("[buttons]\npause = gpio12  # é", ["`pause = gpio12`", "in quotes"]),
        ("[dysv5w]\nrx = True", ["`rx = True`", "small letters"]),
        (PANEL + "max_brightness = 50%", ["the number alone"]),
        ('[console]\ngames = "C:\\Users\\me"', ["with /"]),
        ("[hub75]\nmapping = \u201cregular", ["curly quote", "straight quotes"]),
        ('[hub75]\nmapping = "adafruit\u2013hat"', ["look-alike", 'nearest is "adafruit-hat"']),
        (f"```toml\n{PANEL}```", ["Remove the lines of ```"]),
        (PANEL.encode("utf-16"), ["Save it as UTF-8"]),
        pytest.param("#" * 300_000, ["larger than 256 KiB"], id="huge"),
        pytest.param('a = "' + '\\"' * 100_000, ["not valid TOML"], id="unclosed"),
        pytest.param("a = " + "[" * 5000, ["not valid TOML"], id="deep"),
        pytest.param("a = " + "1" * 5000, ["not valid TOML"], id="long number"),
    ],
)
def test_a_bad_config_is_refused_with_its_place_cause_and_fix(check, content, words):
    status, printed = check(content)
    assert status == 78
    assert [word for word in words if word not in printed] == [], printed


@pytest.mark.parametrize("quotes", ['""', "\u201c\u201d"])
def test_a_path_keeps_its_own_curly_quotes_and_spaces(check, tmp_path, quotes):
    (tmp_path / (name := "Zo\u2019s\u00a0games")).mkdir()
    status, printed = check(f"[console]\ngames = {quotes[0]}{name}{quotes[1]}")
    assert (status, "does not exist" in printed) == (0, False)


def test_folders_that_would_be_passed_over_are_pointed_out(check, tmp_path):
    config = '[console]\nlevels = "levels"\ngames = "games"'
    assert check(config)[1].count("does not exist") == 2
    (tmp_path / "levels").mkdir()
    (tmp_path / "levels/mine.txt").touch()
    assert "mine.txt is not played" in check(config)[1]


def test_the_daemon_refuses_it_the_same_way(tmp_path, capsys):
    assert main(["run", "--config", str(tmp_path / "none.toml")]) == 78
    assert "No such file" in capsys.readouterr().err


def test_a_presets_name_is_answered_with_its_path(monkeypatch, capsys):
    monkeypatch.chdir(ROOT)
    assert main(["check", "TeleBall"]) == 78
    assert "give etc/presets/teleball.toml" in capsys.readouterr().err


def test_a_short_panel_leaves_the_e_line_free(check):
    assert check(PANEL + 'height = 32\n[buttons]\npause = "gpio15"')[0] == 0


def test_a_pi_5_refuses_the_addressing_that_it_cannot_drive(tmp_path):
    (path := tmp_path / "console.toml").write_text(PANEL + "addressing = 3")
    load_config(path, Board("Raspberry Pi 4 Model B"))
    with pytest.raises(ConfigError, match="addressing: a Pi 5"):
        load_config(path, Board("Raspberry Pi 5 Model B"))


@given(
    st.lists(
        st.tuples(
            st.integers(0, 999),
            st.sampled_from(["0", "-1", "true", '""', "[]", "{a=1}", "1e99", "1979-05-27", '"gpio5"']),
        ),
        min_size=1,
        max_size=3,
    )
)
def test_any_value_for_any_key_loads_or_is_explained(tmp_path_factory, edits):
    lines = [
        line.removeprefix("# ") if " = " in line or line.startswith("# [") else line
        for line in SHIPPED.read_text().splitlines()
    ]
    keys = [number for number, line in enumerate(lines) if line.partition(" = ")[0].isidentifier()]
    for place, value in edits:
        number = keys[place % len(keys)]
        lines[number] = f"{lines[number].partition(' = ')[0]} = {value}"
    (path := tmp_path_factory.getbasetemp() / "edited.toml").write_text("\n".join(lines))
    try:
        assert load_config(path).displays()
    except ConfigError as error:
        assert all(line.startswith(f"{path}: [") for line in str(error).splitlines())
