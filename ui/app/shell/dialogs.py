"""Ways of telling the person something: the one dialog, the one notice, and the screen reader's live region."""

from ui.app.shell import focus, history
from ui.app.shell.actions import Actions, in_dialog
from ui.app.shell.dom import Child, Node, button, by_id, fill, h, icon
from ui.app.words.catalogue import tr

LIVE_LINES = 8


def show(title: str, *body: Child, actions: Actions | None = None) -> None:
    node = by_id("dialog")
    in_dialog.clear()
    in_dialog.update(actions or {})
    closer = button(".tool", "close", icon("close"), aria_label=tr("Close"), id="dialog-close")
    content = h(".dialog-body", *body, tabindex=0, role="group", aria_label=title)
    fill(node, h(".dialog-head", h("h2", title, id="dialog-title"), closer), content)
    if node.open:
        closer.focus()
    else:
        history.add_spare()
        node.showModal()


def is_open() -> bool:
    return bool(by_id("dialog").open)


def close() -> None:
    """Escape and Back come here too, so a closed dialog's nodes are never in the page."""
    node = by_id("dialog")
    if node.firstChild:
        node.close()
        fill(node)
        in_dialog.clear()
        focus.after_dialog()


def notice(text: str, *buttons: Node) -> None:
    """Stays until it is dismissed or replaced, or the address changes."""
    closer = button(".tool", "dismiss", icon("close"), aria_label=tr("Dismiss"))
    fill(by_id("notice"), h(".notice", h("p", text), *buttons, closer))


def dismiss() -> None:
    fill(by_id("notice"))


def announce(text: str) -> None:
    live = by_id("live")
    live.append(h("p", text))
    if live.childElementCount > LIVE_LINES:
        live.firstElementChild.remove()
