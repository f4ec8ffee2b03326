"""The choices that make a `Setup`, shared by solo set-up and a room's lobby."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial

from engine.game import Invalid, Seat, Setup
from engine.game.setup import MAX_RACES, SCHEDULE
from ui.app.parts.widgets import numbers, segments, switch
from ui.app.shell.actions import Actions
from ui.app.shell.dom import Node, art, button, by_id, h
from ui.app.words import names
from ui.app.words import page as say
from ui.app.words.cards import CARDS
from ui.app.words.catalogue import tr


@dataclass
class Plan:
    """A set-up being edited, which may not be playable yet."""

    seats: list[Seat]
    races: int = MAX_RACES
    tracks: list[str] = field(default_factory=lambda: list(SCHEDULE))
    pairs: bool = False
    fixed_order: bool = False
    left_out: list[str] = field(default_factory=list)

    @property
    def teams(self) -> bool:
        return len(self.seats) == 2 or (len(self.seats) == 3 and self.pairs)

    def setup(self) -> Setup:
        """Raises `Invalid`. Options that don't apply at this table size are dropped."""
        pairs, fixed_order = self.pairs and len(self.seats) == 3, self.fixed_order and self.teams
        return Setup(
            tuple(self.seats), self.races, tuple(self.tracks), pairs, fixed_order, tuple(sorted(self.left_out))
        )

    def fault(self) -> str:
        try:
            self.setup()
        except Invalid as error:
            return say.sentence(str(error))
        return ""


def options_form(plan: Plan) -> list[Node]:
    """Everything but the seats. Draw it again, with `App.redraw`, whenever the plan has changed."""
    tracks = (
        segments(f"track-{race}", say.race_number(race + 1), names.TRACK_NAMES, plan.tracks[race])
        for race in range(plan.races)
    )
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
            switch(
                "pairs",
                tr("Two racers each (three players)"),
                plan.pairs and len(plan.seats) == 3,
                len(plan.seats) != 3,
            ),
            switch(
                "fixed-order",
                tr("Fixed team order: set it before the race, and both race from round one"),
                plan.fixed_order and plan.teams,
                not plan.teams,
            ),
            h(".tracks", *tracks),
            _fold(
                "left-out",
                say.left_out(len(plan.left_out)),
                h(".cast", *cast),
                button("", "put-back", tr("Put them all back"), id="put-back"),
            ),
        ),
    ]


def _fold(name: str, title: str, *body: Node) -> Node:
    before = by_id(name)
    return h("details", h("summary", title), *body, id=name, open=bool(before and before.open))


def options_actions(plan: Plan, changed: Callable[[], None]) -> Actions:
    def edit(name: str, value: str) -> None:
        kind, _, which = name.partition("-")
        match kind:
            case "races":
                plan.races = int(value)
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

    controls = ["races", "pairs", "fixed-order", "put-back"]
    controls += [*(f"track-{race}" for race in range(MAX_RACES)), *(f"leave-{racer}" for racer in CARDS)]
    return {name: partial(edit, name) for name in controls}
