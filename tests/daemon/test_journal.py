import logging
import os
import socket
import struct
import sys
import tempfile
import threading
from pathlib import Path
from types import SimpleNamespace

import pytest

from consoled.config.board import Board
from consoled.daemon import heartbeat, journal, only_one
from consoled.daemon.journal import BURST, WINDOW, BackgroundLog, FloodGate
from consoled.errors import UserError
from consoled.shell.ports import DeviceStatus
from consoled.store.folder import is_on_overlay


def record(text="lost", level=logging.ERROR, at=0, **fields):
    return logging.makeLogRecord(
        {"msg": text, "levelno": level, "levelname": logging.getLevelName(level), "created": at} | fields
    )


@pytest.fixture
def inbox():
    with tempfile.TemporaryDirectory() as folder, socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as line:
        line.bind(f"{folder}/inbox")
        line.settimeout(15)
        yield line


def become_a_service(monkeypatch, inbox):
    monkeypatch.setattr(journal, "_JOURNAL", inbox.getsockname())
    monkeypatch.setenv("JOURNAL_STREAM", f"{os.fstat(2).st_dev}:{os.fstat(2).st_ino}")


def next_entry(inbox):
    data, fields = inbox.recv(1 << 20), {}
    while data:
        name, data = data.split(b"\n", 1)
        (length,) = struct.unpack_from("<Q", data)
        fields[name.decode()], data = data[8 : 8 + length].decode(), data[9 + length :]
    return fields


def log(*records):
    handler = BackgroundLog()
    for one in records:
        handler.handle(one)
    handler.close()


def test_entries_have_true_priorities_and_fields_that_no_text_can_forge(inbox, monkeypatch):
    become_a_service(monkeypatch, inbox)
    log(record("a\nPRIORITY=0", device="hub75"), record(level=logging.INFO, game="tennis"), record(level=35))
    assert next_entry(inbox) == {
        "MESSAGE": "a\nPRIORITY=0",
        "PRIORITY": "3",
        "SYSLOG_IDENTIFIER": "consoled",
        "DEVICE": "hub75",
    }
    assert next_entry(inbox).items() >= {"PRIORITY": "6", "GAME": "tennis"}.items()
    assert next_entry(inbox)["PRIORITY"] == "4"


def test_a_huge_message_keeps_both_its_ends(inbox, monkeypatch):
    become_a_service(monkeypatch, inbox)
    log(record("Tennis crashed" + "♥" * 10**6 + "KeyError"))
    message = next_entry(inbox)["MESSAGE"]
    assert message.startswith("Tennis crashed") and message.endswith("KeyError")


def test_what_the_service_prints_is_logged_by_the_line_and_cannot_flood(inbox, monkeypatch):
    become_a_service(monkeypatch, inbox)
    monkeypatch.setattr(sys, "stdout", sys.stdout)
    monkeypatch.setattr(logging.root, "handlers", [])
    monkeypatch.setattr(logging.getLogger("consoled"), "level", 0)
    monkeypatch.setattr(logging, "captureWarnings", lambda capture: None)
    journal.start_logging()
    for tick in range(500):
        print("tick", tick, flush=True)
    logging.getLogger("consoled").error("the end")
    messages = [next_entry(inbox)["MESSAGE"] for _ in range(BURST + 1)]
    logging.root.handlers[0].close()
    assert messages == [*(f"tick {tick}" for tick in range(BURST)), "the end"]


def test_in_a_terminal_it_is_plain_text_even_below_a_service(monkeypatch, capsys):
    monkeypatch.setenv("JOURNAL_STREAM", "8:1")
    log(record("ready", logging.INFO), record())
    assert capsys.readouterr().err == "ready\nerror: lost\n"


def test_a_log_that_is_stuck_holds_up_nobody(monkeypatch):
    unstuck, written = threading.Event(), []
    monkeypatch.setattr(journal, "_to_stderr", lambda record, text: (unstuck.wait(30), written.append(text)))
    handler = BackgroundLog()
    for line in range(5000):
        handler.handle(record(lineno=line))
    assert not written
    unstuck.set()
    handler.close()


def test_a_flood_shrinks_to_a_line_a_window_and_hides_no_other_device():
    gate = FloodGate()
    hour = [one for second in range(3600) if gate.filter(one := record(at=second, device="tilt"))]
    assert len(hour) == BURST + 3600 // WINDOW - 1
    assert hour[BURST].getMessage() == "lost (550 more like this were not logged)"
    assert gate.filter(record(at=3599, device="hub75"))
    assert all(gate.filter(record(at=86400 + second, device="tilt")) for second in range(BURST))


def beating(statuses):
    shell = SimpleNamespace(activity="Playing Tennis", games=[1, 2])
    console = SimpleNamespace(shell=shell, devices=SimpleNamespace(statuses=lambda: statuses))
    return heartbeat.Heartbeat(console, Board("Raspberry Pi 4"))


def test_the_loop_feeds_the_watchdog_and_sums_up_once(inbox, monkeypatch, caplog):
    monkeypatch.setenv("NOTIFY_SOCKET", inbox.getsockname())
    caplog.set_level(logging.INFO)
    heart = beating(statuses := [DeviceStatus("hub75", "up", ""), DeviceStatus("tilt", "starting", "")])
    heart.beat(0)
    statuses[1] = DeviceStatus("tilt", "down", "unplugged")
    for tick in range(1, 300):
        heart.beat(tick / 120)
    assert inbox.recv(999) == b"WATCHDOG=1\nWATCHDOG_USEC=10000000\nSTATUS=Playing Tennis"
    assert inbox.recv(999) == b"WATCHDOG=1\nWATCHDOG_USEC=10000000\nSTATUS=Playing Tennis; tilt is down"
    (summary,) = caplog.messages
    assert summary.endswith("(Raspberry Pi 4) has 2 games; hub75 up, tilt down")


OVERLAY = "overlayroot / overlay rw,lowerdir=/media/root-ro,upperdir=/media/root-rw/overlay,workdir=/w 0 0\n"


@pytest.mark.parametrize(
    ("mounts", "forgets"),
    [
        ("/dev/mmcblk0p2 / ext4 rw,noatime 0 0\n", False),
        (OVERLAY, True),
        (OVERLAY + "/dev/sda1 /var/lib/consoled ext4 rw 0 0\n", False),
        (OVERLAY + "/dev/sda1 /var/lib/console ext4 rw 0 0\n", True),
        ("overlay / overlay rw,upperdir=/var/lib/docker/overlay2/1/diff 0 0\n", False),
    ],
)
def test_it_says_when_scores_will_not_last(tmp_path, monkeypatch, caplog, mounts, forgets):
    Path(tmp_path, "proc").mkdir()
    Path(tmp_path, "proc/mounts").write_text(mounts)
    monkeypatch.setenv("STATE_DIRECTORY", str(tmp_path / "var/lib/consoled"))
    monkeypatch.setattr(heartbeat, "is_on_overlay", lambda folder: is_on_overlay(folder, tmp_path))
    beating([]).beat(0)
    assert ("will not last" in caplog.text) == forgets


def test_each_later_daemon_is_told_who_is_first_until_that_one_ends(monkeypatch, tmp_path):
    monkeypatch.setattr(only_one, "device_tree", lambda name: f"test {os.getpid()}")
    with only_one.claim_hardware():
        for _ in range(300):  # the service, retrying beside a daemon that was started by hand
            with pytest.raises(UserError, match=rf"\(process {os.getpid()}\)"):
                only_one.claim_hardware()
    only_one.claim_hardware().close()


def test_the_devices_that_are_down_are_listed_for_the_doctor(tmp_path, monkeypatch):
    monkeypatch.setenv("RUNTIME_DIRECTORY", str(tmp_path))
    heart = beating(statuses := [DeviceStatus("hub75", "up", ""), DeviceStatus("tilt", "down", "unplugged")])
    heart.beat(0, False)
    assert (tmp_path / "devices-down").read_text() == "tilt"
    statuses[1] = DeviceStatus("tilt", "up", "")
    heart.beat(1, False)
    assert (tmp_path / "devices-down").read_text() == ""
