"""The screen for a fault of ours."""

from ui.app.parts.widgets import sheet
from ui.app.shell import screen
from ui.app.shell.dom import button, h
from ui.app.words.catalogue import tr


def show_crash(report: str) -> None:
    table = screen.table
    screen.leave()
    buttons = h(
        ".row",
        button(".primary", "reload", tr("Reload")),
        table is not None and button("", "download", tr("Download game")),
        button("", "go", tr("Home"), value=""),
    )
    text = tr("That was our fault, not yours. Your game is kept. If you report this, please attach its record.")
    details = h("details", h("summary", tr("Details for a bug report")), h("pre", report))
    screen.show("error", sheet(tr("Something tripped"), h(".panel.form", h("p", text), buttons, details)), {})
    screen.table = table
