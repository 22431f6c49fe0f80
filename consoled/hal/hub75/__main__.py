"""The panel's helper, the only privileged process. It trusts the config file, and not the daemon."""

import sys
from collections.abc import Callable

from PIL import Image

from ..board import Board
from ..config_file import read_section, read_tables
from ..helper_main import Daemon, run_helper
from .settings import Settings


def serve(daemon: Daemon, before_start: Callable[[Settings], object] = lambda settings: None) -> None:
    board = Board.detect()
    settings = read_section("hub75", read_tables(sys.argv[1])["hub75"], Settings, board)
    before_start(settings)
    from rgbmatrix import RGBMatrix, RGBMatrixOptions

    options = RGBMatrixOptions()
    for name, value in settings.library_options(board).items():
        setattr(options, name, value)
    matrix = RGBMatrix(options=options)
    image = Image.new("RGB", settings.dimensions())
    matrix.SetImage(image)  # if the library could not start, this raises, where any other call would segfault
    spare = matrix.CreateFrameCanvas()
    try:
        for pixels, brightness in filter(None, daemon.messages(tuple[bytes, int])):
            if pixels:
                image.frombytes(pixels, "raw", "RGBX")
                spare.brightness = settings.library_brightness(brightness)
                spare.SetImage(image)
                spare = matrix.SwapOnVSync(spare)
            daemon.send(None)
    finally:
        matrix.Clear()


if __name__ == "__main__":
    run_helper(serve)
