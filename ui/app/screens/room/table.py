"""One of a room's games, as the table that the stage plays."""

import copy
from collections.abc import Sequence

from engine.game import Answer, Game, Question, Refused
from engine.race import Event
from engine.room import ShownGame
from ui.app.html import Child, h
from ui.app.page.table import Table
from ui.app.parts import starting
from ui.app.saves.kinds import InRoom
from ui.app.saves.note import Note
from ui.app.screens.room import status
from ui.app.screens.room.panels import Panels
from ui.app.story.beats import Narrator
from ui.app.story.pace import total_seconds
from ui.app.words.catalogue import tr

RESULTS_SECONDS = 8.0
LONG_GAP = 60  # entries that arrive at once; nobody who comes back wants to sit through them
LAG = 10  # seconds of a countdown that playback may use up
HURRY = 15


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


class RoomTable(Table):
    """It has a game of its own, which is given only the entries that may be shown."""

    results_seconds = RESULTS_SECONDS

    def __init__(self, panels: Panels, source: ShownGame, shown: int | None) -> None:
        self.panels, self.session, self.page, self.source = panels, panels.session, panels.session.page, source
        note = Note(InRoom(live=True, advice=source.advice and not self.session.view.is_screen), shown)
        super().__init__(Game(source.setup, source.entries), self.session.store.game_id(source.number), note)
        self.parts = panels.parts
        self.ready = self._most()
        self.shown = min(self.shown, self.ready)
        self._seen: object = None

    @property
    def mine(self) -> list[int]:
        return list(self.source.my_seats)

    @property
    def stays(self) -> bool:
        """Until the next game begins, or a seat moves here."""
        game = self.session.view.game
        return game is not None and (game.number, game.my_seats) == (self.source.number, self.source.my_seats)

    @property
    def current(self) -> bool:
        """Whether this game stands where the room's does."""
        view, here = self.session.view, (self.source.number, len(self.game.entries))
        return view.game is not None and (view.game.number, len(view.game.entries)) == here and not view.in_lobby

    @property
    def watched(self) -> bool:
        """Whether playback has shown all that there is."""
        return self.shown >= len(self.game.events)

    @property
    def question(self) -> Question | None:
        return self.session.view.question if self.current and self.ready == len(self.game.events) else None

    @property
    def waiting_for(self) -> list[int]:
        if self.ready < len(self.game.events):
            return []
        return list((self.current and self.session.view.waiting_for) or self.game.questions)

    @property
    def people_asked(self) -> dict[int, str]:
        """Their names by seat, once playback has reached the question."""
        chairs, seats = self.source.chairs, self.waiting_for if self.current and self.watched else []
        return {
            seat: status.sitter(chairs, seat) for seat in seats if chairs[seat].member and not chairs[seat].stood_in
        }

    @property
    def seconds_left(self) -> int | None:
        """Mine if I am asked, or else the longest. None runs on screen before playback has reached the question."""
        clocks = dict(self.session.view.seconds_left) if self.current and self.watched else {}
        if question := self.question:
            return clocks.get(question.player)
        return max((left for seat, left in clocks.items() if seat not in self.mine), default=None)

    def clock(self) -> Child:
        if (left := self.seconds_left) is None:
            return None
        hurry = left <= HURRY and bool(self.question or not self.mine)
        return h("span.room-clock", tr("{seconds} s", seconds=left), role="timer", data_hurry=hurry)

    def seat_notes(self) -> dict[int, str]:
        return {
            seat: tr("bot plays") if (person.bot or person.stood_in) and not self.game.over else tr("offline")
            for seat, person in enumerate(self.source.chairs)
            if not (self.game.setup.seats[seat].bot or (person.member and person.connected and not person.stood_in))
        }

    def answer(self, player: int, value: Answer) -> None:
        if self.question is None or player not in self.mine:
            raise Refused("It is not that player’s turn.")
        self.session.do(self.session.room.answer, value)

    def on_one_device(self) -> None:
        """It is a copy, since the room may yet go on too."""
        if self.game.over:
            self.page.go("hot-seat")
        else:
            starting.play(self.page, Game(self.game.setup, self.game.entries), Note(shown=self.shown))

    def follow(self) -> None:
        """Takes in whatever the room has come to show."""
        self.source = self.session.view.games[self.source.number - 1]
        entries, had = list(self.source.entries), len(self.game.entries)
        if entries[:had] != self.game.entries or len(entries) - had > LONG_GAP:
            self._jump_to(Game(self.game.setup, entries))
        else:
            for entry in entries[had:]:
                self.game.enter(*entry)
        self.ready = self._may_show()
        if self.shown < self.ready and self._using_up_a_countdown():
            self._jump_to(copy.copy(self.game))
        seen = (self.game, len(entries), self.ready, self.speed, self.question, self.waiting_for)
        if seen != self._seen:
            self._seen = seen
            self.on_change()

    def _most(self) -> int:
        return len(self.game.events)

    def _may_show(self) -> int:
        return max(self.shown, self._most())

    def _using_up_a_countdown(self) -> bool:
        view = self.session.view
        running = (left for seat, left in view.seconds_left if view.is_screen or (self.question and seat in self.mine))
        return self.current and any(left < view.options.timer - LAG for left in running)

    def _jump_to(self, game: Game) -> None:
        self.game = game
        self.shown = self.ready = self._most()
