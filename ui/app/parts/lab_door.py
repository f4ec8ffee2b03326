"""The way from a game or a replay into the lab. The lab itself is loaded only when someone takes it."""

from collections.abc import Sequence

from engine.game import Game, Mark
from ui.app.shell.app import App
from ui.app.shell.detours import detour
from ui.app.shell.dom import Node, button, h, icon
from ui.app.words import page


def lab_button() -> Node:
    """Sends "lab"."""
    return button(".tool", "lab", icon("lab"), page.LAB_SHORT, aria_label=page.OPEN_IN_LAB, id="lab")


def open_last_turn(app: App, game: Game, told: int, marks: Sequence[Mark] | None = None) -> None:
    from engine.formats.links import scenario_link
    from ui.app.story.recording import known_marks
    from ui.app.story.turns import last_turn
    from ui.app.words import lab as say

    if scenario := last_turn(game, marks or known_marks(game), told):
        detour(app, scenario_link(scenario))
    else:
        older = any(event.kind == "enter" for event in game.events[:told]) and told <= game.marks[0].events
        app.dialog(page.LAB, h("p", say.OLDER_TURN if older else say.NO_TURN_YET))
