"""`consoled doctor` as a whole."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from consoled.appliance.doctor import examine
from consoled.appliance.doctor.host import Host
from consoled.cli.doctor import report
from tests.appliance.doctor.card import CONFIG, Card
from tests.support.pi import ROOT, SITE


def test_only_a_failure_makes_the_status_non_zero(card, capsys):
    assert report(card.findings()) == 0
    card.remove("usr/bin/pinctrl")
    assert report(card.findings()) == 0
    card.remove("dev/i2c-1")
    capsys.readouterr()
    assert report(card.findings()) == 1
    printed = capsys.readouterr().out
    assert (
        "  FAIL  /dev/i2c-1, for [tilt], does not exist.\n        -> Run `sudo consoled boot-settings`"
        in printed
    )
    assert "\n1 failed, 1 warned, " in printed


def test_off_a_pi_it_says_so_and_nothing_else(tmp_path):
    ((_, finding),) = examine(Host(tmp_path), tmp_path / CONFIG)
    assert finding.verdict == "FAIL"
    assert "This is not a Raspberry Pi" in finding.text
    assert "consoled run --virtual" in finding.fix


def test_it_changes_no_file(card):
    def files():
        return {path: (path.lstat().st_mtime_ns, path.lstat().st_size) for path in card.root.rglob("*")}

    card.remove("etc/modprobe.d/consoled.conf")
    before = files()
    assert card.complaints()
    assert files() == before


def test_what_the_caller_may_not_read_is_skipped_and_the_rest_goes_on(card, monkeypatch):
    def guarded(path, *arguments, real=Path.open, **options):
        if path.name == "modules":
            raise PermissionError(13, "Permission denied", str(path))
        return real(path, *arguments, **options)

    monkeypatch.setattr(Path, "open", guarded)
    card.remove("usr/bin/pinctrl")
    assert "skip /proc/modules cannot be read: Permission denied. Run `sudo consoled doctor`." in card.said(
        "skip"
    )
    card.complains("pinctrl is missing")


def test_a_cabinet_without_a_panel_gets_no_panel_checks(tmp_path):
    card = Card(tmp_path, wiring='[buttons]\npause = "gpio12"\n')
    card.append("proc/modules", "snd_bcm2835 24576 0 - Live\n")
    card.complains()
    assert "Panel" not in dict(card.findings())


def test_beside_a_running_daemon_it_disturbs_nothing(pi):
    daemon = pi.start()
    done = subprocess.run(
        [sys.executable, "-m", "consoled", "doctor", "--config", pi.folder / "console.toml"],
        env=os.environ | pi.environment | {"PYTHONPATH": str(SITE)},
        capture_output=True,
        text=True,
    )
    assert "Raspberry Pi 4 Model B" in done.stdout
    assert "The install lacks" in done.stdout
    assert (done.returncode, done.stderr) == (1, "")
    assert not daemon.lines("is down")
    assert len({swap["pid"] for swap in pi.panel.swaps}) == 1


@pytest.mark.parametrize("preset", sorted(ROOT.glob("etc/presets/*.toml")), ids=lambda path: path.stem)
def test_no_preset_is_faulted_for_the_boot_files_that_it_implies(tmp_path, preset):
    card = Card(tmp_path, wiring=preset.read_text())
    assert any("boot files are in line" in line for line in card.said("ok"))
    assert not [line for line in card.complaints() if " takes " in line]
