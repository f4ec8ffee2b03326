"""After a game: a player's best and costliest choices, and what the dice did."""

from collections.abc import Sequence

from ui.app.html import Child, Element, button, h, icon
from ui.app.page.page import Page
from ui.app.parts.players.seats import owner
from ui.app.parts.work import LongWork, Progress
from ui.app.story.advice import Point, points
from ui.app.story.recording import Recording
from ui.app.words import names
from ui.app.words.catalogue import tr


def show_review(page: Page, recording: Recording, mine: Sequence[int]) -> None:
    review = Review(page, recording, mine)
    work = LongWork(page, review.look_back)
    page.open(tr("How did I play?"), lambda: [review.view(), work.view(tr("Looking back…"))], work)
    work.start()


class Review:
    """`look_back` is long work. A choice sends "span" with its start and end."""

    def __init__(self, page: Page, recording: Recording, mine: Sequence[int]) -> None:
        self.page, self.recording = page, recording
        self.seats = mine if recording.game.over else ()
        self.found: dict[int, list[Point]] = {}

    async def look_back(self, report: Progress) -> None:
        for seat in self.seats[len(self.found) :]:
            coaching = await self.page.worker.coach(
                self.recording.game, seat, lambda share: report((len(self.found) + share) / len(self.seats))
            )
            self.found[seat] = list(points(self.recording, coaching))

    def view(self) -> Element:
        notes = (note for seat in self.found for note in self._notes(seat))
        return h(".coaching", *notes, data_coached=len(self.found) == len(self.seats))

    def _notes(self, seat: int) -> list[Child]:
        setup, rows = self.recording.setup, [self._row(point) for point in self.found[seat]]
        title = h("h3", tr("Your game") if seat == names.you(setup) else owner(setup, seat))
        return [title, h("ul.swings", *rows) if rows else h("p", tr("No choice or luck clearly stood out."))]

    def _row(self, point: Point) -> Element:
        text = h("span", h("b", point.title), " ", point.where and h("small", point.where), " ", point.text)
        if point.start is None:
            return h("li", h("p", text))
        span = f"{point.start} {self.recording.turn_from(point.start, 1)}"
        return h("li", button(".tool", "span", text, icon("play"), value=span))
