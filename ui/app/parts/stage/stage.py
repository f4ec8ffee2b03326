"""Runs a table on screen: picks the screen that fits what has been shown, then asks what is to be asked."""

import asyncio
from collections.abc import Callable

from engine.formats.links import game_link
from engine.game import Question
from ui.app.parts.lab_door import lab_button, open_last_turn
from ui.app.parts.odds import LiveOdds
from ui.app.parts.playback import Playback
from ui.app.parts.share_game import share_finished
from ui.app.parts.stage.asking import CARD_KINDS, Asking
from ui.app.parts.stage.ceremony import Ceremony
from ui.app.parts.stage.interludes import hand_over, paused
from ui.app.parts.stage.results import race_result
from ui.app.parts.stage.undo import Undo
from ui.app.shell import address, device, dialogs, focus, guard, screen, tasks
from ui.app.shell.dom import Node, button, fill, h, icon, moves
from ui.app.story.beats import Beat
from ui.app.story.pace import SPEEDS
from ui.app.story.recording import Recording
from ui.app.story.stats import last_turn_start, mark_at
from ui.app.story.table import Table
from ui.app.words import names
from ui.app.words.catalogue import tr


class Stage:
    def __init__(self, table: Table, deal: bool = False) -> None:
        self.table, self.game = table, table.game
        self.playback = playback = Playback(names.seen_by(table.game.setup, table.mine))
        self.head = head = playback.head
        self.asking = Asking(table, playback, deal)
        self.undo = Undo(table, self.asking)
        self.odds = LiveOdds(playback)
        self.body = h(".body-slot")
        self.showing: object = None
        self.waiting_line: object = None
        self.step = 0
        self.passing: asyncio.Task[None] | None = None  # what the screen now showing does by itself
        self.holder: tuple[int, int] | None = None  # the race, and who has taken the device to line up for it

        actions = {
            **playback.actions,
            **self.asking.actions,
            "board": lambda _: self._tap(),
            "skip": head.skip,
            "last-turn": lambda _: self._replay(last_turn_start(self.game.events, head.told), head.told),
            "lab": lambda _: open_last_turn(self.game, head.goal if head.replaying else head.told),
            "again": lambda span: self._replay(*map(int, span.split())),
            "next": lambda _: self._go_on(),
            "take": lambda seat: self._take_device(int(seat)),
            "speed": lambda _: self._next_speed(),
            "watch": self._watch,
            "coach": lambda _: self._coach(),
            "share": lambda start: share_finished(self.game, head.setup, start),
            "rematch": lambda _: table.rematch(),
            "undo": lambda _: self.undo.press(),
            "redo": lambda _: self.undo.redo(),
            **table.actions,
        }
        screen.show("draft", h(".stage", playback.scores.node, table.panel, self.body), actions)
        screen.table, table.on_change, head.holds_after = table, playback.wake, self._holds_after
        screen.listen("settings", self._settings_changed)
        screen.on_hide(playback.close)
        self.undo.show()
        self._load()
        self._draw_tools()
        table.start()
        self._catch_up()
        (self._draw_playing if head.behind else self._rest)()
        tasks.spawn(playback.run(self._speed, self._draw_playing, self._rest, self._catch_up))

    # Playing

    def _load(self) -> None:
        self.game, self.step, self.showing, self.holder = self.table.game, 0, None, None
        self.asking.withdraw()
        self.odds.forget()
        self.head.load(self.game.events)
        self.head.seek(min(self.table.shown, self.table.ready))

    def _catch_up(self) -> None:
        if self.table.game is not self.game:
            self._load()
        self.playback.silent = self.table.quiet
        self.head.follow(self.head.told if self.table.halted else self.table.ready)

    def _holds_after(self, beat: Beat) -> bool:
        table, more = self.table, self.table.ready > beat.end
        if beat.first.kind == "race-end":
            return not (table.follows and more)
        if table.results_seconds or self.head.hurry or not self._speed() or not more:
            return False
        return beat.first.kind == "enter" or table.holds_after(beat) or (self._tapping() and not beat.heading)

    def _tapping(self) -> bool:
        """Whether each beat waits for a tap. In a room, none does."""
        return device.settings.speed == "tap" and self.head.view.phase == "race" and not self.table.results_seconds

    def _tap(self) -> None:
        """On the board, or on the ceremony."""
        if self.head.view.phase == "over" and self.passing:
            self.passing.cancel()
        elif self.head.held or self._tapping():
            self._go_on()
        elif self.head.behind:
            self.head.skip("turn")

    def _speed(self) -> float:
        mine = set(self.table.mine)
        dealt = self.head.view.phase == "draft" and mine and self.asking.dealing >= mine
        return 0 if dealt else SPEEDS[self.table.speed or device.settings.speed]

    def _draw_playing(self) -> None:
        if self.asking.open and self.asking.open.kind != "line-up":
            self.asking.withdraw()
        self._draw()
        self._show_waiting(self._steering())

    def _rest(self) -> None:
        """Nothing is left to play for now."""
        question = None if self.head.held else self.table.question
        if question != self.asking.open:
            self.asking.withdraw()
        if question and self.asking.settle(question):
            return
        if question:
            self.head.hurry = ""
        self._draw(question)
        if question is None:
            waiting = "" if self.head.held else self._waiting_text()
            self._show_waiting(h("p.waiting", waiting, data_focus=True) if waiting else self._steering())
        elif self.showing != ("handover", question.player):
            self.waiting_line = None
            self.asking.put(question)

    def _replay(self, start: int | None, end: int) -> None:
        if start is not None:
            self.asking.withdraw()
            self.odds.forget()
            self.head.replay(start, end)

    def _go_on(self) -> None:
        if device.settings.tips and self.table.tips and self.head.view.phase == "results":
            device.settings.change(tips=False)
        if self.head.held:
            self.head.go_on()
        else:
            self.head.skip("")

    async def _go_on_later(self, seconds: float) -> None:
        await asyncio.sleep(seconds * min(1, self._speed() or 0.2))
        self._go_on()

    def _take_device(self, seat: int) -> None:
        self.holder = (len(self.head.view.races), seat)
        self.playback.wake()

    def _watch(self, moment: str) -> None:
        if address.can_return_to(self.table):
            address.detour(f"watch={self.table.id}" + (moment and f"&at={moment}"))
        else:
            address.detour(game_link(self.game, int(moment) if moment else None))

    def _coach(self) -> None:
        from ui.app.parts.coach import show_coaching  # which a game can start without

        show_coaching(Recording(self.game, self.head.setup), self.table.mine, self._watch)

    # Drawing

    def _draw(self, question: Question | None = None) -> None:
        head, table, view = self.head, self.table, self.head.view
        caught_up, choosing = head.told >= table.ready, view.phase in ("draft", "line-up")
        if not head.replaying:
            self._count_step(caught_up)
        # Who is asked is lit, since in a race that is not always the one whose turn it is.
        asked = table.waiting_for if caught_up and not head.held else []
        self.playback.draw(asked, [table.seat_note(seat) for seat in range(view.setup.players)])
        self.undo.draw()
        table.on_draw(view)

        if table.halted:
            self._show("paused", table.halted, lambda: paused(table.halted))
        elif choosing:
            self._draw_cards(question or self.asking.open, caught_up)
        elif view.phase == "race" or head.replaying:
            self._show("race", None, lambda: self.playback.arena.node)
            if table.assists:
                self.odds.follow(self.game)
        elif view.phase == "results":
            fresh = self._show("results", head.told, lambda: race_result(view, head.beats[-1], not table.follows))
            if fresh and table.results_seconds and not table.follows:
                self.passing = tasks.spawn(self._go_on_later(table.results_seconds))
        elif self.showing != ("final", None):
            ceremony = Ceremony(self.game, view, table.finale(), table.next_steps(), bool(table.mine) and table.kept)
            arriving = self.showing == ("results", head.told - 1)
            self._show("final", None, lambda: ceremony.node)
            if arriving and self._speed() and moves():
                self.passing = tasks.spawn(ceremony.count_up(self._speed(), table.quiet))

    def _draw_cards(self, question: Question | None, caught_up: bool) -> None:
        view, mine, chooser = self.head.view, self.table.mine, self.asking.chooser
        if view.phase == "line-up" and len(mine) > 1 and question and self.holder != (len(view.races), question.player):
            self._show("handover", question.player, lambda: hand_over(view.setup, question.player))
            return
        seat = question.player if question and question.kind in CARD_KINDS else mine[0] if len(mine) == 1 else None
        last = self.head.beats[-1] if self.head.beats else None
        chooser.draw(view, seat, last, self._waiting_text() if caught_up and not question else "")
        self._show("draft" if view.phase == "draft" else "pick", None, lambda: chooser.node)

    def _show(self, name: str, key: object, build: Callable[[], Node]) -> bool:
        if self.showing == (name, key):
            return False
        self.showing = (name, key)
        if self.passing:
            self.passing.cancel()
        node = build()
        fill(self.body, node)
        screen.mark(screen=name)
        screen.scroll_to_top()
        focus.move(node.querySelector("[data-answer], [data-focus]") or node.querySelector("h1"))
        if name not in ("race", "draft", "pick"):
            guard.offer(swapped=name == "results" and bool(self._speed()))
            dialogs.announce(node.querySelector("h1").textContent)
        return True

    def _count_step(self, caught_up: bool) -> None:
        told = self.head.told
        if told > self.table.shown:
            self.table.reached(told)
        everything = caught_up and self.table.ready == len(self.game.events) and not self.head.held
        mark = mark_at(self.game, told)
        self.step = max(self.step, len(self.game.entries) if everything else mark.entries if mark else 0)
        screen.mark(step=self.step)

    def _waiting_text(self) -> str:
        others = [names.player(self.head.setup, seat) for seat in self.table.waiting_for if seat not in self.table.mine]
        return tr("Waiting for {players}…", players=names.listed(others)) if others else ""

    def _steering(self) -> Node:
        head, view = self.head, self.head.view
        if view.phase == "race" and head.held and head.beats[-1].first.kind == "enter":
            return button(".primary.go-on", "next", tr("Tap to start"), data_answer=True)
        out = view.phase == "race" and not any(
            p.racing and p.player in self.table.mine for p in view.race.pieces.values()
        )
        text, hurry = tr("End replay") if head.replaying else tr("Skip"), "question"
        if out and not head.replaying and head.hurry != "race":
            text, hurry = tr("Fast-forward"), "race"
        skip = button(".skip", "skip", icon("skip"), text, value=hurry, data_focus=True)
        if view.phase == "race" and (head.held or self._tapping()) and not head.replaying:
            return h(".row", skip, button(".second.go-on", "next", tr("Next"), data_answer=True))
        return skip

    def _show_waiting(self, node: Node) -> None:
        """Fills the place of the prompt, keeping a button that someone may be about to press."""
        controls = self.playback.arena.controls
        if node.textContent != self.waiting_line or not controls.firstChild:
            self.waiting_line = node.textContent
            fill(controls, node)
            if answer := controls.querySelector("[data-answer]"):
                focus.move(answer)
                guard.offer()
            elif focus.within(self.playback.arena.title):
                focus.move(controls.querySelector("[data-focus]"))

    def _draw_tools(self) -> None:
        speed = names.SPEEDS[device.settings.speed]
        focus.redraw(
            self.playback.arena.tools,
            button(
                ".tool", "last-turn", icon("again"), tr("Replay"), aria_label=tr("Replay last turn"), id="last-turn"
            ),
            lab_button(),
            button(".tool", "speed", icon("speed"), speed, aria_label=tr("Speed: {speed}", speed=speed), id="speed"),
            button(".tool.wide", "download", icon("download"), tr("Download game"), id="download"),
        )

    def _next_speed(self) -> None:
        speeds = list(SPEEDS)
        device.settings.change(speed=speeds[(speeds.index(device.settings.speed) + 1) % len(speeds)])
        self._draw_tools()
        self.playback.wake()

    def _settings_changed(self) -> None:
        self._draw_tools()
        self.odds.forget()
        self.asking.renew_hint()
        self.playback.wake()
