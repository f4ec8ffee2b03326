"""`magical-athlete benchmark memory`: what the tab holds after each of many games in a row."""

import argparse
import re
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from ui.cli.errors import BadInput
from ui.cli.parsing import Commands, positive_number
from ui.devtools.benchmarks._sites import add_against, sites

if TYPE_CHECKING:
    from playwright.sync_api import Browser, Page

PYTHON_OBJECTS = "() => magicalAthlete.pyodide.runPython('import gc; gc.collect(); len(gc.get_objects())')"


class Footprint(NamedTuple):
    before: float
    """The tab's megabytes as the game ends."""
    after: float
    """The same once garbage is collected."""
    python_objects: int
    nodes: int
    workers: int


def register(commands: Commands) -> None:
    parser = commands.add_parser("memory", help="the tab's memory over many games in a row, in Chromium on Linux")
    parser.add_argument("--games", metavar="N", type=positive_number, default=10, help="default 10")
    parser.add_argument("--query", default="speed=instant", help="the page's presets (default: %(default)s)")
    parser.add_argument("--second-visit", action="store_true", help="start from what a first visit has kept")
    add_against(parser)
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    if not Path("/proc/self/status").exists():
        raise BadInput("this benchmark reads /proc, so it needs Linux")
    with sites(args.against) as games:
        for name, site in games.items():
            print(name)
            _sum_up(_play(site, args))
    return 0


def _play(site: Path, args: argparse.Namespace) -> list[Footprint]:
    from ui.devtools.browsers.autoplay import autoplay
    from ui.devtools.browsers.visit import served_game, wait_until_kept, wait_until_ready

    readings = []
    with served_game(site) as visit:
        page = visit(f"?{args.query}", service_workers="allow" if args.second_visit else "block")
        if args.second_visit:
            wait_until_kept(page)
            page.reload()
            wait_until_ready(page)
        browser = page.context.browser
        print(f"Chromium {browser.version}\nGame  Tab, MB  Collected, MB Python objects  DOM nodes  Workers")
        for game in range(args.games):
            page.get_by_role("button", name="Rematch" if game else "Play now").click()
            page.wait_for_selector("body:not([data-screen=final])")
            autoplay(page.evaluate, seed=game)
            readings.append(_read(browser, page))
            print("{:4}{:9.0f}{:15.0f}{:15,}{:11,}{:9}".format(game + 1, *readings[-1]), flush=True)
    return readings


def _read(browser: "Browser", page: "Page") -> Footprint:
    before = _footprint(browser)
    objects = page.evaluate(PYTHON_OBJECTS)
    devtools = page.context.new_cdp_session(page)
    devtools.send("HeapProfiler.collectGarbage")
    # Freed pages go back to the system a moment later.
    page.wait_for_timeout(1000)
    nodes = devtools.send("Memory.getDOMCounters")["nodes"]
    devtools.detach()
    return Footprint(before, _footprint(browser), objects, nodes, len(page.workers))


def _footprint(browser: "Browser") -> float:
    """The private memory of the largest renderer, which holds the page and its workers, as Task Manager counts it."""
    devtools = browser.new_browser_cdp_session()
    processes = devtools.send("SystemInfo.getProcessInfo")["processInfo"]
    devtools.detach()
    statuses = [Path(f"/proc/{each['id']}/status").read_text() for each in processes if each["type"] == "renderer"]
    kibibytes = (sum(map(int, re.findall(r"(?:RssAnon|VmSwap):\s*(\d+)", status))) for status in statuses)
    return max(kibibytes) * 1024 / 1e6


def _sum_up(readings: list[Footprint]) -> None:
    print(f"After {len(readings)} games: {readings[-1].before:.0f} MB")
    if third := len(readings) // 3:
        kept = [reading.after for reading in readings]
        growth = sum(kept[-third:]) / sum(kept[-2 * third : -third])
        print(f"Collected, the last {third} against the {third} before: {growth:.3f} times")
