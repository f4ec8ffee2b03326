"""Finds one turn in which a rule goes off, by trying small boards."""

from dataclasses import replace
from random import Random

from engine.editions import STANDARD
from engine.formats.resume import resume_to_json
from engine.formats.scenario import Entrant, Scenario
from engine.inventions import Cast, Invention, Rule
from engine.race import START
from engine.race.powers.rolls import FACES

EXTRAS = ("stickler", "twin")  # far from the line and with no earlier winner, they have no power to speak of
TRIES, POLISH = 300, 25  # boards in all, and after the first that works
GAPS = (-5, -4, -3, -2, -1, 0, 0, 1, 2, 3, 4, 5)
PURSE = 5  # points for everyone, where a rule takes some away


def stage(invention: Invention, index: int, printing: str = STANDARD.printing) -> Scenario | None:
    """A turn that shows as much of that rule as can be shown. None if the rule never goes off among plain racers."""
    rng, rule, best, best_score = Random(0), invention.rules[index], None, (0, 0)
    answers = {invention.id: [True] * 60}  # a yes to whatever it is asked
    bare = Scenario("", "mild", (), False, (), answers, (), (), 1, {}, edition=printing, cast=Cast((invention,)))  # type: ignore[arg-type]
    tried, last = 0, TRIES
    while (tried := tried + 1) <= last:
        scenario = _dressed(_board(bare, invention.id, rule, rng), invention, index, late=tried > TRIES / 2)
        outcome = scenario.play()
        shown = {(e.kind, e.racer == invention.id) for e in outcome.events if e.rule == index + 1}
        score = (
            sum(1 if kind == "stay" else 2 for kind, _ in shown) * (2 - outcome.result["over"]),
            -len(outcome.events),
        )
        if shown and score > best_score:
            best, best_score, last = scenario, score, min(last, tried + POLISH)
    return best


def _board(scenario: Scenario, me: str, rule: Rule, rng: Random) -> Scenario:
    at = START if rule.when == "race" else rng.randint(15, 18) if "late" in rule.facts else rng.randint(5, 9)
    gaps = [rng.choice(GAPS)] * 2 if rng.random() < 0.2 else rng.choices(GAPS, k=2)
    racers = [Entrant(me, at), *(Entrant(extra, max(START, at + gap)) for extra, gap in zip(EXTRAS, gaps, strict=True))]
    if rule.when in ("their-roll", "passed", "visited") or (rule.when == "main-move" and rng.random() < 0.5):
        racers[:2] = racers[1], racers[0]
    gap = racers[1].at - racers[0].at
    die = gap if rule.when in ("land", "visited") and gap in FACES else rng.choice(rule.faces or FACES)
    return replace(scenario, racers=tuple(racers), dice=(die,))


def _dressed(scenario: Scenario, invention: Invention, index: int, late: bool) -> Scenario:
    """A race under way, if the rule needs points to take, or needs the other rule to be declined or spent."""
    rule = invention.rules[index]
    takes = any(effect.what == "points" and effect.n < 0 for effect in rule.do)
    others = [at for at, other in enumerate(invention.rules) if late and at != index and (other.may or other.once)]
    if rule.when == "race" or not (takes or others):
        return scenario
    race = scenario.line_up()
    race.scores = [PURSE * takes] * len(race.scores)
    me = next(racer for racer in race.racers if racer.id == invention.id)
    me.memory = {f"spent {invention.id} {at + 1}": 1 for at in others}
    return replace(scenario, resume=resume_to_json(race))
