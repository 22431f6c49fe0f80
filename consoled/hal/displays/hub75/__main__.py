"""The panel's helper, the only privileged process. It trusts the config file, and not the daemon."""

import os
import sys
from collections.abc import Iterator
from functools import lru_cache
from typing import Any

from consoled.config.board import Board
from consoled.config.file import read_section, read_tables

from ...process.helper_main import Daemon, run_helper
from .settings import Settings

# A Pi 5 queues up to three refreshes, and the library lets go of the pins without waiting for them.
_DARK_REFRESHES = 5


def serve(daemon: Daemon) -> None:
    board = Board.detect()
    settings = read_section("hub75", read_tables(sys.argv[1])["hub75"], Settings, board)
    if sys.argv[2:]:  # a file that tells systemd which pin to drive high when this ends
        with open(sys.argv[2], "w") as note:
            note.write(str(settings.enable_pin))
    if board.generation == 5:
        _check_pio()
    from PIL import Image  # here, a failed import reaches the daemon's log
    from rgbmatrix import RGBMatrix

    matrix = RGBMatrix(options=_options(settings, board))
    image = Image.new("RGB", settings.dimensions())
    matrix.SetImage(image)  # if the library could not start, this raises, where any other call would segfault
    spare = matrix.CreateFrameCanvas()
    library_brightness = lru_cache(settings.library_brightness)
    try:
        for pixels, brightness in _newest_frames(daemon):
            image.frombytes(pixels, "raw", "RGBX")
            spare.brightness = library_brightness(brightness)
            spare.SetImage(image)
            spare = matrix.SwapOnVSync(spare)
    finally:
        for _ in range(_DARK_REFRESHES):
            spare.Clear()
            spare = matrix.SwapOnVSync(spare)


def _newest_frames(daemon: Daemon) -> Iterator[tuple[bytes, int]]:
    """Skips each frame that a newer one waits behind. A message with no pixels is a check, and is answered."""
    unshown = None
    for pixels, brightness in filter(None, daemon.messages(tuple[bytes, int])):
        if pixels:
            unshown = pixels, brightness
        if unshown and not (pixels and daemon.has_more):
            yield unshown
            unshown = None
        if not pixels:
            daemon.send(None)


def check_library() -> None:
    """Ends the process if the library lacks an option that some config sets. It touches no hardware."""
    _options(Settings(mapping="regular", panel_type="fm6126a", rotation=90), Board())


def _options(settings: Settings, board: Board) -> Any:
    from rgbmatrix import RGBMatrixOptions

    options = RGBMatrixOptions()
    for name, value in settings.library_options(board).items():
        try:
            setattr(options, name, value)
        except AttributeError:
            sys.exit(f"This version of rgbmatrix has no option {name}. Install without --rgbmatrix.")
    return options


def _check_pio() -> None:
    """Without it the library blames the mapping, which is the harmful thing to change."""
    try:
        os.close(os.open("/dev/pio0", os.O_RDWR))
    except OSError as error:
        sys.exit(
            f"/dev/pio0 cannot be opened: {error.strerror}. "
            "A Pi 5 needs root for it, and a current kernel and firmware. Keep your mapping."
        )


if __name__ == "__main__":
    run_helper(serve)
