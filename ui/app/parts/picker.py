"""Choosing racers: a dialog of the whole cast, and a short list that can be added to."""

from collections.abc import Callable, Collection, Sequence

from ui.app.shell import dialogs
from ui.app.shell.dom import Node, art, button, h, icon
from ui.app.words.cards import CARDS
from ui.app.words.catalogue import tr


def pick_racer(title: str, taken: Collection[str], picked: Callable[[str], object]) -> None:
    def choose(racer: str) -> None:
        dialogs.close()
        picked(racer)

    cast = (
        button(".tool.cast-member", "picked", art(racer), card.name, value=racer, title=card.text)
        for racer, card in CARDS.items()
        if racer not in taken
    )
    dialogs.show(title, h(".cast", *cast), actions={"picked": choose})


def racer_chips(action: str, racers: Sequence[str], least: int, most: int, add: str) -> Node:
    """Sends `action` with a racer to take out, or with nothing to add one."""
    chips = (
        button(
            ".racer-chip",
            action,
            art(racer),
            CARDS[racer].name,
            len(racers) > least and icon("close"),
            value=racer,
            aria_label=tr("Remove {racer}", racer=CARDS[racer].name),
            disabled=len(racers) <= least,
            id=f"{action}-{index}",
        )
        for index, racer in enumerate(racers)
    )
    more = len(racers) < most and button("", action, icon("plus"), add, value="", id=f"{action}-{len(racers)}")
    return h(".racer-chips", *chips, more)
