"""A sheet of cards and fold-up figures, for the cardboard table."""

from engine import Invalid
from engine.formats.links import open_racer
from engine.inventions import Invention
from engine.inventions.shipped import pack
from ui.app.html import Element, button, h, image
from ui.app.page.page import Page
from ui.app.page.screen import Screen
from ui.app.parts.cards.faces import portrait
from ui.app.parts.sharing.links import show_broken_link
from ui.app.parts.widgets import checkbox, way_back
from ui.app.words.catalogue import tr
from ui.app.words.invented.card import card_of
from ui.app.words.racers.card import Card

LONG, VERY_LONG = 170, 380  # characters, beyond which the type and the picture shrink


def open_printout(page: Page, data: str) -> None:
    try:
        page.show(Printout(page, [open_racer(data)] if data else page.store.racers.all() or list(pack())))
    except Invalid as error:
        show_broken_link(page, error)


class Printout(Screen):
    name = "print"

    def __init__(self, page: Page, chosen: list[Invention]) -> None:
        self.page, self.chosen = page, {racer.id for racer in chosen}
        self.offered = {racer.id: card_of(racer) for racer in (*chosen, *page.store.racers.all(), *pack())}

    def on_include(self, racer: str, wanted: bool) -> None:
        self.chosen = self.chosen | {racer} if wanted else self.chosen - {racer}

    def on_print(self) -> None:
        self.page.browser.sharing.print_page()

    def view(self) -> Element:
        boxes = (
            h(
                "label.take-in",
                checkbox("include", racer in self.chosen, racer),
                image(card.figure),
                h("span", card.name),
            )
            for racer, card in self.offered.items()
        )
        how = tr(
            "Print at 100% on stiff paper, and each card is 63 × 88 mm. Cut along the solid lines. Fold each figure "
            "along the dashed ones, and glue its two feet together."
        )
        return h(
            ".sheet.printout",
            way_back(self.page),
            h("h1", tr("Print cards and figures")),
            h("p", how),
            h("details", h("summary", tr("Choose racers")), h(".cast", *boxes)),
            button(".primary", "print", tr("Print"), disabled=not self.chosen),
            h(
                ".paper",
                *(_cut_out(card, racer) for racer, card in self.offered.items() if racer in self.chosen),
                tabindex=0,
                role="group",
                aria_label=tr("Print cards and figures"),
            ),
        )


def _cut_out(card: Card, racer: str) -> Element:
    size = len(card.text.encode()) * 2 // 3 if max(card.text) > "\u3000" else len(card.text)  # Chinese is twice as wide
    words = h("b", card.name), h("p", card.text), h("small", card.origin)
    face = h(".paper-card", portrait(card), *words, data_length=(size > LONG) + (size > VERY_LONG))
    side = h(f".side-of.tint-{card.tint}", image(card.figure), h("small", card.name))
    return h(".cut-out", face, h(".fold-up", h("i"), side, side, h("i"), aria_hidden="true"), key=racer)
