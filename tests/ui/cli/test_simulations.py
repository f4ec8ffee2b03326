"""`simulate`, `tournament`, `ratings` and the benchmarks built on them."""

import json
import sys

import pytest

from engine import POWERS
from ui.devtools.benchmarks._skill import gain_in_race


def as_json(run):
    assert (run.status, run.err) == (0, "")
    return json.loads(run.out)


def test_simulate_gives_counts_and_sums(command):
    result = as_json(command("simulate", "--races", 301, "--racers", 4, "--track", "mild", "--seed", 1, "--json"))
    assert list(result) == ["races", "cpu_seconds", "racers"]
    assert result["races"] == 301
    assert list(result["racers"]) == list(POWERS)
    totals = {key: sum(sums[key] for sums in result["racers"].values()) for key in result["racers"]["egg"]}
    assert totals == {"races": 1204, "first": 301, "second": pytest.approx(301, abs=5), "points": totals["points"]}
    assert totals["points"] > 4 * totals["first"] + 2 * totals["second"]


def test_simulate_repeats_for_a_seed_whatever_the_jobs(command):
    def racers(*words):
        return as_json(command("simulate", "--races", 600, "--json", *words))["racers"]

    alone = racers("--track", "wild", "--seed", 5, "--jobs", 1)
    assert racers("--track", "Wild Wilds", "--seed", 5, "--jobs", 2) == alone
    assert racers("--track", "WILD", "--seed", -5, "--jobs", 1) != alone


def test_simulate_prints_a_table_best_first(command):
    run = command("simulate", "--races", 250)
    head, *rows = run.out.splitlines()[:37]
    assert head.split() == ["Racer", "Races", "First", "Second", "Points"]
    points = [float(row.split()[-1]) for row in rows]
    assert points == sorted(points, reverse=True)
    assert "M.O.U.T.H." in run.out
    assert "250 races of 5 on the Mild Mile" in run.out


def test_a_terminal_gets_a_progress_bar_apart_from_the_result(command, monkeypatch):
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    run = command("simulate", "--races", 500, "--jobs", 1, "--json")
    assert "50%" in run.err
    assert json.loads(run.out)["races"] == 500


def test_tournament_gives_shares_in_the_order_given_whatever_the_jobs(command):
    words = ("tournament", "--bots", "random, STEADY,random", "--games", 24, "--seed", 2, "--json")
    result = as_json(command(*words, "--jobs", 1))
    assert as_json(command(*words, "--jobs", 2)) == result
    assert result["games"] == 24
    assert [row["bot"] for row in result["bots"]] == ["random", "steady", "random"]
    assert sum(row["win_share"] for row in result["bots"]) == pytest.approx(1)
    assert result["bots"][1]["win_share"] > 0.5
    assert all(0 <= row["interval"][0] <= row["win_share"] <= row["interval"][1] <= 1 for row in result["bots"])


def test_tournament_prints_a_table(command):
    lines = command("tournament", "--bots", "champion,random,random", "--games", 1).out.splitlines()
    assert [line.split()[0] for line in lines[:4]] == ["Bot", "champion", "random", "random"]
    assert lines[-1] == "1 game, seats rotated. A tie is split, and an even share is 33.3%."


def test_simulate_takes_an_edition_a_tracks_file_and_eight_racers(command, saved):
    def points(*words):
        result = json.loads(command("simulate", "--races", 60, "--racers", 8, "--jobs", 1, "--json", *words).out)
        assert sum(sums["races"] for sums in result["racers"].values()) == 8 * 60
        return [sums["points"] for sums in result["racers"].values()]

    stars = saved({"name": "Starry", "stars": [3, 4, 5, 6]})
    assert points("--edition", 2026) != points() == points("--track", saved({}, "blank"))
    assert sum(points("--track", stars)) > sum(points()) + 200
    assert "on Starry," in command("simulate", "--races", 1, "--track", stars).out
    assert "space 31 can't hold a sign" in command("simulate", "--track", saved({"stars": [31]})).err


def test_ratings_are_the_same_whatever_the_jobs(command, tmp_path):
    for jobs in (1, 2):
        assert command("ratings", "--races", 1000, "--jobs", jobs, "--output", tmp_path / str(jobs)).status == 0
    assert (tmp_path / "1").read_bytes() == (tmp_path / "2").read_bytes()
    racers = json.loads((tmp_path / "1").read_bytes())["racers"]
    assert sum(tracks["wild"].get("6", [0])[0] for tracks in racers.values()) == 6 * (1000 // 14)


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("simulate --races 0", "'0' is not a whole number above 0"),
        ("simulate --racers 9", "a race has 2 to 8 racers, not '9'"),
        ("simulate --track wilde", 'unknown track "wilde"; did you mean "wild"?'),
        ("simulate --track no.json", "no.json: there is no such file"),
        ("simulate --edition 2024", 'unknown edition "2024"'),
        ("tournament --bots steady,steady --edition 2026 --rules 1", "has no rules version 1"),
        ("simulate --seed x", "'x' is not a whole number"),
        ("simulate --jobs 0", "--jobs"),
        ("tournament", "--bots"),
        ("tournament --bots steady", "a game needs 2 to 8 bots, not 1"),
        ("tournament --bots " + "steady," * 9, "not 9"),
        ("tournament --bots steady,champ", 'did you mean "champion"?'),
        ("ratings --races 10", "at least 1000"),
        ("ratings --output no/such/folder/ratings.json", "can't be written"),
    ],
)
def test_bad_input_gets_one_line_naming_the_cause(command, words, cause):
    run = command(*words.split())
    assert (run.status, run.out, run.err.count("\n")) == (2, "", 1)
    assert cause in run.err


@pytest.mark.parametrize(
    ("words", "shown"),
    [("speed --races 100", "at most 30"), ("calibration --games 1", "Winning the game"), ("scale --races 10", "MB")],
)
def test_a_benchmark_runs_and_reports(command, words, shown):
    run = command("benchmark", *words.split())
    assert run.status == 0
    assert shown in run.out


def test_the_skill_survey_finds_a_gain_for_a_racer_with_choices():
    found = [gain_in_race(0, [("flip-flop", "mild")] * 4, number) for number in range(4)]
    assert sum(gain for _, gain, _ in found) > 0
    assert sum(point for *_, point in found) > 0


def test_season_counts_wins_and_repeats_for_a_seed_whatever_the_jobs(command):
    words = "season", "--bot", "Steady", "--seasons", 6, "--seed", 3, "--json"
    counts, details = as_json(command(*words, "--jobs", 1)), as_json(command(*words, "--jobs", 2, "--details"))
    assert counts == {"seasons": 6, "won": details["won"]}
    assert details["won"] + sum(details["lost_on_day"].values()) == 6
    assert sum(offer["shown"] - 3 * offer["taken"] for offer in details["offers"].values()) == 0


@pytest.mark.parametrize("words", [("--bot", "genius"), ("--league", 6), ("--seasons", 0)])
def test_season_names_a_bad_option(command, words):
    run = command("season", *words)
    assert (run.status, words[0] in run.err) == (2, True)
