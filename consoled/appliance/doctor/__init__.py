"""`consoled doctor`. Its checks only read: none claims a pin, opens a bus or starts the panel."""

from collections.abc import Iterator
from pathlib import Path

from consoled.daemon.config import Config, load_config
from consoled.errors import ConfigError

from ..layout import GENERATIONS
from . import boot, libraries, nodes, panel, pi, service, sound, store
from .finding import RESTART, Finding, fail, ok, skip
from .host import Host

_SUBJECTS = {
    "Pi": pi.CHECKS,
    "Boot settings": boot.CHECKS,
    "Devices": (*nodes.CHECKS, *sound.CHECKS),
    "Libraries": libraries.CHECKS,
    "Panel": panel.CHECKS,
    "Scores": store.CHECKS,
    "Service": service.CHECKS,
}


def examine(host: Host, config_path: Path) -> Iterator[tuple[str, Finding]]:
    """Each finding with its subject, causes before their effects."""
    if host.board.generation not in GENERATIONS:
        cause = (
            f"This is {host.board.model}, so nothing was checked. The cabinet needs a Pi 3, 4, 5 or Zero 2."
        )
        fix = "To play here, use `consoled run --virtual`. To check a config, use `consoled check FILE`."
        yield "Pi", fail(cause, fix)
        return
    try:
        config = load_config(config_path, host.board)
        yield "Config", ok(f"{config_path} is good.")
    except ConfigError as error:
        config = Config(None, host.board, {})
        yield "Config", fail(str(error), _config_fix(config_path))
        yield "Config", skip("Without a good config, its devices and boot settings cannot be checked.")
    for subject, checks in _SUBJECTS.items():
        if subject == "Panel" and "hub75" not in config.sections:
            continue
        for check in checks:
            try:
                for finding in check(host, config):
                    yield subject, finding
            except OSError as error:
                fix = "Run `sudo consoled doctor`." if isinstance(error, PermissionError) else ""
                yield subject, skip(f"{error.filename} cannot be read: {error.strerror}.", fix)


def _config_fix(path: Path) -> str:
    try:
        path.open().close()
    except PermissionError:
        return f"Run `sudo chmod 644 {path}`."
    except OSError:
        return "Run `sudo scripts/install` in the clone, or name your config with --config."
    return f"Edit {path}, then run {RESTART}."
