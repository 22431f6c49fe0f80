"""A pretend Raspberry Pi that runs the real daemon, on the real libraries, against chip models."""

import os
import shutil
import subprocess
import sys
import tempfile
import threading
from pathlib import Path

from .chips.kernel import Kernel
from .chips.mcp3008 import Mcp3008
from .chips.panel import Panel
from .site.probe import is_shown, readings
from .waiting import wait_for

ROOT = Path(__file__).parents[2]
SITE = Path(__file__).with_name("site")
PANEL_AND_STICKS = """
[hub75]
mapping = "regular"
[mcp3008]
spi = "1.0"
cs = "gpio16"
[player1]
x = "adc0"
y = "adc1"
fire = "adc4"
[player2]
x = "adc2"
y = "adc3"
fire = "adc5"
"""
BUTTONS = """
[buttons]
pause = "gpio12"
reset = "gpio13"
"""


class Daemon:
    """`consoled run` in a process of its own, with its log."""

    def __init__(self, folder, *arguments, environment=None, module="consoled"):
        self.log = []
        usual = {"STATE_DIRECTORY": str(folder / "state"), "PYTHONPATH": str(SITE)}
        environment = os.environ | usual | (environment or {})
        if "probe" in arguments:  # any other daemon would start a worker only to list it
            environment["PYTHONPATH"] += f"{os.pathsep}{SITE / 'installed'}"
        self.process = subprocess.Popen(
            [sys.executable, "-m", module, "run", *map(str, arguments)],
            cwd=folder,
            env=environment,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
        )
        self._reader = threading.Thread(
            target=lambda: self.log.extend(map(str.rstrip, self.process.stdout)), daemon=True
        )
        self._reader.start()

    def lines(self, text):
        return [line for line in self.log if text in line]

    def wait_for(self, condition, timeout=15):
        return wait_for(condition, timeout, 0.005, lambda: "\n".join(self.log))

    def wait_for_line(self, text, count=1):
        return self.wait_for(lambda: self.lines(text)[count - 1 :])[0]

    def stop(self):
        self.process.terminate()
        try:
            self.process.wait(10)
        finally:
            self.process.kill()
        self._reader.join(2)
        self.process.stdout.close()
        return self.process.returncode


class Pi:
    """Fit models to `spi`, `i2c` and `gpio`, then `start`. A panel and wiring A's MCP3008 come fitted."""

    def __init__(self, **board):
        self.folder = Path(tempfile.mkdtemp(prefix="pi"))  # a socket's path must be short
        self.kernel = Kernel(self.folder, **board)
        self.spi, self.i2c, self.gpio = self.kernel.spi, self.kernel.i2c, self.kernel.gpio
        self.panel = Panel(self.folder)
        self.adc = self.spi[1].chips[0] = Mcp3008()
        self.environment = self.kernel.environment
        self.module = "consoled"
        self.daemon = None

    def __enter__(self):
        return self

    def __exit__(self, *error):
        if self.daemon:
            self.daemon.stop()
        self.panel.close()
        self.kernel.close()
        shutil.rmtree(self.folder)
        assert not self.kernel.complaints

    def start(self, config=PANEL_AND_STICKS + BUTTONS, game=None, wait=True):
        path = self.folder / "console.toml"
        path.write_text(config)
        arguments = ["--config", path, *(["--game", game] if game else [])]
        self.daemon = Daemon(self.folder, *arguments, environment=self.environment, module=self.module)
        if wait:
            self.daemon.wait_for_line(") has ")
        return self.daemon

    def wait_for(self, condition, timeout=15):
        return self.daemon.wait_for(condition, timeout)

    def probe(self, seat=0):
        """What the probe game, on the panel, says that a player's controls are doing."""
        self.wait_for(lambda: is_shown(self.panel.image()))  # its worker starts a little after the daemon
        return readings(self.panel.image(), seat)

    def tap_adc(self, channel):
        self.set_adc(channel, 0)
        self.set_adc(channel, 1023)

    def flick_adc(self, channel, level):
        """Out and back for a count of readings, so that a late test never holds a stick until it repeats."""
        queued = self.adc.queued[channel]
        queued += [level] * 10 + [self.adc.levels[channel]] * 10
        self.wait_for(lambda: not queued)

    def set_adc(self, channel, level):
        """Holds a level until the daemon has had several ticks of it, however busy this machine is."""
        self.adc.levels[channel] = level
        seen = self.adc.conversions
        self.wait_for(lambda: self.adc.conversions > seen + 50)
