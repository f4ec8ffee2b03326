"""The part of a table's options that adds racers who are not from the box."""

from collections.abc import Callable

from engine.game.options import MOST_OWN, Options
from engine.inventions import Cast
from ui.app.html import Element, button, h, icon, image
from ui.app.page.page import Page
from ui.app.parts.widgets import checkbox, switch
from ui.app.words.catalogue import tr
from ui.app.words.invented.card import card_of


class InventionsForm:
    def __init__(self, page: Page, options: Callable[[], Options], edit: Callable[..., None]) -> None:
        self.page, self.options, self.edit = page, options, edit
        self.refresh()

    def refresh(self) -> None:
        """From a room, the workshop opens in another tab."""
        self.kept = self.page.store.racers.all()

    def on_pack(self, pack: bool) -> None:
        self.edit(pack=pack)

    def on_own_racer(self, racer: str, wanted: bool) -> None:
        others = (its for its in self.options().racers if its.id != racer)
        self.edit(racers=Cast((*others, *(its for its in self.kept if its.id == racer and wanted))))

    def view(self) -> Element:
        options = self.options()
        chosen, offered = options.racers, {racer.id: card_of(racer) for racer in (*self.kept, *options.racers)}
        boxes = (
            h(
                "label.take-in",
                checkbox("own-racer", racer in chosen, racer, disabled=racer not in chosen and len(chosen) >= MOST_OWN),
                image(card.figure),
                h("span", card.name),
                title=card.text,
                key=racer,
            )
            for racer, card in offered.items()
        )
        choose = tr("Choose up to {most} of your own. They are sure to turn up in the draft.", most=MOST_OWN)
        return h(
            "fieldset.form",
            h("legend", tr("Racers that are not from the box")),
            switch("pack", tr("Add our 18 extra racers to the deck"), options.pack),
            bool(offered) and h("p.small", choose),
            bool(offered) and h(".cast", *boxes),
            button("", "detour", icon("edit"), tr("Invent a racer"), value="workshop"),
        )
