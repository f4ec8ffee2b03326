"""Agreement on the log: Raft (Ongaro, 2014, chapters 3 and 4), with no clock, so that no timing can make it unsafe.

Within an era, whatever is lost, repeated, delayed, asleep or restarted:

1. A term has at most one host. A peer votes once in a term, and its vote is stored before it is sent.
2. A host holds every line ever shown. It needs most of its voters, and each votes only for a log as new as its own.
3. A line is shown once most voters have stored it, along with a line of the host's own term. It is then never undone.
4. Voters change one at a time, as soon as the line is written, and only when the last change and the host's own first
   line are shown. So any two groups that could each act as a majority have someone in common.

Only `go_on` breaks the chain. It begins a new era with one voter, and the log of a later era replaces an earlier one's.

In place of Raft's calls and replies, a peer repeats its `Standing` to everyone. That is at once its request for votes,
its vote, its heartbeat and its receipt for lines. A host encloses a `Page`. `election` decides when to act, and
`ui/devtools/rooms/model.py` tries this module in every order.
"""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence
from typing import Generic, NamedTuple, TypeVar

from engine.room.limits import PAGE_BYTES
from engine.room.log import Log, Term
from engine.room.wire import Denied, Field, count, encode, unpack, word

AnyLog = TypeVar("AnyLog", bound=Log)


class Standing(NamedTuple):
    """What a peer says of itself. It must be stored, with the log, before it is sent."""

    term: Term = Term()
    vote: str = ""
    leading: bool = False
    last_term: Term = Term()
    length: int = 0
    digest: str = ""
    shown: int = 0

    @property
    def newness(self) -> tuple[Term, int]:
        return self.last_term, self.length

    @classmethod
    def read(cls, field: Field) -> Standing:
        return cls(*unpack(field, Term.read, word, Field.truth, Term.read, count, word, count))


class Page(NamedTuple):
    start: int = 0
    base: str = ""  # the digest of the log before these lines
    lines: Sequence[str] = ()


def most_of(voters: Collection[str], group: Collection[str]) -> bool:
    return 2 * sum(voter in group for voter in voters) > len(voters)


class Consensus(Generic[AnyLog]):
    def __init__(self, me: str, log: AnyLog, stored: Standing | None) -> None:
        self.me, self.log = me, log
        stored = stored or Standing(log.tip.term, me)  # a vote that can't be read may have been cast
        self.term, self.vote = (stored.term, stored.vote) if stored.term >= log.tip.term else (log.tip.term, me)
        # Others may have counted on lines that a damaged store has lost, so it must still vote as if it had them.
        self._lost = None if log.holds(stored.length, stored.digest) else stored
        self.shown = 0 if self._lost else min(stored.shown, len(log))
        self.host = ""  # of this term, once it has been heard
        self.agreed = 0  # how much of the log is known to be the host's
        self.holds: dict[str, int] = {}  # as host: how much of the log each of the others has stored
        self.undone = 0  # shown moves that have given way to another era
        self._votes: set[str] | None = None  # as candidate
        self._term_at = 0

    @property
    def leading(self) -> bool:
        return self.host == self.me

    @property
    def standing(self) -> Standing:
        tip, lost = self.log.tip, self._lost
        end = (lost.last_term, lost.length, lost.digest) if lost else (tip.term, len(self.log), tip.digest)
        return Standing(self.term, self.vote, self.host == self.me, *end, self.shown)

    def hear(self, member: str, theirs: Standing, page: Page | None = None) -> None:
        """Raises `Invalid` at a line that breaks the rules, keeping those before it."""
        if theirs.term > self.term:
            self._enter(theirs.term)
        if theirs.term < self.term:
            return
        if self.leading:
            if self.log.holds(theirs.length, theirs.digest):
                self.holds[member] = max(self.holds.get(member, 0), theirs.length)
                self._show_what_most_hold()
        elif theirs.leading:
            self.host, self._votes = member, None
            self._follow(theirs, page)
        elif theirs.vote == member and self._may_vote_for(theirs):
            self.vote = member
        elif theirs.vote == self.me and self._votes is not None:
            self._votes.add(member)
            self._lead_if_elected()

    # Elections.

    def could_win(self, others: Mapping[str, Standing]) -> bool:
        """Raft's pre-vote. Someone just dropped from the voters may stand, as nobody else may have that line."""
        tip = self.log.tip
        if self._lost or not tip.term.same_era(self.term) or self.me not in tip.voters | tip.former_voters:
            return False
        mine = self.standing.newness
        return most_of(tip.voters, {self.me, *(member for member in others if others[member].newness <= mine)})

    def stand(self, above: Term | None = None) -> None:
        term = max(self.term, above or self.term)
        if self._lost or not self.log.tip.term.same_era(term):
            raise Denied("may-not-stand")
        self._enter(term._replace(number=term.number + 1))
        self.vote, self._votes = self.me, {self.me}
        self._lead_if_elected()

    def go_on(self, since: int, above: Term | None = None) -> None:
        """Hosts with nobody's vote. Lines that others were shown, and that this log lacks, are given up."""
        self._enter(Term(max(self.term, above or self.term).era + 1, since, self.me[:8], 1))
        self.vote, self._lost = self.me, None
        self._lead()

    def _enter(self, term: Term) -> None:
        self.term, self.vote, self.host = term, "", ""
        self.agreed, self.holds, self._votes, self._term_at = 0, {}, None, 0

    def _may_vote_for(self, candidate: Standing) -> bool:
        return not (self.vote or self.host) and candidate.newness >= self.standing.newness

    def _lead_if_elected(self) -> None:
        if most_of(self.log.tip.voters, self._votes or ()):
            self._lead()

    def _lead(self) -> None:
        self.log.add(encode(["term", self.term, self.me]))
        self.host, self._votes, self._term_at = self.me, None, len(self.log)
        self._show_what_most_hold()

    # As host.

    def write(self, line: str) -> None:
        if not self.leading:
            raise Denied("not-the-host")
        self.log.add(line)
        self._show_what_most_hold()

    @property
    def may_change_voters(self) -> bool:
        return self.leading and self.shown >= self.log.tip.changed_at

    def change_voters(self, member: str) -> None:
        """Adds or drops one. A host that drops itself has handed over: the rest can elect another without it."""
        if not self.may_change_voters:
            raise Denied("one-change-at-a-time")
        self.write(encode(["voters", sorted(self.log.tip.voters ^ {member})]))

    def page(self, start: int) -> Page:
        lines, size = [], 0
        for line in self.log.lines[start : start + 400]:
            size += len(line) + 1
            if size > PAGE_BYTES:
                break
            lines.append(line)
        return Page(start, self.log.points[start].digest, lines)

    def common(self, landmarks: Sequence[tuple[int, str]]) -> int:
        return max((length for length, digest in landmarks if self.log.holds(length, digest)), default=0)

    def _show_what_most_hold(self) -> None:
        held = sorted(len(self.log) if voter == self.me else self.holds.get(voter, 0) for voter in self.log.tip.voters)
        by_most = held[(len(held) - 1) // 2]
        if by_most >= self._term_at:
            self.shown = max(self.shown, by_most)

    # As guest.

    def landmarks(self) -> list[tuple[int, str]]:
        """Points at doubling distances from the end, from which the host can tell where to start sending."""
        lengths = {self.agreed, *(max(len(self.log) + 1 - 2**power, 0) for power in range(16))}
        return [(length, self.log.points[length].digest) for length in sorted(lengths)]

    def _follow(self, host: Standing, page: Page | None) -> None:
        if page and page.lines and self.log.holds(page.start, page.base):
            for index, line in enumerate(page.lines, page.start):
                if index == len(self.log):
                    self.log.add(line)
                elif self.log.lines[index] != line:
                    self._branch(index, line)
                self.agreed = max(self.agreed, index + 1)
        if self.log.holds(host.length, host.digest):
            self.agreed = max(self.agreed, host.length)
            if self._lost and host.newness >= self._lost.newness:
                self._lost = None
        self.shown = max(self.shown, min(host.shown, self.agreed))

    def _branch(self, index: int, line: str) -> None:
        points = self.log.points
        self.log = type(self.log)([*self.log.lines[:index], line])
        self.undone += max(points[self.shown].moves - points[index].moves, 0)
        self.agreed, self.shown = index, min(self.shown, index)
