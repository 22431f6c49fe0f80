"""The sound helper: `python -m consoled.hal.speakers.audio [FOLDER_OF_RECORDINGS]`."""

import os
import sys
from pathlib import Path
from select import select

from ...process.helper_main import Daemon, run_helper
from .messages import PlayRequest
from .mixer import Mixer
from .sources import SampleSource


def serve(daemon: Daemon) -> None:
    from .player import CardPlayer  # here, so that the daemon is told if the library is missing

    _hush_libasound()
    player = CardPlayer(Mixer(SampleSource(Path(sys.argv[1]) if sys.argv[1:] else None).samples_of))
    daemon.send(None)
    while True:
        if player.pcm:
            player.wait()
        if not player.pcm or select([daemon.socket], [], [], 0)[0]:
            daemon.send(player.obey(daemon.receive(PlayRequest)))
        if player.pcm:
            player.feed()


def _hush_libasound() -> None:
    """It prints several lines at each failed open. Python's own output still reaches the daemon."""
    sys.stderr = sys.stdout
    os.dup2(os.open(os.devnull, os.O_WRONLY), 2)


if __name__ == "__main__":
    run_helper(serve)
