"""The end of a game: points count up race by race to the winner, and the awards follow."""

import asyncio
from collections.abc import Mapping
from functools import partial

from engine.game import Game, View
from ui.app.parts.sound import FANFARE
from ui.app.parts.stage.details import details
from ui.app.parts.widgets import owner, portrait
from ui.app.shell import audio
from ui.app.shell.dom import Node, animate, art, button, fill, h, icon, set_attribute, style
from ui.app.story.awards import Award, awards
from ui.app.words import names, sentences
from ui.app.words.catalogue import tr

RACE_SECONDS, PAUSE_SECONDS = 0.9, 0.55
CONFETTI = 28


class Ceremony:
    """Sends "watch", "download", "coach", each of `next_steps`, "again" with an award's span, and "share" with its
    start. It begins finished.
    """

    def __init__(self, game: Game, view: View, finale: Node, next_steps: Mapping[str, str], coached: bool) -> None:
        self.view, self.awards = view, awards(view.setup, game.events)
        seats = range(view.setup.players)
        self.runners, self.counts = [h("span.runner") for _ in seats], [h("b.count") for _ in seats]
        self.lanes = [
            h(f"li.seat-{seat}", owner(view.setup, seat), h("span.lane", h("span.run", runner)), count)
            for seat, runner, count in zip(seats, self.runners, self.counts, strict=True)
        ]
        self.caption = h("p.caption", aria_hidden="true")
        confetti = (style(h("i"), var_at=piece / CONFETTI, var_late=piece * 7 % 11) for piece in range(CONFETTI))
        # Read out in the order of the final scores, wherever the lanes are drawn meanwhile.
        ranked = sorted(seats, key=lambda seat: -view.scores[seat])
        *others, again = (button("", action, label) for action, label in next_steps.items())
        again.className, again.dataset.focus = "primary", ""
        tools = (button("", "watch", tr("Watch")), button("", "download", tr("Download game")))
        self.node = h(
            ".sheet.final",
            h(".champions", self.caption, h(".verdict", art("prop-trophy"), h("h1", sentences.verdict(view)))),
            style(h("ol.lanes", *(self.lanes[seat] for seat in ranked), data_action="board"), var_lanes=len(seats)),
            finale,
            bool(self.awards) and h("ul.awards", *map(partial(_award, view), self.awards), aria_label=tr("Awards")),
            coached and button(".coach-me", "coach", art("coach"), tr("How did I play?")),
            h("details.panel", h("summary", tr("Details")), details(game, view)),
            h(".row", *tools, *others),
            h(".footer", h(".row", button(".second", "share", icon("share"), tr("Share")), again)),
            h(".confetti", *confetti, aria_hidden="true"),
        )
        self._draw(len(view.races))

    async def count_up(self, speed: float, silent: bool) -> None:
        sound = (lambda _: None) if silent else audio.play
        set_attribute(self.node, "data-counting", True)
        style(self.node, var_seconds=f"{RACE_SECONDS * speed}s")
        try:
            self._draw(0)
            for number, race in enumerate(self.view.races, 1):
                fill(self.caption, tr("Race {number}", number=number))
                await asyncio.sleep(PAUSE_SECONDS * speed)
                self._draw(number, counts=False)
                steps = min(8, max(1, *map(abs, race.points)))
                for step in range(1, steps + 1):
                    await asyncio.sleep(RACE_SECONDS * speed / steps)
                    sound([audio.Tone(0, 0.06, 330 * 2 ** ((4 * number + step) / 16))])
                    for count, before, gain in zip(self.counts, self._totals(number - 1), race.points, strict=True):
                        fill(count, names.number(before + round(gain * step / steps)))
            await asyncio.sleep(PAUSE_SECONDS * speed)
            sound(FANFARE)
        finally:
            self._draw(len(self.view.races))
            set_attribute(self.node, "data-counting", False)

    def _totals(self, races: int) -> list[int]:
        return [sum(race.points[seat] for race in self.view.races[:races]) for seat in range(len(self.lanes))]

    def _draw(self, races: int, counts: bool = True) -> None:
        view, totals = self.view, self._totals(races)
        farthest = max(1, *(max(self._totals(number)) for number in range(1, len(view.races) + 1)))
        order = sorted(range(len(totals)), key=lambda seat: -totals[seat])
        for seat, lane in enumerate(self.lanes):
            pieces = view.races[max(0, races - 1)].pieces
            mine = [racer for racer, piece in pieces.items() if piece.player == seat]
            won = counts and races == len(view.races) and seat in view.winners
            style(lane, var_rank=order.index(seat), var_share=totals[seat] / farthest)
            set_attribute(lane, "data-won", won)
            fill(
                self.runners[seat], art(max(mine, key=lambda racer: pieces[racer].points)), art("prop-crown", ".crown")
            )
            if counts:
                fill(self.counts[seat], names.number(totals[seat]))
            elif view.races[races - 1].points[seat]:
                animate(self.runners[seat], [{"translate": "0 0"}, {"translate": "0 -25%"}] * 4, RACE_SECONDS)


def _award(view: View, award: Award) -> Node:
    text = h("span", h("b", award.title), owner(view.setup, award.seat), h("small", award.text))
    again = h("span.again", icon("play"), h("span.unseen", tr("Watch it again")))
    label = tr("Share “{award}”", award=award.title)
    return h(
        "li",
        button(".award", "again", portrait(award.racer), text, again, value=f"{award.start} {award.end}"),
        button(".share-award", "share", icon("share"), value=award.start, aria_label=label, title=label),
    )
