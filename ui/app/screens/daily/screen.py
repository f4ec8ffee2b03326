"""`#daily` is today's game while its first try is open, and then the list of days. `#daily=DATE` plays that day.

In the lines to paste, the date is followed by a hyphen and that day's challenge.
"""

import re

from engine.challenge.daily import day_number
from ui.app.html import Child, Element, button, h
from ui.app.page.page import Page
from ui.app.page.screen import Screen
from ui.app.parts.challenge.league import standings
from ui.app.parts.daily import DailyLines, find_par, outcome, streak
from ui.app.parts.widgets import sheet
from ui.app.saves.career import Career, day_before
from ui.app.saves.challenges import League
from ui.app.saves.daily import FIRST_DAY
from ui.app.saves.kinds import day_name
from ui.app.saves.library import FEW, Listing
from ui.app.saves.places import StorageFailed
from ui.app.words import challenges, names
from ui.app.words.catalogue import tr

LISTED_DAYS = 7


async def open_daily(page: Page, asked: str) -> None:
    daily, library = page.store.daily, page.store.library
    if found := re.fullmatch(r"[0-9]{4}-[0-9]{2}-[0-9]{2}-(.*)", asked, re.DOTALL):
        return page.go(f"challenge={found[1]}", replace=True)
    screen = DailyScreen(page, await library.listing(FEW), await library.career(FEW))
    if daily.has_come(asked) and (league := screen.untried(asked)):  # practice would use up the try that counts there
        return page.go(f"challenge={league.data()}", replace=True)
    if daily.has_come(day := asked or daily.today) and (asked or screen.first_try in ("to-play", "under-way")):
        try:
            return page.go(f"game={await daily.game_for(day)}", replace=True)
        except StorageFailed:
            pass  # which the screen says
    elif asked not in ("", "days"):
        page.notify(tr("There is no daily game for that date. Choose today, or an earlier day."))
    return page.show(screen)


class DailyScreen(Screen):
    name = "daily"

    def __init__(self, page: Page, listing: Listing, career: Career) -> None:
        self.page = page
        self._take(listing, career)
        self.other_day = day_before(self.today, LISTED_DAYS + 1)

    def _take(self, listing: Listing, career: Career) -> None:
        self.today, self.listing, self.career = self.page.store.daily.today, listing, career
        self.first_try = self.page.store.daily.first_try(self.today, listing, career)
        self.league, result = self.page.store.challenges.get(self.today), career.days.get(self.today)
        self.lines = result and DailyLines(self.page, result, career)
        self.parts = [self.lines]

    def untried(self, day: str) -> League | None:
        """A friend's challenge on an earlier day, if I have not begun it."""
        league = self.page.store.challenges.get(day)
        return league if day < self.today and league.waits and not league.first else None

    async def start(self) -> None:
        await self.refresh()
        self.page.redraw()
        await find_par(self.page, self.today)
        await self.refresh()

    async def refresh(self) -> None:
        await self.page.store.daily.enter_result(self.page.store.daily.today)
        self._take(await self.page.store.library.listing(FEW), await self.page.store.library.career(FEW))

    def on_day(self, day: str) -> None:
        self.other_day = day

    def on_practise(self) -> None:
        self.page.go(f"daily={self.other_day or 'none'}")

    def view(self) -> Element:
        other = h("input", type="date", id="day", min=FIRST_DAY, max=self.today, value=self.other_day, data_input="day")
        days = (day_before(self.today, back) for back in range(self.first_try != "done", LISTED_DAYS + 1))
        earlier = h(
            "section.panel.form",
            h("h2", tr("Practice")),
            h("ul.entries", *map(self._row, days)),
            h(".any-day", h("label", tr("Another day"), other), button("", "practise", tr("Practise"))),
        )
        about = challenges.day_twist(self.today), challenges.par(self.league.par)
        heading = h(".heading", h("h2", day_name(self.today)), h("span.tag", f"#{day_number(self.today)}"))
        now = h("section.panel.form", heading, *(h("p", line) for line in about if line), *self._now())
        return sheet(tr("The daily game"), now, self._league(), earlier)

    def _league(self) -> Child:
        if len(self.league.results) <= bool(self.league.mine):
            return None
        opener = button("", "go", tr("Open the league"), value=f"challenge={self.league.data()}")
        return h("section.panel.form", h("h2", tr("The league")), standings(self.league), opener)

    def _now(self) -> list[Child]:
        tomorrow = h("p", tr("There is a new deal tomorrow."))
        if self.lines:
            return [*self.lines.view(), button(".primary", "copy-result", tr("Copy your result")), tomorrow]
        if self.first_try == "gone" and not self.career.whole:
            return [h("p.fault", tr("This browser won’t hand over its saved games just now. Reload the page."))]
        if self.first_try == "gone":
            gone = h("p", tr("Today’s first try was deleted, so playing again is only practice."))
            return [gone, button(".primary", "go", tr("Practise"), value=f"daily={self.today}"), tomorrow]
        days = self.career.streak(self.today)
        play = tr("Play today’s game") if self.first_try == "to-play" else tr("Continue")
        return [
            h("p", tr("Everyone gets the same deal, rivals and tracks. The first try counts, with no hints or undo.")),
            days > 0 and h("p", streak(days)),
            button(".primary", "go", play, value="daily"),
        ]

    def _row(self, day: str) -> Element:
        result, name = self.career.days.get(day), day_name(day)
        text, label = tr("Practise"), tr("Practise {date}", date=name)
        begun = any(game.to_continue and game.kind.strict and game.kind.deal == day for game in self.listing.games)
        if begun or self.untried(day):
            text = tr("Continue") if begun else tr("Take the challenge")
            label = names.series([text, name])
        play = button("", "go", text, value=f"daily={day}", aria_label=label)
        return h("li", h("div", h("b", name), result and h("p.small", outcome(result))), play, key=day)
