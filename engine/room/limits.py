"""Every time, size and rate that a room keeps to. Times are in seconds, and no safety depends on one."""

NEVER = float("-inf")

HEARTBEAT = 2.0
RESEND = 0.5
LIVE = 7.0  # heard this lately counts as connected
PROMPT, LAGGING = 4.0, 0.75  # a voter is in doubt when unheard for the first, or slower than the second to store a line
SETTLE = 5.0  # after loading or waking, the time left for the others to make themselves heard
FINDING, ELECTING = 10.0, 5.0  # the time left for these before anyone is asked to go on without the others
ASLEEP = 5.0  # a longer gap between ticks means that this tab was frozen, not that the others were quiet
BREAK = 30.0  # a room that stood still for longer has not been playing all along
CHOICE = 75
TIMERS = (30, CHOICE, 180, 0)  # 0 is none
GONE_AFTER_LEAVING, GONE_FROM_LOBBY, GONE_FROM_GAME = 10.0, 30.0, 180.0  # the first leaves time for a refresh
LIFETIME = 12 * 3600.0
IDLE = 30 * 60.0

LANE_RESEND = 6.0
LANE_LIVE = 24.0  # a call left unanswered for so long; a tab with one relay may need half of it for its next event

PEOPLE = 16  # seated, watching and big screens
SCREENS = 3
MESSAGE_BYTES = 64_000
HEAD_BYTES = 10_000  # a message without its enclosed lines, and each of those
REQUEST_BYTES = HEAD_BYTES - 500  # the rest is for a key, a signature and an address
EXCERPT_BYTES, LANE_EXCERPT_BYTES = 48_000, 12_000
LINES = 20_000
LINES_FOR_A_GAME = 5_000  # a long game takes about 1,200
UNSHOWN_LINES = 64  # how far a host may run ahead of those who must hold its lines
LEAP = 1_000_000  # a term or an era further ahead than this is made up

MESSAGE_BURST, MESSAGES_PER_SECOND, BYTES_PER_MESSAGE = 600, 200, 2_000  # on each link; a long one counts as several
ASK_BURST, ASKS_PER_SECOND, ASKS_WAITING = 20, 1, 40  # for each person's requests
EXCERPT_BURST, EXCERPTS_PER_SECOND = 40, 4  # for each person who is catching up
CHAT_BURST, CHATS_PER_SECOND = 5, 0.5
CHAT_LENGTH, CHAT_KEPT = 200, 100


class TokenBucket:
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
