"""Runs a table on screen: plays what has happened, then asks what is to be asked."""

import asyncio
import time
from collections.abc import Callable

from engine.formats.links import game_link
from engine.game import Question
from ui.app.parts.lab_door import lab_button, open_last_turn
from ui.app.parts.odds import LiveOdds
from ui.app.parts.playback import Playback
from ui.app.parts.stage.asking import CARD_KINDS, Asking
from ui.app.parts.stage.interludes import hand_over, paused
from ui.app.parts.stage.results import final_scores, race_result
from ui.app.shell import address, device, dialogs, focus, screen, tasks
from ui.app.shell.dom import Node, button, fill, h, icon
from ui.app.story.beats import Beat
from ui.app.story.pace import SPEEDS
from ui.app.story.stats import last_turn_start, mark_at
from ui.app.story.table import Table
from ui.app.words import names
from ui.app.words import page as say
from ui.app.words.catalogue import tr

SLICE = 0.012  # seconds of unshown beats before the page gets a turn
FAST_FORWARD = 0.12
ANNOUNCED_WHEN_SKIPPING = 4


class Stage:
    def __init__(self, table: Table, deal: bool = False) -> None:
        self.table, self.game = table, table.game
        self.playback = Playback(table.game.setup)
        self.asking = Asking(table, self.playback, deal)
        self.body = h(".body-slot")
        self.wake = asyncio.Event()
        self.showing: object = None
        self.waiting_line: object = None
        self.step = 0
        self.hurry = ""  # "turn", "question" or "race": what is being skipped to
        self.encore: tuple[int, int] | None = None  # a replay: where it ends, and where the game had got to
        self.passed = -1  # the result that has been dismissed, by its place in the events
        self.holder: tuple[int, int] | None = None  # the race, and who has taken the device to line up for it
        self.odds = LiveOdds(self.playback, self.wake.set)
        self.playing = False

        actions = {
            **self.playback.actions,
            **self.asking.actions,
            "board": lambda _: self._skip("turn"),
            "skip": self._skip,
            "last-turn": lambda _: self._replay(
                last_turn_start(self.game.events, self.playback.told), self.playback.told
            ),
            "lab": lambda _: open_last_turn(self.game, self.playback.told),
            "again": lambda span: self._replay(*map(int, span.split())),
            "next": lambda _: self._pass(self.playback.told),
            "take": lambda seat: self._take_device(int(seat)),
            "speed": lambda _: self._next_speed(),
            "watch": lambda _: self._watch(),
            "rematch": lambda _: table.rematch(),
            "resume": lambda _: table.resume(),
            **table.actions,
        }
        screen.show("draft", h(".stage", self.playback.scores.node, table.panel, self.body), actions)
        screen.table = table
        screen.listen("settings", self._settings_changed)
        screen.on_hide(self.playback.close)
        table.on_change = self.wake.set
        self.playback.seek(self.game.events, table.shown)
        self._draw_tools()
        table.start()
        self._draw()
        if not self._behind():
            self._rest()
        tasks.spawn(self._run())

    async def _run(self) -> None:
        while True:
            self.wake.clear()
            if self.table.game is not self.game:
                self.game, self.encore, self.step, self.showing = self.table.game, None, 0, None
                self.asking.withdraw()
                self.playback.seek(self.game.events, min(self.table.shown, self.table.ready))
            if self.encore and self.playback.told >= self.encore[0]:
                self.playback.seek(self.game.events, self.encore[1])
                self.encore, self.hurry = None, ""
                self.odds.forget()
            if self._behind():
                await self._play()
            else:
                self._rest()
                await self.wake.wait()
                await asyncio.sleep(0)

    # Playing

    def _at_result(self) -> bool:
        return self.playback.view.phase == "results" and self.passed != self.playback.told and not self.encore

    def _behind(self) -> bool:
        end = self.encore[0] if self.encore else self.table.ready
        return self.playback.told < end and not self._at_result() and not self.table.halted

    def _speed(self) -> float:
        speed = SPEEDS[device.settings.speed]
        if self.encore:
            speed = speed or SPEEDS["normal"]
        mine = set(self.table.mine)
        dealt = self.playback.view.phase == "draft" and mine and self.asking.dealing >= mine
        return 0 if dealt or self.hurry in ("turn", "question") else min(speed, FAST_FORWARD) if self.hurry else speed

    async def _play(self) -> None:
        playback, began = self.playback, time.monotonic()
        passed: list[Beat] = []
        if self.asking.open and self.asking.open.kind != "line-up":
            self.asking.withdraw()
        while self._behind() and time.monotonic() - began < SLICE:
            beat = playback.narrator.peek(self.game.events)
            if beat.heading and self.hurry == "turn" and not self.encore:
                self.hurry = ""
            length = playback.length(beat, self._speed())
            if length and passed:
                break
            if length:
                self._draw()
                self._show_waiting(self._skip_button)
                self.playing = True
                await playback.play(beat, length, self._draw)
                self.playing = False
                return
            playback.pass_over(beat)
            passed.append(beat)
        for beat in passed[-ANNOUNCED_WHEN_SKIPPING:]:
            dialogs.announce(beat.text)
        if self._behind():
            self._draw()
            await asyncio.sleep(0)

    def _rest(self) -> None:
        """Nothing is left to play for now."""
        question = None if self._at_result() else self.table.question
        if question != self.asking.open:
            self.asking.withdraw()
        if question and self.asking.settle(question):
            return
        if question or self._at_result():
            self.hurry = ""
        self._draw(question)
        if question is None:
            self._show_waiting(
                lambda: h("p.waiting", self._waiting_text()) if self._waiting_text() else self._skip_button()
            )
        elif self.showing != ("handover", question.player):
            self.waiting_line = None
            self.asking.put(question)

    def _skip(self, to: str) -> None:
        if self.playing or self._behind() or to == "race":
            self.hurry = to
            self.playback.cut()

    def _replay(self, start: int | None, end: int) -> None:
        if start is not None and not self.encore:
            self.asking.withdraw()
            self.encore, self.hurry = (end, self.playback.told), ""
            self.playback.cut()
            self.playback.seek(self.game.events, start)
            self.wake.set()

    def _pass(self, result: int) -> None:
        self.passed = result
        if device.settings.tips:
            device.settings.change(tips=False)
        self.wake.set()

    async def _pass_later(self, result: int, seconds: float) -> None:
        await asyncio.sleep(seconds * min(1, SPEEDS[device.settings.speed] or 0.2))
        self._pass(max(result, self.passed))

    def _take_device(self, seat: int) -> None:
        self.holder = (len(self.playback.view.races), seat)
        self.wake.set()

    # Drawing

    def _draw(self, question: Question | None = None) -> None:
        playback, table, view = self.playback, self.table, self.playback.view
        caught_up = playback.told >= table.ready
        if not self.encore:
            self._count_step(caught_up)
        active = table.waiting_for if caught_up and view.phase in ("draft", "line-up") else ()
        playback.draw(active, [table.seat_note(seat) for seat in range(view.setup.players)])

        if table.halted:
            self._show("paused", table.halted, lambda: paused(table.halted))
        elif view.phase in ("draft", "line-up"):
            self._draw_cards(question or self.asking.open, caught_up)
        elif view.phase == "race" or self.encore:
            self._show("race", None, lambda: playback.arena.node)
            if table.assists:
                self.odds.follow(self.game)
        elif view.phase == "results":
            if (
                self._show("results", playback.told, lambda: race_result(view, playback.beats[-1]))
                and table.results_seconds
            ):
                tasks.spawn(self._pass_later(playback.told, table.results_seconds))
        else:
            self._show("final", None, lambda: final_scores(self.game, view))

    def _draw_cards(self, question: Question | None, caught_up: bool) -> None:
        view, mine, chooser = self.playback.view, self.table.mine, self.asking.chooser
        secret = view.phase == "line-up" and len(mine) > 1
        if secret and question and self.holder != (len(view.races), question.player):
            self._show("handover", question.player, lambda: hand_over(view.setup, question.player))
            return
        seat = question.player if question and question.kind in CARD_KINDS else None if secret or not mine else mine[0]
        last = self.playback.beats[-1] if self.playback.beats else None
        chooser.draw(view, seat, last, self._waiting_text() if caught_up and not question else "")
        self._show("draft" if view.phase == "draft" else "pick", None, lambda: chooser.node)

    def _show(self, name: str, key: object, build: Callable[[], Node]) -> bool:
        if self.showing == (name, key):
            return False
        self.showing = (name, key)
        node = build()
        fill(self.body, node)
        screen.mark(screen=name)
        screen.scroll_to_top()
        focus.move(node.querySelector("[data-answer]") or node.querySelector("h1"))
        if name not in ("race", "draft", "pick"):
            dialogs.announce(node.querySelector("h1").textContent)
        return True

    def _count_step(self, caught_up: bool) -> None:
        if self.playback.told > self.table.shown:
            self.table.reached(self.playback.told)
        everything = caught_up and self.table.ready == len(self.game.events) and not self._at_result()
        mark = mark_at(self.game, self.playback.told)
        self.step = max(self.step, len(self.game.entries) if everything else mark.entries if mark else 0)
        screen.mark(step=self.step)

    def _waiting_text(self) -> str:
        others = [seat for seat in self.table.waiting_for if seat not in self.table.mine]
        return say.waiting_for([names.player(self.game.setup, seat) for seat in others]) if others else ""

    def _out_of_the_race(self) -> bool:
        view = self.playback.view
        return view.phase == "race" and not any(
            p.racing and p.player in self.table.mine for p in view.race.pieces.values()
        )

    def _skip_button(self) -> Node:
        if self._out_of_the_race() and not self.encore and self.hurry != "race":
            return button(".skip", "skip", icon("skip"), tr("Fast-forward"), value="race", data_focus=True)
        return button(
            ".skip",
            "skip",
            icon("skip"),
            tr("End replay") if self.encore else tr("Skip"),
            value="question",
            data_focus=True,
        )

    def _show_waiting(self, build: Callable[[], Node]) -> None:
        """Fills the place of the prompt, keeping a button that someone may be about to press."""
        node, controls = build(), self.playback.arena.controls
        if node.textContent != self.waiting_line or not controls.firstChild:
            self.waiting_line = node.textContent
            fill(controls, node)

    def _draw_tools(self) -> None:
        speed = device.settings.speed
        focus.redraw(
            self.playback.arena.tools,
            button(
                ".tool", "last-turn", icon("again"), tr("Replay"), aria_label=tr("Replay last turn"), id="last-turn"
            ),
            lab_button(),
            button(".tool", "speed", icon("speed"), say.SPEEDS[speed], aria_label=say.speed_is(speed), id="speed"),
            button(".tool.wide", "download", icon("download"), tr("Download game"), id="download"),
        )

    def _watch(self) -> None:
        address.detour(f"watch={self.table.id}" if device.library.is_stored(self.table.id) else game_link(self.game))

    def _next_speed(self) -> None:
        speeds = list(SPEEDS)
        device.settings.change(speed=speeds[(speeds.index(device.settings.speed) + 1) % len(speeds)])
        self._draw_tools()

    def _settings_changed(self) -> None:
        self._draw_tools()
        self.odds.forget()
        if not self.asking.chooser.selected:
            self.asking.withdraw()
        self.wake.set()
