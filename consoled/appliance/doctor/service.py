"""The install, and what systemd says of the running service."""

import os
from collections.abc import Iterator
from pathlib import Path
from typing import get_args

from consoled.daemon.config import Config
from consoled.errors import ConfigError
from consoled.hal.needs import SoundCard
from consoled.shell.ports import PowerAction
from consoled.systemd import DEVICES_DOWN

from ..layout import SERVICE, SOCKET, UNITS, USER
from .finding import INSTALL, RESTART, Finding, fail, ok, skip, warn
from .host import Host

_PANEL_SOCKET = "/run/consoled-panel.sock"
_POWER_SOCKETS = "/run/consoled-power"
_HIDDEN = ("/home", "/root", "/run/user", "/tmp", "/var/tmp")  # by the service's sandbox
_PROPERTIES = "ActiveState,SubState,MainPID,ExecMainStatus,NRestarts"
_JOURNAL = "journalctl -b -u consoled"


def installed(host: Host, config: Config) -> Iterator[Finding]:
    files = [host.python, *(host.units / unit for unit in UNITS)]
    missing = [str(file) for file in files if not file.exists()]
    if not host.account:
        missing.append(f"the user {USER}")
    if missing:
        yield fail(f"The install lacks {', '.join(missing)}.", INSTALL)
    elif not host.start_at_boot.is_symlink():
        yield fail("The service does not start at boot.", "Run `sudo systemctl enable consoled`.")
    else:
        yield ok("The service is installed, and starts at boot.")


def config_rights(host: Host, config: Config) -> Iterator[Finding]:
    if not host.account or not host.config.exists():
        return
    # The panel's helper is root, and takes its pins from this file.
    if host.barrier(os.R_OK, host.config) or host.account.may(os.W_OK, host.config):
        yield fail(
            f"The user {USER} must be able to read {host.config}, and not to change it.",
            f"Run `sudo chown root: {host.config} && sudo chmod 644 {host.config}`, then {RESTART}.",
        )
    else:
        yield ok(f"The user {USER} may read {host.config}.")


def folders(host: Host, config: Config) -> Iterator[Finding]:
    named = [("console", key, getattr(config.console, key)) for key in ("levels", "games", "pictures")]
    named += [(name, "sounds", card.recordings) for name, card in config.needs(SoundCard)]
    for section, key, written in named:
        if not (folder := config.folder(written)):
            continue
        path = folder if folder.is_relative_to(host.root) else host.at(folder)
        move = f'Put the files in {host.state / key}, set {key} = "{host.state / key}" in [{section}], then {RESTART}.'
        if any(path.is_relative_to(host.at(place)) for place in _HIDDEN):
            yield fail(f"The service's sandbox hides {folder}, the {key} folder.", move)
        elif not path.is_dir():
            yield fail(f"{folder}, the {key} folder, does not exist.", move)
        elif barrier := host.barrier(os.R_OK | os.X_OK, path):
            yield fail(
                f"{barrier} keeps the user {USER} from its {key}.",
                f"Run `sudo chmod a+rx {barrier}`, then {RESTART}.",
            )
        else:
            yield ok(f"The user {USER} may read {folder}.")


def running(host: Host, config: Config) -> Iterator[Finding]:
    if not (host.units / SERVICE).exists():
        return
    shown = host.query(host.at("usr/bin/systemctl"), "show", SERVICE, f"--property={_PROPERTIES}")
    unit = dict(line.partition("=")[::2] for line in shown.stdout.splitlines())
    if not (state := unit.get("ActiveState")):
        yield skip(f"systemd did not answer: {' '.join(shown.stderr.split())}")
    elif state == "active":
        yield from _health(unit, host.read(f"run/consoled/{DEVICES_DOWN}").split())
        yield from _rights(host, config, Path("proc", unit["MainPID"]))
    elif unit["ExecMainStatus"] == str(ConfigError.status):
        yield fail("The service stopped over a bad config.", f"Once the config is good, run {RESTART}.")
    elif state == "failed" or unit["SubState"].startswith("auto-restart"):
        yield fail("The service fails to start.", f"`{_JOURNAL} -p err` gives the cause.")
    elif state == "inactive":
        yield warn("The service is stopped.", "Run `sudo systemctl start consoled`.")
    else:
        yield skip(f"The service is {state}.", "Try again in a moment.")


def _health(unit: dict[str, str], down: list[str]) -> Iterator[Finding]:
    for device in down:
        yield fail(
            f"{device} is down.", f"`{_JOURNAL} DEVICE={device} -n 5` gives the cause and the next step."
        )
    if unit["NRestarts"] != "0":
        yield warn(
            f"The service has crashed or frozen. Restarts: {unit['NRestarts']}.",
            f"`{_JOURNAL} -p err` says why.",
        )
    elif not down:
        yield ok("The service is running, and no device is down.")


def _rights(host: Host, config: Config, process: Path) -> Iterator[Finding]:
    if not host.account or not (primary := host.status(process, "Gid").split()):
        return
    held = {int(gid) for gid in (*primary, *host.status(process, "Groups").split())}
    if lacking := sorted(map(host.group_name, host.account.groups - held)):
        yield fail(f"The service started before its user joined {', '.join(lacking)}.", f"Run {RESTART}.")
    socket = host.at(_PANEL_SOCKET)
    if "hub75" in config.sections and (not socket.exists() or host.barrier(os.W_OK, socket)):
        yield fail(
            f"The service cannot reach the panel's helper at {_PANEL_SOCKET}.",
            f"Run `sudo systemctl restart {SOCKET} consoled`.",
        )
    for action in get_args(PowerAction):
        socket = host.at(_POWER_SOCKETS) / action
        if not socket.exists() or host.barrier(os.W_OK, socket):
            yield warn(
                f"The panel cannot ask for a {action}, as the service cannot reach {_POWER_SOCKETS}/{action}.",
                f"Run `sudo systemctl restart consoled-power@{action}.socket`.",
            )


CHECKS = (installed, config_rights, folders, running)
