"""When to speak on the slow lane: the relays' events, which every tab hears, and of which each may send few.

1. It is used only for members whom no link reaches, and to look for those who are missing.
2. Nothing is written until the carrier has an event to spare. So what waits is merged, and a status is never stale.
3. There are no heartbeats or receipts. Each event opens with its author's status, and silence is questioned by a call,
   ever more rarely while nothing happens.
"""

from __future__ import annotations

from collections.abc import Collection, Sequence
from typing import NamedTuple

from engine.room import limits
from engine.room.limits import LANE_RESEND, NEVER
from engine.room.router import Router

LINKS_FIRST = 3.0  # after loading or waking, the time left for links to form
SEEK_AFTER = (0.0, 5.0, 10.0, 20.0, 40.0, 60.0, 120.0)  # each after the one before
QUIET, LONG_QUIET = 20.0, 300.0
GAP = 0.3  # events on different relays would overtake each other
BOTS_FIRST = 1.5  # the longest that news waits for a run of bots' turns to end


class Needs(NamedTuple):
    """Whom this tab must hear from."""

    minded: Collection[str]  # a host minds everyone, and a guest its host
    awaited: Collection[str]  # the room stands still without them
    behind: Collection[str]  # one of us lacks lines that the other has
    missing: frozenset[str]
    persistent: bool  # whether to look for the missing more than once


class Lane:
    def __init__(self, router: Router) -> None:
        self._router = router
        self._queue: dict[object, tuple[str, Sequence[object], str]] = {}
        self._calls: set[str] = set()
        self._news: object = None
        self._news_since: float | None = None
        self._sent_at = self._sought_at = NEVER
        self._seek_from = router.now + LINKS_FIRST
        self._seeks = 0
        self._missing: frozenset[str] = frozenset()

    @property
    def members(self) -> list[str]:
        router = self._router
        return [member for member, contact in router.contacts.items() if contact.on_lane and router.on_lane(member)]

    @property
    def links(self) -> list[str]:
        return [self._router.contacts[member].link for member in self.members]

    def queue(self, kind: str, body: Sequence[object], to: str) -> None:
        """It takes the place of the last of its kind, unless it is a remark."""
        self._queue[(kind, *body) if kind == "say" else kind] = kind, body, "" if kind == "say" else to

    def holds(self, kind: str) -> bool:
        return kind in self._queue

    def call(self, *members: str) -> None:
        self._calls.update(members)

    def woke(self) -> None:
        """Whatever was said meanwhile was missed, so nobody is taken to be here."""
        router = self._router
        in_use = any(contact.on_lane for contact in router.contacts.values())
        self._seek_from, self._seeks = router.now + LINKS_FIRST * (not in_use), 0
        for contact in router.contacts.values():
            contact.on_lane, contact.called_at = False, None

    def rejoined(self) -> None:
        self._seeks = 0
        self.call(*self.members)

    def is_due(self, news: object, needs: Needs, changed_at: float, bots_due: bool) -> bool:
        """`news` is what those on the lane should know of this tab, and `changed_at` when the log last grew."""
        router, now = self._router, self._router.now
        if now - self._sent_at < GAP:
            return False
        if self.has_news(news):
            self._news_since = self._news_since or now
            if not bots_due or now - self._news_since >= BOTS_FIRST:
                return True
        self.call(*(member for member in needs.minded if self._is_too_quiet(member, needs, changed_at)))
        return self._seeks_again(needs) or router.called or bool(self._queue or self._calls)

    def has_news(self, news: object) -> bool:
        return news != self._news and bool(self.members)

    def send(self, news: object, status: Sequence[object], lines: Sequence[str]) -> None:
        router = self._router
        router.open_event(status, lines, self._calls & router.contacts.keys())
        for message in self._queue.values():
            router.send_on_lane(*message)
        self._queue, self._calls = {}, set()
        self._news, self._news_since, self._sent_at = news, None, router.now

    def _is_too_quiet(self, member: str, needs: Needs, changed_at: float) -> bool:
        router, now = self._router, self._router.now
        contact, may_repeat = router.contacts[member], now - self._sent_at >= LANE_RESEND
        if not contact.on_lane:  # a link that has died unseen gives way to the lane before anyone is missed
            awake = contact.status is not None and contact.status.presence == "awake"
            return awake and may_repeat and now - contact.proved_at >= limits.PROMPT
        if contact.called_at is not None:
            return may_repeat
        if member in needs.behind:
            return may_repeat and now - contact.lane_at >= LANE_RESEND
        if member not in needs.awaited:
            return now - contact.lane_at >= LONG_QUIET
        return now - max(contact.lane_at, changed_at) >= min(max(QUIET, contact.lane_at - changed_at), LONG_QUIET)

    def _seeks_again(self, needs: Needs) -> bool:
        now, missing = self._router.now, needs.missing
        if needs.persistent and not missing <= self._missing:
            self._seeks = 0
        self._missing = missing if needs.persistent else frozenset()
        if not missing or now < self._seek_from or (self._seeks and not needs.persistent):
            return False
        if now - self._sought_at < SEEK_AFTER[min(self._seeks, len(SEEK_AFTER) - 1)]:
            return False
        self._seeks, self._sought_at = self._seeks + 1, now
        return True
