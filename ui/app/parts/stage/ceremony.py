"""The end of a game: points count up race by race to the winner, and the awards follow."""

import asyncio

from engine.game import Setup, View
from ui.app.html import Element, art, button, h, icon, image, lazy
from ui.app.page.browser import Tone
from ui.app.page.page import Page
from ui.app.page.table import Table
from ui.app.parts.cards.faces import portrait
from ui.app.parts.players.seats import owner
from ui.app.parts.race.sound import FANFARE
from ui.app.parts.stage.details import details
from ui.app.story.awards import Award, awards
from ui.app.words import names, sentences
from ui.app.words.cards import Cards
from ui.app.words.catalogue import tr

RACE_SECONDS, PAUSE_SECONDS = 0.9, 0.55
CONFETTI = 28
RUNNING = [{"translate": "0 0"}, {"translate": "0 -25%"}] * 4


class Ceremony:
    """Sends "watch", "download", "coach", each of the table's next steps, and "again" or "share" with an award's
    span. It begins finished.
    """

    def __init__(self, page: Page, table: Table, seen: Setup) -> None:
        self.page, self.table = page, table
        self.end, self.awards = View(seen, table.game.events), awards(seen, table.game.events)
        self.races = len(self.end.races)  # those that the lanes have run
        self.counts = self.end.scores
        self.counting = 0  # the race being announced or counted
        self.speed = 1.0

    def count_up(self, speed: float) -> "asyncio.Task[None]":
        self.races, self.counts, self.counting, self.speed = 0, self._totals(0), 1, speed
        return self.page.spawn(self._count())

    def finish(self) -> None:
        self.races, self.counts, self.counting = len(self.end.races), self.end.scores, 0

    async def _count(self) -> None:
        for self.counting, race in enumerate(self.end.races, 1):  # noqa: B020
            await self._show(PAUSE_SECONDS)
            self.races, before = self.counting, self.counts
            for seat, gain in enumerate(race.points):
                self.page.animate(f".lanes .seat-{seat} .runner", RUNNING, RACE_SECONDS * bool(gain))
            steps = min(8, max(1, *map(abs, race.points)))
            for step in range(1, steps + 1):
                await self._show(RACE_SECONDS / steps)
                self._sound([Tone(0, 0.06, 330 * 2 ** ((4 * self.races + step) / 16))])
                self.counts = [had + round(gain * step / steps) for had, gain in zip(before, race.points, strict=True)]
        await self._show(PAUSE_SECONDS)
        self._sound(FANFARE)
        self.finish()

    async def _show(self, seconds: float) -> None:
        self.page.redraw()
        await asyncio.sleep(seconds * self.speed)

    def _sound(self, tones: list[Tone]) -> None:
        if not self.table.follows:
            self.page.play(tones)

    def _totals(self, races: int) -> list[int]:
        return [sum(race.points[seat] for race in self.end.races[:races]) for seat in range(self.end.setup.players)]

    def view(self) -> Element:
        end, table, steps = self.end, self.table, self.table.next_steps()
        # Read out in the order of the final scores, wherever the lanes are drawn meanwhile.
        ranked = sorted(range(end.setup.players), key=lambda seat: -end.scores[seat])
        caption = h("p.caption", bool(self.counting) and tr("Race {number}", number=self.counting), aria_hidden="true")
        confetti = (h("i", style={"--at": at / CONFETTI, "--late": at * 7 % 11}) for at in range(CONFETTI))
        *rare, second, main = [None, None, *(button("", action, label) for action, label in steps.items())]
        main = main and main._replace(selector="button.primary", attributes=main.attributes | {"data_focus": True})
        coached = bool(table.mine) and table.note.kind.listed
        more = h(
            ".row",
            coached and button(".coach-me", "coach", art("coach"), tr("How did I play?")),
            *rare,
            button("", "download", tr("Download game")),
        )
        return h(
            ".sheet.final",
            h(".champions", caption, h(".verdict", art("prop-trophy"), h("h1", sentences.verdict(end)))),
            h("ol.lanes", *map(self._lane, ranked), data_action="board", style={"--lanes": len(ranked)}),
            table.finale(),
            bool(self.awards) and h("ul.awards", *map(self._award, self.awards), aria_label=tr("Awards")),
            h(".row", button("", "watch", icon("play"), tr("Watch")), button("", "share", icon("share"), tr("Share"))),
            h("details.panel", h("summary", tr("More about this game")), more, lazy(details, table.game, end)),
            h(".footer", h(".row", second and second._replace(selector="button.second"), main)),
            h(".confetti", *confetti, aria_hidden="true"),
            style={"--seconds": f"{RACE_SECONDS * self.speed}s"},
            data_counting=bool(self.counting),
        )

    def _lane(self, seat: int) -> Element:
        end, totals = self.end, self._totals(self.races)
        farthest = max(1, *(max(self._totals(number)) for number in range(1, len(end.races) + 1)))
        rank = sorted(range(len(totals)), key=lambda other: -totals[other]).index(seat)
        pieces = end.races[max(0, self.races - 1)].pieces
        best = max((racer for racer in pieces if pieces[racer].player == seat), key=lambda racer: pieces[racer].points)
        runner = h("span.runner", image(Cards.of(end.setup)[best].figure), art("prop-crown", ".crown"))
        return h(
            f"li.seat-{seat}",
            owner(end.setup, seat),
            h("span.lane", h("span.run", runner)),
            h("b.count", names.number(self.counts[seat])),
            style={"--rank": rank, "--share": totals[seat] / farthest},
            data_won=not self.counting and seat in end.winners,
        )

    def _award(self, award: Award) -> Element:
        text = h("span", h("b", award.title), owner(self.end.setup, award.seat), h("small", award.text))
        again = h("span.again", icon("play"), h("span.unseen", tr("Watch it again")))
        label, face = tr("Share “{award}”", award=award.title), portrait(award.cards[award.racer])
        return h(
            "li",
            button(".award", "again", face, text, again, value=f"{award.start} {award.end}"),
            button(
                ".share-award",
                "share",
                icon("share"),
                value=f"{award.start} {award.end}",
                aria_label=label,
                title=label,
            ),
            data_award=award.kind,
        )
