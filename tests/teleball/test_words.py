import pytest
from hypothesis import given
from hypothesis import strategies as st

from consoled.teleball import CourtState, words

HANDHELD_BITS = (1 << 19) - 1


@pytest.mark.parametrize(
    ("paddle", "court", "packet"),
    [
        (2, CourtState(3, 5), "A4000000"),
        (0, CourtState(0, 1, 0, 2), "BE050000"),
        (6, CourtState(4, -1, 3, 2), "180C0000"),
        (6, CourtState(3, 8, 0, 3), "E00F0000"),
    ],
)
def test_a_handheld_reads_the_bytes_that_another_handheld_would_send(paddle, court, packet):
    word = words.paddle_bits(paddle) | words.court_bits(court)
    assert words.to_packet(word & HANDHELD_BITS) == bytes.fromhex(packet)


@given(
    st.integers(0, 7), st.integers(0, 7), st.integers(0, 3), st.integers(0, 2), st.booleans(), st.booleans()
)
def test_the_slave_sees_the_masters_court_from_the_other_end(x, y, ahead, behind, swap, paused):
    own, other = (behind, ahead) if swap else (ahead, behind)
    word = words.court_bits(CourtState(x, y, own, other, paused))
    assert words.read_court(word, CourtState()) == CourtState(7 - x, 7 - y, other, own, paused)


@given(st.integers(), st.builds(CourtState, st.integers(), st.integers(), st.integers(), st.integers()))
def test_values_off_the_field_never_spill_into_a_flag(paddle, court):
    word = words.paddle_bits(paddle) | words.court_bits(court)
    assert word & 0x7F000 == 0
    assert 0 <= word < words.BYE
