"""What happens when two racers meet: a turn of each, played by the engine, and the tangles that they share."""

from engine.formats.links import scenario_link
from ui.app.shell.dom import Node, art, button, h
from ui.app.story import edits, tangles
from ui.app.story.beats import folded, tell
from ui.app.words import names, printing
from ui.app.words.catalogue import tr, tr_n
from ui.app.words.tangles import TANGLES

LINES = 7


def meetings(one: str, other: str) -> list[Node]:
    shared = [key for key in TANGLES if {one, other} <= set(edits.ids(tangles.tangle(key)))]
    rulings = (
        button(
            ".tool.tangle",
            "detour",
            h("span", h("b", tr(TANGLES[key].question)), " ", tangles.ruling(key, printing.in_use)),
            value=scenario_link(tangles.tangle(key)),
        )
        for key in shared
    )
    title = tr("When {racer} meets {other}", racer=names.racer(one), other=names.racer(other))
    return [h("h2", title), *rulings, h(".meetings", _turn(one, other), _turn(other, one))]


def _turn(mover: str, other: str) -> Node:
    played = tangles.meeting(mover, other)
    scenario = played.scenario
    beats = folded(
        beat for beat in tell(scenario.setup, played.events) if beat.start >= played.opening and not beat.heading
    )
    where = tr(
        "{racer} is on space {at}, and {other} on space {other_at}.",
        racer=names.racer(mover),
        at=scenario.racers[0].at,
        other=names.racer(other),
        other_at=scenario.racers[1].at,
    )
    more = len(beats) - LINES
    idle = [racer for racer in (mover, other) if all(event.why != racer for event in played.events)]
    return h(
        "div",
        h("h3", art(mover), where),
        h("ol", *(h("li", beat.text) for beat in beats[:LINES])),
        more > 0 and h("p.small", tr_n("…and {n} more.", "…and {n} more.", more)),
        *(h("p.small", tr("The power of {racer} doesn’t go off.", racer=names.racer(racer))) for racer in idle),
        button("", "detour", tr("Try it in the lab"), value=scenario_link(scenario)),
    )
