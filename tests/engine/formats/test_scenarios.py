"""Reading scenarios: what is understood, and how a fault is named."""

import re

import pytest

from engine import Field, Invalid, Scenario
from engine.reading import parse_json
from tests.engine.stories import Story

PLAIN = {"racers": [{"racer": "legs"}, {"racer": "hare", "at": 4}], "dice": [3]}


def play(**changes):
    return Scenario.read(Field(PLAIN | changes)).play()


def test_the_defaults_are_one_turn_on_the_mild_mile_saying_no():
    assert play(dice=[1, 6]).result == {
        "at": {"legs": 1, "hare": 4},
        "points": {"legs": 0, "hare": 0},
        "tripped": [],
        "eliminated": [],
        "finished": [],
        "acted": ["legs"],
        "over": False,
        "next": "hare",
    }


def test_names_are_understood_as_people_write_them():
    racers = [{"Racer": "Huge Baby", "AT": "6"}, "M.O.U.T.H.", {"racer": "\uff46lip_flop", "tripped": "yes"}]
    outcome = play(racers=racers, track="WILD", dice=[1.0], expect={"At": {"HUGE-BABY": 10}, "tripped": ["Flip Flop"]})
    assert (outcome.result["at"], outcome.unmet) == ({"huge-baby": 10, "mouth": 0, "flip-flop": 0}, [])


def test_with_no_answer_a_racer_that_must_choose_takes_the_first_option():
    assert Story("genius 0, legs 0", [4]).told("predict", "number") == [(1,)]


def test_true_is_the_first_way_of_saying_yes():
    assert Story("hypnotist 0, legs 9, hare 5", [4], {"hypnotist": [True]}).told("warp", "racer") == [("legs",)]


def test_space_zero_is_not_no_and_no_is_not_space_zero():
    board = "third-wheel 9, legs 0, hare 0"
    assert [Story(board, [1], {"third-wheel": [said]}).at["third-wheel"] for said in (0, False)] == [1, 10]


def test_a_question_with_one_answer_uses_none_up():
    story = Story("copycat 0, legs 9", [], {"copycat": [True]})
    assert story.at["copycat"] == 5


def test_each_unmet_expectation_gets_a_line():
    assert play(expect={"at": {"legs": 4, "hare": 4}, "over": False, "next": None}).unmet == [
        "at.legs: expected 4, got 3",
        'next: expected null, got "hare"',
    ]


FAULTS = [
    ({"racers": ["legs", "bananna"]}, 'racers[1]: unknown racer "bananna"; did you mean "banana"?'),
    ({"racers": ["legs"]}, "racers: expected 2 to 8 items, found 1"),
    ({"racers": ["legs", "Legs"]}, 'racers: "legs" is listed twice'),
    ({"racers": ["legs", {"at": 3}]}, 'racers[1]: "racer" is missing'),
    ({"racers": ["legs", {"racer": "hare", "at": 30}]}, "racers[1].at: expected a whole number from 0 to 29, found 30"),
    ({"racers": ["egg", "legs"]}, "egg_cards: give the 3 cards"),
    ({"racers": ["legs", {"racer": "hare", "finished": True}]}, "racers: this race could not go on"),
    ({"racers": ["legs", {"racer": "mastermind", "named": "gunk"}]}, 'racers: "gunk" is not in this race'),
    ({"track": "moon"}, 'track: unknown track "moon"'),
    ({"teams": True}, "teams: teams need 4, 6 or 8 racers"),
    ({"dise": [1]}, 'unknown key "dise"; did you mean "dice"?'),
    ({"remarks": ""}, 'unknown key "remarks"; use one of "racers", "name"'),
    ({"dice": [3, 7]}, "dice[1]: expected a whole number from 1 to 6, found 7"),
    ({"dice": [True]}, "dice[0]: expected a whole number"),
    ({"dice": [2.5]}, "dice[0]: expected a whole number"),
    ({"dice": [float("nan")]}, "dice[0]: expected a whole number"),
    ({"turns": 3}, "dice: too few; legs needs die number 2"),
    ({"turns": -1}, "turns: expected a whole number"),
    ({"answers": {"legs": [5]}}, "answers.legs[0]: 5 is not on offer; the question offers true, false"),
    ({"answers": {"gunk": [True]}}, 'answers: "gunk" is not in this race'),
    ({"racers": ["genius", "legs"], "answers": {"genius": [False]}}, "answers.genius[0]: false is not on offer"),
    ({"expect": {"at": {"gunk": 3}}}, 'expect.at: "gunk" is not in this race'),
    ({"expect": {"triped": []}}, 'expect: unknown key "triped"; did you mean "tripped"?'),
]


@pytest.mark.parametrize(("changes", "message"), FAULTS, ids=[message for _, message in FAULTS])
def test_a_fault_names_the_place_and_the_cause(changes, message):
    with pytest.raises(Invalid, match=f"^{re.escape(message)}"):
        play(**changes)


def test_a_racer_may_have_bet_or_finished_already():
    betting = [{"racer": "legs", "at": 29}, {"racer": "mastermind", "named": "legs"}, "hare"]
    assert play(racers=betting).result["finished"] == ["legs", "mastermind"]
    home = [{"racer": "sisyphus", "finished": True}, {"racer": "legs", "at": 29}, "hare"]
    result = play(racers=home).result
    assert (result["finished"], result["acted"], result["points"]["sisyphus"]) == (["sisyphus", "legs"], ["legs"], 0)
    for racers in (betting, home):
        scenario = Scenario.read(Field({"racers": racers}))
        assert Scenario.read(Field(scenario.to_json())) == scenario


def test_an_unfinished_scenario_stops_at_what_it_lacks():
    assert play(unfinished=True, turns=3).events[-1].kind == "turn"
    assert play(unfinished=True, turns=9, answers={"legs": [False]}, racers=["legs", "coach"]).result["at"]["legs"] == 4


@pytest.mark.parametrize(
    "text", ["Dear Kim,", "<!doctype html>", "name,score\nAnn,3", "[section]\na=1", "# Notes", "12 eggs"]
)
def test_a_wrong_file_never_gets_a_parsers_words(text):
    with pytest.raises(Invalid, match=r"^it is the wrong kind of file \(not valid JSON\)$"):
        parse_json(text)


def test_a_key_given_twice_is_not_silently_dropped():
    document = parse_json('{"racers": ["legs", {"racer": "hare", "at": 1, "at": 2}], "dice": [3]}')
    with pytest.raises(Invalid, match=re.escape('racers[1]: "at" is given twice')):
        Scenario.read(Field(document))


def test_broken_json_is_placed_by_line_and_column():
    with pytest.raises(Invalid, match=r"missing or out of place .line 2, column 13"):
        parse_json('{\n"dice": [1, two]}')


@pytest.mark.parametrize(
    ("text", "advice"),
    [
        ('{"dice": [1, 2,\n]}', "remove the comma"),
        ('{"dice": [1],}', "remove the comma"),
        ('{"dice": [1] // mine\n}', "remove the comment"),
        ("```json\n{}\n```", "remove the ``` lines"),
        ("{“dice”: [1]}", "plain double quotes"),
    ],
)
def test_a_slip_in_typing_json_is_named(text, advice):
    with pytest.raises(Invalid, match=advice):
        parse_json(text)


def test_brackets_in_text_are_not_nesting():
    assert parse_json('["\\"' + "[" * 50 + '"]') == ['"' + "[" * 50]
