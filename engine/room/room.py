"""A room as one person has it: a `view`, and verbs. After any verb, call `tick`.

A verb raises `Invalid` if the view shows that it can't be done. Otherwise it is stored, shows in the view at once where
that is harmless, and is sent until the log has it or it has become impossible.
"""

from __future__ import annotations

from contextlib import suppress
from random import Random
from typing import NamedTuple

from engine.editions import RULES
from engine.game import Answer, Invalid, Question
from engine.game.questions import index_of, read_answer
from engine.game.setup import NAME_LENGTH, tidy_text
from engine.room import limits
from engine.room.asking import Asking, seal_of
from engine.room.chat import Chat
from engine.room.clocks import Pace
from engine.room.letters import Letter
from engine.room.lobby import STAND_IN, Lobby, Options
from engine.room.peer import Peer
from engine.room.post import NEVER
from engine.room.requests import Request, granted
from engine.room.saved import Store
from engine.room.view import BotTask, RoomView
from engine.room.viewing import view_of
from engine.room.wire import Denied, Field, count, digest_of, encode, read_json, unpack, word

AT_ONCE = {"found", "stand", "screen", "options", "bot", "unseat", "remove", "readmit", "play-for-me", "back"}


class Choice(NamedTuple):
    """My answer, kept until the log has it. For a line-up it is the only way to open the seal."""

    anchor: str
    value: Answer
    salt: str

    @classmethod
    def read(cls, field: Field) -> Choice:
        return cls(*unpack(field, word, read_answer, word))


class Room(Peer):
    def __init__(self, key: str, link: str, store: Store, rng: Random, pace: Pace, now: float) -> None:
        super().__init__(key, link, store, rng, pace, now)
        self.chat = Chat(self._saved)
        self.requests: list[Request] = self._saved.read("requests", lambda kept: [*map(Request.read, kept.items())], [])
        self.seat_refused = False
        self.joined = bool(self._saved.number("asked"))
        self._choice: Choice | None = self._saved.read("choice", Choice.read, None)
        self._asked: dict[str, tuple[object, float]] = {}  # by kind: what was last sent, and when
        self._greeted: set[str] = set()
        self._active_at, self._activity = now, (0, 0)

    @property
    def view(self) -> RoomView:
        return view_of(self)

    @property
    def idle(self) -> bool:
        """Nothing has happened for so long that the relays should be left in peace."""
        return self.now - self._active_at >= limits.IDLE

    # What the view is made from.

    @property
    def lobby(self) -> Lobby:
        """As it may be shown, with my own changes."""
        lobby = self.ledger.scenes[self.core.shown].lobby
        for request in self.requests:
            if request.verb in AT_ONCE or (request.verb == "sit" and self.me in lobby.members):
                with suppress(Invalid):
                    lobby = granted(lobby, self.me, request)
        return lobby

    @property
    def turn(self) -> Asking | None:
        """The game's wait, once all that led to it may be shown."""
        turn = self.ledger.turn
        return turn if turn and turn.asked_at <= self.core.shown else None

    @property
    def question(self) -> Question | None:
        turn, seat = self.turn, self.ledger.lobby.seat_of(self.me)
        if turn is None or seat not in turn.choosing or self.ended or self.chosen is not None:
            return None
        return None if self.me in self.lobby.handed_over else turn.questions[seat]

    @property
    def chosen(self) -> Answer | None:
        turn, choice = self.ledger.turn, self._choice
        return choice.value if turn and choice and choice.anchor == turn.anchor else None

    @property
    def bots_due(self) -> list[int]:
        return self.turn.bots_due if self.hosting and self.turn and not self.ended else []

    # What anyone can do.

    def found(self, name: str | None, options: Options) -> None:
        """Makes a new room, with me in the first chair or, with no name, as its big screen."""
        self._set_born(self.now)
        self.core.go_on(0)
        self._request("found", [name and self._call_me(name), options])

    def sit(self, name: str) -> None:
        """Asks for a seat, now or in the next game, or for another name in it."""
        self._request("sit", self._call_me(name))

    def stand(self) -> None:
        """Gives up my seat in the lobby, my place in the queue, or being a big screen."""
        self._request("stand")

    def be_screen(self, on: bool = True) -> None:
        self._request("screen" if on else "stand")

    def showing(self, game: int, events: int) -> None:
        """As a big screen: how far it has got, which no phone will pass."""
        self._showing = (game, events)

    def answer(self, value: Answer) -> None:
        question, turn = self.question, self.turn
        if question is None or turn is None:
            raise Denied("not-your-turn")
        index_of(value, question.options)
        self._choice = Choice(turn.anchor, value, self._secret() if turn.secret else "")
        self._saved.note("choice", self._choice)
        self.keep_open()

    def play_for_me(self, on: bool) -> None:
        self._request("play-for-me", on)

    def back(self, racer: str, name: str = "") -> None:
        races = [race for race, runner in self.ledger.open_backings() if runner == racer]
        if not races:
            raise Denied("too-late-to-back")
        self._request("back", [races[0], self._call_me(name or self.name), racer])

    def offer_seat(self) -> str:
        """A token with which one other device can take my seat. It replaces any earlier one."""
        token = self._secret()
        self._request("offer", digest_of(token))
        return token

    def take_seat(self, token: str) -> None:
        self.seat_refused = False
        self._request("claim", digest_of(token, self.me))
        self._request("take", token[:64])

    def say(self, text: str, name: str = "") -> bool:
        stamp = max([int(self.now), *(remark.stamp + 1 for remark in self.chat.latest_by(self.me))])
        said = self.chat.add(self.me, self._call_me(name or self.name), text, stamp, self.now)
        if said:
            self.post.send("say", self.chat.remarks[-1][2:])
        return said

    def rematch(self) -> None:
        self.keep_open()
        if self.lobby.at_table:
            self._request("rematch")

    def go_on(self) -> None:
        """Goes on without those who are missing. Whatever they played that nobody here holds may be lost."""
        self.election.goes_on = True
        self.keep_open()

    def keep_open(self) -> None:
        self._active_at = self.now

    def show(self) -> None:
        super().show()
        self.keep_open()

    def disconnect(self, link: str) -> None:
        super().disconnect(link)
        self.keep_open()  # whoever it was may be refreshing, and must find the door open

    # What only the organiser can do.

    def set_options(self, options: Options) -> None:
        self._request("options", options)

    def add_bot(self, level: str) -> None:
        self._request("bot", [None, level])

    def set_bot(self, seat: int, level: str) -> None:
        self._request("bot", [seat, level])

    def unseat(self, seat: int) -> None:
        """Empties a chair in the lobby. A person who sat there may sit again."""
        self._request("unseat", [seat, "".join(chair.member for chair in self.lobby.chairs[seat:][:1])])

    def remove(self, member: str) -> None:
        view = self.view
        names = [one.name for one in (*view.chairs, *view.waiting, *view.watchers) if one.member == member]
        self._request("remove", [member, names[0] if names else ""])

    def readmit(self, member: str) -> None:
        self._request("readmit", member)

    def start(self) -> None:
        self._request("start", RULES)

    # What the host's page does for the bots.

    def bot_task(self) -> BotTask | None:
        if not (self.bots_due and self.turn and self.ledger.game):
            return None
        seat = self.bots_due[0]
        level = self.ledger.lobby.chairs[seat].bot or STAND_IN
        return BotTask(self.turn.anchor, seat, level, self.ledger.game.sight(seat))

    def answer_for_bot(self, anchor: str, seat: int, value: Answer) -> None:
        """An answer that took so long that its question has gone is ignored."""
        if self.turn and self.turn.anchor == anchor and seat in self.bots_due:
            self._hosting.write("bot", seat, value)

    def _secret(self) -> str:
        return f"{self._rng.getrandbits(128):032x}"

    def _call_me(self, name: str) -> str:
        self.name = tidy_text(name, NAME_LENGTH)
        self._saved.note("name", self.name)
        return self.name

    def _request(self, verb: str, given: object = None) -> None:
        lobby = self.lobby
        last = max(self._saved.number("asked"), self.ledger.lobby.asked.get(self.me, 0))
        request = Request.read(read_json(encode([last + 1, lobby.stage, verb, given])))
        if len(self.requests) >= limits.ASKS_WAITING:
            raise Denied("too-many-requests")
        if verb != "take":
            granted(lobby, self.me, request)
        self.joined = True
        self._saved.note("asked", request.number)
        self._keep_requests([*self.requests, request])
        self.keep_open()

    def _keep_requests(self, requests: list[Request]) -> None:
        self.requests = requests
        self._saved.note("requests", requests)

    def _read(self, letter: Letter) -> bool:
        if letter.kind != "say":
            return super()._read(letter)
        if letter.author not in self.ledger.lobby.barred:
            name, text, stamp = unpack(letter.body, Field.text, Field.text, count)
            self.chat.add(letter.author, name, text, stamp, self.now)
        return True

    def _ask(self) -> None:
        remarks = self.chat.remarks
        activity = (self.ledger.points[self.core.shown].moves, remarks[-1].number if remarks else 0)
        if activity != self._activity:
            self._active_at, self._activity = self.now, activity
        if self._greeted != self.present.keys():
            for member in sorted(self.present.keys() - self._greeted):  # they may have slept through these
                for remark in self.chat.latest_by(self.me):
                    self.post.send("say", remark[2:], member)
            self._greeted = set(self.present)
        if self.requests and (request := self._next_request()):
            self._send("ask", request)
        if self._choice and (answer := self._due_answer(self._choice)):
            self._send(*answer)

    def _send(self, kind: str, body: tuple[object, ...]) -> None:
        host = self.election.host
        last, sent_at = self._asked.get(kind, (None, NEVER))
        if host and (last != (host, body) or self.now - sent_at >= 2 * limits.RESEND):
            self._asked[kind] = (host, body), self.now
            self.post.send(kind, body, host)

    def _next_request(self) -> Request | None:
        """One at a time, each once the one before it is shown."""
        ledger, host = self.ledger, self.present.get(self.election.host)
        level = self.hosting or (host is not None and host.standing.digest == ledger.tip.digest)
        while self.requests:
            request = self.requests[0]
            if request.number > ledger.scenes[self.core.shown].lobby.asked.get(self.me, 0):
                try:
                    ledger.granting(self.me, request)
                except Invalid:
                    if not level or self.core.shown < len(ledger):
                        return None
                    self.seat_refused |= request.verb == "take"
                else:
                    return request
            self._keep_requests(self.requests[1:])
        return None

    def _due_answer(self, choice: Choice) -> tuple[str, tuple[object, ...]] | None:
        turn = self.turn
        if turn is None or choice.anchor != turn.anchor:
            return None
        seat = self.ledger.lobby.seat_of(self.me)
        if seat is None or seat not in turn.people_due:
            return None
        if not turn.secret:
            return "answer", (turn.anchor, choice.value)
        if turn.opened_at is None:
            return "seal", (turn.anchor, seal_of(turn.anchor, seat, choice.value, choice.salt))
        return ("reveal", choice) if turn.opened_at <= self.core.shown else None
