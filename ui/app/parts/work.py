"""Long work for the worker: it shows how far it has come, can be stopped, and says why it failed."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import TypeAlias

from ui.app.html import Element, button, h
from ui.app.page.page import Page
from ui.app.words.catalogue import phrase, tr
from ui.app.worker.client import WorkerFailed

Progress: TypeAlias = Callable[[float], None]  # is given the share that is done

STEPS = 25  # so many drawings show all of its progress
CAUSES = {
    "start": phrase("This browser could not start the bots. Reload the page to try again."),
    "silent": phrase("The bots have not answered for a minute. Reload the page to try again."),
    "error": phrase("The bots ran into an error, which is our fault."),
}


class LongWork:
    """Make it one of the parts of a screen or a dialog. After a stop, `run` is called again to go on."""

    def __init__(self, page: Page, run: Callable[[Progress], Awaitable[None]]) -> None:
        self.page, self.run = page, run
        self.task: asyncio.Task[None] | None = None
        self.share: float | None = None  # None unless it has begun and not ended
        self.failure: WorkerFailed | None = None

    def start(self) -> None:
        self.on_stop_work()
        self.share, self.failure, self.task = self.share or 0, None, self.page.spawn(self._work())

    def clear(self) -> None:
        self.on_stop_work()
        self.share = self.failure = None

    def on_resume_work(self) -> None:
        self.start()

    def on_stop_work(self) -> None:
        if self.task:
            self.task.cancel()
        self.task = None

    def view(self, label: str) -> Element | None:
        if self.failure:
            detail = self.failure.detail and h("p.small", self.failure.detail, lang="en")
            return h(".work-failed", h("p.fault", tr(CAUSES[self.failure.cause])), detail, role="alert")
        if self.share is None:
            return None
        action, text = ("stop-work", tr("Stop")) if self.task else ("resume-work", tr("Carry on"))
        progress = h("progress", max=STEPS, value=int(STEPS * self.share))
        said = h("label.small", label if self.task else tr("Stopped."), progress)
        return h(".work", said, button("", action, text, key="toggle"))

    async def _work(self) -> None:
        try:
            await self.run(self._report)
        except WorkerFailed as failure:
            self.failure = failure
        self.task = self.share = None

    def _report(self, share: float) -> None:
        before, self.share = self.share or 0, share
        if int(STEPS * before) != int(STEPS * share) or not before:
            self.page.redraw()
