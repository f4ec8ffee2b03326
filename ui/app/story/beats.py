"""Turns events into beats: one thing at a time, saying who did what to whom and why."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from engine.game import Setup, View
from engine.race import Event
from ui.app.words.rulebook import rule_behind
from ui.app.words.sentences import Scene, sentence
from ui.app.words.sentences import actor as actor

SUM_KINDS = ("distance", "bonus")
# Beats that belong to any plain turn, or that only complete the effect before them.
ROUTINE_KINDS = ("turn", "roll", "stand", "place", "race-end", "loop")


class Beat(NamedTuple):
    events: tuple[Event, ...]
    start: int  # the index of its first event
    scene: Scene
    chain: int  # its place among this turn's effects; 0 if it is not one

    @property
    def text(self) -> str:
        """In the language of the moment."""
        return sentence(self.scene, self.events)

    @property
    def rule(self) -> str:
        return rule_behind(self.first)

    @property
    def first(self) -> Event:
        return self.events[0]

    @property
    def end(self) -> int:
        return self.start + len(self.events)

    @property
    def heading(self) -> bool:
        return self.first.kind in ("race", "turn")


class Narrator:
    """Walks a growing list of events. `view` is the table as it stands after the beats that were passed."""

    def __init__(self, setup: Setup) -> None:
        self.view = View(setup)
        self.told = 0
        self.chain = 0
        self.face = 0

    def peek(self, events: Sequence[Event]) -> Beat:
        """The next beat. There must be an event left to tell."""
        end = self.told + 1
        while end < len(events) and _continues(events[end - 1], events[end]):
            end += 1
        group = tuple(events[self.told : end])
        chain = self.chain + 1 if _is_effect(group) else 0
        view, first = self.view, group[0]
        owner = view.race.pieces[first.racer].player if first.kind == "turn" else -1
        return Beat(group, self.told, Scene(view.setup, owner, self.face, tuple(view.scores)), chain)

    def advance(self, beat: Beat) -> None:
        for event in beat.events:
            self.view.apply(event)
        self.told = beat.end
        if beat.first.kind == "roll" and beat.first.why in ("main", "reroll"):
            self.face = beat.first.number
        self.chain = 0 if beat.heading else beat.chain or self.chain

    def until(self, events: Sequence[Event], end: int) -> Iterator[Beat]:
        while self.told < min(end, len(events)):
            beat = self.peek(events)
            self.advance(beat)
            yield beat


def tell(setup: Setup, events: Sequence[Event]) -> Iterator[Beat]:
    return Narrator(setup).until(events, len(events))


def _continues(before: Event, event: Event) -> bool:
    if event.together:
        return event.kind == before.kind
    if event.kind == "bonus":
        return before.kind in SUM_KINDS
    return event.why == "prize" and before.kind == "place"


def _is_effect(group: Sequence[Event]) -> bool:
    first = group[0]
    plain_move = first.why == "main" and len(group) == 1
    return bool(first.racer) and first.player < 0 and first.kind not in ROUTINE_KINDS and not plain_move
