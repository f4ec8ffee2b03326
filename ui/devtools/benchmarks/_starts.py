"""The measurements behind `benchmark start`. Times are in seconds from the start of the navigation.

Sites take turns, so that other load on the machine weighs on all alike.
"""

import gzip
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import NamedTuple, TypeAlias

from playwright.sync_api import BrowserContext, Page

from ui.cli.errors import BadInput
from ui.cli.site.paths import BUILT, NODE_MODULES, read_tree
from ui.devtools.browsers.chromium import launch, launch_profile, running_playwright
from ui.devtools.browsers.plain_server import SUB_PATH, PlainHandler, plain_server
from ui.devtools.browsers.visit import wait_until_kept

Times: TypeAlias = dict[str, float]
"""By moment. `processor` is the main thread's time, which other load on the machine hardly moves."""

LATENCY_MS = 40
STOCK_PAGE = """<!doctype html><script type="module">
import { loadPyodide } from "./pyodide.mjs";
await loadPyodide();
dispatchEvent(new Event("magical-athlete:ready"));
</script>"""
# Playwright's own waiting would put a large script in the page, and so spend the time that is measured.
REACHED = """(moment) => times[moment] ?? new Promise((done, fail) => {
  addEventListener(moment, () => done(times[moment]));
  setTimeout(() => fail(new Error(`the page was never ${moment}`)), 90000);
})"""
PLAY_NOW = """async () => {
  while (!times.drawn || !document.querySelector("[data-action=play]")) await new Promise(requestAnimationFrame);
  const {x, y, width, height} = document.querySelector("[data-action=play]").getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}"""
STOPWATCH = """
window.times = {};
const note = (name) => { times[name] ??= performance.now() / 1000; dispatchEvent(new Event(name)); };
addEventListener("magical-athlete:ready", () => note("ready"));
addEventListener("click", () => note("clicked"), true);
new PerformanceObserver((list) => { times.drawn = list.getEntries().at(-1).startTime / 1000; })
  .observe({type: "paint", buffered: true});
new MutationObserver(() => ["loading", "home"].includes(document.body.dataset.screen) || note("begun"))
  .observe(document, {subtree: true, attributeFilter: ["data-screen"]});"""


class Visits(NamedTuple):
    first: Times
    second: Times
    sent: int
    """Bytes, for the first visit and its offline copy."""


@contextmanager
def stock_site() -> Iterator[Path]:
    if BUILT.is_dir():
        raise BadInput("this benchmark compares with the stock Pyodide, so run it in a checkout")
    with tempfile.TemporaryDirectory() as scratch:
        stock = shutil.copytree(NODE_MODULES / "pyodide", Path(scratch, "stock"))
        (stock / "index.html").write_text(STOCK_PAGE)
        yield stock


def cold_starts(sites: dict[str, Path], runs: int) -> tuple[str, dict[str, list[Times]]]:
    """The browser's version, and each site's starts with nothing cached."""
    with running_playwright() as playwright, launch(playwright) as browser, ExitStack() as servers:
        urls = {name: servers.enter_context(plain_server(site)) for name, site in sites.items()}
        starts: dict[str, list[Times]] = {name: [] for name in sites}
        for name in [*sites] * runs:
            with browser.new_context(service_workers="block") as context:
                starts[name].append(_start(context.new_page(), urls[name]))
        return browser.version, starts


def cached_starts(sites: dict[str, Path], runs: int) -> dict[str, list[Times]]:
    """Each site's starts after a first visit, which is not counted."""
    with _profile() as context, ExitStack() as servers:
        urls = {name: servers.enter_context(plain_server(site, _gzipping(site, []))) for name, site in sites.items()}
        starts: dict[str, list[Times]] = {name: [] for name in sites}
        for name in [*sites] * (runs + 1):
            with context.new_page() as page:
                starts[name].append(_start(page, urls[name]))
                if page.evaluate("() => !!window.magicalAthlete"):
                    wait_until_kept(page)
        return {name: times[1:] for name, times in starts.items()}


def _start(page: Page, url: str) -> Times:
    page.add_init_script(STOPWATCH)
    devtools = page.context.new_cdp_session(page)
    devtools.send("Performance.enable")
    page.goto(url, wait_until="commit")
    ready = page.evaluate(REACHED, "ready")
    metrics = {metric["name"]: metric["value"] for metric in devtools.send("Performance.getMetrics")["metrics"]}
    return {"ready": ready, "processor": metrics["ThreadTime"]}


def two_visits(site: Path, megabits: float, slowdown: float) -> Visits:
    """Each presses "Play now" as soon as it can."""

    def visit(context: BrowserContext) -> Times:
        with context.new_page() as page:
            page.add_init_script(STOPWATCH)
            line = {"offline": False, "latency": LATENCY_MS, "downloadThroughput": megabits * 1e6 / 8}
            devtools = context.new_cdp_session(page)
            devtools.send("Network.enable")
            devtools.send("Network.emulateNetworkConditions", line | {"uploadThroughput": -1})
            devtools.send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
            page.goto(url, wait_until="commit")
            page.mouse.click(*page.evaluate(PLAY_NOW))
            page.evaluate(REACHED, "begun")
            wait_until_kept(page)
            times: Times = page.evaluate("() => times")
            return times

    sent: list[int] = []
    with plain_server(site, _gzipping(site, sent)) as url, _profile() as context:
        first, total = visit(context), sum(sent)
        return Visits(first, visit(context), total)


@contextmanager
def _profile() -> Iterator[BrowserContext]:
    """A real one, since a private window's cache is too small to hold the runtime."""
    with (
        tempfile.TemporaryDirectory() as folder,
        running_playwright() as playwright,
        launch_profile(playwright, Path(folder)) as context,
    ):
        yield context


def _gzipping(site: Path, sent: list[int]) -> type[PlainHandler]:
    packed = {name: gzip.compress(data, 6) for name, data in read_tree(site).items()}

    class Gzipping(PlainHandler):
        def do_GET(self) -> None:  # noqa: N802
            name = self.path.partition("?")[0].removeprefix(SUB_PATH) or "index.html"
            if name not in packed:
                return self.send_error(404)
            self.send_response(200)
            self.send_header("Content-Type", self.guess_type(name))
            self.send_header("Content-Encoding", "gzip")
            self.send_header("Content-Length", str(len(packed[name])))
            self.send_header("Cache-Control", "max-age=600")
            self.end_headers()
            sent.append(len(packed[name]))
            self.wfile.write(packed[name])
            return None

    return Gzipping
