"""The career's challenges: my record against each friend, and the way back to each league."""

from engine.challenge.daily import day_number
from ui.app.html import Child, Element, button, h
from ui.app.page.page import Page
from ui.app.parts.widgets import table
from ui.app.saves.challenges import League
from ui.app.words import challenges, names
from ui.app.words.catalogue import tr, tr_n

LISTED = 20


class FriendsRecord:
    def __init__(self, page: Page) -> None:
        self.page, self.rivalries = page, page.store.challenges.rivalries()
        self.leagues = [league for league in page.store.challenges.all() if league.ghost][:LISTED]

    def on_league(self, index: str) -> None:
        self.page.detour(f"challenge={self.leagues[int(index)].data()}")

    def view(self) -> list[Child]:
        called = challenges.friends(rivalry.friend for rivalry in self.rivalries)
        rows: list[list[Child]] = [
            [h("bdi", called[each.friend.key]), *map(names.number, each[1:])] for each in self.rivalries
        ]
        head = [tr("Against"), tr("Wins"), tr("Draws"), tr("Losses")]
        leagues = h("ul.entries", *(_row(index, league) for index, league in enumerate(self.leagues)))
        body = h("h2", tr("Challenges")), bool(rows) and table(head, rows), leagues
        return [bool(self.leagues) and h("section.panel.form", *body)]


def _row(index: int, league: League) -> Element:
    sender = league.result(league.ghost)
    title = (
        tr("Your challenge") if league.mine and not league.first else challenges.title(sender.name if sender else "")
    )
    title = challenges.day_title(league.deal) if day_number(league.deal) else title
    when, count = names.date(league.opened / 1000, with_time=False), len(league.table)
    about = h("div", h("b", title), h("p.small", " · ".join([when, tr_n("{n} result", "{n} results", count)])))
    return h("li", about, button("", "league", tr("The league"), value=index))
