"""The chart of each player's chance of winning, with its biggest swings, and the same as a table."""

import json
from contextlib import suppress

from ui.app.html import Child, Element, button, h, lazy
from ui.app.page.page import Page
from ui.app.parts.players.seats import emblem, owner
from ui.app.parts.widgets import table
from ui.app.parts.work import Progress
from ui.app.saves.summary import identity
from ui.app.screens.replay.chances import Chances, Swing
from ui.app.story.recording import Recording
from ui.app.words import names
from ui.app.words.catalogue import tr, tr_as

DRAW_EVERY = 12  # points
WIDTH = 1000


class Chart:
    """`count` is long work. A swing sends "span" with its start and end, and a tap on the plot "plot"."""

    def __init__(self, page: Page, recording: Recording) -> None:
        self.page, self.recording, self.chances = page, recording, Chances(recording.game.marks)
        self.length, self.game = max(1, len(recording.events)), identity(recording.game)
        # The tab remembers its latest chart, so that a look in the lab doesn't cost working it out again.
        with suppress(ValueError, KeyError):
            self.chances.found = dict(json.loads(page.browser.location.recall("chances"))[self.game])

    @property
    def counted(self) -> bool:
        return len(self.chances.found) >= len(self.chances.marks)

    async def count(self, report: Progress) -> None:
        chances = self.chances
        for mark in chances.missing():
            chances.found[mark.events] = await self.page.worker.chances(self.recording.setup, mark.position)
            report(len(chances.found) / len(chances.marks))
        self.page.browser.location.remember("chances", json.dumps({self.game: chances.points()}))

    def view(self, told: int) -> list[Element]:
        setup, shares = self.recording.setup, self.chances.at(told)
        now = (
            h("span", owner(setup, at), h("b", names.percent(shares[at]) if shares else ""))
            for at in range(setup.players)
        )
        plot = h(
            ".plot",
            lazy(self._lines, -len(self.chances.found) // DRAW_EVERY, self.counted),
            h(".cursor", style={"left": self._across(told)}),
            role="img",
            aria_label=tr("A chart of each player’s chance of winning. The biggest swings and a table follow."),
            data_action="plot",
            data_point=True,
        )
        return [
            h("h2", tr("Chance of winning")),
            h(".axes", h(".scale", *(h("span", names.percent(at)) for at in (1, 0.5, 0)), aria_hidden="true"), plot),
            h("p.players", *now),
        ]

    def findings(self) -> Child:
        return self.counted and lazy(self._findings)

    def _across(self, told: int) -> str:
        return f"{100 * told / self.length:.2f}%"

    def _at(self, told: int, share: float) -> dict[str, str]:
        return {"left": self._across(told), "top": f"{100 - 100 * share:.1f}%"}

    def _lines(self, _stage: int, _counted: bool) -> Element:
        points, paths, badges = self.chances.points(), list[Element](), []
        for seat in range(self.recording.setup.players if points else 0):
            corners = (f"{WIDTH * told / self.length:.0f} {100 - 100 * shares[seat]:.1f}" for told, shares in points)
            path = "M" + "L".join(corners)
            paths += [h("path.under", d=path), h(f"path.seat-{seat}", d=path)]
            # A line is known by its player's shape too, worn where the line is highest.
            told, shares = max(points[:-1] or points, key=lambda point: point[1][seat])
            badges.append(h("span", emblem(seat), style=self._at(told, shares[seat])))
        for number, (start, end, _, before, after) in enumerate(self.chances.swings() if self.counted else (), 1):
            place = self._at(end, (before + after) / 2)
            badges.append(h("span.badge", str(number), style=place, data_action="span", data_value=f"{start} {end}"))
        races = (
            h("span.race-mark", tr_as("a race, on a chart", "R{number}", number=n), style={"left": self._across(start)})
            for n, start in enumerate(self.recording.races, 1)
        )
        lines = h("svg", *paths, viewBox=f"0 0 {WIDTH} 100", preserveAspectRatio="none")
        return h(".lines", *races, lines, h(".badges", *badges))

    def _findings(self) -> Element:
        swings = self.chances.swings()
        return h(
            ".findings",
            h("h3", tr("Biggest swings")) if swings else h("p.small", tr("No one step changed the chances much.")),
            h("ol.swings", *(self._swing(number, swing) for number, swing in enumerate(swings, 1))),
            h("details", h("summary", tr("As a table")), self._table()),
        )

    def _swing(self, number: int, swing: Swing) -> Element:
        player = names.player(self.recording.setup, swing.player)
        before, after = names.percent(swing.before), names.percent(swing.after)
        change = tr("{player}: {before} to {after}", player=player, before=before, after=after)
        text = h("span", h("b", self.recording.moment(swing.start, swing.end)), " ", h("small", change))
        return h("li", button(".tool", "span", h("span.badge", str(number)), text, value=f"{swing.start} {swing.end}"))

    def _table(self) -> Element:
        recording = self.recording
        moments = {tr("Before race {number}", number=number): start for number, start in enumerate(recording.races, 1)}
        moments[recording.last_stop] = len(recording.events)
        seats = range(recording.setup.players)
        heads = (h("span", emblem(seat), h("span.unseen", names.player(recording.setup, seat))) for seat in seats)
        known = ((label, shares) for label, told in moments.items() if (shares := self.chances.at(told)))
        return table([tr("When"), *heads], [[label, *map(names.percent, shares)] for label, shares in known])
