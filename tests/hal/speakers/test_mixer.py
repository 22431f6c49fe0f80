"""Notes to samples, and samples to a mix."""

import tracemalloc
import wave
from array import array
from itertools import pairwise
from math import log2, sin, tau
from random import Random

import pytest

from consoled.hal.speakers.audio.messages import MOST_EFFECTS, Tune
from consoled.hal.speakers.audio.mixer import RATE, Mixer
from consoled.hal.speakers.audio.sources import SampleSource
from consoled.hal.speakers.samples import LOUDEST
from consoled.hal.speakers.synth import synthesize
from tests.support.sound_cards import strength

BLOCK = 480  # 10 ms


def tone(hertz, milliseconds=1000, priority=1, key=None):
    return Tune(key or f"game/{hertz}", [("sine", [(hertz, milliseconds)])], priority)


def new_mixer(folder=None):
    mixer = Mixer(SampleSource(folder).samples_of)
    mixer.volume = 100
    return mixer


def play(mixer, blocks=5):
    return array("h", b"".join(mixer.mix(BLOCK) for _ in range(blocks)))


def pitches(samples):
    return [hertz for hertz in range(200, 1300, 100) if strength(samples, hertz) > 500]


def steepest(samples):
    return max(abs(b - a) for a, b in pairwise(samples))


@pytest.mark.parametrize("rate", [22_050, RATE])
@pytest.mark.parametrize("hertz", [32.7, 55, 261.6, 440, 999.6, 4186])
def test_a_note_is_within_two_cents(hertz, rate):
    samples = array("h", b"".join(synthesize([("sine", [(hertz, 400)])], rate)))
    rises = [at - a / (b - a) for at, (a, b) in enumerate(pairwise(samples[200:-200])) if a < 0 <= b]
    assert abs(1200 * log2((len(rises) - 1) * rate / (rises[-1] - rises[0]) / hertz)) < 2


def test_a_crowd_loses_its_oldest_and_least_effect():
    mixer = new_mixer()
    mixer.play_effect(tone(200, priority=3))
    for hertz in range(300, 300 + 100 * MOST_EFFECTS, 100):
        mixer.play_effect(tone(hertz))
    mixer.play_effect(tone(1200, priority=0))
    assert pitches(play(mixer)) == [200, 400, 500, 600, 700, 800]


def test_an_effect_played_again_starts_over():
    mixer = new_mixer()
    mixer.play_effect(tone(400, 100))
    once = max(play(mixer))
    mixer.play_effect(tone(400, 100))
    assert max(play(mixer, 10)) == pytest.approx(once, rel=0.02)
    assert not any(play(mixer, 1)) and mixer.silent


def test_music_loops_without_a_gap():
    mixer = new_mixer()
    mixer.play_music(tone(400, 35))
    samples, loop = play(mixer, 11), RATE * 35 // 1000
    assert any(samples) and samples[loop : 2 * loop] == samples[2 * loop : 3 * loop]


@pytest.mark.parametrize("seed", range(4))
def test_nothing_clicks_or_clips(seed):
    random, mixer, samples = Random(seed), new_mixer(), array("h")
    for _ in range(150):
        tune = tone(random.uniform(60, 100), random.randint(5, 400), key=str(random.randrange(9)))
        match random.randrange(10):
            case 0:
                mixer.play_music(random.choice([tune, None]))
            case 1:
                mixer.volume = random.choice([0, 70, 100, 100])
            case _:
                mixer.play_effect(tune)
        samples += play(mixer, 1)
    assert LOUDEST / 2 < max(map(abs, samples)) <= LOUDEST
    assert steepest(samples) < 900  # a sine this low moves by 380 a sample, and a fade by 300


@pytest.mark.parametrize("note", [(440, 0), (0.001, 50), (1e300, 50), (float("nan"), 50), (440, -50)])
@pytest.mark.parametrize("shape", ["square", "noise"])
def test_music_that_cannot_be_heard_is_silence(note, shape):
    mixer = new_mixer()
    mixer.play_music(Tune("game/odd", [(shape, [note])]))
    assert not any(play(mixer))


def test_a_day_long_note_takes_little_memory():
    mixer = new_mixer()
    tracemalloc.start()
    try:
        mixer.play_music(tone(400, 86_400_000))
        for _ in range(500):
            block = mixer.mix(BLOCK)
        assert any(block) and tracemalloc.get_traced_memory()[1] < 200_000
    finally:
        tracemalloc.stop()


def record(path, hertz, rate=44_100):
    """A tenth of a second in stereo, which begins and ends at full height."""
    path.parent.mkdir(exist_ok=True)
    with wave.open(str(path), "wb") as file:
        file.setparams((2, 2, rate, 0, "NONE", ""))
        heights = (int(32_000 * sin(tau * (hertz * (at // 2) / rate + 0.25))) for at in range(rate // 5))
        file.writeframes(array("h", heights).tobytes())


def test_a_recording_takes_the_place_of_the_notes_and_loops_without_a_click(tmp_path):
    record(tmp_path / "Game/Theme.WAV", 200)
    mixer = new_mixer(tmp_path)
    mixer.play_music(tone(900, key="game/theme"))
    mixer.play_effect(tone(300))
    samples = play(mixer, 25)
    assert pitches(samples[-2400:]) == [200, 300] and steepest(samples) < 1200


@pytest.mark.parametrize("content", [b"", b"not sound" * 99])
def test_an_unreadable_recording_is_named_once_and_its_notes_play(tmp_path, capsys, content):
    (tmp_path / "game").mkdir()
    (tmp_path / "game/theme.mp3").write_bytes(content)
    mixer = new_mixer(tmp_path)
    mixer.play_music(tone(900, 20, key="game/theme"))
    assert strength(play(mixer), 900) > 5000
    assert capsys.readouterr().err.count("theme.mp3 cannot be read") == 1


def test_a_missing_folder_of_recordings_is_named(tmp_path, capsys):
    new_mixer(tmp_path / "gone")
    assert "gone cannot be read: No such file" in capsys.readouterr().err
