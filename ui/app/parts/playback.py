"""Paints what a playhead shows. The screen is drawn from the beats already played, so it never runs ahead."""

import asyncio
import time
from collections.abc import Callable, Collection, Sequence
from contextlib import suppress

from engine.game import Setup, View
from ui.app.parts.arena import Arena
from ui.app.parts.line_up import line_up
from ui.app.parts.powers import show_figure, show_player
from ui.app.parts.scores import Scores
from ui.app.parts.sound import tones
from ui.app.shell import audio, dialogs, screen
from ui.app.shell.actions import Actions
from ui.app.shell.dom import Node
from ui.app.story.beats import Beat, folded
from ui.app.story.playhead import Playhead
from ui.app.words import printing

# Beats with nothing to act out on the board: they are shown at once, and then given time to be read.
SHOWN_AT_ONCE = ("roll-off", "drafter", "batch", "draft", "race", "sealed", "enter", "starter", "turn", "game-end")
SHORTEST_SOUND = 0.06
SLICE = 0.012  # seconds of unshown beats before the page gets a turn
ANNOUNCED_WHEN_SKIPPING = 4


class Playback:
    """Put `scores.node` and `arena.node` on a screen, add `actions` to its own, steer `head`, and spawn `run`."""

    def __init__(self, setup: Setup, linked: bool = False) -> None:
        printing.use(setup.edition)
        self.setup, self.head = setup, Playhead(setup)
        self.head.on_steer = self._steered
        self.odds: dict[str, tuple[float, float]] = {}
        self.scores, self.arena = Scores(setup), Arena(linked)
        self.silent = False
        self._line_up: Node = None
        self._wake, self._cut = asyncio.Event(), asyncio.Event()
        self.actions: Actions = {
            "figure": lambda racer: show_figure(self.view, racer),
            "player": lambda seat: show_player(self.view, int(seat), self.odds),
            "powers": lambda _: self.arena.open_powers(self.view, self.odds),
            "log": lambda _: self.arena.open_log(),
            "board": lambda _: self._steered(True),
        }

    @property
    def view(self) -> View:
        return self.head.view

    @property
    def told(self) -> int:
        return self.head.told

    @property
    def beats(self) -> list[Beat]:
        return self.head.beats

    def close(self) -> None:
        self.arena.board.close()

    def draw(self, active: Collection[int] = (), notes: Sequence[str] = ()) -> None:
        """`active` are the seats to light, if not the one whose turn it is."""
        view = self.view
        if view.phase != "race":
            self.odds = {}
        if view.phase in ("race", "results"):
            self.arena.draw(view, self.beats, self.head.face, self.odds)
            if view.race.active and not active:
                active = [view.race.pieces[view.race.active].player]
        self._draw_line_up()
        self.scores.draw(view, active, notes or [""] * self.setup.players, self.odds)

    def _draw_line_up(self) -> None:
        head = self.head
        wanted = bool(head.beats) and head.beats[-1].first.kind == "enter" and head.playing
        if wanted and self._line_up is None:
            self._line_up = line_up(head.view)
            self.arena.board.node.parentElement.append(self._line_up)
        elif self._line_up is not None and not wanted:
            self._line_up.remove()
            self._line_up = None

    def wake(self) -> None:
        self._wake.set()

    async def run(
        self,
        speed: Callable[[], float],
        draw: Callable[[], None],
        rest: Callable[[], None],
        catch_up: Callable[[], None] = lambda: None,
    ) -> None:
        """`draw` draws the caller's screen as beats pass, by way of this one's, and `rest` when none is due.

        `catch_up` comes before each, and may steer the playhead.
        """
        while True:
            catch_up()
            self._wake.clear()
            if self.head.behind:
                await self._play(speed, draw)
            else:
                rest()
                await self._wake.wait()
                await asyncio.sleep(0)  # a drag of a slider sends many places, and only the last is drawn

    async def _play(self, speed: Callable[[], float], draw: Callable[[], None]) -> None:
        head, began = self.head, time.monotonic()
        passed: list[Beat] = []
        while head.behind and time.monotonic() - began < SLICE:
            beat = head.next_beat()
            # Nobody watches a hidden tab, and its timers crawl.
            if seconds := 0 if screen.hidden() else head.seconds(beat, speed()):
                if passed:
                    break
                await self._act(beat, seconds, draw)
                return
            head.advance(beat)
            passed.append(beat)
        for beat in folded(passed)[-ANNOUNCED_WHEN_SKIPPING:]:
            dialogs.announce(beat.text)
        if head.behind:
            draw()
            await asyncio.sleep(0)

    async def _act(self, beat: Beat, seconds: float, draw: Callable[[], None]) -> None:
        head, at_once = self.head, beat.first.kind in SHOWN_AT_ONCE
        self._cut.clear()
        if seconds >= SHORTEST_SOUND and not self.silent:
            audio.play(tones(beat, seconds))
        if at_once:
            head.advance(beat)
            dialogs.announce(beat.text)
        draw()
        if not at_once:
            self.arena.play(self.view, self.beats, beat, seconds)
        elif head.held:
            return
        jumps = head.jumps
        with suppress(TimeoutError):
            await asyncio.wait_for(self._cut.wait(), seconds)
        if not at_once and jumps == head.jumps and head.told < head.goal:
            head.advance(beat)
            if not beat.lap:  # a loop is told once
                dialogs.announce(beat.text)

    def _steered(self, cut: bool) -> None:
        self._wake.set()
        if cut:
            self._cut.set()
            self.arena.board.settle()
