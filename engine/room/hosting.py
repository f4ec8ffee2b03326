"""A host's duties, for one term: it orders the log, draws from its own secure source, and runs the clocks."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Mapping
from random import Random

from engine.game import Field
from engine.room import limits
from engine.room.clocks import Clocks, Pace
from engine.room.election import enough
from engine.room.ledger import Ledger
from engine.room.letters import Denied, Letter, Status, encode, unpack
from engine.room.limits import LIVE, SILENCE, TokenBucket


class Hosting:
    def __init__(self, me: str, ledger: Ledger, rng: Random, pace: Pace, last_heard: Callable[[str], float]) -> None:
        self.me, self.ledger, self._rng = me, ledger, rng
        self.clocks = Clocks(ledger, pace)
        self.running = False  # enough people are here for the game to go on
        self._term_at = len(ledger)
        self._holds: dict[str, int] = {}
        self._kept_up_at = {member: last_heard(member) for member in ledger.lobby.members}
        self._asks: dict[str, TokenBucket] = defaultdict(lambda: TokenBucket(limits.ASK_BURST, limits.ASKS_PER_SECOND))
        self._pages: dict[str, TokenBucket] = defaultdict(
            lambda: TokenBucket(limits.PAGE_BURST, limits.PAGES_PER_SECOND)
        )

    def write(self, *line: object) -> None:
        self.ledger.add(encode(line))

    def begin_term(self, after: int) -> None:
        self.write("term", max(after, self.ledger.epoch) + 1, self.me)
        self._term_at = len(self.ledger)

    def woke(self, now: float) -> None:
        """Nobody is to blame for a silence during which this tab was not listening."""
        self._kept_up_at = dict.fromkeys(self._kept_up_at, now - LIVE)

    def hear(self, member: str, status: Status, now: float) -> None:
        if status.host != self.me:
            return
        if self.ledger.holds(status.length, status.digest):
            if status.length == len(self.ledger) or status.length > self._holds.get(member, 0):
                self._kept_up_at[member] = now
            self._holds[member] = status.length
        elif status.epoch >= self.ledger.epoch and member in self.ledger.lobby.members and self._may_ask(member, now):
            # Their history lost to this one, which must now also count as the newer in any election.
            self.begin_term(min(status.epoch, self.ledger.epoch + 1000))

    def grant(self, letter: Letter, now: float) -> None:
        """Raises `Invalid` for a request that is stale, repeated, illegal or someone else's to make."""
        ledger, seat = self.ledger, self.ledger.lobby.seat_of(letter.author)
        if letter.kind in ("answer", "seal", "reveal") and seat is not None:
            ledger.add(letter.wire)
            self.clocks.answered(seat)
        elif not self._may_ask(letter.author, now):
            raise Denied("too-many-requests")
        elif letter.kind == "sit":
            lobby = ledger.lobby.seating(letter.author, unpack(letter.body, Field.text)[0])
            if lobby != ledger.lobby and len(ledger) + limits.LINES_FOR_A_GAME < limits.LINES:
                self.write("lobby", lobby)
                self._kept_up_at[letter.author] = now
        elif letter.kind == "stand" and seat is not None:
            self.write("lobby", ledger.lobby.with_chair(seat, None))
        elif letter.kind == "rematch" and seat is not None:
            self.write("rematch")
        else:
            raise Denied("no-such-request")

    def go_on_without_the_absent(self, present: Mapping[str, Status]) -> None:
        for member in self.ledger.voters:
            if member != self.me and (member not in present or present[member].host != self.me):
                self.write("away", member)

    def work(self, present: Mapping[str, Status], shown: int, online: bool, elapsed: float, now: float) -> int:
        """Does whatever is due, and returns how many lines may be shown."""
        ledger = self.ledger
        here = {self.me} | {member for member in present if now - self._kept_up_at.get(member, 0) < LIVE}
        for member in sorted(ledger.away & here):
            if self._holds.get(member, 0) >= shown:
                self.write("back", member)
        self.running = enough(here, ledger.voters, half_will_do=online)
        if self.running:
            for member in ledger.voters:
                if member != self.me and now - self._kept_up_at.setdefault(member, now) >= SILENCE:
                    self.write("away", member)
            self.clocks.run(elapsed)
            if len(ledger) - shown < limits.UNSHOWN_LINES:
                self._play_on()
        held = sorted(len(ledger) if member == self.me else self._holds.get(member, 0) for member in ledger.voters)
        by_most = held[(len(held) - 1) // 2]
        # Older lines are safe only once a line of this term is, as in Raft.
        return max(shown, by_most) if by_most >= self._term_at else shown

    def _play_on(self) -> None:
        ledger = self.ledger
        while ledger.game and ledger.game.chance:
            self.write("draw", self._rng.choice(ledger.game.chance.options))
        for seat, left in self.clocks.left().items():
            gone = ledger.lobby.chairs[seat].member in ledger.away and ledger.missed[seat] >= limits.MISSES
            if left <= 0 or gone:
                self.write("late", seat)

    def may_fetch(self, member: str, now: float) -> bool:
        return self._pages[member].spend(now)

    def _may_ask(self, member: str, now: float) -> bool:
        return self._asks[member].spend(now)
