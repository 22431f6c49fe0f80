"""A store's life on a failing card. Each function runs in a process that has failing_disk.c preloaded."""

import ctypes
import logging
import shutil
import sys
from contextlib import closing
from itertools import count
from pathlib import Path
from random import Random

from consoled.store import Store, file, recovery, saver
from consoled.store.contents import Contents
from tests.support.waiting import wait_for

RELEASED = Path(__file__).with_name("schema-1.db")
PAGE = 4096
SCOPES = ("game/tennis", "calibration", "card")


def held(store):
    return set(store.scores()), [store.recall(scope) for scope in SCOPES], dict(store.plays), store.tracks


def on_disk(path):
    """What the next start would hold. It fails if that start would have anything to mend."""
    with file.transaction(path) as connection:
        contents = Contents(file.read(connection).rows)
    settings = [contents.settings.get(scope, {}) for scope in SCOPES]
    return set(contents.scores.values()), settings, dict(contents.plays), contents.tracks


def saved(store):
    wait_for(lambda: store.settled and store.saving, timeout=5, every=0.0005)


def each_call_fails_once(folder, every=1):
    """From no store, and from a released one: two starts, with a score and a play in each."""
    countdown, failed_call = (
        ctypes.c_int.in_dll(ctypes.CDLL(None), name) for name in ("countdown", "failed_call")
    )
    kinds = set()
    for upgraded in (False, True):
        for call in count(1, every):
            shutil.rmtree(folder)
            folder.mkdir()
            if upgraded:
                shutil.copy(RELEASED, folder / "console.db")
            countdown.value, confirmed = call, set()
            for _ in range(2):
                with closing(Store(folder)) as store:
                    confirmed.add(store.add_score("tennis", "", 1, "NEW"))
                    store.count_play("tennis")
                    saved(store)
            unspent, countdown.value = countdown.value, 0
            scores, _, plays, _ = on_disk(folder / "console.db")
            assert confirmed <= scores and len(scores) == 2 + 149 * upgraded, call
            assert plays["tennis"] == 2, call
            assert not list(folder.glob("*damaged*")), call
            kinds.add(chr(failed_call.value))
            if unspent:
                break
        print(call - 1, "calls")
    assert kinds == set("rws")


def some_calls_fail_once(folder):
    each_call_fails_once(folder, every=11)


def survives(folder, damages):
    """The file has one score more than its good copy: that one alone may be lost, and none may change."""
    path, good = folder / "console.db", folder / "console.db.good"
    shutil.copy(RELEASED, path)
    Store(folder).close()
    copy = good.read_bytes()
    with closing(Store(folder)) as store:
        older = held(store)
        store.add_score("tennis", "", 2, "NEW")
        newer = held(store)
    whole = path.read_bytes()
    # Each case brings its own good copy, and rewriting it twice a case would take a third of the time.
    recovery.refresh_good_copy = lambda path: None
    for name, damaged in damages(whole):
        for leftover in folder.iterdir():
            leftover.unlink()
        path.write_bytes(damaged)
        good.write_bytes(copy)
        with closing(Store(folder)) as store:
            score = store.add_score("tennis", "", 3, "END")
            saved(store)
        scores, *rest = on_disk(path)
        assert score in scores and (scores - {score}, *rest) in (older, newer), name
        if (scores - {score}, *rest) == older:
            assert (folder / "console.db.damaged-1").read_bytes() == damaged, name


def each_page_is_zeroed(folder):
    def damages(whole):
        for at in range(0, len(whole), PAGE):
            yield f"zeroed at {at}", whole[:at] + bytes(PAGE) + whole[at + PAGE :]
            yield f"cut at {at}", whole[:at]

    survives(folder, damages)


def bits_are_flipped(folder, every=1):
    def damages(whole):
        random = Random(1)
        # Most of a file is empty, so the sample favours its header, its pages' headers and its rows.
        heads = [page + at for page in range(PAGE, len(whole), PAGE) for at in range(12)]
        used = [at for at, byte in enumerate(whole) if byte]
        for places, flips in ((range(112), 250), (heads, 150), (used, 550), (range(len(whole)), 50)):
            for bit in random.sample([8 * at + bit for at in places for bit in range(8)], flips)[::every]:
                damaged = bytearray(whole)
                damaged[bit // 8] ^= 1 << bit % 8
                yield divmod(bit, 8), damaged

    survives(folder, damages)


def some_bits_are_flipped(folder):
    bits_are_flipped(folder, every=20)


if __name__ == "__main__":
    logging.disable()
    recovery.PAUSES, saver._FIRST_RETRY = (0,), 0.001
    globals()[sys.argv[1]](Path(sys.argv[2]))
