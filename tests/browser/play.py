"""Drives a Playwright page through the public hooks alone: `[data-confirm]` when enabled, else a `[data-answer]`."""

from ui.devtools.browsers.autoplay import autoplay


def play(page, until="final", *, seed=None, clicks=None, mouse=False, patience=60):
    """Plays on until a screen (or one of several) shows, or for so many `clicks`. Returns the clicks made.

    A `seed` picks answers at random instead of the first. `mouse` clicks as a person does, which is slower but
    fails on a control that is covered.
    """
    screens = [until] if isinstance(until, str) else until
    click = page.click if mouse else None
    return autoplay(page.evaluate, screens, seed=seed, clicks=clicks, mouse=click, patience=patience)


def play_now(page, until="final", **options):
    """Starts a game from the home screen and plays it."""
    page.get_by_role("button", name="Play now").click()
    return play(page, until, **options)


def screen(page):
    return page.get_attribute("body", "data-screen")


def step(page):
    return int(page.get_attribute("body", "data-step"))


def scores(page):
    return page.eval_on_selector_all("[data-score]", "nodes => nodes.map(node => Number(node.dataset.score))")


def wait_for_python(page):
    """Call after a reload."""
    page.wait_for_selector("html[data-python]", state="attached", timeout=90_000)
    assert page.get_attribute("html", "data-python") == "ready", page.text_content("#boot-error-text")


def run_python(page, code):
    """Runs `code` in the page's own Python. Its last expression, a string, number or truth value, comes back."""
    return page.evaluate("code => magicalAthlete.pyodide.runPython(code)", code)
