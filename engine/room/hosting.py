"""A host's part in the game: it grants requests, draws from its own secure source, and minds who is late or gone."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Mapping
from random import Random

from engine.room import limits
from engine.room.clocks import Clocks
from engine.room.consensus import Consensus
from engine.room.ledger import Ledger
from engine.room.letters import Letter, Status
from engine.room.limits import TokenBucket
from engine.room.post import Post
from engine.room.wire import Denied, encode


class Hosting:
    def __init__(self, core: Consensus[Ledger], post: Post, clocks: Clocks, rng: Random) -> None:
        self._core, self._post, self._clocks, self._rng = core, post, clocks, rng
        self._asks: dict[str, TokenBucket] = defaultdict(lambda: TokenBucket(limits.ASK_BURST, limits.ASKS_PER_SECOND))

    def write(self, *line: object) -> None:
        self._core.write(encode(line))

    def grant(self, letter: Letter, now: float) -> None:
        """Raises `Invalid` for a letter that is stale, repeated, illegal or someone else's to write."""
        ledger = self._core.log
        seat = ledger.lobby.seat_of(letter.author)
        spare = seat is not None or ledger.has_room_for_a_game  # the end of a long log is kept for the players
        if letter.kind == "ask" and not (spare and self._asks[letter.author].spend(now)):
            raise Denied("too-many-requests")
        self._core.write(letter.wire)
        if letter.kind != "ask" and seat is not None:
            self._clocks.answered(seat)

    def work(self, present: Mapping[str, Status], awake_since: float, now: float) -> None:
        core, ledger = self._core, self._core.log
        if len(ledger) - core.shown >= limits.UNSHOWN_LINES:
            return
        self._mind_the_door(present, awake_since, now)
        while ledger.game and ledger.game.chance:
            self.write("draw", self._rng.choice(ledger.game.chance.options))
        self._clocks.wind(ledger)
        if (turn := ledger.turn) is None:
            return
        left = self._clocks.left(ledger)
        for seat in turn.people_due:
            member = ledger.lobby.chairs[seat].member
            if self._stands_in(member, revealing=turn.opened_at is not None):
                self.write("stand-in", seat)
            elif left.get(seat, 1) <= 0 and member not in ledger.lobby.gone:
                self.write("late", seat)
                if member != core.me and member not in present:
                    self.write("gone", member)

    def _stands_in(self, member: str, revealing: bool) -> bool:
        """At the pace of the show, or a table of stand-ins would finish before anyone could take their seat back."""
        lobby = self._core.log.lobby
        if member not in (lobby.gone | lobby.barred if revealing else lobby.stood_in):
            return False
        return self._clocks.watched(seat for seat, chair in enumerate(lobby.chairs) if chair.member)

    def _mind_the_door(self, present: Mapping[str, Status], awake_since: float, now: float) -> None:
        ledger, post = self._core.log, self._post
        lobby = ledger.lobby
        for member in (*lobby.members, *(chair.member for chair in lobby.waiting)):
            left = post.has_left(member)
            if member == self._core.me or (member in present and not left):
                if member in lobby.gone:
                    self.write("back", member)
            elif member not in lobby.gone:
                patience = limits.GONE_FROM_GAME if ledger.playing else limits.GONE_FROM_LOBBY
                # Nobody is to blame for a silence during which this tab was not listening.
                if now - max(post.last_heard(member), awake_since) >= (limits.GONE_AFTER_LEAVING if left else patience):
                    self.write("gone", member)
