"""An author's desk: small games to order, and the commands, in this process."""

import textwrap
from contextlib import ExitStack

from consoled.cli import main
from consoled.daemon.config import load_config
from consoled.daemon.game_list import GameList
from consoled.engine import Cartridge
from consoled.plugins.sources import script
from consoled.plugins.stand_in import WorkerCartridge
from tests.support.arcade import Arcade
from tests.support.waiting import wait_for

LAMP = """\
from consoled.engine import Canvas, Controls, Game


class Lamp(Game):
    title = "Lamp"
    colour = (0, 0, 0)

    def update(self, controls: Controls) -> None:
        pad = controls.players[0]
        self.colour = (255, 0, 0) if pad.fire.held else (0, int(abs(pad.x) * 255), 0)

    def draw(self, canvas: Canvas) -> None:
        canvas.fill(self.colour)
"""
UPDATE_LINE = 8  # where a one-line `update` lands, with one line each of `top` and `body`


def source(update="pass", draw="pass", body="pass", top="pass"):
    return (
        "import ctypes, os, random, sys, time\n"
        "from consoled.engine import *\n"
        f"{top}\n"
        "class Mine(Game):\n"
        f"{textwrap.indent(body, ' ' * 4)}\n"
        "    def update(self, controls):\n"
        "        pad = controls.players[0]\n"
        f"{textwrap.indent(update, ' ' * 8)}\n"
        "    def draw(self, canvas):\n"
        f"{textwrap.indent(draw, ' ' * 8)}\n"
    )


class Desk:
    def __init__(self, folder, capfd, describer):
        self.folder = folder
        self.state = folder / "state"
        self.games = folder / "games"
        self.games.mkdir()
        self.config = folder / "console.toml"
        self.config.write_text('[console]\ngames = "games"\n')
        self.closing = ExitStack()
        self._capfd, self._describer = capfd, describer

    def write(self, name="mine", text=None, **parts):
        path = self.games / f"{name}.py"
        path.write_text(source(**parts) if text is None else text)
        return path

    def cartridge(self, name="mine", text=None, **parts):
        """As the daemon has it: its matches are played in a worker."""
        game, worker = script(self.write(name, text, **parts)), self._describer
        return WorkerCartridge(game, worker.result(worker.load(game, None)))

    def cartridge_here(self, **parts):
        exec(source(**parts), names := {})
        return Cartridge("mine", names["Mine"])

    def arcade(self, games=(), **options):
        arcade = Arcade(games, replays=self.state / "replays", **options)
        self.closing.callback(arcade.host.close)
        return arcade

    def cabinet(self, first=None, level=None):
        """An arcade that watches this desk's folder. Its `until` ticks on in real time."""
        arcade = self.arcade()
        games = GameList(load_config(self.config), arcade.shell, arcade.output, first, level)
        self.closing.callback(games.close)
        games.load_all()
        arcade.until = lambda condition: wait_for(
            lambda: (games.poll(), arcade.tick(), condition())[2], 40, 0.01
        )
        arcade.until(games.poll)
        return arcade

    def command(self, *words):
        """The exit status, and all that was printed."""
        status = main(list(map(str, words)))
        return status, "".join(self._capfd.readouterr())

    def listed(self):
        """What `consoled games` says, by name."""
        assert main(["games", "--config", str(self.config)]) == 0
        lines = self._capfd.readouterr().out.splitlines()
        return {line.split()[0] + " again" * (line.split()[1][0] == "("): line for line in lines}
