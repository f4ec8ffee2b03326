"""The screen now showing, and what ends with it."""

from collections.abc import Callable

from js import document, window

from ui.app.shell import dialogs, focus, tasks, wake_lock
from ui.app.shell.actions import Actions, on_screen
from ui.app.shell.dom import Node, by_id, fill
from ui.app.story.table import Table

table: Table | None = None  # the game on screen
_on_hide: list[Callable[[], object]] = []
_on_leave: list[Callable[[], object]] = []
_listeners: dict[str, list[Callable[[], object]]] = {}


def show(name: str, node: Node | None, actions: Actions) -> None:
    """Replaces the screen, and ends its tasks. With no node, shows the home that index.html holds."""
    _hide()
    on_screen.clear()
    on_screen.update(actions)
    by_id("home").hidden = node is not None
    fill(by_id("screen"), node)
    mark(screen=name)
    scroll_to_top()
    if node is not None:
        focus.move(node.querySelector("h1"))


def mark(**hooks: object) -> None:
    """Sets `<body data-…>`, which scripts and styles read."""
    for name, value in hooks.items():
        document.body.setAttribute(f"data-{name}", str(value))


def mark_root(**hooks: object) -> None:
    for name, value in hooks.items():
        document.documentElement.setAttribute(f"data-{name}", str(value))


def scroll_to_top() -> None:
    window.scrollTo(0, 0)


def hidden() -> bool:
    return bool(document.hidden)


def keep_awake() -> None:
    """Until the person goes to another address."""
    wake_lock.want(True)
    on_leave(lambda: wake_lock.want(False))


def listen(news: str, listener: Callable[[], object]) -> None:
    """Until this screen is replaced. `news` is "settings", or "storage" for a change made by another tab."""
    _listeners.setdefault(news, []).append(listener)


def listens(news: str) -> bool:
    return news in _listeners


def tell(news: str) -> None:
    for listener in _listeners.get(news, []).copy():
        tasks.call(listener)


def on_hide(close: Callable[[], object]) -> None:
    """Called when the screen now showing is replaced."""
    _on_hide.append(close)


def on_leave(close: Callable[[], object]) -> None:
    """For what outlives a screen, such as a room: called when the person goes to another address."""
    _on_leave.append(close)


def leave() -> None:
    _hide()
    dialogs.dismiss()
    while _on_leave:
        _on_leave.pop()()


def _hide() -> None:
    global table
    dialogs.close()
    table = None
    _listeners.clear()
    tasks.cancel_others()
    while _on_hide:
        _on_hide.pop()()
