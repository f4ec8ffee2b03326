"""Short remarks and emotes.

1. They are not part of the log, so they get through even while the game is stuck.
2. One that is told again counts once, and each writer is held to a rate.
"""

from __future__ import annotations

from collections import defaultdict
from typing import NamedTuple

from engine.game.setup import NAME_LENGTH, tidy_text
from engine.room import limits
from engine.room.limits import TokenBucket
from engine.room.storage import Persisted
from engine.room.wire import Field, count, unpack, word


class ChatRemark(NamedTuple):
    number: int  # rises with each remark that reaches this browser
    member: str
    name: str  # as the writer gives it; a player's is better taken from their chair
    text: str
    stamp: int = 0  # the writer's, by which one that is told again is known


def _read(field: Field) -> tuple[ChatRemark, ...]:
    return tuple(ChatRemark(*unpack(item, count, word, word, Field.text, count)) for item in field.items())


class Chat:
    def __init__(self, stored: Persisted) -> None:
        self._stored = stored
        self.remarks: tuple[ChatRemark, ...] = stored.read("chat", _read, ())
        self._buckets: dict[str, TokenBucket] = defaultdict(
            lambda: TokenBucket(limits.CHAT_BURST, limits.CHATS_PER_SECOND)
        )

    def add(self, member: str, name: str, text: str, stamp: int, now: float) -> bool:
        """False if there is nothing to it, it is known, or its writer has said too much."""
        text = tidy_text(text, limits.CHAT_LENGTH)
        known = any(old.member == member and old.stamp >= stamp for old in self.remarks)
        if not text or known or not self._buckets[member].spend(now):
            return False
        number = self.remarks[-1].number + 1 if self.remarks else 1
        remark = ChatRemark(number, member, tidy_text(name, NAME_LENGTH), text, stamp)
        self.remarks = (*self.remarks, remark)[-limits.CHAT_KEPT :]
        self._stored.note("chat", self.remarks)
        return True

    def latest_by(self, member: str) -> list[ChatRemark]:
        return [remark for remark in self.remarks if remark.member == member][-limits.CHAT_BURST :]
