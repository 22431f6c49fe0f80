"""Tunes and tile maps, as a hurried author might type them."""

import re
from collections import Counter
from itertools import islice
from random import Random

from msgspec import msgpack

from consoled.engine import PANEL, RED, Canvas, LevelError, Music, Sound, TileMap
from consoled.hal.speakers.synth import synthesize
from consoled.plugins.messages import SoundData
from tests.support.fuzzing import mistyped, tries

TUNE = ["C4:100 E4 | (G#4:50 -)*2 440:100", "triangle (C3:200)*2", "noise 900:100 -:300"]
WORDS = [*"()*:|-#b 09AH²٣\n\0", ")*0", ")*999999999", ":0", "0:0", "sine", "9" * 12, "9" * 400, "9" * 5000]
MAP = "name: Yard ; a comment\nspeed: 2\n\n  ####\n  #o.#\n  # o#\n  ####\n"
LETTERS = [*"#oO.:; \t\n\r\f\0\x85\xa0\ufeffİ", "", "name:", "o" * 40_000, "\n#" * 200]


def test_any_tune_is_refused_in_our_own_words_or_reaches_a_speaker():
    random, outcomes = Random(1), Counter()
    for _ in tries(400):
        voices = [mistyped(voice, WORDS, random) if random.random() < 0.4 else voice for voice in TUNE]
        try:
            sound = random.choice((Sound, Music))("tune", *voices[: random.randint(1, 3)])
        except ValueError as error:
            assert re.search("note|repeat|voice", str(error)), error
            outcomes["refused"] += 1
            continue
        outcomes["read"] += 1
        sent = msgpack.decode(msgpack.encode(SoundData.of(sound)), type=SoundData).sound()  # from a worker
        assert (sent.notes, sent.backing) == (sound.notes, sound.backing)
        start = b"".join(islice(synthesize([(sent.wave, sent.notes), *sent.backing], 8000), 2))
        assert len(start) == 2 * min(4096, 8 * sound.milliseconds)
    assert min(outcomes["refused"], outcomes["read"]) > 50


def test_any_tile_map_is_refused_with_its_line_or_is_drawn():
    random, outcomes = Random(1), Counter()
    for _ in tries(300):
        text = mistyped(MAP, LETTERS, random)
        try:
            tiles = TileMap(text, {"#": RED, "o": None})
        except LevelError as error:
            assert 1 <= int(re.match(r"line (\d+): .{10,120}$", str(error))[1]) <= len(text.splitlines())
            outcomes["refused"] += 1
            continue
        outcomes["read"] += 1
        assert {tiles[x, y] for x in range(tiles.columns) for y in range(tiles.rows)} <= {*"#o."}
        tiles.draw(Canvas(PANEL))
    assert min(outcomes["refused"], outcomes["read"]) > 30
