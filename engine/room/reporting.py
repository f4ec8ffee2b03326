"""Tells the others this tab's status, with a host's new lines, and sends its other messages by the way that fits.

1. Over links, every change is told at once, and a heartbeat repeats it. A guest's receipts go to the host alone.
2. On the lane, only a change that someone there must act on is told. The rest rides along with it.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence

from engine.room import limits
from engine.room.consensus import Consensus
from engine.room.lane import Lane, Needs
from engine.room.ledger import Ledger
from engine.room.limits import EXCERPT_BYTES, LANE_EXCERPT_BYTES, NEVER, TokenBucket
from engine.room.messages import HostStatus, Status, write_status
from engine.room.router import Router

ANYONE = ""  # whom a tab misses until it has met the room
LANE_LINES = 40  # whoever on the lane lacks more must ask


class Reporter:
    def __init__(self, core: Consensus[Ledger], router: Router, hosted: Callable[[int, int], HostStatus]) -> None:
        """`hosted` gives what a host adds to its status, with lines from a start and up to a size."""
        self._core, self._router, self._hosted = core, router, hosted
        self.lane = Lane(router)
        self.said: Status | None = None
        self._status: Status | None = None
        self._heartbeat_at = self._said_at = NEVER
        self._awake_since = router.now
        self._fetches: dict[str, int] = {}  # by member: the line from which they need the log
        self._served: dict[str, TokenBucket] = defaultdict(
            lambda: TokenBucket(limits.EXCERPT_BURST, limits.EXCERPTS_PER_SECOND)
        )
        self._changed = ("", router.now)  # the log's digest, and since when
        self._lane_presence = "awake"
        self._lane_showing: tuple[int, ...] = ()
        self._lane_lengths = (0, 0)  # of the log at the last two events, so that each makes good the one before

    def woke(self) -> None:
        self._awake_since = self._router.now
        self.lane.woke()

    def send(self, kind: str, body: Sequence[object], to: str = "") -> None:
        slow = self._router.on_lane(to)
        if slow or (not to and self.lane.members):
            self.lane.queue(kind, body, to)
        if not slow:
            self._router.send(kind, body, to)

    def serve(self, member: str, start: int) -> None:
        if self._core.leading and self._served[member].spend(self._router.now):
            self._fetches[member] = start

    def on_links(self, status: Status) -> None:
        self._status = status
        self._report(status)
        for member in [member for member in self._fetches if not self._router.on_lane(member)]:
            body, lines = self._write(status, self._fetches.pop(member), EXCERPT_BYTES)
            self._router.send("status", body, member, lines)

    def on_lane(self, present: Mapping[str, Status], free: bool, bots_due: bool) -> None:
        core, lane, status = self._core, self.lane, self._status
        if status is None:
            return
        if self._changed[0] != core.log.tip.digest:
            self._changed = core.log.tip.digest, self._router.now
        if not free and status.presence in ("awake", self._lane_presence):
            return
        news = self._news(status)
        last_word = status.presence not in ("awake", self._lane_presence) and lane.has_news(news)  # there is no later
        due = free and (lane.is_due(news, self._needs(status, present), self._changed[1], bots_due) or self._fetches)
        if not (due or last_word):
            return
        before, last = self._lane_lengths
        self._lane_presence, self._lane_lengths = status.presence, (last, len(core.log))
        lane.send(news, *self._write(status, max(before, len(core.log) - LANE_LINES), LANE_EXCERPT_BYTES))
        if member := next(iter(self._fetches), ""):
            body, lines = self._write(status, self._fetches.pop(member), LANE_EXCERPT_BYTES)
            self._router.send_on_lane("status", body, member, lines)

    def _write(self, status: Status, start: int, most_bytes: int) -> tuple[list[object], Sequence[str]]:
        if not self._core.leading:
            return write_status(status, None), ()
        hosted = self._hosted(min(start, len(self._core.log)), most_bytes)
        return write_status(status, hosted), hosted.excerpt.lines

    def _report(self, status: Status) -> None:
        core, router, now, said = self._core, self._router, self._router.now, self.said
        heartbeat = router.heartbeat_due or now - self._heartbeat_at >= limits.HEARTBEAT
        unheard = core.leading and core.shown < len(core.log) and now - self._said_at >= limits.RESEND
        if status == said and not (heartbeat or unheard):
            return
        start, to = len(core.log) - 1, ""
        if core.leading:
            if said and said.raft.term == core.term:
                start = said.raft.length
            if unheard or not status.host:
                start = min(start, *(core.holds.get(voter, start) for voter in core.log.tip.voters))
        elif said and status[1:] == said[1:] and status.host and status.raft.term == said.raft.term:
            to = status.host  # only the log has changed, and the others can wait for a heartbeat
            receipt = status.raft.digest != said.raft.digest and core.me in core.log.lobby.may_host
            if not (receipt or heartbeat):
                return
        self.said, self._said_at = status, now
        body, lines = self._write(status, start, EXCERPT_BYTES)
        if heartbeat:
            self._heartbeat_at = now
            router.send_heartbeat(body, lines)
        else:
            router.send("status", body, to, lines)

    def _news(self, status: Status) -> object:
        core, raft, on_lane = self._core, status.raft, self._router.on_lane
        voters, game = core.log.tip.voters, core.log.game
        if core.leading:
            log: object = raft.shown, any(map(on_lane, voters)) and raft.digest
        else:
            log = (not status.host or (core.me in voters and on_lane(status.host))) and raft.digest
        # A big screen says when it has shown all there is, not each step on the way.
        shown_all = game is not None and status.showing == (len(core.log.games), len(game.events))
        showing = status.showing if shown_all or not (game and status.showing) else self._lane_showing
        self._lane_showing = showing
        return raft.term, raft.vote, log, status[1:-1], showing

    def _needs(self, status: Status, present: Mapping[str, Status]) -> Needs:
        core, ledger = self._core, self._core.log
        lobby, hosting = ledger.lobby, status.host == core.me
        absent = (member for member in lobby.may_host - {core.me} if member not in present)
        missing = frozenset(member for member in absent if not self._said_goodbye(member, hosting))
        if not core.leading:
            host = present.get(core.host)
            behind = host is not None and not ledger.holds(host.raft.length, host.raft.digest)
            minded = [member for member in present if member == core.host or not status.host]
            screens = [screen for screen in lobby.screens if screen in present]
            missing = missing if status.host or lobby.may_host else frozenset([ANYONE])
            return Needs([*minded, *screens], [*minded, *screens], [core.host] * behind, missing, not status.host)
        awaited = {*ledger.tip.voters, *lobby.screens}
        if ledger.asking:
            awaited.update(lobby.chairs[seat].member for seat in ledger.asking.people_due)
        elif not lobby.in_game:
            awaited.update(lobby.members)
        behind_me = [member for member in awaited if core.holds.get(member, 0) < len(ledger)]
        return Needs(present, awaited, behind_me, missing, True)

    def _said_goodbye(self, member: str, hosting: bool) -> bool:
        """Then they will call when they are back, unless this tab was asleep at the time."""
        contact = self._router.contacts.get(member)
        if not (contact and contact.status) or self._router.last_heard(member) < self._awake_since:
            return False
        return contact.status.presence == "leaving" or (hosting and contact.status.presence == "hidden")
