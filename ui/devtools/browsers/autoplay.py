"""Plays a game in any browser, knowing only the page's public hooks."""

import random
import time
from collections.abc import Callable, Collection
from typing import Any

# Runs in the page. Waits briefly for a control, then clicks it, or only marks it for a real mouse to click.
TURN = """async ({until, choice, click}) => {
  const usable = (selector) => [...document.querySelectorAll(selector)].filter((control) =>
    control.getClientRects().length && !control.matches(":disabled, [aria-disabled=true], [inert], [inert] *"));
  document.querySelector("[data-autoplay]")?.removeAttribute("data-autoplay");
  for (let tries = 0; ; tries++) {
    await new Promise((resume) => setTimeout(resume, tries && 10));
    const {screen, step} = document.body.dataset;
    const state = {screen, step: step ?? "", acted: false};
    if (until.includes(screen) || tries > 50) return state;
    const answers = usable("[data-answer]");
    const control = usable("[data-confirm]")[0] ?? answers[Math.floor(choice * answers.length)];
    if (!control) continue;
    if (click) control.dispatchEvent(new MouseEvent("click", {bubbles: true, cancelable: true}));
    else control.setAttribute("data-autoplay", "");
    return {...state, acted: true};
  }
}"""


class Stuck(AssertionError):
    """The game stopped before it reached the screen asked for."""


def autoplay(
    evaluate: Callable[[str, Any], Any],
    until: Collection[str] = ("final",),
    *,
    seed: int | None = None,
    clicks: int | None = None,
    mouse: Callable[[str], object] | None = None,
    patience: float = 60,
) -> int:
    """Plays until a screen in `until` shows or `clicks` are made, and returns the number of clicks.

    `evaluate(function, argument)` calls a JavaScript function in the page, and `mouse(selector)` really clicks.
    With a `seed` the answers are random; without, always the first.
    """
    chance = random.Random(seed)
    made, choice, place, moved_at = 0, None, None, time.monotonic()
    while made != clicks:
        # One draw per click, however long the wait for it, so that a seed repeats a game.
        if choice is None:
            choice = 0 if seed is None else chance.random()
        state = evaluate(TURN, {"until": [*until, "error"], "choice": choice, "click": mouse is None})
        if state["screen"] in until:
            break
        if state["acted"]:
            if mouse:
                mouse("[data-autoplay]")
            made, choice = made + 1, None
        if place != (state["screen"], state["step"]):
            place, moved_at = (state["screen"], state["step"]), time.monotonic()
        if state["screen"] == "error" or time.monotonic() - moved_at > patience:
            text = evaluate("() => document.body.innerText.slice(0, 1500)", None)
            raise Stuck(f"stuck on {state['screen']!r} at step {state['step']!r} after {made} clicks:\n{text}")
    return made
