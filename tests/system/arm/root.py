"""Debian's arm64 Python and kernel, with this checkout installed. All is unpacked, so none of it needs to run."""

import re
import shutil
import sys
from configparser import ConfigParser

from consoled.appliance.installer.release import _PILLOW, _SOURCES

from ..image import CHECKOUT, SUITE, mirror, run

PYTHON = "3.11"
SITE = f"usr/local/lib/python{PYTHON}/dist-packages"
KEYRING = "/usr/share/keyrings/debian-archive-keyring.gpg"
PLATFORMS = ("manylinux2014_aarch64", "manylinux_2_28_aarch64", "manylinux_2_34_aarch64")


class Apt:
    """With its own lists and cache, so that this machine's apt never learns of arm64."""

    def __init__(self, folder):
        self._folder = folder
        for part in ("lists", "archives"):
            (folder / part / "partial").mkdir(parents=True)
        (folder / "status").touch()
        mirrors = mirror()
        assert mirrors, "apt lists no Debian mirror. Run this on Debian."
        (folder / "sources.list").write_text(f"deb [signed-by={KEYRING}] {mirrors[0]} {SUITE} main\n")
        self._ask("apt-get", "update", "--error-on=any")

    def unpack(self, packages, target):
        """With all that they depend on."""
        self._ask("apt-get", "install", "--yes", "--download-only", "--no-install-recommends", *packages)
        for package in self._folder.glob("archives/*.deb"):
            run("dpkg-deb", "--extract", package, target)

    def unpack_kernel(self, target):
        name = re.search(r"Depends: (\S+)", self._ask("apt-cache", "depends", "linux-image-arm64"))[1]
        self._ask("apt-get", "download", name)
        (package,) = self._folder.glob(f"{name}_*.deb")
        target.mkdir()
        wanted = "'*/vmlinuz-*' '*/bcm2837-rpi-3-b.dtb'"  # the drivers that matter are built in
        run("sh", "-c", f'dpkg-deb --fsys-tarfile "$0" | tar -x --wildcards {wanted}', package, cwd=target)

    def _ask(self, *command):
        options = {
            "APT::Architecture": "arm64",
            "APT::Architectures": "arm64",
            "Acquire::Retries": 3,
            "Dir::State": self._folder,
            "Dir::State::status": self._folder / "status",
            "Dir::Cache": self._folder,
            "Dir::Etc::sourcelist": self._folder / "sources.list",
            "Dir::Etc::sourceparts": "-",
        }
        return run(*command, *(f"-o{name}={value}" for name, value in options.items()), cwd=self._folder)


def build(folder):
    """Fills `root` and `kernel` in the folder."""
    apt, root, clone = Apt(folder / "apt"), folder / "root", folder / "clone"
    apt.unpack((f"python{PYTHON}", "libstdc++6", "busybox-static"), root)
    apt.unpack_kernel(folder / "kernel")
    shutil.copytree(CHECKOUT / "consoled", clone / "consoled", ignore=shutil.ignore_patterns("__pycache__"))
    for name in _SOURCES:
        shutil.copy(CHECKOUT / name, clone)
    for_arm = (f"--python-version={PYTHON}", *(f"--platform={platform}" for platform in PLATFORMS))
    pip_install(root / SITE, *for_arm, clone, _PILLOW, *_gpio_libraries())
    run(
        sys.executable, "-m", "compileall", "-q", root / f"usr/lib/python{PYTHON}"
    )  # it is slow when emulated


def pip_install(target, *arguments):
    run(sys.executable, "-m", "pip", "install", "--only-binary=:all:", "--target", target, *arguments)


def _gpio_libraries():
    """Of the `pi` extra, only these: several of the others would have to be compiled."""
    (setup := ConfigParser()).read(CHECKOUT / "setup.cfg")
    return re.findall(r"^(?:gpiozero|lgpio)\b.*", setup["options.extras_require"]["pi"], re.MULTILINE)
