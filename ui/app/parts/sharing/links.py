"""The dialog that hands over a link or a file, and what is said of one that won't open."""

import secrets
from collections.abc import Callable, Iterable
from typing import NamedTuple

from engine import Game, Invalid, dumps
from engine.formats import links
from engine.game.setup import tidy_text
from ui.app.html import Child, button, h
from ui.app.page.page import Page
from ui.app.page.screen import Poster
from ui.app.parts.widgets import poster
from ui.app.words import names
from ui.app.words.catalogue import tr
from ui.app.words.errors import explain

OFTEN_TRIMMED = 2000  # characters


class Download(NamedTuple):
    name: str
    text: Callable[[], str]


class LinkBox:
    """A link to copy or send, or else to save as a file. Make it one of the parts of a dialog or a screen."""

    def __init__(self, page: Page, address: Callable[[], str], file: Download | None = None) -> None:
        self.page, self.sharing, self.file = page, page.browser.sharing, file
        self.link = self.said = ""
        try:
            self.link = page.browser.location.link(address())
        except Invalid as error:
            self.said = explain(error)
        if len(self.link) > OFTEN_TRIMMED and file:
            count = names.number(len(self.link))
            self.said = tr("{count} characters. If a chat app trims it, send the file instead.", count=count)

    async def on_copy(self) -> None:
        copied = await self.sharing.copy(self.link)
        self.said = tr("Copied.") if copied else tr("The link is selected. Copy it from there.")
        if not copied:
            self.page.select("#dialog [data-link]" if self.page.dialog else "[data-link]")

    async def on_send(self) -> None:
        self.said = "" if await self.sharing.send(self.link) else tr("It could not be sent. Copy the link instead.")

    def on_save_file(self) -> None:
        if self.file:
            self.sharing.download(self.file.name, self.file.text())

    def view(self) -> list[Child]:
        link, local = self.link, tr("This address works only on this computer.")
        return [
            link and h("input", type="text", readonly=True, value=link, aria_label=tr("Link"), data_link=link),
            h(
                ".row",
                link and button(".primary", "copy", tr("Copy link")),
                link and self.sharing.can_send() and button("", "send", tr("Send…")),
                self.file and button("", "save-file", tr("Save as a file")),
            ),
            h("p.small", self.said, role="status"),
            self.page.browser.location.is_local and h("p.small", local),
        ]


def share(page: Page, title: str, box: LinkBox, notes: Callable[[], Iterable[Child]] = tuple) -> None:
    page.open(title, lambda: [*box.view(), *notes()], box)


def replay_box(page: Page, game: Game, moment: int | None) -> LinkBox:
    file = Download(f"magical-athlete-{secrets.token_hex(6)}.json", lambda: dumps(game))
    return LinkBox(page, lambda: links.game_link(game, moment), file)


def what_a_link_holds() -> Child:
    return h("p.small", tr("The link holds the whole game and the players’ names. Nothing is sent to a server."))


def refuse_file(page: Page, name: str, error: Invalid) -> None:
    page.notify(tr("“{name}” can’t be opened. {cause}", name=tidy_text(name, 60), cause=explain(error)))


def show_broken_link(page: Page, error: Invalid) -> None:
    def view() -> Child:
        said = h("p", explain(error), role="alert"), h("p.small", tr("Your saved games are untouched."))
        return poster("banana", tr("That link didn’t work"), *said, button(".primary", "go", tr("Home"), value=""))

    page.show(Poster("bad-link", view))
