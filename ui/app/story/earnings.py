"""Where each racer's points in a race came from."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from engine.game import Setup
from engine.race import Event
from ui.app.words import names
from ui.app.words.cards import Cards
from ui.app.words.catalogue import phrase as _
from ui.app.words.catalogue import tr, tr_n


def earnings(setup: Setup, events: Sequence[Event]) -> dict[str, str]:
    """For the last race of `events`, by racer: "+4 prize, +2 from stars". A plain prize needs no explaining."""
    began = max((index for index, event in enumerate(events) if event.kind == "race"), default=0)
    sources: dict[str, Counter[str]] = defaultdict(Counter)
    for event in events[began:]:
        if event.kind == "points" and event.why != "scenario":
            sources[event.racer][event.why] += event.number
    cards = Cards.of(setup)
    return {
        racer: names.series(_source(cards, why, its[why]) for why in sorted(its, key="prize".__ne__) if its[why])
        for racer, its in sources.items()
        if set(its) != {"prize"}
    }


def _source(cards: Cards, why: str, n: int) -> str:
    if why == "star":
        return tr_n("+{n} from a star", "+{n} from stars", n)
    text = _("{points} prize") if why == "prize" else _("{points} from {racer}’s power")
    return tr(text, points=f"{n:+}", racer=cards.name(why))
