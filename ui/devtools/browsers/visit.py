"""The game, freshly built and served, in Chromium."""

import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from ui.cli.site.config import OWN_RELAY
from ui.cli.site.folder import build
from ui.devtools.browsers.chromium import launch, running_playwright
from ui.devtools.browsers.plain_server import plain_server


@contextmanager
def built_game() -> Iterator[Callable[..., Any]]:
    """Gives `visit(query, **page_options)`, which opens a page in a new profile and waits for Python."""
    with tempfile.TemporaryDirectory() as scratch, running_playwright() as playwright:
        build(Path(scratch), OWN_RELAY)
        with launch(playwright) as browser, plain_server(Path(scratch)) as url:

            def visit(query: str = "", **options: Any) -> Any:
                page = browser.new_page(service_workers="block", **options)
                page.goto(url + query, wait_until="commit")
                page.wait_for_selector("html[data-python=ready]", state="attached", timeout=90_000)
                return page

            yield visit
