"""Dialogs that explain a racer or a rule."""

from ui.app.html import Child, button, h
from ui.app.page.page import Page
from ui.app.parts.cards.faces import portrait, power_text
from ui.app.parts.cards.standing import StandingAnswers
from ui.app.words.cards import Cards
from ui.app.words.catalogue import tr


def rule_text(cards: Cards, key: str) -> list[Child]:
    rule = cards.rule(key)
    return [h("p", rule.text), rule.house and h("p.tag", tr("Includes a House ruling"))]


def show_rule(page: Page, cards: Cards, key: str) -> None:
    """`key` is a beat's `rule`."""
    if key in cards:
        show_card(page, cards, key)
    else:
        page.open(cards.rule(key).title, lambda: rule_text(cards, key))


def show_card(page: Page, cards: Cards, racer: str, power: str = "") -> None:
    """`power` is the one it holds now, if that is another's."""
    dialog = CardDialog(page, cards, racer, power or racer)
    page.open(cards.name(racer), dialog.view, dialog, dialog.standing)


class CardDialog:
    def __init__(self, page: Page, cards: Cards, racer: str, power: str) -> None:
        self.cards, self.racer, self.power = cards, racer, power
        self.standing, self.word = StandingAnswers(page, cards), ""

    def on_rule(self, key: str) -> None:
        self.word = key

    def view(self) -> list[Child]:
        cards, card, held = self.cards, self.cards[self.racer], self.cards[self.power]
        borrowed = h("div", h("h3", tr("With the power of {racer}", racer=held.name)), power_text(held))
        meaning = [h("h3", cards.rule(self.word).title), *rule_text(cards, self.word)] if self.word else []
        return [
            h(".card-large", portrait(card), h("div", power_text(card), h("p.quip", card.quip))),
            self.power != self.racer and h(".card-large", portrait(held), borrowed),
            h(".card-word-meaning", *meaning, role="status"),
            h("ul.notes", *(h("li", note) for note in held.notes)),
            *self.standing.for_power(self.power),
            self._more(),
        ]

    def _more(self) -> Child:
        if invention := self.cards.cast.get(self.power):  # which this device may not keep
            from engine.formats.links import racer_link  # which Home has no other need of

            return button("", "detour", tr("Open in the workshop"), value=racer_link(invention))
        return button("", "detour", tr("More about this racer"), value=f"guide={self.power}/{self.cards.printing}")
