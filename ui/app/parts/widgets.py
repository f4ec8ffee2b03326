"""Controls and cards that several screens share."""

from collections.abc import Mapping, Sequence

from engine.game import Setup
from ui.app.shell.dom import Child, Node, art, emblem, h
from ui.app.words import names
from ui.app.words.cards import CARDS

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
