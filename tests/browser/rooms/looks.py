"""Moving the pages' clocks, and reading what they show."""

from ui.cli.site.paths import NODE_MODULES

# The shift is stored, so that it outlasts a reload as a wrong clock would.
MOVABLE_CLOCK = """{
  const now = Date.now;
  let shift = null;
  Date.now = () => now() + 1000 * (shift ??= Number(localStorage.getItem("shift") ?? window.skew ?? 0));
  window.moveClock = (seconds) => { Date.now(); localStorage.setItem("shift", shift += seconds); };
}"""
STEP = 3  # a room takes a longer jump for its own tab having slept


def move_clocks(pages, seconds):
    for page in pages:
        page.evaluate("seconds => moveClock(seconds)", seconds)


def pass_time(pages, seconds, until=lambda: False):
    """About ten times as fast as it would pass, with time for a heartbeat in every step. Returns how much did."""
    for passed in range(0, seconds, STEP):
        if until():
            return passed
        move_clocks(pages, STEP)
        pages[0].wait_for_timeout(270)
    return seconds


def trouble(page):
    return page.evaluate("() => document.querySelector('[data-trouble]')?.dataset.trouble ?? ''")


def notes(page):
    return page.locator(".chip .note").all_text_contents()


def offered(page):
    """A card that is selected but not confirmed counts too: autoplay may stop between the two taps."""
    return page.locator("[data-answer], [data-action=select]").all_text_contents()


def check_access(page):
    """No axe-core violation in either theme, and nothing wider than the window."""
    if page.evaluate("() => !window.axe"):
        page.evaluate((NODE_MODULES / "axe-core" / "axe.min.js").read_text(encoding="utf-8"))
    for theme in ("dark", "light"):
        page.emulate_media(color_scheme=theme, reduced_motion="reduce")
        found = page.evaluate("async () => (await axe.run({resultTypes: ['violations']})).violations")
        assert [(fault["id"], [node["html"] for node in fault["nodes"]]) for fault in found] == []
    assert page.evaluate("() => document.documentElement.scrollWidth <= innerWidth")
