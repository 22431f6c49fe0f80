"""The `--model` option, for an image that is prepared away from the Pi that will boot it."""

from argparse import ArgumentParser

from consoled.config.board import Board


def add_model_argument(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--model",
        type=Board,
        dest="board",
        metavar="NAME",
        help='for an image: such as "Raspberry Pi 4 Model B"',
    )
