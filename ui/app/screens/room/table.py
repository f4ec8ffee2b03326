"""One of a room's games, as the table that the game's screens play."""

import copy
from collections.abc import Callable, Sequence
from typing import Protocol

from engine.game import Answer, Game, Question, Refused
from engine.race import Event
from engine.room import Backing, Room, RoomView, ShownGame
from ui.app.story.beats import Narrator
from ui.app.story.pace import total_seconds
from ui.app.story.table import Table
from ui.app.words.catalogue import tr

RESULTS_SECONDS = 8.0
LONG_GAP = 60  # entries that arrive at once; nobody who comes back wants to sit through them
BACKING_SECONDS = 9.0
COUNT_UP_SECONDS = 1.6  # for each race
LAG = 10  # seconds of a countdown that playback may use up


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
        self.wants_board = False  # though there is a big screen
        self.missed = 0  # my choices that ran out of time, since I last answered or was told
        self._time_outs = len(session.view.time_outs)
        self._seen: object = None
        self.idle_for = 0.0  # seconds since playback last moved
        self._reported, self._moved = -1, (-1, 0.0)
        self.ready = self._most()
        self.shown = min(self.shown, self.ready)

    @property
    def mine(self) -> list[int]:
        return list(self._source.my_seats)

    @property
    def backings(self) -> tuple[Backing, ...]:
        return self._source.backings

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
    def is_controller(self) -> bool:
        return self.follows and not self.wants_board

    @property
    def question(self) -> Question | None:
        return self._session.view.question if self.current and self.ready == len(self.game.events) else None

    @property
    def waiting_for(self) -> list[int]:
        if self.ready < len(self.game.events):
            return []
        return list((self.current and self._session.view.waiting_for) or self.game.questions)

    def seat_note(self, seat: int) -> str:
        person = self._source.chairs[seat]
        if self.game.setup.seats[seat].bot or (person.member and person.connected and not person.stood_in):
            return ""
        return tr("bot plays") if (person.bot or person.stood_in) and not self.game.over else tr("offline")

    def answer(self, player: int, value: Answer) -> None:
        if self.question is None or player not in self.mine:
            raise Refused("It is not that player’s turn.")
        self.missed = 0
        self._session.do(self._session.room.answer, value)

    def rematch(self) -> None:
        self.rematch_wanted = True
        self._session.do(self._session.room.rematch)

    def reached(self, shown: int) -> None:
        """The final scores count up on a big screen, and no phone may tell the winner sooner."""
        if shown != self.shown:
            self.shown, self.idle_for = shown, 0
        counting_up = self.game.over and self.watched and self.idle_for < COUNT_UP_SECONDS * self.game.setup.races
        if self._session.view.is_screen and self._reported != (report := shown - counting_up):
            self._reported = report
            self._session.do(self._session.room.showing, self.number, report)

    def follow(self, now: float) -> None:
        """Takes in whatever the room has come to show."""
        view, game = self._session.view, self.game
        self._source = view.games[self.number - 1]
        if self._moved[0] != self.shown:
            self._moved = (self.shown, now)
        self.idle_for = now - self._moved[1]
        entries, had = list(self._source.entries), len(game.entries)
        if entries[:had] != game.entries or len(entries) - had > LONG_GAP:
            self._jump_to(Game(game.setup, entries))
        else:
            for entry in entries[had:]:
                game.enter(*entry)
        self.ready = self._may_show()
        if self.shown < self.ready and self._using_up_a_countdown():
            self._jump_to(copy.copy(self.game))
        if self.follows != (follows := view.screen_showing is not None and not view.is_screen):
            self.follows = self.quiet = follows
            self.game = copy.copy(self.game)  # so that it is drawn afresh: a result has lost or gained its button
        self.speed = "instant" if self.is_controller else None
        self.reached(self.shown)
        self._note_time_outs()
        seen = (self.game, len(entries), self.ready, self.speed, self.question, self.waiting_for, self._source.chairs)
        if seen != self._seen:
            self._seen = seen
            self.on_change()

    def _most(self) -> int:
        """A phone never runs ahead of the big screen."""
        view, events = self._session.view, len(self.game.events)
        if view.screen_showing is None or view.is_screen or view.screen_showing[0] > self.number:
            return events
        return min(view.screen_showing[1], events) if view.screen_showing[0] == self.number else 0

    def _may_show(self) -> int:
        """A big screen stays on the line-up for a while, if anyone has yet to back a racer."""
        view, events = self._session.view, self.game.events
        for at in range(max(self.shown, 1), len(events)) if view.is_screen and view.watchers else ():
            if events[at - 1].kind == "enter" != events[at].kind:
                race = sum(event.kind == "race" for event in events[:at])
                undecided = len(view.watchers) > sum(backing.race == race for backing in self.backings)
                if undecided and (at > self.shown or self.idle_for < BACKING_SECONDS):
                    return at
        return max(self.shown, self._most())

    def _using_up_a_countdown(self) -> bool:
        view = self._session.view
        running = (left for seat, left in view.seconds_left if view.is_screen or (self.question and seat in self.mine))
        return self.current and any(left < view.options.timer - LAG for left in running)

    def _note_time_outs(self) -> None:
        view = self._session.view
        mine = sum(seat in self.mine for seat in view.time_outs[self._time_outs :])
        self.missed, self._time_outs = self.missed + mine, len(view.time_outs)

    def _jump_to(self, game: Game) -> None:
        self.game = game
        self.shown = self.ready = self._most()
