"""Controls that several screens share."""

from collections.abc import Mapping, Sequence

from ui.app.html import Child, Element, art, button, h, icon
from ui.app.page.page import Page
from ui.app.words.catalogue import tr


def segments(action: str, legend: str, choices: Mapping[str, str], chosen: object, which: object = None) -> Element:
    """A row of radio buttons. Like each field here, it sends `action` with `which`, if given, and the choice."""
    name = _id(action, which)
    field = {"type": "radio", "name": name, "data_change": action, "data_value": which}
    buttons = (
        h(
            "label",
            h("input", id=f"{name}-{value}", value=value, checked=value == str(chosen), **field),
            h("span", text),
        )
        for value, text in choices.items()
    )
    return h("fieldset.segments", h("legend", legend), h("div", *buttons), key=name)


def numbers(least: int, most: int) -> dict[str, str]:
    return {str(number): str(number) for number in range(least, most + 1)}


def checkbox(action: str, on: bool, which: object = None, **attributes: object) -> Element:
    field = {"id": _id(action, which), "data_change": action, "data_value": which}
    return h("input", type="checkbox", checked=on, **field, **attributes)


def switch(action: str, text: Child, on: bool, disabled: bool = False, which: object = None) -> Element:
    return h("label.switch", checkbox(action, on, which, disabled=disabled), h("span", text), key=_id(action, which))


def select(action: str, label: str, choices: Mapping[str, str], chosen: str, which: object = None) -> Element:
    options = (h("option", text, value=value, selected=value == chosen, key=value) for value, text in choices.items())
    return h("select", *options, id=_id(action, which), aria_label=label, data_change=action, data_value=which)


def text_field(action: str, label: str, text: str, which: object = None, **attributes: object) -> Element:
    field = {"id": _id(action, which), "data_input": action, "data_value": which, "type": "text", **attributes}
    return h("input", value=text, aria_label=label, autocomplete="off", dir="auto", **field)


def file_button(action: str, text: str) -> Element:
    return h("label.button.file", icon("open"), text, h("input", type="file", data_change=action), key=action)


def _id(action: str, which: object) -> str:
    return action if which is None else f"{action}-{which}"


def table(head: Sequence[Child], rows: Sequence[Sequence[Child]]) -> Element:
    body = (h("tr", h("th", row[0], scope="row"), *(h("td", cell) for cell in row[1:])) for row in rows)
    return h("table", h("thead", h("tr", *(h("th", cell, scope="col") for cell in head))), h("tbody", *body))


def sheet(title: str, *body: Child) -> Element:
    """A screen that scrolls: a heading and panels."""
    return h(".sheet", h("h1", title), *body)


def poster(picture: str, title: str, *body: Child, **attributes: object) -> Element:
    """A screen that says one thing."""
    return h(".sheet.notice-screen", art(picture), h("h1", title), *body, **attributes)


def ask_first(page: Page, title: str, costs: Sequence[str], *choices: Child) -> None:
    """A dialog before a step that costs something. Each choice's action closes it."""
    buttons = h(".row", *choices, button("", "close", tr("Cancel")))
    page.open(title, lambda: [*(h("p", cost) for cost in costs), buttons])


def way_back(page: Page) -> Element | None:
    """Ends a detour, if this is one."""
    if not (origin := page.history.here.origin):
        return None
    labels = {"game": tr("Back to the game"), "games": tr("Back to my games")}
    labels |= dict.fromkeys(("rules", "guide"), tr("Back to the rules"))
    labels |= dict.fromkeys(("watch", "replay"), tr("Back to the replay")) | {"lab": tr("Back to the lab")}
    return button(".tool.way-back", "back", h("span.mirrored", icon("onward")), labels.get(origin, tr("Back")))
