"""The room's log, and all that follows from it. Every peer keeps one, and checks each line for itself.

A line is a person's signed letter (`answer`, `seal`, `reveal`) or a host's JSON list, as matched in `_apply`.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from engine.game import Field, Game
from engine.game.questions import read_answer
from engine.room import limits
from engine.room.asking import Asking
from engine.room.letters import Denied, digest_of, read_json, read_letter, unpack, word
from engine.room.lobby import STAND_IN, Chair, Lobby

BOOKKEEPING = ("term", "away", "back")


class Point(NamedTuple):
    """How things stood after some number of lines."""

    digest: str = ""
    moves: int = 0  # lines other than bookkeeping
    games: int = 0  # started so far
    entries: int = 0  # of the latest game


class Ledger:
    def __init__(self, lines: Iterable[str] = ()) -> None:
        self.lines: list[str] = []
        self.points = [Point()]
        self.epoch, self.host = 0, ""
        self.lobby = Lobby()
        self.away: set[str] = set()
        self.removed: set[str] = set()
        self.games: list[Game] = []
        self.tables: list[Lobby] = []  # who played each
        self.game: Game | None = None  # None in the lobby
        self.turn: Asking | None = None
        self.missed: Counter[int] = Counter()  # choices in a row, by seat
        self.time_outs: list[tuple[int, int]] = []  # the line, and the seat
        for line in lines:
            self.add(line)

    def __len__(self) -> int:
        return len(self.lines)

    @property
    def digest(self) -> str:
        return self.points[-1].digest

    @property
    def voters(self) -> list[str]:
        return [member for member in self.lobby.members if member not in self.away]

    @property
    def playing(self) -> bool:
        return self.game is not None and not self.game.over

    def holds(self, length: int, digest: str) -> bool:
        """Whether a log of this length and digest is the start of this one."""
        return 0 <= length <= len(self) and self.points[length].digest == digest

    def add(self, line: str) -> None:
        """Raises `Invalid`, changing nothing, unless the line may come next."""
        if len(self) >= limits.LINES or len(line) > limits.HEAD_BYTES or "\n" in line:
            raise Denied("the-line-or-the-log-is-too-long")
        kind = self._apply(line) if line.startswith("[") else self._apply_signed(line)
        last = self.points[-1]
        digest = digest_of(last.digest, line)
        self.lines.append(line)
        self._move_on(digest)
        entries = len(self.games[-1].entries) if self.games else 0
        self.points.append(Point(digest, last.moves + (kind not in BOOKKEEPING), len(self.games), entries))

    def _apply(self, line: str) -> str:
        game, turn, members = self.game, self.turn, self.lobby.members
        match said := read_json(line).value:
            case ["term", int(epoch), str(host)] if self.epoch < epoch < 10**9 and (host in members or not self):
                self.epoch, self.host = epoch, host
                self.away.discard(host)
            case ["away", str(member)] if member in members and member != self.host:
                self.away.add(member)
            case ["back", str(member)] if member in self.away:
                self.away.remove(member)
            case ["lobby", value] if game is None:
                lobby = Lobby.read(Field(value))
                if self.host not in lobby.members or self.removed & set(lobby.members):
                    raise Denied("the-host-must-sit-and-the-removed-must-not")
                self.lobby = lobby
                self.away &= set(lobby.members)
            case ["remove", str(member)] if member in members and member != self.host:
                self._remove(member)
            case ["start"] if game is None:
                self.game = Game(self.lobby.setup())
                self.games.append(self.game)
                self.tables.append(self.lobby)
                self.missed.clear()
            case ["rematch"] if game and game.over and len(self) + limits.LINES_FOR_A_GAME <= limits.LINES:
                self.game = None
            case ["draw", value] if game:
                game.enter(None, read_answer(Field(value)))
            case ["late", int(seat)] if turn:
                turn.time_out(int(seat))
                self.missed[seat] += 1
                self.time_outs.append((len(self), int(seat)))
            case ["bot", int(seat), value] if turn:
                turn.bot(int(seat), read_answer(Field(value)))
            case _:
                raise Denied("that-line-cant-come-next")
        return str(said[0])

    def _apply_signed(self, line: str) -> str:
        letter, turn = read_letter(line), self.turn
        seat = self.lobby.seat_of(letter.author)
        if seat is None or turn is None or word(letter.body.items(1)[0]) != turn.anchor:
            raise Denied("that-answers-no-open-question")
        if letter.kind == "answer":
            turn.answer(seat, unpack(letter.body, word, read_answer)[1])
        elif letter.kind == "seal":
            turn.seal(seat, unpack(letter.body, word, word)[1])
        elif letter.kind == "reveal":
            turn.reveal(seat, *unpack(letter.body, word, read_answer, word)[1:])
        else:
            raise Denied("that-letter-is-no-answer")
        self.missed[seat] = 0
        return letter.kind

    def _remove(self, member: str) -> None:
        seat = [chair.member for chair in self.lobby.chairs].index(member)
        heir = Chair(self.lobby.chairs[seat].name, STAND_IN) if self.game else None
        self.lobby = self.lobby.with_chair(seat, heir)
        if self.game:
            self.tables[-1] = self.lobby
        self.removed.add(member)
        self.away.discard(member)
        if self.turn and seat in self.turn.questions:
            self.turn.for_bots.add(seat)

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
            self.turn = Asking(game.questions, bots, digest, len(self))
        elif turn and turn.secret and turn.opened_at is None and not (turn.choosing or turn.bots_due):
            turn.opened_at = len(self)
