"""The doctor's checks of the store."""

import shutil
import sqlite3
from contextlib import closing
from types import SimpleNamespace

import pytest

from consoled.store import Store
from tests.appliance.doctor.card import STORE

OVERLAY = "overlayroot / overlay rw,lowerdir=/media/root-ro,upperdir=/media/root-rw/overlay,workdir=/w 0 0\n"


def test_a_whole_store_is_counted_and_a_new_cabinet_needs_none(card):
    assert any("is whole. Scores in it: 1." in line for line in card.said("ok"))
    card.remove(STORE)
    card.complains()
    assert not (card.root / STORE).exists()


@pytest.mark.parametrize(
    "damage",
    [lambda data: b"not a store" * 100, lambda data: data[:5000], lambda data: data[:4096] + b"\xff" * 30000],
    ids=["overwritten", "cut short", "pages lost"],
)
def test_damage_is_reported_and_left_for_the_service_to_set_aside(card, damage):
    path = card.root / STORE
    path.write_bytes(damaged := damage(path.read_bytes()))
    card.complains("FAIL /var/lib/consoled/console.db is damaged...restart consoled...last good copy")
    assert path.read_bytes() == damaged

    Store(path.parent).close()
    card.chmod(STORE, 0o660)
    card.complains("warn...console.db.damaged-1...backup --restore")


def test_a_store_from_a_newer_release(card):
    with closing(sqlite3.connect(card.root / STORE)) as connection:
        connection.execute("PRAGMA user_version = 99")
    card.complains("FAIL...newer release...scripts/install")


def test_a_write_that_the_wall_switch_cut_short_is_not_damage(card, tmp_path):
    shutil.copy(card.root / STORE, tmp_path / "live.db")
    with closing(sqlite3.connect(tmp_path / "live.db")) as connection:
        connection.execute("PRAGMA cache_size = 1")
        connection.executemany("INSERT INTO plays VALUES (?, 1)", [(f"{n:500}",) for n in range(500)])
        shutil.copyfile(tmp_path / "live.db", card.root / STORE)
        shutil.copyfile(tmp_path / "live.db-journal", card.root / f"{STORE}-journal")
    card.complains()
    assert any("mid-write" in line for line in card.said("skip"))
    assert (card.root / f"{STORE}-journal").exists()


@pytest.mark.parametrize(
    ("path", "mode", "fix"),
    [
        (STORE, 0o644, "chown -R consoled: /var/lib/consoled"),
        ("var/lib/consoled", 0o755, "chown -R consoled: /var/lib/consoled"),
        ("var/lib", 0o700, "chmod a+x /var/lib`"),
    ],
)
def test_a_store_that_the_service_cannot_write(card, path, mode, fix):
    card.chmod(path, mode)
    card.complains(f"FAIL /{path} keeps the user consoled from saving...{fix}")


def test_an_overlay_root_loses_scores_unless_they_have_a_disk_of_their_own(card):
    card.append("proc/mounts", OVERLAY)
    card.complains("FAIL The overlay file system...disable_overlayfs")
    card.append("proc/mounts", "/dev/sda1 /var/lib/consoled ext4 rw 0 0\n")
    card.complains()


def test_a_read_only_root(card):
    card.edit("proc/mounts", "rw,noatime", "ro,noatime")
    card.complains("FAIL / is mounted read-only.../etc/fstab")


def test_a_full_card(card, monkeypatch):
    monkeypatch.setattr(shutil, "disk_usage", lambda path: SimpleNamespace(free=8192))
    card.complains("FAIL The card has only 8 KiB free...apt clean")
