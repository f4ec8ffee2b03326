"""The built site, a plain server for it, Chromium, and pages that fail their test when anything goes wrong in them.

Give `page.wait_for_function` a function ("() => done"): the page's security policy refuses a bare expression.
"""

import os
import time
from urllib.parse import parse_qsl, urlencode, urlsplit

import pytest
from filelock import FileLock
from playwright.sync_api import expect

from tests.browser.play import wait_for_python
from ui.cli.site.config import OWN_RELAY
from ui.cli.site.folder import build
from ui.devtools.browsers.chromium import launch, running_playwright
from ui.devtools.browsers.plain_server import PlainHandler, plain_server

REPORT_VIOLATIONS = """addEventListener("securitypolicyviolation", (event) => console.error(
    `Policy violation: ${event.violatedDirective} ${event.blockedURI} at ${event.sourceFile}:${event.lineNumber}`))"""
SNAPSHOT = "snapshot.bin"
TAKE_SNAPSHOT = """async () => {
  await new Promise((done) => { magicalAthlete.startWorker({ takeSnapshot: true }).onmessage = done; });
  const cache = await caches.open((await caches.keys()).find((name) => name.endsWith(":state")));
  const href = URL.createObjectURL(await (await cache.match("snapshot", { ignoreSearch: true })).blob());
  Object.assign(document.createElement("a"), { href, download: "snapshot" }).click();
}"""
# A page that poses as another browser starts the usual way.
USE_SNAPSHOT = f"""if (window.caches && navigator.userAgent.includes("HeadlessChrome")) {{
  const match = caches.match.bind(caches);
  caches.match = (key, options) => (String(key).includes("/snapshot?") ? fetch("{SNAPSHOT}") : match(key, options));
}}
"""
# The daily game differs from day to day, so every run meets that of Sunday 2027-01-31.
SAME_DAY = f"{{ const now = Date.now; Date.now = () => now() + {round(1000 * (1_801_396_800 - time.time()))}; }}"
ALARMS = ("Policy violation", "Content Security Policy", "Traceback (most recent call last)")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if "testbed" in item.fixturenames:
            item.add_marker(pytest.mark.linux)


@pytest.fixture(scope="module")
def expect_seconds():
    """How long `expect` waits: a busy machine must not fail a test. A module or folder may define its own."""
    return 30


@pytest.fixture(scope="module", autouse=True)
def patience(expect_seconds):
    expect.set_options(timeout=1000 * expect_seconds)
    yield
    expect.set_options(timeout=None)


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """Built once per run and shared by the workers, so copy it before changing it. It names no outside host."""
    base = tmp_path_factory.getbasetemp()
    shared = base.parent if "PYTEST_XDIST_WORKER" in os.environ else base
    with FileLock(shared / "site.lock"):
        if not (shared / "site" / "service-worker.js").exists():
            build(shared / "site", OWN_RELAY)
    return shared / "site"


@pytest.fixture(scope="session")
def base_url(site):
    class WithSnapshot(PlainHandler):
        def translate_path(self, path):
            return str(site.parent / SNAPSHOT) if path.endswith(SNAPSHOT) else super().translate_path(path)

    with plain_server(site, WithSnapshot) as url:
        yield url


@pytest.fixture(scope="module")
def quick_start(playwright, site, base_url):
    """An init script that starts a fresh profile from a snapshot, as on a second visit. It is taken once per run."""
    with FileLock(site.parent / "snapshot.lock"):
        if not (site.parent / SNAPSHOT).exists():
            with launch(playwright) as browser:
                page = browser.new_page(service_workers="block")
                page.goto(base_url)
                wait_for_python(page)
                with page.expect_download(timeout=90_000) as download:
                    page.evaluate(TAKE_SNAPSHOT)
                download.value.save_as(site.parent / SNAPSHOT)
    return USE_SNAPSHOT


# Playwright keeps an event loop running in this thread, which would break `asyncio.run` in any later test.
@pytest.fixture(scope="module")
def playwright():
    with running_playwright() as running:
        yield running


@pytest.fixture(scope="module")
def browser(playwright):
    chromium = launch(playwright)
    yield chromium
    chromium.close()


@pytest.fixture
def problems():
    """What went wrong in this test's pages. A test that provokes a problem checks for it here, then clears the list."""
    found = []
    yield found
    assert not found, "\n".join(found)


@pytest.fixture
def watch(problems):
    """`watch(context, url)` reports errors, policy violations and requests that leave the origin of `url`."""

    def start(context, url):
        def check_address(address):
            parts = urlsplit(address)
            if parts.scheme not in ("data", "blob") and parts.netloc != urlsplit(url).netloc:
                problems.append(f"A request left our origin: {address}")

        def check_console(message):
            if any(alarm in message.text for alarm in ALARMS):
                problems.append(message.text)

        def watch_page(page):
            page.on("pageerror", lambda error: problems.append(f"Page error: {error.message}"))
            page.on("websocket", lambda socket: check_address(socket.url))

        context.add_init_script(REPORT_VIOLATIONS)
        context.on("request", lambda request: check_address(request.url))
        context.on("console", check_console)
        context.on("page", watch_page)

    return start


@pytest.fixture
def open_page(browser, base_url, watch, quick_start):
    """Opens the game in a fresh profile and waits for Python.

    `context=other.context` opens a second tab instead, `script` runs before the page's own, `url` replaces
    `base_url`, `wait=False` returns at once, and `snapshot=False` starts as a first visit does.
    Other options go to Playwright's `new_context`.

    Every page has a seed: left to chance, one race in fifty is over before the person's first turn.
    """
    contexts = []

    def open_one(
        query="", viewport=(1280, 800), *, url=base_url, context=None, script=None, wait=True, snapshot=True, **options
    ):
        if context is None:
            size = viewport if isinstance(viewport, dict) else {"width": viewport[0], "height": viewport[1]}
            # Storing the site for offline play takes a second, which only the tests of that need to spend.
            context = browser.new_context(viewport=size, **{"service_workers": "block", **options})
            contexts.append(context)
            watch(context, url)
            context.add_init_script(SAME_DAY)
            if snapshot and url == base_url and "service_workers" not in options:
                context.add_init_script(quick_start)
        page = context.new_page()
        if script:
            page.add_init_script(script)
        presets, mark, fragment = query.removeprefix("?").partition("#")
        seeded = urlencode({"seed": 1} | dict(parse_qsl(presets)))
        page.goto(f"{url}?{seeded}{mark}{fragment}", wait_until="commit")
        if wait:
            wait_for_python(page)
        return page

    yield open_one
    for context in contexts:
        context.close()
