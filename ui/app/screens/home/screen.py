"""Home: six doors, led by what this person would do now. Until Python is up, index.html shows a newcomer's."""

import asyncio

from engine.season.tuning import DAYS
from ui.app.html import Child, Element, art, button, h, icon
from ui.app.page.page import Page
from ui.app.page.screen import Screen
from ui.app.parts.daily import streak
from ui.app.saves.career import Career
from ui.app.saves.challenges import League
from ui.app.saves.kinds import Daily
from ui.app.saves.library import FEW, Listing
from ui.app.saves.summary import Summary
from ui.app.words import challenges, names
from ui.app.words.catalogue import tr, tr_n

WORTH_KEEPING = 3  # finished games, tracks and set-ups


def open_home(page: Page, _: str) -> None:
    page.show(HomeScreen(page))


class HomeScreen(Screen):
    name, region = "home", "doors"

    def __init__(self, page: Page) -> None:
        self.page, self.store = page, page.store
        self.listing, self.career = Listing([], whole=False), Career([], whole=False)
        self.waiting: League | None = None

    async def start(self) -> None:
        await self.refresh()
        self._offer_safekeeping()
        while True:  # so that it is right after midnight, too
            self.page.redraw()
            await asyncio.sleep(60)

    async def refresh(self) -> None:
        self.listing, self.career = await self.store.library.listing(FEW), await self.store.library.career(FEW)
        # One whose first try was deleted is finished with.
        begun = {"", *(game.id for game in self.listing.games if game.to_continue and game.kind.strict)}
        self.waiting = next((league for league in self.store.challenges.waiting() if league.first in begun), None)

    def tools(self) -> Child:
        label = tr("My games")
        return button(".tool", "go", icon("cup"), h("span.roomy", label), value="games", aria_label=label)

    def view(self) -> Element:
        """A challenge that waits leads, unless a game does. It then takes the door that the menu has too."""
        onward, (label, line, address) = self._onward(), self._challenge()
        last_door = _door("go", "workshop", "alchemist", tr("Workshop"))
        if address and onward:
            last_door = _door("go", address, "duelist", label, line)
        elif address:
            onward = button(".primary.challenged", "go", h("b", label), " ", h("span", line), value=address)
        doors = (
            _door("go", "daily", "genius", tr("Daily game"), self._daily_line()),
            _door("friends", None, "party-animal", tr("Play with friends")),
            _door("go", "season", "coach", tr("Season"), self._season_line()),
            last_door,
        )
        first = [onward, button("", "play", tr("Play now"))] if onward else self._first()
        return h(".ways-in", h(".first", *first), h(".others", *doors))

    def _onward(self) -> Element | None:
        """Only the game last played is offered. Whoever has played another since has moved on."""
        games = (game for game in self.listing.games if game.seats and game.kind.played_here)
        last = next((game for game in games if not self._has_own_door(game)), None)
        if (season := self.store.seasons.latest()) and season.under_way:
            races = (game.played for game in self.listing.games if game.kind.leads_to)
            if max([season.played, *races]) >= (last.played if last else 0):
                return _continue(names.series([tr("Season"), self._season_line()]), "season")
        if not (last and last.to_continue) or (self.waiting and self.waiting.first == last.id):
            return None
        return _continue(last.progress, f"game={last.id}")

    def _has_own_door(self, game: Summary) -> bool:
        """The daily game's door leads to today's alone."""
        overnight = game.to_continue and game.kind.counts_for not in ("", self.store.daily.today)
        return bool(game.kind.leads_to) or (isinstance(game.kind, Daily) and not overnight)

    def _challenge(self) -> tuple[str, str, str]:
        """Its title, a line, and its address."""
        league = self.waiting
        game = league and next((game for game in self.listing.games if game.id == league.first), None)
        if not (league and (sender := league.result(league.ghost))):
            return "", "", ""
        line = game.progress if game else tr("{points} to beat", points=names.points(sender.score))
        return challenges.title(sender.name), line, f"game={game.id}" if game else f"challenge={league.data()}"

    def _first(self) -> list[Element]:
        settings, play = self.store.settings, button(".primary", "play", tr("Play now"))
        if settings.guided or not settings.tips or self.career.results:
            return [play, button("", "go", tr("Set up a game"), value="setup")]
        return [play, button("", "go", tr("Guided race"), value="guided")]

    def _daily_line(self) -> str:
        today = self.store.daily.today
        days, first_try = self.career.streak(today), self.store.daily.first_try(today, self.listing, self.career)
        if first_try == "done":
            return tr_n("Done · {n} day in a row", "Done · {n} days in a row", days)
        return tr("Under way") if first_try == "under-way" else streak(days) if days else ""

    def _season_line(self) -> str:
        season = self.store.seasons.latest()
        return tr("Day {day} of {days}", day=season.day, days=DAYS) if season and season.under_way else ""

    def _offer_safekeeping(self) -> None:
        """Each time that what there is to lose has trebled."""
        store, home_screen = self.store, self.page.browser.device.home_screen
        made = len(store.tracks.all()) + len(store.racers.all()) + len(store.tables.all())
        worth = len(self.career.results) + made + store.seasons.tally().played
        if self.page.notice or not self.career.whole:
            return
        if home_screen == "added":
            if not (worth or self.listing.games):
                bring = button("", "go", tr("Bring them along"), value="backup")
                self.page.notify(tr("Games that you played in the browser are not in this app yet."), bring)
        elif worth >= WORTH_KEEPING * max(1, store.settings.offered_at):
            store.settings.change(offered_at=worth)
            keep = button("", "go", tr("Keep them safe"), value="backup")
            self.page.notify(tr("Your games are only in this browser, which may clear them."), keep)


def _continue(line: str, address: str) -> Element:
    return button(".primary", "go", h("b", tr("Continue")), " ", h("span", line), value=address)


def _door(action: str, value: str | None, racer: str, title: str, line: str = "") -> Element:
    return button(
        "", action, art(racer), h("span", h("b", title), line and " ", line and h("small", line)), value=value
    )
