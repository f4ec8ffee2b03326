"""The form for a table's options, shared by the set-up screen and a room's lobby."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from engine.editions import EDITIONS, RULES
from engine.game.setup import MAX_RACES
from ui.app.html import Child, Element, button, h, icon, image, lazy
from ui.app.page.page import Page
from ui.app.parts.setup.inventions import InventionsForm
from ui.app.parts.setup.picker import printing_field, track_choices, track_field
from ui.app.parts.setup.tables import TablesForm
from ui.app.parts.widgets import checkbox, numbers, segments, switch
from ui.app.saves.plan import Plan
from ui.app.words.cards import Cards
from ui.app.words.catalogue import tr


class OptionsForm:
    """Everything but the seats. It reads the plan with `plan`, and hands each edit to `change`."""

    def __init__(self, page: Page, plan: Callable[[], Plan], change: Callable[[Plan], object]) -> None:
        self.page, self.plan, self.change = page, plan, change
        self.tables = TablesForm(page, plan, change)
        self.inventions = InventionsForm(page, lambda: plan().options, self._edit)
        self.parts = [self.tables, self.inventions]
        self.unfolded = False  # set it to open "More options"

    def view(self, *more: Child) -> list[Child]:
        """`more` goes under "More options"."""
        options, players = self.plan().options, len(self.plan().seats)
        choices, left_out = track_choices(self.page, *options.tracks), options.left_out
        tracks = (
            track_field("track", tr("Track for race {number}", number=race + 1), choices, track, race)
            for race, track in enumerate(options.tracks[: options.races])
        )
        printings = tr(
            "The box’s rulebook was revised in 2026. Seven small rules changed: for one, passing a racer backward "
            "now counts as passing. If in doubt, keep 2025."
        )
        always_fixed = EDITIONS[options.edition, RULES].fixed_order
        order = tr("Fixed order: before each race, choose which of your two racers always goes first")
        leaving = h(
            "details",
            h("summary", tr("Leave racers out ({count})", count=len(left_out)) if left_out else tr("Leave racers out")),
            lazy(_cast, Cards.printed(options.edition), left_out),
            button("", "put-back", tr("Put them all back")),
            id="left-out",
        )
        fold = h(
            "details",
            h("summary", tr("More options")),
            *more,
            h(".tracks", *tracks),
            button("", "detour", icon("edit"), tr("Make a track"), value="tracks"),
            players == 3 and switch("pairs", tr("Two racers each"), options.pairs),
            options.teams(players) and switch("fixed-order", order, options.fixed_order or always_fixed, always_fixed),
            printing_field("edition", options.edition),
            h("p.small", printings),
            self.inventions.view(),
            leaving,
            id="table-options",
            open=self.unfolded,
        )
        return [self.tables.view(), segments("races", tr("Races"), numbers(1, MAX_RACES), options.races), fold]

    def on_races(self, races: str) -> None:
        self._edit(races=int(races))

    def on_edition(self, edition: str) -> None:
        self._edit(edition=edition)

    def on_pairs(self, pairs: bool) -> None:
        self._edit(pairs=pairs)

    def on_fixed_order(self, fixed_order: bool) -> None:
        self._edit(fixed_order=fixed_order)

    def on_track(self, race: str, track: str) -> None:
        tracks = self.plan().options.tracks
        self._edit(tracks=(*tracks[: int(race)], track, *tracks[int(race) + 1 :]))

    def on_leave(self, racer: str, out: bool) -> None:
        others = set(self.plan().options.left_out) - {racer}
        self._edit(left_out=tuple(sorted(others | {racer} if out else others)))

    def on_put_back(self) -> None:
        self._edit(left_out=())

    def _edit(self, **changes: Any) -> None:
        self.change(replace(self.plan(), options=replace(self.plan().options, **changes)))


def _cast(cards: Cards, left_out: tuple[str, ...]) -> Element:
    boxes = (
        h("label.leave-out", checkbox("leave", racer in left_out, racer), image(card.figure), h("span", card.name))
        for racer, card in cards.items()
    )
    return h(".cast", *boxes)
