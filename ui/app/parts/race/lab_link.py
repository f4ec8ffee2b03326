"""The way from a game or a replay into the lab."""

from engine.formats.links import scenario_link
from engine.game import Game
from ui.app.html import Element, button, h, icon
from ui.app.page.page import Page
from ui.app.story.turns import last_turn
from ui.app.words.catalogue import tr


def lab_button() -> Element:
    """Sends "lab"."""
    return button(".tool", "lab", icon("lab"), tr("Lab"), aria_label=tr("Open the last turn in the lab"), id="lab")


def open_last_turn(page: Page, game: Game, told: int) -> None:
    if scenario := last_turn(game, told):
        page.detour(scenario_link(scenario))
    else:
        page.open(tr("Rules lab"), lambda: [h("p", tr("There is no turn to open in the lab here."))])
