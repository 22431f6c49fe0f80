"""Installing, upgrading, rehearsing and uninstalling."""

import os
import shutil
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory, mkdtemp

from consoled import __version__
from consoled.errors import UserError

from ..boot.originals import edits_to_undo
from ..edits import Edits, applied, apply, read_text, show
from ..layout import SERVICE, SOCKET, USER
from .machine import Machine
from .packages import install_packages, missing_packages
from .panel_library import build_panel_library
from .release import Release
from .system_files import system_files


def install(machine: Machine, clone: Path, config: Path, rgbmatrix: str) -> None:
    """All that is slow or likely to fail happens in a new folder. Then the switch is made, or taken back."""
    earlier = machine.current.resolve() if machine.current.exists() else None
    install_packages(machine)
    _remove_unused_releases(machine)
    machine.home.mkdir(parents=True, exist_ok=True)
    release = Release(machine, Path(mkdtemp(prefix=f"{__version__}-", dir=machine.home)))
    try:
        release.folder.chmod(0o755)
        print(f"Installing consoled {__version__} and its libraries.")
        release.create(earlier)
        release.install_consoled(clone, "[pi]")
        # A bad config fails here, before the slow step.
        release.consoled(*_boot_settings(machine, config), "--dry-run", "--quiet")
        build_panel_library(machine, release, rgbmatrix)
        if earlier:
            release.carry_over(earlier)
        os.sync()
        _switch(machine, release, _files(machine, clone, config, release.folder))
    except UserError as error:
        outcome = "The earlier install is as it was." if earlier else "Nothing was set to start."
        raise UserError(f"{error}\n{outcome} Mend the cause, and run the installer again.") from None
    finally:
        _remove_unused_releases(machine)
    print("Upgraded, with the config and scores kept." if earlier else "Installed. Now run `sudo reboot`.")


def rehearse(machine: Machine, clone: Path, config: Path, rgbmatrix: str) -> None:
    print(f"Install packages: {' '.join(missing_packages(machine)) or 'none are missing'}")
    print(f"Install consoled {__version__} and {rgbmatrix} under {machine.home}")
    print(f"Add the user {USER}, and {machine.state}")
    show(_files(machine, clone, config, Path(__version__)))
    # Only an installed consoled can read the config, so one is put in a folder that is then thrown away.
    with TemporaryDirectory(dir=machine.scratch) as folder:
        release = Release(machine, Path(folder))
        release.create(None)
        release.install_consoled(clone, "")
        release.consoled(*_boot_settings(machine, config), "--dry-run")


def uninstall(machine: Machine, clone: Path, dry_run: bool) -> None:
    edits = edits_to_undo(machine.board, machine.root) | dict.fromkeys(system_files(machine, clone, Path()))
    show(edits)
    if dry_run:
        print(f"Remove {machine.home}\nNothing was changed.")
        return
    if machine.booted:
        machine.ask("systemctl", "stop", SERVICE, SOCKET, "consoled-panel@*.service", "consoled-power@*")
    apply(edits)
    _remove_unused_releases(machine)
    if machine.home.exists():
        machine.home.rmdir()
    if machine.booted:
        machine.run("systemctl", "daemon-reload")
    print(f"Uninstalled. {machine.config} and the scores in {machine.state} are kept.")
    print("Unplug the panel before the next boot: the Pi's own uses of its pins come back.")


def _switch(machine: Machine, release: Release, files: Edits) -> None:
    running = machine.booted and machine.ask("systemctl", "is-active", SERVICE) is not None
    upgrading = machine.booted and machine.current.exists()
    with ExitStack() as undo:
        if running:
            undo.callback(machine.ask, "systemctl", "restart", SERVICE)
        if machine.booted:
            undo.callback(machine.ask, "systemctl", "daemon-reload")
        with applied(files):
            machine.run("systemd-sysusers", "consoled.conf")
            folders = (machine.state, *(machine.state / name for name in ("levels", "games", "pictures")))
            machine.run("install", "-d", "-o", USER, "-g", USER, *folders)
            if machine.booted:
                machine.run("systemctl", "daemon-reload")
            if running:
                machine.run("systemctl", "restart", SERVICE)  # it returns once the first frame is drawn
            release.consoled(*_boot_settings(machine, machine.config))
        undo.pop_all()
    if upgrading and not running:
        print("The service was not running. Start it with `sudo systemctl start consoled`.")


def _files(machine: Machine, clone: Path, config: Path, release: Path) -> Edits:
    first: Edits = {machine.config: read_text(config)} if config != machine.config else {}
    return first | system_files(machine, clone, release)


def _boot_settings(machine: Machine, config: Path) -> tuple[str | Path, ...]:
    return "boot-settings", "--config", config, "--root", machine.root, "--model", machine.board.model


def _remove_unused_releases(machine: Machine) -> None:
    for folder in machine.home.glob("[0-9]*"):
        if folder.resolve() != machine.current.resolve():
            shutil.rmtree(folder)
