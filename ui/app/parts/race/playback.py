"""Acts out what a playhead shows. The screen is drawn from the beats already played, so it never runs ahead."""

import asyncio
from collections.abc import Callable
from contextlib import suppress

from engine.game import Setup, View
from ui.app.page.page import Page
from ui.app.parts.cards.dialogs import show_card
from ui.app.parts.race.board.board import Board
from ui.app.parts.race.board.motion import POP
from ui.app.parts.race.calls import Calls, heat
from ui.app.parts.race.log import log
from ui.app.parts.race.powers import Odds, about_player, power_list
from ui.app.parts.race.sound import tones
from ui.app.story.beats import Beat, folded
from ui.app.story.pace import is_thrown
from ui.app.story.playhead import Playhead
from ui.app.words import names
from ui.app.words.cards import Cards
from ui.app.words.catalogue import tr

# Beats with nothing to act out on the board: they are shown at once, and then given time to be read.
SHOWN_AT_ONCE = ("roll-off", "drafter", "batch", "draft", "race", "sealed", "enter", "starter", "turn", "game-end")
SHORTEST_SOUND = 0.06
SLICE = 0.012  # seconds of unshown beats before the page gets a turn
ANNOUNCED_WHEN_SKIPPING = 4
BEFORE_A_CALL = 0.55  # the share of its beat that a move takes, when it is then called
BUMP = [{"scale": 1.0}, {"scale": 1.7}, {"scale": 1.0}]


class Playback:
    """Make it one of a screen's parts, steer `head`, spawn `run`, and draw it with `layout`.

    With `linked`, each line of the log leads to its rule.
    """

    def __init__(self, page: Page, setup: Setup, linked: bool = False) -> None:
        self.page, self.cards, self.linked = page, Cards.of(setup), linked
        self.head, self.board = Playhead(setup), Board(page)
        self.head.on_steer = self._steered
        self.calls, self.parts = Calls(page, self.board), (self.board,)
        self.acting: Beat | None = None
        self.odds: Odds = {}
        self.silent = False
        self.breath: Callable[[Beat], float] = lambda beat: 0  # how much longer a beat takes, at normal speed
        self.way: complex = -1j  # in which the next die is thrown
        self._wake, self._cut = asyncio.Event(), asyncio.Event()

    @property
    def view(self) -> View:
        return self.head.view

    def on_board(self, *_: float) -> None:
        self._steered(True)

    def on_figure(self, racer: str) -> None:
        piece = self.view.race.pieces.get(racer) if self.view.races else None
        show_card(self.page, self.cards, racer, piece.power if piece else "")

    def on_player(self, seat: str) -> None:
        self.page.open(names.player(self.head.setup, int(seat)), lambda: about_player(self.view, self.odds, int(seat)))

    def on_powers(self) -> None:
        self.page.open(tr("Powers"), lambda: [bool(self.view.races) and power_list(self.view, self.odds)])

    def on_log(self) -> None:
        self.page.open(tr("Log"), lambda: [log(self.head.beats, self.linked)])

    def wake(self) -> None:
        self._wake.set()

    async def run(self, speed: Callable[[], float], update: Callable[[], None], steer: Callable[[], None]) -> None:
        """`steer` may move the playhead before each beat. `update` is called before each drawing, as beats pass and
        when none is due.
        """
        while True:
            steer()
            self._wake.clear()
            if self.head.behind:
                await self._play(speed, update)
            else:
                self.page.call(update)
                await self._wake.wait()
                await asyncio.sleep(0)  # a drag of a slider sends many places, and only the last is drawn

    async def _play(self, speed: Callable[[], float], update: Callable[[], None]) -> None:
        head, now = self.head, asyncio.get_event_loop().time
        began, passed = now(), list[Beat]()
        while head.behind and now() - began < SLICE:
            beat = head.next_beat()
            # Nobody watches a hidden tab, and its timers crawl.
            if seconds := 0 if self.page.browser.device.hidden else head.seconds(beat, speed()):
                if passed:
                    break
                await self._act(beat, seconds + self.breath(beat) * min(1, speed()) * (not head.hurry), update)
                return
            head.advance(beat)
            passed.append(beat)
        for beat in folded(passed)[-ANNOUNCED_WHEN_SKIPPING:]:
            self.page.announce(beat.text)
        if head.behind:
            self.page.call(update)
            await asyncio.sleep(0)

    async def _act(self, beat: Beat, seconds: float, update: Callable[[], None]) -> None:
        head, at_once = self.head, beat.first.kind in SHOWN_AT_ONCE
        self._cut.clear()
        if seconds >= SHORTEST_SOUND and not self.silent:
            self.page.play(tones(beat, seconds))
        if at_once:
            self._advance(beat)
        else:
            self._begin(beat, seconds)
        jumps = head.jumps
        self.page.call(update)
        if at_once and head.held:
            return
        with suppress(TimeoutError):
            await asyncio.wait_for(self._cut.wait(), seconds)
        self._rest()
        if not at_once and jumps == head.jumps and head.told < head.goal:
            self._advance(beat)

    def _begin(self, beat: Beat, seconds: float) -> None:
        first, beats, self.acting = beat.first, self.head.beats, beat
        moving, previous = seconds * (BEFORE_A_CALL if beat.calls else 1), beats[-1].events if beats else ()
        self.board.play(self.cards, self.view.race, beat.events, moving, previous, 0 if beat.lap else heat(beat))
        self.calls.play(self.view, beat, seconds, 0 if first.kind == "place" else 0.8 * moving)
        self.page.animate(".bubble", POP, 0.16)
        if first.kind == "roll" and not beat.duel:
            self.board.throw(self.view.race, first.racer, first.number, seconds, self.way if is_thrown(beat) else None)
            self.way = -1j

    def _advance(self, beat: Beat) -> None:
        before = list(self.view.scores)
        self.head.advance(beat)
        for seat, score in enumerate(self.view.scores):
            self.page.animate(f".chip.seat-{seat} .total", BUMP, 0.4 * (score != before[seat]))
        if not beat.lap:  # a loop is told once
            self.page.announce(beat.text)

    def _rest(self) -> None:
        self.acting = None
        self.board.rest()

    def _steered(self, cut: bool) -> None:
        self._wake.set()
        if cut:
            self._cut.set()
            self._rest()
            self.board.settle()
