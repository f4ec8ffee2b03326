from random import Random

import pytest

from ui.app.screens.room import flow


@pytest.fixture(autouse=True)
def _seeded_bots(monkeypatch):
    monkeypatch.setattr(flow, "SystemRandom", lambda: Random(1))
