"""Agreement on the log: Raft (Ongaro, 2014, chapters 3 and 4), with no clock, so that no timing can make it unsafe.

Within an era, whatever is lost, repeated, delayed, asleep or restarted:

1. A term has at most one host. A peer votes once in a term, and its vote is stored before it is sent.
2. A host holds every line ever shown. It needs most of its voters, and each votes only for a log as new as its own.
3. A line is shown once most voters have stored it, along with a line of the host's own term. It is then never undone.
4. Voters change one at a time, as soon as the line is written, and only when the last change and the host's own first
   line are shown. So any two groups that could each act as a majority have someone in common. Only a sole voter
   may be exchanged for another, since nobody else could have acted without it.
5. A peer that can't store, or has lost its vote, abstains: nobody counts on it, not even itself.

Only `go_on` breaks the chain. It begins a new era with one voter, and the log of a later era replaces an earlier one's.

In place of Raft's calls and replies, a peer repeats its `RaftState` to everyone. That is at once its request for votes,
its vote, its heartbeat and its receipt for lines. A host encloses an `Excerpt`. `election` decides when to act, and
`ui/devtools/rooms/model.py` tries this module in every order.
"""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence
from typing import Generic, NamedTuple, TypeVar

from engine.room.limits import EXCERPT_BYTES
from engine.room.log import Log, Term
from engine.room.wire import Denied, Field, count, encode, unpack, word

AnyLog = TypeVar("AnyLog", bound=Log)


class RaftState(NamedTuple):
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
    def read(cls, field: Field) -> RaftState:
        return cls(*unpack(field, Term.read, word, Field.truth, Term.read, count, word, count))


class Excerpt(NamedTuple):
    start: int = 0
    base: str = ""  # the digest of the log before these lines
    lines: Sequence[str] = ()


def most_of(voters: Collection[str], group: Collection[str]) -> bool:
    return 2 * sum(voter in group for voter in voters) > len(voters)


class Consensus(Generic[AnyLog]):
    def __init__(self, me: str, log: AnyLog, stored: RaftState | None) -> None:
        self.me, self.log = me, log
        stored = stored or RaftState(log.tip.term, me)  # a vote that can't be read may have been cast
        self.term, self.vote = (stored.term, stored.vote) if stored.term >= log.tip.term else (log.tip.term, me)
        # Others may have counted on lines that a damaged store has lost, so it must still vote as if it had them.
        self._lost = None if log.holds(stored.length, stored.digest) else stored
        self.shown = 0 if self._lost else min(stored.shown, len(log))
        self.host = ""  # of this term, once it has been heard
        self.agreed = 0  # how much of the log is known to be the host's
        self.holds: dict[str, int] = {}  # as host: how much of the log each of the others has stored
        self.undone = 0  # shown moves that have given way to another era
        self.storing = True
        self.forgetful = False  # may have voted, or hosted, beyond what it stored
        self._votes: set[str] | None = None  # as candidate
        self._term_at = 0

    @property
    def leading(self) -> bool:
        return self.host == self.me

    @property
    def raft(self) -> RaftState:
        tip, lost = self.log.tip, self._lost
        end = (lost.last_term, lost.length, lost.digest) if lost else (tip.term, len(self.log), tip.digest)
        return RaftState(self.term, self.vote, self.host == self.me, *end, self.shown)

    @property
    def abstains(self) -> bool:
        return self.forgetful or not self.storing

    @property
    def declared(self) -> RaftState:
        """What the others are told."""
        return RaftState(self.term) if self.abstains and not self.leading else self.raft

    def set_storing(self, storing: bool) -> None:
        recovered, self.storing = storing and not self.storing, storing
        if recovered and self.leading:
            self._show_what_most_hold()

    def hear(self, member: str, theirs: RaftState, excerpt: Excerpt | None = None) -> None:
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
            self._follow(theirs, excerpt)
        elif theirs.vote == member and self._may_vote_for(theirs):
            self.vote = member
        elif theirs.vote == self.me and self._votes is not None:
            self._votes.add(member)
            self._lead_if_elected()

    # Elections.

    def could_win(self, others: Mapping[str, RaftState]) -> bool:
        """Raft's pre-vote. Someone just dropped from the voters may campaign, as nobody else may have that line."""
        tip = self.log.tip
        if self._lost or self.abstains or not tip.term.same_era(self.term):
            return False
        if self.me not in tip.voters | tip.former_voters:
            return False
        mine = self.raft.newness
        return most_of(tip.voters, {self.me, *(member for member in others if others[member].newness <= mine)})

    def campaign(self, above: Term | None = None) -> None:
        term = max(self.term, above or self.term)
        if self._lost or self.abstains or not self.log.tip.term.same_era(term):
            raise Denied("may-not-campaign")
        self._enter(term._replace(number=term.number + 1))
        self.vote, self._votes = self.me, {self.me}
        self._lead_if_elected()

    def go_on(self, since: int, above: Term | None = None) -> None:
        """Hosts with nobody's vote. Lines that others were shown, and that this log lacks, are given up."""
        self._enter(Term(max(self.term, above or self.term).era + 1, since, self.me[:8], 1))
        self.vote, self._lost, self.forgetful = self.me, None, False
        self._lead()

    def _enter(self, term: Term) -> None:
        self.term, self.vote, self.host = term, "", ""
        self.agreed, self.holds, self._votes, self._term_at = 0, {}, None, 0

    def _may_vote_for(self, candidate: RaftState) -> bool:
        return not (self.vote or self.host) and candidate.newness >= self.raft.newness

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

    def hand_over(self, heir: str) -> None:
        """As the only voter. The heir can then elect itself, once it holds this line."""
        self.write(encode(["voters", [heir]]))

    def excerpt(self, start: int, most_bytes: int = EXCERPT_BYTES) -> Excerpt:
        lines, size = [], 0
        for line in self.log.lines[start : start + 400]:
            size += len(line) + 1
            if size > most_bytes:
                break
            lines.append(line)
        return Excerpt(start, self.log.points[start].digest, lines)

    def common(self, landmarks: Sequence[tuple[int, str]]) -> int:
        return max((length for length, digest in landmarks if self.log.holds(length, digest)), default=0)

    def _show_what_most_hold(self) -> None:
        mine = 0 if self.abstains else len(self.log)
        held = sorted(mine if voter == self.me else self.holds.get(voter, 0) for voter in self.log.tip.voters)
        by_most = held[(len(held) - 1) // 2]
        if by_most >= self._term_at:
            self.shown = max(self.shown, by_most)

    # As guest.

    def landmarks(self) -> list[tuple[int, str]]:
        """Points at doubling distances from the end, from which the host can tell where to start sending."""
        lengths = {self.agreed, *(max(len(self.log) + 1 - 2**power, 0) for power in range(16))}
        return [(length, self.log.points[length].digest) for length in sorted(lengths)]

    def _follow(self, host: RaftState, excerpt: Excerpt | None) -> None:
        if excerpt and excerpt.lines and self.log.holds(excerpt.start, excerpt.base):
            for index, line in enumerate(excerpt.lines, excerpt.start):
                if index == len(self.log):
                    self.log.add(line)
                elif self.log.lines[index] != line:
                    self._branch(index, line)
                self.agreed = max(self.agreed, index + 1)
        if self.log.holds(host.length, host.digest):
            self.agreed = max(self.agreed, host.length)
            if self.forgetful:
                self.forgetful, self.vote = False, self.host
            if self._lost and host.newness >= self._lost.newness:
                self._lost = None
        self.shown = max(self.shown, min(host.shown, self.agreed))

    def _branch(self, index: int, line: str) -> None:
        points = self.log.points
        self.log = type(self.log)([*self.log.lines[:index], line])
        self.undone += max(points[self.shown].moves - points[index].moves, 0)
        self.agreed, self.shown = index, min(self.shown, index)
