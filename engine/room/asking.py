"""One wait of the game for its players.

Line-ups are secret, and go in two steps. First every person seals theirs, as a salted hash, or runs out of time. Then
they reveal, and the bots choose.

1. Each seat is answered once: by its person, or by a bot once the person is out of time.
2. Nothing is revealed until all have sealed, and a reveal must match its seal. So nobody can react to another's choice.
3. The game hears of no line-up before it has them all.
"""

from __future__ import annotations

from collections.abc import Iterable
from typing import Literal, TypeAlias

from engine.game import Answer, Question
from engine.game.questions import index_of
from engine.room.wire import Denied, digest_of, encode

Unsealed: TypeAlias = Literal["", "again", "bot"]  # who chooses in place of a seal that can't be opened


def seal_of(anchor: str, seat: int, value: Answer, salt: str) -> str:
    return digest_of(encode([anchor, seat, value, salt]))


class OpenQuestions:
    def __init__(self, questions: dict[int, Question], bots: Iterable[int], anchor: str, asked_at: int) -> None:
        self.questions = questions
        self.anchor = anchor  # the log's digest when this was asked, so an answer fits no other question
        self.asked_at = asked_at
        self.secret = any(question.kind == "line-up" for question in questions.values())
        self.opened_at: int | None = None  # the log's length when revealing began
        self.for_bots = set(bots) & questions.keys()
        self.seals: dict[int, str] = {}
        self.picks: dict[int, Answer] = {}
        self.moved: set[int] = set()  # seats that have passed to another device meanwhile

    @property
    def choosing(self) -> list[int]:
        done = self.for_bots | self.seals.keys() | self.picks.keys()
        return [seat for seat in self.questions if seat not in done]

    @property
    def bots_due(self) -> list[int]:
        return [] if self.choosing else sorted(self.for_bots - self.picks.keys())

    @property
    def people_due(self) -> list[int]:
        if self.opened_at is None:
            return self.choosing
        return [seat for seat in self.seals if seat not in self.picks and seat not in self.for_bots]

    @property
    def complete(self) -> bool:
        return len(self.picks) == len(self.questions)

    def answer(self, seat: int, value: Answer) -> None:
        self._expect(not self.secret and seat in self.choosing)
        self._pick(seat, value)

    def seal(self, seat: int, seal: str) -> None:
        self._expect(self.secret and seat in self.choosing)
        self.seals[seat] = seal

    def check_reveal(self, seat: int, value: Answer, salt: str) -> None:
        self._expect(self.opened_at is not None and seat in self.people_due)
        if seal_of(self.anchor, seat, value, salt) != self.seals[seat]:
            raise Denied("that-is-not-what-was-sealed")
        index_of(value, self.questions[seat].options)

    def reveal(self, seat: int, value: Answer, salt: str) -> None:
        self.check_reveal(seat, value, salt)
        self.picks[seat] = value

    def time_out(self, seat: int) -> None:
        self._expect(seat in self.people_due)
        self.for_bots.add(seat)

    def change_hands(self, seat: int) -> Unsealed:
        """Only the old device can open its seal. The new one chooses again, unless it could have seen a reveal."""
        self.moved.add(seat)
        if seat not in self.seals or seat in self.picks:
            return ""
        if self.opened_at is None:
            del self.seals[seat]
            return "again"
        self.for_bots.add(seat)
        return "bot"

    def bot(self, seat: int, value: Answer) -> None:
        self._expect(seat in self.bots_due)
        self._pick(seat, value)

    def _pick(self, seat: int, value: Answer) -> None:
        index_of(value, self.questions[seat].options)
        self.picks[seat] = value

    @staticmethod
    def _expect(due: bool) -> None:
        if not due:
            raise Denied("it-is-not-that-seats-turn")
