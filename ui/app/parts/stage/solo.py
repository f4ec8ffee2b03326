"""A table on this device alone: people sharing it, and bots. It waits for people without limit."""

import asyncio
from dataclasses import replace
from random import Random
from typing import Any

from engine.bots import decide
from engine.challenge.challenge import Challenge, can_be_model, deal_of
from engine.editions import RULES
from engine.game import Answer, Game, Invalid, Refused
from ui.app.html import Child
from ui.app.page.page import Page
from ui.app.page.table import Table
from ui.app.parts import starting
from ui.app.parts.stage.undo import Undo
from ui.app.saves.library import TakenOver
from ui.app.saves.note import Note
from ui.app.saves.places import StorageFailed
from ui.app.words.catalogue import tr
from ui.app.words.errors import explain

SLICE = 0.015  # seconds of work before the page gets a turn


class SoloTable(Table):
    """Bots run ahead of playback, so that a champion thinks while the animations play."""

    def __init__(self, page: Page, game: Game, game_id: str, note: Note) -> None:
        super().__init__(game, game_id, note)
        self.page, self.library, self.luck = page, page.store.library, note.kind.luck(note.seed)
        self.undo = Undo(page, self, self._switch_to) if note.kind.undoes else None
        self.parts, self.deal = (self.undo,), note.kind.deal
        self.saved = -1  # how many entries the stored record has
        self.advancing = self.warned = False
        self.answered = asyncio.Event()

    @property
    def mine(self) -> list[int]:
        return [seat for seat, player in enumerate(self.game.setup.seats) if not player.bot]

    def start(self) -> None:
        self.library.claim(self.id)
        if not self.game.over and any(seat.bot == "champion" for seat in self.game.setup.seats):
            self.page.worker.hold()
        self._carry_on()
        if self.undo:
            self.undo.offer_redo()

    def refresh(self) -> None:
        if not self.halted and not self.library.holds(self.id):
            self.halted = tr("This game is now open in another tab, or was deleted there.")
            self.on_change()

    def answer(self, player: int, value: Answer) -> None:
        self.refresh()
        if self.halted or player not in self.mine:
            raise Refused("It is not that player’s turn.")
        self.game.enter(player, value)
        if self.undo:
            self.undo.answered()
        self.answered.set()
        self._carry_on()

    def reached(self, shown: int) -> None:
        self.shown = shown
        self._store(None)

    def keep(self, **changes: Any) -> None:
        super().keep(**changes)
        self._store(None)

    def tools(self) -> Child:
        return self.undo.view() if self.undo else None

    def next_steps(self) -> dict[str, str]:
        solo = can_be_model(self.game) and self.note.kind.played_here
        challenge = {"challenge": tr("Challenge a friend")} if solo else {}
        return {"change-setup": tr("Change the set-up"), **challenge, "rematch": tr("Rematch")}

    def on_challenge(self) -> None:
        from ui.app.parts.challenge.sending import send_challenge

        try:
            self.enter_result(challenge := Challenge.of(self.deal or deal_of(self.game)))
        except Invalid as error:
            self.page.notify(explain(error))
        else:
            send_challenge(self.page, challenge.deal)

    def enter_result(self, challenge: Challenge) -> None:
        """Unless I have one there. Raises `Invalid`."""
        name = self.game.setup.seats[challenge.seat].name or self.page.store.settings.name
        aids = (*self.note.aids, *self.note.kind.aids, *["undo"] * bool(self.game.undone))
        self.page.store.challenges.enter(challenge, self.game, name, aids)

    def on_rematch(self) -> None:
        seed, setup = self.note.seed, replace(self.game.setup, rules=RULES)
        starting.play(self.page, Game(setup), Note(shown=0, seed=None if seed is None else seed + 1))

    def on_change_setup(self) -> None:
        self.page.store.plan.fill_in(self.game.setup, self.page.presets)
        self.page.go("setup")

    async def on_resume(self) -> None:
        try:
            if not await self.library.find(self.id):  # the other tab deleted it
                self.library.begin(self.game, self.note._replace(shown=self.shown), self.id)
        except StorageFailed:
            pass  # opening it says so
        self.page.follow()

    def _switch_to(self, game: Game, shown: int) -> None:
        self.refresh()
        if not self.halted:
            self.game, self.shown, self.saved, self.advancing = game, shown, -1, False
            self.answered.set()
            self._carry_on()

    def _carry_on(self) -> None:
        self.luck.draw(self.game)
        self._publish()
        if not self.advancing:
            self.advancing = True
            self.page.spawn(self._play_bots(self.game))

    async def _play_bots(self, game: Game) -> None:
        """Until a person is asked, or an undo replaces the game."""
        rested = asyncio.get_event_loop().time()
        # Bots' line-ups wait here until the people have chosen, so that a download can't give them away.
        held: dict[int, Answer] = {}
        while (
            game is self.game
            and not self.halted
            and (bots := [seat for seat in game.questions if seat not in self.mine])
        ):
            if undecided := [seat for seat in bots if seat not in held]:
                held[undecided[0]] = await self._decide(undecided[0])
            elif len(bots) < len(game.questions):
                self._publish()
                self.answered.clear()
                await self.answered.wait()
            else:
                for seat in bots:
                    game.enter(seat, held.pop(seat))
                self.luck.draw(self.game)
            if asyncio.get_event_loop().time() - rested > SLICE:
                self._publish()
                await asyncio.sleep(0)
                rested = asyncio.get_event_loop().time()
        if game is self.game:
            self.advancing = False
            self._publish()

    async def _decide(self, seat: int) -> Answer:
        game, level = self.game, self.game.setup.seats[seat].bot
        question = game.questions[seat]
        if len(question.options) == 1:
            return question.options[0]
        salt = self.luck.salt(game, seat)
        if level != "champion":
            return decide(level, game.sight(seat), seat, Random(salt))
        self._publish()
        return await self.page.worker.answer(game, seat, salt)

    def _publish(self) -> None:
        """Stores before showing, so that a page killed at any moment loses nothing that was seen."""
        if self.saved != len(self.game.entries):
            self._store(self.game)
            self.saved = len(self.game.entries)
            if not self.halted:
                self.ready = len(self.game.events)
            self.on_change()

    def _store(self, game: Game | None) -> None:
        try:
            self.library.save(self.id, game, self.note._replace(shown=self.shown))
        except TakenOver:
            self.refresh()
        except StorageFailed as error:
            if not self.warned:
                starting.warn_of_storage(self.page, error)
            self.warned = True
        self.can_be_left = self.library.is_stored(self.id)
