"""Builds nodes. Text only ever goes in as text, so nothing a person types can become markup."""

from collections.abc import Iterable
from typing import Any, TypeAlias

from js import Object, document, matchMedia
from pyodide.ffi import to_js

Node: TypeAlias = Any
Child: TypeAlias = Any  # a node, text, or None or False for nothing

SVG = "http://www.w3.org/2000/svg"


def _fill(node: Node, classes: list[str], children: Iterable[Child], attributes: dict[str, object]) -> Node:
    if classes:
        node.setAttribute("class", " ".join(filter(None, classes)))
    for name, value in attributes.items():
        set_attribute(node, name.rstrip("_").replace("_", "-"), value)
    if kept := _present(children):
        node.append(*kept)
    return node


def _present(children: Iterable[Child]) -> list[Child]:
    return [child for child in children if child is not None and child is not False and child != ""]


def h(selector: str, *children: Child, **attributes: object) -> Node:
    """`h("p.note", "Hello", aria_live="off")`. An attribute that is None or False is left out."""
    tag, *classes = selector.split(".")
    return _fill(document.createElement(tag or "div"), classes, children, attributes)


def svg(selector: str, *children: Child, **attributes: object) -> Node:
    tag, *classes = selector.split(".")
    return _fill(document.createElementNS(SVG, tag), classes, children, attributes)


def set_attribute(node: Node, name: str, value: object) -> None:
    if value is None or value is False:
        node.removeAttribute(name)
    else:
        node.setAttribute(name, "" if value is True else str(value))


def fill(node: Node, *children: Child) -> None:
    node.replaceChildren(*_present(children))


def style(node: Node, **properties: object) -> Node:
    """Through the CSSOM, since the security policy forbids style attributes. `var_x` sets `--x`."""
    for name, value in properties.items():
        node.style.setProperty(name.replace("var_", "--").replace("_", "-"), str(value))
    return node


def by_id(name: str) -> Node:
    return document.getElementById(name)


def button(selector: str, action: str, *children: Child, value: object = None, **attributes: object) -> Node:
    """A click calls the handler registered under `action`, with `value` as text."""
    return h(f"button{selector}", *children, type="button", data_action=action, data_value=value, **attributes)


def icon(name: str) -> Node:
    """One of the symbols in index.html."""
    return svg("svg.icon", svg("use", href=f"#icon-{name}"), aria_hidden="true")


def art_path(name: str) -> str:
    return f"static/art/{name}.svg"


def art(name: str, selector: str = "") -> Node:
    return h(f"img.art{selector}", src=art_path(name), alt="", draggable="false")


def js_value(value: object) -> Any:
    return to_js(value, dict_converter=Object.fromEntries)


def moves() -> bool:
    return not matchMedia("(prefers-reduced-motion: reduce)").matches


def animate(node: Node, frames: list[dict[str, Any]], seconds: float, **options: object) -> None:
    """Decoration only: nothing waits on it, so a hidden tab or a resize can't stall a game."""
    if seconds > 0 and moves():
        node.animate(js_value(frames), js_value({"duration": 1000 * seconds, **options}))
