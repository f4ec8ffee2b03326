"""A host keeps the voters to those who are awake, so that a locked phone is never waited for.

A change needs only a majority of the voters that it leaves. So a host can always drop the last guest and play on alone,
and that guest, who can't be elected without the host, is never a rival. A host hands over by dropping itself, which
takes one letter and no reply. The room waits only if most of its voters vanish at once, or the last host is missing.
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping

from engine.room import limits
from engine.room.consensus import Consensus, most_of
from engine.room.ledger import Ledger
from engine.room.letters import Status
from engine.room.post import NEVER, Post

NEARLY_LEVEL = 20  # lines
HIDDEN_RETURN, SCREEN_RETRY, HAND_OVER = 20.0, 30.0, 4.0


class Voters:
    def __init__(self, core: Consensus[Ledger], post: Post) -> None:
        self._core, self._post = core, post
        self._behind: dict[str, tuple[int, float]] = {}  # what each holds, and since when that has not been all
        self._dropped_at: dict[str, float] = {}
        self._offered_at = NEVER  # to a big screen

    def handing_over(self, presence: str, now: float) -> bool:
        core = self._core
        if core.me in core.log.tip.voters:
            return presence == "leaving"
        lately = now - self._dropped_at.get(core.me, NEVER) < HAND_OVER
        return lately or presence == "leaving"

    def review(self, present: Mapping[str, Status], presence: str, settled: bool, online: bool, now: float) -> None:
        """Makes the most pressing change that would leave a working majority."""
        core, voters = self._core, self._core.log.tip.voters
        self._behind = {
            voter: self._behind[voter] if self._behind.get(voter, (-1,))[0] == held else (held, now)
            for voter in voters
            if voter != core.me and (held := core.holds.get(voter, 0)) < len(core.log)
        }
        if not core.may_change_voters:
            return
        for member in self._changes(present, presence, settled, online, now):
            sure = {core.me, *(other for other in present if self._prompt(other, present[other], now))}
            if most_of(voters ^ {member}, sure):
                core.change_voters(member)
                if member in voters:
                    self._dropped_at[member] = now
                return

    def _changes(
        self, present: Mapping[str, Status], presence: str, settled: bool, online: bool, now: float
    ) -> Iterator[str]:
        core, lobby, voters = self._core, self._core.log.lobby, self._core.log.tip.voters
        me, able = core.me, lobby.may_host
        others = sorted(voters - {me})
        if me not in voters:
            if not self.handing_over(presence, now):
                yield me
            return
        if presence == "leaving":
            yield me
        hidden = [voter for voter in others if voter in present and present[voter].presence == "hidden"]
        for voter in others:
            if voter not in present:
                # Of two who can't hear each other, the one that reaches no relay is the one who is missing.
                if settled and (online or len(others) > 1):
                    yield voter
            elif voter not in able or present[voter].presence == "leaving" or self._lag(voter, now) > limits.LIVE:
                yield voter
            elif (hidden or presence == "hidden") and not self._prompt(voter, present[voter], now):
                yield voter  # now, while those who are hidden can still agree to it
        # The last guest stays for as long as it answers, so that a host who closes has someone to hand over to.
        if len(others) > 1:
            yield from hidden
        for member in sorted(able.difference(voters).intersection(present)):
            rested = not others and now - self._dropped_at.get(member, NEVER) > HIDDEN_RETURN
            level = core.holds.get(member, 0) >= max(core.shown - NEARLY_LEVEL, core.log.tip.changed_at)
            if level and (present[member].presence == "awake" or (present[member].presence == "hidden" and rested)):
                yield member
        heirs = {voter for voter in others if voter in present and present[voter].presence == "awake"}
        if me not in able or (heirs and presence == "hidden"):
            yield me
        to_screen = me not in lobby.screens and not heirs.isdisjoint(lobby.screens) and not self._behind
        if to_screen and now - self._offered_at > SCREEN_RETRY:
            self._offered_at = now
            yield me

    def _lag(self, member: str, now: float) -> float:
        return now - self._behind[member][1] if member in self._behind else 0

    def _prompt(self, member: str, status: Status, now: float) -> bool:
        heard = now - self._post.last_heard(member) < limits.PROMPT and status.standing.term == self._core.term
        return heard and status.presence != "leaving" and self._lag(member, now) < limits.LAGGING
