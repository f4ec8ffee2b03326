"""What lies on the table between races, shown in the place of the board. A sealed line-up is never part of a view."""

from engine.game import View
from ui.app.parts.widgets import owner, portrait
from ui.app.shell.dom import Node, button, h
from ui.app.words import names
from ui.app.words.catalogue import tr


def cards_on_the_table(view: View) -> list[Node]:
    if view.phase == "draft":
        cards = (_card(racer, taker is not None and owner(view.setup, taker)) for racer, taker in view.batch.items())
        return [h(".cards", *cards)]
    hands = (
        h(".hand", owner(view.setup, seat), h(".cards", *(_card(racer) for racer in hand)))
        for seat, hand in enumerate(view.hands)
    )
    return [h("h2", tr("Who is left to choose from")), *hands]


def _card(racer: str, taken_by: Node = None) -> Node:
    name = h("span.card-name", names.racer(racer))
    return button(".card", "card", portrait(racer), name, taken_by, value=racer, data_taken=bool(taken_by))
