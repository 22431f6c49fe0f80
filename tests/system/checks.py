"""The installed cabinet under a real kernel and systemd. Only `scripts/test --system` runs these, in order."""

import json
import random
import re
import shlex
import time
from functools import partial

import pytest

from consoled.shell.sounds import MOVE
from tests.support.arcade import installed_games
from tests.support.desk import source

from .cabinet import INSTALL
from .image import CHECKOUT
from .speaker import RECORDINGS, waves_heard

pytestmark = pytest.mark.timeout(3600)
OE_HIGH = "pinctrl set 18 op dh pu"
POWER_CUTS = 3
MOST_EXPOSURE = {
    "consoled.service": 2.0,
    "consoled-panel@0.service": 3.0,
    "consoled-power@reboot.service": 1.5,
}


def test_it_becomes_ready_at_boot_with_no_network_and_says_little(vm):
    (summary,) = vm.wait_for(
        lambda: re.findall(r"consoled .* has .*", vm.run("journalctl -u consoled -o cat"))
    )
    assert f"has {len(installed_games()) + 1} games" in summary and "hub75" in summary
    assert vm.service("NRestarts") == "0"
    assert not re.search("network|online", vm.service("After") + vm.service("Wants"))
    said = vm.run("journalctl -b _SYSTEMD_UNIT=consoled.service -o cat").splitlines()
    others = [line for line in said if not line.startswith("hub75")]  # a busy emulator can stall the helper
    assert len(others) <= 4  # the summary, the page, the keyboard and the missing speaker
    page = "import urllib.request as web; print(web.urlopen('http://127.0.0.1:8080/').status)"
    assert vm.run(f'python3 -c "{page}"') == "200"


def test_the_units_are_well_formed_and_tight(vm):
    units = "consoled.service consoled-panel.socket consoled-panel@0.service"
    units += " consoled-power@reboot.socket consoled-power@reboot.service"
    assert vm.run(f"systemd-analyze verify {units}") == ""
    for unit, most in MOST_EXPOSURE.items():
        score = re.search(
            r"Overall exposure level for \S+ ([\d.]+)", vm.run(f"systemd-analyze security {unit}")
        )
        assert float(score[1]) <= most, unit


def test_a_game_opens_each_class_of_device_and_nothing_else(vm):
    seen = json.loads(vm.run("cat /run/consoled/witness.json"))
    assert seen.pop("user") != 0
    assert not seen.pop("told of power")
    assert seen.pop("mem") in ("EPERM", "EACCES")
    assert seen.pop("loop-control") == "EPERM"
    assert seen == dict.fromkeys(("spidev*", "i2c-*", "input/event*", "ttyS1", "gpiochip*"), "opened")


def test_only_the_helper_is_root_and_only_the_daemon_can_start_it(vm):
    assert vm.run(f"ps -o user= {vm.helper()} {vm.service('MainPID')}").split().count("root") == 1
    assert vm.run("cat /proc/sys/kernel/sched_rt_runtime_us") == "990000"
    assert vm.run("stat -c '%a %U %G' /run/consoled-panel.sock") == "660 root consoled"


def test_it_plays_on_a_usb_card_that_comes_after_boot_loses_it_and_finds_it_again(vm):
    daemon, pitch = vm.service("MainPID"), MOVE.notes[0].hertz

    def step_along_the_menu_until(condition):
        vm.wait_for(lambda: vm.tap("right") or condition())

    for recording in RECORDINGS:
        vm.mark()
        vm.plug_speaker(recording)
        step_along_the_menu_until(lambda name=recording: waves_heard(vm.folder, name, pitch) > 50)
        assert waves_heard(vm.folder, recording, pitch / 2) < 5
        assert "USB Audio" in vm.wait_for(lambda: vm.logged("audio plays on"))[0]["MESSAGE"]
        vm.mark()
        step_along_the_menu_until(lambda: "RUNNING" in vm.run("cat /proc/asound/card*/pcm0p/sub0/status"))
        vm.unplug_speaker()
        step_along_the_menu_until(lambda: vm.logged("audio has no sound card"))
        assert not vm.logged("audio is down")
    assert vm.service("MainPID") == daemon


def test_a_second_daemon_is_refused_naming_the_first(vm):
    status, said = vm.attempt("cd /tmp; timeout 200 runuser -u nobody consoled run")
    assert status == 1 and f"(process {vm.service('MainPID')})" in said


def test_it_returns_after_kill_9(vm):
    vm.run(f"kill -9 {(first := vm.service('MainPID'))}")
    vm.wait_until_playing(other_than=first)
    vm.wait_for(lambda: vm.panel()[-1:] == ["lit"] and OE_HIGH in vm.panel())


def test_it_returns_after_a_frozen_loop_and_says_where_it_was_stuck(vm):
    vm.run(f"kill -STOP {(first := vm.service('MainPID'))}")
    vm.wait_until_playing(other_than=first)
    assert vm.logged("Watchdog timeout (limit 10s)")
    assert vm.wait_for(lambda: vm.logged("in run_loop"))[0]["PRIORITY"] == "3"


def test_in_the_sandbox_a_bad_game_costs_only_its_worker(vm):
    game, drop_in = "/var/lib/consoled/bad/mine.py", "/run/systemd/system/consoled.service.d"
    command = f"/opt/consoled/current/bin/python -P -m consoled run --config /etc/console.toml --game {game}"

    def save(update):
        vm.run(f"mkdir -p /var/lib/consoled/bad; echo {shlex.quote(source(update, top='KEPT = []'))} >{game}")

    save("print('playing')")
    vm.run(f"mkdir {drop_in}; printf '[Service]\\nExecStart=\\nExecStart={command}' >{drop_in}/game.conf")
    try:
        vm.run("systemctl daemon-reload; systemctl restart consoled")
        vm.wait_for(lambda: vm.logged("mine: playing"))
        daemon = vm.service("MainPID")
        for update, words in {
            "while True: pass": "mine.py, line 8: it ran on without returning",
            "KEPT.append(bytes(2**27))": "mine.py, line 8: MemoryError",
            "ctypes.string_at(0)": 'mine.py", line 8 in update',
        }.items():
            save(update)
            assert vm.wait_for(partial(vm.logged, words))[0]["GAME"] == "mine"
        assert vm.service("MainPID") == daemon
    finally:
        vm.run(f"rm -r {drop_in}; systemctl daemon-reload; systemctl restart consoled")


@pytest.mark.parametrize("signal", ["KILL", "STOP"])
def test_a_killed_or_hung_helper_is_replaced_and_the_panel_is_dark_meanwhile(vm, signal):
    daemon, first = vm.service("MainPID"), vm.helper()
    vm.run(f"kill -{signal} {first}")
    vm.wait_for(lambda: vm.logged("hub75 is back"))
    vm.wait_for(lambda: vm.panel()[-1:] == ["lit"])
    assert OE_HIGH in vm.panel()
    assert vm.service("MainPID") == daemon and vm.helper() not in ("", first)
    loss = vm.logged("hub75 is down")[0]
    assert (loss["PRIORITY"], loss["DEVICE"]) == ("3", "hub75")


def test_a_helper_that_keeps_failing_is_one_line_with_the_librarys_words(vm):
    vm.run("systemctl stop consoled 'consoled-panel@*'; printf 'sound module' >/dev/shm/panel-fault")
    try:
        vm.mark()
        vm.run("systemctl start consoled")
        (loss,) = vm.wait_for(lambda: vm.logged("hub75 is down"))
        assert "snd_bcm2835" in loss["MESSAGE"]
        vm.wait_for(lambda: vm.logged(") has "))
        vm.mark()
        vm.wait_for(lambda: vm.panel().count(OE_HIGH) >= 2)
        assert [
            entry for entry in vm.journal("") if re.search("consoled|hub75|/dev/", json.dumps(entry))
        ] == []
        assert "hub75 is down" in vm.service("StatusText")
        assert vm.run("systemctl list-units --failed --no-legend 'consoled*'") == ""
    finally:
        vm.run("rm /dev/shm/panel-fault")
    vm.wait_for(lambda: vm.logged("hub75 is back"))


def test_it_stops_cleanly_and_leaves_the_panel_dark(vm):
    vm.run("systemctl stop consoled")
    try:
        assert (vm.service("Result"), vm.service("ExecMainStatus")) == ("success", "0")
        vm.wait_for(lambda: vm.panel()[-2:] == ["dark", OE_HIGH])
        assert not vm.helper() and not vm.journal("-u consoled -p warning")
    finally:
        vm.run("systemctl start consoled")


def test_a_bad_config_is_refused_once_with_its_cause(vm):
    vm.run("systemctl stop consoled; sed -i.good s/regular/regullar/ /etc/console.toml")
    try:
        assert vm.attempt("systemctl start consoled")[0] != 0
        time.sleep(6)  # three times RestartSec
        assert (vm.service("ActiveState"), vm.service("ExecMainStatus")) == ("failed", "78")
        (cause,) = vm.logged("[hub75] mapping")
        assert cause["PRIORITY"] == "3" and "regullar" in cause["MESSAGE"]
    finally:
        vm.run("mv /etc/console.toml.good /etc/console.toml; systemctl start consoled")


def test_power_cuts_lose_no_confirmed_score_and_no_log(vm):
    confirmed, chance = set(), random.Random(1)
    for _ in range(POWER_CUTS):
        vm.run("sync; systemd-run --uid consoled /opt/consoled/current/bin/python /srv/score.py")
        vm.wait_for(lambda: len(vm.serial_line.read_text().split()) > 20)
        time.sleep(chance.random())
        vm.cut_power()
        confirmed |= set(re.findall(r"(\d+)\n", vm.serial_line.read_text()))
        vm.switch_on()
        vm.wait_until_playing()
        assert vm.service("NRestarts") == "0"
        assert confirmed <= vm.scores()
        assert not re.search("damaged|cannot be saved", vm.run("journalctl -b -u consoled"))
    assert "[hub75] mapping" in vm.run(f"journalctl -b -{POWER_CUTS} -u consoled")


def test_only_the_service_may_ask_for_the_power_and_it_may_ask_systemd_for_nothing_else(vm):
    assert vm.run("stat -c '%a %U %G' /run/consoled-power/*").splitlines() == ["660 root consoled"] * 2
    assert "Access denied" in vm.attempt("runuser -u consoled systemctl stop bench")[1]


def test_a_power_off_that_fails_is_logged_and_is_not_tried_again(vm):
    drop_in = "/run/systemd/system/consoled-power@.service.d"
    vm.run(f"mkdir {drop_in}; printf '[Service]\\nExecStart=\\nExecStart=false' >{drop_in}/broken.conf")
    try:
        vm.run("systemctl daemon-reload")
        vm.restart_at_the_menu()
        vm.choose_power("power off")
        assert vm.wait_for(lambda: vm.logged("Power off failed"))[0]["PRIORITY"] == "3"
    finally:
        vm.key("spc", False)
        vm.run(f"rm -r {drop_in}; systemctl daemon-reload")
    said = [entry["MESSAGE"] for entry in vm.journal("-u 'consoled-power@*'")]
    assert sum(line.startswith("Failed to start") for line in said) == 1
    assert vm.run("systemctl is-active consoled-power@poweroff.socket") == "active"


@pytest.mark.parametrize(("row", "ending"), [("restart", "guest-reset"), ("power off", "guest-shutdown")])
def test_the_panel_shuts_the_machine_down_and_is_dark_first(vm, row, ending):
    vm.restart_at_the_menu()
    helper = vm.run("systemctl show 'consoled-panel@*' --value --property Id")
    keep = f"-p Before={helper} -p RemainAfterExit=yes -p 'ExecStop=cp /dev/shm/panel /var/log/panel'"
    vm.run(f"rm -f /var/log/panel; systemd-run {keep} true")  # it stops after the helper
    vm.choose_power(row)
    assert vm.wait_until_down() == ending
    vm.switch_on()
    said = vm.run("journalctl -b -1 -u consoled -o cat").splitlines()
    chosen = said.index(f"{row.capitalize()} was chosen at the cabinet")
    assert "consoled.service: Deactivated successfully." in said[chosen:]
    assert vm.run("cat /var/log/panel").splitlines()[-2:] == ["dark", OE_HIGH]


def test_an_upgrade_that_does_not_start_is_taken_back(vm):
    release = vm.run("readlink /opt/consoled/current")
    run = "/srv/consoled/consoled/cli/run.py"
    vm.run(f"cp {run} /tmp/run.py; echo 'raise SystemExit(\"a broken release\")' >>{run}")
    status, said = vm.attempt(f"{INSTALL}", timeout=2400)
    vm.run(f"cp /tmp/run.py {run}")
    assert status == 1 and "The earlier install is as it was" in said, said
    assert vm.logged("a broken release")
    assert vm.run("ls /opt/consoled").split() == [release, "current"]
    vm.wait_until_playing()


def test_an_upgrade_keeps_the_config_the_scores_and_the_owners_game(vm):
    vm.run("echo '# mine' >>/etc/console.toml; echo mine >/var/lib/consoled/levels/mine.txt")
    kept = "cat /etc/console.toml /var/lib/consoled/levels/mine.txt /boot/firmware/*.txt"
    add = "import pathlib, consoled.store; s = consoled.store.Store(pathlib.Path('.')); "
    add += "s.add_score('tennis', '', 1, 'OLD'); s.close()"
    vm.run(f'cd /var/lib/consoled; /opt/consoled/current/bin/python -c "{add}"')
    before = vm.run(kept), vm.scores()
    assert before[1]
    vm.run("sed -i 's/^__version__.*/__version__ = \"99.0\"/' /srv/consoled/consoled/__init__.py")
    vm.run(f"{INSTALL} --config /srv/console.toml", timeout=2400)
    assert (
        f"has {len(installed_games()) + 1} games"
        in vm.wait_for(lambda: vm.logged("consoled 99.0 "))[0]["MESSAGE"]
    )
    assert (vm.run(kept), vm.scores()) == before
    assert "witness" in vm.run("/opt/consoled/current/bin/pip show witness")
    assert vm.run("ls /opt/consoled/current/lib/*/site-packages/consoled/daemon/__pycache__/loop.*.pyc")


def test_uninstalling_leaves_the_boot_files_as_they_were_and_keeps_the_scores(vm):
    vm.run(f"{INSTALL} --uninstall")
    for name in ("config.txt", "cmdline.txt"):
        stock = (CHECKOUT / "tests/appliance/stock" / name).read_text()
        assert vm.run(f"cat /boot/firmware/{name}") == stock.strip()
    assert vm.run("find /etc /opt /usr/local /boot -name '*consoled*'") == ""
    assert vm.attempt("pgrep -u consoled")[0] == 1
    assert vm.run("find /run -type s -path '*consoled*'") == ""
    vm.run("test -s /var/lib/consoled/console.db -a -s /etc/console.toml")
