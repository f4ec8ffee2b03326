"""`magical-athlete benchmark memory`: what the tab holds after each of many games in a row."""

import argparse
import re
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from ui.cli.errors import BadInput
from ui.cli.parsing import Commands, positive_number

if TYPE_CHECKING:
    from playwright.sync_api import Browser, Page

MOST_MEGABYTES = 230
MOST_GROWTH = 1.05
"""The last third of the games against the third before it. The margin is for noise."""
PYTHON_OBJECTS = "() => magicalAthlete.pyodide.runPython('import gc; gc.collect(); len(gc.get_objects())')"


class Reading(NamedTuple):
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
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    from ui.devtools.browsers.autoplay import autoplay
    from ui.devtools.browsers.visit import built_game

    if not Path("/proc/self/status").exists():
        raise BadInput("this benchmark reads /proc, so it needs Linux")
    readings = []
    with built_game() as visit:
        page = visit(f"?{args.query}")
        browser = page.context.browser
        print(f"Chromium {browser.version}\nGame  Tab, MB  Collected, MB Python objects  DOM nodes  Workers")
        for game in range(args.games):
            page.get_by_role("button", name="Rematch" if game else "Play now").click()
            page.wait_for_selector("body:not([data-screen=final])")
            autoplay(page.evaluate, seed=game)
            readings.append(_read(browser, page))
            print("{:4}{:9.0f}{:15.0f}{:15,}{:11,}{:9}".format(game + 1, *readings[-1]), flush=True)
    _judge(readings)
    return 0


def _read(browser: "Browser", page: "Page") -> Reading:
    before = _footprint(browser)
    objects = page.evaluate(PYTHON_OBJECTS)
    devtools = page.context.new_cdp_session(page)
    devtools.send("HeapProfiler.collectGarbage")
    # Freed pages go back to the system a moment later.
    page.wait_for_timeout(1000)
    nodes = devtools.send("Memory.getDOMCounters")["nodes"]
    devtools.detach()
    return Reading(before, _footprint(browser), objects, nodes, len(page.workers))


def _footprint(browser: "Browser") -> float:
    """The private memory of the largest renderer, which holds the page and its workers, as Task Manager counts it."""
    devtools = browser.new_browser_cdp_session()
    processes = devtools.send("SystemInfo.getProcessInfo")["processInfo"]
    devtools.detach()
    statuses = [Path(f"/proc/{each['id']}/status").read_text() for each in processes if each["type"] == "renderer"]
    kibibytes = (sum(map(int, re.findall(r"(?:RssAnon|VmSwap):\s*(\d+)", status))) for status in statuses)
    return max(kibibytes) * 1024 / 1e6


def _judge(readings: list[Reading]) -> None:
    verdict = {True: "met", False: "MISSED"}
    last = readings[-1].before
    print(f"After {len(readings)} games: {last:.0f} MB, at most {MOST_MEGABYTES}: {verdict[last <= MOST_MEGABYTES]}")
    if third := len(readings) // 3:
        kept = [reading.after for reading in readings]
        growth = sum(kept[-third:]) / sum(kept[-2 * third : -third])
        steady = verdict[growth <= MOST_GROWTH]
        print(f"The last {third} against the {third} before: {growth:.3f} times, at most {MOST_GROWTH}: {steady}")
