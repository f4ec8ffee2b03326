"""Controls and cards that several screens share."""

from collections.abc import Mapping, Sequence

from engine.game import Setup
from ui.app.parts.seats import emblem
from ui.app.saves.stores import StorageFailed
from ui.app.shell import address, dialogs, screen
from ui.app.shell.dom import Child, Node, art, button, h, icon
from ui.app.words import names
from ui.app.words.cards import CARDS
from ui.app.words.catalogue import tr

_warned: list[StorageFailed] = []
TINTS = 5
TINT_OF = {racer: index % TINTS for index, racer in enumerate(CARDS)}


def portrait(racer: str) -> Node:
    return h(f"span.portrait.tint-{TINT_OF[racer]}", art(racer))


def card_face(racer: str) -> list[Node]:
    """The inside of a `.card`."""
    card = CARDS[racer]
    return [portrait(racer), h("span.card-name", card.name), h("span.card-text", card.text)]


def owner(setup: Setup, seat: int) -> Node:
    return h("span.owner", emblem(seat), h("bdi", names.player(setup, seat)))


def segments(name: str, legend: str, choices: Mapping[str, str], chosen: object) -> Node:
    """A row of radio buttons. A change sends `name` with the choice."""
    buttons = (
        h(
            "label",
            h(
                "input",
                type="radio",
                name=name,
                id=f"{name}-{value}",
                value=value,
                checked=value == str(chosen),
                data_change=name,
            ),
            h("span", text),
        )
        for value, text in choices.items()
    )
    return h("fieldset.segments", h("legend", legend), h("div", *buttons))


def numbers(least: int, most: int) -> dict[str, str]:
    return {str(number): str(number) for number in range(least, most + 1)}


def switch(name: str, text: Child, on: bool, disabled: bool = False) -> Node:
    """A checkbox. A change sends `name` with "on" or nothing."""
    return h(
        "label.switch",
        h("input", type="checkbox", id=name, checked=on, disabled=disabled, data_change=name),
        h("span", text),
    )


def select(name: str, label: str, choices: Mapping[str, str], chosen: str) -> Node:
    options = (h("option", text, value=value, selected=value == chosen) for value, text in choices.items())
    return h("select", *options, id=name, aria_label=label, data_change=name)


def table(head: Sequence[Child], rows: Sequence[Sequence[Child]]) -> Node:
    body = (h("tr", h("th", row[0], scope="row"), *(h("td", cell) for cell in row[1:])) for row in rows)
    return h("table", h("thead", h("tr", *(h("th", cell, scope="col") for cell in head))), h("tbody", *body))


def sheet(title: str, *body: Child) -> Node:
    """A screen that scrolls: a heading and panels."""
    return h(".sheet", h("h1", title), *body)


def way_back() -> Node | None:
    """Ends a detour, if this is one."""
    if not (origin := address.origin()):
        return None
    labels = {"game": tr("Back to the game"), "games": tr("Back to my games"), "guide": tr("Back to the guide")}
    labels |= dict.fromkeys(("watch", "replay"), tr("Back to the replay")) | {"lab": tr("Back to the lab")}
    return button(".tool.way-back", "back", h("span.mirrored", icon("onward")), labels.get(origin, tr("Back")))


def warn_of_storage(error: StorageFailed) -> None:
    """Once at each address."""
    if not _warned:
        _warned.append(error)
        screen.on_leave(_warned.clear)
        full = tr(
            "This browser’s storage is full, so the game is not being saved. Delete old games, or download this one."
        )
        blocked = tr("This browser blocks storage, so a refresh would lose the game. You can play on, and download it.")
        dialogs.notice(full if error.full else blocked, button("", "download", tr("Download")))
