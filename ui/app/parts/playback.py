"""Plays events one beat at a time. The screen is drawn from the beats already played, so it never runs ahead."""

import asyncio
from collections.abc import Callable, Collection, Sequence
from contextlib import suppress

from engine.game import Setup, View
from engine.race import Event
from ui.app.parts.arena import Arena
from ui.app.parts.powers import show_figure, show_player
from ui.app.parts.scores import Scores
from ui.app.parts.sound import tones
from ui.app.shell import audio, dialogs, screen
from ui.app.shell.actions import Actions
from ui.app.story.beats import Beat, Narrator
from ui.app.story.pace import seconds

# Beats with nothing to act out on the board: they are shown at once, and then given time to be read.
SHOWN_AT_ONCE = ("roll-off", "drafter", "batch", "draft", "race", "sealed", "enter", "starter", "turn", "game-end")
SHORTEST_SOUND = 0.06


class Playback:
    """Put `scores.node` and `arena.node` on a screen, add `actions` to its own, and `close` this when it is hidden."""

    def __init__(self, setup: Setup, linked: bool = False) -> None:
        self.setup = setup
        self.narrator = Narrator(setup)
        self.beats: list[Beat] = []  # since this race was announced, or in the draft
        self.odds: dict[str, tuple[float, float]] = {}
        self.face = 0
        self.scores, self.arena = Scores(setup), Arena(linked)
        self._cut = asyncio.Event()
        self.actions: Actions = {
            "figure": lambda racer: show_figure(self.view, racer),
            "player": lambda seat: show_player(self.view, int(seat), self.odds),
            "powers": lambda _: self.arena.open_powers(self.view, self.odds),
            "log": lambda _: self.arena.open_log(),
        }

    @property
    def view(self) -> View:
        return self.narrator.view

    @property
    def told(self) -> int:
        return self.narrator.told

    def close(self) -> None:
        self.arena.board.close()

    def seek(self, events: Sequence[Event], told: int) -> None:
        """Jumps to just after this many events. `draw` must follow."""
        self.narrator, self.beats, self.odds, self.face = Narrator(self.setup), [], {}, 0
        for beat in self.narrator.until(events, told):
            self._remember(beat)
        self.arena.board.settle()

    def pass_over(self, beat: Beat) -> None:
        """Counts a beat as played, without showing it. `draw` must follow."""
        self.narrator.advance(beat)
        self._remember(beat)

    def _remember(self, beat: Beat) -> None:
        first = beat.first
        if first.kind == "race":
            self.beats, self.odds = [], {}
        self.face = first.number if first.kind == "roll" else 0 if beat.heading else self.face
        self.beats.append(beat)

    def draw(self, active: Collection[int] = (), notes: Sequence[str] = ("",) * 6) -> None:
        """`active` are the seats to highlight when it is no racer's turn."""
        view = self.view
        if view.phase != "race":
            self.odds = {}
        if view.phase in ("race", "results"):
            self.arena.draw(view, self.beats, self.face, self.odds)
            if view.race.active:
                active = [view.race.pieces[view.race.active].player]
        self.scores.draw(view, active, notes, self.odds)

    def length(self, beat: Beat, speed: float) -> float:
        """In seconds. Nobody watches a hidden tab, and its timers crawl."""
        return 0 if screen.hidden() else speed * seconds(beat, beat.chain or self.narrator.chain)

    async def play(self, beat: Beat, length: float, draw: Callable[[], None]) -> None:
        """Acts out the next beat. `draw` is the caller's way of drawing its screen, and must call this one's."""
        self._cut.clear()
        if length >= SHORTEST_SOUND:
            audio.play(tones(beat, length))
        if beat.first.kind in SHOWN_AT_ONCE:
            self.pass_over(beat)
            draw()
            if beat.first.kind == "enter":
                self.arena.show_line_up(self.view)
            dialogs.announce(beat.text)
            await self._wait(length)
            self.arena.reveal.hidden = True
        else:
            self.arena.play(self.view, self.beats, beat, length)
            narrator = self.narrator
            await self._wait(length)
            if narrator is self.narrator:  # nobody has called `seek` meanwhile
                self.pass_over(beat)
                dialogs.announce(beat.text)
            draw()

    def cut(self) -> None:
        """Ends the beat being played."""
        self._cut.set()
        self.arena.board.settle()

    async def _wait(self, length: float) -> None:
        with suppress(TimeoutError):
            await asyncio.wait_for(self._cut.wait(), length)
