"""The verdict on a racer, from races run in the worker."""

from collections.abc import Callable, Sequence

from engine.inventions import Invention
from engine.workshop.verdict import Found, Report, progress, verdict
from ui.app.html import Child, Element, button, h, icon
from ui.app.page.page import Page
from ui.app.parts.cards.faces import mini_card
from ui.app.parts.work import LongWork
from ui.app.words import names
from ui.app.words.cards import Cards
from ui.app.words.catalogue import Phrases, tr
from ui.app.words.catalogue import phrase as _
from ui.app.words.invented.card import card_of

BALANCES = Phrases({"weak": _("On the weak side"), "fair": _("Fair!"), "strong": _("Unfairly strong")})
LEVELS = Phrases({-1: _("Even weaker than"), 0: _("About as strong as"), 1: _("Even stronger than")})
FULL_SCALE = 3  # points a race from fair, at either end of the gauge


class Fairness:
    def __init__(
        self, page: Page, racer: Callable[[], Invention], change: Callable[[Invention], None], printing: str
    ) -> None:
        self.page, self.racer, self.change, self.cards = page, racer, change, Cards.printed(printing)
        self.work = LongWork(page, self._race)
        self.parts = (self.work,)
        self.found: Found = {}
        self.report: Report | None = None

    def forget(self) -> None:
        self.work.clear()
        self.found, self.report = {}, None

    def on_judge(self) -> None:
        self.forget()
        self.work.start()
        self.page.focus(".fairness h2")

    def on_tweak(self) -> None:
        if self.report and self.report.tweak:
            self.change(self.racer()._replace(rules=self.report.tweak.invention.rules))
            self.on_judge()

    async def _race(self, report: Callable[[float], None]) -> None:
        racer, printing = self.racer(), self.cards.printing
        while progress(self.found) < 1:
            self.found = await self.page.worker.ask(
                "verdict", racer=racer.to_json(), found=self.found, printing=printing
            )
            self.report = verdict(racer, self.found, printing)
            report(progress(self.found))
        if self.report:
            self.page.announce(BALANCES[self.report.balance])
            self.page.reveal(".fairness")

    def view(self) -> Element:
        idle = not self.report and self.work.share is None
        return h(
            "section.panel.form.fairness",
            h("h2", tr("Is it fair?"), tabindex=-1),
            self.work.view(tr("Racing it against the printed racers…")),
            idle and button(".second", "judge", icon("flag"), tr("Find out in 1,000 races")),
            *(self._report(self.report) if self.report else ()),
            data_verdict=progress(self.found) == 1 and self.report and self.report.balance,
        )

    def _report(self, report: Report) -> list[Child]:
        needle = h("i", style={"left": f"{50 + 48 * max(-1, min(1, report.edge / FULL_SCALE)):.0f}%"})
        wins = tr("It wins {share} of its races. An average racer wins 20%.", share=names.percent(report.wins))
        told: list[Child] = [h(".gauge", needle, aria_hidden="true"), h("h3", BALANCES[report.balance]), h("p", wins)]
        if progress(self.found) < 1:
            return told
        fires = _("Rule {number} goes off in {turns} turns of a race, on average.")
        method = tr(
            "From {count} races against four random racers, played by the steady bot. Unfair racers are allowed!",
            count=names.number(report.races),
        )
        return [
            *told,
            *(h("p", tr(fires, number=at + 1, turns=names.number(turns, 1))) for at, turns in enumerate(report.fires)),
            self._racers(LEVELS[report.beyond], [report.as_strong_as]),
            self._racers(tr("It beats"), [racer for racer, _share in report.beats]),
            self._racers(tr("It fears"), [racer for racer, _share in report.fears]),
            self._tweak(report),
            h("p.small", method),
        ]

    def _racers(self, title: str, racers: Sequence[str]) -> Child:
        minis = (mini_card(racer, self.cards[racer]) for racer in racers)
        return bool(racers) and h(".met", h("h3", title), h("div", *minis))

    def _tweak(self, report: Report) -> Child:
        if not report.tweak:
            return report.balance != "fair" and h("p", tr("We found no single change that makes it fairer."))
        return h(
            ".form.tweak",
            h("h3", tr("One change would make it fairer")),
            h("p", card_of(report.tweak.invention).text),
            h("p.small", tr("It would then win about {share} of its races.", share=names.percent(report.tweak.wins))),
            button("", "tweak", tr("Make this change")),
        )
