"""Races one line-up many times in the worker, showing the tally as it grows."""

import json
import secrets
from collections.abc import Sequence
from contextlib import suppress

from engine.game.setup import MAX_PLAYERS, MIN_PLAYERS
from ui.app.html import Child, Element, button, h, image
from ui.app.page.page import Page
from ui.app.parts.setup.picker import pick_racer, racer_chips, track_choices, track_field
from ui.app.parts.widgets import table
from ui.app.parts.work import LongWork, Progress
from ui.app.screens.rules.figures import bar
from ui.app.words import names
from ui.app.words.cards import Cards
from ui.app.words.catalogue import tr, tr_n

RACES = 1000


class ManyRaces:
    """The tab remembers it under `name`, so each page is found as it was left."""

    def __init__(self, page: Page, cards: Cards, name: str, racers: Sequence[str]) -> None:
        self.page, self.cards, self.key = page, cards, f"races:{name}/{cards.printing}"
        self.racers, self.track, self.races, self.sums = list(racers), "mild", 0, dict[str, dict[str, int]]()
        self.work = LongWork(page, self._race)
        self.parts = (self.work,)
        with suppress(ValueError):
            kept, *rest, cast = json.loads(page.browser.location.recall(self.key))
            if all(racer in cards for racer in kept) and cast == json.dumps(cards.cast.only(*kept).to_json()):
                self.racers, (self.track, self.races, self.sums) = kept, rest
        self.was_used = bool(self.races) or self.racers != list(racers)

    def on_heats(self) -> None:
        self._reset()
        self.work.start()

    def on_heats_track(self, track: str) -> None:
        self.track = track
        self._reset()

    def on_heats_racer(self, racer: str) -> None:
        if racer:
            (self.racers.remove if racer in self.racers else self.racers.append)(racer)
            self._reset()
        else:
            pick_racer(self.page, self.cards, tr("Add a racer"), self.racers, self.on_heats_racer)

    def _reset(self) -> None:
        self.work.clear()
        self.races, self.sums = 0, {}
        self._remember()

    def _remember(self) -> None:
        cast = json.dumps(self.cards.cast.only(*self.racers).to_json())
        self.page.browser.location.remember(
            self.key, json.dumps([self.racers, self.track, self.races, self.sums, cast])
        )

    async def _race(self, report: Progress) -> None:
        cast = self.cards.cast.only(*self.racers).to_json()
        details = {"track": self.track, "racers": self.racers, "printing": self.cards.printing, "cast": cast}
        # The seed also says who starts, so counting on from a whole round keeps the starts even.
        seed = len(self.racers) * secrets.randbits(24) + self.races
        async for results in self.page.worker.races("race-many", RACES - self.races, seed, **details):
            for racer in self.racers:
                sums = self.sums.get(racer, {})
                self.sums[racer] = {
                    key: sums.get(key, 0) + sum(result[racer][key] for result in results) for key in results[0][racer]
                }
            self.races += len(results)
            self._remember()
            report(self.races / RACES)
        self.page.announce(self._status())

    def _status(self) -> str:
        if self.races < RACES:
            return tr_n("After {n} race.", "After {n} races.", self.races)
        return tr(
            "Bots ran 1,000 races, taking turns to start. Points are for an average race, with prizes of 4 and 2."
        )

    def view(self) -> Element:
        ranked = sorted(self.sums, key=lambda racer: -self.sums[racer]["first"])
        head = [tr("Racer"), tr("First"), tr("Second"), tr("Points")]
        return h(
            ".form.heats",
            racer_chips(self.cards, "heats-racer", self.racers, MIN_PLAYERS, MAX_PLAYERS, tr("Add a racer")),
            track_field("heats-track", tr("Track"), track_choices(self.page, self.track), self.track),
            self.work.share is None and button(".second", "heats", tr("Race this line-up 1,000 times")),
            self.work.view(tr("Racing…")),
            bool(ranked) and h("div", table(head, list(map(self._row, ranked))), h("p.small", self._status())),
        )

    def _row(self, racer: str) -> list[Child]:
        first, second, points = (self.sums[racer][key] / self.races for key in ("first", "second", "points"))
        name = h("span.entrant", image(self.cards[racer].figure), self.cards.name(racer))
        wins = bar(first, names.percent(first), "wild" if self.track == "wild" else "mild")
        return [name, wins, names.percent(second), names.number(points, 1)]
