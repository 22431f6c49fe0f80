"""The files that join a release to the system."""

from pathlib import Path
from typing import get_args

from consoled.hal.needs import Group

from ..edits import Edits
from ..layout import SERVICE, UNITS, USER, InstallPaths

# It joins every group, so that an edit of the config needs no new install.
_ACCOUNT = f'u {USER} - "LED-matrix arcade console" /var/lib/consoled\n' + "".join(
    f"m {USER} {group}\n" for group in get_args(Group)
)


def system_files(layout: InstallPaths, clone: Path, release: Path) -> Edits:
    places = {unit: layout.units / unit for unit in UNITS}
    places["journald.conf"] = layout.journal_drop_in
    return {
        **{place: (clone / "systemd" / name).read_text() for name, place in places.items()},
        layout.root / "etc/sysusers.d/consoled.conf": _ACCOUNT,
        layout.current: Path(release.name),
        layout.root / "usr/local/bin/consoled": layout.current / "bin/consoled",
        layout.start_at_boot: places[SERVICE],
    }
