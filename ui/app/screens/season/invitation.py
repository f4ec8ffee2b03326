"""A friend's link to a season that this device has not played."""

from engine.season.deal import Ticket, calendar
from ui.app.html import Element, button, h
from ui.app.page.page import Page
from ui.app.page.screen import Screen
from ui.app.screens.season import pieces
from ui.app.screens.season.keeper import Keeper
from ui.app.words.catalogue import tr
from ui.app.words.season.offers import LEAGUE_NAMES


class InvitationScreen(Screen):
    name = "season-link"

    def __init__(self, page: Page, keeper: Keeper, ticket: Ticket) -> None:
        self.page, self.keeper, self.ticket, self.mine = page, keeper, ticket, keeper.seasons.latest()

    def on_accept(self) -> None:
        self.keeper.begin(self.ticket)
        self.page.go(f"season=my-{self.ticket.id}", replace=True)

    def view(self) -> Element:
        bosses = (pieces.face(day.rivals[0], "smug") for day in calendar(self.ticket) if day.boss)
        waiting = bool(self.mine and self.mine.under_way) and h(
            "p.small", tr("The season that you have under way will wait.")
        )
        return h(
            ".sheet.invitation",
            h(".bosses", *bosses),
            h("h1", tr("A friend’s season")),
            h("p", tr("The same draft, tracks, rivals and dice. You get one try.")),
            h(
                ".panel.form",
                h("h2", LEAGUE_NAMES[self.ticket.league]),
                pieces.how_it_works(),
                pieces.hardships(self.ticket),
            ),
            waiting,
            button(".primary", "accept", tr("Play this season"), data_answer=True),
        )
