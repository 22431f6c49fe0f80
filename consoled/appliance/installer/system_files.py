"""The files that join a release to the system."""

from pathlib import Path

from ..edits import Edits
from ..layout import SERVICE, UNITS, Layout


def system_files(layout: Layout, clone: Path, release: Path) -> Edits:
    places = {unit: layout.units / unit for unit in UNITS}
    places["journald.conf"] = layout.journal_drop_in
    places["sysusers.conf"] = layout.root / "etc/sysusers.d/consoled.conf"
    return {
        **{place: (clone / "systemd" / name).read_text() for name, place in places.items()},
        layout.current: Path(release.name),
        layout.root / "usr/local/bin/consoled": layout.current / "bin/consoled",
        layout.start_at_boot: places[SERVICE],
    }
