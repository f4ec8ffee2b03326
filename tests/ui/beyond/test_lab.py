import json
from dataclasses import replace
from itertools import pairwise
from random import Random

import pytest

from engine import POWERS, Field, Invalid, Scenario, View
from engine.reading import parse_json
from tests.engine.stories import CASES
from tests.engine.tables import SAMPLES, play_at_random, table
from ui.app.screens.lab import edits
from ui.app.screens.lab.trial import DICE, Trial
from ui.app.story import tangles
from ui.app.story.beats import tell
from ui.app.story.turns import last_turn
from ui.app.words.cards import CARDS
from ui.app.words.rulebook import RULES
from ui.app.words.tangles import TANGLES

# With the plainer racers left out, every game is full of borrowed powers, predictions, claims and meals.
PLAIN = ("alchemist", "banana", "blimp", "coach", "gunk", "hare", "lackey", "legs", "lovable-loser", "stickler")
TABLES = [
    table(2, races=2, left_out=PLAIN),
    table(2, races=2, fixed_order=True, left_out=PLAIN),
    table(3, races=2, pairs=True, left_out=PLAIN),
    table(4, races=2),
    table(6, races=2, left_out=PLAIN),
]
TURN = json.loads((SAMPLES / "turn.json").read_bytes())


def through_a_file(scenario):
    return Scenario.read(Field(parse_json(json.dumps(scenario.to_json()))))


def saying_yes(scenario, face=2):
    trial = Trial(scenario)
    while question := trial.question:
        trial.enter(None, face if question.kind == DICE else question.options[0])
    return trial


def state(view):
    pieces = {racer: replace(piece, points=0) for racer, piece in view.race.pieces.items()}
    return pieces, view.scores


# A turn from a game


@pytest.mark.parametrize("setup", TABLES, ids=["teams", "fixed order", "pairs", "four", "six"])
def test_every_turn_of_a_game_is_told_the_same_in_the_lab_and_from_a_file(setup):
    for seed in range(6):
        game = play_at_random(setup, seed)
        for mark, after in pairwise(game.marks):
            if mark.position.race:
                scenario = through_a_file(last_turn(game, game.marks, after.events))
                trial = Trial(scenario)
                told = [event for event in game.events[mark.events : after.events] if event.kind != "game-end"]
                assert (trial.question, trial.events[trial.opening :]) == (None, told)
                assert scenario.play().events == trial.events
                assert state(View(scenario.setup, trial.events)) == state(View(setup, game.events[: after.events]))


def test_a_turn_that_is_waiting_for_an_answer_asks_the_same_in_the_lab():
    game = play_at_random(table(4), 3, until=lambda game: any(q.kind == "reroll" for q in game.questions.values()))
    trial = Trial(last_turn(game, game.marks, len(game.events)))
    assert [trial.question] == list(game.questions.values())


def test_before_any_turn_the_lab_gets_the_first_and_in_the_draft_nothing():
    game = play_at_random(table(4), 1, until=lambda game: game.position.race)
    scenario = last_turn(game, game.marks, len(game.events))
    assert (scenario.name, {entrant.at for entrant in scenario.racers}) == ("Race 1, turn 1 of a game", {0})
    assert last_turn(game, game.marks, 5) is None


def test_a_resumed_race_that_was_tampered_with_is_refused_or_plays():
    random, played = Random(0), 0
    oddities = [None, True, False, -1, 0, 1, 7, 30, "", "egg", "copycat", "mastermind", [], {}, ["egg", "egg"]]
    for _ in range(1500):
        written = json.loads(json.dumps(TURN)) | {"turns": 4}
        resume = written["resume"]
        part = random.choice([resume, *resume["racers"], *written["racers"], resume["racers"][2]["memory"]])
        part[random.choice(list(part))] = random.choice(oddities)
        try:
            scenario = Scenario.read(Field(written))
        except Invalid:
            continue
        played += all(beat.text for beat in tell(scenario.setup, saying_yes(edits.playable(scenario), 1).events))
        assert edits.afresh(scenario).resume is None
    assert played > 200


def test_only_a_resumed_race_has_a_racer_on_the_finish():
    with pytest.raises(Invalid, match=r"racers\[1\].at: expected a whole number from 0 to 29"):
        Scenario.read(Field(TURN | {"resume": None}))


# Trials


def test_a_scenario_is_the_same_after_being_written_and_read():
    for case in CASES[::4]:
        scenario = Scenario.read(Field(case))
        assert through_a_file(scenario) == scenario


def test_a_trial_asks_for_dice_and_choices_and_then_saves_as_a_file_that_plays_the_same():
    random = Random(1)
    for _ in range(150):
        racers = [{"racer": racer, "at": random.randrange(12)} for racer in random.sample(sorted(POWERS), 4)]
        written = {"racers": racers, "track": "wild", "turns": 4, "teams": random.random() < 0.3}
        trial = Trial(edits.playable(Scenario.read(Field(written | {"earlier_winners": ["egg", "legs"]}))))
        while question := trial.question:
            assert through_a_file(trial.saved()).play().result["at"].keys() == set(edits.ids(trial.scenario))
            before = trial.events
            trial.enter(None, random.choice(question.options))
            assert trial.events[: len(before)] == before
        assert through_a_file(trial.saved()).play().events == trial.events


def test_an_answer_that_is_not_on_offer_is_asked_again():
    written = {"racers": ["hypnotist", {"racer": "hare", "at": 5}], "answers": {"hypnotist": ["legs"]}, "dice": [1]}
    trial = Trial(Scenario.read(Field(written)))
    assert trial.question.options == ("hare", False)
    trial.enter(None, "hare")
    assert (trial.question, trial.scenario.answers) == (None, {"hypnotist": ["hare"]})


def test_undo_takes_back_one_choice_or_die_at_a_time():
    trial = saying_yes(tangles.demo("rocket-scientist"))
    asked = []
    while trial.undo(len(trial.events)):
        asked.append(trial.question.kind)
    assert asked == ["rocket-scientist", DICE]


def test_the_next_turn_goes_on_from_the_last():
    trial = saying_yes(tangles.demo("banana"))
    trial.next_turn()
    assert (trial.question.kind, trial.question.racer) == (DICE, "banana")


# Edits


def test_edits_keep_a_scenario_playable_and_drop_the_old_answers():
    scenario = saying_yes(tangles.tangle("honeymoon")).scenario
    for racer in ("egg", "egg", "twin", "hare", "gunk"):
        scenario = edits.add(scenario, racer)
    assert edits.ids(scenario) == ["romantic", "suckerfish", "legs", "egg", "twin", "hare"]
    assert (scenario.answers, scenario.name, scenario.egg_cards) == ({}, "", ("hare", "coach", "gunk"))
    scenario = edits.remove(edits.changed(edits.earlier(scenario, "suckerfish"), teams=True), "hare")
    scenario = edits.trip(edits.put(edits.swap(scenario, "legs", "coach"), "coach", 99), "coach", True)
    assert through_a_file(scenario).to_json()["racers"][:3] == [
        {"racer": "suckerfish", "at": 20},
        {"racer": "romantic", "at": 20},
        {"racer": "coach", "at": 29, "tripped": True},
    ]
    assert not scenario.teams


def test_a_race_under_way_can_have_its_racers_moved_but_not_changed():
    scenario = Scenario.read(Field(TURN))
    assert edits.add(scenario, "hare") == edits.remove(scenario, "egg") == edits.put(scenario, "egg", 3) == scenario
    assert saying_yes(edits.put(scenario, "rocket-scientist", 2)).scenario.play().result["at"]["rocket-scientist"] == 14
    assert edits.ids(edits.afresh(scenario)) == ["rocket-scientist", "mastermind", "huge-baby"]


# Ready-made scenarios

RULINGS = {
    "baby-on-banana": {"at": {"huge-baby": 6, "banana": 5}, "tripped": ["huge-baby"]},
    "arrow-loop": {"at": {"banana": 11, "huge-baby": 12}},
    "scoocher-loop": {"at": {"hare": 3, "scoocher": 6, "huge-baby": 7}},
    "tow": {"finished": ["scoocher", "suckerfish"]},
    "honeymoon": {"finished": ["romantic", "suckerfish"]},
    "endless-duel": {"at": {"duelist": 29, "hare": 29}, "over": False},
    "both-prizes": {"finished": ["mastermind", "mastermind"]},
    "who-is-next": {"acted": ["genius", "genius", "skipper"]},
    "bad-guest": {"at": {"hypnotist": 4, "baba-yaga": 4}, "tripped": [], "next": "baba-yaga"},
    "dinner-party": {"eliminated": ["party-animal"]},
    "one-hop-too-many": {"at": {"leaptoad": 26}, "finished": []},
    "kicked-onto-a-star": {"at": {"banana": 1}, "points": {"banana": 1}, "tripped": ["centaur"]},
}


@pytest.mark.parametrize("key", TANGLES)
def test_a_famous_tangle_comes_out_as_its_ruling_says(key):
    trial = saying_yes(tangles.tangle(key))
    assert replace(trial.saved(), expect=RULINGS[key]).play().unmet == []
    assert any(event.kind == "loop" for event in trial.events) == (
        key in ("arrow-loop", "scoocher-loop", "endless-duel")
    )
    assert all(beat.rule in RULES | CARDS for beat in tell(trial.scenario.setup, trial.events))


@pytest.mark.parametrize("racer", POWERS)
def test_trying_a_racer_out_sets_its_power_off(racer):
    assert any(event.why == racer for event in saying_yes(tangles.demo(racer)).events)
