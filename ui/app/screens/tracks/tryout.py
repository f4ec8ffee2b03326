"""Races a track many times in the worker, and tells how long the races last and whom it favours."""

import secrets
from typing import Any

from engine.bots.tracks import Verdict, verdict
from ui.app.html import Child, Element, h, image
from ui.app.page.page import Page
from ui.app.parts.work import LongWork, Progress
from ui.app.words import names
from ui.app.words.cards import Cards
from ui.app.words.catalogue import joined, tr

RACES = 1000
USUAL_RACES = 300  # on the Mild Mile, to compare the length with
LISTED = 4
STALLS_TOLD_FROM = 0.01


class Tryout:
    def __init__(self, page: Page, track: str, printing: str) -> None:
        self.page, self.track, self.cards = page, track, Cards.printed(printing)
        self.usual, self.here = list[Any](), list[Any]()
        self.found: tuple[Verdict, Verdict] | None = None
        self.work = LongWork(page, self._race)
        self.parts = (self.work,)

    async def _race(self, report: Progress) -> None:
        printing = self.cards.printing
        for track, tried, races in (("mild", self.usual, USUAL_RACES), (self.track, self.here, RACES)):
            left, seed = races - len(tried), secrets.randbits(30)
            async for results in self.page.worker.races("try-track", left, seed, track=track, printing=printing):
                tried += results
                report((len(self.usual) + len(self.here)) / (USUAL_RACES + RACES))
        self.found = verdict(self.here, printing), verdict(self.usual, printing)
        self.page.announce(_length(*self.found))
        self.page.reveal(".tryout")

    def view(self) -> Element:
        body = self._findings(*self.found) if self.found else [self.work.view(tr("Racing…"))]
        return h("section.panel.form.tryout", h("h2", tr("How it plays")), *body)

    def _findings(self, found: Verdict, usual: Verdict) -> list[Child]:
        same = not (found.favoured or found.hindered)
        return [
            h("p", _length(found, usual)),
            self._racers(tr("It favours"), found.favoured),
            self._racers(tr("It is hard on"), found.hindered),
            same and h("p", tr("No racer does clearly better or worse here than on the Mild Mile.")),
            h(
                "p.small",
                tr("Bots ran 1,000 races of five random racers, in the {year} printing.", year=self.cards.printing),
            ),
        ]

    def _racers(self, title: str, rows: list[tuple[str, float, float]]) -> Child:
        def line(racer: str, here: float, usual: float) -> Element:
            shares = tr(
                "wins {share} here, {usual} on the Mild Mile", share=names.percent(here), usual=names.percent(usual)
            )
            return h("li", image(self.cards[racer].figure), h("b", self.cards.name(racer)), h("span", shares))

        return bool(rows) and h("div", h("h3", title), h("ul", *(line(*row) for row in rows[:LISTED])))


def _length(found: Verdict, usual: Verdict) -> str:
    rounds = tr(
        "A race takes about {rounds} turns each. On the Mild Mile it takes {usual}.",
        rounds=names.number(found.rounds, 1),
        usual=names.number(usual.rounds, 1),
    )
    stalls = tr("{share} of races end in a stalemate.", share=names.percent(found.stalemates))
    return joined(rounds, stalls if found.stalemates >= STALLS_TOLD_FROM else "")
