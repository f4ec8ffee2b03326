"""Short remarks and emotes. They reach whoever is connected, and are not part of the log."""

from __future__ import annotations

from collections import defaultdict, deque
from typing import NamedTuple

from engine.game.setup import NAME_LENGTH, tidy_text
from engine.room import limits
from engine.room.limits import TokenBucket


class Remark(NamedTuple):
    number: int
    member: str
    name: str  # as the writer gives it; a player's is better taken from their chair
    text: str


class Chat:
    def __init__(self) -> None:
        self.count = 0
        self.remarks: deque[Remark] = deque(maxlen=limits.CHAT_KEPT)
        self._allowances: dict[str, TokenBucket] = defaultdict(
            lambda: TokenBucket(limits.CHAT_BURST, limits.CHATS_PER_SECOND)
        )

    def add(self, member: str, name: str, text: str, now: float) -> Remark | None:
        """None if there is nothing to it, or its writer has said too much."""
        text = tidy_text(text, limits.CHAT_LENGTH)
        if not text or not self._allowances[member].spend(now):
            return None
        self.count += 1
        self.remarks.append(Remark(self.count, member, tidy_text(name, NAME_LENGTH), text))
        return self.remarks[-1]
