"""A room as one person has it: what they can see, and what they can do. After doing anything, call `tick`."""

from __future__ import annotations

import math
from collections.abc import Sequence
from random import Random

from engine.game import Answer, Entry, Field, Question
from engine.game.questions import index_of
from engine.room import limits
from engine.room.asking import Asking, seal_of
from engine.room.chat import Chat
from engine.room.clocks import Pace
from engine.room.hosting import Hosting
from engine.room.letters import Denied, Letter, Status, unpack
from engine.room.lobby import STAND_IN, Chair, Lobby, Options
from engine.room.peer import Peer
from engine.room.post import NEVER
from engine.room.saved import Choice, Store
from engine.room.view import BotTask, Ending, Person, RoomView, ShownGame, State


class Room(Peer):
    def __init__(self, key: str, link: str, store: Store, rng: Random, pace: Pace, now: float) -> None:
        super().__init__(key, link, store, rng, pace, now)
        self.chat = Chat()
        self._choice = self._saved_state.choice()
        self._name: str | None = None  # asked for, and not yet granted
        self._chair_when_asked: object = None
        self._rematch_after = 0
        self._asked: object = None
        self._asked_at = NEVER
        self._deadlines: dict[int, float] = {}
        self._host_runs, self._ran_at = False, NEVER
        self._active_at, self._active_by = now, (0, 0)

    # What there is to see.

    @property
    def view(self) -> RoomView:
        ledger, turn, connected = self.ledger, self.turn, self.connected
        point = ledger.points[self.replica.shown]
        chairs = self._people(ledger.lobby)
        ended: Ending = "expired" if self.expired else "elsewhere" if self.post.superseded else "removed"
        state: State = "stranded" if self.stranded else "host-quiet" if self._runs_or_may() else "connecting"
        return RoomView(
            me=self.me,
            ended=ended if self.ended else "",
            state="running" if self.running else state,
            caught_up=self.caught_up,
            resting=self.idle,
            turned_away=self.post.turned_away,
            other_version=any(link.other_version for link in self.post.links.values()),
            minutes_left=math.ceil((self.born + limits.LIFETIME - self.now) / 60) if self.born else None,
            host=ledger.host,
            organiser=self.me if self.hosting else ledger.host if ledger.host != self.me else "",
            chairs=chairs,
            watchers=tuple(Person(member, "") for member in sorted(connected - {self.me, *ledger.lobby.members})),
            missing=tuple(one for one in chairs if one.member in ledger.voters and not one.connected),
            alone=len(connected) == 1,
            options=ledger.lobby.options,
            seat=self.seat,
            wants_seat=self.wants_seat,
            games=tuple(map(self._shown_game, range(1, point.games + 1))),
            in_lobby=ledger.game is None or point.games < len(ledger.games),
            may_rematch=len(ledger) + limits.LINES_FOR_A_GAME <= limits.LINES,
            question=self.question,
            chosen=self.chosen,
            waiting_for=tuple(turn.people_due or turn.bots_due) if turn else (),
            seconds_left=tuple((seat, math.ceil(left)) for seat, left in self.seconds_left().items()),
            time_outs=tuple(seat for _, seat in ledger.time_outs),
            bot_due=bool(self.bots_due),
            rewinds=self.replica.rewinds,
            remarks=tuple(self.chat.remarks),
        )

    def _people(self, lobby: Lobby) -> tuple[Person, ...]:
        ledger, connected = self.ledger, self.connected
        gone = {seat for seat, missed in ledger.missed.items() if missed >= limits.MISSES and ledger.playing}
        return tuple(
            Person(member, name, bot, bool(bot) or member in connected, seat in gone and member in ledger.away)
            for seat, (name, bot, member) in enumerate(lobby.chairs)
        )

    def _shown_game(self, number: int) -> ShownGame:
        game, lobby, entries = self.ledger.games[number - 1], self.ledger.tables[number - 1], self.shown_entries(number)
        seat, over = lobby.seat_of(self.me), game.over and len(entries) == len(game.entries)
        mine = () if seat is None else (seat,)
        return ShownGame(number, game.setup, tuple(entries), over, self._people(lobby), mine, lobby.options.advice)

    @property
    def turn(self) -> Asking | None:
        """The game's wait, once all that led to it may be shown."""
        turn = self.ledger.turn
        return turn if turn and turn.asked_at <= self.replica.shown else None

    @property
    def question(self) -> Question | None:
        turn, seat = self.turn, self.seat
        if turn is None or seat not in turn.choosing or self.ended or self.chosen is not None:
            return None
        return turn.questions[seat]

    @property
    def chosen(self) -> Answer | None:
        """My answer to the open question, if I have given one."""
        turn, choice = self.ledger.turn, self._choice
        return choice.value if turn and choice and choice.anchor == turn.anchor else None

    @property
    def connected(self) -> set[str]:
        return {self.me, *self.post.present()} - self.ledger.removed

    @property
    def running(self) -> bool:
        """Whether a host is here, with enough people to go on."""
        if self.hosting:
            return self.hosting.running
        return self.led and self._host_runs and self.host in self.post.present()

    @property
    def caught_up(self) -> bool:
        status = self.post.present().get(self.host) if self.led else None
        return self.hosting is not None or (status is not None and self.replica.shown >= status.shown)

    @property
    def stranded(self) -> bool:
        """Too few are here for the room to go on by itself, so `go_on` is worth offering."""
        waited = self.now >= max(self._awake_since + limits.FINDING, self._ran_at + limits.ELECTING)
        return waited and self.seat is not None and not self._runs_or_may()

    @property
    def wants_seat(self) -> bool:
        return self._name is not None

    @property
    def idle(self) -> bool:
        """Nothing has happened for so long that the relays should be left in peace."""
        over = self.ledger.game is not None and self.ledger.game.over
        return self.now - self._active_at >= (limits.IDLE_WHEN_OVER if over else limits.IDLE)

    def shown_entries(self, game: int) -> list[Entry]:
        """Of the room's games, counted from 1, what this one may show."""
        point = self.ledger.points[self.replica.shown]
        if game > point.games:
            return []
        entries = self.ledger.games[game - 1].entries
        return entries[: point.entries] if game == point.games else entries[:]

    def seconds_left(self) -> dict[int, float]:
        """For each person who is waited for. It stays at the full time until the animations have had theirs."""
        if not (self.running and self.turn):
            return {}
        left = self.hosting.clocks.left() if self.hosting else {s: at - self.now for s, at in self._deadlines.items()}
        return {seat: min(max(left[seat], 0), limits.CHOICE) for seat in self.turn.people_due if seat in left}

    # What anyone can do.

    def found(self, name: str, lobby: Lobby | Options) -> None:
        """Makes a new room, with me in the first chair."""
        self._set_born(self.now)
        lobby = lobby if isinstance(lobby, Lobby) else Lobby((), lobby)
        first = Lobby().seating(self.me, name).chairs
        self._lead().write("lobby", lobby._replace(chairs=first + lobby.chairs))

    def sit(self, name: str) -> None:
        """Asks for a seat, or for another name in it."""
        self._name, self._chair_when_asked = name[:200], self._chair()
        if self.hosting and not self.ledger.game:
            self.arrange(self.ledger.lobby.seating(self.me, name))

    def stand(self) -> None:
        """Gives up my seat in the lobby."""
        self._name = None
        self.post.send("stand", [], self.host)

    def answer(self, value: Answer) -> None:
        question, turn = self.question, self.turn
        if question is None or turn is None:
            raise Denied("it-is-not-your-turn")
        index_of(value, question.options)
        self._choice = Choice(turn.anchor, value, f"{self._rng.getrandbits(128):032x}" if turn.secret else "")
        self._saved_state.note_choice(self._choice)
        self.keep_open()

    def say(self, text: str, name: str = "") -> bool:
        remark = self.chat.add(self.me, name, text, self.now)
        if remark:
            self.post.send("say", [remark.name, remark.text])
        return remark is not None

    def rematch(self) -> None:
        self._rematch_after = len(self.ledger.games)
        self.keep_open()

    def go_on(self) -> None:
        """Goes on without those who are missing. If they have played on elsewhere, one of the two games is lost."""
        self.post.send("go-on", [], self.host)
        self.keep_open()

    def keep_open(self) -> None:
        self._active_at = self.now

    stir = keep_open

    def show(self) -> None:
        super().show()
        self.keep_open()

    # What only the host can do. Each raises `Invalid` if it can't be done.

    def arrange(self, lobby: Lobby) -> None:
        self._as_host().write("lobby", lobby)

    def set_options(self, options: Options) -> None:
        self.arrange(self.ledger.lobby._replace(options=options))

    def add_bot(self, level: str) -> None:
        self.arrange(self.ledger.lobby.with_chair(len(self.ledger.lobby.chairs), Chair("", level)))

    def set_bot(self, seat: int, level: str) -> None:
        if any(chair.bot for chair in self.ledger.lobby.chairs[seat : seat + 1]):
            self.arrange(self.ledger.lobby.with_chair(seat, Chair("", level)))

    def unseat(self, seat: int) -> None:
        """Empties a chair in the lobby. A person who sat there may sit again."""
        self.arrange(self.ledger.lobby.with_chair(seat, None))

    def remove(self, member: str) -> None:
        self._as_host().write("remove", member)

    def start(self) -> None:
        self._as_host().write("start")

    @property
    def bots_due(self) -> list[int]:
        """The seats for which the carrier should have a bot choose, from `ledger.game.sight(seat)`."""
        return self.turn.bots_due if self.turn and self.hosting and self.running and not self.ended else []

    def bot_task(self) -> BotTask | None:
        if not (self.bots_due and self.turn and self.ledger.game):
            return None
        seat = self.bots_due[0]
        level = self.ledger.lobby.chairs[seat].bot or STAND_IN
        return BotTask(self.turn.anchor, seat, level, self.ledger.game.sight(seat))

    def answer_for_bot(self, anchor: str, seat: int, value: Answer) -> None:
        """An answer that took so long that its question has gone is ignored."""
        if self.turn and self.turn.anchor == anchor and seat in self.bots_due:
            self._as_host().write("bot", seat, value)

    def _as_host(self) -> Hosting:
        if self.hosting is None or self.ended:
            raise Denied("only-the-host-can-do-that")
        return self.hosting

    def _runs_or_may(self) -> bool:
        return self.running or (self.led and self.host not in self.connected)

    def _chair(self) -> object:
        return None if self.seat is None else self.ledger.lobby.chairs[self.seat]

    def _read(self, letter: Letter) -> None:
        if letter.kind != "say":
            super()._read(letter)
        elif letter.author not in self.ledger.removed:
            name, text = unpack(letter.body, Field.text, Field.text)
            self.chat.add(letter.author, name, text, self.now)

    def _follow(self, status: Status, lines: Sequence[str]) -> None:
        super()._follow(status, lines)
        self._host_runs = bool(status.clocks)
        self._deadlines = {seat: self.now + tenths / 10 for seat, tenths in enumerate(status.clocks) if tenths >= 0}

    def _ask(self) -> None:
        if self._runs_or_may():
            self._ran_at = self.now
        activity = (self.replica.moves, self.chat.count)
        if activity != self._active_by:
            self._active_at, self._active_by = self.now, activity
        request = self._request() if self.led else None
        if request and (request != self._asked or self.now - self._asked_at >= limits.RESEND):
            self._asked, self._asked_at = request, self.now
            self.post.send(*request, to=self.host)

    def _request(self) -> tuple[str, list[object]] | None:
        """What I want in the log, and is not there yet."""
        ledger, turn, seat, choice = self.ledger, self.turn, self.seat, self._choice
        if ledger.game is None and self._name is not None:
            lobby = ledger.lobby
            if self._chair() == self._chair_when_asked and lobby.seating(self.me, self._name) != lobby:
                return "sit", [self._name]
            if seat is not None:
                self._name = None
        if seat is None or ledger.game is None:
            return None
        if ledger.game.over:
            return ("rematch", []) if self._rematch_after == len(ledger.games) else None
        if turn is None or choice is None or choice.anchor != turn.anchor or seat not in turn.people_due:
            return None
        if not turn.secret:
            return "answer", [turn.anchor, choice.value]
        if turn.opened_at is None:
            return "seal", [turn.anchor, seal_of(turn.anchor, seat, choice.value, choice.salt)]
        return ("reveal", [*choice]) if turn.opened_at <= self.replica.shown else None
