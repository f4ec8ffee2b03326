import pytest
from playwright.sync_api import expect

from tests.browser.play import wait_for_python

# Only a limit on waiting: a busy machine must not fail a test.
expect.set_options(timeout=60_000)
FORGET_GAMES = """from ui.app.shell.device import library
await library.delete([game.id for game in await library.summaries()])"""


@pytest.fixture(scope="module")
def shared_page(browser, base_url):
    """Starting Python takes longer than most of these tests, so a module's tests share one page."""
    context = browser.new_context(
        viewport={"width": 1280, "height": 800}, service_workers="block", reduced_motion="reduce"
    )
    page = context.new_page()
    page.goto(f"{base_url}?speed=instant")
    wait_for_python(page)
    yield page
    context.close()


@pytest.fixture
def page(shared_page, problems):
    def check(message):
        if message.type == "error":
            problems.append(message.text)

    shared_page.set_viewport_size({"width": 1280, "height": 800})
    shared_page.evaluate("() => { localStorage.clear(); sessionStorage.clear(); location.hash = ''; }")
    shared_page.wait_for_selector("body[data-screen=home]")
    shared_page.evaluate("(code) => magicalAthlete.pyodide.runPythonAsync(code)", FORGET_GAMES)
    shared_page.on("console", check)
    yield shared_page
    shared_page.remove_listener("console", check)
