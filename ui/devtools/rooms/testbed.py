"""The site, six strict relays and Chromium in a private network, and people who use them as players do."""

import json
import os
import shutil
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any

from ui.devtools.browsers.programs import BrowserFault
from ui.devtools.rooms import strict_relay
from ui.devtools.rooms.network import PrivateNetwork, private_network

if TYPE_CHECKING:
    from playwright.sync_api import Browser, BrowserContext, Page, Playwright

SITE_PORT, RELAY_PORT = 8000, 8637
SITE = f"http://127.0.0.1:{SITE_PORT}/"
RELAYS = [f"ws://127.0.0.1:{RELAY_PORT}/8/{name}" for name in "abcdef"]
LOCAL: dict[str, object] = {"relays": RELAYS, "ice": []}
QUERY = "?races=1&speed=instant"
# Answers as soon as it is asked, through the public hooks, while `autoplay` is set.
AUTOPLAY = """setInterval(() => {
  if (!window.autoplay) return;
  const usable = (selector) => [...document.querySelectorAll(selector)].find((node) => !node.disabled);
  (usable("[data-confirm]") ?? usable("[data-answer]"))?.click();
}, 50);"""
WATCH_ROUTES = """window.connections = [];
window.RTCPeerConnection = class extends RTCPeerConnection {
  constructor(config) { super(config); connections.push(this); }
};"""
# With no TURN server, signalling goes on and finds nothing, as between two mobile networks.
NO_ROUTE = TURN_ONLY = """window.RTCPeerConnection = class extends RTCPeerConnection {
  constructor(config) { super({...config, iceTransportPolicy: "relay"}); }
};"""


class Testbed:
    def __init__(self, playwright: "Playwright", network: PrivateNetwork, browser: "Browser") -> None:
        self.playwright, self.network, self.browser = playwright, network, browser
        self.on_context: Callable[[BrowserContext], None] = lambda context: None
        self.pages: list[Page] = []
        self._relay = ExitStack()

    def configure(self, config: object) -> None:
        path = self.network.scratch / "site" / "config.json"
        # The server dates files to the second, so two written within one would pass for the same in a browser's cache.
        later = max(time.time(), path.stat().st_mtime) + 60
        path.write_text(json.dumps(config))
        os.utime(path, (later, later))

    def start_relay(self) -> None:
        self.stop_relay()
        command = (sys.executable, strict_relay.__file__, RELAY_PORT, "relays.log")
        self._relay.enter_context(self.network.serving(RELAY_PORT, *command))

    def stop_relay(self) -> None:
        self._relay.close()

    def relay_log(self) -> list[strict_relay.Logged]:
        return strict_relay.read_log(self.network.scratch / "relays.log")

    def visit(self, address: str, script: str = "", context: "BrowserContext | None" = None, **options: Any) -> "Page":
        """In a browser profile of its own, unless `context` names one."""
        if context is None:
            browser = options.pop("browser", self.browser)
            context = browser.new_context(**{"service_workers": "block", "reduced_motion": "reduce", **options})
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

    def gather(self, names: Sequence[str], query: str = QUERY, script: str = "") -> list["Page"]:
        """A host and guests, seated in this order."""
        pages = [self.host(names[0], query, script=script)]
        pages += [self.visit(invite(pages[0]), script) for _ in names[1:]]
        for page, name in zip(pages[1:], names[1:], strict=True):
            self.seat(page, name, pages[0])
        return pages

    def seat(self, guest: "Page", name: str, host: "Page") -> None:
        before = seated(host)
        join(guest, name)
        self.until(lambda: seated(host) > before, "a guest to be seated")

    def until(self, look: Callable[[], object], what: str, seconds: float = 60) -> float:
        """Returns how long it took."""
        began = time.monotonic()
        while not look():
            pages = [page for page in self.pages if not page.is_closed()]
            if time.monotonic() - began > seconds:
                screens = "\n----\n".join(page.inner_text("body")[:700] for page in pages)
                raise BrowserFault(f"waited {seconds:g} s for {what}. The pages say:\n{screens}")
            pages[-1].wait_for_timeout(100)
        return time.monotonic() - began

    def play_to_turn(self, page: "Page", others: Sequence["Page"]) -> None:
        """The others answer until `page` is asked something."""
        autoplay(others, True)
        self.until(lambda: asked(page), "a player's turn")
        autoplay(others, False)

    def play_to_move(self, page: "Page", others: Sequence["Page"]) -> None:
        """To a question that `page` answers alone: a line-up shows no move until everyone has chosen."""
        self.play_to_turn(page, others)
        while page.get_attribute("body", "data-screen") == "pick":
            autoplay([page, *others], True)
            self.until(lambda: page.get_attribute("body", "data-screen") != "pick", "the line-up")
            autoplay([page], False)
            self.play_to_turn(page, others)

    def plays_on(self, asked: "Page", onlooker: "Page") -> None:
        """One person answers their question, and another sees the move."""
        before = step(onlooker)
        autoplay([asked], True)
        self.until(lambda: step(onlooker) > before, "a move to be shown")
        autoplay([asked], False)

    def finish(self, pages: Sequence["Page"]) -> dict[str, Any]:
        """Plays to the end, and returns the record, which every page must download alike."""
        autoplay(pages, True)
        seconds = 50 * max(3, len(pages))  # the pages share the machine's cores
        self.until(
            lambda: all(page.get_attribute("body", "data-screen") == "final" for page in pages), "the end", seconds
        )
        autoplay(pages, False)
        records = set()
        for page in pages:
            with page.expect_download() as download:
                page.get_by_text("More about this game").click()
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


def invite(page: "Page", query: str = QUERY) -> str:
    return str(page.locator("[data-invite]").first.get_attribute("data-invite")).replace("#", query + "#")


def join(page: "Page", name: str) -> None:
    page.get_by_label("Your name").fill(name)
    page.get_by_role("button", name="Join", exact=True).click()


def seated(page: "Page") -> int:
    """How many people the lobby shows as connected."""
    return page.locator("[data-connected=true]").count()


def step(page: "Page") -> int:
    return int(page.get_attribute("body", "data-step") or 0)


def ask_room(page: "Page", expression: str) -> Any:
    """No screen says who keeps the log or votes, so this asks the page's Python of its `room`. It must be in a game."""
    code = f"(lambda room: {expression})(page.screen.table.session.room)"
    return page.evaluate("code => magicalAthlete.pyodide.runPython(code)", code)


def hosts(page: "Page") -> bool:
    return bool(ask_room(page, "room.hosting"))


def routes(page: "Page") -> list[str]:
    """The kind of address at the far end of each open connection. The page must have `WATCH_ROUTES`."""
    kinds: list[str] = page.evaluate("""() => connections.filter((one) => one.connectionState === "connected")
      .map((one) => one.sctp.transport.iceTransport.getSelectedCandidatePair().remote.type)""")
    return kinds


def asked(page: "Page") -> bool:
    """Whether it shows a question, and a host's countdown for it."""
    return bool(page.locator("body:not([data-screen=results]):has(.room-clock:not(:empty)) [data-answer]").count())


def counting(page: "Page") -> bool:
    """Whether the game is running there: a countdown only shows while a host is heard."""
    return bool(page.locator(".room-clock:not(:empty)").count())


def set_hidden(page: "Page", hidden: bool) -> None:
    session = page.context.new_cdp_session(page)
    window = session.send("Browser.getWindowForTarget")["windowId"]
    bounds = {"windowState": "minimized" if hidden else "normal"}
    session.send("Browser.setWindowBounds", {"windowId": window, "bounds": bounds})
    session.detach()


@contextmanager
def frozen(page: "Page") -> Iterator[None]:
    """As a phone freezes a tab that is left: no timer runs, and no message is read."""
    set_hidden(page, True)
    session = page.context.new_cdp_session(page)
    session.send("Page.setWebLifecycleState", {"state": "frozen"})
    try:
        yield
    finally:
        session.send("Page.setWebLifecycleState", {"state": "active"})
        session.detach()
        set_hidden(page, False)


def autoplay(pages: Sequence["Page"], on: bool) -> None:
    for page in pages:
        page.evaluate("on => { window.autoplay = on }", on)


@contextmanager
def open_testbed(playwright: "Playwright", site: Path, scratch: Path) -> Iterator[Testbed]:
    """`site` is a built one. It is copied, and names only our own relays."""
    shutil.copytree(site, scratch / "site")
    files = (sys.executable, "-m", "http.server", SITE_PORT, "--directory", "site")
    with (
        private_network(scratch) as network,
        network.serving(SITE_PORT, *files),
        network.chromium(playwright) as browser,
    ):
        testbed = Testbed(playwright, network, browser)
        testbed.configure(LOCAL)
        testbed.start_relay()
        try:
            yield testbed
        finally:
            testbed.stop_relay()
