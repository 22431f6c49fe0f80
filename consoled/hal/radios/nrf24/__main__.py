"""The radio's helper. It runs the link, whose deadlines are too short for the daemon's loop."""

import signal
import sys
from select import select
from time import monotonic, sleep

from msgspec import json

from consoled.teleball.states import State
from consoled.teleball.station import LONGEST_FAREWELL, Request, Station

from ...process.helper_main import Daemon, run_helper
from .chip import Chip
from .settings import Settings

_NAP = 10.0  # seconds between a sleeping cabinet's own calls, and so between checks of its chip


def serve(daemon: Daemon) -> None:
    # The daemon says when to stop, and the farewell comes first.
    signal.signal(signal.SIGTERM, signal.SIG_IGN)
    chip = Chip(json.decode(sys.argv[1], type=Settings))
    station = Station(chip, monotonic())
    try:
        _run(daemon, station, chip)
    finally:
        _see_off(station, chip)
    daemon.send(None)


def _run(daemon: Daemon, station: Station, chip: Chip) -> None:
    """Until the daemon sends None, or dies."""
    daemon.send(None)
    asleep = False
    while True:
        nap = _NAP if asleep and _can_nap(station, chip) else 0
        wait = station.due + nap - monotonic()
        if select([daemon.socket], [], [], max(0, wait))[0]:
            if not (message := daemon.receive(tuple[Request, bool] | None)):
                return
            request, set_up = message
            if set_up:
                chip.set_up()
            daemon.send((station.answer(request), chip.trouble))
            asleep = request.asleep
            if wait > 0:
                continue
        station.serve(monotonic())
        chip.check()


def _can_nap(station: Station, chip: Chip) -> bool:
    """A listening chip answers a caller by itself. This is asked again after each of the daemon's messages."""
    state = station.link.state
    return state is State.BUSY or (state is State.LISTENING and chip.hears_nothing())


def _see_off(station: Station, chip: Chip) -> None:
    deadline = monotonic() + LONGEST_FAREWELL
    station.leave()
    while not (station.gone or chip.trouble) and monotonic() < deadline:
        station.serve(monotonic())
        sleep(max(0, station.due - monotonic()))
    chip.switch_off()


if __name__ == "__main__":
    run_helper(serve)
