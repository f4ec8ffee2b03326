from random import Random

import pytest

from engine import Field, Scenario
from engine.editions import EDITIONS, PRINTINGS, RULES
from engine.race import Track, begin_race, play_turn
from tests.engine.formats.test_tracks import Reckless, nasty
from tests.engine.stories import cases

LOOP_PRONE = ("romantic", "copycat", "centaur", "suckerfish", "duelist", "huge-baby", "leaptoad", "heckler")
WHIRLPOOL = Track.own("", (), (), dict.fromkeys(range(18, 24), 1) | dict.fromkeys(range(24, 30), -6))


@pytest.mark.parametrize("printing", PRINTINGS)
def test_every_turn_ends_within_500_effects(printing):
    rng, longest = Random(printing), []
    for number in range(24):
        cards = ["scoocher", "twin", *rng.sample(LOOP_PRONE, rng.randint(2, 6))]
        race = EDITIONS[printing, RULES].line_up(nasty(rng) if number % 2 else WHIRLPOOL, cards)
        race.director, race.earlier_winners = Reckless(rng), ["scoocher"]
        for racer in race.racers:
            racer.at = racer.best = rng.randint(14, 23)
        begin_race(race)
        while not race.over and race.turns < 25:
            race.events = []
            play_turn(race)
            longest.append(sum(e.why in ("arrow", "scoocher", "romantic") and e.kind == "move" for e in race.events))
    assert 450 < max(longest) <= 500


@pytest.mark.parametrize("rules", [1, 2])
def test_under_earlier_rules_a_long_turn_runs_its_full_length_without_crashing(rules):
    told = [
        Scenario.read(Field(case | {"rules": version})).play().events
        for case in cases("long-turns")[:1]
        for version in (rules, RULES)
    ]
    assert len(told[0]) > 3 * len(told[1])
