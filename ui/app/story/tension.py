"""What is at stake before a roll. It tells only what anyone could count, so it is allowed where odds are not."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from engine.bots.stakes import Stake
from engine.game import View
from ui.app.words import names
from ui.app.words.cards import Cards
from ui.app.words.catalogue import joined, tr
from ui.app.words.catalogue import phrase as _

# From the weightiest: of some faces, and of all six. {other} is the racer or power concerned.
STAKES = {
    "first": (_("A {faces} wins the race for {racer}!"), _("Any roll wins the race for {racer}!")),
    "second": (_("A {faces} takes second place for {racer}!"), _("Any roll takes second place for {racer}!")),
    "home": (_("A {faces} sends {other} over the line!"), _("Any roll sends {other} over the line!")),
    "out": (_("A {faces} puts {other} out of the race!"), _("Any roll puts {other} out of the race!")),
    "too-far": (
        _("A {faces} overshoots, which {other} won’t allow."),
        _("Any roll overshoots, which {other} won’t allow."),
    ),
    "lands": (_("A {faces} lands on {other}, and trips."), ""),
    "trip": (_("With a {faces}, {other} trips {racer}."), ""),
    "footprints": (_("A {faces} trips on the footprints."), ""),
    "star": (_("A {faces} lands on a star."), ""),
}
NEEDS = {"first": _("{racer} needs a {faces} to win!"), "second": _("{racer} needs a {faces} for second place!")}
EVERYDAY = ("trip", "footprints", "star")  # told only of the viewer's own roll
MOST = 2


class Tension(NamedTuple):
    text: str = ""  # empty before a roll that doesn't matter
    decides: bool = False  # whether a place hangs on which face comes up


def tension(view: View, stakes: Sequence[Stake]) -> Tension:
    """`stakes` are the engine's, for the roll that `view` waits for."""
    if not stakes:
        return Tension()
    cards, roller = Cards.of(view.setup), stakes[0].events[0].racer
    mine = view.race.pieces[roller].player == names.you(view.setup)
    faces: dict[tuple[str, str], list[int]] = defaultdict(list)
    for stake in stakes:
        if found := next(_at_stake(stake, roller), None):
            faces[found].append(stake.face)
    told = []
    for (kind, other), its in sorted(faces.items(), key=lambda item: list(STAKES).index(item[0][0])):
        text = STAKES[kind][len(its) == len(stakes)]
        best = kind == "first" or ("first", "") not in faces  # nobody needs the worse of two places
        if kind in NEEDS and best and len(its) < len(stakes) and all(stake.certain for stake in stakes):
            text = NEEDS[kind]  # a choice on the way might let another face do as well
        if text and (mine or kind not in EVERYDAY):
            told.append(tr(text, faces=names.either(map(str, its)), racer=cards.name(roller), other=cards.name(other)))
    return Tension(joined(*told[:MOST]), len({stake.placed for stake in stakes}) > 1)


def _at_stake(stake: Stake, roller: str) -> Iterator[tuple[str, str]]:
    if stake.place:
        yield "first" if stake.place == 1 else "second", ""
    yield from (("out", event.racer) for event in stake.events if event.kind == "eliminate")
    yield from (("home", racer) for racer in stake.placed)
    for event in (event for event in stake.events if event.racer == roller):
        if event.kind == "cancel":
            yield "too-far", event.by
        elif event.kind == "trip" and event.by != roller:
            yield "footprints" if not event.by else "lands" if event.by in stake.lands_on else "trip", event.by
        elif (event.kind, event.why) == ("points", "star"):
            yield "star", ""
