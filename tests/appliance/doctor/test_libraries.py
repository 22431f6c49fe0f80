"""The doctor's imports, in a real Python that has the real libraries."""

import sysconfig
import venv

import pytest

from consoled.appliance.doctor import host
from tests.appliance.doctor.card import PYTHON, WIRING, Card
from tests.support.pi import ROOT, SITE

PANEL = '[hub75]\nmapping = "regular"\n'
HEADER = "usr/lib/python3/dist-packages/PIL/_version.py"


def with_python(root, wiring, monkeypatch):
    """Returns the card, and a folder whose modules hide the real ones."""
    monkeypatch.setenv("CHIPS", str(root))
    card, release = Card(root, wiring=wiring), root / "opt/consoled/1.0"
    card.remove(PYTHON)
    venv.create(release, symlinks=True)
    (site,) = release.glob("lib/*/site-packages")
    (site / "real.pth").write_text(f"{SITE}\n{ROOT}\n{sysconfig.get_path('platlib')}\n")
    return card, site


def test_each_library_that_the_config_needs_loads_and_leaves_no_file(tmp_path, monkeypatch):
    lcd = '[st7789]\nspi = "1.2"\ncs = "gpio6"\ndc = "gpio0"\n'
    card, _ = with_python(tmp_path / "root", WIRING + lcd, monkeypatch)
    monkeypatch.chdir(tmp_path)
    (line,) = (line for line in card.said("ok") if " loads " in line)
    loaded = set(line.partition(" loads ")[2].rstrip(". ").split(", "))
    assert loaded == {
        "rgbmatrix",
        "spidev",
        "pyrf24",
        "smbus2",
        "pyserial",
        "luma.lcd",
        "evdev",
    }
    assert [path.name for path in tmp_path.iterdir()] == ["root"]


@pytest.mark.parametrize(
    ("wiring", "module", "code", "words"),
    [
        (
            PANEL,
            "rgbmatrix",
            "import rgbmatrix_core",
            "No module named...rgbmatrix-source.txt...scripts/install",
        ),
        (PANEL, "rgbmatrix", "RGBMatrix = RGBMatrixOptions = object", "has no option...scripts/install"),
        (PANEL, "rgbmatrix", "import os; os.kill(os.getpid(), 11)", "crashed (Segmentation fault)"),
        ('[buzzer]\npin = "gpio12"\n', "lgpio", "", "pip uninstall -y lgpio...python3-lgpio"),
        ("[tilt]\n", "smbus2", "raise ImportError('half there')", "half there...--no-deps 'smbus2'"),
    ],
    ids=["not built", "too old", "crashes", "empty", "broken"],
)
def test_a_broken_library(tmp_path, monkeypatch, wiring, module, code, words):
    card, site = with_python(tmp_path, wiring, monkeypatch)
    (site / f"{module}.py").write_text(code)
    complaint = card.said("FAIL")[0]
    assert all(piece in complaint for piece in [f"{module} does not load", *words.split("...")]), complaint


def test_an_import_that_hangs_is_given_up(tmp_path, monkeypatch):
    card = Card(tmp_path, wiring="[console]")
    card.edit(PYTHON, "echo 11.3.0", "exec sleep 50")
    monkeypatch.setattr(host, "_TIMEOUT", 0.3)
    card.complains("FAIL evdev does not load...timed out")


@pytest.mark.parametrize(
    ("header", "running", "complaints"),
    [
        ("11.1.0", "11.3.0", []),
        ("12.0.0", "13.0.0", []),
        ("12.0.0", "11.3.0", ["FAIL...crashes it...'pillow>=12'"]),
        ("9.4.0", "12.0.0", ["warn...'pillow<12'"]),
        ("9.4.0", "", ["FAIL Pillow does not load"]),
    ],
)
def test_pillow_must_match_the_header_that_rgbmatrix_builds_with(card, header, running, complaints):
    card.edit(HEADER, "9.4.0", header)
    card.edit(PYTHON, "11.3.0", running)
    card.complains(*complaints)
