"""Reads an invented racer. A refusal's place names the racer and the field."""

import re
import unicodedata
from collections.abc import Callable, Sequence
from typing import TypeVar

from engine.inventions.rules import (
    EACHES,
    FACT_PAIRS,
    FACTS,
    MAX_EFFECTS,
    MAX_FACTS,
    MAX_RULES,
    NAME_LENGTH,
    RANGES,
    WHATS,
    WHENS,
    WHOS,
    Effect,
    Invention,
    Rule,
)
from engine.reading import INVENTED_ID, Field, show, tidy_text

T = TypeVar("T")

LOOKS_LENGTH, LOOKS_DEPTH = 500, 4


def read_id(field: Field) -> str:
    if not (isinstance(field.value, str) and INVENTED_ID.fullmatch(field.value)):
        raise field.fault('{found} is not an id: write "my-", then up to 40 small letters, digits and hyphens.')
    return field.value


def read_invention(key: str, field: Field) -> Invention:
    given = field.fields(["name", "rules"], looks=None)
    name = tidy_text(unicodedata.normalize("NFC", given["name"].text()), NAME_LENGTH + 1)
    if not 1 <= len(name) <= NAME_LENGTH:
        raise given["name"].fault("A name has 1 to {most} characters.", most=NAME_LENGTH)
    rules = tuple(_read_rule(rule) for rule in given["rules"].items(1, MAX_RULES))
    looks = given["looks"]
    if _is_plain(looks.value, LOOKS_DEPTH):
        invention = Invention(key, name, rules).with_looks(looks.value)
        if len(invention.looks_json) <= LOOKS_LENGTH:
            return invention
    raise looks.fault("The looks are too large (the limit is {limit} characters).", limit=LOOKS_LENGTH)


def _is_plain(value: object, depth: int) -> bool:
    """Shallow, and with no number that JSON lacks."""
    if isinstance(value, dict | list | tuple):
        parts = value.values() if isinstance(value, dict) else value
        return depth > 0 and all(_is_plain(part, depth - 1) for part in parts)
    return not (isinstance(value, float) and re.search("nan|inf", repr(value)))


def _read_rule(field: Field) -> Rule:
    given = field.fields(["when", "do"], faces=None, may=False, once=False, **{"if": None})
    rule = Rule(given["when"].one_of(WHENS, "word"), (), may=given["may"].truth(), once=given["once"].truth())
    _only_if(rule.takes_faces, given["faces"], rule.needs_faces)
    _only_if(rule.takes_facts, given["if"])
    for key, on in (("may", rule.may), ("once", rule.once)):
        _only_if(rule.takes_may or not on, given[key])
    faces = _different(given["faces"], 6, lambda face: face.number(1, 6))
    facts = _different(given["if"], MAX_FACTS, lambda fact: fact.one_of(FACTS, "word"))
    for one, other in FACT_PAIRS:
        if one in facts and other in facts:
            raise given["if"].fault("{one} and {other} can't both hold.", one=show(one), other=show(other))
    rule = rule._replace(faces=tuple(sorted(faces)), facts=tuple(sorted(facts, key=FACTS.index)))
    for effect in given["do"].items(1, MAX_EFFECTS):
        rule = rule._replace(do=(*rule.do, _read_effect(effect, rule)))
    return rule


def _read_effect(field: Field, so_far: Rule) -> Effect:
    given, index = field.fields(["who", "what"], n=None, each=None), len(so_far.do)
    who = _fitting(given["who"], WHOS, so_far.whos(index))
    what = _fitting(given["what"], WHATS, so_far.whats(index, who))
    _only_if(what in RANGES, given["n"], needed=what in RANGES)
    _only_if(bool(so_far.eaches(what)), given["each"])
    n = given["n"].number(*RANGES[what]) if what in RANGES else 0
    if what in RANGES and not n:
        raise given["n"].fault("It can't be 0.")
    return Effect(who, what, n, "" if given["each"].value is None else given["each"].one_of(EACHES, "word"))


def _fitting(field: Field, words: Sequence[str], fitting: Sequence[str]) -> str:
    if (word := field.one_of(words, "word")) not in fitting:
        raise field.fault("{found} does not fit here; use one of {known}.", known=", ".join(map(show, fitting)))
    return word


def _only_if(allowed: bool, field: Field, needed: bool = False) -> None:
    if field.value is not None and not allowed:
        raise field.fault("It does not fit here; leave it out.")
    if field.value is None and needed:
        raise field.fault("It is missing.")


def _different(field: Field, most: int, read: Callable[[Field], T]) -> list[T]:
    found = [] if field.value is None else [read(item) for item in field.items(1, most)]
    for value in found:
        if found.count(value) > 1:
            raise field.fault("{key} is given twice.", key=show(value))
    return found
