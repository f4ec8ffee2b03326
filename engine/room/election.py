"""When to campaign, whom to listen to, and which of two eras gives way. It is all timing: `consensus` keeps it safe.

1. Nobody leaves a host that works, so nobody can seize a room.
2. A new era begins only after a person has pressed Go on, and from the newest log among those present.
3. Of two eras, the earlier is kept only if its side has played without a break since before the later began.
"""

from __future__ import annotations

from collections.abc import Mapping
from random import Random

from engine.room import limits
from engine.room.consensus import Consensus, Excerpt, most_of
from engine.room.ledger import Ledger
from engine.room.limits import NEVER, TokenBucket
from engine.room.messages import Status

STAGGER = 0.7  # seconds between one peer's campaign and the next one's
ON_LANE = 5  # times as long, when a voter is there


def attended(present: Mapping[str, Status], presence: str) -> bool:
    """Whether anyone is looking. A room in which nobody is counts as asleep."""
    return presence == "awake" or any(status.presence == "awake" for status in present.values())


class Election:
    def __init__(self, core: Consensus[Ledger], rng: Random, now: float) -> None:
        self._core, self._rng = core, rng
        self.awake_since = now
        self.host = ""  # the one that this peer sticks to: heard, with enough voters, and not handing over
        self.ran_at = NEVER  # when there last was one
        self.since = 0  # the room's age from which this side has played without a break
        self.goes_on = False  # the person here has pressed Go on
        self.slow = False  # a voter is on the lane
        self._vacant_since: float | None = None
        self._answers = TokenBucket(3, 0.2)

    def woke(self, now: float) -> None:
        self.awake_since, self.host, self.ran_at = now, "", NEVER
        self.goes_on, self._vacant_since = False, None

    def has_waited(self, now: float) -> bool:
        return not self.host and now >= self.awake_since + limits.FINDING and now >= self.ran_at + limits.ELECTING

    def stranded(self, now: float) -> bool:
        return self.has_waited(now) and self._core.me in self._core.log.lobby.may_host

    def hear(self, member: str, status: Status, excerpt: Excerpt | None, now: float) -> None:
        core, term = self._core, status.raft.term
        if term > core.term:
            if max(term.era - core.term.era, term.number - core.term.number) > limits.LEAP:
                return
            if self.host == core.me:
                if self._stays_host(member, status, now):
                    return
            elif self.host not in ("", member):
                return  # so that nobody can seize a working room
            self.host = ""
        voted = core.term, core.vote
        core.hear(member, status.raft, excerpt)
        if core.vote == member and voted != (core.term, member):
            self._wait_for_the_count(now)

    def _wait_for_the_count(self, now: float) -> None:
        self._vacant_since = now + self._rng.uniform(1, 2.5) * (ON_LANE if self.slow else 1)

    def _stays_host(self, member: str, status: Status, now: float) -> bool:
        """A working host answers a later term with a later one still, unless its side slept while theirs played."""
        core, term = self._core, status.raft.term
        if term.same_era(core.term):
            if not core.abstains and self._answers.spend(now):
                core.campaign(above=term)
                self._wait_for_the_count(now)
        elif member in core.log.lobby.may_host:
            if self.since >= term.since:
                return False
            if self._answers.spend(now):
                core.go_on(self.since, above=term)
        return True

    def act(self, present: Mapping[str, Status], handing_over: bool, presence: str, age: int, now: float) -> None:
        core = self._core
        if core.leading:
            voters = core.log.tip.voters
            here = [one for one, status in present.items() if status.raft.term == core.term and not status.abstains]
            # A sole voter that can't store must still seat someone to hand over to.
            works = not handing_over and (voters == {core.me} or most_of(voters, here + [core.me] * core.storing))
            if works and (now - self.ran_at > limits.BREAK or not attended(present, presence)):
                self.since = age
        else:
            host = present.get(core.host)
            works = host is not None and host.host == core.host and host.raft.term == core.term
        self.host = core.host if works else ""
        if works:
            self.ran_at, self.goes_on, self._vacant_since = now, False, None
        elif presence != "leaving":
            self._fill_vacancy(present, presence, age, now)

    def _fill_vacancy(self, present: Mapping[str, Status], presence: str, age: int, now: float) -> None:
        core = self._core
        for member, status in present.items():
            if status.raft.term > core.term:  # not listened to while there was a host
                self.hear(member, status, None, now)
        if self._vacant_since is None:
            self._vacant_since = now
        here = {member: status for member, status in present.items() if status.presence != "leaving"}
        pressed = self.goes_on or any(status.goes_on for status in here.values())
        here = {member: status for member, status in here.items() if not status.abstains}
        free = {member: status.raft for member, status in here.items() if status.host in ("", core.host)}
        if not core.leading and core.could_win(free):
            if now - self._vacant_since >= STAGGER * (ON_LANE if self.slow else 1) * self._ahead_of_me(here, presence):
                core.campaign()
                self._wait_for_the_count(now)
        elif self.stranded(now) and pressed and core.storing:
            able = core.log.lobby.may_host & here.keys()
            if all((here[member].raft.newness, member) < (core.raft.newness, core.me) for member in able):
                core.go_on(age)
                self.since, self.ran_at = age, now

    def _ahead_of_me(self, here: Mapping[str, Status], presence: str) -> int:
        """Peers may rank each other differently. That only changes who campaigns first."""
        core = self._core
        screens, voters, mine = core.log.lobby.screens, core.log.tip.voters, core.raft.newness
        rank = (core.me in voters, mine, presence == "awake", core.me in screens, core.me)
        # Someone who has not yet seen that the host is gone may have stored its last lines since they spoke.
        return sum(
            (
                True,
                mine if status.host else status.raft.newness,
                status.presence == "awake",
                member in screens,
                member,
            )
            > rank
            for member, status in here.items()
            if member in voters
        )
