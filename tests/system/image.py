"""A real Debian root that passes for a freshly flashed Pi, and a disk image of it."""

import hashlib
import os
import shutil
import subprocess
from pathlib import Path

from platformdirs import user_cache_path

CHECKOUT = Path(__file__).parents[2]
GUEST = Path(__file__).with_name("guest")
SUITE = "bookworm"
BASE_PACKAGES = "systemd,systemd-sysv,udev,dbus,kmod,procps,python3,ca-certificates,initramfs-tools,zstd"
BOOT_MODULES = "virtio_pci virtio_blk virtio_console ext4 crc32c_generic"
CERTIFICATES = "etc/ssl/certs/ca-certificates.crt"


def run(*command, **options):
    done = subprocess.run(
        list(map(str, command)), stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, stderr=subprocess.STDOUT,
        text=True, timeout=2400, **options,
    )  # fmt: skip
    assert done.returncode == 0, f"{command} failed:\n{done.stdout[-6000:]}"
    return done.stdout


def in_root(root, script):
    """Runs a script in the root. Its own process and mount tables leave nothing behind on this machine."""
    passed_on = {
        name: value for name, value in os.environ.items() if name.lower().endswith(("_proxy", "index_url"))
    }
    environment = passed_on | {
        "PATH": "/usr/local/bin:/usr/sbin:/usr/bin",
        "LANG": "C.UTF-8",
        "DEBIAN_FRONTEND": "noninteractive",
        "PIP_CERT": "/etc/host-certificates.crt",
    }
    unshare = ("unshare", "--pid", "--kill-child", f"--mount-proc={root}/proc")
    return run(*unshare, "chroot", root, "bash", "-ec", script, env=environment)


def base_root():
    """Debian with a kernel and nothing of ours. It is built once, and kept in the user's cache."""
    recipe = hashlib.sha256(f"{SUITE} {BASE_PACKAGES} {BOOT_MODULES}".encode()).hexdigest()[:12]
    root = user_cache_path("consoled-tests", ensure_exists=True) / recipe
    if not root.exists():
        draft = root.with_suffix(".draft")
        shutil.rmtree(draft, ignore_errors=True)
        run("debootstrap", "--variant=minbase", f"--include={BASE_PACKAGES}", SUITE, draft, *mirror())
        (draft / "etc/dpkg/dpkg.cfg.d/no-sync").write_text("force-unsafe-io\n")
        (draft / "etc/initramfs-tools/conf.d/few").write_text("MODULES=list\n")
        (draft / "etc/initramfs-tools/modules").write_text(BOOT_MODULES.replace(" ", "\n") + "\n")
        in_root(draft, "apt-get install -y --no-install-recommends linux-image-amd64; apt-get clean")
        draft.rename(root)
    return root


def flash(root):
    """Adds to the base what Raspberry Pi OS has and Debian lacks, the tests' own files, and this checkout."""
    run("cp", "-a", base_root(), root)
    shutil.copytree(GUEST, root, dirs_exist_ok=True)
    shutil.copy("/etc/resolv.conf", root / "etc/resolv.conf")
    shutil.copy(Path("/", CERTIFICATES), root / "etc/host-certificates.crt")
    shutil.copy(CHECKOUT / "tests/support/site/rgbmatrix.py", root / "srv/rgbmatrix/strict_matrix.py")
    shutil.copytree(CHECKOUT / "tests/appliance/stock", root / "boot/firmware")
    clone = root / "srv/consoled"
    for folder in ("consoled", "etc", "scripts", "systemd"):
        shutil.copytree(CHECKOUT / folder, clone / folder, ignore=shutil.ignore_patterns("__pycache__"))
    for file in ("setup.cfg", "pyproject.toml", "README.md", "LICENSE"):
        shutil.copy(CHECKOUT / file, clone)
    in_root(
        root, "for group in spi i2c gpio; do groupadd --system $group; done; systemctl enable remote bench"
    )


def pack(root, image):
    run("mke2fs", "-q", "-F", "-t", "ext4", "-E", "lazy_itable_init=0", "-d", root, image, "4G")


def mirror():
    """The one that this machine uses, if it runs Debian. Otherwise debootstrap has a default."""
    ask = ("apt-get", "indextargets", "--format", "$(REPO_URI)", "Label: Debian")
    if not (mirrors := run(*ask).split()):
        run("apt-get", "update")
        mirrors = run(*ask).split()
    return mirrors[:1]
