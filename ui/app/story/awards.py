"""A game's awards. Each is for something that happened, and knows which events show it."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from engine.game import Setup
from engine.race import Event
from ui.app.story.commentary import TRAVELS
from ui.app.story.stats import Turn, turns
from ui.app.words import calls
from ui.app.words.cards import Cards

FIELDS = range(3, 9)  # racers in a race
# From the most to the least remarkable: for each field, what at most one game in ten reaches. See `benchmark awards`.
RARE_FROM = {
    "chain": (10, 18, 54, 108, 133, 200),
    "comeback": (14, 15, 16, 17, 17, 18),
    "trips": (6, 6, 6, 7, 7, 7),
    "meals": (2, 3, 3, 4, 4, 4),
    "dash": (14, 16, 19, 23, 25, 31),
    "sprint": (4, 3, 2, 1, 0, -1),  # turns, so at most; among eight, no win is quick enough to be rare
}
MOST = 3


class Award(NamedTuple):
    kind: str
    amount: int
    racer: str
    seat: int
    race: int
    start: int  # the turns to see again are `events[start:end]`
    end: int
    cards: Cards

    @property
    def title(self) -> str:
        return calls.AWARD_TITLES[self.kind]

    @property
    def text(self) -> str:
        return calls.award(self.kind, self.cards.name(self.racer), self.amount)


def awards(setup: Setup, events: Sequence[Event]) -> list[Award]:
    """Up to three, each for a different turn. Most games have one or none."""
    chosen: dict[int, Award] = {}
    for award in records(setup, events).values():
        rare = RARE_FROM[award.kind][FIELDS.index(setup.players * setup.team_size)]
        if award.amount <= rare if award.kind == "sprint" else award.amount >= rare:
            chosen.setdefault(award.end, award)
    return list(chosen.values())[:MOST]


def records(setup: Setup, events: Sequence[Event], seat: int | None = None) -> dict[str, Award]:
    """The game's, or one seat's, best of each kind, however modest. Of equals, the earliest."""
    lined_up = [index for index, event in enumerate(events) if event.kind == "race"]
    found, cards = [], Cards.of(setup)
    for race, played in groupby(turns(setup, events), key=lambda turn: turn.race):
        its = list(played)
        before = events[lined_up[race - 1] : its[0].beats[0].start]
        seats = {event.racer: event.player for event in before if event.kind == "enter"}
        spaces = {event.racer: event.end for event in before if event.kind in ("enter", *TRAVELS)}
        for kind, amount, racer, turn, since in _feats(its, spaces):
            found.append(
                Award(kind, amount, racer, seats[racer], race, since.beats[0].start, turn.beats[-1].end, cards)
            )
    found = [award for award in found if seat in (None, award.seat)]
    found.sort(key=lambda award: award.amount if award.kind == "sprint" else -award.amount)
    best = {award.kind: award for award in reversed(found) if award.amount or award.kind == "sprint"}
    return {kind: best[kind] for kind in RARE_FROM if kind in best}


def _feats(race: Sequence[Turn], spaces: dict[str, int]) -> Iterator[tuple[str, int, str, Turn, Turn]]:
    """Everything in one race that might be the best of its kind, with the turn of it and the turn that it began.

    `spaces` are those of the racers still racing.
    """
    tally: Counter[tuple[str, str]] = Counter()
    lowest: dict[str, Turn] = {}
    for turn in race:
        began, active = spaces.copy(), turn.beats[0].first.racer
        tally["turns", active] += 1
        front, back = max(began.values()), min(began.values())
        for racer in (racer for racer, space in began.items() if space == back):
            if front - back >= tally["behind", racer]:
                tally["behind", racer], lowest[racer] = front - back, turn
        yield "chain", turn.chain, active, turn, turn
        for event in (event for beat in turn.beats for event in beat.events):
            racer = event.racer
            if event.kind in TRAVELS:
                spaces[racer] = event.end
            elif event.kind in ("trip", "eliminate"):
                feat = ("trips", racer) if event.kind == "trip" else ("meals", event.by)
                tally[feat] += 1
                yield feat[0], tally[feat], feat[1], turn, turn
            elif (event.kind, event.why, event.number) == ("place", "finish", 1):
                yield "comeback", tally["behind", racer], racer, turn, lowest.get(racer, turn)
                yield "sprint", tally["turns", racer], racer, turn, turn
        yield from (("dash", space - began[racer], racer, turn, turn) for racer, space in spaces.items())
        for beat in turn.beats:
            if beat.first.kind in ("place", "eliminate"):
                spaces.pop(beat.first.racer, None)
