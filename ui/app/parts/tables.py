"""Tables: three ready set-ups, and those that this device keeps under a name."""

from collections.abc import Callable

from engine import Field, Invalid
from engine.game.setup import MAX_RACES, SCHEDULE
from ui.app.saves import tables
from ui.app.saves.plan import Plan
from ui.app.saves.stores import StorageFailed
from ui.app.shell import device, dialogs
from ui.app.shell.actions import Actions
from ui.app.shell.dom import Node, button, by_id, fill, h, icon
from ui.app.words import names
from ui.app.words.catalogue import Phrases, phrase, tr
from ui.app.words.errors import explain

READY = Phrases({"quick": phrase("Quick game"), "full": phrase("Full game"), "fair": phrase("Fair deck")})


def _ready(name: str) -> tuple[int, list[str], list[str]]:
    """Its races, tracks and racers left out. The seats and the printing are the table's own affair."""
    from engine.bots.ratings import far_ahead  # reads the ratings

    return 1 if name == "quick" else MAX_RACES, list(SCHEDULE), sorted(far_ahead()) if name == "fair" else []


def tables_form(plan: Plan) -> Node:
    now = (plan.races, plan.tracks, sorted(plan.left_out))
    chosen = next((name for name in READY if _ready(name) == now), "")
    ready = (
        button("", "ready-table", title, value=name, id=f"table-{name}", aria_pressed=str(name == chosen).lower())
        for name, title in READY.items()
    )
    kept = (
        h(
            ".kept-table",
            button("", "kept-table", h("bdi", name), value=name, id=f"table-{index}"),
            button(".tool", "forget-table", icon("close"), value=name, aria_label=tr("Forget {name}", name=name)),
        )
        for index, name in enumerate(tables.kept(device.storage))
    )
    keep = button(".tool", "keep-table", icon("plus"), tr("Keep this set-up"), id="keep", disabled=bool(plan.fault()))
    fair = chosen == "fair" and tr(
        "These score far more than the rest, and are left out: {racers}.", racers=names.racers(plan.left_out)
    )
    return h(
        "fieldset.tables",
        h("legend", tr("Tables")),
        h(".ready", *ready),
        fair and h("p.small", fair),
        h(".kept", *kept, keep),
    )


def tables_actions(plan: Plan, changed: Callable[[], None], seats: bool = True) -> Actions:
    """Without `seats`, a kept table changes only the options."""

    def use_ready(name: str) -> None:
        plan.races, plan.tracks, plan.left_out = _ready(name)
        changed()

    def use_kept(name: str) -> None:
        if setup := tables.kept(device.storage).get(name):
            plan.copy_from(setup, seats)
        changed()

    def store(name: str, keep: bool) -> None:
        try:
            tables.change(device.storage, {name: plan.setup() if keep else None})
        except Invalid as error:
            dialogs.notice(explain(error))
        except StorageFailed:
            dialogs.notice(tr("This browser’s storage is full or blocked, so the table was not kept."))
        dialogs.close()
        changed()

    def ask_name(_: str) -> None:
        label, unnamed = tr("Name of the table"), tr("Table {number}", number=len(tables.kept(device.storage)) + 1)
        field = h("input", type="text", id="table-name", placeholder=unnamed, aria_label=label, data_input="warn")
        warning = h("p.small", role="status")
        form = h("form.form", field, warning, h("button.primary", tr("Keep")), data_submit="named")

        def name() -> str:
            return tables.read_name(Field(field.value[:200])) or unnamed

        def warn(_: str) -> None:
            fill(warning, name() in tables.kept(device.storage) and tr("This replaces the table of that name."))

        dialogs.show(tr("Keep this set-up"), form, actions={"warn": warn, "named": lambda _: store(name(), True)})
        warn("")
        by_id("table-name").focus()

    def ask_to_forget(name: str) -> None:
        buttons = h(".row", button(".danger", "really", tr("Forget")), button("", "close", tr("Cancel")))
        dialogs.show(tr("Forget “{name}”?", name=name), buttons, actions={"really": lambda _: store(name, False)})

    return {"ready-table": use_ready, "kept-table": use_kept, "keep-table": ask_name, "forget-table": ask_to_forget}
