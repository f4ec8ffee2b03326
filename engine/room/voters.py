"""A host keeps the voters to those who are awake, quick to reach and able to store, so that nobody else is waited for.

1. A change needs only a majority of the voters that it leaves. So a host can always drop the last guest and play on
   alone, and that guest, who can't be elected without the host, is never a rival.
2. A host hands over by dropping itself or, as the only voter, by naming its heir. Either is one message, with no reply.
3. The room waits only if most of its voters vanish at once, or the last host is missing.
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping

from engine.room import limits
from engine.room.consensus import Consensus, most_of
from engine.room.ledger import Ledger
from engine.room.limits import NEVER
from engine.room.messages import Status
from engine.room.router import Router

NEARLY_LEVEL = 20  # lines
HIDDEN_RETURN, SCREEN_RETRY, HAND_OVER = 20.0, 30.0, 4.0


class Voters:
    def __init__(self, core: Consensus[Ledger], router: Router) -> None:
        self._core, self._router = core, router
        self._behind: dict[str, tuple[int, float]] = {}  # what each holds, and since when that has not been all
        self._dropped_at: dict[str, float] = {}
        self._offered_at = NEVER  # to a big screen

    def handing_over(self, presence: str, now: float) -> bool:
        core, voters = self._core, self._core.log.tip.voters
        if core.me in voters:
            return presence == "leaving"
        patience = limits.LANE_LIVE if any(map(self._router.on_lane, voters)) else HAND_OVER
        return presence == "leaving" or core.abstains or now - self._dropped_at.get(core.me, NEVER) < patience

    def review(self, present: Mapping[str, Status], presence: str, settled: bool, online: bool, now: float) -> None:
        """Makes the most pressing change that would leave a working majority."""
        core, voters = self._core, self._core.log.tip.voters
        self._behind = {
            voter: self._behind[voter] if self._behind.get(voter, (-1,))[0] == held else (held, now)
            for voter in voters
            if voter != core.me and (held := core.holds.get(voter, 0)) < len(core.log)
        }
        for member in self._changes(present, presence, settled, online, now) if core.may_change_voters else ():
            sure = {other for other in present if self._prompt(other, present[other], now)}
            if most_of(voters ^ {member}, sure if core.abstains else {core.me, *sure}):
                core.change_voters(member)
                if member in voters:
                    self._dropped_at[member] = now
                break
        if core.log.tip.voters == {core.me} and (heir := self._heir(present, presence, now)):
            core.hand_over(heir)
            self._dropped_at[core.me] = now

    def _able(self, present: Mapping[str, Status]) -> frozenset[str]:
        core = self._core
        abstaining = [member for member, status in present.items() if status.abstains] + [core.me] * core.abstains
        return core.log.lobby.may_host.difference(abstaining)

    def _heir(self, present: Mapping[str, Status], presence: str, now: float) -> str:
        """For a host that should stop, and has no guest whom it could first make a voter."""
        core, router, able = self._core, self._router, self._able(present)
        must = presence == "leaving" or core.abstains
        heirs = [
            (not status.away, router.contacts[member].linked, core.holds.get(member, 0), member)
            for member, status in present.items()
            if member in able and (must or router.on_lane(member)) and self._prompt(member, status, now)
        ]
        if not heirs:
            return ""
        awake, linked, _, heir = max(heirs)
        better = awake and (presence == "hidden" or (linked and not router.working_links))
        return heir if must or better or core.me not in able else ""

    def _changes(
        self, present: Mapping[str, Status], presence: str, settled: bool, online: bool, now: float
    ) -> Iterator[str]:
        core, lobby, voters = self._core, self._core.log.lobby, self._core.log.tip.voters
        me, able, on_lane = core.me, self._able(present), self._router.on_lane
        others = sorted(voters - {me})
        if me not in voters:
            if not self.handing_over(presence, now):
                yield me
            return
        if presence == "leaving" or core.abstains or (len(others) > 1 and all(map(on_lane, others))):
            yield me
        hidden = [voter for voter in others if voter in present and present[voter].presence == "hidden"]
        for voter in others:
            if voter not in present:
                # Of two who can't hear each other, the one that reaches no relay is the one who is missing.
                if settled and (online or len(others) > 1):
                    yield voter
            elif voter not in able or present[voter].presence == "leaving" or self._too_slow(voter, now):
                yield voter
            elif (hidden or presence == "hidden") and not self._prompt(voter, present[voter], now):
                yield voter  # now, while those who are hidden can still agree to it
        # The last guest stays for as long as it answers, so that a host who closes has someone to hand over to.
        if len(others) > 1:
            yield from hidden
        for member in sorted(able.difference(voters).intersection(present)):
            rested = not others and now - self._dropped_at.get(member, NEVER) > HIDDEN_RETURN
            level = core.holds.get(member, 0) >= max(core.shown - NEARLY_LEVEL, core.log.tip.changed_at)
            willing = present[member].presence == "awake" or (present[member].presence == "hidden" and rested)
            if level and willing and not on_lane(member):
                yield member
        heirs = {voter for voter in others if voter in present and present[voter].presence == "awake"}
        if me not in able or (heirs and presence == "hidden"):
            yield me
        to_screen = me not in lobby.screens and not heirs.isdisjoint(lobby.screens) and not self._behind
        if to_screen and now - self._offered_at > SCREEN_RETRY:
            self._offered_at = now
            yield me

    def _too_slow(self, member: str, now: float) -> bool:
        return self._router.on_lane(member) or self._lag(member, now) > limits.LIVE

    def _lag(self, member: str, now: float) -> float:
        return now - self._behind[member][1] if member in self._behind else 0

    def _prompt(self, member: str, status: Status, now: float) -> bool:
        heard = now - self._router.last_heard(member) < limits.PROMPT and status.raft.term == self._core.term
        quick = self._lag(member, now) < (limits.LANE_RESEND if self._router.on_lane(member) else limits.LAGGING)
        return heard and quick and status.presence != "leaving" and not status.abstains
