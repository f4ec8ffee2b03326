import json

import pytest

from engine import dumps
from tests.engine.tables import SAMPLES, play_at_random, resealed, table

RECORD = json.loads((SAMPLES / "finished.json").read_bytes())


def test_a_finished_game_is_told_from_the_draft_to_the_scores(command):
    status, out, err = command("replay", SAMPLES / "finished.json")
    assert (status, err) == (0, "")
    assert out.index("Zoë picks") < out.index("\nRace 1") < out.index("\nRace 2") < out.index("\nFinal scores")
    assert "\n  Zoë: 6\n" in out


def test_json_gives_the_scores_in_seat_order(command):
    summary = json.loads(command("replay", SAMPLES / "finished.json", "--json").out)
    assert (summary["scores"], summary["winners"], summary["over"]) == ([6, 0, 0, 8], [3], True)
    assert [race["finished"] for race in summary["races"]] == [["scoocher", "lovable-loser"], ["stickler", "legs"]]


def test_an_unfinished_game_has_scores_so_far_and_no_winner(command):
    summary = json.loads(command("replay", SAMPLES / "unfinished.json", "--json").out)
    assert (summary["scores"], summary["winners"], summary["over"]) == ([2, 4], [], False)
    assert "not finished" in command("replay", SAMPLES / "unfinished.json").out


@pytest.mark.parametrize("entries", [0, 1, 30, 41, 60])
def test_a_game_saved_early_can_be_told(command, saved, entries):
    game = play_at_random(table(4), 2, until=lambda game: len(game.entries) == entries)
    status, out, _ = command("replay", saved(dumps(game).encode()))
    assert (status, out.splitlines()[-5]) == (0, "Scores so far (the game is not finished)")


@pytest.mark.parametrize(
    ("changes", "cause"),
    [({"format": 99}, "newer version"), ({"entries": []}, "changed or damaged"), ({"game": 1}, "not a Magical")],
)
def test_a_record_that_cannot_open_gets_one_line(command, saved, changes, cause):
    path = saved(RECORD | changes)
    status, out, err = command("replay", path, "--json")
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert err.startswith(f"magical-athlete: {path}: ")
    assert cause in err


def test_a_name_cannot_drive_the_terminal(command, saved):
    seats = [{"name": "\x1b]0;Kim\x07"}, {"name": "שרה"}, {}, {}]
    out = command("replay", saved(resealed(RECORD | {"setup": RECORD["setup"] | {"seats": seats}}).encode())).out
    assert "]0;Kim: 6" in out
    assert out.replace("\n", "").isprintable()
