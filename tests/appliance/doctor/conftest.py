import pytest

from tests.appliance.doctor.card import Card


@pytest.fixture
def card(tmp_path):
    return Card(tmp_path / "root")
