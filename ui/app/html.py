"""Descriptions of the page, as plain values. Text only ever goes in as text, so nothing typed can become markup.

Beside HTML's own attributes, with `_` for `-`, an element may have:

- `key`: tells it from its siblings, so that it keeps its node when they come and go. An `id` does that too.
- `style`: a dict of CSS properties.
- `data_action`, `data_change`, `data_input`, `data_submit`, `data_arrows`, `data_flick` or `data_size`: the action
  that a click, a field, a form, an arrow key, a flick or a new size sends. See `Page.act` for what each is given.

A field shows its `value`, and keeps what is typed until that changes. `checked` and `selected` always win.
A `<details>` is opened or closed only when `open` changes.
"""

from collections.abc import Callable, Iterable
from typing import Any, NamedTuple, ParamSpec, TypeAlias

P = ParamSpec("P")


class Element(NamedTuple):
    selector: str  # a tag, or none for a div, and classes: "p.note"
    attributes: dict[str, Any]
    children: tuple["Element | Lazy | str", ...]


class Lazy(NamedTuple):
    part: Callable[..., Element]
    arguments: tuple[Any, ...]


Child: TypeAlias = Element | Lazy | str | bool | None  # None, False and "" are left out
Frames: TypeAlias = list[dict[str, Any]]  # an animation's keyframes


def h(selector: str, *children: Child, **attributes: object) -> Element:
    """`h("p.note", "Hello", aria_live="off")`. An attribute that is None or False is left out."""
    return Element(selector, attributes, tuple(filter(None, children)))  # type: ignore[arg-type]


def lazy(part: Callable[P, Element], *arguments: P.args, **_: P.kwargs) -> Lazy:
    """For a large part that seldom changes: it is called only when its arguments, which must be immutable, do."""
    return Lazy(part, arguments)


def button(selector: str, action: str, *children: Child, value: object = None, **attributes: object) -> Element:
    return h(f"button{selector}", *children, type="button", data_action=action, data_value=value, **attributes)


def icon(name: str) -> Element:
    """One of the symbols in index.html."""
    return h("svg.icon", h("use", href=f"#icon-{name}"), aria_hidden="true")


def art_path(name: str) -> str:
    return f"static/art/{name}.svg"


def image(address: str, selector: str = "", **attributes: object) -> Element:
    """A decoration, such as a card's `figure`."""
    return h(f"img.art{selector}", src=address, alt="", draggable="false", **attributes)


def art(name: str, selector: str = "", **attributes: object) -> Element:
    return image(art_path(name), selector, **attributes)


def aria(state: bool) -> str:
    return "true" if state else "false"


def changes(new: Element, old: Element | None = None) -> list[Any]:
    """What the patcher is sent: an element's attributes, and each child as text, as `[key]` if it is as it was in
    `old`, or else as `[key, selector, attributes, children]`.
    """
    before = dict(_keyed(old.children)) if old else {}
    children: list[Any] = []
    for key, child in _keyed(new.children):
        if isinstance(child, str):
            children.append(child)
        elif child == (was := before.get(key)):
            children.append([key])
        else:
            element = child.part(*child.arguments) if isinstance(child, Lazy) else child
            children.append([key, element.selector, *changes(element, was if isinstance(was, Element) else None)])
    return [new.attributes, children]


def _keyed(children: Iterable[Element | Lazy | str]) -> Iterable[tuple[str, Element | Lazy | str]]:
    """A control keeps its node, and so the focus, only while it goes on meaning the same."""
    seen: dict[str, int] = {}
    for child in children:
        if isinstance(child, Element):
            get = child.attributes.get
            key = f"{child.selector} {get('key') or get('id') or (get('data_action'), get('data_value'))}"
        else:
            key = "" if isinstance(child, str) else child.part.__name__
        seen[key] = count = seen.get(key, 0) + 1
        yield f"{key} {count}", child
