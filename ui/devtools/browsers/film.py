"""Stops a page's time, and moves it on by hand, so that its frames are the same however busy the machine is."""

from typing import Any

STOP = """() => {
  const wait = setTimeout.bind(window), cancel = clearTimeout.bind(window), animate = Element.prototype.animate;
  const timers = new Map(), seen = new WeakSet();
  let now = 0, count = 0;
  const hold = (animation) => {
    if (!seen.has(animation)) seen.add(animation), animation.pause(), (animation.currentTime = 0);
    return animation;
  };
  Element.prototype.animate = function (...given) { return hold(animate.apply(this, given)); };
  window.setTimeout = (call, delay, ...given) => {
    if (!(delay > 10)) return wait(call, delay, ...given);
    timers.set(--count, {due: now + delay, call: () => call(...given)});
    return count;
  };
  window.clearTimeout = (id) => timers.delete(id) || cancel(id);
  window.roll = async (milliseconds) => {
    for (const end = now + milliseconds; ; ) {
      for (let turn = 0; turn < 6; turn++) await new Promise((resume) => wait(resume));
      const next = Math.min(end, ...[...timers.values()].map((timer) => timer.due));
      for (const animation of document.getAnimations().map(hold)) {
        animation.currentTime += next - now;
        if (animation.currentTime >= animation.effect.getComputedTiming().endTime) animation.finish();
      }
      now = next;
      const due = [...timers].filter(([, timer]) => timer.due <= now);
      if (!due.length) break;
      for (const [id, timer] of due) timers.delete(id), timer.call();
    }
    await Promise.allSettled([...document.images].map((image) => image.decode()));
  };
}"""


def stop_time(page: Any) -> None:
    page.evaluate(STOP)


def roll(page: Any, seconds: float) -> None:
    page.evaluate("(milliseconds) => roll(milliseconds)", 1000 * seconds)
