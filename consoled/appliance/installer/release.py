"""One installed version: a virtual environment, built beside the one in use and never in place."""

import shutil
import sys
from importlib.metadata import distributions
from pathlib import Path
from tempfile import TemporaryDirectory

from .machine import Machine

_SITE = f"lib/python3.{sys.version_info.minor}/site-packages"
_SYSTEM_SITE = "/usr/lib/python3/dist-packages"
_SOURCES = ("setup.cfg", "pyproject.toml", "README.md", "LICENSE")
# The panel's library reads Pillow's private struct, laid out as in the system's header. Pillow 12 moves it.
_PILLOW = "pillow<12"
# Asked directly, setuptools takes a fraction of pip's time, and needs no network.
_BUILD_WHEEL = """
import os, sys, setuptools.build_meta
os.chdir(sys.argv[1])
sys.stdout = open(os.devnull, "w")
setuptools.build_meta.build_wheel(".")
"""


class Release:
    def __init__(self, machine: Machine, folder: Path) -> None:
        self.folder = folder
        self.site = folder / _SITE
        self.python = folder / "bin/python"
        self._machine = machine

    def create(self, earlier: Path | None) -> None:
        """Makes the environment, as a copy of the earlier one, with the owner's games and all that was built."""
        venv = (sys.executable, "-m", "venv", "--system-site-packages", self.folder)
        if earlier and (earlier / _SITE).is_dir():
            self._machine.run(*venv, "--without-pip")
            shutil.copytree(earlier / _SITE, self.site, dirs_exist_ok=True)
            for script in (earlier / "bin").iterdir():
                if not (copy := self.folder / "bin" / script.name).exists():
                    shutil.copy(script, copy)
                    if (text := copy.read_bytes()).startswith(b"#!"):
                        copy.write_bytes(text.replace(bytes(earlier), bytes(self.folder), 1))
        else:
            self._machine.run(*venv)
            self.pip_install("setuptools>=70.1")

    def install_consoled(self, clone: Path, extras: str) -> None:
        # A build in place would leave root's files in the owner's clone.
        with TemporaryDirectory(dir=self._machine.scratch) as copy:
            shutil.copytree(
                clone / "consoled", f"{copy}/consoled", ignore=shutil.ignore_patterns("__pycache__")
            )
            for name in _SOURCES:
                shutil.copy(clone / name, copy)
            self._machine.run(self.python, "-P", "-c", _BUILD_WHEEL, copy)
            (wheel,) = Path(copy).glob("*.whl")
            for old in self.site.glob("consoled-*.dist-info"):  # else pip would keep one of the same version
                shutil.rmtree(old)
                shutil.rmtree(self.site / "consoled")
            self.pip_install(f"{wheel}{extras}", _PILLOW)

    def pip_install(self, *arguments: str, **variables: str) -> None:
        # pip compiles the bytecode, which the service could not: to it, all of this is read-only.
        self._machine.run(
            self.python, "-m", "pip", "install", "--quiet", "--compile", *arguments, **variables
        )

    def consoled(self, *arguments: str | Path) -> None:
        self._machine.run(self.python, "-P", "-m", "consoled", *arguments)

    def carry_over(self, earlier: Path) -> None:
        """After the system's Python has changed, brings along what the owner had added."""
        if (earlier / _SITE).is_dir():
            return
        for site in earlier.glob("lib/python3.*/site-packages"):
            here = {package.name for package in distributions(path=[str(self.site), _SYSTEM_SITE])}
            for package in distributions(path=[str(site)]):
                if package.name in here:
                    continue
                if "-none-any" not in (package.read_text("WHEEL") or ""):
                    print(
                        f"{package.name} was built for the earlier Python. If a game needs it, install it again."
                    )
                    continue
                for file in package.files or ():
                    if file.suffix != ".pyc" and ".." not in file.parts:
                        (self.site / file).parent.mkdir(parents=True, exist_ok=True)
                        shutil.copy(site / file, self.site / file)
            self._machine.ask(self.python, "-m", "compileall", "-q", self.site)
