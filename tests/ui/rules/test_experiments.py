import json
from dataclasses import replace
from itertools import pairwise
from random import Random

import pytest

from engine import POWERS, Field, Invalid, Scenario, View
from engine.reading import parse_json
from tests.engine.stories import CASES
from tests.engine.tables import SAMPLES, play_at_random, table
from ui.app.story import edits, tangles
from ui.app.story.beats import tell
from ui.app.story.experiment import DICE, Experiment, saying_yes
from ui.app.story.turns import last_turn
from ui.app.words.cards import Cards
from ui.app.words.rulebook import RULES
from ui.app.words.tangles import DIFFERENCES, TANGLES

CARDS = Cards.printed()
# With the plainer racers left out, every game is full of borrowed powers, predictions, claims and meals.
PLAIN = ("alchemist", "banana", "blimp", "coach", "gunk", "hare", "lackey", "legs", "lovable-loser", "stickler")
OWN = Field({"name": "Loop", "stars": [3], "footprints": [9], "arrows": {"5": 2, "7": -2}}).track()
TABLES = [
    table(2, races=2, left_out=PLAIN),
    table(2, races=2, fixed_order=True, left_out=PLAIN),
    table(3, races=2, pairs=True, left_out=PLAIN),
    table(4, races=2),
    table(6, races=2, left_out=PLAIN),
    table(8, races=1, edition="2026", tracks=(OWN,) * 4),
    table(3, races=2, pairs=True, rules=1),
]
TURN = json.loads((SAMPLES / "turn.json").read_bytes())


def through_a_file(scenario):
    return Scenario.read(Field(parse_json(json.dumps(scenario.to_json()))))


def state(view):
    pieces = {racer: replace(piece, points=0) for racer, piece in view.race.pieces.items()}
    return pieces, view.scores


# A turn from a game


@pytest.mark.parametrize(
    "setup", TABLES, ids=["teams", "fixed order", "pairs", "four", "six", "eight, 2026", "rules 1"]
)
def test_every_turn_of_a_game_is_told_the_same_in_the_lab_and_from_a_file(setup):
    for seed in range(4):
        game = play_at_random(setup, seed)
        for mark, after in pairwise(game.marks):
            if mark.position.race:
                scenario = through_a_file(last_turn(game, after.events))
                played = Experiment(scenario)
                assert (scenario.edition, scenario.rules) == (setup.edition, setup.rules)
                told = [event for event in game.events[mark.events : after.events] if event.kind != "game-end"]
                assert (played.question, played.events[played.opening :]) == (None, told)
                assert scenario.play().events == played.events
                assert state(View(scenario.setup, played.events)) == state(View(setup, game.events[: after.events]))


def test_a_turn_that_is_waiting_for_an_answer_asks_the_same_in_the_lab():
    game = play_at_random(table(4), 3, until=lambda game: any(q.kind == "reroll" for q in game.questions.values()))
    played = Experiment(last_turn(game, len(game.events)))
    assert [played.question] == list(game.questions.values())


def test_before_any_turn_the_lab_gets_the_first_and_in_the_draft_nothing():
    game = play_at_random(table(4), 1, until=lambda game: game.position.race)
    scenario = last_turn(game, len(game.events))
    assert (tangles.title(scenario), {entrant.at for entrant in scenario.racers}) == ("Turn 1 of a race", {0})
    assert last_turn(game, 5) is None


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
        played += all(beat.text for beat in tell(scenario.setup, saying_yes(edits.playable(scenario)).events))
        assert edits.afresh(scenario).resume is None
    assert played > 200


def test_only_a_resumed_race_has_a_racer_on_the_finish():
    with pytest.raises(Invalid, match=r"racers\[1\].at: expected a whole number from 0 to 29"):
        Scenario.read(Field(TURN | {"resume": None}))


# Experiments


def test_a_scenario_is_the_same_after_being_written_and_read():
    for case in CASES[::4]:
        scenario = Scenario.read(Field(case))
        assert through_a_file(scenario) == scenario


def test_an_experiment_asks_for_dice_and_choices_and_then_saves_as_a_file_that_plays_the_same():
    random = Random(1)
    for _ in range(150):
        racers = [{"racer": racer, "at": random.randrange(12)} for racer in random.sample(sorted(POWERS), 4)]
        written = {"racers": racers, "track": "wild", "turns": 4, "teams": random.random() < 0.3}
        played = Experiment(edits.playable(Scenario.read(Field(written | {"earlier_winners": ["egg", "legs"]}))))
        while question := played.question:
            saved = through_a_file(played.saved())
            assert (saved.play().events, Experiment(saved).question) == (played.events, question)
            before = played.events
            played.enter(None, random.choice(question.options))
            assert played.events[: len(before)] == before
        assert through_a_file(played.saved()).play().events == played.events


def test_an_answer_that_is_not_on_offer_is_asked_again():
    written = {"racers": ["hypnotist", {"racer": "hare", "at": 5}], "answers": {"hypnotist": ["legs"]}, "dice": [1]}
    played = Experiment(Scenario.read(Field(written)))
    assert played.question.options == ("hare", False)
    played.enter(None, "hare")
    assert (played.question, played.scenario.answers) == (None, {"hypnotist": ["hare"]})


def test_undo_takes_back_one_choice_or_die_at_a_time():
    played = saying_yes(tangles.demo(CARDS, "rocket-scientist"))
    asked = []
    while played.undo(len(played.events)):
        asked.append(played.question.kind)
    assert asked == ["rocket-scientist", DICE]


def test_the_next_turn_goes_on_from_the_last():
    played = saying_yes(tangles.demo(CARDS, "banana"))
    played.next_turn()
    assert (played.question.kind, played.question.racer) == (DICE, "banana")


def test_undo_takes_back_an_added_turn_before_the_turn_before_it():
    played = saying_yes(tangles.demo(CARDS, "banana"))
    first_turn = played.events
    played.next_turn()
    played.enter(None, 3)
    assert (played.undo(len(played.events)), played.question.racer) == (True, "banana")
    assert (played.undo(len(played.events)), played.question, played.events) == (True, None, first_turn)
    played.next_turn()
    assert (played.undo(len(first_turn)), played.question.racer, played.scenario.turns) == (True, "coach", 1)


# Edits


def test_edits_keep_a_scenario_playable_and_drop_the_old_answers():
    scenario = saying_yes(tangles.tangle("honeymoon")).scenario
    for racer in ("egg", "egg", "twin", "hare"):
        scenario = edits.add(scenario, racer)
    assert edits.ids(scenario) == ["romantic", "suckerfish", "legs", "egg", "twin", "hare"]
    assert (scenario.answers, scenario.name, scenario.egg_cards) == ({}, "", ("coach", "gunk", "banana"))
    scenario = edits.remove(edits.changed(edits.earlier(scenario, "suckerfish"), teams=True), "hare")
    scenario = edits.restated(edits.put(edits.swap(scenario, "legs", "coach"), "coach", 29), "coach", tripped=True)
    assert through_a_file(scenario).to_json()["racers"][:3] == [
        {"racer": "suckerfish", "at": 20},
        {"racer": "romantic", "at": 20},
        {"racer": "coach", "at": 29, "tripped": True},
    ]
    assert (scenario.teams, scenario.egg_cards) == (False, ("gunk", "banana", "legs"))


def test_the_bench_holds_an_earlier_bet_and_one_racer_who_has_finished():
    scenario = edits.restated(tangles.written("coach:27 mastermind:3 legs:9 / 4"), "mastermind", named="coach")
    assert through_a_file(scenario).play().result["finished"] == ["coach", "mastermind"]
    assert [entrant.named for entrant in edits.remove(scenario, "coach").racers] == ["", ""]
    scenario = edits.put(edits.put(scenario, "legs", 30), "coach", 30)
    assert through_a_file(scenario).racers[0].at == 29
    assert through_a_file(scenario).play().result["finished"] == ["legs", "coach"]
    assert through_a_file(edits.remove(scenario, "mastermind")).play().result["finished"][0] == "coach"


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
    "back-past-banana": {"at": {"gunk": 12}, "tripped": []},
    "double-kick": {"at": {"coach": 4, "suckerfish": 2}},
    "hare-down": {"at": {"hare": 10}, "tripped": []},
    "copied-egg": {"at": {"copycat": 8}},
    "team-order": {"acted": ["banana", "hare"]},
}
RULINGS_2026 = {
    "honeymoon": {"at": {"romantic": 22, "suckerfish": 22}},
    "back-past-banana": {"at": {"gunk": 12}, "tripped": ["gunk"]},
    "double-kick": {"at": {"coach": 4, "suckerfish": 4}},
    "who-is-next": {"acted": ["genius", "skipper", "hare"]},
    "hare-down": {"at": {"hare": 10}, "tripped": ["hare"]},
    "copied-egg": {"at": {"copycat": 6}},
    "team-order": {"acted": ["banana", "blimp"]},
}


@pytest.mark.parametrize("key", TANGLES)
def test_a_tangle_has_a_ruling_for_each_printing_exactly_where_they_play_it_differently(key):
    old, new = (saying_yes(through_a_file(tangles.tangle(key, year))) for year in ("2025", "2026"))
    assert replace(new.saved(), expect=(RULINGS | RULINGS_2026)[key]).play().unmet == []
    assert (old.events != new.events) == (key in DIFFERENCES) == (key in RULINGS_2026)
    assert (tangles.ruling(key, "2025") != tangles.ruling(key, "2026")) == (key in DIFFERENCES)
    assert (tangles.which(new.scenario), tangles.came_about(key, new)) == (key, True)


@pytest.mark.parametrize("key", TANGLES)
def test_a_famous_tangle_comes_out_as_its_ruling_says(key):
    played = saying_yes(tangles.tangle(key))
    assert replace(played.saved(), expect=RULINGS[key]).play().unmet == []
    assert any(event.kind == "loop" for event in played.events) == (
        key in ("arrow-loop", "scoocher-loop", "endless-duel")
    )
    assert all(beat.rule in {*RULES, *CARDS} for beat in tell(played.scenario.setup, played.events))


@pytest.mark.parametrize("key", TANGLES)
def test_a_tangle_is_known_by_its_position_and_its_ruling_holds_only_as_it_was_asked(key):
    model = saying_yes(tangles.tangle(key))
    assert (tangles.which(through_a_file(model.scenario)), tangles.came_about(key, model)) == (key, True)
    contrary = Experiment(tangles.tangle(key))
    had_a_choice = contrary.question is not None and not TANGLES[key].any_way
    while question := contrary.question:
        contrary.enter(None, question.options[-1])
    assert tangles.came_about(key, contrary) != had_a_choice


@pytest.mark.parametrize("pair", [("huge-baby", "banana"), ("coach", "lackey"), ("legs", "stickler")])
def test_when_two_racers_meet_both_powers_go_off(pair):
    assert set(pair) <= {event.why for event in tangles.meeting(CARDS, *pair).events}


@pytest.mark.parametrize("racer", POWERS)
def test_trying_a_racer_out_sets_its_power_off(racer):
    assert any(event.why == racer for event in saying_yes(tangles.demo(CARDS, racer)).events)
