"""Moving the pages' clocks, and reading what they show."""

from ui.cli.site.paths import NODE_MODULES

# The shift is stored, so that it outlasts a reload as a wrong clock would.
MOVABLE_CLOCK = """{
  const now = Date.now;
  let shift = null;
  Date.now = () => now() + 1000 * (shift ??= Number(localStorage.getItem("shift") ?? window.skew ?? 0));
  window.moveClock = (seconds) => { Date.now(); localStorage.setItem("shift", shift += seconds); };
}"""
# The answers and countdowns that lie off the screen, or under something else.
OUT_OF_SIGHT = """() => [...document.querySelectorAll("[data-answer], .room-clock")].filter((node) => {
  const { left, right, top, bottom } = node.getBoundingClientRect();
  return [top + 3, bottom - 3].some((y) => !node.contains(document.elementFromPoint((left + right) / 2, y)));
}).map((node) => node.textContent)"""


def trouble(page):
    return page.evaluate("() => document.querySelector('[data-trouble]')?.dataset.trouble ?? ''")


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
        assert not found, [(fault["id"], [node["html"] for node in fault["nodes"]]) for fault in found]
    assert page.evaluate("() => document.documentElement.scrollWidth <= innerWidth")
