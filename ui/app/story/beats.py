"""Turns events into beats: one thing at a time, saying who did what to whom and why."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from engine.game import Setup, View
from engine.race import Event
from ui.app.story.commentary import Call, Commentator, Duel, Loop, Remark
from ui.app.words import sentences
from ui.app.words.rulebook import rule_behind
from ui.app.words.sentences import Scene
from ui.app.words.sentences import actor as actor

SUM_KINDS = ("distance", "bonus")
# Beats that belong to any plain turn, or that only complete the effect before them.
ROUTINE_KINDS = ("turn", "roll", "stand", "place", "race-end", "loop")


class Beat(NamedTuple):
    """Its words are found when they are read, in the language of that moment."""

    events: tuple[Event, ...]
    start: int  # the index of its first event
    scene: Scene
    chain: int  # its place among this turn's effects; 0 if it is not one
    loop: Loop
    duel: Duel | None
    calls: tuple[Call, ...]
    remark: Remark | None

    @property
    def text(self) -> str:
        """For the page. The laps of a loop share one line, and each takes the place of the last: see `folded`."""
        if self.lap:
            return sentences.loop(self.scene.cards, self.loop.racers, self.lap)
        return sentences.sentence(self.scene, self.events)

    @property
    def exact(self) -> str:
        """For a record without pictures: every lap for itself, with players and borrowed powers named."""
        return sentences.sentence(self.scene._replace(exact=True), self.events)

    @property
    def callout(self) -> str:
        return "" if self.lap else sentences.callout(self.scene, self.events)

    @property
    def lap(self) -> int:
        """How many times its loop has gone round; 0 outside one."""
        return self.loop.laps

    @property
    def rule(self) -> str:
        return "loop" if self.lap else rule_behind(self.scene.cards, self.first)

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
        self.scene = Scene(setup, scores=tuple(self.view.scores))
        self.commentator = Commentator(self.view)

    def peek(self, events: Sequence[Event]) -> Beat:
        """The next beat. There must be an event left to tell."""
        end = self.told + 1
        while end < len(events) and _continues(events[end - 1], events[end]):
            end += 1
        group, says = tuple(events[self.told : end]), self.commentator
        chain, loop = self.chain + 1 if _is_effect(group) else 0, says.loop(group)
        remark = says.remark(group, self.told, loop)
        return Beat(group, self.told, self.scene, chain, loop, says.duel(group[0]), says.calls(group), remark)

    def advance(self, beat: Beat) -> None:
        self.commentator.note(beat.events, beat.end, beat.loop, beat.remark is not None)
        view, first = self.view, beat.first
        for event in beat.events:
            view.apply(event)
        self.told = beat.end
        self.chain = 0 if beat.heading else beat.chain or self.chain
        if first.kind == "roll" and first.why in ("main", "reroll"):
            self.scene = self.scene._replace(face=first.number)
        elif first.kind in ("race", "enter", "race-end"):
            pieces, seats = view.race.pieces.items(), range(view.setup.players)
            teams = tuple(tuple(racer for racer, piece in pieces if piece.player == seat) for seat in seats)
            self.scene = self.scene._replace(teams=teams, scores=tuple(view.scores))

    def until(self, events: Sequence[Event], end: int) -> Iterator[Beat]:
        while self.told < min(end, len(events)):
            beat = self.peek(events)
            self.advance(beat)
            yield beat


def tell(setup: Setup, events: Sequence[Event]) -> Iterator[Beat]:
    return Narrator(setup).until(events, len(events))


def folded(beats: Iterable[Beat]) -> list[Beat]:
    """The lines of a log: of the laps that follow one another, only the latest."""
    lines: list[Beat] = []
    for beat in beats:
        if beat.lap and lines and lines[-1].lap:
            lines.pop()
        lines.append(beat)
    return lines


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
