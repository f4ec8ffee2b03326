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

# From the most to the least remarkable, with the least that earns each.
WORTH = {"chain": 3, "comeback": 6, "trips": 2, "meals": 1, "dash": 1, "sprint": 0}
MOST = 3


class Award(NamedTuple):
    kind: str
    amount: int
    racer: str
    seat: int
    race: int
    start: int  # the turn to see again is `events[start:end]`
    end: int

    @property
    def title(self) -> str:
        return calls.AWARD_TITLES[self.kind]

    @property
    def text(self) -> str:
        return calls.award(self.kind, self.racer, self.amount)


def awards(setup: Setup, events: Sequence[Event]) -> list[Award]:
    """Up to three, each for a different turn."""
    chosen: dict[int, Award] = {}
    for award in records(setup, events).values():
        if award.amount >= WORTH[award.kind]:
            chosen.setdefault(award.start, award)
    return list(chosen.values())[:MOST]


def records(setup: Setup, events: Sequence[Event], seat: int | None = None) -> dict[str, Award]:
    """The game's, or one seat's, best of each kind, however modest. Of equals, the earliest."""
    lined_up = [index for index, event in enumerate(events) if event.kind == "race"]
    found = []
    for race, played in groupby(turns(setup, events), key=lambda turn: turn.race):
        its = list(played)
        entered = [event for event in events[lined_up[race - 1] : its[0].beats[0].start] if event.kind == "enter"]
        seats = {event.racer: event.player for event in entered}
        for kind, amount, racer, turn in _feats(its, {event.racer: event.end for event in entered}):
            found.append(Award(kind, amount, racer, seats[racer], race, turn.beats[0].start, turn.beats[-1].end))
    found = [award for award in found if seat in (None, award.seat)]
    found.sort(key=lambda award: award.amount if award.kind == "sprint" else -award.amount)
    best = {award.kind: award for award in reversed(found) if award.amount or award.kind == "sprint"}
    return {kind: best[kind] for kind in WORTH if kind in best}


def _feats(race: Sequence[Turn], spaces: dict[str, int]) -> Iterator[tuple[str, int, str, Turn]]:
    """Everything in one race that might be the best of its kind. `spaces` are those of the racers still racing."""
    tally: Counter[tuple[str, str]] = Counter()
    for turn in race:
        began, active = spaces.copy(), turn.beats[0].first.racer
        tally["turns", active] += 1
        front, back = max(began.values()), min(began.values())
        tally |= Counter({("behind", racer): front - back for racer, space in began.items() if space == back})
        yield "chain", turn.chain, active, turn
        for event in (event for beat in turn.beats for event in beat.events):
            racer = event.racer
            if event.kind in TRAVELS:
                spaces[racer] = event.end
            elif event.kind in ("trip", "eliminate"):
                feat = ("trips", racer) if event.kind == "trip" else ("meals", event.by)
                tally[feat] += 1
                yield feat[0], tally[feat], feat[1], turn
            elif (event.kind, event.why, event.number) == ("place", "finish", 1):
                yield "comeback", tally["behind", racer], racer, turn
                yield "sprint", tally["turns", racer], racer, turn
        yield from (("dash", space - began[racer], racer, turn) for racer, space in spaces.items())
        for beat in turn.beats:
            if beat.first.kind in ("place", "eliminate"):
                spaces.pop(beat.first.racer, None)
