"""Where an installed cabinet keeps things. The installer puts them there, and the doctor looks for them."""

from pathlib import Path

USER = "consoled"
SERVICE, SOCKET = "consoled.service", "consoled-panel.socket"
UNITS = (SERVICE, SOCKET, "consoled-panel@.service", "consoled-power@.socket", "consoled-power@.service")
PANEL_LIBRARY_STAMP = "rgbmatrix-source.txt"  # beside the library: what it was built from
GENERATIONS = (3, 4, 5)  # of the Pi


class InstallPaths:
    def __init__(self, root: Path) -> None:
        self.root = root
        self.config = root / "etc/console.toml"
        self.state = root / "var/lib/consoled"
        self.home = root / "opt/consoled"
        self.current = self.home / "current"  # a link to the release in use
        self.units = root / "etc/systemd/system"
        self.start_at_boot = self.units / "multi-user.target.wants" / SERVICE  # a link to the unit
        # It must sort after Raspberry Pi OS's 40-rpi-volatile-storage.conf.
        self.journal_drop_in = root / "etc/systemd/journald.conf.d/60-consoled.conf"
