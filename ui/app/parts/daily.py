"""How a daily game went: a few lines to paste, which name no racer and so spoil nothing."""

from contextlib import suppress

from engine.challenge.daily import day_number, twist
from ui.app.html import Element, h
from ui.app.page.page import Page
from ui.app.saves.career import EATEN, Career, Result
from ui.app.saves.challenges import League
from ui.app.saves.kinds import day_name
from ui.app.words import names
from ui.app.words.catalogue import Phrases, phrase, tr, tr_n
from ui.app.worker.client import WorkerFailed

MEDALS = {1: "🥇", 2: "🥈", 0: "🐌", EATEN: "🍽️"}
PLACES = Phrases(
    {
        1: phrase("First of four, with {points}"),
        2: phrase("Second of four, with {points}"),
        3: phrase("Third of four, with {points}"),
        4: phrase("Last of four, with {points}"),
    }
)


def outcome(result: Result) -> str:
    points, players = names.points(result.score), twist(result.day).players
    if result.place <= players < len(PLACES):
        return tr("Place {place} of {players}, with {points}", place=result.place, players=players, points=points)
    return tr(PLACES.english.get(result.place, ""), points=points)


async def find_par(page: Page, day: str) -> None:
    """It takes the worker a few seconds, once."""
    made, par = list[int](), page.store.challenges.get(day).par
    with suppress(WorkerFailed):
        while par is None:
            made, par = await page.worker.ask("par", day=day, made=made)
            if par is not None:
                page.store.challenges.set_par(day, par)


def streak(days: int) -> str:
    return tr_n("{n} day in a row", "{n} days in a row", days)


class DailyLines:
    """For a result that counts. The action "copy-result" copies them."""

    def __init__(self, page: Page, result: Result, career: Career, league: League) -> None:
        self.league = league
        chain = result.records.get("chain", [0])[0]
        self.page, self.day, self.result, self.career, self.chain = page, result.day, result, career, chain

    @property
    def text(self) -> str:
        league = self.league
        title = tr("Magical Athlete, {date}", date=day_name(self.day))
        chain = tr("My longest chain: {length}", length=self.chain)
        par = "" if league.par is None else tr("Par: {points}", points=names.points(league.par))
        lines = (
            f"🎲 {title} #{day_number(self.day)}",
            "".join(MEDALS[place] for place in self.result.races) + " " + outcome(self.result),
            par and f"⛳ {par}",
            f"⚡ {chain}" if self.chain > 1 else "",
            "🔥 " + streak(self.career.streak(self.day)) if self.career.whole else "",
            self.page.browser.location.link(f"daily={self.day}" + (league.mine and f"-{league.data()}")),
        )
        return "\n".join(filter(None, lines))

    def view(self) -> Element:
        label, rows = tr("Your result, to paste"), self.text.count("\n") + 5
        return h("textarea.daily-lines", value=self.text, id="daily-lines", readonly=True, rows=rows, aria_label=label)

    async def on_copy_result(self) -> None:
        if await self.page.browser.sharing.copy(self.text):
            self.page.notify(tr("Copied. Paste it to friends."))
        else:
            self.page.select("#daily-lines")
            self.page.notify(tr("The lines are selected. Copy them by hand."))
