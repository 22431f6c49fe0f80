"""`consoled sounds`"""

import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from consoled.appliance.sound_card.programme import Programme, on_a_cabinet
from consoled.appliance.sound_card.volume import Volume
from consoled.errors import UserError
from consoled.store import Store
from consoled.store.folder import state_folder

from .find_game import games_of
from .options import add_games_config, config_at


def add_arguments(parser: ArgumentParser) -> None:
    what = parser.add_mutually_exclusive_group(required=True)
    what.add_argument("folder", nargs="?", type=Path, metavar="DIR", help="where the card is mounted")
    what.add_argument("--list", action="store_true", help="print each sound's track number and name")
    parser.add_argument("--own", type=Path, metavar="FOLDER", help="your own sounds, as GAME/SOUND.wav")
    parser.add_argument("--mp3", action="store_true", help="write MP3 instead of WAV; needs ffmpeg")
    add_games_config(parser)


def run(options: Namespace) -> int:
    store = Store(state_folder()) if on_a_cabinet() else None
    try:
        library = games_of(config_at(options.config))
        for name, fault in library.failures.items():
            print(f"Game {name} is left out: {fault}", file=sys.stderr)
        programme = Programme(library, store)
        if options.list:
            for number, key in enumerate(programme.order, 1):
                if key:
                    print(f"{number:4} {key}{'' if key in programme.sounds else ' (silent)'}")
        else:
            _write(programme, options)
    except BrokenPipeError:
        raise
    except OSError as error:
        raise UserError(
            f"{error.filename or options.folder}: {error.strerror}. Check the path, that the card is mounted "
            "and unlocked, that you may write to it, and that no disk is full. Then run this again."
        ) from None
    finally:
        if store:
            store.close()
    if games := sorted({key.partition("/")[0] for key in programme.left_out}):
        print(
            f"Left out: {', '.join(games)}. Each cabinet numbers its own games' sounds: run this there too."
        )
    return 0


def _write(programme: Programme, options: Namespace) -> None:
    volume = Volume.at(options.folder)
    tracks, written, added, removed = programme.write(volume, "mp3" if options.mp3 else "wav", options.own)
    sounds, own = sum(track.key in programme.sounds for track in tracks), sum(track.own for track in tracks)
    print(
        f"{volume.folder} has {sounds} sounds ({own} your own) in {len(tracks)} tracks. Wrote {written} files."
    )
    if removed:
        print(f"Took off your recordings that {options.own} does not have: {', '.join(removed)}.")
    if volume.is_card:
        print("Unmount the card, and put it in the module.")
    else:
        print(
            "This is not a FAT card. Copy the files to an empty one, one by one, in the order of their names."
        )
    if own and not on_a_cabinet():
        print(
            "If your own music is over 30 s long, run this on the cabinet too, so that it plays to its end."
        )
    elif added or own:
        print("Then restart the cabinet.")
