"""Runs an invention's rules through the hooks that printed powers use."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from engine.editions import Edition
from engine.inventions.board import GROUPS, amount, changed, holds, take_effect
from engine.inventions.rules import MEETINGS, WHENS, Invention, Rule
from engine.race import Power, Race, Racer
from engine.race.power import Arrivals, Bonus

MOST_MEETINGS = 50  # in a turn
HOOKS = {
    "race": "before_race",
    "turn": "start_turn",
    **dict.fromkeys(("roll", "their-roll"), "reacts_to"),
    "main-move": "bonus_for",
    "turn-end": "minds_turn",
    **dict.fromkeys(MEETINGS, "note"),
}


class LiveRule:
    """One rule of a power. Its events and questions carry its `number`, which counts from 1."""

    def __init__(self, power: str, number: int, rule: Rule) -> None:
        self.power, self.number, self.rule = power, number, rule
        self.spent = f"spent {power} {number}"  # a key of the holder's memory

    def resolve(self, race: Race, me: Racer, them: Racer | None = None) -> None:
        rule, picks = self.rule, self.rule.do[0].who == "pick"
        if not me.racing or self.spent in me.memory or not holds(rule, race, me):
            return
        if not (offered := changed(rule.do[0], race, me, None if picks else them)):
            return
        if (meeting := rule.when in MEETINGS) and not self._begin(race, me, them):
            return
        if picks:
            them = race.ask(me, self.power, (*offered, None) if rule.may else offered, them, self.number)
        if them is not None if picks else not rule.may or race.may(me, self.power, them, self.number):
            self.fire(race, me, them)
            race.used(me)
        if meeting:
            race.done()

    def _begin(self, race: Race, me: Racer, them: Racer | None) -> bool:
        met = race.turn_memory.get("meetings", 0)
        if met == MOST_MEETINGS or not race.begin(self.power, me, (self.number, them)):
            return False
        race.turn_memory["meetings"] = met + 1
        return True

    def fire(self, race: Race, me: Racer, them: Racer | None) -> None:
        if self.rule.once:
            me.memory[self.spent] = 1
        told = len(race.events or ())
        try:
            for effect in self.rule.do:
                if me.racing and (racers := changed(effect, race, me, them)):
                    take_effect(effect, race, me, racers, self.power)
        finally:  # a question or the race's end may cut it short
            if events := race.events:
                for index, event in enumerate(events[told:], told):
                    if event.why == self.power and event.by == me.id and not event.rule:  # inner rules signed first
                        events[index] = event._replace(rule=self.number)

    def bonus(self, race: Race, me: Racer, mover: Racer) -> int:
        rule = self.rule
        if (rule.faces and race.face not in rule.faces) or not holds(rule, race, me):
            return 0
        return sum([amount(effect, race, me) for effect in rule.do if mover in GROUPS[effect.who](race, me)])


class Meeting(NamedTuple):
    """A rule noted for a racer, as a trigger's target."""

    live: LiveRule
    them: Racer

    @property
    def racing(self) -> bool:
        return self.them.racing


class Invented(Power):
    def __init__(self, invention: Invention, edition: Edition) -> None:
        self.id, self.invention, self.passed, self.meet = invention.id, invention, edition.passed, edition.meet
        self.rules = [LiveRule(self.id, number, rule) for number, rule in enumerate(invention.rules, 1)]
        self.on = {when: [live for live in self.rules if live.rule.when == when] for when in WHENS}
        self.meetings = [live for live in self.rules if live.rule.when in MEETINGS]
        # It listens only where it has a rule, so the other hooks cost nothing.
        self.hooks = frozenset(HOOKS[rule.when] for rule in invention.rules)
        self.listens = tuple(hook for hook in Invented.listens if hook in self.hooks)
        if self.meetings:
            passing = [live.rule.when in ("pass", "passed") for live in self.meetings]
            self.minds = "passing" if all(passing) else "everything" if any(passing) else "company"
            self.listens += ("minds_moves",)

    def before_race(self, race: Race, me: Racer) -> None:
        for live in self.on["race"]:
            live.fire(race, me, None)

    def start_turn(self, race: Race, me: Racer) -> None:
        for live in self.on["turn"]:
            live.resolve(race, me)

    def reacts_to(self, race: Race, me: Racer, roller: Racer, face: int) -> bool:
        return any(face in live.rule.faces for live in self.on["roll" if roller is me else "their-roll"])

    def on_final_roll(self, race: Race, me: Racer, roller: Racer) -> None:
        for live in self.on["roll" if roller is me else "their-roll"]:
            if race.face in live.rule.faces:
                live.resolve(race, me, None if roller is me else roller)

    def bonus_for(self, race: Race, me: Racer, mover: Racer) -> Sequence[Bonus]:
        return [Bonus(spaces, live.number) for live in self.on["main-move"] if (spaces := live.bonus(race, me, mover))]

    def minds_turn(self, race: Race, me: Racer, active: Racer) -> bool:
        return active is me  # and so first in priority order, before any Heckler

    def on_turn_end(self, race: Race, me: Racer) -> None:
        for live in self.on["turn-end"]:
            live.resolve(race, me)

    def note(self, race: Race, me: Racer, arrivals: Arrivals, movers: Collection[Racer]) -> Sequence[Meeting]:  # type: ignore[override]
        return [
            Meeting(live, them)
            for live in self.meetings
            for them in self._met(live.rule.when, race, me, arrivals, movers)
        ]

    def trigger(self, race: Race, me: Racer, target: Meeting) -> None:  # type: ignore[override]
        target.live.resolve(race, me, target.them)

    def _met(self, when: str, race: Race, me: Racer, arrivals: Arrivals, movers: Collection[Racer]) -> Sequence[Racer]:
        if when == "passed":
            return [racer for racer in movers if self.passed(racer, me, arrivals)]
        if when == "pass":
            passed = [racer for racer in race.racing if self.passed(me, racer, arrivals)] if me in movers else []
            return sorted(race.in_priority(passed), key=lambda racer: racer.at)
        met = [racer for racer in race.sharing_with(me) if self.meet(me in arrivals, racer in arrivals)]
        return [racer for racer in met if (me if when == "land" else racer) in arrivals]
