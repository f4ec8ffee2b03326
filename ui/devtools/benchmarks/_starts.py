"""The measurements behind `benchmark start`. Times are in seconds from the start of the navigation."""

import gzip
import shutil
import tempfile
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from ui.cli.errors import BadInput
from ui.cli.site.config import OWN_RELAY
from ui.cli.site.folder import build
from ui.cli.site.paths import BUILT, NODE_MODULES, Files
from ui.devtools.browsers.chromium import FLAGS, chromium_path, launch, running_playwright
from ui.devtools.browsers.plain_server import SUB_PATH, PlainHandler, plain_server

if TYPE_CHECKING:
    from playwright.sync_api import Browser, Playwright

MEGABITS, LATENCY_MS = 20, 40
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
TIMES = """() => ({
  ...times,
  drawn: performance.getEntriesByName("first-contentful-paint")[0].startTime / 1000,
  downloaded: performance.getEntriesByName(new URL("pyodide/pyodide.asm.wasm", location))[0].responseEnd / 1000,
})"""


class Start(NamedTuple):
    clock: float
    processor: float
    """Of the page's main thread. Other load on the machine hardly moves it."""


@dataclass
class Measured:
    browser: str
    ours: list[Start]
    stock: list[Start]
    slow_line: dict[str, float]
    first_visit: int
    """Bytes."""


def measure(runs: int) -> Measured:
    if BUILT.is_dir():
        raise BadInput("this benchmark compares with the stock Pyodide, so run it in a checkout")
    with tempfile.TemporaryDirectory() as scratch, running_playwright() as playwright:
        site, stock = Path(scratch, "site"), Path(scratch, "stock")
        files = build(site, OWN_RELAY)
        shutil.copytree(NODE_MODULES / "pyodide", stock)
        (stock / "index.html").write_text(STOCK_PAGE)
        with launch(playwright) as browser, plain_server(site) as our_url, plain_server(stock) as stock_url:
            # In turns, so that other load on the machine weighs on both alike.
            pairs = [(_cold_start(browser, our_url), _cold_start(browser, stock_url)) for _ in range(runs)]
            version = f"Chromium {browser.version}"
        slow_line, sent = _first_visit(playwright, site, files, Path(scratch, "profile"))
    return Measured(version, [ours for ours, _ in pairs], [bare for _, bare in pairs], slow_line, sent)


def _cold_start(browser: "Browser", url: str) -> Start:
    with browser.new_context(service_workers="block") as context:
        page = context.new_page()
        page.add_init_script(STOPWATCH)
        devtools = context.new_cdp_session(page)
        devtools.send("Performance.enable")
        page.goto(url, wait_until="commit")
        clock = page.wait_for_function("() => window.times?.ready", polling=100, timeout=90_000).json_value()
        metrics = {metric["name"]: metric["value"] for metric in devtools.send("Performance.getMetrics")["metrics"]}
        return Start(clock, metrics["ThreadTime"])


def _first_visit(playwright: "Playwright", site: Path, files: Files, profile: Path) -> tuple[dict[str, float], int]:
    """Uses a real profile, since a private window's cache is too small to hold the runtime."""
    packed = {name: gzip.compress(data, 6) for name, data in files.items()}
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

    chromium, program = playwright.chromium, chromium_path(playwright)
    with (
        plain_server(site, Gzipping) as url,
        chromium.launch_persistent_context(profile, executable_path=program, args=FLAGS) as context,
    ):
        page = context.new_page()
        page.add_init_script(STOPWATCH)
        line = {"offline": False, "latency": LATENCY_MS, "downloadThroughput": MEGABITS * 1e6 / 8}
        devtools = context.new_cdp_session(page)
        devtools.send("Network.enable")
        devtools.send("Network.emulateNetworkConditions", line | {"uploadThroughput": -1})
        page.goto(url, wait_until="commit")
        page.get_by_role("button", name="Play now").click()
        page.wait_for_function("() => times.begun && navigator.serviceWorker.controller", polling=250, timeout=90_000)
        return page.evaluate(TIMES), sum(sent)
