"""The game, built and served, in Chromium."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from ui.devtools.browsers.chromium import launch, running_playwright
from ui.devtools.browsers.plain_server import built_site, plain_server

# The released pages have no `kept`: for them the offline copy is all.
KEPT = "async () => { await magicalAthlete.kept; }"


@contextmanager
def built_game() -> Iterator[Callable[..., Any]]:
    with built_site() as site, served_game(site) as visit:
        yield visit


@contextmanager
def served_game(site: Path) -> Iterator[Callable[..., Any]]:
    """Gives `visit(query, **page_options)`, which opens a page in a new profile and waits for Python."""
    with plain_server(site) as url, running_playwright() as driver, launch(driver) as browser:

        def visit(query: str = "", **options: Any) -> Any:
            page = browser.new_page(**{"service_workers": "block", **options})
            page.goto(url + query, wait_until="commit")
            wait_until_ready(page)
            return page

        yield visit


def wait_until_ready(page: Any) -> None:
    page.wait_for_selector("html[data-python=ready]", state="attached", timeout=90_000)


def wait_until_kept(page: Any) -> None:
    """Until the device has all that it keeps for the next visit: the offline copy and the snapshot."""
    page.wait_for_function("() => navigator.serviceWorker.controller", polling=100, timeout=90_000)
    page.evaluate(KEPT)
