"""`consoled replay`"""

import os
import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from pathlib import Path

from consoled import __version__
from consoled.daemon.config import Config
from consoled.engine import TICK_RATE, Canvas, Cartridge
from consoled.errors import UserError
from consoled.plugins.fault import GameError
from consoled.plugins.guarded import GuardedMatch
from consoled.plugins.open_game import OpenGame, source_of
from consoled.plugins.replay import Replay, read_replay
from consoled.store.folder import state_folder

from .find_game import open_game
from .options import GAME_HELP, add_games_config, config_at
from .pictures import GIF_EVERY, Film

_LONGEST_GIF = 300


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "file", type=Path, metavar="FILE", help="a path, or the name of one that the console saved"
    )
    parser.add_argument(
        "--game", metavar="GAME", help=f"{GAME_HELP}; default: the game that the replay names"
    )
    add_games_config(parser)
    parser.add_argument("--gif", type=Path, metavar="F", help="save the match as a GIF")
    parser.add_argument(
        "--seconds",
        type=_seconds,
        default=60,
        metavar="N",
        help="the GIF has the last N seconds; default: 60",
    )


def run(options: Namespace) -> int:
    try:
        return _replay(options)
    except UserError as error:
        error.status = max(2, error.status)  # 1 means that the game crashed again
        raise


def _replay(options: Namespace) -> int:
    replay, config = read_replay(_found(options.file)), config_at(options.config)
    with open_game(options.game, config) if options.game else _its_own_game(replay, config) as game:
        _say_what_differs(replay, game.cartridge)
        try:
            print(game.run(_play, replay, options.gif, options.seconds))
        except GameError as error:
            fault = error.fault
            print(f"{fault.traceback}\n{game.cartridge.title} crashed at tick {fault.tick}: {fault}".strip())
            return 1
    return 0


def _found(file: Path) -> Path:
    folder = state_folder() / "replays"
    if found := next(filter(os.path.exists, (file, folder / file)), None):
        return found
    saved = ", ".join(sorted(path.name for path in folder.glob("*.replay"))) or "none yet"
    raise UserError(f"There is no file {file}. Saved in {folder}: {saved}.")


def _its_own_game(replay: Replay, config: Config) -> OpenGame:
    try:  # by name: a replay never chooses a file to run
        return OpenGame(source_of(replay.game, config.folder(config.console.games)), None)
    except UserError as error:
        raise UserError(f"{error}\nFor a game in a single file, add --game FILE.py.") from None


def _say_what_differs(replay: Replay, found: Cartridge) -> None:
    saved = f"{replay.game} version {replay.game_version} on consoled {replay.console_version}"
    if saved != (here := f"{found.name} version {found.game.version} on consoled {__version__}"):
        print(f"It was saved from {saved}, and this is {here}, so play may differ.", file=sys.stderr)


def _play(found: Cartridge, replay: Replay, gif: Path | None, seconds: int) -> str:
    canvas, ticks, film = Canvas(replay.size), 0, Film(seconds)
    match = replay.new_match(found)
    try:
        for passed in replay.play(match, canvas):
            # The canvas is as the last turn left it. Drawing just for the GIF could change a careless game.
            if gif and ticks and ticks // GIF_EVERY != (ticks - passed) // GIF_EVERY:
                film.add(canvas.frame())
            ticks += passed
    except GameError:
        if gif and ticks > GIF_EVERY:
            film.save(gif)
        raise
    if not gif:
        return _outcome(replay, match, ticks)
    film.add(canvas.frame())
    film.save(gif)
    held = f"the last {seconds} s. Raise --seconds for more" if ticks > seconds * TICK_RATE else "all of it"
    return f"{_outcome(replay, match, ticks)}\n{gif} has {held}."


def _outcome(replay: Replay, match: GuardedMatch, ticks: int) -> str:
    scores = match.game.scores
    outcome = f"{match.cartridge.title} played {ticks} ticks ({ticks / TICK_RATE:.0f} s). "
    outcome += f"Scores: {'-'.join(map(str, scores))}"
    if replay.cut_short:
        outcome += f"\nThe match went on for longer than a replay holds.\n{replay.crash}"
    elif replay.crash:
        outcome += (
            "\nIt did not crash this time: it is mended, or `consoled verify` will find that it is not "
            f"deterministic. The saved crash was: {replay.crash.splitlines()[-1]}"
        )
    elif list(scores) != replay.scores:
        saved = "-".join(f"{score:.15g}" for score in replay.scores)
        outcome += f"\nPlay differed: the saved match ended {saved}."
    return outcome.rstrip()


def _seconds(text: str) -> int:
    if not text.isdecimal() or not 1 <= int(text) <= _LONGEST_GIF:
        raise ArgumentTypeError(f"it must be a whole number from 1 to {_LONGEST_GIF}")
    return int(text)
