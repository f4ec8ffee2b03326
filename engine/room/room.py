"""A room as one person has it: a `view`, and verbs. After any verb, call `tick`.

A verb raises `Invalid` if the view shows that it can't be done. Otherwise it shows at once, where that is harmless.
"""

from __future__ import annotations

from collections.abc import Sequence

from engine.editions import RULES
from engine.game import Answer
from engine.game.questions import index_of
from engine.game.setup import NAME_LENGTH, tidy_text
from engine.inventions import Invention
from engine.room.lobby import STAND_IN, RoomOptions
from engine.room.participant import Participant, PendingAnswer
from engine.room.view import BotTask, RoomView
from engine.room.viewing import view_of
from engine.room.wire import Denied, digest_of


class Room(Participant):
    @property
    def view(self) -> RoomView:
        return view_of(self)

    # What anyone can do.

    def found(self, name: str | None, options: RoomOptions) -> None:
        """Makes a new room, with me in the first chair or, with no name, as its big screen."""
        self._set_born(self.now)
        self.core.go_on(0)
        self._request("found", [name and self._call_me(name), options.to_json()])

    def sit(self, name: str) -> None:
        """Asks for a seat, now or in the next game, or for another name in it."""
        self._request("sit", self._call_me(name))

    def watch(self) -> None:
        """Gives up any seat in the lobby, place in the queue, or being a big screen."""
        self._request("stand")

    def be_screen(self, on: bool = True) -> None:
        self._request("screen" if on else "stand")

    def bring(self, invention: Invention | None) -> None:
        """In the lobby, in place of any that I brought before."""
        self._request("bring", invention and [invention.id, invention.to_json()])

    def showing(self, game: int, events: int) -> None:
        """As a big screen: how far it has got, which no phone will pass."""
        self._showing = (game, events)

    def answer(self, value: Answer) -> None:
        question, asking = self.question, self.asking
        if question is None or asking is None:
            raise Denied("not-your-turn")
        index_of(value, question.options)
        self._choice = PendingAnswer(asking.anchor, value, self._secret() if asking.secret else "")
        self._stored.note("choice", self._choice)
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
        self.seat_refused, self.unsealed = False, ""
        self._request("claim", digest_of(token, self.me))
        self._request("take", token[:64])

    def say(self, text: str, name: str = "") -> bool:
        stamp = max([int(self.now), *(remark.stamp + 1 for remark in self.chat.latest_by(self.me))])
        said = self.chat.add(self.me, self._call_me(name or self.name), text, stamp, self.now)
        if said:
            self._reporter.send("say", self.chat.remarks[-1][2:])
        return said

    def rematch(self) -> None:
        self.keep_open()
        if self.lobby.in_game:
            self._request("rematch")

    def go_on(self) -> None:
        """Goes on without those who are waited for. In a stranded room, what only they hold may be lost."""
        view = self.view
        self.election.goes_on = view.state != "running"
        self.keep_open()
        if not (view.in_lobby or view.options.timer):
            for member in {one.member: 1 for one in view.away if one.member in self.lobby.members}:
                self._request("go-without", member)

    # What only the organiser can do.

    def set_options(self, options: RoomOptions) -> None:
        self._request("options", options.to_json())

    def add_bot(self, level: str, names: Sequence[str] = ()) -> None:
        """It takes the first of these names that is free, and keeps it wherever it comes to sit."""
        taken = {chair.name for chair in (*self.lobby.chairs, *self.lobby.waiting)}
        self._request("bot", [None, level, next((name for name in names if name not in taken), "")])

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

    def decline(self, member: str, declined: bool = True) -> None:
        """Turns down the racer that this person brought, or takes that back."""
        self._request("decline", [member, declined])

    def start(self) -> None:
        self._request("start", RULES)

    # What the host's page does for the bots.

    def bot_task(self) -> BotTask | None:
        if not (self.bots_due and self.asking and self.ledger.game):
            return None
        seat = self.bots_due[0]
        level = self.ledger.lobby.chairs[seat].bot or STAND_IN
        return BotTask(self.asking.anchor, seat, level, self.ledger.game.sight(seat))

    def answer_for_bot(self, anchor: str, seat: int, value: Answer) -> None:
        """An answer that took so long that its question has gone is ignored."""
        if self.asking and self.asking.anchor == anchor and seat in self.bots_due:
            self._hosting.answer_for_bot(seat, value)

    def _secret(self) -> str:
        return f"{self._rng.getrandbits(128):032x}"

    def _call_me(self, name: str) -> str:
        self.name = tidy_text(name, NAME_LENGTH)
        self._stored.note("name", self.name)
        return self.name
