"""Where a sign would help each of my racers most. Unaided, choosing among 29 spaces is a blind guess."""

from asyncio import Task
from contextlib import suppress

from engine.season.saved import log_to_json
from engine.season.state import Season
from ui.app.page.page import Page
from ui.app.worker.client import WorkerFailed


class SignTips:
    """For the sign in hand. A sign can be placed without them, so a worker that fails is not reported."""

    def __init__(self, page: Page) -> None:
        self.page = page
        self.found: dict[tuple[int, str], int | None] = {}
        self.task: Task[None] | None = None

    def on(self, day: int) -> dict[int, list[str]]:
        """The racers by space, as far as they are known."""
        racers: dict[int, list[str]] = {}
        for (its_day, racer), space in self.found.items():
            if space and its_day == day:
                racers.setdefault(space, []).append(racer)
        return racers

    def look_at(self, season: Season, day: int) -> None:
        self._stop()
        self.task = self.page.spawn(self._find(season, day))

    def forget(self) -> None:
        self._stop()
        self.found = {}

    def _stop(self) -> None:
        if self.task:
            self.task.cancel()

    async def _find(self, season: Season, day: int) -> None:
        asked = {"ticket": season.ticket, "log": log_to_json(season), "day": day}
        with suppress(WorkerFailed):
            for racer in season.ready_on(day):
                if (day, racer) not in self.found:
                    self.found[day, racer] = await self.page.worker.ask("sign-tip", racer=racer, **asked)
                    self.page.redraw()
