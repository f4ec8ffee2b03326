"""Game night in real browsers: a big screen, and phones that join by its QR code."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from ui.devtools.browsers.programs import BrowserFault
from ui.devtools.rooms.testbed import QUERY, SITE, Testbed, autoplay, invite, seated, step

if TYPE_CHECKING:
    from playwright.sync_api import Page

TELEVISION, PHONE = {"width": 1920, "height": 1080}, {"width": 390, "height": 844}
NAMES = ("Ann", "Bob", "Cy", "Di", "Ed", "Flo", "Gus", "Henrietta")
LEAST_TEXT = 28  # pixels
# Text that is smaller than that as it is drawn, lies off the screen, or spills out of its card.
UNREADABLE = """(least) => {
  const found = [], walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), range = new Range();
  for (const animation of document.getAnimations()) try { animation.finish(); } catch {}
  const clipped = (node) => node && (getComputedStyle(node).clipPath === "inset(50%)" || clipped(node.parentElement));
  while (walker.nextNode()) {
    const text = walker.currentNode, node = text.parentElement;
    if (!text.data.trim() || !node.checkVisibility({opacityProperty: true}) || clipped(node)) continue;
    range.selectNode(text);
    const box = range.getBoundingClientRect(), card = node.closest(".chooser .card, .side section");
    const scale = node.getScreenCTM ? Math.hypot(node.getScreenCTM().a, node.getScreenCTM().b) : 1;
    const size = scale * parseFloat(getComputedStyle(node).fontSize);
    if (size < least - 0.01) found.push(`${text.data}: ${size.toFixed(1)} px`);
    if (box.bottom > (card?.getBoundingClientRect().bottom ?? innerHeight) + 4) found.push(`${text.data}: cut off`);
  }
  return found;
}"""


def open_big_screen(testbed: Testbed, query: str = QUERY, script: str = "", **options: object) -> "Page":
    page = testbed.visit(SITE + query, script, None, viewport=TELEVISION, **options)
    page.wait_for_selector("html[data-python=ready]", state="attached")
    page.get_by_role("button", name="Play with friends").click()
    page.get_by_role("button", name="Play on a big screen").click()
    return page


def scan(testbed: Testbed, screen: "Page", names: Sequence[str], script: str = "") -> list["Page"]:
    """Phones that remember their owners' names, so that one tap seats each."""
    phones = []
    for name in names:
        remembered = f"""if (location.host) localStorage["magical-athlete:settings"] ??= '{{"name": "{name}"}}';"""
        phones.append(testbed.visit(invite(screen), remembered + script, viewport=PHONE, has_touch=True))
    for phone in phones:
        count = seated(screen) + 1
        phone.get_by_role("button", name="Join").tap()
        testbed.until(lambda: seated(screen) == count, "a phone to be seated")  # noqa: B023
    return phones


def showing(page: "Page") -> str | None:
    return page.get_attribute("body", "data-screen")


def check_readable(screen: "Page") -> None:
    if faults := screen.evaluate(UNREADABLE, LEAST_TEXT):
        raise BrowserFault(f"on the big screen's {showing(screen)}: {faults}")


def play_until(testbed: Testbed, phones: Sequence["Page"], screen: "Page", selector: str) -> None:
    """The phones stop answering as soon as the big screen shows this."""
    autoplay(phones, True)
    screen.wait_for_selector(selector, state="attached", timeout=180_000)
    autoplay(phones, False)


def mid_race_picture(testbed: Testbed) -> bytes:
    """A PNG at 1920x1080, of two people and three bots, with an emote."""
    screen = open_big_screen(testbed)
    phones = ann, bob = scan(testbed, screen, NAMES[:2])
    for _ in range(3):
        ann.get_by_role("button", name="Add a bot").tap()
    ann.get_by_role("button", name="Start game").tap()
    play_until(testbed, phones, screen, "[data-screen=race]")
    goal = step(screen) + 25
    autoplay(phones, True)
    testbed.until(lambda: step(screen) >= goal, "a few rounds")
    autoplay(phones, False)
    bob.get_by_role("button", name="Boo!").tap()
    screen.wait_for_selector(".big-remarks p")
    screen.evaluate("() => document.querySelector('.big-tools').hidden = true")
    return screen.screenshot()
