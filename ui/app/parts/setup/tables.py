"""Three ready set-ups, and those that this device keeps under a name."""

from collections.abc import Callable
from dataclasses import replace
from itertools import count
from typing import Any

from engine import Invalid
from engine.game.setup import MAX_RACES, SCHEDULE
from engine.reading import tidy_text
from ui.app.html import Child, Element, aria, button, h, icon
from ui.app.page.page import Page
from ui.app.parts.widgets import text_field
from ui.app.saves.places import StorageFailed
from ui.app.saves.plan import Plan
from ui.app.saves.tables import NAME_LENGTH
from ui.app.words.cards import Cards
from ui.app.words.catalogue import Phrases, phrase, tr
from ui.app.words.errors import explain

READY = Phrases({"quick": phrase("Quick game"), "full": phrase("Full game"), "fair": phrase("Fair deck")})


class TablesForm:
    def __init__(self, page: Page, plan: Callable[[], Plan], change: Callable[[Plan], object]) -> None:
        from engine.bots.ratings import far_ahead  # reads the ratings

        self.page, self.plan, self.change, self.tables = page, plan, change, page.store.tables
        self.name = ""  # as it is being typed
        # The seats and the printing are the table's own affair.
        full: dict[str, Any] = {"races": MAX_RACES, "tracks": SCHEDULE, "left_out": ()}
        self.ready = {
            "quick": full | {"races": 1},
            "full": full,
            "fair": full | {"left_out": tuple(sorted(far_ahead()))},
        }

    def view(self) -> Element:
        options = self.plan().options
        chosen = next((name for name, its in self.ready.items() if replace(options, **its) == options), "")
        ready = (
            button("", "ready-table", title, value=name, aria_pressed=aria(name == chosen))
            for name, title in READY.items()
        )
        kept = (
            h(
                ".kept-table",
                button("", "kept-table", h("bdi", name), value=name),
                button(".tool", "forget-table", icon("close"), value=name, aria_label=tr("Forget {name}", name=name)),
                key=name,
            )
            for name in self.tables.all()
        )
        keep = button(".tool", "keep-table", icon("plus"), tr("Keep this set-up"), disabled=bool(self.plan().fault()))
        racers = Cards.printed().names(options.left_out)
        fair = tr("These score far more than the rest, and are left out: {racers}.", racers=racers)
        return h(
            "fieldset.tables",
            h("legend", tr("Ready-made games")),
            h(".ready", *ready),
            chosen == "fair" and h("p.small", fair),
            h(".kept", *kept, keep),
        )

    def on_ready_table(self, name: str) -> None:
        self.change(replace(self.plan(), options=replace(self.plan().options, **self.ready[name])))

    def on_kept_table(self, name: str) -> None:
        if kept := self.tables.all().get(name):  # a lobby's options have more fields, which stay
            self.change(self.plan().with_table(kept.seats, replace(self.plan().options, **vars(kept.options))))

    def on_keep_table(self) -> None:
        self.name = ""
        self.page.open(tr("Keep this set-up"), self._naming)
        self.page.select("#table-name")

    def on_table_name(self, name: str) -> None:
        self.name = name

    def on_table_named(self) -> None:
        self._store(lambda: self.tables.keep(self._chosen_name(), self.plan()))

    def on_forget_table(self, name: str) -> None:
        buttons = (button(".danger", "table-forgotten", tr("Forget"), value=name), button("", "close", tr("Cancel")))
        self.page.open(tr("Forget “{name}”?", name=name), lambda: [h(".row", *buttons)])

    def on_table_forgotten(self, name: str) -> None:
        self._store(lambda: self.tables.forget(name))

    def _chosen_name(self) -> str:
        numbered, taken = (tr("Set-up {number}", number=number) for number in count(1)), self.tables.stored()
        return tidy_text(self.name, NAME_LENGTH) or next(name for name in numbered if name not in taken)

    def _naming(self) -> list[Child]:
        name = self._chosen_name()
        field = text_field("table-name", tr("Name of this set-up"), self.name, placeholder=name)
        warning = h(
            "p.small", name in self.tables.stored() and tr("This replaces the set-up of that name."), role="status"
        )
        return [h("form.form", field, warning, h("button.primary", tr("Keep")), data_submit="table-named")]

    def _store(self, write: Callable[[], None]) -> None:
        self.page.close_dialog()
        try:
            write()
        except Invalid as error:
            self.page.notify(explain(error))
        except StorageFailed:
            self.page.notify(tr("This browser’s storage is full or blocked, so the set-up was not kept."))
