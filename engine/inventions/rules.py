"""An invented racer as a value, and which parts fit together. `reader.py` refuses whatever does not fit."""

from __future__ import annotations

import json
from hashlib import sha256
from typing import Any, NamedTuple

MAX_RULES, MAX_EFFECTS, MAX_FACTS, NAME_LENGTH = 2, 3, 2, 20
MEETINGS = ("pass", "passed", "land", "visited")  # these can come round again
WHENS = ("race", "turn", "roll", "their-roll", "main-move", "turn-end", *MEETINGS)
FACT_PAIRS = (("lead", "not-lead"), ("last", "not-last"), ("sharing", "alone"), ("early", "late"))
FACTS = tuple(fact for pair in FACT_PAIRS for fact in pair)
EACHES = ("others", "ahead", "behind", "here", "near")
WHOS = ("me", "them", *EACHES, "leader", "last", "pick")
WHATS = (
    *("move", "trip", "points", "summon", "restart", "join", "swap", "eliminate"),
    *("lose-move", "extra-turn", "bonus", "start"),
)
RANGES = {"move": (-6, 6), "points": (-5, 5), "bonus": (-3, 3), "start": (1, 10)}


class Effect(NamedTuple):
    who: str
    what: str
    n: int = 0  # 0 where `what` takes no number
    each: str = ""

    def to_json(self) -> dict[str, Any]:
        return {key: value for key, value in self._asdict().items() if value}


class Rule(NamedTuple):
    when: str
    do: tuple[Effect, ...]
    faces: tuple[int, ...] = ()  # rising
    facts: tuple[str, ...] = ()  # the key `if`, in the order of FACTS
    may: bool = False
    once: bool = False

    def to_json(self) -> dict[str, Any]:
        keys = {"faces": list(self.faces), "if": list(self.facts), "may": self.may, "once": self.once}
        given = {key: value for key, value in keys.items() if value}
        return {"when": self.when, **given, "do": [effect.to_json() for effect in self.do]}

    def picked(self, index: int) -> bool:
        """Whether the effect at this place comes after a pick, who is then `them`."""
        return index > 0 and self.do[0].who == "pick"

    def whos(self, index: int) -> tuple[str, ...]:
        """Whom the effect at this place may name. Only the effects before it count."""
        if self.when == "race":
            return ("me",)
        has_them = self.when in ("their-roll", *MEETINGS) or self.picked(index)
        fits = {"them": has_them, "pick": index == 0 and self.when != "main-move"}
        return tuple(who for who in WHOS if fits.get(who, True))

    def whats(self, index: int, who: str) -> tuple[str, ...]:
        when = self.when
        if when in ("race", "main-move"):
            return ("points", "start") if when == "race" else ("bonus",)
        roller = {"roll": "me", "their-roll": "" if self.picked(index) else "them"}.get(when)
        fits = {
            "summon": who != "me",
            **dict.fromkeys(("join", "swap"), who in ("them", "pick")),
            "lose-move": who == roller,
            "extra-turn": who == "me" and when in ("turn", "roll", "turn-end"),
            **dict.fromkeys(("bonus", "start"), False),
        }
        return tuple(what for what in WHATS if fits.get(what, True))

    def eaches(self, what: str) -> tuple[str, ...]:
        return EACHES if what in RANGES and self.when != "race" else ()

    @property
    def needs_faces(self) -> bool:
        return self.when in ("roll", "their-roll")

    @property
    def takes_faces(self) -> bool:
        return self.needs_faces or self.when == "main-move"

    @property
    def takes_facts(self) -> bool:
        return self.when != "race"

    @property
    def takes_may(self) -> bool:
        """And `once`."""
        return self.when not in ("race", "main-move")


class Invention(NamedTuple):
    id: str
    name: str
    rules: tuple[Rule, ...]
    looks_json: str = "null"  # the page's business; kept as text, so that the value can be hashed

    @property
    def looks(self) -> Any:
        return json.loads(self.looks_json)

    def with_looks(self, looks: object) -> Invention:
        return self._replace(looks_json=json.dumps(looks, separators=(",", ":"), sort_keys=True))

    def with_own_id(self) -> Invention:
        """An id made from all else about it, so that two racers share one only if they are the same."""
        return self._replace(id="my-" + sha256(json.dumps(self.to_json()).encode()).hexdigest()[:10])

    def to_json(self) -> dict[str, Any]:
        """Without its id, under which a cast lists it."""
        looks = {} if self.looks is None else {"looks": self.looks}
        return {"name": self.name, "rules": [rule.to_json() for rule in self.rules], **looks}


def numbers(what: str) -> tuple[int, ...]:
    """The `n` that an effect may have; none if it takes no number."""
    least, most = RANGES.get(what, (0, 0))
    return tuple(n for n in range(least, most + 1) if n)
