"""The site, a relay and Chromium in a private network, and people who use them as players do."""

import json
import shutil
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any

from ui.cli.browsers.remote import BrowserFault
from ui.cli.rooms.network import PrivateNetwork, private_network

if TYPE_CHECKING:
    from playwright.sync_api import Browser, BrowserContext, Page, Playwright

SITE_PORT, RELAY_PORT = 8000, 8637
SITE = f"http://127.0.0.1:{SITE_PORT}/"
LOCAL: dict[str, object] = {"relays": [f"ws://127.0.0.1:{RELAY_PORT}/"], "ice": []}
QUERY = "?races=1&speed=instant"
# Answers as soon as it is asked, through the public hooks, while `autoplay` is set.
AUTOPLAY = """setInterval(() => {
  if (!window.autoplay) return;
  const usable = (selector) => [...document.querySelectorAll(selector)].find((node) => !node.disabled);
  (usable("[data-confirm]") ?? usable("[data-answer]"))?.click();
}, 30);"""


class Venue:
    def __init__(self, network: PrivateNetwork, browser: "Browser") -> None:
        self.network, self.browser = network, browser
        self.on_context: Callable[[BrowserContext], None] = lambda context: None
        self.pages: list[Page] = []
        self._relay = ExitStack()

    def configure(self, config: object) -> None:
        (self.network.scratch / "site" / "config.json").write_text(json.dumps(config))

    def start_relay(self) -> None:
        self.stop_relay()
        command = (sys.executable, "-m", "ui.cli", "relay", "--port", RELAY_PORT)
        self._relay.enter_context(self.network.serving(RELAY_PORT, *command))

    def stop_relay(self) -> None:
        self._relay.close()

    def visit(self, address: str, script: str = "", context: "BrowserContext | None" = None, **options: Any) -> "Page":
        """In a browser profile of its own, unless `context` names one."""
        if context is None:
            context = self.browser.new_context(**{"service_workers": "block", **options})
            context.set_default_timeout(60_000)
            context.add_init_script(AUTOPLAY + script)
            self.on_context(context)
        self.pages.append(context.new_page())
        self.pages[-1].goto(address, wait_until="commit")
        return self.pages[-1]

    def host(self, name: str = "Ann", query: str = QUERY, **options: Any) -> "Page":
        page = self.visit(SITE + query, **options)
        page.wait_for_selector("html[data-python=ready]", state="attached")
        page.get_by_role("button", name="Play with friends").click()
        page.get_by_label("Your name").fill(name)
        page.keyboard.press("Enter")
        return page

    def guest(self, host: "Page", name: str, **options: Any) -> "Page":
        page = self.visit(invite(host), **options)
        join(page, name)
        return page

    def gather(self, names: Sequence[str], **options: Any) -> list["Page"]:
        pages = [self.host(names[0], **options)]
        pages += [self.visit(invite(pages[0]), **options) for _ in names[1:]]
        for seat in range(1, len(names)):
            join(pages[seat], names[seat])
            self.until(lambda seats=seat + 1: seated(pages[0]) == seats, "a guest to be seated")  # type: ignore[misc]
        return pages

    def until(self, look: Callable[[], object], what: str, seconds: float = 60) -> float:
        """Returns how long it took."""
        began = time.monotonic()
        while not look():
            pages = [page for page in self.pages if not page.is_closed()]
            if time.monotonic() - began > seconds:
                screens = "\n----\n".join(page.inner_text("body")[:700] for page in pages)
                raise BrowserFault(f"waited {seconds:g} s for {what}. The pages say:\n{screens}")
            pages[-1].wait_for_timeout(50)
        return time.monotonic() - began

    def finish(self, pages: Sequence["Page"]) -> dict[str, Any]:
        """Plays to the end, and returns the record, which every page must download alike."""
        autoplay(pages, True)
        self.until(lambda: all(page.get_attribute("body", "data-screen") == "final" for page in pages), "the end", 150)
        autoplay(pages, False)
        records = set()
        for page in pages:
            with page.expect_download() as download:
                page.get_by_role("button", name="Download game").click()
            records.add(download.value.path().read_text())
        if len(records) != 1:
            raise BrowserFault("the players hold different records")
        record: dict[str, Any] = json.loads(records.pop())
        return record

    def clear(self) -> None:
        for context in self.browser.contexts:
            context.close()
        self.pages.clear()


def invite(page: "Page") -> str:
    return str(page.locator("[data-invite]").first.get_attribute("data-invite")).replace("#", QUERY + "#")


def join(page: "Page", name: str) -> None:
    page.get_by_label("Your name").fill(name)
    page.get_by_role("button", name="Join").click()


def seated(page: "Page") -> int:
    """How many people the lobby shows as connected."""
    return page.locator("[data-connected=true]").count()


def autoplay(pages: Sequence["Page"], on: bool) -> None:
    for page in pages:
        page.evaluate("on => { window.autoplay = on }", on)


@contextmanager
def open_venue(playwright: "Playwright", site: Path, scratch: Path) -> Iterator[Venue]:
    """`site` is a built one. It is copied, and names only our own relay."""
    shutil.copytree(site, scratch / "site")
    files = (sys.executable, "-m", "http.server", SITE_PORT, "--directory", "site")
    with (
        private_network(scratch) as network,
        network.serving(SITE_PORT, *files),
        network.chromium(playwright) as browser,
    ):
        venue = Venue(network, browser)
        venue.configure(LOCAL)
        venue.start_relay()
        try:
            yield venue
        finally:
            venue.stop_relay()
