"""Races one line-up many times in the worker, showing the tally as it grows."""

import asyncio
import secrets
from collections import Counter, defaultdict
from dataclasses import dataclass, field

from engine.game.setup import MAX_PLAYERS, MIN_PLAYERS
from ui.app.parts.picker import pick_racer, racer_chips, track_field
from ui.app.parts.widgets import table
from ui.app.screens.guide.figures import bar
from ui.app.shell import device, dialogs, focus, tasks
from ui.app.shell.actions import Actions
from ui.app.shell.dom import art, button, fill, h
from ui.app.words import names, printing
from ui.app.words.catalogue import tr, tr_n

RACES = 1000
CHUNK = 50  # the worker can't be interrupted, so this is how much a cancel may have to wait for


@dataclass
class Tally:
    racers: list[str]
    track: str = "mild"
    races: int | None = None  # None until it is raced
    sums: dict[str, Counter[str]] = field(default_factory=lambda: defaultdict(Counter))


class ManyRaces:
    """Put `node` on a screen, and add `actions` to its own. It changes `tally`, which can outlive it."""

    def __init__(self, tally: Tally) -> None:
        self.tally = tally
        self.task: asyncio.Task[None] | None = None
        self.line_up, self.results, self.status = h("div"), h("div"), h("p.small")
        self.start = button(".second", "heats")
        self.progress = h("progress", max=RACES, aria_label=tr("Races run"))
        track = track_field("heats-track", tally.track)
        self.node = h(".form.heats", self.line_up, track, self.start, self.progress, self.results, self.status)
        self.actions: Actions = {"heats": self._toggle, "heats-track": self._set_track, "heats-racer": self._change}
        self._reset(keep=True)

    def _toggle(self, _: str) -> None:
        was_running = self.task is not None
        self._reset(keep=was_running)
        if was_running:
            dialogs.announce(self._status())
        else:
            self.tally.races, self.task = 0, tasks.spawn(self._race())
            self._draw()

    def _reset(self, keep: bool = False) -> None:
        if self.task:
            self.task.cancel()
        self.task, tally = None, self.tally
        if not keep:
            tally.races = None
            tally.sums.clear()
        focus.redraw(
            self.line_up, racer_chips("heats-racer", tally.racers, MIN_PLAYERS, MAX_PLAYERS, tr("Add a racer"))
        )
        self._draw()

    def _set_track(self, track: str) -> None:
        self.tally.track = track
        self._reset()

    def _change(self, racer: str) -> None:
        racers = self.tally.racers
        if racer:
            (racers.remove if racer in racers else racers.append)(racer)
            self._reset()
        else:
            pick_racer(tr("Add a racer"), racers, self._change)

    async def _race(self) -> None:
        tally, seed = self.tally, secrets.randbits(30)
        for done in range(0, RACES, CHUNK):
            # The seed also says who starts first, so counting on from it keeps the starts even.
            found = await device.thinker.race_many(tally.track, tally.racers, 1, CHUNK, seed + done, printing.in_use)
            if found is None:
                dialogs.notice(tr("This browser could not start the bots, so the races can’t be run."))
                break
            for racer, sums in found.items():
                tally.sums[racer].update(sums)
            tally.races = done + CHUNK
            self._draw()
        self.task = None
        self._draw()
        dialogs.announce(self._status())

    def _status(self) -> str:
        races = self.tally.races
        if races is None:
            return ""
        if races == RACES:
            return tr(
                "1,000 races by the steady bot, each racer starting as often. "
                "Points are the mean, with prizes of 4 and 2."
            )
        if self.task:
            return tr("{done} of 1,000 races…", done=names.number(races))
        return tr_n("Stopped after {n} race.", "Stopped after {n} races.", races)

    def _draw(self) -> None:
        tally, races = self.tally, self.tally.races or 0
        self.progress.hidden, self.progress.value = self.task is None, races
        fill(self.start, tr("Cancel") if self.task else tr("Race this line-up 1,000 times"))
        fill(self.status, self._status())
        rows = [
            [
                h("span.entrant", art(racer), names.racer(racer)),
                bar(
                    sums["first"] / races,
                    names.percent(sums["first"] / races),
                    "wild" if tally.track == "wild" else "mild",
                ),
                names.percent(sums["second"] / races),
                names.number(sums["points"] / races, 1),
            ]
            for racer, sums in sorted(tally.sums.items(), key=lambda item: -item[1]["first"])
        ]
        fill(self.results, bool(rows) and table([tr("Racer"), tr("First"), tr("Second"), tr("Points")], rows))
