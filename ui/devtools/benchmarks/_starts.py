"""The measurements behind `benchmark start`. Times are in seconds from the start of the navigation."""

import gzip
import shutil
import tempfile
from pathlib import Path
from typing import NamedTuple

from playwright.sync_api import Browser, BrowserContext

from ui.cli.errors import BadInput
from ui.cli.site.paths import BUILT, NODE_MODULES, read_tree
from ui.devtools.browsers.chromium import FLAGS, chromium_path, launch, running_playwright
from ui.devtools.browsers.plain_server import SUB_PATH, PlainHandler, plain_server

LATENCY_MS = 40
STOCK_PAGE = """<!doctype html><script type="module">
import { loadPyodide } from "./pyodide.mjs";
await loadPyodide();
dispatchEvent(new Event("magical-athlete:ready"));
</script>"""
STOPWATCH = """
window.times = {};
const note = (name) => { times[name] ??= performance.now() / 1000; };
addEventListener("magical-athlete:ready", () => note("ready"));
addEventListener("click", () => note("clicked"), true);
new MutationObserver(() => ["loading", "home"].includes(document.body.dataset.screen) || note("begun"))
  .observe(document, {subtree: true, attributeFilter: ["data-screen"]});"""
STORED = "() => times.begun && navigator.serviceWorker.controller"
TIMES = """() => ({
  ...times,
  drawn: performance.getEntriesByName("first-contentful-paint")[0].startTime / 1000,
  downloaded: performance.getEntriesByName(new URL("pyodide/pyodide.asm.wasm", location))[0].responseEnd / 1000,
})"""


class Start(NamedTuple):
    clock: float
    processor: float
    """Of the page's main thread. Other load on the machine hardly moves it."""


class Visits(NamedTuple):
    first: dict[str, float]
    second: dict[str, float]
    sent: int
    """Bytes, for the first visit and its offline copy."""


def cold_starts(site: Path, runs: int) -> tuple[str, list[Start], list[Start]]:
    """The browser's version, the game's starts and stock Pyodide's."""
    if BUILT.is_dir():
        raise BadInput("this benchmark compares with the stock Pyodide, so run it in a checkout")
    with tempfile.TemporaryDirectory() as scratch, running_playwright() as playwright:
        stock = shutil.copytree(NODE_MODULES / "pyodide", Path(scratch, "stock"))
        (stock / "index.html").write_text(STOCK_PAGE)
        with launch(playwright) as browser, plain_server(site) as our_url, plain_server(stock) as stock_url:
            # In turns, so that other load on the machine weighs on both alike.
            starts = [_cold_start(browser, url) for _ in range(runs) for url in (our_url, stock_url)]
            return browser.version, starts[::2], starts[1::2]


def _cold_start(browser: Browser, url: str) -> Start:
    with browser.new_context(service_workers="block") as context:
        page = context.new_page()
        page.add_init_script(STOPWATCH)
        devtools = context.new_cdp_session(page)
        devtools.send("Performance.enable")
        page.goto(url, wait_until="commit")
        clock = page.wait_for_function("() => window.times?.ready", polling=100, timeout=90_000).json_value()
        metrics = {metric["name"]: metric["value"] for metric in devtools.send("Performance.getMetrics")["metrics"]}
        return Start(clock, metrics["ThreadTime"])


def two_visits(site: Path, megabits: float, slowdown: float) -> Visits:
    """Uses a real profile, since a private window's cache is too small to hold the runtime."""
    packed = {name: gzip.compress(data, 6) for name, data in read_tree(site).items()}
    sent: list[int] = []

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

    def visit(context: BrowserContext) -> dict[str, float]:
        with context.new_page() as page:
            page.add_init_script(STOPWATCH)
            line = {"offline": False, "latency": LATENCY_MS, "downloadThroughput": megabits * 1e6 / 8}
            devtools = context.new_cdp_session(page)
            devtools.send("Network.enable")
            devtools.send("Network.emulateNetworkConditions", line | {"uploadThroughput": -1})
            devtools.send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
            page.goto(url, wait_until="commit")
            page.get_by_role("button", name="Play now").click(timeout=90_000)
            page.wait_for_function(STORED, polling=250, timeout=90_000)
            times: dict[str, float] = page.evaluate(TIMES)
            return times

    with (
        tempfile.TemporaryDirectory() as profile,
        plain_server(site, Gzipping) as url,
        running_playwright() as playwright,
        playwright.chromium.launch_persistent_context(
            profile, executable_path=chromium_path(playwright), args=FLAGS
        ) as context,
    ):
        first, total = visit(context), sum(sent)
        return Visits(first, visit(context), total)
