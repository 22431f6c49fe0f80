"""What an owner would ask of the booted cabinet."""

import json

from .vm import Vm

INSTALL = '/srv/consoled/scripts/install --model "Raspberry Pi 4 Model B" --rgbmatrix /srv/rgbmatrix'
HELPER = "'^[^ ]*python -P -m consoled.hal.displays.hub75'"


class Cabinet(Vm):
    def service(self, name):
        return self.run(f"systemctl show consoled --value --property {name}")

    def helper(self):
        return self.attempt(f"pgrep -f {HELPER}")[1]

    def panel(self):
        """What the panel and its OE pin have done since the mark."""
        return self.run("cat /dev/shm/panel").splitlines()

    def mark(self):
        """`panel` and `journal` count from here."""
        self.run(": >/dev/shm/panel; journalctl --sync")
        self._cursor = json.loads(self.run("journalctl --lines 1 --output json"))["__CURSOR"]

    def journal(self, selection="-u consoled"):
        lines = self.run(f"journalctl --sync; journalctl {selection} --cursor '{self._cursor}' --all -o json")
        return [entry for entry in map(json.loads, lines.splitlines()) if entry["__CURSOR"] != self._cursor]

    def logged(self, text):
        return [entry for entry in self.journal() if text in entry["MESSAGE"]]

    def wait_until_playing(self, other_than=None):
        def playing():
            state = self.run("systemctl show consoled --property ActiveState,StatusText,MainPID")
            now = dict(line.split("=", 1) for line in state.splitlines())
            well = now["StatusText"] and "down" not in now["StatusText"]
            return now["ActiveState"] == "active" and well and now["MainPID"] != other_than

        self.wait_for(playing)
        self.wait_for(lambda: self.attempt("systemctl is-active 'consoled-panel@*'")[1] == "active")

    def restart_at_the_menu(self):
        self.mark()
        self.run("systemctl restart consoled")
        self.wait_for(lambda: self.logged(") has "))
        self.wait_until_playing()
        self.tap("backspace", "backspace")  # past the splash

    def choose_power(self, row):
        """From the menu's first entry, by Settings and Power. It leaves fire held."""
        self.tap("left", "spc", "up", "up", "spc", *["down"] * ("power off", "restart").index(row), "spc")
        self.key("spc", True)

    def scores(self):
        ask = "import sqlite3; print(*sum(sqlite3.connect('/tmp/copy').execute('SELECT id FROM scores'), ()))"
        return set(
            self.run(f'rm -f /tmp/copy; consoled backup /tmp/copy >/dev/null; python3 -c "{ask}"').split()
        )
