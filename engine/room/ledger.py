"""The room's log, and all that follows from it. Every peer keeps one, and checks each line for itself.

A line is a person's signed letter (`ask`, `answer`, `seal`, `reveal`) or a host's JSON list, as matched in `_decided`.
"""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from engine.game import Game
from engine.game.questions import read_answer
from engine.room import limits
from engine.room.asking import Asking
from engine.room.letters import Letter, read_line
from engine.room.lobby import Lobby
from engine.room.log import Log
from engine.room.requests import Request, granted
from engine.room.wire import Denied, Field, count, read_json, unpack, word


class Scene(NamedTuple):
    """What the room was like after some number of lines."""

    lobby: Lobby
    entries: int  # of the latest game
    time_outs: int


class Ledger(Log):
    def __init__(self, lines: Iterable[str] = ()) -> None:
        self.lobby = Lobby()
        self.scenes = [Scene(self.lobby, 0, 0)]
        self.games: list[Game] = []
        self.tables: list[Lobby] = []  # the last lobby of each game that has been left
        self.game: Game | None = None  # None between games
        self.turn: Asking | None = None
        self.time_outs: list[int] = []  # seats
        super().__init__(lines)

    @property
    def playing(self) -> bool:
        return self.game is not None and not self.game.over

    @property
    def has_room_for_a_game(self) -> bool:
        return len(self) + limits.LINES_FOR_A_GAME <= limits.LINES

    def add(self, line: str) -> None:
        super().add(line)
        self.scenes.append(Scene(self.lobby, len(self.games[-1].entries) if self.games else 0, len(self.time_outs)))

    def granting(self, member: str, request: Request) -> Lobby:
        """The lobby if this request came next. Raises `Invalid` if it can't."""
        lobby = granted(self.lobby, member, request)
        if request.verb == "rematch" and (self.playing or not self.has_room_for_a_game):
            raise Denied("no-rematch")
        if request.verb == "back" and (lobby.backings[-1].race, lobby.backings[-1].racer) not in self.open_backings():
            raise Denied("too-late-to-back")
        return lobby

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
        game, turn, lobby = self.game, self.turn, self.lobby
        kind, *given = read_json(line).items(1, 3)
        match kind.value, given:
            case "draw", [value] if game:
                game.enter(None, read_answer(value))
            case "bot", [seat, value] if turn:
                turn.bot(count(seat), read_answer(value))
            case "late", [seat] if turn and lobby.options.timer:
                turn.time_out(count(seat))
                self.time_outs.append(count(seat))
            case "stand-in", [seat] if turn and any(
                c.member in lobby.stood_in for c in lobby.chairs[count(seat) :][:1]
            ):
                turn.time_out(count(seat))
            case "gone" | "back", [member]:
                gone = lobby.gone | {word(member)} if kind.value == "gone" else lobby.gone - {word(member)}
                self.lobby = replace(lobby, gone=gone).settled()
                return False
            case _:
                raise Denied("cannot-come-next")
        return True

    def _signed(self, letter: Letter) -> bool:
        if letter.kind == "ask":
            self._grant(letter.author, Request.read(letter.body))
            return True
        seat, turn = self.lobby.seat_of(letter.author), self.turn
        if seat is None or turn is None or word(letter.body.items(1)[0]) != turn.anchor:
            raise Denied("no-open-question")
        if letter.kind == "answer":
            turn.answer(seat, unpack(letter.body, word, read_answer)[1])
        elif letter.kind == "seal":
            turn.seal(seat, unpack(letter.body, word, word)[1])
        elif letter.kind == "reveal":
            turn.reveal(seat, *unpack(letter.body, word, read_answer, word)[1:])
        else:
            raise Denied("not-a-line")
        return True

    def _grant(self, member: str, request: Request) -> None:
        before, self.lobby = self.lobby, self.granting(member, request)
        if request.verb == "start":
            self.game = Game(self.lobby.setup(count(Field(request.given))))
            self.games.append(self.game)
        elif request.verb == "rematch":
            self.game = None
            self.tables.append(before)
        elif request.verb == "take" and self.turn and (seat := self.lobby.seat_of(member)) is not None:
            self.turn.change_hands(seat)

    def _move_on(self, digest: str) -> None:
        game, turn = self.game, self.turn
        if game is None:
            return
        if turn and turn.complete:
            for seat in sorted(turn.picks):
                game.enter(seat, turn.picks[seat])
            turn = self.turn = None
        if turn is None and game.questions:
            bots = (seat for seat, chair in enumerate(self.lobby.chairs) if chair.bot)
            self.turn = Asking(game.questions, bots, digest, len(self) + 1)
        elif turn and turn.secret and turn.opened_at is None and not (turn.choosing or turn.bots_due):
            turn.opened_at = len(self) + 1
