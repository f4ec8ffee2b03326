"""The chart of each player's chance of winning, with its biggest swings, and the same as a table."""

from ui.app.parts.seats import emblem
from ui.app.parts.widgets import owner, table
from ui.app.screens.replay.chances import Chances, Swing
from ui.app.shell import device
from ui.app.shell.dom import Node, button, fill, h, style, svg
from ui.app.story.recording import Recording
from ui.app.words import names
from ui.app.words.catalogue import tr, tr_as

DRAW_EVERY = 12  # points
WIDTH = 1000


class Chart:
    """A swing sends "span" with its start and end, and a tap on the plot "plot"."""

    def __init__(self, recording: Recording, chances: Chances) -> None:
        self.recording, self.chances = recording, chances
        self.length = max(1, len(recording.events))
        setup = recording.setup
        self.lines = svg("svg", viewBox=f"0 0 {WIDTH} 100", preserveAspectRatio="none")
        self.cursor, self.badges = h(".cursor"), h(".badges")
        races = [
            style(
                h("span.race-mark", tr_as("a race, on a chart", "R{number}", number=number)), left=self._across(start)
            )
            for number, start in enumerate(recording.races, 1)
        ]
        self.plot = h(
            ".plot",
            *races,
            self.lines,
            self.cursor,
            self.badges,
            role="img",
            aria_label=tr("A chart of each player’s chance of winning. The biggest swings and a table follow."),
            data_action="plot",
        )
        self.now = [h("b") for _ in setup.seats]
        self.status, self.swings, self.table = (
            h("div", h("p.small", tr("Working out the chances…"))),
            h("ol.swings"),
            h("div"),
        )
        self.node = h(
            "section.chances",
            h("h2", tr("Chance of winning")),
            h(".axes", h(".scale", *(h("span", names.percent(s)) for s in (1, 0.5, 0)), aria_hidden="true"), self.plot),
            h("p.players", *(h("span", owner(setup, seat), now) for seat, now in enumerate(self.now))),
            self.status,
            self.swings,
            self.table,
        )
        self.told = 0

    def point_at(self, told: int) -> None:
        self.told = told
        style(self.cursor, left=self._across(told))
        shares = self.chances.at(told)
        for seat, node in enumerate(self.now):
            node.textContent = names.percent(shares[seat]) if shares else ""

    def told_at(self, x: float) -> int:
        box = self.plot.getBoundingClientRect()
        return int(self.length * (x - box.left) / box.width)

    async def count(self) -> None:
        for done, mark in enumerate(self.chances.missing()):
            shares = await device.thinker.chances(self.recording.setup, mark.position)
            if shares is None:
                fill(
                    self.status,
                    h("p", tr("This browser could not start the bots, so the chances can’t be worked out.")),
                )
                return
            self.chances.found[mark.events] = shares
            if done % DRAW_EVERY == 2:
                self._draw_lines()
        self._draw_lines()
        swings = self.chances.swings()
        fill(
            self.status,
            h("h3", tr("Biggest swings")) if swings else h("p.small", tr("No one step changed the chances much.")),
        )
        fill(self.swings, *(self._swing(number, swing) for number, swing in enumerate(swings, 1)))
        self.badges.append(*(self._badge(number, swing) for number, swing in enumerate(swings, 1)))
        fill(self.table, h("details", h("summary", tr("As a table")), self._table()))
        self.node.setAttribute("data-counted", "")

    def _across(self, told: int) -> str:
        return f"{100 * told / self.length:.2f}%"

    def _draw_lines(self) -> None:
        points, paths, emblems = self.chances.points(), [], []
        for seat in range(self.recording.setup.players):
            path = "".join(
                f"{'L' if index else 'M'}{WIDTH * told / self.length:.0f} {100 - 100 * shares[seat]:.1f}"
                for index, (told, shares) in enumerate(points)
            )
            paths += [svg("path.under", d=path), svg(f"path.seat-{seat}", d=path)]
            # A line is known by its player's shape too, worn where the line is highest.
            told, shares = max(points[: max(1, len(points) - 1)], key=lambda point: point[1][seat])
            emblems.append(style(emblem(seat), left=self._across(told), top=f"{100 - 100 * shares[seat]:.1f}%"))
        fill(self.lines, *paths)
        fill(self.badges, *emblems)
        self.point_at(self.told)

    def _badge(self, number: int, swing: Swing) -> Node:
        badge = h("span.badge", str(number), data_action="span", data_value=f"{swing.start} {swing.end}")
        return style(badge, left=self._across(swing.end), top=f"{100 - 50 * (swing.before + swing.after):.1f}%")

    def _swing(self, number: int, swing: Swing) -> Node:
        player = names.player(self.recording.setup, swing.player)
        before, after = names.percent(swing.before), names.percent(swing.after)
        change = tr("{player}: {before} to {after}", player=player, before=before, after=after)
        text = h("span", h("b", self.recording.moment(swing.start, swing.end)), " ", h("small", change))
        return h("li", button(".tool", "span", h("span.badge", str(number)), text, value=f"{swing.start} {swing.end}"))

    def _table(self) -> Node:
        recording = self.recording
        moments = {tr("Before race {number}", number=number): start for number, start in enumerate(recording.races, 1)}
        moments[tr("The end") if recording.game.over else tr("As far as it got")] = len(recording.events)
        seats = range(recording.setup.players)
        heads = (h("span", emblem(seat), h("span.unseen", names.player(recording.setup, seat))) for seat in seats)
        known = ((label, shares) for label, told in moments.items() if (shares := self.chances.at(told)))
        return table([tr("When"), *heads], [[label, *map(names.percent, shares)] for label, shares in known])
