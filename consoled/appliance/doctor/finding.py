"""What a check says."""

from typing import Literal, NamedTuple


class Finding(NamedTuple):
    verdict: Literal["ok", "warn", "FAIL", "skip"]
    text: str
    fix: str = ""


def ok(text: str) -> Finding:
    return Finding("ok", text)


def warn(text: str, fix: str) -> Finding:
    """The cabinet works, but not as well as it could."""
    return Finding("warn", text, fix)


def fail(text: str, fix: str) -> Finding:
    return Finding("FAIL", text, fix)


def skip(text: str, fix: str = "") -> Finding:
    """The check could not be made, so it has neither passed nor failed."""
    return Finding("skip", text, fix)


BOOT_SETTINGS = "Run `sudo consoled boot-settings`, then `sudo reboot`."
UPGRADE = "Run `sudo apt update && sudo apt full-upgrade`, then `sudo reboot`."
INSTALL = "Run `sudo scripts/install` in the clone."
RESTART = "`sudo systemctl restart consoled`"
