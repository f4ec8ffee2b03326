"""The keyboard's focus, which is always on something that can be seen and is of use."""

from js import MutationObserver, document
from pyodide.ffi import create_proxy

from ui.app.shell.dom import Child, Node, by_id, fill, js_value

# Where a lost focus goes, the best first. `data-focus` marks a screen's main control while it asks nothing.
REFUGES = ("[data-confirm]:enabled", "[data-answer]", "[data-focus]:enabled", "h1")
TYPING = "textarea, select, input:not([type=checkbox], [type=radio], [type=file], [type=range])"

_owed: Node = None  # was refused the focus because a dialog was open


def move(node: Node) -> None:
    """Not while the person is typing. Behind a dialog, it waits until that closes."""
    global _owed
    if by_id("dialog").open:
        _owed = node
    elif node and not document.activeElement.matches(TYPING):
        if not node.matches("button, a, input, select, summary, [tabindex]"):
            node.tabIndex = -1
        node.focus(preventScroll=True)


def within(node: Node) -> bool:
    return bool(node.contains(document.activeElement))


def redraw(node: Node, *children: Child) -> None:
    """Refills a node, and gives the focus back to the control with the same id."""
    focused = document.activeElement.id if within(node) else ""
    fill(node, *children)
    if focused and (again := by_id(focused)):
        again.focus(preventScroll=True)


def after_dialog() -> None:
    global _owed
    owed, _owed = _owed, None
    if owed and owed.isConnected:
        move(owed)
    _rescue()


def watch() -> None:
    """From now on, a control that is removed, hidden or disabled doesn't take the focus with it."""
    observer = MutationObserver.new(create_proxy(lambda *_: _rescue()))
    observer.observe(document.body, subtree=True, childList=True, attributeFilter=js_value(["disabled", "hidden"]))


def _rescue() -> None:
    if not document.activeElement.matches("body, :disabled, [hidden] *, dialog:not([open]) *"):
        return
    if by_id("dialog").open:
        by_id("dialog-close").focus()
        return
    found = (node for refuge in REFUGES for node in document.querySelectorAll(f"main {refuge}"))
    move(next((node for node in found if node.getClientRects().length), None))
