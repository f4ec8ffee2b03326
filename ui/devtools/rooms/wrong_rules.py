"""Rules that look reasonable and are not. The model must find the fault in each, or its silence would mean nothing.

The first three are those of protocol 1.
"""

from __future__ import annotations

from collections.abc import Mapping
from typing import ClassVar, NamedTuple

from engine.room.consensus import Consensus, Excerpt, RaftState, most_of
from engine.room.log import Log, Term
from ui.devtools.rooms.model import STALLED, TWO_HOSTS, UNDONE, StepBudget


class AnyHostWillDo(Consensus[Log]):
    def hear(self, member: str, theirs: RaftState, excerpt: Excerpt | None = None) -> None:
        if theirs.leading and not self.leading and theirs.term < self.term:
            self._enter(theirs.term)
        super().hear(member, theirs, excerpt)


class HalfWillDo(Consensus[Log]):
    def _lead_if_elected(self) -> None:
        voters = self.log.tip.voters
        if 2 * len(voters & (self._votes or set())) >= len(voters):
            self._lead()


class LastHostWinsTies(HalfWillDo):
    """Terms are counted from the log, so two can share one. Each backs the newest log, then its own last host."""

    last_hosts: ClassVar[dict[str, str]] = {}  # by digest, for `could_win` to know whom the others would back

    @property
    def raft(self) -> RaftState:
        self.last_hosts[self.log.tip.digest] = self.log.tip.host
        return super().raft

    def campaign(self, above: Term | None = None) -> None:
        self.term = self.log.tip.term
        super().campaign()

    def hear(self, member: str, theirs: RaftState, excerpt: Excerpt | None = None) -> None:
        if theirs.leading and self.leading and theirs.term == self.term:
            self._enter(self.term)
        super().hear(member, theirs, excerpt)

    def could_win(self, others: Mapping[str, RaftState]) -> bool:
        everyone, voters = {**others, self.me: self.raft}, self.log.tip.voters

        def backed_by(voter: str) -> str:
            last_host = self.last_hosts[everyone[voter].digest]
            return max(sorted(voters), key=lambda member: (everyone[member].newness, member == last_host))

        return most_of(voters, [voter for voter in voters if backed_by(voter) == self.me])


class AnyLogWillDo(Consensus[Log]):
    def _may_vote_for(self, candidate: RaftState) -> bool:
        return not (self.vote or self.host)


class VotesAreForgotten(Consensus[Log]):
    def __init__(self, me: str, log: Log, stored: RaftState) -> None:
        super().__init__(me, log, stored._replace(vote=""))


class ChangesNeedNotWait(Consensus[Log]):
    @property
    def may_change_voters(self) -> bool:
        return self.leading


class WrongRule(NamedTuple):
    about: str
    kind: type[Consensus[Log]]
    voters: int
    budget: StepBudget
    fault: str


WRONG_RULES = (
    WrongRule("an old host that wakes is followed again", AnyHostWillDo, 3, StepBudget(1, moves=1), UNDONE),
    WrongRule("half of the voters can elect a host", HalfWillDo, 2, StepBudget(1, changes=1), UNDONE),
    WrongRule("a tie goes to whoever each thinks hosted last", LastHostWinsTies, 2, StepBudget(2, restarts=2), STALLED),
    WrongRule("a vote goes to an older log", AnyLogWillDo, 3, StepBudget(1, moves=1), UNDONE),
    WrongRule("a restart forgets a vote", VotesAreForgotten, 3, StepBudget(2, restarts=1), TWO_HOSTS),
    WrongRule("voters change before the last change is shown", ChangesNeedNotWait, 3, StepBudget(1, changes=2), UNDONE),
)
