"""A quick share of `magical-athlete room-trial games`. Each game raises `Failure` if a check fails."""

from collections import Counter

from ui.devtools.rooms.troubled import TROUBLES, WITHOUT_SPLITS, TroubledGame


def test_games_finish_with_one_record_through_every_trouble():
    counts = sum((TroubledGame(seed).play().counts for seed in range(16)), Counter())
    assert all(counts[trouble] for trouble in (*TROUBLES, "time-outs"))


def test_refreshes_and_leaving_hosts_undo_nothing_that_was_shown():
    counts = sum((TroubledGame(seed, WITHOUT_SPLITS).play().counts for seed in range(8)), Counter())
    assert counts["host leaves"] > 0 == counts["games in which shown moves were undone"]


def test_a_seed_repeats_a_game():
    assert TroubledGame(12).play() == TroubledGame(12).play()
