"""One wait of the game for its players.

Line-ups are secret, and go in three stages. First every person seals theirs, as a salted hash, or runs out of time.
Then the bots choose, openly: no person can still react, and no seal is yet open. Last, the people reveal. So a bot's
choice is never a secret that could leave with a host, and the game hears of no line-up before it has them all.
"""

from __future__ import annotations

from collections.abc import Iterable

from engine.game import Answer, Question
from engine.game.questions import index_of
from engine.room.wire import Denied, digest_of, encode


def seal_of(anchor: str, seat: int, value: Answer, salt: str) -> str:
    return digest_of(encode([anchor, seat, value, salt]))


class Asking:
    def __init__(self, questions: dict[int, Question], bots: Iterable[int], anchor: str, asked_at: int) -> None:
        self.questions = questions
        self.anchor = anchor  # the log's digest when this was asked, so an answer fits no other question
        self.asked_at = asked_at
        self.secret = any(question.kind == "line-up" for question in questions.values())
        self.opened_at: int | None = None  # the log's length when revealing began
        self.for_bots = set(bots) & questions.keys()
        self.seals: dict[int, str] = {}
        self.picks: dict[int, Answer] = {}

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

    def reveal(self, seat: int, value: Answer, salt: str) -> None:
        self._expect(self.opened_at is not None and seat in self.people_due)
        if seal_of(self.anchor, seat, value, salt) != self.seals[seat]:
            raise Denied("that-is-not-what-was-sealed")
        self._pick(seat, value)

    def time_out(self, seat: int) -> None:
        self._expect(seat in self.people_due)
        self.for_bots.add(seat)

    def change_hands(self, seat: int) -> None:
        """Only the old device can open its seal. The new one chooses again, unless it could have seen a pick."""
        if seat in self.seals and seat not in self.picks:
            if self.opened_at is None and not self.picks:
                del self.seals[seat]
            else:
                self.for_bots.add(seat)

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
