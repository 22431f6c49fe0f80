"""The system's packages that the build and the drivers need."""

from .machine import Machine

# python3-pil has the header that the panel's library is built against.
FROM_DEBIAN = (
    "build-essential",
    "cmake",
    "git",
    "libasound2-dev",
    "python3-dev",
    "python3-pil",
    "python3-venv",
)
# lgpio has no wheel for Python 3.13, and raspi-utils has pinctrl. Plain Debian has neither package.
FROM_RASPBERRY_PI = ("python3-lgpio", "raspi-utils")


def missing_packages(machine: Machine) -> list[str]:
    return [
        name
        for name in FROM_DEBIAN + FROM_RASPBERRY_PI
        if machine.ask("dpkg-query", "-W", "-f=${db:Status-Status}", name) != "installed"
        and (name in FROM_DEBIAN or _knows_raspberry_pi(machine))
    ]


def install_packages(machine: Machine) -> None:
    if missing := missing_packages(machine):
        print(f"Installing packages: {' '.join(missing)}")
        apt = ("apt-get", "-qq", "-o", "DPkg::Lock::Timeout=300")  # a fresh Pi may still be updating itself
        machine.run(*apt, "update")
        machine.run(*apt, "install", "--no-install-recommends", *missing, DEBIAN_FRONTEND="noninteractive")


def _knows_raspberry_pi(machine: Machine) -> bool:
    return (machine.root / "etc/rpi-issue").exists() or any(
        machine.root.glob("etc/apt/sources.list.d/raspi.*")
    )
