"""A quick share of `magical-athlete room-trial games`. Each game raises `Failure` if a check fails."""

from collections import Counter

import pytest

from engine.room.replica import Replica
from ui.devtools.rooms.troubled import TROUBLES, WITHOUT_SPLITS, Failure, TroubledGame


def test_games_finish_with_one_record_through_every_trouble():
    counts = sum((TroubledGame(seed).play().counts for seed in range(16)), Counter())
    assert all(counts[trouble] for trouble in (*TROUBLES, "time-outs"))


def test_refreshes_and_leaving_hosts_undo_nothing_that_was_shown():
    counts = sum((TroubledGame(seed, WITHOUT_SPLITS).play().counts for seed in range(8)), Counter())
    assert counts["host leaves"] > 0


def test_the_trial_fails_a_game_in_which_shown_moves_are_undone(monkeypatch):
    monkeypatch.setattr(Replica, "rewinds", property(lambda replica: 1, lambda replica, count: None), raising=False)
    with pytest.raises(Failure, match="undone"):
        TroubledGame(0, ["refresh"]).play()


def test_a_seed_repeats_a_game():
    assert TroubledGame(12).play() == TroubledGame(12).play()
