import pytest

from consoled.engine import Music, Sound


def test_notes_are_names_hertz_or_rests_and_keep_the_last_length():
    sound = Sound("tune", "A4:80 A#4 Bb4 330:20 -")
    assert sound.notes == ((440, 80), (466.2, 80), (466.2, 80), (330, 20), (0, 20))
    assert sound.milliseconds == 280


def test_a_wrong_note_is_named():
    with pytest.raises(ValueError, match="'H4' is not a note"):
        Sound("tune", "A4 H4")


def test_repeats_nest_and_bar_lines_are_only_for_the_eye():
    assert (
        Sound("tune", "1:10 ((2 3:20)*2|4)*2 | 5").notes
        == Sound("tune", f"1:10 {'2:10 3:20 2:10 3:20 4 ' * 2}5").notes
    )


def test_each_voice_has_its_wave_and_short_ones_repeat_in_music_alone():
    voices = "sine 1:100 2 3 4", "noise 5:50 -:150", "6:400"
    music = Music("tune", *voices, wave="triangle")
    assert (music.wave, len(music.notes), music.milliseconds) == ("sine", 4, 400)
    assert music.backing == (("noise", ((5, 50), (0, 150)) * 2), ("triangle", ((6, 400),)))
    assert Sound("chord", *voices).backing[0].notes == ((5, 50), (0, 150))


@pytest.mark.parametrize(
    ("voices", "words"),
    [
        (["A4"] * 4, "4 voices. The most is 3"),
        (["A4:400", "A3:500"], "voice 2 of 'tune' lasts 500 ms, and the first 400 ms"),
        (["A4:400", "A3:200", "A2:300"], "voice 3 .* evenly"),
        (["A4", "triangle"], "has no notes"),
        (["(A4 B4"], "not ended"),
        (["A4)*2"], "does not end a repeat"),
        (["(A4)x2"], r"like \(C4 E4\)\*2"),
        (["((A4)*9999)*999999999"], "over 10000 notes"),
        (["A4:99999999", "A3:1"], "over 10000 notes"),
    ],
)
def test_a_mistake_in_a_tune_is_named(voices, words):
    with pytest.raises(ValueError, match=words):
        Music("tune", *voices)
