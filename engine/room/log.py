"""A hash-chained list of lines. Two kinds say who hosts and who votes; a subclass gives meaning to the rest.

1. A digest stands for the whole log up to it.
2. A line is taken whole or not at all. Terms only rise, and voters change one at a time.
"""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from engine.room import limits
from engine.room.wire import Denied, Field, count, digest_of, read_json, unpack, word, words


class Term(NamedTuple):
    """Raft's term is `number`. The rest names the era, which begins when a room is made or a person presses Go on."""

    era: int = 0
    since: int = 0  # the room's age from which this era's history claims to have been played
    by: str = ""  # tells apart two eras that began at once
    number: int = 0

    def same_era(self, other: Term) -> bool:
        return self[:3] == other[:3]

    @classmethod
    def read(cls, field: Field) -> Term:
        return cls(*unpack(field, count, count, word, count))


class Checkpoint(NamedTuple):
    """How things stood after some number of lines."""

    digest: str = ""
    term: Term = Term()
    host: str = ""
    voters: frozenset[str] = frozenset()
    former_voters: frozenset[str] = frozenset()
    changed_at: int = 0  # the log's length after the last line about the term or the voters
    moves: int = 0  # lines that a player would miss


class Log:
    def __init__(self, lines: Iterable[str] = ()) -> None:
        self.lines: list[str] = []
        self.points = [Checkpoint()]
        self.tip = self.points[0]
        for line in lines:
            self.add(line)

    def __len__(self) -> int:
        return len(self.lines)

    def holds(self, length: int, digest: str) -> bool:
        """Whether a log of this length and digest is the start of this one."""
        return length <= len(self.lines) and self.points[length].digest == digest

    def add(self, line: str) -> None:
        """Raises `Invalid`, changing nothing, unless the line may come next."""
        if len(self) >= limits.LINES or len(line) > limits.HEAD_BYTES or "\n" in line:
            raise Denied("too-long")
        tip, digest, length = self.tip, digest_of(self.tip.digest, line), len(self) + 1
        if line.startswith('["term",'):
            _, term, host = unpack(read_json(line), word, Term.read, word)
            if term <= tip.term:
                raise Denied("old-term")
            voters, former = (tip.voters, tip.former_voters) if term.same_era(tip.term) else (frozenset([host]),) * 2
            tip = Checkpoint(digest, term, host, voters, former, length, tip.moves)
        elif line.startswith('["voters",'):
            voters = frozenset(unpack(read_json(line), word, words)[1])
            handed_over = len(voters) == len(tip.voters) == 1 and voters != tip.voters
            if not (handed_over or (voters and len(voters ^ tip.voters) == 1)):
                raise Denied("not-one-change")
            tip = Checkpoint(digest, tip.term, tip.host, voters, tip.voters, length, tip.moves)
        else:
            tip = tip._replace(digest=digest, moves=tip.moves + self._apply(line, digest))
        self.lines.append(line)
        self.points.append(tip)
        self.tip = tip

    def _apply(self, line: str, digest: str) -> bool:
        """Whether the line is a move."""
        return True
