"""The game, freshly built and served, in Chromium."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from ui.devtools.browsers.chromium import launch, running_playwright
from ui.devtools.browsers.plain_server import built_site, plain_server


@contextmanager
def built_game() -> Iterator[Callable[..., Any]]:
    """Gives `visit(query, **page_options)`, which opens a page in a new profile and waits for Python."""
    with built_site() as site, plain_server(site) as url, running_playwright() as driver, launch(driver) as browser:

        def visit(query: str = "", **options: Any) -> Any:
            page = browser.new_page(service_workers="block", **options)
            page.goto(url + query, wait_until="commit")
            page.wait_for_selector("html[data-python=ready]", state="attached", timeout=90_000)
            return page

        yield visit
