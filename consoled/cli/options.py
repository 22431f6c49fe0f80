"""Options that several commands take."""

from argparse import ArgumentParser
from pathlib import Path

from consoled.daemon.config import INSTALLED


def add_cabinet_config(parser: ArgumentParser) -> None:
    """For a command that cannot do without one."""
    parser.add_argument("--config", type=Path, default=INSTALLED, metavar="FILE", help="default: %(default)s")
