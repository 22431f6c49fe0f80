"""The board, its power and its system."""

import re
from collections.abc import Iterator

from consoled.daemon.config import Config
from consoled.daemon.vitals import under_voltage

from .finding import INSTALL, Finding, fail, ok, skip, warn
from .host import Host

_SUPPLY = "Use the official supply or a shorter, thicker cable, and give the panel a 5 V supply of its own."
_LOW_SINCE_BOOT = 1 << 16


def word_size(host: Host, config: Config) -> Iterator[Finding]:
    with host.at("bin/sh").open("rb") as shell:  # a 32-bit system often has a 64-bit kernel
        narrow = shell.read(5) == b"\x7fELF\x01"
    if narrow:
        yield fail(
            "The system is 32-bit, where the panel's library does not build.",
            "Flash the 64-bit Raspberry Pi OS Lite.",
        )
    else:
        yield ok(f"{host.board.model}, with a 64-bit system.")


def voltage(host: Host, config: Config) -> Iterator[Finding]:
    low = under_voltage(host.root)
    history = re.search(r"=0x(\w+)", host.query(host.at("usr/bin/vcgencmd"), "get_throttled").stdout)
    if low:
        yield fail("The Pi's supply voltage is too low.", _SUPPLY)
    elif history and int(history[1], 16) & _LOW_SINCE_BOOT:
        yield warn("The Pi's supply voltage has been too low since it started.", _SUPPLY)
    elif low is not None:
        yield ok("The Pi's supply voltage is good.")
    else:
        yield skip("This kernel does not report the supply voltage.")


def lasting_journal(host: Host, config: Config) -> Iterator[Finding]:
    # Drop-ins count in the order of their names, and one in /etc hides any other of the same name.
    places = (host.root.glob(f"{top}/systemd/journald.conf.d/*.conf") for top in ("usr/lib", "run", "etc"))
    drop_ins = {file.name: file for place in places for file in place}
    storage, decider = "auto", None
    for file in [host.at("etc/systemd/journald.conf"), *(drop_ins[name] for name in sorted(drop_ins))]:
        if found := re.findall(r"(?m)^\s*Storage\s*=\s*(\w+)", host.read(file)):
            storage, decider = found[-1], file
    if storage == "persistent" or (storage == "auto" and host.at("var/log/journal").is_dir()):
        yield ok("The journal survives a power cut.")
    else:
        overridden = host.journal_drop_in.exists() and decider
        step = f"Set Storage=persistent in {decider}" if overridden else INSTALL.removesuffix(".")
        yield warn("The journal is lost at each power cut.", f"{step}, then `sudo reboot`.")


CHECKS = (word_size, voltage, lasting_journal)
