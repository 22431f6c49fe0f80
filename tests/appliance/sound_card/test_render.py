import wave
from array import array
from cmath import exp, tau

import pytest

from consoled.appliance.sound_card.render import RATE, render
from consoled.engine import Music, Sound


@pytest.fixture
def samples_of(tmp_path):
    def samples_of(sound):
        render(sound, tmp_path / "it.wav")
        with wave.open(str(tmp_path / "it.wav")) as file:
            return array("h", file.readframes(file.getnframes()))

    return samples_of


def strength(samples, hertz):
    return (
        abs(sum(one * exp(1j * tau * hertz * at / RATE) for at, one in enumerate(samples))) * 2 / len(samples)
    )


def test_all_three_voices_are_heard_and_the_tune_is_loudest(samples_of):
    samples = samples_of(Music("chord", "400:200", "500:200", "600:200", wave="sine"))
    tune, second, third, other = (strength(samples, hertz) for hertz in (400, 500, 600, 700))
    assert tune > 1.5 * second and second == pytest.approx(third, rel=0.01) and third > 50 * other


def test_the_loudest_voices_in_unison_keep_their_shape(samples_of):
    alone, together = (samples_of(Sound("it", *["triangle 100:100"] * count)) for count in (1, 3))
    assert max(alone) < max(together) < 2**15 - 1
    assert list(together) == pytest.approx([one * max(together) / max(alone) for one in alone], abs=8)


def test_quick_notes_stay_in_time_with_slow_ones(samples_of):
    samples = samples_of(Music("it", "-:1900 -:100", "(-:19)*100 440:100"))
    assert len(samples) == 2 * RATE
    assert next(at for at, one in enumerate(samples) if one) == RATE * 19 // 10 + 1
