"""The hardware libraries, each imported by the service's own Python, in a process that it may crash."""

import re
import signal
import sys
from collections.abc import Iterator
from pathlib import Path
from subprocess import CompletedProcess

from consoled.daemon.config import Config
from consoled.hal.needs import PANEL_LIBRARY, Dependency

from ..layout import PANEL_LIBRARY_STAMP
from .finding import INSTALL, RESTART, Finding, fail, ok, skip, warn
from .host import Host

_NEW_LAYOUT = 12  # the release of Pillow that moved the field that rgbmatrix reads


def imports(host: Host, config: Config) -> Iterator[Finding]:
    good = []
    for library, test in dict.fromkeys(need for _, need in config.needs(Dependency)):
        if (done := _run(host, test)).returncode:
            yield fail(f"{library} does not load: {_cause(done)}", _reinstall(host, library))
        else:
            good.append(library)
    if good:
        yield ok(f"{_python(host)} loads {', '.join(good)}.")


def pillow(host: Host, config: Config) -> Iterator[Finding]:
    """A frame cannot be tried without starting the panel, so the two versions are compared instead."""
    if all(need != PANEL_LIBRARY for _, need in config.needs(Dependency)):
        return
    done = _run(host, "from PIL import Image; print(Image.__version__)")
    running = re.match(r"\d+", done.stdout)
    header = re.search(r'__version__ = "(\d+)', host.read("usr/lib/python3/dist-packages/PIL/_version.py"))
    if not running:
        yield fail(f"Pillow does not load: {_cause(done)}", _reinstall(host, "pillow<12"))
    elif not header:
        yield skip("python3-pil is not installed, so the header that rgbmatrix was built with is not known.")
    else:
        versions = f"rgbmatrix builds with the header of Pillow {header[1]} and runs with Pillow {running[0]}"
        if int(running[0]) < _NEW_LAYOUT <= int(header[1]):
            yield fail(f"{versions}, which crashes it.", _reinstall(host, "pillow>=12"))
        elif int(header[1]) < _NEW_LAYOUT <= int(running[0]):
            yield warn(f"{versions}, whose pictures are laid out differently.", _reinstall(host, "pillow<12"))
        else:
            yield ok(f"{versions}, which agree.")


def _python(host: Host) -> Path:
    return host.python if host.current.exists() else Path(sys.executable)


def _run(host: Host, code: str) -> CompletedProcess[str]:
    return host.query(_python(host), "-I", "-B", "-c", code)


def _cause(done: CompletedProcess[str]) -> str:
    if done.returncode < 0:
        return f"it crashed ({signal.strsignal(-done.returncode)})"
    return done.stderr.strip().rpartition("\n")[2]


def _reinstall(host: Host, library: str) -> str:
    if not host.python.exists():
        return INSTALL
    if library == PANEL_LIBRARY.name:  # the installer builds it again only once its note is gone
        return f"Run `sudo rm -f {host.current}/lib/*/site-packages/{PANEL_LIBRARY_STAMP}`. {INSTALL}"
    if library == "lgpio":  # a copy from pip would hide the system's
        steps = f"{host.python} -m pip uninstall -y lgpio; sudo apt install --reinstall python3-lgpio"
    else:
        steps = f"{host.python} -m pip install --force-reinstall --no-deps '{library}'"
    return f"Run `sudo {steps}`, then {RESTART}."


CHECKS = (imports, pillow)
