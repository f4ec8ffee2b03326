"""What the three pages of My games share."""

from ui.app.html import Child, Element, button, h
from ui.app.page.page import Page
from ui.app.page.screen import Poster
from ui.app.parts.widgets import sheet
from ui.app.words.catalogue import tr


def frame(here: str, *body: Child, whole: bool = True) -> Element:
    pages = {"games": tr("Games"), "career": tr("Career"), "backup": tr("Backup")}
    tabs = (button("", "go", title, value=its, aria_current=its == here and "page") for its, title in pages.items())
    missing = not whole and tr("This browser won’t hand over its saved games just now. Reload the page.")
    nav = h("nav.pages", *tabs, aria_label=tr("My games"))
    return sheet(tr("My games"), nav, missing and h("p.panel.fault", missing, role="alert"), *body)


def excuse_the_wait(page: Page, here: str) -> None:
    if page.store.library.crowded:
        page.show(Poster("waiting", lambda: frame(here, h("p.panel", tr("Fetching your games…"), role="status"))))
