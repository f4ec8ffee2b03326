"""The dialog that hands over a link or a file, and what is said of one that won't open."""

import secrets
from collections.abc import Callable
from typing import Any

from engine import Game, Invalid, dumps
from engine.formats import links
from engine.game.setup import tidy_text
from ui.app.shell import address, dialogs, screen
from ui.app.shell.actions import Actions
from ui.app.shell.dom import Child, art, button, h
from ui.app.shell.files import download
from ui.app.shell.sending import can_send, copy_link, links_work_only_here, send_link
from ui.app.words import names
from ui.app.words.catalogue import tr
from ui.app.words.errors import explain

OFTEN_TRIMMED = 2000  # characters


def share(
    title: str,
    fragment: Callable[[], str],
    save: Callable[[], None],
    *notes: Child,
    first: Child = None,
    actions: Actions | None = None,
) -> None:
    """`first` and `notes` go before and after the link, and `actions` are for them."""
    save_file = button("", "save-file", tr("Save as a file"))
    actions = {**(actions or {}), "save-file": lambda _: save()}
    try:
        link = address.full(fragment())
    except Invalid as error:
        dialogs.show(title, first, h("p", explain(error)), save_file, *notes, actions=actions)
        return
    field = h("input", type="text", readonly=True, value=link, aria_label=tr("Link"), data_link=link)
    length = tr("{count} characters. If a chat app trims it, send the file instead.", count=names.number(len(link)))
    said = h("p.small", len(link) > OFTEN_TRIMMED and length, role="status")

    async def copy(_: str) -> None:
        said.textContent = tr("Copied.") if await copy_link(field) else tr("The link is selected. Copy it from there.")

    async def send(_: str) -> None:
        said.textContent = "" if await send_link(link) else tr("It could not be sent. Copy the link instead.")

    buttons = (button(".primary", "copy", tr("Copy link")), can_send() and button("", "send", tr("Send…")))
    dialogs.show(
        title,
        first,
        field,
        h(".row", *buttons, save_file),
        said,
        links_work_only_here()
        and h("p.small", tr("This address works only on this computer. To share it with others, send the file.")),
        *notes,
        actions={**actions, "copy": copy, "send": send},
    )


def share_replay(title: str, game: Game, moment: int | None, *notes: Child, **more: Any) -> None:
    share(
        title,
        lambda: links.game_link(game, moment),
        lambda: download(f"magical-athlete-{secrets.token_hex(6)}.json", dumps(game)),
        h("p.small", tr("The link holds the whole game and the players’ names. Nothing is sent to a server.")),
        *notes,
        **more,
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
