"""`consoled simulate`"""

import json
import re
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from datetime import datetime
from hashlib import sha256
from pathlib import Path

from consoled.engine import PANEL, TICK_RATE, Canvas, Cartridge, Frame, Size, seconds
from consoled.engine.ambient import Surroundings
from consoled.engine.scene_contract import frames
from consoled.engine.size import size_of
from consoled.errors import UserError
from consoled.plugins.guarded import GuardedMatch
from consoled.plugins.levels import misplaced_levels
from consoled.plugins.replay import Replay

from .find_game import open_game, run_job
from .options import GAME_HELP, add_games_config, chosen_settings, config_at, count
from .pictures import GIF_EVERY, Film, save_png
from .writing import writing

GIF_SECONDS = 20
LONGEST_MATCH = seconds(3600)
UNATTENDED_MATCH = seconds(60)  # for a game that has no computer player
_SCENE_TIME = datetime(2030, 6, 21, 10, 8, 30)  # fixed, so that a seed always gives the same digest


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("game", metavar="GAME", help=GAME_HELP)
    add_games_config(parser)
    parser.add_argument("--seed", type=int, default=0, metavar="N", help="the first match's seed")
    parser.add_argument("--matches", type=count, default=1, metavar="N", help="how many; default: 1")
    parser.add_argument("--size", type=_size, default=PANEL, metavar="WxH", help="default: 64x64")
    parser.add_argument("--set", action="append", default=[], metavar="KEY=CHOICE", help="choose a setting")
    parser.add_argument("--levels", type=Path, metavar="DIR", help="add the levels in DIR/GAME")
    parser.add_argument("--ticks", type=count, metavar="N", help="stop each match after this many ticks")
    parser.add_argument("--time", type=_time, metavar="WHEN", help="a scene's clock, as 2030-06-21T08:15")
    parser.add_argument("--png", type=Path, metavar="F", help="save the last frame")
    parser.add_argument("--gif", type=Path, metavar="F", help=f"save the first {GIF_SECONDS} seconds")
    parser.add_argument("--replay", type=Path, metavar="F", help="save the last match for `consoled replay`")
    parser.add_argument("--json", action="store_true", help="print the results as JSON")


def run(options: Namespace) -> int:
    if options.levels and (fault := misplaced_levels(options.levels)):
        raise UserError(fault)
    with open_game(options.game, config_at(options.config), options.levels) as game:
        print(run_job(game, _simulate, options))
    return 0


def _simulate(cartridge: Cartridge, options: Namespace) -> str:
    if not cartridge.size_on(options.size):
        sizes = ", ".join(map(str, cartridge.sizes))
        raise UserError(f"{cartridge.title} does not fit {options.size}. Choose from: {sizes}.")
    if cartridge.is_scene:
        return _run_scene(cartridge, options)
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
    if options.replay:
        with writing(options.replay) as draft:
            draft.write_bytes(Replay.of(match).packed())
    words = (
        f"{finished} of {options.matches} finished in {ticks} ticks ({ticks / TICK_RATE:.0f} s of play)\n"
        f"Scores: {', '.join('-'.join(map(str, score)) for score in scores)}"
    )
    return _report(options, frame, film, {"ticks": ticks, "finished": finished, "scores": scores}, words)


def _run_scene(cartridge: Cartridge, options: Namespace) -> str:
    if options.replay:
        raise UserError(f"{cartridge.title} is a scene, which has no replay. Its --seed shows it again.")
    surroundings = Surroundings(options.size, options.time or _SCENE_TIME)
    match = GuardedMatch(cartridge, options.seed, surroundings=surroundings)
    film, filmed, drawn = Film(GIF_SECONDS), 0, 0
    for frame in frames(match, Canvas(options.size), options.ticks or seconds(GIF_SECONDS)):
        drawn += 1
        while options.gif and filmed < min(match.game.tick, seconds(GIF_SECONDS)):
            film.add(frame)
            filmed += GIF_EVERY
    words = f"{drawn} frames in {match.game.tick / TICK_RATE:.0f} s"
    return _report(options, frame, film, {"ticks": match.game.tick, "frames": drawn}, words)


def _report(options: Namespace, last: Frame, film: Film, results: dict[str, object], words: str) -> str:
    if options.png:
        save_png(last, options.png)
    if options.gif:
        film.save(options.gif)
    digest = sha256(last.image().tobytes() + json.dumps(results).encode()).hexdigest()
    return json.dumps({**results, "digest": digest}) if options.json else words


def _time(text: str) -> datetime:
    try:
        return datetime.fromisoformat(text)
    except ValueError:
        raise ArgumentTypeError("write it like 2030-06-21T08:15") from None


def _size(text: str) -> Size:
    found = re.fullmatch(r"(\d{1,3})x(\d{1,3})", text.lower())
    if not found or not all(8 <= int(side) <= 512 for side in found.groups()):
        raise ArgumentTypeError("write it like 64x64, with each side from 8 to 512")
    return size_of(int(found[1]), int(found[2]))
