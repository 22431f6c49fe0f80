"""The installer's decisions, on a temporary root. `scripts/test --system` runs its commands for real."""

import io
import os
import shutil
import subprocess
import sys
from contextlib import nullcontext
from pathlib import Path

import pytest

from consoled.appliance.installer.command import carry_out, parse
from consoled.appliance.installer.machine import Machine
from consoled.cli import main
from consoled.config.board import Board
from consoled.errors import UserError
from tests.support.pi import SITE as STAND_INS

CHECKOUT = Path(__file__).parents[2]
SITE = f"lib/python3.{sys.version_info.minor}/site-packages"
BONNET = '# A bonnet\n[hub75]\nmapping = "adafruit-hat"\n'


class Pi(Machine):
    """Runs git and consoled for real, and notes the other commands. Those that contain `failing` fail."""

    def __init__(self, folder):
        super().__init__(Board("Raspberry Pi Zero 2 W Rev 1.0"), folder / "root")
        self.commands, self.failing, self.clone = [], None, folder / "clone"
        self.library = None  # the folder of an rgbmatrix to check for real
        shutil.copytree(Path(__file__).with_name("stock"), self.root / "boot/firmware")
        for made in (self.scratch, self.root / "run/systemd/system", self.clone / "consoled"):
            made.mkdir(parents=True)
        self.write("etc/os-release", "VERSION_CODENAME=trixie\n")
        self.write("etc/rpi-issue", "Raspberry Pi reference\n")
        self.write("proc/meminfo", "MemTotal:         427072 kB\n")
        shutil.copytree(CHECKOUT / "systemd", self.clone / "systemd")
        (self.clone / "etc/presets").mkdir(parents=True)
        (self.clone / "etc/presets/bonnet.toml").write_text(BONNET)
        for name in ("setup.cfg", "pyproject.toml", "README.md", "LICENSE", "etc/console.toml"):
            shutil.copy(CHECKOUT / name, self.clone / name)
        commit = "git init -q; git add .; git -c user.name=a -c user.email=a@b commit -qm a"
        subprocess.run(commit, shell=True, cwd=self.clone, check=True)

    def write(self, path, text):
        (self.root / path).parent.mkdir(parents=True, exist_ok=True)
        (self.root / path).write_text(text)

    def execute(self, command, variables, capture):
        self.commands.append(line := " ".join(command))
        status = int(bool(self.failing and self.failing in line))
        if command[0] == "git":
            return super().execute(command, variables, capture)
        if self.library and "check_library" in line:
            environment = os.environ | {"PYTHONPATH": str(self.library), "CHIPS": str(self.root)}
            return subprocess.run([sys.executable, *command[1:]], env=environment)
        if "-m consoled" in line and not status:
            status = main(command[4:])
        elif "-m venv" in line:
            for folder in ("bin", SITE):
                Path(command[4], folder).mkdir(parents=True)
        elif "build_wheel" in line:
            Path(command[-1], "consoled.whl").touch()
        elif "is-active" in line:
            status = int(not self.current.exists())
        return subprocess.CompletedProcess(command, status, "")

    def install(self, *arguments):
        self.commands.clear()
        carry_out(parse(list(map(str, arguments))), self, self.clone)

    def ran(self, text):
        return [line for line in self.commands if text in line]

    def files(self):
        found = (file for file in self.root.rglob("*") if file.is_symlink() or file.is_file())
        return {file: file.readlink() if file.is_symlink() else file.read_bytes() for file in found}


@pytest.fixture
def pi(tmp_path, monkeypatch):
    monkeypatch.setattr("os.sync", lambda: None)  # it would wait for every disk of this machine
    return Pi(tmp_path)


def test_a_first_install(pi, capsys):
    pi.install("--preset", "Bonnet")
    assert pi.config.read_text() == BONNET
    assert "gpio=4=op,dh" in (pi.root / "boot/firmware/config.txt").read_text()
    assert (pi.root / "etc/systemd/system/multi-user.target.wants/consoled.service").exists()
    assert pi.ran("python3-lgpio raspi-utils") and not pi.ran("systemctl restart")
    assert "sudo reboot" in capsys.readouterr().out.splitlines()[-1]


@pytest.mark.parametrize("failing", [None, "rpi-rgb-led-matrix@cf60d08"])
def test_a_small_pi_has_swap_for_the_build_and_no_longer(pi, failing):
    pi.failing = failing
    with pytest.raises(UserError) if failing else nullcontext():
        pi.install("--preset", "bonnet")
    build = pi.commands.index(pi.ran("rpi-rgb-led-matrix@")[0])
    assert pi.commands[build - 1].startswith("swapon") and pi.commands[build + 1].startswith("swapoff")
    assert not list(pi.scratch.iterdir())


def test_it_never_guesses_the_wiring(pi):
    example = pi.clone / "etc/console.toml"
    example.write_bytes(b"\xef\xbb\xbf# seen\r\n" + example.read_bytes().replace(b"\n", b"\r\n"))
    before = pi.files()
    for arguments in ((), ("--preset", "bonet")):
        with pytest.raises(UserError, match="bonnet  A bonnet"):
            pi.install(*arguments)
    assert pi.files() == before and not pi.ran("apt-get")


def test_in_a_terminal_it_asks(pi, monkeypatch):
    monkeypatch.setattr("sys.stdin", keyboard := io.StringIO("\n7\n1\n"))
    keyboard.isatty = lambda: True
    with pytest.raises(UserError, match="Nothing was chosen"):
        pi.install()
    pi.install()
    assert pi.config.read_text() == BONNET


def test_it_takes_the_owners_edited_example(pi):
    (pi.clone / "etc/console.toml").write_text(BONNET)
    pi.install()
    assert pi.config.read_text() == BONNET


def test_a_bad_config_is_found_before_the_slow_build(pi, capsys):
    (pi.clone / "etc/console.toml").write_text("[hub75\n")
    before = pi.files()
    with pytest.raises(UserError):
        pi.install()
    assert "not valid TOML" in capsys.readouterr().err
    assert pi.files() == before and not pi.ran("rpi-rgb-led-matrix")


def test_a_config_that_is_not_there_is_refused_at_once(pi):
    with pytest.raises(UserError, match="is not a file"):
        pi.install("--config", pi.root / "mine.toml")
    assert not pi.ran("apt-get")


def test_an_upgrade_keeps_the_config_and_games_and_builds_nothing_again(pi):
    pi.install("--preset", "bonnet")
    first = pi.current.resolve()
    pi.config.write_text(mine := BONNET + "rotation = 90\n")
    (first / SITE / "snake.py").write_text("")
    (first / "bin/pip").write_text(f"#!{first}/bin/python\n")
    pi.install("--preset", "bonnet")
    assert pi.config.read_text() == mine and (pi.current / SITE / "snake.py").exists()
    assert (pi.current / "bin/pip").read_text() == f"#!{pi.current.resolve()}/bin/python\n"
    assert not first.exists() and pi.ran("systemctl restart") and not pi.ran("rpi-rgb-led-matrix")


@pytest.mark.parametrize("option", ["rp1_rio", "panel_type", "pixel_mapper_config"])
def test_a_panel_library_that_lacks_one_of_our_options_is_refused(pi, tmp_path, capfd, option):
    pi.library = STAND_INS
    pi.install("--preset", "bonnet")
    before, pi.library = pi.files(), tmp_path / "newer"
    pi.library.mkdir()
    (pi.library / "rgbmatrix.py").write_text(
        (STAND_INS / "rgbmatrix.py").read_text().replace(option, "renamed")
    )
    with pytest.raises(UserError, match="The earlier install is as it was"):
        pi.install("--rgbmatrix", pi.library)
    assert f"has no option {option}" in capfd.readouterr().err and pi.files() == before


def test_games_outlast_a_new_python_and_compiled_ones_are_named(pi, capsys):
    pi.install("--preset", "bonnet")
    (pi.current / SITE).parent.rename(pi.current / "lib/python3.9")
    for name, tag in (("snake", "py3-none-any"), ("fast", "cp39-cp39-linux_aarch64")):
        site = f"opt/consoled/current/lib/python3.9/site-packages/{name}"
        pi.write(f"{site}/__init__.py", "")
        pi.write(f"{site}-1.dist-info/METADATA", f"Name: {name}\n")
        pi.write(f"{site}-1.dist-info/WHEEL", f"Tag: {tag}\n")
        pi.write(f"{site}-1.dist-info/RECORD", f"{name}/__init__.py,,\n{name}-1.dist-info/METADATA,,\n")
    pi.install()
    assert (pi.current / SITE / "snake/__init__.py").exists() and not (pi.current / SITE / "fast").exists()
    assert "fast was built for the earlier Python" in capsys.readouterr().out and pi.ran("rpi-rgb-led-matrix")


@pytest.mark.parametrize(
    "step", ["apt-get", "-m venv", "pip install", "sysusers", "restart", "/etc/console.toml --root"]
)
def test_an_upgrade_that_fails_at_any_step_leaves_the_earlier_install(pi, step):
    pi.install("--preset", "bonnet")
    (pi.clone / "systemd/consoled.service").write_text("a new unit")
    pi.config.write_text(BONNET.replace("adafruit-hat", "regular"))
    before, pi.failing = pi.files(), step
    with pytest.raises(UserError, match="This step failed"):
        pi.install()
    assert pi.files() == before and len(list(pi.home.iterdir())) == 2
    if step == "restart":
        assert pi.commands[-2:] == ["systemctl daemon-reload", "systemctl restart consoled.service"]


def test_a_dry_run_changes_nothing(pi, capsys):
    before = pi.files()
    pi.install("--preset", "bonnet", "--dry-run")
    assert "+ gpio=4=op,dh" in capsys.readouterr().out
    assert pi.files() == before and not pi.ran("apt-get") and not pi.ran("systemctl")


def test_uninstalling_leaves_only_the_config(pi):
    before = pi.files()
    pi.install("--preset", "bonnet")
    installed = pi.files()
    pi.install("--uninstall", "--dry-run")
    assert pi.files() == installed
    for _ in range(2):
        pi.install("--uninstall")
        assert pi.files() == before | {pi.config: BONNET.encode()}


@pytest.mark.parametrize(
    ("path", "text", "cause"),
    [
        ("etc/os-release", "VERSION_CODENAME=bullseye\n", "neither Bookworm nor Trixie"),
        (
            "proc/mounts",
            "overlayroot / overlay rw,upperdir=/media/root-rw/overlay 0 0\n",
            "overlay file system",
        ),
    ],
)
def test_an_unfit_system_is_refused_before_any_change(pi, path, text, cause):
    pi.write(path, text)
    with pytest.raises(UserError, match=cause):
        pi.install("--preset", "bonnet")
    assert not pi.commands


def test_so_are_an_old_pi_and_a_32_bit_system(pi, monkeypatch):
    monkeypatch.setattr("sys.maxsize", 2**31 - 1)
    with pytest.raises(UserError, match="32-bit"):
        pi.install("--preset", "bonnet")
    pi.board = Board("Raspberry Pi 2 Model B")
    with pytest.raises(UserError, match="needs a Pi 3, 4, 5 or Zero 2"):
        pi.install("--preset", "bonnet")


def test_it_needs_only_the_standard_library():
    bare = [sys.executable, "-S", "-m", "consoled.appliance.installer", "--help"]
    assert "--preset" in subprocess.check_output(bare, cwd=CHECKOUT, text=True)
