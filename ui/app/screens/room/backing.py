"""People with no seat back a racer before each race, and have a table of their own. It changes nothing in the game."""

from engine.game import View
from ui.app.parts.widgets import table
from ui.app.screens.room import status
from ui.app.screens.room.panels import Slot
from ui.app.screens.room.session import Session
from ui.app.screens.room.table import RoomTable
from ui.app.shell.dom import Child, Node, art, button, h
from ui.app.words import names
from ui.app.words.catalogue import tr


class BackingPanel:
    """Sends "back-racer"."""

    def __init__(self, session: Session, table: RoomTable) -> None:
        self.session, self.table, self.slot = session, table, Slot(h(".room-backing"))

    def draw(self, shown: View) -> None:
        view, backings = self.session.view, self.table.backings
        if self.table.mine:
            return
        if shown.phase == "race":
            mine = next((one.racer for one in backings if (one.member, one.race) == (view.me, len(shown.races))), "")
            offered = [racer for racer in view.may_back if racer in shown.race.pieces]
            self.slot.draw((mine, offered), lambda: _offer(offered, mine))
        else:
            backers = status.backers(backings, shown)
            self.slot.draw(backers, lambda: [backers_table(backers)])


def _offer(racers: list[str], mine: str) -> list[Child]:
    if mine:
        return [h("p.backed", art(mine), tr("You back {racer}, and get the points it wins.", racer=names.racer(mine)))]
    buttons = (button(".option", "back-racer", art(racer), names.racer(racer), value=racer) for racer in racers)
    return [h("h2", tr("Back a racer")), h(".options", *buttons)] if racers else []


def backers_table(backers: list[tuple[str, int]]) -> Node:
    rows = [[h("span.owner", h("bdi", name)), names.number(points)] for name, points in backers]
    return h(".panel.backers", table([tr("Backers"), tr("Points")], rows)) if rows else None
