"""The dialog that hands over a link or a file, and the screen for a link that won't open."""

from collections.abc import Callable

from engine.game import Invalid
from ui.app.shell import address, dialogs, screen
from ui.app.shell.dom import Child, art, button, h
from ui.app.shell.sending import can_send, copy_link, links_work_only_here, send_link
from ui.app.words import page
from ui.app.words import sharing as say
from ui.app.words.catalogue import tr


def share(title: str, fragment: Callable[[], str], save: Callable[[], None], *notes: Child) -> None:
    save_file = button("", "save-file", tr("Save as a file"))
    try:
        link = address.full(fragment())
    except Invalid as error:
        dialogs.show(
            title, h("p", page.sentence(str(error))), save_file, *notes, actions={"save-file": lambda _: save()}
        )
        return
    field = h("input", type="text", readonly=True, value=link, aria_label=tr("Link"), data_link=link)
    said = h("p.small", say.link_length(len(link)), role="status")

    async def copy(_: str) -> None:
        said.textContent = tr("Copied.") if await copy_link(field) else tr("The link is selected. Copy it from there.")

    buttons = (button(".primary", "copy", tr("Copy link")), can_send() and button("", "send", tr("Send…")))
    dialogs.show(
        title,
        field,
        h(".row", *buttons, save_file),
        said,
        links_work_only_here()
        and h("p.small", tr("This address works only on this computer. To share it with others, send the file.")),
        *notes,
        actions={"copy": copy, "send": lambda _: send_link(link), "save-file": lambda _: save()},
    )


def show_broken_link(error: Invalid) -> None:
    body = (
        art("banana"),
        h("h1", tr("That link didn’t work")),
        h("p", page.cannot_open(tr("this link"), str(error)), role="alert"),
        h("p.small", tr("Your saved games are untouched.")),
        button(".primary", "go", tr("Home"), value=""),
    )
    screen.show("bad-link", h(".sheet.notice-screen", *body), {})
