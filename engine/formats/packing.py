"""A record's events, made small for a link: each field is guessed from what came before, and only misses are written.

The guesses know no rule, so any story packs without loss. They are part of link format 1: to change them is to make a
new format, and this one must still be read.
"""

from collections.abc import Callable, Iterator, Sequence
from typing import Any

from engine.errors import Invalid
from engine.reading import Field

MAX_EVENTS = 20_000  # a long game has about 1,000
BLANK: dict[str, Any] = {
    **dict.fromkeys(("kind", "racer", "why", "by"), ""),
    **dict.fromkeys(("number", "start", "end"), 0),
    "together": False,
    "cards": "",
    "player": -1,
}
TRAVELS = ("move", "warp", "put-back")


def pack(events: Sequence[dict[str, Any]]) -> list[Any]:
    """The number of events, then for each miss: how many hits came before it, and the true value."""
    if len(events) > MAX_EVENTS:
        raise Invalid("This is too long for a link, so share it as a file.")
    flat = [_flat(event) for event in events]
    values = (event[key] for event in flat for key in BLANK)
    packed: list[Any] = [len(events), 0]

    def settle(guess: Any) -> Any:
        value = next(values)
        if value == guess:
            packed[-1] += 1
        else:
            packed.extend((value, 0))
        return value

    list(_walk(len(events), settle))
    return packed


def unpack(field: Field) -> list[dict[str, Any]]:
    count, first, *rest = field.items(2, 2 * len(BLANK) * MAX_EVENTS + 2)
    misses, hits = zip(rest[::2], rest[1::2], strict=False), first.number(0)

    def settle(guess: Any) -> Any:
        nonlocal hits
        if hits:
            hits -= 1
            return guess
        miss = next(misses, None)
        if miss is None or type(miss[0].value) is not type(guess):
            raise Invalid("It does not hold a game.")
        hits = miss[1].number(0)
        return miss[0].text(500) if isinstance(guess, str) else miss[0].value

    return [_whole(event) for event in _walk(count.number(0, MAX_EVENTS), settle)]


def _flat(event: dict[str, Any]) -> dict[str, Any]:
    """The format has no field for an invented power's rule, so that goes with the cards."""
    return BLANK | event | {"cards": str(event.get("rule", "")) or " ".join(event.get("cards", ()))}


def _whole(flat: dict[str, Any]) -> dict[str, Any]:
    event = {key: value for key, value in flat.items() if value != BLANK[key]}
    if (cards := event.pop("cards", "")) in ("1", "2"):
        return event | {"rule": int(cards)}
    return event | {"cards": cards.split()} if cards else event


def _walk(count: int, settle: Callable[[Any], Any]) -> Iterator[dict[str, Any]]:
    """Guesses every field of every event in turn. `settle` is given the guess, and returns the truth."""
    seen: dict[tuple[Any, ...], Any] = {}
    spaces: dict[str, int] = {}
    before, active, distance = BLANK, "", 0

    def recall(key: str, *contexts: tuple[Any, ...], otherwise: Any = None) -> Any:
        """Guesses what came last time in the first of these contexts that has been met."""
        places = [(key, rank, *context) for rank, context in enumerate(contexts)]
        fallback = BLANK[key] if otherwise is None else otherwise
        value = settle(next((seen[place] for place in places if place in seen), fallback))
        seen.update(dict.fromkeys(places, value))
        return value

    for _ in range(count):
        after = (before["kind"], before["why"])
        kind = recall("kind", (*after, active), after)
        racer = recall("racer", (kind, *after, active), otherwise=active)
        why = recall("why", (kind, racer, *after), (kind, *after), (kind,))
        by = recall("by", (kind, why, racer), (kind, why))
        number = settle(distance) if kind == "move" and why == "main" else recall("number", (kind, why))
        start = settle(spaces.get(racer, 0) if kind in (*TRAVELS, "stay", "cancel") else 0)
        end = settle(start + number if kind in (*TRAVELS, "cancel") else start)
        together = recall("together", (kind, why, *after))
        cards, player = settle(""), recall("player", (kind, before["player"]))
        before = dict(zip(BLANK, (kind, racer, why, by, number, start, end, together, cards, player), strict=True))
        active = racer if kind == "turn" else active
        if kind in TRAVELS:
            spaces[racer] = end
        if kind in ("roll", "distance", "bonus"):
            distance = number + (distance if kind == "bonus" else 0)
        yield before
