"""Every time, size and rate that a room keeps to. Times are in seconds."""

HEARTBEAT = 2.0
RESEND = 1.0
LIVE = 7.0  # heard this lately counts as connected
SILENCE = 15.0  # then a host is replaced, and a guest no longer counts towards a majority
SETTLE = 5.0  # after loading or waking, the time left for a host to make itself heard
FINDING, ELECTING = 10.0, 3.0  # the time left for these before anyone is asked to go on without the others
ASLEEP = 5.0  # a longer gap between ticks means that this tab was frozen, not that the others were quiet
CHOICE = 75.0
MISSES = 2
LIFETIME = 12 * 3600.0
IDLE = 30 * 60.0
IDLE_WHEN_OVER = 2 * 60.0

PEOPLE = 12  # seated and watching
LETTER_BYTES = 64_000
HEAD_BYTES = 4_000  # a letter without its enclosed lines, and each of those
PAGE_BYTES = 48_000
LINES = 20_000
LINES_FOR_A_GAME = 5_000  # a long game takes about 1,200
UNSHOWN_LINES = 64  # how far a host may run ahead of those who must hold its lines

LETTER_BURST, LETTERS_PER_SECOND, BYTES_PER_LETTER = 600, 200, 2_000  # for each link; a long letter counts as several
ASK_BURST, ASKS_PER_SECOND = 10, 1  # for each person's changes to the lobby
PAGE_BURST, PAGES_PER_SECOND = 40, 4  # for each person who is catching up
CHAT_BURST, CHATS_PER_SECOND = 5, 0.5
CHAT_LENGTH, CHAT_KEPT = 200, 100


class TokenBucket:
    """A token bucket."""

    def __init__(self, burst: float, per_second: float) -> None:
        self._burst, self._per_second = burst, per_second
        self._left, self._counted_at = burst, 0.0

    def spend(self, now: float, cost: float = 1) -> bool:
        self._left = min(self._burst, self._left + (now - self._counted_at) * self._per_second)
        self._counted_at = now
        if cost > self._left:
            return False
        self._left -= cost
        return True


Allowance = TokenBucket
