"""All that follows the first picture: the screens, the games and the loop."""

import gc
from contextlib import ExitStack
from pathlib import Path
from threading import Event
from time import perf_counter

from consoled.plugins.host import GameHost
from consoled.plugins.replay_folder import ReplayFolder
from consoled.shell.shell import Shell
from consoled.store import Store
from consoled.store.folder import state_folder
from consoled.systemd import notify

from .config import Config
from .console import Console
from .devices import Devices
from .doorbell import Doorbell
from .game_list import GameList
from .heartbeat import Heartbeat
from .loop import Clock, run_loop

_CHORES_EVERY = 0.04  # seconds; neither the heartbeat nor the list of games needs every tick


def operate(
    config: Config,
    devices: Devices,
    store: Store,
    first_game: str | Path | None,
    level: Path | None,
    stopping: Event,
) -> None:
    doorbell, displays = Doorbell(devices), config.displays()
    clock, devices.inputs.wake_loop = Clock(perf_counter, doorbell.wait), doorbell.ring
    host = GameHost(ReplayFolder(state_folder() / "replays"))
    shell = Shell(
        next(iter(displays.values())), devices.inputs.controls, store, devices, host, config.console.code
    )
    shell.keepsakes.message = config.console.message
    console = Console(devices, shell, displays)
    heartbeat = Heartbeat(console, config.board)
    with ExitStack() as stack:
        stack.callback(doorbell.close)
        stack.callback(host.close)
        if folder := config.folder(config.console.pictures):
            from consoled.pictures.album import Album  # a cabinet without any does not pay for it

            shell.keepsakes.pictures = album = Album(folder)
            stack.callback(album.close)
        games = GameList(config, shell, console.output, first_game, level)
        stack.callback(games.close)
        stack.callback(shell.home)  # closing the screens saves a run that is under way
        console.tick(clock.now())
        devices.start()
        notify("READY=1")
        games.load_all()
        gc.freeze()  # what is loaded by now stays, so no collection need walk it in mid-match

        chores_due = 0.0

        def carry_on(now: float) -> bool:
            nonlocal chores_due
            if now >= chores_due:
                chores_due = now + _CHORES_EVERY
                heartbeat.beat(now, games.poll())
            return not stopping.is_set()

        run_loop(console, clock, carry_on)
