"""A table on this device alone: people sharing it, and bots. It waits for people without limit."""

import asyncio
import time
from collections.abc import Callable, Coroutine, Mapping
from contextlib import suppress
from random import Random
from typing import Any, Protocol

from engine.bots import decide
from engine.game import Answer, Field, Game, Invalid, Question, Refused
from engine.game.luck import Luck, last_choice, undo
from ui.app.saves.library import Library, TakenOver
from ui.app.saves.stores import StorageFailed, plain_object
from ui.app.story.table import Table
from ui.app.words.catalogue import tr

SLICE = 0.015  # seconds of work before the page gets a turn


class Page(Protocol):
    """What a solo table needs from the page."""

    library: Library

    def spawn(self, work: Coroutine[Any, Any, object]) -> object: ...
    def storage_failed(self, error: StorageFailed) -> None: ...
    async def think(self, game: Game, player: int, salt: int) -> Answer: ...


class SoloTable(Table):
    """Bots run ahead of playback, so that a champion thinks while the animations play."""

    undoes = True

    def __init__(
        self, page: Page, game: Game, game_id: str, shown: int | None, seed: int | None, notes: Mapping[str, Any]
    ) -> None:
        """`notes` are kept with the game, on this device alone."""
        super().__init__(game, game_id, shown)
        self.page = page
        self.seed, self.luck, self.notes = seed, Luck(seed), dict(notes)
        with suppress(Invalid):
            by_seat = Field(notes.get("standing", [])).items(0, game.setup.players)
            self.standing = {seat: plain_object(answers) for seat, answers in enumerate(by_seat)}
        self.saved = -1  # how many entries the stored record has
        self.advancing = False
        self.answered = asyncio.Event()

    @property
    def mine(self) -> list[int]:
        return [seat for seat, player in enumerate(self.game.setup.seats) if not player.bot]

    def start(self) -> None:
        self.page.library.claim(self.id)
        self._carry_on()

    def answer(self, player: int, value: Answer) -> None:
        self.check_hold()
        if self.halted or player not in self.mine:
            raise Refused("it is not that player's turn")
        self.game.enter(player, value)
        self.answered.set()
        self._carry_on()

    def reached(self, shown: int) -> None:
        self.shown = shown
        self._store(None)

    def set_standing(self, seat: int, answers: dict[str, str]) -> None:
        super().set_standing(seat, answers)
        self.notes["standing"] = [self.standing.get(each, {}) for each in range(self.game.setup.players)]
        self._store(None)

    def last_choice(self, settled: Callable[[Question, Answer], bool]) -> int | None:
        return last_choice(self.game, self.mine, settled)

    def undo(self, entry: int) -> None:
        earlier = undo(self.game, entry)
        self._switch_to(earlier, len(earlier.events))

    def redo(self, game: Game, shown: int) -> None:
        copy = game.before(len(game.entries))  # a bot may still be thinking about the original
        copy.ahead = game.ahead
        self._switch_to(copy, shown)

    def _switch_to(self, game: Game, shown: int) -> None:
        self.check_hold()
        if not self.halted:
            self.game, self.shown, self.saved, self.advancing = game, shown, -1, False
            self.answered.set()
            self._carry_on()

    def next_steps(self) -> dict[str, str]:
        return {"change-setup": tr("Change the set-up"), **super().next_steps()}

    def check_hold(self) -> None:
        if not self.halted and not self.page.library.holds(self.id):
            self.halted = tr("This game is now open in another tab, or was deleted there.")
            self.on_change()

    def _carry_on(self) -> None:
        self.luck.draw(self.game)
        self._publish()
        if not self.advancing:
            self.advancing = True
            self.page.spawn(self._play_bots(self.game))

    async def _play_bots(self, game: Game) -> None:
        """Until a person is asked, or an undo replaces the game."""
        rested = time.monotonic()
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
            if time.monotonic() - rested > SLICE:
                self._publish()
                await asyncio.sleep(0)
                rested = time.monotonic()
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
        return await self.page.think(game, seat, salt)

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
            self.page.library.save(self.id, game, self.shown, self.seed, table=dict(self.notes))
        except TakenOver:
            self.check_hold()
        except StorageFailed as error:
            self.page.storage_failed(error)
