"""What lies on the table between races, shown in the place of the board. A sealed line-up is never part of a view."""

from engine.game import View
from ui.app.html import Child, Element, button, h
from ui.app.parts.cards.faces import portrait
from ui.app.parts.players.seats import owner
from ui.app.words.cards import Cards
from ui.app.words.catalogue import tr


def cards_on_the_table(view: View) -> Element:
    cards = Cards.of(view.setup)

    def card(racer: str, taken_by: Child = None) -> Element:
        face = portrait(cards[racer]), h("span.card-name", cards.name(racer))
        return button(".card", "card", *face, taken_by, value=racer, data_taken=bool(taken_by))

    if view.phase == "draft":
        batch = (card(racer, taker is not None and owner(view.setup, taker)) for racer, taker in view.batch.items())
        shown = [h(".cards", *batch)]
    else:
        hands = (h(".hand", owner(view.setup, at), h(".cards", *map(card, its))) for at, its in enumerate(view.hands))
        shown = [h("h2", tr("Who is left to choose from")), *hands]
    return h(".table-cards", *shown, tabindex=0, role="group", aria_label=tr("The draft"))
