"""`consoled run`"""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from consoled import light_msgspec  # noqa: F401
from consoled.config.board import Board
from consoled.config.file import read_section
from consoled.daemon.config import INSTALLED, Config, load_config, section_class
from consoled.daemon.journal import start_logging
from consoled.daemon.service import serve

from .options import game_or_file


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--config", type=Path, metavar="FILE", help=f"default: {INSTALLED}, if it exists")
    parser.add_argument("--virtual", action="store_true", help="use no hardware, and play in a browser")
    parser.add_argument(
        "--game",
        metavar="NAME",
        help="open a game or a scene at once. A .py file starts again whenever it is saved",
    )
    parser.add_argument(
        "--level", type=Path, metavar="FILE", help="play only this level, and again whenever it is saved"
    )
    parser.add_argument("--port", type=int, metavar="N", help="the web page's port; 0 picks a free one")


def run(options: Namespace) -> int:
    path = options.config or (INSTALLED if not options.virtual and INSTALLED.exists() else None)
    config = load_config(path) if path else Config(None, Board.detect(), {})
    if options.port is not None:
        _set_port(config, options.port)
    game = options.game and game_or_file(options.game)
    start_logging()
    serve(config, virtual=options.virtual or not path, first_game=game, level=options.level)
    return 0


def _set_port(config: Config, port: int) -> None:
    web = config.sections.get("web")
    written = {key: getattr(web, key) for key in web.__struct_fields__} if web else {}
    config.sections["web"] = read_section("web", written | {"port": port}, section_class("web"), config.board)
