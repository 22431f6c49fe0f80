"""Whether scores and settings are whole, and will last."""

import os
import shutil
from collections.abc import Iterator

from consoled.daemon.config import Config
from consoled.store.file import ERRORS, FILE_NAME, NewerReleaseError, read, transaction
from consoled.store.folder import is_on_overlay, nearest_mount

from ..layout import USER
from .finding import RESTART, Finding, fail, ok, skip, warn
from .host import Host

_LEAST_ROOM = 5 * 2**20
_MID_WRITE = ("SQLITE_BUSY", "SQLITE_READONLY", "SQLITE_CANTOPEN")  # the last two: a journal to roll back
_RESTORE = "If scores are missing, stop the service and run `sudo consoled backup --restore FILE`."


def disk(host: Host, config: Config) -> Iterator[Finding]:
    nearest = nearest_mount(host.state, host.root)
    existing = next(folder for folder in (host.state, *host.state.parents) if folder.exists())
    if is_on_overlay(host.state, host.root):
        yield fail(
            "The overlay file system is on, so new scores vanish when the power goes.",
            "Run `sudo raspi-config nonint disable_overlayfs`, then `sudo reboot`.",
        )
    elif nearest and "ro" in nearest[3].split(","):
        yield fail(
            f"{nearest[1]} is mounted read-only, so scores cannot be saved.",
            "Remove `ro` from its line in /etc/fstab, then `sudo reboot`. If it has none, the card is failing: "
            "copy the scores off with `consoled backup`, and replace it.",
        )
    elif (free := shutil.disk_usage(existing).free) < _LEAST_ROOM:
        yield fail(
            f"The card has only {free >> 10} KiB free.",
            "Run `sudo apt clean && sudo journalctl --vacuum-size=20M`.",
        )
    else:
        yield ok("The card is writable, and has room.")


def permissions(host: Host, config: Config) -> Iterator[Finding]:
    if not host.account or not host.state.exists():
        return
    needs = [(os.R_OK | os.W_OK | os.X_OK, host.state)]
    needs += ((os.R_OK | os.W_OK, file) for file in host.state.glob(FILE_NAME))
    if barrier := next(filter(None, (host.barrier(*need) for need in needs)), None):
        mend = f"chmod a+x {barrier}"
        if barrier.is_relative_to(host.state):
            mend = f"chown -R {USER}: {host.state} && sudo chmod -R u+rwX {host.state}"
        fix = f"Run `sudo {mend}`, then {RESTART}."
        yield fail(f"{barrier} keeps the user {USER} from saving scores.", fix)
    else:
        yield ok(f"The user {USER} may write to {host.state}.")


def contents(host: Host, config: Config) -> Iterator[Finding]:
    if not (path := host.state / FILE_NAME).exists():
        yield ok("Nothing has been saved yet.")
    elif not os.access(path, os.R_OK):
        yield skip(f"{path} cannot be read.", "Run `sudo consoled doctor`.")
    else:
        try:
            with transaction(path, mode="ro") as connection:
                scores = len(read(connection).rows["scores"])
            yield ok(f"{path} is whole. Scores in it: {scores}.")
        except NewerReleaseError:
            yield fail(
                f"{path} is from a newer release, so nothing is being saved.",
                "Run `git pull && sudo scripts/install` in the clone.",
            )
        except ERRORS as error:
            if getattr(error, "sqlite_errorname", "").startswith(_MID_WRITE):
                yield skip(
                    f"{path} is in mid-write, so it was not read.", "Try again once the service is up."
                )
            else:
                yield fail(
                    f"{path} is damaged: {error}.",
                    f"Run {RESTART}, which sets it aside and goes back to its last good copy.",
                )


def set_aside(host: Host, config: Config) -> Iterator[Finding]:
    if damaged := sorted(file.name for file in host.state.glob(f"{FILE_NAME}.damaged-*")):
        yield warn(
            f"The store was damaged, and has been mended. The card may be failing. Kept: {', '.join(damaged)}.",
            f"{_RESTORE} Then run `sudo rm {host.state}/{FILE_NAME}.damaged-*`.",
        )


CHECKS = (disk, permissions, contents, set_aside)
