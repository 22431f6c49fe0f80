from string import ascii_uppercase, digits, punctuation

import pytest

from consoled.engine import LARGE, SMALL, WHITE, lettering

pytestmark = pytest.mark.parametrize("font", [SMALL, LARGE], ids=["small", "large"])


def ink(text, font):
    image = lettering(text, WHITE, font).image
    assert image.height == font.height
    return {(x, y) for x in range(image.width) for y in range(image.height) if image.getpixel((x, y))[3]}


def test_all_of_ascii_and_the_signs_have_a_shape_of_their_own(font):
    characters = f"{ascii_uppercase}{digits}{punctuation} °♥▼"
    assert len({frozenset(ink(character, font)) for character in characters}) == len(characters)


def test_letters_stand_apart_from_the_digits_that_they_resemble(font):
    for letter, digit in ("S5", "O0", "Z2", "B8", "I1", "G6"):
        assert len(ink(letter, font) ^ ink(digit, font)) >= (4 if letter == "S" else 2), letter


def test_the_s_of_seconds_is_shorter_than_any_digit(font):
    unit = [y for x, y in ink("157.6s", font) if x > font.width("157.6")]
    assert min(unit) > 0 and max(unit) == font.height - 1
    assert min(y for x, y in ink("1st", font) if font.width("1") < x < font.width("1 ") + 1) == 0


def test_accents_are_folded_and_other_scripts_are_question_marks(font):
    for written, plain in {
        "Zoë Zoe\u0308": "ZOE ZOE",
        "Łódź, Ærø, Straße, œuf, İ\u0131": "LODZ, AERO, STRASSE, OEUF, II",
        "\u201cit\u2019s\u201d \u2014 21\u2103\u2026": '"IT\'S" - 21°C...',
        "猫\ud800": "??",
        "\u0301": "",
    }.items():
        assert ink(written, font) == ink(plain, font), ascii(written)
        assert font.width(written) == font.width(plain)
