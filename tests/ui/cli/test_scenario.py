import json
import re
from pathlib import Path

import pytest

from tests.engine.stories import CASE_FILES
from tests.engine.tables import SAMPLES

GOOD = {"name": "A stroll", "racers": ["legs", "hare"], "dice": [3], "expect": {"at": {"legs": 3}}}
UNMET = GOOD | {"name": "Wishful", "expect": {"at": {"legs": 4}}}
FAULTY = GOOD | {"name": "Typo", "racers": ["legs", {"racer": "bananna"}]}


def test_the_story_is_told_with_its_result(command):
    status, out, err = command("scenario", SAMPLES / "scenario.json")
    assert (status, err) == (0, "")
    assert re.search(r"^  .*Huge Baby.*Egg", out, re.MULTILINE)
    assert "  at: egg 13, scoocher 4, huge-baby 17\n" in out
    assert "As expected." in out


@pytest.mark.parametrize("path", CASE_FILES, ids=lambda path: path.name)
def test_every_case_can_be_told(command, path):
    status, out, err = command("scenario", path)
    assert (status, err) == (0, "")
    assert out.endswith(f"Played: {len(json.loads(path.read_bytes()))}. Not as expected: 0. Faulty: 0.\n")


def test_three_teams_are_three_players(command, saved):
    racers = ["legs", "hare", "coach", "gunk", "blimp", "banana"]
    out = command("scenario", saved({"racers": racers, "teams": True, "dice": [3] * 3, "turns": 3})).out
    assert re.search("Player 3.*Blimp", out)


def test_json_is_a_result_for_one_and_a_list_for_a_list(command, saved):
    one = json.loads(command("scenario", saved(GOOD), "--json").out)
    assert one["at"] == {"legs": 3, "hare": 0}
    assert json.loads(command("scenario", saved([GOOD]), "--json").out) == [one]


@pytest.mark.parametrize("flags", [[], ["--json"]])
def test_an_unmet_expectation_is_status_one(command, saved, flags):
    path = saved([UNMET, GOOD])
    status, _, err = command("scenario", path, *flags)
    assert (status, err) == (1, f'magical-athlete: {path}: scenario 1 ("Wishful"): expect.at.legs: expected 4, got 3\n')


def test_a_fault_names_the_file_the_place_and_the_cause(command, saved):
    path = saved(FAULTY)
    line = f'{path}: racers[1].racer: unknown racer "bananna"; did you mean "banana"?'
    assert command("scenario", path) == (2, "", f"magical-athlete: {line}\n")
    assert json.loads(command("scenario", path, "--json").out) == {"error": line}


def test_one_faulty_scenario_does_not_stop_the_others(command, saved):
    path = saved([FAULTY, 7, GOOD | {"dice": []}, UNMET, GOOD])
    status, out, err = command("scenario", path, "--json")
    assert (status, len(err.splitlines())) == (2, 4)
    assert [next(iter(result)) for result in json.loads(out)] == ["error", "error", "error", "at", "at"]
    assert command("scenario", path).out.endswith("Played: 2. Not as expected: 1. Faulty: 3.\n")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_from_windows_is_read(command, saved, encoding):
    path = saved(json.dumps(GOOD, indent=2).replace("\n", "\r\n").encode(encoding))
    assert json.loads(command("scenario", path, "--json").out)["at"]["legs"] == 3


def test_an_empty_list_and_a_game_are_called_what_they_are(command, saved):
    assert "holds no scenario" in command("scenario", saved([])).err
    assert "a recorded game, not a scenario" in command("scenario", SAMPLES / "finished.json").err


def test_a_name_cannot_drive_the_terminal(command, saved):
    name = "Zoë\x1b[2J\x9b\x07\u202e\ud800\r\nend"
    _, out, err = command("scenario", saved([UNMET | {"name": name}, FAULTY | {"name": name}]))
    assert (out + err).count("Zoë[2J") == 3
    assert (out + err).replace("\n", "").isprintable()


def test_the_example_in_the_docs_gives_the_result_shown(command, saved):
    page = (Path(__file__).parents[3] / "docs" / "scenarios.md").read_text(encoding="utf-8")
    example, result, _track = re.findall(r"```json\n(.*?)```", page, re.DOTALL)
    status, out, _ = command("scenario", saved(example.encode()), "--json")
    assert (status, json.loads(out)) == (0, json.loads(result))


def test_a_file_that_holds_a_lab_link_is_played(command):
    status, out, _ = command("scenario", SAMPLES / "lab-link.txt", "--json")
    assert (status, json.loads(out)["finished"]) == (0, ["egg", "rocket-scientist"])
    assert "a recorded game, not a scenario" in command("scenario", SAMPLES / "replay-link.txt")[2]
