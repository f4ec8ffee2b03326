"""The dialog that hands over a link or a file, and what is said of one that won't open."""

from collections.abc import Callable

from engine.game import Invalid
from engine.game.setup import tidy_text
from ui.app.shell import address, dialogs, screen
from ui.app.shell.dom import Child, art, button, h
from ui.app.shell.sending import can_send, copy_link, links_work_only_here, send_link
from ui.app.words import names
from ui.app.words.catalogue import tr
from ui.app.words.errors import explain


def share(title: str, fragment: Callable[[], str], save: Callable[[], None], *notes: Child) -> None:
    save_file = button("", "save-file", tr("Save as a file"))
    try:
        link = address.full(fragment())
    except Invalid as error:
        dialogs.show(title, h("p", explain(error)), save_file, *notes, actions={"save-file": lambda _: save()})
        return
    field = h("input", type="text", readonly=True, value=link, aria_label=tr("Link"), data_link=link)
    length = tr("{count} characters. If a chat app trims it, send the file instead.", count=names.number(len(link)))
    said = h("p.small", length, role="status")

    async def copy(_: str) -> None:
        said.textContent = tr("Copied.") if await copy_link(field) else tr("The link is selected. Copy it from there.")

    async def send(_: str) -> None:
        said.textContent = "" if await send_link(link) else tr("It could not be sent. Copy the link instead.")

    buttons = (button(".primary", "copy", tr("Copy link")), can_send() and button("", "send", tr("Send…")))
    dialogs.show(
        title,
        field,
        h(".row", *buttons, save_file),
        said,
        links_work_only_here()
        and h("p.small", tr("This address works only on this computer. To share it with others, send the file.")),
        *notes,
        actions={"copy": copy, "send": send, "save-file": lambda _: save()},
    )


def refuse_file(name: str, error: Invalid) -> None:
    dialogs.notice(tr("“{name}” can’t be opened. {cause}", name=tidy_text(name, 60), cause=explain(error)))


def show_broken_link(error: Invalid) -> None:
    body = (
        art("banana"),
        h("h1", tr("That link didn’t work")),
        h("p", explain(error), role="alert"),
        h("p.small", tr("Your saved games are untouched.")),
        button(".primary", "go", tr("Home"), value=""),
    )
    screen.show("bad-link", h(".sheet.notice-screen", *body), {})
