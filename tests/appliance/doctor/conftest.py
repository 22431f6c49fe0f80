import os

import pytest

from tests.appliance.doctor.card import Card


@pytest.fixture
def card(tmp_path, monkeypatch):
    monkeypatch.setattr(os, "fsync", lambda _: None)
    return Card(tmp_path / "root")
