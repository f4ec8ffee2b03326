"""What the workshop's two pages share: one makes racers, and one tracks."""

from ui.app.html import Child, Element, button, h
from ui.app.page.page import Page
from ui.app.parts.widgets import way_back
from ui.app.words.catalogue import tr


def maker_head(page: Page, here: str, *tools: Child) -> Element:
    """`here` is "workshop" or "tracks"."""
    pages = {"workshop": tr("Racers"), "tracks": tr("Tracks")}
    tabs = (
        h("button", title, type="button", aria_current="page")
        if its == here
        else button("", "onward", title, value=its)
        for its, title in pages.items()
    )
    nav = h("nav.pages", *tabs, aria_label=tr("Workshop"))
    return h(".maker-head", way_back(page), h("h1", tr("Workshop")), nav, *tools)
