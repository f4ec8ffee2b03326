"""Choosing racers, from the whole cast or in a short list, and choosing a track or a printing."""

from collections.abc import Callable, Collection, Sequence

from engine.editions import PRINTINGS
from ui.app.html import Element, button, h, icon, image
from ui.app.page.page import Page
from ui.app.parts.widgets import segments, select
from ui.app.words import names
from ui.app.words.cards import Cards
from ui.app.words.catalogue import tr


def track_choices(page: Page, *also: str) -> dict[str, str]:
    """The standard tracks, those kept on this device, and any others given."""
    return {track: names.track(track) for track in (*names.TRACK_NAMES, *page.store.tracks.all(), *also)}


def track_field(action: str, label: str, choices: dict[str, str], chosen: str, which: object = None) -> Element:
    if len(choices) == len(names.TRACK_NAMES):
        return segments(action, label, choices, chosen, which)
    return h("label.labelled", label, select(action, label, choices, chosen, which))


def printing_field(action: str, chosen: str) -> Element:
    return segments(action, tr("Printing"), {year: year for year in PRINTINGS}, chosen)


def pick_racer(page: Page, cards: Cards, title: str, taken: Collection[str], picked: Callable[[str], object]) -> None:
    def member(racer: str) -> Element:
        card = cards[racer]
        return button(".tool.cast-member", "picked", image(card.figure), card.name, value=racer, title=card.text)

    page.open(
        title, lambda: [h(".cast", *(member(racer) for racer in cards if racer not in taken))], Pick(page, picked)
    )


class Pick:
    def __init__(self, page: Page, picked: Callable[[str], object]) -> None:
        self.page, self.picked = page, picked

    def on_picked(self, racer: str) -> object:
        self.page.close_dialog()
        return self.picked(racer)


def racer_chips(cards: Cards, action: str, racers: Sequence[str], least: int, most: int, add: str) -> Element:
    """Sends `action` with a racer to take out, or with "" to add one."""
    chips = (
        button(
            ".racer-chip",
            action,
            image(cards[racer].figure),
            cards.name(racer),
            len(racers) > least and icon("close"),
            value=racer,
            aria_label=tr("Remove {racer}", racer=cards.name(racer)),
            disabled=len(racers) <= least,
            id=f"{action}-{index}",
        )
        for index, racer in enumerate(racers)
    )
    more = len(racers) < most and button("", action, icon("plus"), add, value="", id=f"{action}-{len(racers)}")
    return h(".racer-chips", *chips, more)
