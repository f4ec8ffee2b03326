"""Changes to a scenario's set-up. Each gives a new scenario, which can always be played."""

from dataclasses import replace
from typing import Any

from engine import Scenario
from engine.editions import RULES
from engine.formats.scenario import Entrant
from engine.game.setup import EGG_CARDS, MAX_PLAYERS, MIN_PLAYERS
from engine.inventions import Cast
from engine.race import FINISH, START

TEAM_SIZES = (4, 6, 8)
SPARE_CARDS = ("legs", "hare", "coach", "gunk", "banana", "blimp", "lackey", "magician", "alchemist", "heckler")


def changed(scenario: Scenario, **changes: Any) -> Scenario:
    """The old name, answers and expectations were for another position, so they go, with whatever no longer fits."""
    scenario = replace(scenario, name="", answers={}, expect={}, unfinished=False, **changes)
    racers = ids(scenario)
    entrants = (
        replace(e, named=e.named if e.named in racers else "", finished=e.finished and len(racers) > MIN_PLAYERS)
        for e in scenario.racers
    )
    fitted = replace(
        scenario,
        racers=tuple(entrants),
        teams=scenario.teams and len(racers) in TEAM_SIZES,
        egg_cards=_egg_cards(scenario, len(scenario.egg_cards)),
        earlier_winners=tuple(card for card in scenario.earlier_winners if card not in racers),
    )
    return playable(fitted)


def with_cast(scenario: Scenario, at_hand: Cast) -> Scenario:
    """Of the inventions `at_hand`, its cast holds just those that it names. It keeps all others, which it alone has."""
    if scenario.resume:
        return scenario
    named = (*ids(scenario), *scenario.egg_cards, *scenario.earlier_winners)
    own = Cast(tuple(its for its in scenario.cast if its != at_hand.get(its.id)))
    return replace(scenario, cast=at_hand.only(*named).plus(*own))


def in_printing(scenario: Scenario, edition: str) -> Scenario:
    """Under today's rules, even if it came from an older game."""
    return changed(scenario, edition=edition, rules=RULES)


def playable(scenario: Scenario) -> Scenario:
    """With cards for Egg to draw if it has none, and at least one turn to play."""
    cards = scenario.egg_cards or _egg_cards(scenario, EGG_CARDS * draws_cards(scenario))
    return replace(scenario, egg_cards=cards, turns=max(1, scenario.turns))


def _egg_cards(scenario: Scenario, count: int) -> tuple[str, ...]:
    """The card of a racer in the race can't be in the deck."""
    return tuple(card for card in dict.fromkeys(scenario.egg_cards + SPARE_CARDS) if card not in ids(scenario))[:count]


def ids(scenario: Scenario) -> list[str]:
    return [entrant.racer for entrant in scenario.racers]


def draws_cards(scenario: Scenario) -> bool:
    racers = ids(scenario)
    return not scenario.resume and ("egg" in racers or ("twin" in racers and "egg" in scenario.earlier_winners))


def takes_winners(scenario: Scenario) -> bool:
    return not scenario.resume and "twin" in (*ids(scenario), *(scenario.egg_cards if draws_cards(scenario) else ()))


def movable(scenario: Scenario) -> list[str]:
    return [racer.id for racer in scenario.line_up().racing] if scenario.resume else ids(scenario)


def farthest(scenario: Scenario, racer: str) -> int:
    """One racer may have finished, so long as the race goes on."""
    taken = any(entrant.finished and entrant.racer != racer for entrant in scenario.racers)
    return FINISH - 1 if taken or scenario.resume or len(scenario.racers) == MIN_PLAYERS else FINISH


def put(scenario: Scenario, racer: str, space: int) -> Scenario:
    space = min(space, farthest(scenario, racer))
    if space == FINISH:
        return restated(scenario, racer, at=START, tripped=False, finished=True)
    return restated(scenario, racer, at=space, finished=False)


def restated(scenario: Scenario, racer: str, /, **state: Any) -> Scenario:
    if racer not in movable(scenario):
        return scenario
    return changed(scenario, racers=tuple(replace(e, **state) if e.racer == racer else e for e in scenario.racers))


def add(scenario: Scenario, racer: str) -> Scenario:
    if scenario.resume or racer in ids(scenario) or len(scenario.racers) == MAX_PLAYERS:
        return scenario
    return changed(scenario, racers=(*scenario.racers, Entrant(racer)))


def swap(scenario: Scenario, old: str, new: str) -> Scenario:
    if scenario.resume or new in ids(scenario):
        return scenario
    return restated(scenario, old, racer=new, named="")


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
    return changed(
        scenario, resume=None, rules=RULES, racers=tuple(order), teams=scenario.teams and len(order) == len(race.racers)
    )
