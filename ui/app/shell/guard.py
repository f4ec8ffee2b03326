"""No control turns into an answer under a finger or the Enter key.

Answers that arrive just after a press, or in the place of a button that someone may be about to press, are
`aria-disabled` for a moment. Pressing on regardless keeps them so a little longer.
"""

import asyncio
import time
from typing import Any, NamedTuple

from js import document

ANSWERS = "[data-answer], [data-confirm], [data-action=pick], #deal, [data-action=rematch]"
AFTER_A_PRESS, AFTER_AN_ANSWER, AFTER_A_SWAP, LONGEST = 1.0, 0.65, 0.35, 3.0  # seconds


class Press(NamedTuple):
    at: float = float("-inf")
    control: Any = None
    label: object = None
    answered: bool = False
    point: tuple[float, float] | None = None  # None for a key


class Guard:
    def __init__(self) -> None:
        self._last, self._held_at = Press(), 0.0
        self._release: asyncio.TimerHandle | None = None

    def allows(self, event: Any, control: Any) -> bool:
        now, answers, last = time.monotonic(), control.matches(ANSWERS), self._last
        if control.matches("[aria-disabled=true]"):
            if answers and not last.answered and now - last.at < AFTER_A_PRESS:
                self._last = last._replace(at=now)
                self._hold(min(AFTER_A_PRESS, self._held_at + LONGEST - now))
            return False
        # The second half of a double click would land on whatever has taken the first control's place.
        if event.detail > 1 and (control != last.control or control.hasAttribute("data-once")):
            return False
        point = (event.clientX, event.clientY) if event.detail else None
        by_script = answers and not event.isTrusted
        self._last = Press() if by_script else Press(now, control, _label(control), answers, point)
        return True

    def offer(self, swapped: bool) -> None:
        """Call once new answers are in the page and have the focus."""
        self._held_at, last = time.monotonic(), self._last
        seconds = AFTER_A_SWAP * swapped
        left = last.at + (AFTER_AN_ANSWER if last.answered else AFTER_A_PRESS) - self._held_at
        if left > seconds:
            under = document.elementFromPoint(*last.point) if last.point else document.activeElement
            answer = under and under.closest(ANSWERS)
            if (answer and _label(answer) != last.label) or (swapped and not last.answered):
                seconds = left
        self._hold(seconds)

    def _hold(self, seconds: float) -> None:
        if self._release:
            self._release.cancel()
        self._release = asyncio.get_event_loop().call_later(seconds, self._hold, 0) if seconds > 0 else None
        for node in document.querySelectorAll(ANSWERS if self._release else "[data-held]"):
            node.toggleAttribute("data-held", bool(self._release))
            node.setAttribute("aria-disabled", "true") if self._release else node.removeAttribute("aria-disabled")


def _label(control: Any) -> tuple[str, object]:
    return control.textContent, control.getAttribute("data-value")
