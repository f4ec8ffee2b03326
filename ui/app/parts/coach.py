"""After a game: a player's best and costliest choices, and what the dice did."""

from collections.abc import Callable, Sequence

from engine.bots.coaching import Coaching
from ui.app.parts.widgets import owner
from ui.app.saves.summary import identity
from ui.app.shell import device, dialogs, tasks
from ui.app.shell.dom import Node, button, fill, h, icon
from ui.app.story.advice import Point, points
from ui.app.story.recording import Recording
from ui.app.words import names
from ui.app.words.catalogue import tr

# By game and seat, so that the final screen and the replay say the same, and work it out once.
_found: dict[str, dict[int, Coaching]] = {}


def show_coaching(recording: Recording, mine: Sequence[int], watch: Callable[[str], object]) -> None:
    """`watch` is given the number of events before a choice."""
    coach = Coach(recording, mine)
    dialogs.show(tr("How did I play?"), coach.node, actions={"span": lambda span: watch(span.split()[0])})
    tasks.spawn(coach.look_back())


class Coach:
    """Spawn `look_back`. A choice sends "span"."""

    def __init__(self, recording: Recording, mine: Sequence[int]) -> None:
        self.recording, self.found = recording, _found.setdefault(identity(recording.game), {})
        self.notes = {seat: h("div", h("p.small", tr("Looking back…"))) for seat in mine if recording.game.over}
        setup = recording.setup
        self.node = h(".coaching")
        for seat, notes in self.notes.items():
            self.node.append(h("h3", tr("Your game") if seat == names.you(setup) else owner(setup, seat)), notes)

    async def look_back(self) -> None:
        for seat, notes in self.notes.items():
            found = self.found.get(seat) or await device.thinker.coach(self.recording.game, seat)
            if found is None:
                fill(
                    self.node, h("p", tr("This browser could not start the bots, so the chances can’t be worked out."))
                )
                return
            self.found[seat] = found
            rows = [self._row(point) for point in points(self.recording, found)]
            unit = h("p.small", tr("These are changes in the chance of winning the game."))
            fill(
                notes,
                *([h("ul.swings", *rows), unit] if rows else [h("p", tr("No choice or luck clearly stood out."))]),
            )
        self.node.setAttribute("data-coached", "")

    def _row(self, point: Point) -> Node:
        text = h("span", h("b", point.title), " ", bool(point.where) and h("small", point.where), " ", point.text)
        if point.start is None:
            return h("li", h("p", text))
        span = f"{point.start} {self.recording.turn_from(point.start, 1)}"
        return h("li", button(".tool", "span", text, icon("play"), value=span))
