"""A racer's picture and card."""

from ui.app.html import Child, Element, button, h, image
from ui.app.words.racers.card import Card

LONG = 260  # characters, which only an invented power reaches


def portrait(card: Card) -> Element:
    return h(f"span.portrait.tint-{card.tint}", image(card.figure))


def card_face(card: Card) -> list[Child]:
    """The inside of a `.card`."""
    origin = card.origin and h("span.origin", card.origin)
    return [
        portrait(card),
        h("span.card-name", card.name),
        h("span.card-text", card.text, data_long=len(card.text) > LONG),
        origin,
    ]


def mini_card(racer: str, card: Card) -> Element:
    return button(".mini", "card", image(card.figure), h("span", card.name), value=racer)


def power_text(card: Card) -> Element:
    """A card's text, in which a tap on a card word sends "rule". It holds buttons, so it can't stand inside one."""
    return h("p.power", *(button(".card-word", "rule", run, value=rule) if rule else run for run, rule in card.words))
