"""Under the chart: a player's best and costliest choices, and what the dice did."""

from collections.abc import Sequence

from engine.bots.coaching import Coaching
from ui.app.parts.widgets import owner
from ui.app.screens.replay.advice import Point, points
from ui.app.shell import device
from ui.app.shell.dom import Node, button, fill, h, icon
from ui.app.story.recording import Recording
from ui.app.words import names
from ui.app.words.catalogue import tr


class Coach:
    """Spawn `look_back`. A choice sends "span". `found` is by seat, and can outlive this."""

    def __init__(self, recording: Recording, mine: Sequence[int], found: dict[int, Coaching]) -> None:
        self.recording, self.found = recording, found
        self.notes = {seat: h("div", h("p.small", tr("Looking back…"))) for seat in mine if recording.game.over}
        setup = recording.setup
        self.node = h(".coaching")
        for seat, notes in self.notes.items():
            self.node.append(h("h3", tr("Your game") if seat == names.you(setup) else owner(setup, seat)), notes)

    async def look_back(self) -> None:
        for seat, notes in self.notes.items():
            found = self.found.get(seat) or await device.thinker.coach(self.recording.game, seat)
            if found is None:
                fill(self.node)
                return
            self.found[seat] = found
            rows = [self._row(point) for point in points(self.recording, found)]
            fill(notes, h("ul.swings", *rows) if rows else h("p.small", tr("No choice or luck clearly stood out.")))
        self.node.setAttribute("data-coached", "")

    def _row(self, point: Point) -> Node:
        text = h("span", h("b", point.title), " ", bool(point.where) and h("small", point.where), " ", point.text)
        if point.start is None:
            return h("li", h("p", text))
        span = f"{point.start} {self.recording.turn_from(point.start, 1)}"
        return h("li", button(".tool", "span", text, icon("play"), value=span))
