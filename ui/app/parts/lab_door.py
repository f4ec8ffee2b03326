"""The way from a game or a replay into the lab."""

from engine.formats.links import scenario_link
from engine.game import Game
from ui.app.shell import address, dialogs
from ui.app.shell.dom import Node, button, h, icon
from ui.app.story.turns import last_turn
from ui.app.words.catalogue import tr


def lab_button() -> Node:
    """Sends "lab"."""
    return button(".tool", "lab", icon("lab"), tr("Lab"), aria_label=tr("Open the last turn in the lab"), id="lab")


def open_last_turn(game: Game, told: int) -> None:
    if scenario := last_turn(game, told):
        address.detour(scenario_link(scenario))
    else:
        dialogs.show(tr("Rules lab"), h("p", tr("There is no turn to open in the lab here.")))
