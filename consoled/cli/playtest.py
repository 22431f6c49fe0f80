"""`consoled playtest`"""

import json
from argparse import ArgumentParser, Namespace
from dataclasses import asdict

from consoled.engine import Cartridge
from consoled.errors import UserError
from consoled.playtest.series import Playtest
from consoled.playtest.verdicts import notes, verdicts

from .find_game import open_game, run_job
from .options import GAME_HELP, add_games_config, chosen_settings, config_at, count

_WORDS = {True: "ok", False: "MISSED", None: "unknown"}


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("game", metavar="GAME", help=GAME_HELP)
    add_games_config(parser)
    parser.add_argument("--seed", type=int, default=0, metavar="N", help="the first match's seed")
    parser.add_argument(
        "--matches", type=count, default=20, metavar="N", help="the novice's, at each strength; default: 20"
    )
    parser.add_argument("--set", action="append", default=[], metavar="KEY=CHOICE", help="choose a setting")
    parser.add_argument("--people", type=count, metavar="N", help="how many seats the scripted players take")
    parser.add_argument("--json", action="store_true", help="print the results as JSON")


def run(options: Namespace) -> int:
    with open_game(options.game, config_at(options.config)) as game:
        print(run_job(game, _playtest, options))
    return 0


def _playtest(cartridge: Cartridge, options: Namespace) -> str:
    game, seeds = cartridge.game, range(options.seed, options.seed + options.matches)
    if cartridge.is_scene:
        raise UserError(f"{cartridge.title} is a scene, which nobody plays. `consoled simulate` can film it.")
    people = options.people or (1 if game.computer else game.seats)
    if people > game.seats:
        raise UserError(f"{cartridge.title} seats {game.seats}. Give --people {game.seats} or fewer.")
    results = Playtest(cartridge, chosen_settings(cartridge, options.set), seeds, people).run()
    found, remarks = verdicts(results, game, people), list(notes(results, game, people))
    passed = all(each.ok for each in found)
    if options.json:
        return json.dumps(
            {**asdict(results), "verdicts": list(map(asdict, found)), "notes": remarks, "passed": passed}
        )
    width = max(len(each.found) for each in found)
    return "\n".join(
        [
            f"{cartridge.title}, from seed {options.seed}: medians of scripted players, not people",
            *(
                f"  {each.measure:<22} {each.found:<{width}}  {each.target:<28} {_WORDS[each.ok]}"
                for each in found
            ),
            *remarks,
            f"{sum(each.ok is True for each in found)} of {len(found)} measures are on target.",
        ]
    )
