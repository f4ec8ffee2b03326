"""Starts the machine's own Chromium under Playwright."""

from pathlib import Path

from playwright.sync_api import Browser, BrowserContext, Playwright, sync_playwright

from ui.cli.errors import BadInput
from ui.devtools.browsers.programs import find_chromium

running_playwright = sync_playwright

FLAGS = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--no-first-run",
    # The first two start a process for each unseen window. This flag replaces Playwright's own, so the rest are its.
    "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,"
    "MediaRouter,DialMediaRouteProvider,Translate,OptimizationHints,HttpsUpgrades,PaintHolding",
    # Whatever a page asks for, no name outside this machine resolves.
    "--no-proxy-server",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost",
]


def chromium_path(playwright: Playwright) -> str:
    path = find_chromium() or playwright.chromium.executable_path
    if not Path(path).exists():
        raise BadInput("Chromium was not found. Put it on PATH, or set CHROMIUM to the program's path.")
    return path


def launch(playwright: Playwright, *flags: str) -> Browser:
    return playwright.chromium.launch(executable_path=chromium_path(playwright), args=[*FLAGS, *flags])


def launch_profile(playwright: Playwright, folder: Path) -> BrowserContext:
    """With a profile on disk, which outlasts the browser."""
    return playwright.chromium.launch_persistent_context(folder, executable_path=chromium_path(playwright), args=FLAGS)
