"""A quick share of `magical-athlete room-trial`, and proof that each of its detectors can fire."""

import json
from collections import Counter

import pytest

from engine.room.consensus import Consensus
from engine.room.election import Election
from ui.cli.main import main
from ui.devtools.rooms import phones
from ui.devtools.rooms.phones import PhoneGame
from ui.devtools.rooms.players import Failure
from ui.devtools.rooms.troubled import TROUBLES, WENT_ON, TroubledGame


def test_games_finish_with_one_record_through_every_trouble():
    counts = sum((TroubledGame(seed).play().counts for seed in range(9)), Counter())
    assert all(counts[trouble] for trouble in (*TROUBLES, "time-outs", WENT_ON))


def test_a_seed_repeats_a_game():
    assert TroubledGame(1).play() == TroubledGame(1).play()


def test_the_trial_fails_a_room_that_undoes_moves_unasked(monkeypatch):
    monkeypatch.setattr(Consensus, "_show_what_most_hold", lambda core: setattr(core, "shown", len(core.log)))
    games = (TroubledGame(seed, ["partition"]) for seed in range(200))  # about one in twenty shows it
    with pytest.raises(Failure, match="nobody pressed Go on"):
        all(game.play() for game in games)


def test_games_on_phones_finish_with_nothing_undone_and_no_stall(capsys):
    assert main(["room-trial", "phones", "--games", "5", "--jobs", "1", "--json"]) == 0
    assert json.loads(capsys.readouterr().out) == {"games": 5, "finished": 5, "undone": 0, "stalled": 0}


def test_the_phones_trial_sees_moves_undone(monkeypatch):
    monkeypatch.setattr(Election, "goes_on", property(lambda _: True, lambda _, on: None), raising=False)
    monkeypatch.setattr(phones, "LONGEST", 1500)
    assert any(PhoneGame(seed).play()["undone"] for seed in range(19, 80))  # about one in twenty shows it


def test_the_phones_trial_sees_a_room_that_elects_nobody(monkeypatch, capsys):
    monkeypatch.setattr(Consensus, "_lead_if_elected", lambda core: None)
    monkeypatch.setattr(phones, "LONGEST", 600)
    assert main(["room-trial", "phones", "--games", "2", "--jobs", "1", "--json"]) == 1
    counts = json.loads(capsys.readouterr().out)
    assert counts["finished"] < counts["games"]
    assert counts["stalled"] > 0
