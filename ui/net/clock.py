"""The time that a room is given."""

import time


class Clock:
    """Seconds since 1970 that never run back. A monotonic clock alone stands still while some devices sleep."""

    def __init__(self) -> None:
        self._offset = float("-inf")

    def __call__(self) -> float:
        steady = time.monotonic()
        self._offset = max(self._offset, time.time() - steady)
        return steady + self._offset
