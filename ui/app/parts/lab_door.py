"""The way from a game or a replay into the lab. The lab itself is loaded only when someone takes it."""

from collections.abc import Sequence

from engine.game import Game, Mark
from ui.app.shell import address, dialogs
from ui.app.shell.dom import Node, button, h, icon
from ui.app.words.catalogue import tr


def lab_button() -> Node:
    """Sends "lab"."""
    return button(".tool", "lab", icon("lab"), tr("Lab"), aria_label=tr("Open the last turn in the lab"), id="lab")


def open_last_turn(game: Game, told: int, marks: Sequence[Mark] | None = None) -> None:
    from engine.formats.links import scenario_link
    from ui.app.story.recording import known_marks
    from ui.app.story.turns import last_turn

    if scenario := last_turn(game, marks or known_marks(game), told):
        address.detour(scenario_link(scenario))
    else:
        older = any(event.kind == "enter" for event in game.events[:told]) and told <= game.marks[0].events
        dialogs.show(
            tr("Rules lab"),
            h(
                "p",
                tr("That turn was played under older rules, so it can’t be set up again exactly.")
                if older
                else tr("There is no turn to open in the lab here. Try again once a racer has moved."),
            ),
        )
