from random import Random

import pytest


@pytest.fixture(autouse=True)
def _seeded_chance(request, monkeypatch):
    """The page draws its dice and ids from the system. A test must meet the same ones in every run."""
    monkeypatch.setattr("random._urandom", Random(request.node.nodeid).randbytes)
