"""A table on this device alone: people sharing it, and bots. It waits for people without limit."""

import asyncio
import time
from collections.abc import Callable, Coroutine
from random import Random, SystemRandom
from typing import Any, Protocol

from engine.bots import decide
from engine.game import Answer, Game, Refused
from ui.app.saves.library import Library, StorageFailed, TakenOver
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

    def __init__(
        self, page: Page, game: Game, game_id: str, shown: int | None, seed: int | None, reopen: Callable[[bool], None]
    ) -> None:
        """`reopen(True)` starts a rematch; `reopen(False)` loads this game afresh."""
        super().__init__(game, game_id, shown)
        self.page = page
        self.seed = seed
        self.reopen = reopen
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

    def rematch(self) -> None:
        self.reopen(True)

    def resume(self) -> None:
        self.reopen(False)

    def check_hold(self) -> None:
        if not self.halted and not self.page.library.holds(self.id):
            self.halted = tr("This game is now open in another tab, or was deleted there.")
            self.on_change()

    def _carry_on(self) -> None:
        self._draw()
        self._publish()
        if not self.advancing:
            self.advancing = True
            self.page.spawn(self._play_bots())

    def _random(self, *place: object) -> Random:
        """A seeded game depends on the seed and the place in the game alone, so a refresh changes nothing."""
        return SystemRandom() if self.seed is None else Random(repr((self.seed, *place)))

    def _draw(self) -> None:
        while chance := self.game.chance:
            self.game.enter(None, self._random(len(self.game.entries)).choice(chance.options))

    async def _play_bots(self) -> None:
        game, rested = self.game, time.monotonic()
        # Bots' line-ups wait here until the people have chosen, so that a download can't give them away.
        held: dict[int, Answer] = {}
        while not self.halted and (bots := [seat for seat in game.questions if seat not in self.mine]):
            if undecided := [seat for seat in bots if seat not in held]:
                held[undecided[0]] = await self._decide(undecided[0])
            elif len(bots) < len(game.questions):
                self._publish()
                self.answered.clear()
                await self.answered.wait()
            else:
                for seat in bots:
                    game.enter(seat, held.pop(seat))
                self._draw()
            if time.monotonic() - rested > SLICE:
                self._publish()
                await asyncio.sleep(0)
                rested = time.monotonic()
        self.advancing = False
        self._publish()

    async def _decide(self, seat: int) -> Answer:
        game, level = self.game, self.game.setup.seats[seat].bot
        question = game.questions[seat]
        if len(question.options) == 1:
            return question.options[0]
        place = game.marks[-1].entries if question.kind == "line-up" else len(game.entries)
        salt = self._random(place, seat).getrandbits(48)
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
            self.page.library.save(self.id, game, self.shown, self.seed)
        except TakenOver:
            self.check_hold()
        except StorageFailed as error:
            self.page.storage_failed(error)
