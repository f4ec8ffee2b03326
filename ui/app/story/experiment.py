"""A scenario, played for as long as its dice and answers last. Where a file would be at fault, an experiment asks."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from engine import Scenario
from engine.formats.scenario import Prompter
from engine.game import Answer, Invalid, Question
from engine.game.questions import as_answer
from engine.race import Event, Option, Race, Racer
from engine.race.powers.rolls import FACES

DICE = "dice"  # the kind of question that asks for a face, and the list that its answer joins


class Input(NamedTuple):
    told: int  # how many events came before it
    source: str  # DICE, or a key of the scenario's answers
    value: Answer


class Wanted(Exception):
    def __init__(self, question: Question) -> None:
        self.question = question


def source_of(kind: str, racer: str) -> str:
    return kind if kind in (DICE, "order") else racer


class Asker(Prompter):
    def __init__(self, scenario: Scenario, events: list[Event]) -> None:
        super().__init__(scenario)
        self.scenario, self.events = scenario, events
        self.used: list[Input] = []

    def die(self, racer: Racer) -> int:
        if self.rolled == len(self.dice):
            raise Wanted(Question(DICE, racer.player, FACES, racer.id))
        self.used.append(Input(len(self.events), DICE, self.dice[self.rolled]))
        return super().die(racer)

    def choose(
        self, race: Race, me: Racer, kind: str, options: Sequence[Option], other: Racer | None, number: int
    ) -> Option:
        source = source_of(kind, me.id)
        question = Question(kind, me.player, tuple(map(as_answer, options)), me.id, other.id if other else "", number)
        if sum(used.source == source for used in self.used) == len(self.scenario.answers.get(source, ())):
            raise Wanted(question)
        try:
            option = super().choose(race, me, kind, options, other, number)
        except Invalid:
            raise Wanted(question) from None
        self.used.append(Input(len(self.events), source, as_answer(option)))
        return option


class Experiment:
    """`question` is what it waits for, and `enter` supplies it, as with a game."""

    def __init__(self, scenario: Scenario) -> None:
        self._added: list[tuple[int, int]] = []  # how many events and inputs came before each `next_turn`
        self._run(scenario)

    def _run(self, scenario: Scenario) -> None:
        race = scenario.line_up()
        self.scenario, self.events = scenario, race.events or []
        self.opening = len(self.events)  # these only set the scene
        race.director = asker = Asker(scenario, self.events)
        self.question: Question | None = None
        try:
            scenario.run(race)
        except Wanted as wanted:
            self.question = wanted.question
        self.used, self.over = asker.used, race.over

    def enter(self, player: int | None, value: Answer) -> None:
        if self.question is None:
            return
        source = source_of(self.question.kind, self.question.racer)
        given = _lists(self.scenario)
        given[source] = [*(used.value for used in self.used if used.source == source), value]
        self._run(_with_lists(self.scenario, given))

    def sight(self, player: int) -> Experiment:
        """A copy with no dice or answers to spare, so that a preview stops where a game's would."""
        return Experiment(self._using(self.used))

    def next_turn(self) -> None:
        self._added.append((len(self.events), len(self.used)))
        self._run(replace(self.scenario, turns=self.scenario.turns + 1, expect={}))

    def undo(self, told: int) -> bool:
        """Takes back the latest die, answer or added turn that has been shown, and all after it, if there is one."""
        told += told == len(self.events)
        shown = [used for used in self.used if used.told < told]
        added = [turn for turn in self._added if turn[0] < told]
        if not (shown or added):
            return False
        (added if added and added[-1][1] == len(shown) else shown).pop()
        turns, self._added = self.scenario.turns - len(self._added) + len(added), added
        self._run(replace(self._using(shown), turns=turns, expect={}))
        return True

    def saved(self) -> Scenario:
        """One that tells the same story anywhere, up to the open question."""
        if self.question is None:
            return replace(self.scenario, unfinished=False)
        return replace(self._using(self.used), unfinished=True, expect={})

    def _using(self, inputs: Sequence[Input]) -> Scenario:
        given: dict[str, list[Answer]] = {}
        for used in inputs:
            given.setdefault(used.source, []).append(used.value)
        return _with_lists(self.scenario, given)


def saying_yes(scenario: Scenario) -> Experiment:
    """Takes the first option of every choice, and rolls a 2 once the dice have run out."""
    experiment = Experiment(scenario)
    while question := experiment.question:
        experiment.enter(None, 2 if question.kind == DICE else question.options[0])
    return experiment


def _lists(scenario: Scenario) -> dict[str, list[Answer]]:
    return scenario.answers | {DICE: list(scenario.dice)}


def _with_lists(scenario: Scenario, given: dict[str, list[Answer]]) -> Scenario:
    dice = tuple(face for face in given.get(DICE, ()) if isinstance(face, int))
    return replace(
        scenario, dice=dice, answers={key: values for key, values in given.items() if values and key != DICE}
    )
