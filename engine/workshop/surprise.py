"""Random rules."""

from random import Random

from engine.bots.appraisal import appraise
from engine.inventions.rules import EACHES, FACT_PAIRS, MEETINGS, WHATS, WHENS, Effect, Invention, Rule, numbers
from engine.race.powers.rolls import FACES
from engine.workshop.editing import mended
from engine.workshop.staging import stage

DRASTIC = ("eliminate", "restart", "swap", "join", "summon")
POINTS = 0.7, 3.5  # in a race of five, whose mean is 1.2


def random_rule(rng: Random, fuss: float = 0.3) -> Rule:
    """Any legal rule can come. `fuss` is the chance of each part that a rule can do without."""

    def extras(most: int) -> int:
        return sum(rng.random() < fuss for _ in range(most))

    when = rng.choice(WHENS)
    faces = rng.sample(FACES, 1 + extras(5)) if when != "main-move" or extras(1) else []
    facts = tuple(rng.choice(pair) for pair in sorted(rng.sample(FACT_PAIRS, extras(2)), key=FACT_PAIRS.index))
    rule = Rule(when, (), tuple(sorted(faces)), facts, bool(extras(1)), bool(extras(1)))
    for index in range(1 + extras(2)):
        whos = rule.whos(index)
        who = rng.choice([*whos, *(who for who in ("me", "them") * 2 if who in whos)])
        what = rng.choice([what for what in (*WHATS, "move", "move") if what in rule.whats(index, who)])
        n = rng.choice(numbers(what) or (0,))
        rule = rule._replace(do=(*rule.do, Effect(who, what, n, rng.choice(EACHES) if extras(1) else "")))
    return mended(rule)


def surprise(invention: Invention, rng: Random) -> Invention:
    """New rules that are short, go off often, and give it a fair chance. One in three has a catch."""
    while True:
        rules = [random_rule(rng, 0.2)]
        if not _is_neat(rules[0]):
            continue
        if rng.random() < 1 / 3:
            while len(catch := random_rule(rng, 0.15).do) > 1 or favour(catch[0]) > 0 or catch[0].what in DRASTIC:
                pass
            rules.append(mended(Rule(rng.choice(("roll", *MEETINGS)), catch, (1,))))
        made = invention._replace(rules=tuple(map(_tamed, rules)))
        if not all(stage(made, index) for index in range(len(rules))):
            continue
        if POINTS[0] < appraise(made, "mild", 5).useful < POINTS[1]:
            return made


def favour(effect: Effect) -> int:
    """1 if it looks good for the holder, and -1 if bad."""
    if effect.what in ("swap", "join", "summon"):
        return 1
    kind = effect.n > 0 or effect.what == "extra-turn"
    return 1 if kind == (effect.who == "me") else -1


def _is_neat(rule: Rule) -> bool:
    """It happens in the race, does its holder only good, and says nothing twice."""
    whats = {effect.what for effect in rule.do}
    return rule.when != "race" and min(map(favour, rule.do)) > 0 and len(whats) == len(rule.do) and len(rule.facts) < 2


def _tamed(rule: Rule) -> Rule:
    drastic = any(effect.what in DRASTIC for effect in rule.do)
    effects = tuple(
        effect._replace(n=max(-1, min(effect.n, 1)) if effect.each or effect.what == "points" else effect.n)
        for effect in rule.do
    )
    once = drastic and (rule.once or any(effect.what in ("eliminate", "restart") for effect in rule.do))
    return mended(rule._replace(do=effects, may=drastic, once=once))
