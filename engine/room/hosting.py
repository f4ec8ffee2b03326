"""A host's part in the game: it grants requests, draws the dice, and minds who is late or gone.

1. A die or card is drawn only when the game needs it, so no message and no storage holds one ahead of time.
2. Revealed line-ups, the bots' too, stay in memory until there is one for every seat. Then all are written at once.
3. With no timer, nobody is played for in a game until another player asks for it.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection, Mapping
from random import Random

from engine.game import Answer
from engine.game.luck import StreamLuck
from engine.game.questions import index_of
from engine.room import limits
from engine.room.clocks import Clocks
from engine.room.consensus import Consensus
from engine.room.ledger import Ledger
from engine.room.limits import TokenBucket
from engine.room.messages import Message, Status
from engine.room.router import Router
from engine.room.wire import Denied, encode


class Hosting:
    def __init__(self, core: Consensus[Ledger], router: Router, clocks: Clocks, rng: Random) -> None:
        self._core, self._router, self._clocks, self._luck = core, router, clocks, StreamLuck(rng)
        self._asks: dict[str, TokenBucket] = defaultdict(lambda: TokenBucket(limits.ASK_BURST, limits.ASKS_PER_SECOND))
        self._held_for: object = None
        self._held: dict[tuple[int, bool], str] = {}  # by seat, and whether a bot chose it

    @property
    def revealed(self) -> Collection[int]:
        return [seat for seat, by_bot in self._line_ups() if not by_bot]

    @property
    def bots_due(self) -> list[int]:
        asking = self._core.log.asking
        return [seat for seat in asking.bots_due if (seat, True) not in self._line_ups()] if asking else []

    def grant(self, message: Message, now: float) -> None:
        """Raises `Invalid` for a message that is stale, repeated, illegal or someone else's to write."""
        ledger = self._core.log
        seat = ledger.lobby.seat_of(message.author)
        spare = seat is not None or ledger.has_room_for_a_game  # the end of a long log is kept for the players
        if message.kind == "ask" and not (spare and self._asks[message.author].spend(now)):
            raise Denied("too-many-requests")
        if message.kind == "reveal":
            self._line_ups()[ledger.check_reveal(message), False] = message.wire
            return
        self._core.write(message.wire)
        if message.kind != "ask" and seat is not None:
            self._clocks.answered(seat)

    def answer_for_bot(self, seat: int, value: Answer) -> None:
        asking = self._core.log.asking
        if asking and asking.secret:
            index_of(value, asking.questions[seat].options)
            self._line_ups()[seat, True] = encode(["bot", seat, value])
        else:
            self._write("bot", seat, value)

    def work(self, present: Mapping[str, Status], awake_since: float, now: float) -> None:
        core, ledger = self._core, self._core.log
        if len(ledger) - core.shown >= limits.UNSHOWN_LINES:
            return
        self._mark_absences(present, awake_since, now)
        self._write_line_ups()
        while ledger.game and (chance := ledger.game.chance):
            self._write("draw", self._luck.outcome(ledger.game, chance))
        self._clocks.wind(ledger)
        if (asking := ledger.asking) is None:
            return
        left, revealed = self._clocks.left(ledger), self.revealed
        for seat in [seat for seat in asking.people_due if seat not in revealed]:
            member = ledger.lobby.chairs[seat].member
            if self._stands_in(member, revealing=asking.opened_at is not None):
                self._write("stand-in", seat)
            elif left.get(seat, 1) <= 0 and member not in ledger.lobby.gone:
                self._write("late", seat)
                if member != core.me and member not in present:
                    self._write("gone", member)

    def _write(self, *line: object) -> None:
        self._core.write(encode(line))

    def _line_ups(self) -> dict[tuple[int, bool], str]:
        asking = self._core.log.asking
        if self._held_for != (question := (self._core.term, asking and asking.anchor)):
            self._held_for, self._held = question, {}
        return self._held

    def _write_line_ups(self) -> None:
        asking, held = self._core.log.asking, self._line_ups()
        if asking and held:
            needed = [(seat, seat in asking.for_bots) for seat in asking.questions if seat not in asking.picks]
            if all(key in held for key in needed):
                for key in needed:
                    self._core.write(held[key])

    def _stands_in(self, member: str, revealing: bool) -> bool:
        """At the pace of the show, or a table of stand-ins would finish before anyone could take their seat back."""
        lobby = self._core.log.lobby
        if member not in (lobby.gone | lobby.barred if revealing else lobby.stood_in):
            return False
        return self._clocks.watched(seat for seat, chair in enumerate(lobby.chairs) if chair.member)

    def _mark_absences(self, present: Mapping[str, Status], awake_since: float, now: float) -> None:
        ledger, router = self._core.log, self._router
        lobby = ledger.lobby
        for member in (*lobby.members, *(chair.member for chair in lobby.waiting)):
            waited_for = ledger.playing and not lobby.options.timer and member in lobby.members
            left = router.has_left(member)
            if member == self._core.me or (member in present and not left):
                if member in lobby.gone and not (waited_for and member in present and present[member].away):
                    self._write("back", member)
            elif member not in lobby.gone and not waited_for:
                patience = limits.GONE_FROM_GAME if ledger.playing else limits.GONE_FROM_LOBBY
                # Nobody is to blame for a silence during which this tab was not listening.
                silence = now - max(router.last_heard(member), awake_since)
                if silence >= (limits.GONE_AFTER_LEAVING if left else patience):
                    self._write("gone", member)
