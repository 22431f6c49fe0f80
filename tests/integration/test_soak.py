import pytest

from consoled.engine import MATRIX
from tests.support.soak import soaking

pytestmark = pytest.mark.slow


def test_random_hands_and_loose_wires_break_nothing_and_leak_nothing_on_any_screen(tmp_path):
    with soaking(tmp_path, seed=1, brief=True) as soak:
        soak.run_round()
        soak.run_round(share=0.3)  # which is measured against the first


def test_so_it_is_on_one_small_matrix_with_no_code(tmp_path):
    with soaking(tmp_path, seed=1, size=MATRIX, code=None, brief=True) as soak:
        soak.run_round()
