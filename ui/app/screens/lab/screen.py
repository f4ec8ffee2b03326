"""Opens the rules lab, on its bench or playing."""

from engine import Scenario
from engine.formats import links
from engine.game import Field, Invalid
from ui.app.page.page import Page
from ui.app.parts.sharing.links import show_broken_link
from ui.app.screens.lab.bench import Bench
from ui.app.screens.lab.lab import BENCH, Lab
from ui.app.screens.lab.run import RunScreen
from ui.app.story import tangles


def open_lab(page: Page, data: str) -> None:
    """With no link's `data` it is a fresh bench, in the printing that follows a slash."""
    fresh = data[:1] in ("", "/")
    try:
        if fresh:
            scenario = tangles.written(tangles.STARTER, Field(data[1:] or page.presets.edition).edition())
        else:
            scenario = links.open_scenario(data)
    except Invalid as error:
        show_broken_link(page, error)
    else:
        _show(page, scenario, BENCH if fresh or data.endswith(BENCH) else "")


def _show(page: Page, scenario: Scenario, suffix: str) -> None:
    page.show((Bench if suffix else RunScreen)(Lab(page, scenario, suffix, _show)))
