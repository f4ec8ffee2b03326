import json
from random import Random

import pytest

from engine import Field, Scenario
from engine.inventions import Cast, Effect, Invention
from engine.inventions.shipped import pack, printed
from engine.workshop import editing, verdict
from engine.workshop.editing import BLANK, RULE_PARTS, Slot, choices, put, value
from engine.workshop.staging import stage
from engine.workshop.surprise import surprise
from engine.workshop.tweaks import tweaks
from tests.engine.inventions.casts import invention, random_cast, rule

NEW = Invention("my-x", "X", (BLANK,))


def is_legal(racer):
    return Cast.read(Field({racer.id: racer.to_json()})) == Cast((racer,))


def test_nothing_illegal_can_be_built_and_each_choice_is_taken():
    rng, racer, seen = Random(0), NEW, set()
    for _ in range(3000):
        index = rng.randrange(len(racer.rules))
        slot = Slot(
            index, rng.choice((*RULE_PARTS, "who", "what", "n", "each")), rng.randrange(len(racer.rules[index].do))
        )
        if rng.random() < 0.1:
            added = [editing.add_rule(racer), editing.add_effect(racer, index)]
            racer = rng.choice(
                [*added, editing.drop_rule(racer, index), editing.drop_effect(racer, index, slot.effect)]
            )
        elif offered := choices(racer, slot):
            choice, before = rng.choice(offered), value(racer, slot)
            racer = put(racer, slot, choice)
            after = value(racer, slot)
            assert (choice in after) != (choice in before) if isinstance(after, tuple) else after == choice
            seen.add((slot.part, choice))
        assert is_legal(racer)
    assert {("what", "start"), ("what", "swap"), ("who", "pick")} <= seen


def test_a_change_keeps_what_still_fits():
    racer = put(invention(rule("pass", "them move -5", "me points 1", once=True)), Slot(0, "when"), "turn")
    assert (racer.rules[0].do, racer.rules[0].once) == ((Effect("others", "move", -5), Effect("me", "points", 1)), True)
    assert put(racer, Slot(0, "what"), "bonus") == racer


def test_a_surprise_is_legal_and_new_each_time():
    made = {surprise(NEW, Random(seed)) for seed in range(10)}
    assert len(made) == 10
    assert all(map(is_legal, made))


@pytest.mark.parametrize("racer", [*pack(), *printed().values()], ids=lambda racer: racer.id)
def test_a_staged_turn_shows_each_rule_of_our_racers(racer):
    for index in range(len(racer.rules)):
        scenario = Scenario.read(Field(json.loads(json.dumps(stage(racer, index).to_json()))))
        assert index + 1 in {event.rule for event in scenario.play().events}


@pytest.mark.parametrize(
    "rules",
    [
        [rule("turn", "ahead trip", facts=["lead"])],
        [rule("turn", "here move 1", facts=["alone"])],
        [rule("main-move", "me bonus 1", "me bonus -1")],
        [rule("turn", "me eliminate"), rule("roll", "me move 1", faces=[1])],
    ],
)
def test_a_rule_that_never_fires_can_not_be_staged(rules):
    assert stage(invention(*rules), len(rules) - 1) is None


@pytest.mark.parametrize(
    "rules",
    [
        [rule("visited", "me points -1", facts=["lead", "last"])],
        [rule("turn", "me eliminate", may=True), rule("roll", "me move 1", faces=[1])],
        [rule("turn", "me points -1", facts=["late", "sharing"])],
    ],
)
def test_a_rule_that_seldom_fires_is_staged(rules):
    assert stage(invention(*rules), len(rules) - 1)


def test_every_tweak_is_legal_and_differs():
    for racer in random_cast(Random(0), 40):
        for edge in (-2, -1, 1, 2):
            found = tweaks(racer, edge)
            assert racer not in found
            assert set(map(is_legal, found)) == {True}


def judged(racer):
    found = {}
    while verdict.progress(found) < 1:
        found = json.loads(json.dumps(verdict.step(racer, found)))
    return verdict.verdict(racer, found)


def test_a_verdict_on_a_strong_racer_offers_a_fairer_one():
    report = judged(invention(rule("turn", "me move 3"), rule("turn", "ahead trip", facts=["lead"])))
    assert (report.races, report.balance, report.fires[1], report.fears) == (1000, "strong", 0, [])
    assert (report.wins > 0.5, 3 < report.fires[0] < 8, len(report.beats)) == (True, True, 3)
    assert abs(report.tweak.edge) < report.edge / 2


def test_a_racer_that_drags_every_race_out_is_judged_on_fewer():
    racer = invention(rule("their-roll", "pick move -6", faces=[1, 2, 3, 4, 5, 6]))
    assert 5 < verdict.verdict(racer, verdict.step(racer, {})).races < verdict.CHUNK


def test_a_verdict_on_a_fair_racer_changes_nothing():
    report = judged(pack().get("my-pogo-stick"))
    assert (report.balance, report.tweak) == ("fair", None)
    assert 0.12 < report.wins < 0.32
