"""Changes an invention one part at a time. Whatever these functions return is legal."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from engine.inventions.rules import (
    FACT_PAIRS,
    FACTS,
    MAX_EFFECTS,
    MAX_FACTS,
    MAX_RULES,
    WHENS,
    Effect,
    Invention,
    Rule,
    numbers,
)
from engine.race.powers.rolls import FACES

BLANK = Rule("turn", (Effect("me", "move", 1),))
RULE_PARTS = ("when", "faces", "facts", "may", "once")


class Slot(NamedTuple):
    """A part of a rule, or of one of its effects. Both count from 0."""

    rule: int
    part: str
    effect: int = 0


def value(invention: Invention, slot: Slot) -> Any:
    rule = invention.rules[slot.rule]
    return getattr(rule if slot.part in RULE_PARTS else rule.do[slot.effect], slot.part)


def choices(invention: Invention, slot: Slot) -> Sequence[Any]:
    """What `put` takes there; nothing if the rule has no such part. A face or a fact is put to turn it on or off."""
    rule = invention.rules[slot.rule]
    effect = rule.do[slot.effect]
    match slot.part:
        case "when":
            return WHENS
        case "faces":
            return [face for face in FACES if rule.takes_faces and not (rule.needs_faces and rule.faces == (face,))]
        case "facts":
            return [fact for fact in FACTS if rule.takes_facts and len(_with_fact(rule.facts, fact)) <= MAX_FACTS]
        case "may" | "once":
            return (False, True) if rule.takes_may else ()
        case "who":
            return rule.whos(slot.effect)
        case "what":
            return rule.whats(slot.effect, effect.who)
        case "n":
            return numbers(effect.what)
    return ("", *rule.eaches(effect.what)) if rule.eaches(effect.what) else ()


def put(invention: Invention, slot: Slot, choice: Any) -> Invention:
    """The other parts stay if they still fit, and otherwise become the nearest that do."""
    if choice not in choices(invention, slot):
        return invention
    rule = invention.rules[slot.rule]
    if slot.part == "faces":
        choice = tuple(sorted({*rule.faces} ^ {choice}))
    elif slot.part == "facts":
        choice = _with_fact(rule.facts, choice)
    if slot.part in RULE_PARTS:
        return _with_rule(invention, slot.rule, rule._replace(**{slot.part: choice}))
    effects = list(rule.do)
    effects[slot.effect] = effects[slot.effect]._replace(**{slot.part: choice})
    return _with_rule(invention, slot.rule, rule._replace(do=tuple(effects)))


def add_rule(invention: Invention, rule: Rule = BLANK) -> Invention:
    """Each of these four changes nothing at its limit."""
    return invention._replace(rules=(*invention.rules, rule)[:MAX_RULES])


def drop_rule(invention: Invention, index: int) -> Invention:
    return invention._replace(rules=invention.rules[:index] + invention.rules[index + 1 :] or invention.rules)


def add_effect(invention: Invention, index: int, effect: Effect = BLANK.do[0]) -> Invention:
    rule = invention.rules[index]
    return _with_rule(invention, index, rule._replace(do=(*rule.do, effect)[:MAX_EFFECTS]))


def drop_effect(invention: Invention, index: int, effect: int) -> Invention:
    rule = invention.rules[index]
    return _with_rule(invention, index, rule._replace(do=rule.do[:effect] + rule.do[effect + 1 :] or rule.do))


def mended(rule: Rule) -> Rule:
    faces = (rule.faces or (6,) * rule.needs_faces) * rule.takes_faces
    may, once = rule.may and rule.takes_may, rule.once and rule.takes_may
    fitted = Rule(rule.when, (), faces, rule.facts * rule.takes_facts, may, once)
    for index, (who, what, n, each) in enumerate(rule.do):
        whos = fitted.whos(index)
        who = next(near for near in (who, "others" if who in ("them", "pick") else "me", "me") if near in whos)
        whats = fitted.whats(index, who)
        what = what if what in whats else whats[0]
        n = min(numbers(what), key=lambda number: abs(number - (n or 1)), default=0)
        fitted = fitted._replace(do=(*fitted.do, Effect(who, what, n, each if fitted.eaches(what) else "")))
    return fitted


def _with_rule(invention: Invention, index: int, rule: Rule) -> Invention:
    return invention._replace(rules=(*invention.rules[:index], mended(rule), *invention.rules[index + 1 :]))


def _with_fact(facts: tuple[str, ...], fact: str) -> tuple[str, ...]:
    """Turned on, it takes its opposite's place."""
    pair = next(pair for pair in FACT_PAIRS if fact in pair)
    return tuple(
        other for other in FACTS if (other not in facts if other == fact else other in facts and other not in pair)
    )
