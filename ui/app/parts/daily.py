"""How a daily game went: a few lines to paste, which name no racer and so spoil nothing."""

from contextlib import suppress

from engine.challenge.daily import day_number, twist
from ui.app.html import Child, h
from ui.app.page.page import Page
from ui.app.parts.challenge.sending import name_field, sign
from ui.app.saves.career import EATEN, Career, Result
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
    """For a result that counts. Its actions are "copy-result" and "signature"."""

    def __init__(self, page: Page, result: Result, career: Career) -> None:
        chain = result.records.get("chain", [0])[0]
        self.page, self.day, self.result, self.career, self.chain = page, result.day, result, career, chain

    @property
    def text(self) -> str:
        league = self.page.store.challenges.get(self.day)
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

    def view(self) -> list[Child]:
        text, label, own = self.text, tr("Your result, to paste"), self.page.store.challenges.get(self.day).own
        rows = text.count("\n") + 5
        lines = h("textarea.daily-lines", value=text, id="daily-lines", readonly=True, rows=rows, aria_label=label)
        return [own and name_field("signature", own.name), lines]

    def on_signature(self, name: str) -> None:
        sign(self.page, self.day, name)

    async def on_copy_result(self) -> None:
        if await self.page.browser.sharing.copy(self.text):
            self.page.notify(tr("Copied. Paste it to friends."))
        else:
            self.page.select("#daily-lines")
            self.page.notify(tr("The lines are selected. Copy them by hand."))
