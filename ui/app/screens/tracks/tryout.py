"""Races a track many times in the worker, and tells how long the races last and whom it favours."""

import asyncio
import secrets
from typing import Any

from engine.bots.tracks import Verdict, verdict
from ui.app.shell import device, dialogs, tasks
from ui.app.shell.dom import Node, art, fill, h
from ui.app.words import names
from ui.app.words.catalogue import joined, tr

RACES = 1000
CHUNK = 50  # the worker can't be interrupted, so this is how much a change of track may have to wait for
USUAL_RACES = 300  # on the Mild Mile, to compare the length with
LISTED = 4
STALLS_TOLD_FROM = 0.01


class Tryout:
    def __init__(self) -> None:
        self.node = h("section.panel.form.tryout")
        self.task: asyncio.Task[None] | None = None

    def start(self, track: str) -> None:
        self.clear()
        progress = h("progress", max=RACES, value=0, aria_label=tr("Races run"))
        fill(self.node, h("h2", tr("How it plays")), progress)
        self.node.scrollIntoView(block="nearest")
        self.task = tasks.spawn(self._race(track, progress))

    def clear(self) -> None:
        if self.task:
            self.task.cancel()
        fill(self.node)

    async def _race(self, track: str, progress: Node) -> None:
        seed, chunks = secrets.randbits(30), list[dict[str, Any]]()
        usual = await device.thinker.try_track("mild", USUAL_RACES, 0)
        while usual and len(chunks) * CHUNK < RACES:
            if not (chunk := await device.thinker.try_track(track, CHUNK, seed + len(chunks))):
                break
            chunks.append(chunk)
            progress.value = len(chunks) * CHUNK
        if not usual or len(chunks) * CHUNK < RACES:
            progress.replaceWith(h("p", tr("This browser could not start the bots, so the races can’t be run.")))
            return
        found = verdict(chunks)
        length = _length(found, verdict([usual]))
        same = not (found.favoured or found.hindered)
        progress.replaceWith(
            h("p", length),
            *_racers(tr("It favours"), found.favoured),
            *_racers(tr("It is hard on"), found.hindered),
            *[h("p", tr("No racer does clearly better or worse here than on the Mild Mile."))] * same,
            h(
                "p.small",
                tr("From 1,000 races of five random racers, played by the steady bot, set against the Mild Mile."),
            ),
        )
        self.node.scrollIntoView(block="nearest")
        dialogs.announce(length)


def _length(found: Verdict, usual: Verdict) -> str:
    rounds = tr(
        "A race lasts {rounds} rounds on average, against {usual} on the Mild Mile.",
        rounds=names.number(found.rounds, 1),
        usual=names.number(usual.rounds, 1),
    )
    stalls = tr("{share} of races end in a stalemate.", share=names.percent(found.stalemates))
    return joined(rounds, stalls if found.stalemates >= STALLS_TOLD_FROM else "")


def _racers(title: str, rows: list[tuple[str, float, float]]) -> list[Node]:
    def line(racer: str, here: float, usual: float) -> Node:
        shares = tr("wins {share}, against {usual}", share=names.percent(here), usual=names.percent(usual))
        return h("li", art(racer), h("b", names.racer(racer)), h("span", shares))

    return [h("div", h("h3", title), h("ul", *(line(*row) for row in rows[:LISTED])))] if rows else []
