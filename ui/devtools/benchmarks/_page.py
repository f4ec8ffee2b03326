"""Runs a benchmark's Python in the built game, in Chromium."""

import json
from pathlib import Path
from typing import Any

from ui.devtools.browsers.visit import built_game

RUN = "(source) => magicalAthlete.pyodide.runPythonAsync(source, { globals: magicalAthlete.pyodide.toPy({}) })"


def in_page(module: str, expression: str) -> tuple[str, Any]:
    """The browser's name, and the value of `expression` once the file `module`, beside this one, has run."""
    source = Path(__file__).with_name(module).read_text(encoding="utf-8")
    with built_game() as visit:
        page = visit()
        found = page.evaluate(RUN, f"{source}\nimport json, time\njson.dumps({expression})")
        return f"Chromium {page.context.browser.version}", json.loads(found)
