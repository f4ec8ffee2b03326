"""One of a room's games, as the table that the game's screens play."""

import copy
from collections.abc import Callable, Sequence
from typing import Protocol

from engine.game import Answer, Game, Question, Refused
from engine.race import Event
from engine.room import Room, RoomView, ShownGame
from engine.room.limits import CHOICE
from ui.app.story.beats import Narrator
from ui.app.story.pace import total_seconds
from ui.app.story.table import Table
from ui.app.words.catalogue import tr

RESULTS_SECONDS = 8.0
LONG_GAP = 60  # entries that arrive at once; nobody who comes back wants to sit through them
LAG = 10  # seconds of my countdown that playback may use up


class ShowingTime:
    """How long the last of a game's events take at normal speed. It reads on from where it was last asked."""

    def __init__(self) -> None:
        self._game: Game | None = None
        self._narrator: Narrator

    def __call__(self, game: Game, latest: Sequence[Event]) -> float:
        start = len(game.events) - len(latest)
        if game is not self._game or self._narrator.told > start:
            self._game, self._narrator = game, Narrator(game.setup)
        list(self._narrator.until(game.events, start))
        results = sum(event.kind == "race-end" for event in latest)
        return total_seconds(self._narrator.until(game.events, len(game.events))) + results * RESULTS_SECONDS


class InRoom(Protocol):
    room: Room
    view: RoomView

    def do(self, verb: Callable[..., object], *arguments: object) -> object: ...


class RoomTable(Table):
    """It has a game of its own, which is given only the entries that may be shown."""

    results_seconds = RESULTS_SECONDS

    def __init__(self, session: InRoom, source: ShownGame, game_id: str, shown: int | None) -> None:
        super().__init__(Game(source.setup, source.entries), game_id, shown)
        self._session, self._source = session, source
        self.number, self.assists = source.number, source.advice
        self.rematch_wanted = False
        self._seen: object = None

    @property
    def mine(self) -> list[int]:
        return list(self._source.my_seats)

    @property
    def current(self) -> bool:
        """Whether this game stands where the room's does."""
        view = self._session.view
        level = view.game and (view.game.number, len(view.game.entries)) == (self.number, len(self.game.entries))
        return bool(level) and not view.in_lobby

    @property
    def watched(self) -> bool:
        """Whether playback has shown all that there is."""
        return self.shown >= len(self.game.events)

    @property
    def question(self) -> Question | None:
        return self._session.view.question if self.current else None

    @property
    def waiting_for(self) -> list[int]:
        return list((self.current and self._session.view.waiting_for) or self.game.questions)

    def seat_note(self, seat: int) -> str:
        person = self._source.chairs[seat]
        if self.game.setup.seats[seat].bot or (person.member and person.connected):
            return ""
        return tr("bot plays") if (person.bot or person.stood_in) and not self.game.over else tr("offline")

    def answer(self, player: int, value: Answer) -> None:
        if self.question is None or player not in self.mine:
            raise Refused("It is not that player’s turn.")
        self._session.do(self._session.room.answer, value)

    def rematch(self) -> None:
        self.rematch_wanted = True
        self._session.do(self._session.room.rematch)

    def follow(self) -> None:
        """Takes in whatever the room has come to show."""
        view, game = self._session.view, self.game
        self._source = view.games[self.number - 1]
        entries, had = list(self._source.entries), len(game.entries)
        if entries[:had] != game.entries or len(entries) - had > LONG_GAP:
            self._jump_to(Game(game.setup, entries))
        else:
            for entry in entries[had:]:
                game.enter(*entry)
            self.ready = len(game.events)
        question = self.question
        if question and not self.watched and dict(view.seconds_left).get(question.player, CHOICE) < CHOICE - LAG:
            self._jump_to(copy.copy(self.game))
        seen = (self.game, len(entries), question, self.waiting_for, self._source.chairs)
        if seen != self._seen:
            self._seen = seen
            self.on_change()

    def _jump_to(self, game: Game) -> None:
        self.game = game
        self.shown = self.ready = len(game.events)
