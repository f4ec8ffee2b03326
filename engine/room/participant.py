"""A peer with a person behind it: what they have asked for or answered, and the log does not hold yet.

1. It is stored, and sent until the log has it or it has become impossible.
2. Requests go one at a time, in order. A line-up is revealed only once every seal is shown.
"""

from __future__ import annotations

from contextlib import suppress
from random import Random
from typing import NamedTuple

from engine.game import Answer, Invalid, Question
from engine.game.questions import read_answer
from engine.room import limits
from engine.room.asking import OpenQuestions, Unsealed, seal_of
from engine.room.chat import Chat
from engine.room.clocks import Pace
from engine.room.limits import NEVER
from engine.room.lobby import Lobby
from engine.room.messages import Message
from engine.room.peer import Peer
from engine.room.requests import RoomRequest, granted
from engine.room.storage import RoomStorage
from engine.room.wire import Denied, Field, count, encode, read_json, unpack, word

AT_ONCE = {"found", "stand", "screen", "options", "bot", "unseat", "remove", "readmit", "play-for-me", "back"}
AT_ONCE |= {"bring", "decline", "go-without"}


class PendingAnswer(NamedTuple):
    """My answer, kept until the log has it. For a line-up it is the only way to open the seal."""

    anchor: str
    value: Answer
    salt: str

    @classmethod
    def read(cls, field: Field) -> PendingAnswer:
        return cls(*unpack(field, word, read_answer, word))


def _read_requests(field: Field) -> list[RoomRequest]:
    return [RoomRequest.read(item) for item in field.items()]


class Participant(Peer):
    def __init__(self, key: str, link: str, store: RoomStorage, rng: Random, pace: Pace, now: float) -> None:
        super().__init__(key, link, store, rng, pace, now)
        self.chat = Chat(self._stored)
        self.requests: list[RoomRequest] = self._stored.read("requests", _read_requests, [])
        self.taking_seat = any(request.verb == "take" for request in self.requests)
        self.seat_refused = False
        self.unsealed: Unsealed = ""
        self.joined = bool(self._stored.number("asked"))
        self._choice: PendingAnswer | None = self._stored.read("choice", PendingAnswer.read, None)
        self._asked: dict[str, tuple[object, float]] = {}  # by kind: what was last sent, and when
        self._greeted: set[str] = set()
        self._active_at, self._activity = now, (0, 0)

    @property
    def idle(self) -> bool:
        """Nothing has happened for so long that the relays should be left in peace."""
        return self.now - self._active_at >= limits.IDLE and not self.lane.members

    @property
    def lobby(self) -> Lobby:
        """As it may be shown, with my own changes."""
        lobby = self.ledger.history[self.core.shown].lobby
        for request in self.requests:
            if request.verb in AT_ONCE or (request.verb == "sit" and self.me in lobby.members):
                with suppress(Invalid):
                    lobby = granted(lobby, self.me, request)
        return lobby

    @property
    def asking(self) -> OpenQuestions | None:
        """The game's wait, once all that led to it may be shown."""
        asking = self.ledger.asking
        return asking if asking and asking.asked_at <= self.core.shown else None

    @property
    def question(self) -> Question | None:
        asking, seat = self.asking, self.ledger.lobby.seat_of(self.me)
        if asking is None or seat not in asking.choosing or self.ended or self.chosen is not None:
            return None
        return None if self.me in self.lobby.handed_over else asking.questions[seat]

    @property
    def chosen(self) -> Answer | None:
        asking, choice = self.ledger.asking, self._choice
        return choice.value if asking and choice and choice.anchor == asking.anchor else None

    @property
    def bots_due(self) -> list[int]:
        return self._hosting.bots_due if self.hosting and self.asking and not self.ended else []

    def keep_open(self) -> None:
        self._active_at = self.now

    def show(self) -> None:
        super().show()
        self.keep_open()

    def disconnect(self, link: str) -> None:
        super().disconnect(link)
        self.keep_open()  # whoever it was may be refreshing, and must find a way in

    def _request(self, verb: str, given: object = None) -> None:
        lobby = self.lobby
        last = max(self._stored.number("asked"), self.ledger.lobby.asked.get(self.me, 0))
        request = RoomRequest.read(read_json(encode([last + 1, lobby.epoch, verb, given]), limits.REQUEST_BYTES))
        if len(self.requests) >= limits.ASKS_WAITING:
            raise Denied("too-many-requests")
        if verb != "take":
            granted(lobby, self.me, request)
        self.joined = True
        self._stored.note("asked", request.number)
        self._keep_requests([*self.requests, request])
        self.keep_open()

    def _keep_requests(self, requests: list[RoomRequest]) -> None:
        self.requests, self.taking_seat = requests, any(request.verb == "take" for request in requests)
        self._stored.note("requests", requests)

    def _read(self, message: Message) -> bool:
        if message.kind != "say":
            return super()._read(message)
        if message.author not in self.ledger.lobby.barred:
            name, text, stamp = unpack(message.body, Field.text, Field.text, count)
            self.chat.add(message.author, name, text, stamp, self.now)
        return True

    def _ask(self) -> None:
        remarks = self.chat.remarks
        activity = (self.ledger.points[self.core.shown].moves, remarks[-1].number if remarks else 0)
        if activity != self._activity:
            self._active_at, self._activity = self.now, activity
        if self._greeted != self.present.keys():
            for member in sorted(self.present.keys() - self._greeted):  # they may have slept through these
                for remark in self.chat.latest_by(self.me):
                    self._reporter.send("say", remark[2:], member)
            self._greeted = set(self.present)
        if self.requests and (request := self._next_request()):
            self._send("ask", request)
        if self._choice and (answer := self._due_answer(self._choice)):
            self._send(*answer)

    def _send(self, kind: str, body: tuple[object, ...]) -> None:
        host = self.election.host
        slow = self.router.on_lane(host)
        last, sent_at = self._asked.get(kind, (None, NEVER))
        again = last == (host, slow, body)
        if again and self.lane.holds(kind):
            self._asked[kind] = last, self.now  # the wait for an answer has not begun
        elif host and (not again or self.now - sent_at >= (limits.LANE_RESEND if slow else 2 * limits.RESEND)):
            self._asked[kind] = (host, slow, body), self.now
            self._reporter.send(kind, body, host)
            if again and slow:
                self.lane.call(host)

    def _next_request(self) -> RoomRequest | None:
        """One at a time, each once the one before it is shown."""
        ledger, host = self.ledger, self.present.get(self.election.host)
        level = self.hosting or (host is not None and host.raft.digest == ledger.tip.digest)
        while self.requests:
            request = self.requests[0]
            if request.number > ledger.history[self.core.shown].lobby.asked.get(self.me, 0):
                try:
                    ledger.granting(self.me, request)
                except Invalid:
                    if not level or self.core.shown < len(ledger):
                        return None
                    self.seat_refused |= request.verb == "take"
                else:
                    return request
            elif request.verb == "take":
                self.unsealed = ledger.unsealed.get(self.me, "")
            self._keep_requests(self.requests[1:])
        return None

    def _due_answer(self, choice: PendingAnswer) -> tuple[str, tuple[object, ...]] | None:
        asking = self.asking
        if asking is None or choice.anchor != asking.anchor:
            return None
        seat = self.ledger.lobby.seat_of(self.me)
        if seat is None or seat not in asking.people_due or seat in self.revealed:
            return None
        if not asking.secret:
            return "answer", (asking.anchor, choice.value)
        if asking.opened_at is None:
            return "seal", (asking.anchor, seal_of(asking.anchor, seat, choice.value, choice.salt))
        return ("reveal", choice) if asking.opened_at <= self.core.shown else None
