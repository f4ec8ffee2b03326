"""The room's log, and all that follows from it.

A line is a person's signed message (`ask`, `answer`, `seal`, `reveal`) or a host's JSON list, as matched in `_decided`.

1. Every peer checks each line for itself, and the same lines give the same lobby and games.
2. Every log that protocol 2 wrote still reads as it did.
"""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from engine.game import Game
from engine.game.questions import read_answer
from engine.room import limits
from engine.room.asking import OpenQuestions, Unsealed
from engine.room.lobby import Lobby
from engine.room.log import Log
from engine.room.messages import Message, read_line
from engine.room.requests import RoomRequest, granted
from engine.room.wire import Denied, Field, count, read_json, unpack, word


class RoomState(NamedTuple):
    """What the room was like after some number of lines."""

    lobby: Lobby
    entries: int  # of the latest game
    time_outs: int


class Ledger(Log):
    def __init__(self, lines: Iterable[str] = ()) -> None:
        self.lobby = Lobby()
        self.history = [RoomState(self.lobby, 0, 0)]
        self.games: list[Game] = []
        self.past_lobbies: list[Lobby] = []  # the last lobby of each game that has been left
        self.game: Game | None = None  # None between games
        self.asking: OpenQuestions | None = None
        self.time_outs: list[int] = []  # seats
        self.unsealed: dict[str, Unsealed] = {}  # by member, of the last seat that each took
        super().__init__(lines)

    @property
    def playing(self) -> bool:
        return self.game is not None and not self.game.over

    @property
    def has_room_for_a_game(self) -> bool:
        return len(self) + limits.LINES_FOR_A_GAME <= limits.LINES

    def add(self, line: str) -> None:
        super().add(line)
        self.history.append(
            RoomState(self.lobby, len(self.games[-1].entries) if self.games else 0, len(self.time_outs))
        )

    def granting(self, member: str, request: RoomRequest) -> Lobby:
        """The lobby if this request came next. Raises `Invalid` if it can't."""
        lobby = granted(self.lobby, member, request)
        if request.verb == "rematch" and (self.playing or not self.has_room_for_a_game):
            raise Denied("no-rematch")
        if request.verb == "back" and (lobby.backings[-1].race, lobby.backings[-1].racer) not in self.open_backings():
            raise Denied("too-late-to-back")
        return lobby

    def check_reveal(self, message: Message) -> int:
        """Its seat. Raises `Invalid` unless it could come next."""
        seat, asking = self._answering(message)
        asking.check_reveal(seat, *unpack(message.body, word, read_answer, word)[1:])
        if len(message.wire) > limits.HEAD_BYTES or message.lines:
            raise Denied("too-long")
        return seat

    def open_backings(self) -> list[tuple[int, str]]:
        """The race and each racer, from when the line-ups are revealed until the first round has been played."""
        game = self.game
        if game is None or game.position.phase not in ("start", "race"):
            return []
        turns, line_up = 0, game.position.line_up
        for event in reversed(game.events):
            turns += event.kind == "turn"
            if event.kind == "race" or turns > len(line_up):
                break
        return [(game.position.races_run + 1, racer) for racer in line_up if turns <= len(line_up)]

    def _apply(self, line: str, digest: str) -> bool:
        moved = self._decided(line) if line.startswith("[") else self._signed(read_line(line))
        self._move_on(digest)
        return moved

    def _decided(self, line: str) -> bool:
        game, asking, lobby = self.game, self.asking, self.lobby
        kind, *given = read_json(line).items(1, 3)
        match kind.value, given:
            case "draw", [value] if game:
                game.enter(None, read_answer(value))
            case "bot", [seat, value] if asking:
                asking.bot(count(seat), read_answer(value))
            case "late", [seat] if asking and lobby.options.timer:
                asking.time_out(count(seat))
                self.time_outs.append(count(seat))
            case "stand-in", [seat] if asking and any(
                c.member in lobby.stood_in for c in lobby.chairs[count(seat) :][:1]
            ):
                asking.time_out(count(seat))
            case "gone" | "back", [member]:
                gone = lobby.gone | {word(member)} if kind.value == "gone" else lobby.gone - {word(member)}
                self.lobby = replace(lobby, gone=gone).settled()
                return False
            case _:
                raise Denied("cannot-come-next")
        return True

    def _answering(self, message: Message) -> tuple[int, OpenQuestions]:
        seat, asking = self.lobby.seat_of(message.author), self.asking
        if seat is None or asking is None or word(message.body.items(1)[0]) != asking.anchor:
            raise Denied("no-open-question")
        return seat, asking

    def _signed(self, message: Message) -> bool:
        if message.kind == "ask":
            self._grant(message.author, RoomRequest.read(message.body))
            return True
        seat, asking = self._answering(message)
        if message.kind == "answer":
            asking.answer(seat, unpack(message.body, word, read_answer)[1])
        elif message.kind == "seal":
            asking.seal(seat, unpack(message.body, word, word)[1])
        elif message.kind == "reveal":
            asking.reveal(seat, *unpack(message.body, word, read_answer, word)[1:])
        else:
            raise Denied("not-a-line")
        return True

    def _grant(self, member: str, request: RoomRequest) -> None:
        before, self.lobby = self.lobby, self.granting(member, request)
        if request.verb == "start":
            self.game = Game(self.lobby.setup(count(Field(request.given))))
            self.games.append(self.game)
        elif request.verb == "rematch":
            self.game = None
            self.past_lobbies.append(before)
        elif request.verb == "take" and (seat := self.lobby.seat_of(member)) is not None:
            self.unsealed[member] = self.asking.change_hands(seat) if self.asking else ""

    def _move_on(self, digest: str) -> None:
        game, asking = self.game, self.asking
        if game is None:
            return
        if asking and asking.complete:
            for seat in sorted(asking.picks):
                game.enter(seat, asking.picks[seat])
            asking = self.asking = None
        if asking is None and game.questions:
            bots = (seat for seat, chair in enumerate(self.lobby.chairs) if chair.bot)
            self.asking = OpenQuestions(game.questions, bots, digest, len(self) + 1)
        elif asking and asking.secret and asking.opened_at is None and not asking.choosing:
            asking.opened_at = len(self) + 1
