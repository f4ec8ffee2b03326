"""One of a room's games, as the table that the game's screens play."""

import copy
from collections.abc import Callable, Sequence

from engine.game import Answer, Game, Question, Refused, View
from engine.race import Event
from engine.room import Room
from engine.room.limits import CHOICE, MISSES
from ui.app.story.beats import Narrator
from ui.app.story.pace import total_seconds
from ui.app.story.table import Table
from ui.app.words.catalogue import tr

RESULTS_SECONDS = 8.0
LONG_GAP = 60  # entries that arrive at once; nobody who comes back wants to sit through them
LAG = 10  # seconds of my countdown that playback may use up


def showing_time(game: Game, latest: Sequence[Event]) -> float:
    """How long the last of a game's events take at normal speed."""
    narrator = Narrator(game.setup)
    narrator.told = len(game.events) - len(latest)
    narrator.view = View(game.setup, game.events[: narrator.told])
    results = sum(event.kind == "race-end" for event in latest)
    return total_seconds(narrator.until(game.events, len(game.events))) + results * RESULTS_SECONDS


class RoomTable(Table):
    """It has a game of its own, which is given only the entries that may be shown."""

    results_seconds = RESULTS_SECONDS

    def __init__(
        self,
        room: Room,
        number: int,
        game_id: str,
        shown: int | None,
        step: Callable[[], None],
        on_rematch: Callable[[], None],
    ) -> None:
        super().__init__(Game(room.ledger.games[number - 1].setup, room.shown_entries(number)), game_id, shown)
        self.room, self.number = room, number
        self.assists = room.ledger.lobby.options.advice
        self._step, self._on_rematch = step, on_rematch
        self._chairs, self._seat = room.ledger.lobby.chairs, room.seat
        self._seen: object = None

    @property
    def mine(self) -> list[int]:
        return [] if self._seat is None else [self._seat]

    @property
    def current(self) -> bool:
        """Whether this game stands where the room's does."""
        ledger = self.room.ledger
        same = ledger.game is not None and len(ledger.games) == self.number
        return same and len(ledger.games[-1].entries) == len(self.game.entries)

    @property
    def question(self) -> Question | None:
        return self.room.question if self.current else None

    @property
    def waiting_for(self) -> list[int]:
        turn = self.room.turn
        return (turn.people_due or turn.bots_due) if turn and self.current else list(self.game.questions)

    def seat_note(self, seat: int) -> str:
        ledger, member = self.room.ledger, self._chairs[seat].member
        if self.game.setup.seats[seat].bot or member in self.room.connected:
            return ""
        stood_in = not member or (member in ledger.away and ledger.missed[seat] >= MISSES)
        return tr("bot plays") if stood_in and not self.game.over else tr("offline")

    def answer(self, player: int, value: Answer) -> None:
        if self.question is None or player != self._seat:
            raise Refused("it is not that player's turn")
        self.room.answer(value)
        self._step()

    def rematch(self) -> None:
        self._on_rematch()

    def follow(self) -> None:
        """Takes in whatever the room has come to show."""
        room, game = self.room, self.game
        entries, had = room.shown_entries(self.number), len(game.entries)
        if room.ledger.game and len(room.ledger.games) == self.number:
            self._chairs = room.ledger.lobby.chairs
        if entries[:had] != game.entries or len(entries) - had > LONG_GAP:
            self._jump_to(Game(game.setup, entries))
        else:
            for entry in entries[had:]:
                game.enter(*entry)
            self.ready = len(game.events)
        question = self.question
        if question and self.shown < self.ready and room.seconds_left().get(question.player, CHOICE) < CHOICE - LAG:
            self._jump_to(copy.copy(self.game))
        notes = [self.seat_note(seat) for seat in range(game.setup.players)]
        seen = (self.game, len(entries), question, self.waiting_for, notes)
        if seen != self._seen:
            self._seen = seen
            self.on_change()

    def _jump_to(self, game: Game) -> None:
        self.game = game
        self.shown = self.ready = len(game.events)
