"""Changes to a scenario's set-up. Each gives a new scenario, which can always be played."""

from dataclasses import replace
from typing import Any

from engine import Scenario
from engine.formats.scenario import Entrant
from engine.game.setup import EGG_CARDS, MAX_PLAYERS, MIN_PLAYERS
from engine.race import FINISH, START

TEAM_SIZES = (4, 6)
SPARE_CARDS = ("legs", "hare", "coach", "gunk", "banana", "blimp", "lackey", "magician", "alchemist")


def changed(scenario: Scenario, **changes: Any) -> Scenario:
    """The old name, answers and expectations were for another position, so they go."""
    scenario = replace(scenario, name="", answers={}, expect={}, **changes)
    return playable(replace(scenario, teams=scenario.teams and len(scenario.racers) in TEAM_SIZES))


def playable(scenario: Scenario) -> Scenario:
    """With cards for Egg to draw if it has none, and at least one turn to play."""
    cards = scenario.egg_cards
    if draws_cards(scenario) and not cards:
        cards = tuple(card for card in SPARE_CARDS if card not in ids(scenario))[:EGG_CARDS]
    return replace(scenario, egg_cards=cards, turns=max(1, scenario.turns))


def ids(scenario: Scenario) -> list[str]:
    return [entrant.racer for entrant in scenario.racers]


def draws_cards(scenario: Scenario) -> bool:
    racers = ids(scenario)
    return not scenario.resume and ("egg" in racers or ("twin" in racers and "egg" in scenario.earlier_winners))


def takes_winners(scenario: Scenario) -> bool:
    return not scenario.resume and "twin" in (*ids(scenario), *(scenario.egg_cards if draws_cards(scenario) else ()))


def racing(scenario: Scenario) -> list[str]:
    return [racer.id for racer in scenario.line_up().racing]


def put(scenario: Scenario, racer: str, space: int) -> Scenario:
    return _restated(scenario, racer, at=max(START, min(space, FINISH - 1)))


def trip(scenario: Scenario, racer: str, tripped: bool) -> Scenario:
    return _restated(scenario, racer, tripped=tripped)


def _restated(scenario: Scenario, racer: str, **state: Any) -> Scenario:
    if racer not in racing(scenario):
        return scenario
    return changed(scenario, racers=tuple(replace(e, **state) if e.racer == racer else e for e in scenario.racers))


def add(scenario: Scenario, racer: str) -> Scenario:
    if scenario.resume or racer in ids(scenario) or len(scenario.racers) == MAX_PLAYERS:
        return scenario
    return changed(scenario, racers=(*scenario.racers, Entrant(racer)))


def swap(scenario: Scenario, old: str, new: str) -> Scenario:
    if scenario.resume or new in ids(scenario):
        return scenario
    return changed(scenario, racers=tuple(replace(e, racer=new) if e.racer == old else e for e in scenario.racers))


def remove(scenario: Scenario, racer: str) -> Scenario:
    if scenario.resume or len(scenario.racers) == MIN_PLAYERS:
        return scenario
    return changed(scenario, racers=tuple(entrant for entrant in scenario.racers if entrant.racer != racer))


def earlier(scenario: Scenario, racer: str) -> Scenario:
    """One place up the turn order."""
    racers, index = list(scenario.racers), ids(scenario).index(racer)
    if scenario.resume or index == 0:
        return scenario
    racers.insert(index - 1, racers.pop(index))
    return changed(scenario, racers=tuple(racers))


def without_die(scenario: Scenario, place: int) -> Scenario:
    return changed(scenario, dice=scenario.dice[:place] + scenario.dice[place + 1 :])


def afresh(scenario: Scenario) -> Scenario:
    """Forgets a race under way, and keeps the spaces of those still in it. The racer whose turn it was starts."""
    race = scenario.line_up()
    order = [scenario.racers[racer.index] for racer in race.in_priority(race.racing)]
    return changed(scenario, resume=None, racers=tuple(order), teams=scenario.teams and len(order) == len(race.racers))
