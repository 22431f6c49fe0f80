"""Pads with any set of buttons and axes, and any lesson or seat stored for them."""

import json
from random import Random

from consoled.hal.controls.inputs import ROLES
from tests.support.chips.input import InputChip
from tests.support.den import Den
from tests.support.fuzzing import mistyped, tries
from tests.support.in_process import input_bus

MODELS = [(0x16C0, 0x05E1), (0x2DC8, 1), (0xD209, 0x0420), (0xD209, 1), (0x0079, 6)]
KEY_RUNS = [range(1, 110), range(0x100, 0x104), range(0x120, 0x130), range(0x130, 0x140)]
KEY_RUNS += [range(0x197, 0x19D), range(0x220, 0x224), range(0x2C0, 0x2E8)]
TRAVELS = [(-1, 1), (0, 255), (-32768, 32767), (0, 0), (0, 1), (-(2**31), 2**31 - 1)]
SLIPS = [*'[]",-0479 ', "", "null", "1e9", "9" * 5000, "[" * 3000]


def any_pad(random):
    keys = set()
    for run in random.sample(KEY_RUNS, random.randint(1, 4)):
        count = random.randint(1, len(run))
        keys.update(random.choice((run, run[:count], random.sample(run, count))))
    codes = random.sample([*range(11), 16, 17, 40], random.randrange(14))
    axes = {code: (*(ends := random.choice(TRAVELS)), random.randint(*ends)) for code in codes}
    return InputChip(random.choice(["Pad", " ", "é" * 60]), *random.choice(MODELS), keys, axes)


def any_lesson(pad, random):
    signals = [[1, key, 1] for key in sorted(pad.keys)[:6]] + [[3, axis, -1] for axis in range(3)]
    text = json.dumps([[signal, [random.choice(ROLES), random.randrange(4)]] for signal in signals])
    return random.choice((text, mistyped(text, SLIPS, random)))


def test_any_pad_works_some_seat_and_leaves_nothing_held(tmp_path, monkeypatch):
    random, den, stirred = Random(1), Den(input_bus(tmp_path, monkeypatch), games=[]), 0
    players = den.inputs.controls.players
    den.shell.update = den.shell.draw = lambda _: None  # no screen may teach it, or erase anything
    for _ in tries(40):
        pads = [any_pad(random) for _ in range(random.randint(1, 3))]
        for port, pad in enumerate(pads):
            model = "{:04x}:{:04x}".format(*pad.id[1:3])
            den.store.remember("gamepad-layouts-1", model, random.choice(("", any_lesson(pad, random))))
            for identity in den.store.recall("gamepad-seats-1"):
                den.store.remember("gamepad-seats-1", identity, mistyped("1 2", SLIPS, random))
            den.bus.plug(pad, port)
        den.tick(2)
        for pad in random.choices(pads, k=15):
            pad.press(random.choice(sorted(pad.keys)))
            for code, (least, most, _) in pad.axes.items():
                pad.move(code, random.choice((least, most, random.randint(least, most))))
            den.tick()
            assert all(abs(one.x) <= 1 and abs(one.y) <= 1 for one in players)
        stirred += any(one.fire.held for one in players)
        for pad in pads:
            den.bus.unplug(pad)
        den.tick(8)
        assert not any(one.x or one.y or one.fire.held for one in players)
    assert stirred > 15
