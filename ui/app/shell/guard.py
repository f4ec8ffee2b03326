"""No control turns into an answer under a finger or the Enter key.

Answers that arrive just after a press, or in the place of a button that someone may be about to press, are
`aria-disabled` for a moment. Pressing on regardless keeps them so a little longer.
"""

import asyncio
import time
from typing import Any, NamedTuple

from js import document

from ui.app.shell.dom import Node, set_attribute

ANSWERS = "[data-answer], [data-confirm], [data-action=pick], #deal, [data-action=rematch]"
AFTER_A_PRESS, AFTER_AN_ANSWER, AFTER_A_SWAP, LONGEST = 1.0, 0.65, 0.35, 3.0  # seconds


class Press(NamedTuple):
    at: float = float("-inf")
    control: Node = None
    label: object = None
    answered: bool = False
    point: tuple[float, float] | None = None  # None for a key


_last = Press()
_held_at = 0.0
_release: asyncio.TimerHandle | None = None


def allows(event: Any, control: Node) -> bool:
    global _last
    now, answers = time.monotonic(), control.matches(ANSWERS)
    if control.matches("[aria-disabled=true]"):
        if answers and not _last.answered and now - _last.at < AFTER_A_PRESS:
            _last = _last._replace(at=now)
            _hold(min(AFTER_A_PRESS, _held_at + LONGEST - now))
        return False
    # The second half of a double click would land on whatever has taken the first control's place.
    if event.detail > 1 and control != _last.control:
        return False
    point = (event.clientX, event.clientY) if event.detail else None
    by_script = answers and not event.isTrusted
    _last = Press() if by_script else Press(now, control, _label(control), answers, point)
    return True


def offer(swapped: bool = False) -> None:
    """Call once new answers are in the page and have the focus. `swapped`: they replace some other button."""
    global _held_at
    _held_at = time.monotonic()
    seconds = AFTER_A_SWAP * swapped
    left = _last.at + (AFTER_AN_ANSWER if _last.answered else AFTER_A_PRESS) - _held_at
    if left > seconds:
        under = document.elementFromPoint(*_last.point) if _last.point else document.activeElement
        answer = under and under.closest(ANSWERS)
        if (answer and _label(answer) != _last.label) or (swapped and not _last.answered):
            seconds = left
    _hold(seconds)


def _label(control: Node) -> tuple[str, object]:
    return control.textContent, control.getAttribute("data-value")


def _hold(seconds: float) -> None:
    global _release
    if _release:
        _release.cancel()
    _release = asyncio.get_event_loop().call_later(seconds, _hold, 0) if seconds > 0 else None
    for node in document.querySelectorAll(ANSWERS if _release else "[data-held]"):
        set_attribute(node, "data-held", bool(_release))
        set_attribute(node, "aria-disabled", _release and "true")
