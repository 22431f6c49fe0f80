"""`consoled simulate`"""

import json
import re
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from hashlib import sha256
from pathlib import Path

from consoled.engine import PANEL, TICK_RATE, Canvas, Cartridge, Size, seconds
from consoled.engine.size import size_of
from consoled.errors import UserError
from consoled.plugins.fault import GameError
from consoled.plugins.guarded import GuardedMatch
from consoled.plugins.levels import misplaced_levels
from consoled.plugins.replay import Replay

from .find_game import open_game
from .options import GAME_HELP, add_games_config, chosen_settings, config_at, count
from .pictures import GIF_EVERY, Film, save_png
from .writing import writing

GIF_SECONDS = 20
LONGEST_MATCH = seconds(3600)
UNATTENDED_MATCH = seconds(60)  # for a game that has no computer player


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("game", metavar="GAME", help=GAME_HELP)
    add_games_config(parser)
    parser.add_argument("--seed", type=int, default=0, metavar="N", help="the first match's seed")
    parser.add_argument("--matches", type=count, default=1, metavar="N", help="how many; default: 1")
    parser.add_argument("--size", type=_size, default=PANEL, metavar="WxH", help="default: 64x64")
    parser.add_argument("--set", action="append", default=[], metavar="KEY=CHOICE", help="choose a setting")
    parser.add_argument("--levels", type=Path, metavar="DIR", help="add the levels in DIR/GAME")
    parser.add_argument("--ticks", type=count, metavar="N", help="stop each match after this many ticks")
    parser.add_argument("--png", type=Path, metavar="F", help="save the last frame")
    parser.add_argument("--gif", type=Path, metavar="F", help=f"save the first {GIF_SECONDS} seconds")
    parser.add_argument("--replay", type=Path, metavar="F", help="save the last match for `consoled replay`")
    parser.add_argument("--json", action="store_true", help="print the results as JSON")


def run(options: Namespace) -> int:
    if options.levels and (fault := misplaced_levels(options.levels)):
        raise UserError(fault)
    with open_game(options.game, config_at(options.config), options.levels) as game:
        try:
            print(game.run(_simulate, options))
        except GameError as error:
            raise UserError(
                f"{error.fault.traceback}\n{game.cartridge.title} crashed: {error}".strip()
            ) from None
    return 0


def _simulate(cartridge: Cartridge, options: Namespace) -> str:
    if not cartridge.size_on(options.size):
        sizes = ", ".join(map(str, cartridge.sizes))
        raise UserError(f"{cartridge.title} does not fit {options.size}. Choose from: {sizes}.")
    chosen = chosen_settings(cartridge, options.set)
    limit = options.ticks or (LONGEST_MATCH if cartridge.game.computer else UNATTENDED_MATCH)
    canvas, ticks, finished, scores = Canvas(options.size), 0, 0, []
    film = Film(GIF_SECONDS)
    frame = canvas.frame()
    for seed in range(options.seed, options.seed + options.matches):
        match = GuardedMatch(cartridge, seed, chosen)
        if not options.replay:
            match.input_log = None
        for _ in range(limit):
            if match.game.over:
                break
            match.step()
            match.draw(canvas)
            frame = canvas.frame()
            if options.gif and ticks % GIF_EVERY == 0 and ticks < seconds(GIF_SECONDS):
                film.add(frame)
            ticks += 1
        finished += match.game.over
        scores.append(match.game.scores)
    if options.png:
        save_png(frame, options.png)
    if options.gif:
        film.save(options.gif)
    if options.replay:
        with writing(options.replay) as draft:
            draft.write_bytes(Replay.of(match).packed())
    results = {"ticks": ticks, "finished": finished, "scores": scores}
    digest = sha256(frame.image().tobytes() + json.dumps(results).encode()).hexdigest()
    if options.json:
        return json.dumps({**results, "digest": digest})
    return (
        f"{finished} of {options.matches} finished in {ticks} ticks ({ticks / TICK_RATE:.0f} s of play)\n"
        f"Scores: {', '.join('-'.join(map(str, score)) for score in scores)}"
    )


def _size(text: str) -> Size:
    found = re.fullmatch(r"(\d{1,3})x(\d{1,3})", text.lower())
    if not found or not all(8 <= int(side) <= 512 for side in found.groups()):
        raise ArgumentTypeError("write it like 64x64, with each side from 8 to 512")
    return size_of(int(found[1]), int(found[2]))
