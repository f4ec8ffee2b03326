"""The racers' cards, turned up over the board before a race."""

from engine.game import View
from ui.app.parts.widgets import card_face, owner
from ui.app.shell.dom import Node, h, style
from ui.app.words.catalogue import tr


def line_up(view: View) -> Node:
    """A tap on it sends "board"."""
    cards = (
        style(h(".card", *card_face(racer), owner(view.setup, piece.player)), animation_delay=f"{120 * index}ms")
        for index, (racer, piece) in enumerate(view.race.pieces.items())
    )
    title = tr("The line-up")
    return h("section.line-up", h("h2", title), h(".cards", *cards), data_action="board", tabindex=0, aria_label=title)
