"""All that reaches a sound card from outside: the kernel's list, recordings, and the helper's messages."""

import wave
from array import array
from collections import Counter
from itertools import islice
from random import Random
from typing import get_args

from msgspec import msgpack

from consoled.engine.sound import Wave
from consoled.hal.speakers.audio.cards import not_found, playable_cards
from consoled.hal.speakers.audio.messages import PlayRequest, Tune
from consoled.hal.speakers.audio.mixer import Mixer
from consoled.hal.speakers.audio.sources import SampleSource
from tests.support.fuzzing import bitten, tries
from tests.support.sound_cards import KNOWN, SoundCards

BLIP = Tune("toy/blip", [("square", [(440.0, 30), (0.0, 10)]), ("noise", [(900.0, 40)])])


def test_any_list_of_cards_gives_only_cards_that_can_play(tmp_path):
    random, counts = Random(1), set()
    SoundCards(tmp_path).plug(*KNOWN)
    listing = tmp_path / "proc/asound/cards"
    whole = listing.read_bytes()
    for _ in tries(200):
        listing.write_bytes(bitten(whole, random)[: random.choice((None, random.randrange(len(whole))))])
        cards = playable_cards(tmp_path)
        assert all((tmp_path / f"proc/asound/card{card.number}/pcm0p").exists() for card in cards)
        assert all(card.id in not_found(cards, "usb")[0] for card in cards)
        counts.add(len(cards))
    assert counts >= {0, 3, 6}


def test_any_recording_plays_or_gives_way_to_its_notes(tmp_path, capsys):
    random, outcomes = Random(1), Counter()
    (path := tmp_path / "toy/blip.wav").parent.mkdir()
    for _ in tries(100):
        with wave.open(str(path), "wb") as file:
            file.setparams((random.randint(1, 6), random.randint(1, 4), 22050, 0, "NONE", ""))
            file.writeframes(random.randbytes(random.choice((0, 24, 2400))))
        data = path.read_bytes()
        path.write_bytes(bitten(data[:44], random) + data[44:])
        pieces, _ = SampleSource(tmp_path).samples_of(BLIP)
        samples = b"".join(islice(pieces, 3))
        assert samples and len(samples) % 2 == 0
        outcomes["its notes play" in capsys.readouterr().err] += 1
    assert min(outcomes[True], outcomes[False]) > 5


def any_tune(random):
    """Out to the limits of what a game may ask for."""
    pitches, lengths = (0, 5e-324, 7.9, 8, 440, 23_999.9, 24_000, 10**6), (0, 1, 5, 100, 10**8)
    parts = [
        (form, [(random.choice(pitches), random.choice(lengths)) for _ in range(random.randrange(4))])
        for form in random.sample(get_args(Wave), random.randint(1, 3))
    ]
    return Tune(f"toy/{random.randrange(9)}", parts, random.choice((-(2**63), 0, 1, 2**63)))


def test_any_request_is_mixed_without_clipping():
    random, mixer, loudest = Random(1), Mixer(SampleSource(None).samples_of), 0
    for _ in tries(100):
        effects = [any_tune(random) for _ in range(random.randrange(7))]
        sent = PlayRequest([], random.choice((0, 70, 100)), effects, random.choice((None, any_tune(random))))
        request = msgpack.decode(msgpack.encode(sent), type=PlayRequest)
        mixer.volume = request.volume
        mixer.play_music(request.music)
        for effect in request.effects:
            mixer.play_effect(effect)
        block = array("h", mixer.mix(384))
        assert len(block) == 384
        loudest = max(loudest, *map(abs, block))
    assert 5000 < loudest < 2**15 - 1
