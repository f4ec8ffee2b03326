"""Runs a benchmark's Python in the built game, in Chromium."""

import json
import tempfile
from pathlib import Path
from typing import Any

from ui.cli.browsers.chromium import launch, running_playwright
from ui.cli.browsers.plain_server import plain_server
from ui.cli.site.config import OWN_RELAY
from ui.cli.site.folder import build

NOTE_READY = 'addEventListener("magical-athlete:ready", () => { window.pythonReady = true; })'
RUN = "(source) => magicalAthlete.pyodide.runPythonAsync(source, { globals: magicalAthlete.pyodide.toPy({}) })"


def in_page(module: str, expression: str) -> tuple[str, Any]:
    """The browser's name, and the value of `expression` once the file `module`, beside this one, has run."""
    source = Path(__file__).with_name(module).read_text(encoding="utf-8")
    with tempfile.TemporaryDirectory() as scratch, running_playwright() as playwright:
        build(Path(scratch), OWN_RELAY)
        with launch(playwright) as browser, plain_server(Path(scratch)) as url:
            page = browser.new_page(service_workers="block")
            page.add_init_script(NOTE_READY)
            page.goto(url, wait_until="commit")
            page.wait_for_function("() => window.pythonReady", polling=250, timeout=90_000)
            found = page.evaluate(RUN, f"{source}\nimport json, time\njson.dumps({expression})")
            return f"Chromium {browser.version}", json.loads(found)
