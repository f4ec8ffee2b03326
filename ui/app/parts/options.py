"""The choices that make a `Setup`, shared by solo set-up and a room's lobby."""

from collections.abc import Callable
from functools import partial

from engine.editions import EDITIONS, RULES
from engine.game.setup import MAX_RACES
from ui.app.parts.picker import printing_field, track_choices
from ui.app.parts.widgets import numbers, segments, select, switch
from ui.app.saves.plan import Plan
from ui.app.shell.actions import Actions
from ui.app.shell.dom import Node, art, button, by_id, h, icon
from ui.app.words import names, printing
from ui.app.words.cards import CARDS
from ui.app.words.catalogue import tr


def options_form(plan: Plan) -> list[Node]:
    """Everything but the seats. Draw it again, with `focus.redraw`, whenever the plan has changed."""
    printing.use(plan.edition)
    choices, always_fixed = track_choices(*plan.tracks), EDITIONS[plan.edition, RULES].fixed_order
    tracks = (_track(race, choices, plan.tracks[race]) for race in range(plan.races))
    cast = (
        h(
            "label.leave-out",
            h(
                "input",
                type="checkbox",
                id=f"leave-{racer}",
                checked=racer in plan.left_out,
                data_change=f"leave-{racer}",
            ),
            art(racer),
            h("span", card.name),
        )
        for racer, card in CARDS.items()
    )
    return [
        segments("races", tr("Races"), numbers(1, MAX_RACES), plan.races),
        _fold(
            "table-options",
            tr("Table options"),
            printing_field("edition", plan.edition),
            switch(
                "pairs",
                tr("Two racers each (three players)"),
                plan.pairs and len(plan.seats) == 3,
                len(plan.seats) != 3,
            ),
            switch(
                "fixed-order",
                tr("Fixed team order: set it before the race, and both race from round one"),
                (plan.fixed_order or always_fixed) and plan.teams,
                always_fixed or not plan.teams,
            ),
            h(".tracks", *tracks),
            button("", "detour", icon("edit"), tr("Make a track"), value="tracks"),
            _fold(
                "left-out",
                tr("Leave racers out ({count})", count=len(plan.left_out)) if plan.left_out else tr("Leave racers out"),
                h(".cast", *cast),
                button("", "put-back", tr("Put them all back"), id="put-back"),
            ),
        ),
    ]


def _track(race: int, choices: dict[str, str], chosen: str) -> Node:
    name, label = f"track-{race}", tr("Race {number}", number=race + 1)
    if len(choices) == len(names.TRACK_NAMES):
        return segments(name, label, choices, chosen)
    return h("label.labelled", label, select(name, label, choices, chosen))


def _fold(name: str, title: str, *body: Node) -> Node:
    before = by_id(name)
    return h("details", h("summary", title), *body, id=name, open=bool(before and before.open))


def options_actions(plan: Plan, changed: Callable[[], None]) -> Actions:
    def edit(name: str, value: str) -> None:
        kind, _, which = name.partition("-")
        match kind:
            case "races":
                plan.races = int(value)
            case "edition":
                plan.edition = value
            case "pairs":
                plan.pairs = bool(value)
            case "fixed":
                plan.fixed_order = bool(value)
            case "track":
                plan.tracks[int(which)] = value
            case "leave":
                plan.left_out = [racer for racer in plan.left_out if racer != which] + [which] * bool(value)
            case "put":
                plan.left_out = []
        changed()

    controls = ["races", "edition", "pairs", "fixed-order", "put-back"]
    controls += [*(f"track-{race}" for race in range(MAX_RACES)), *(f"leave-{racer}" for racer in CARDS)]
    return {name: partial(edit, name) for name in controls}
