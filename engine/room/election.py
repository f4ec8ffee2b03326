"""When to stand, whom to listen to, and which of two eras gives way. All of it is timing: `consensus` keeps it safe."""

from __future__ import annotations

from collections.abc import Mapping
from random import Random

from engine.room import limits
from engine.room.consensus import Consensus, Page, most_of
from engine.room.ledger import Ledger
from engine.room.letters import Status
from engine.room.limits import TokenBucket
from engine.room.post import NEVER

TURN = 0.7  # seconds between one peer's standing and the next one's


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
        self._vacant_since: float | None = None
        self._answers = TokenBucket(3, 0.2)

    def woke(self, now: float) -> None:
        self.awake_since, self.host, self.ran_at = now, "", NEVER
        self.goes_on, self._vacant_since = False, None

    def stranded(self, now: float) -> bool:
        waited = now >= self.awake_since + limits.FINDING and now >= self.ran_at + limits.ELECTING
        return waited and not self.host and self._core.me in self._core.log.lobby.may_host

    def hear(self, member: str, status: Status, page: Page | None, now: float) -> None:
        core, term = self._core, status.standing.term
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
        core.hear(member, status.standing, page)
        if core.vote == member and voted != (core.term, member):
            self._wait_for_the_count(now)

    def _wait_for_the_count(self, now: float) -> None:
        self._vacant_since = now + self._rng.uniform(1, 2.5)

    def _stays_host(self, member: str, status: Status, now: float) -> bool:
        """A working host answers a later term with a later one still, unless its side slept while theirs played."""
        core, term = self._core, status.standing.term
        if term.same_era(core.term):
            if self._answers.spend(now):
                core.stand(above=term)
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
            here = [member for member, status in present.items() if status.standing.term == core.term]
            works = not handing_over and most_of(core.log.tip.voters, {core.me, *here})
            if works and (now - self.ran_at > limits.BREAK or not attended(present, presence)):
                self.since = age
        else:
            host = present.get(core.host)
            works = host is not None and host.host == core.host and host.standing.term == core.term
        self.host = core.host if works else ""
        if works:
            self.ran_at, self.goes_on, self._vacant_since = now, False, None
        elif presence != "leaving":
            self._fill_vacancy(present, presence, age, now)

    def _fill_vacancy(self, present: Mapping[str, Status], presence: str, age: int, now: float) -> None:
        core = self._core
        for member, status in present.items():
            if status.standing.term > core.term:  # not listened to while there was a host
                self.hear(member, status, None, now)
        if self._vacant_since is None:
            self._vacant_since = now
        here = {member: status for member, status in present.items() if status.presence != "leaving"}
        free = {member: status.standing for member, status in here.items() if status.host in ("", core.host)}
        if not core.leading and core.could_win(free):
            if now - self._vacant_since >= TURN * self._ahead_of_me(here, presence):
                core.stand()
                self._wait_for_the_count(now)
        elif self.stranded(now) and (self.goes_on or any(status.goes_on for status in here.values())):
            able = core.log.lobby.may_host & here.keys()
            if all((here[member].standing.newness, member) < (core.standing.newness, core.me) for member in able):
                core.go_on(age)
                self.since, self.ran_at = age, now

    def _ahead_of_me(self, here: Mapping[str, Status], presence: str) -> int:
        """Peers may rank each other differently. That only changes who stands first."""
        core = self._core
        screens, voters, mine = core.log.lobby.screens, core.log.tip.voters, core.standing.newness
        rank = (core.me in voters, mine, presence == "awake", core.me in screens, core.me)
        # Someone who has not yet seen that the host is gone may have stored its last lines since they spoke.
        return sum(
            (
                True,
                mine if status.host else status.standing.newness,
                status.presence == "awake",
                member in screens,
                member,
            )
            > rank
            for member, status in here.items()
            if member in voters
        )
