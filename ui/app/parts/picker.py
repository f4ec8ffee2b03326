"""Choosing racers, from the whole cast or in a short list, and choosing a track or a printing."""

from collections.abc import Callable, Collection, Sequence

from engine.editions import PRINTINGS
from ui.app.parts.widgets import segments, select
from ui.app.saves import tracks
from ui.app.shell import device, dialogs
from ui.app.shell.dom import Node, art, button, h, icon
from ui.app.words import names
from ui.app.words.cards import CARDS
from ui.app.words.catalogue import tr


def track_choices(*also: str) -> dict[str, str]:
    """The standard tracks, those kept on this device, and any others given."""
    return {track: names.track(track) for track in (*names.TRACK_NAMES, *tracks.kept(device.storage), *also)}


def track_field(action: str, chosen: str) -> Node:
    choices = track_choices(chosen)
    if choices.keys() == names.TRACK_NAMES.keys():
        return segments(action, tr("Track"), choices, chosen)
    return h("label.labelled", tr("Track"), select(action, tr("Track"), choices, chosen))


def printing_field(action: str, chosen: str) -> Node:
    return segments(action, tr("Printing"), {year: year for year in PRINTINGS}, chosen)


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
