"""The dialog that hands over a link or a file, and the screen for a link that won't open."""

from collections.abc import Callable

from engine.game import Invalid
from ui.app.shell.app import App
from ui.app.shell.detours import full_address
from ui.app.shell.dom import Child, art, button, h
from ui.app.shell.sending import can_send, copy_link, links_work_only_here, send_link
from ui.app.words import page
from ui.app.words import sharing as say


def share(app: App, title: str, fragment: Callable[[], str], save: Callable[[], None], *notes: Child) -> None:
    save_file = button("", "save-file", say.SAVE_FILE)
    try:
        link = full_address(fragment())
    except Invalid as error:
        app.dialog(title, h("p", page.sentence(str(error))), save_file, *notes, actions={"save-file": lambda _: save()})
        return
    field = h("input", type="text", readonly=True, value=link, aria_label=say.LINK, data_link=link)
    said = h("p.small", say.link_length(len(link)), role="status")

    async def copy(_: str) -> None:
        said.textContent = say.COPIED if await copy_link(field) else say.COPY_BY_HAND

    buttons = (button(".primary", "copy", say.COPY), can_send() and button("", "send", say.SEND))
    app.dialog(
        title,
        field,
        h(".row", *buttons, save_file),
        said,
        links_work_only_here() and h("p.small", say.ONLY_HERE),
        *notes,
        actions={"copy": copy, "send": lambda _: send_link(link), "save-file": lambda _: save()},
    )


def show_broken_link(app: App, error: Invalid) -> None:
    body = (
        art("banana"),
        h("h1", say.BROKEN_LINK),
        h("p", page.cannot_open(say.THIS_LINK, str(error)), role="alert"),
        h("p.small", say.NOTHING_TOUCHED),
        button(".primary", "go", page.HOME, value=""),
    )
    app.show("bad-link", h(".sheet.notice-screen", *body), {})
