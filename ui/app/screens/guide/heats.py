"""Races one line-up many times in the worker, showing the tally as it grows."""

import asyncio
import secrets
from collections import Counter
from collections.abc import Sequence

from engine.game.setup import MAX_PLAYERS, MIN_PLAYERS
from ui.app.parts.picker import pick_racer, racer_chips
from ui.app.parts.widgets import segments, table
from ui.app.screens.guide.figures import bar
from ui.app.shell import device, dialogs, focus, tasks
from ui.app.shell.actions import Actions
from ui.app.shell.dom import art, button, fill, h
from ui.app.words import guide as say
from ui.app.words import names
from ui.app.words.catalogue import tr

RACES = 1000
CHUNK = 50  # the worker can't be interrupted, so this is how much a cancel may have to wait for


class Heats:
    """Put `node` on a screen, and add `actions` to its own."""

    def __init__(self, racers: Sequence[str]) -> None:
        self.racers, self.track = list(racers), "mild"
        self.task: asyncio.Task[None] | None = None
        self.done = 0
        self.line_up, self.results = h("div"), h("div")
        self.start = button(".second", "heats", say.race_it(RACES))
        self.progress = h("progress", max=RACES, value=0, aria_label=tr("Races run"), hidden=True)
        self.status = h("p.small")
        track = segments("heats-track", tr("Track"), names.TRACK_NAMES, self.track)
        self.node = h(".form.heats", self.line_up, track, self.start, self.progress, self.results, self.status)
        self.actions: Actions = {"heats": self._toggle, "heats-track": self._set_track, "heats-racer": self._change}
        self._reset()

    def _toggle(self, _: str) -> None:
        if self.task:
            self._stop(say.raced(self.done, RACES, stopped=True))
        else:
            self._reset()
            self.task = tasks.spawn(self._race())
            self.progress.hidden = False
            fill(self.start, tr("Cancel"))
            fill(self.status, say.raced(0, RACES, stopped=False))

    def _stop(self, why: str) -> None:
        if self.task and self.task is not asyncio.current_task():
            self.task.cancel()
        self.task, self.progress.hidden = None, True
        fill(self.start, say.race_it(RACES))
        fill(self.status, why)
        if why:
            dialogs.announce(why)

    def _reset(self) -> None:
        self._stop("")
        self.done = self.progress.value = 0
        fill(self.results)
        focus.redraw(self.line_up, racer_chips("heats-racer", self.racers, MIN_PLAYERS, MAX_PLAYERS, tr("Add a racer")))

    def _set_track(self, track: str) -> None:
        self.track = track
        self._reset()

    def _change(self, racer: str) -> None:
        if not racer:
            pick_racer(tr("Add a racer"), self.racers, self._change)
            return
        if racer in self.racers:
            self.racers.remove(racer)
        else:
            self.racers.append(racer)
        self._reset()

    async def _race(self) -> None:
        tally: dict[str, Counter[str]] = {racer: Counter() for racer in self.racers}
        seed = secrets.randbits(30)
        while self.done < RACES:
            # The seed also says who starts first, so counting on from it keeps the starts even.
            found = await device.thinker.race_many(self.track, self.racers, 1, CHUNK, seed + self.done)
            if found is None:
                self._stop(tr("This browser could not start the bots, so the races can’t be run."))
                return
            for racer, sums in found.items():
                tally[racer].update(sums)
            self.done = self.progress.value = self.done + CHUNK
            fill(self.status, say.raced(self.done, RACES, stopped=False))
            self._draw(tally)
        self._stop(say.raced(RACES, RACES, stopped=False))

    def _draw(self, tally: dict[str, Counter[str]]) -> None:
        rows = [
            [
                h("span.entrant", art(racer), names.racer(racer)),
                bar(sums["first"] / self.done, names.percent(sums["first"] / self.done), self.track),
                names.percent(sums["second"] / self.done),
                f"{sums['points'] / self.done:.1f}",
            ]
            for racer, sums in sorted(tally.items(), key=lambda item: -item[1]["first"])
        ]
        fill(self.results, table([tr("Racer"), tr("First"), tr("Second"), tr("Points")], rows))
