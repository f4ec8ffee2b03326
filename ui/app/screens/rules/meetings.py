"""What happens when two racers meet: a turn of each, played by the engine, and the tangles that they share."""

from engine.formats.links import scenario_link
from ui.app.html import Element, button, h, image
from ui.app.parts.rules import tangle_button
from ui.app.story import edits, tangles
from ui.app.story.beats import folded, tell
from ui.app.words.cards import Cards
from ui.app.words.catalogue import tr, tr_n
from ui.app.words.tangles import TANGLES

LINES = 7


def meetings(cards: Cards, one: str, other: str) -> Element:
    shared = [key for key in TANGLES if {one, other} <= set(edits.ids(tangles.tangle(key)))]
    return h(
        "section.panel.meeting",
        h("h2", tr("When {racer} meets {other}", racer=cards.name(one), other=cards.name(other))),
        *(tangle_button(cards, key, "detour", with_ruling=True) for key in shared),
        h(".meetings", _turn(cards, one, other), _turn(cards, other, one)),
    )


def _turn(cards: Cards, mover: str, other: str) -> Element:
    played = tangles.meeting(cards, mover, other)
    scenario = played.scenario
    beats = folded(
        beat for beat in tell(scenario.setup, played.events) if beat.start >= played.opening and not beat.heading
    )
    where = tr(
        "{racer} is on space {at}, and {other} on space {other_at}.",
        racer=cards.name(mover),
        at=scenario.racers[0].at,
        other=cards.name(other),
        other_at=scenario.racers[1].at,
    )
    more = len(beats) - LINES
    idle = [racer for racer in (mover, other) if all(event.why != racer for event in played.events)]
    return h(
        "div",
        h("h3", image(cards[mover].figure), where),
        h("ol", *(h("li", beat.text) for beat in beats[:LINES])),
        more > 0 and h("p.small", tr_n("…and {n} more.", "…and {n} more.", more)),
        *(h("p.small", tr("The power of {racer} doesn’t go off.", racer=cards.name(racer))) for racer in idle),
        button("", "detour", tr("Try it in the lab"), value=scenario_link(scenario)),
    )
