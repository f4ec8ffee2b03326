"""Everything up to the moment Python takes over, and what is said when it can't."""

import json
import shutil

import pytest
from playwright.sync_api import expect

from tests.browser.play import run_python, screen, wait_for_python
from ui.cli.site.paths import ROOT, UI
from ui.devtools.browsers.plain_server import PlainHandler, plain_server

# Gives the library's modules that neither the game's nor a crash report have loaded.
IMPORT_EVERYTHING = """
import importlib, json, sys, traceback, unpack, zipimport
for name in unpack.app.not_imported():
    importlib.import_module(name)
try:
    json.lods
except AttributeError:
    assert "Did you mean: 'loads'" in traceback.format_exc()
library = unpack.AppImporter(zipimport.zipimporter(sys.path[0])._get_files())
spare = [name for name in library.not_imported() if name not in sys.modules]
for name in spare:
    importlib.import_module(name)
json.dumps([name for name in spare if not name.startswith("encodings.")])"""
ON_DEMAND = {"_ast_unparse", "_py_abc", "_pylong", "_threading_local", "decimal", "difflib", "numbers"}
FIRST_TWO_MESSAGES = """() => new Promise((done) => {
  const worker = magicalAthlete.startWorker(), heard = [];
  worker.onmessage = ({data}) => { if (heard.push(JSON.parse(data)) === 2) done(heard); };
  worker.postMessage("not a request");
})"""


@pytest.fixture
def held_up(browser, base_url, watch):
    """A blank page whose download of the runtime will wait, and the list in which that request then appears."""
    with browser.new_context(service_workers="block") as context:
        watch(context, base_url)
        held = []
        context.route("**/*.wasm", lambda route: held.append(route))
        yield context.new_page(), held


def boot_error(page):
    expect(page.locator("#boot-error")).to_be_visible(timeout=60_000)
    assert screen(page) == "error"
    return page.inner_text("#boot-error-text")


def test_home_takes_a_click_and_its_theme_before_the_runtime_has_downloaded(held_up, base_url):
    settings = """localStorage.setItem("magical-athlete:settings", '{"theme": "dark"}')"""
    page, held = held_up
    page.add_init_script(settings)
    page.goto(base_url, wait_until="commit")
    page.get_by_role("button", name="Play now").click()
    page.wait_for_function("() => document.getElementById('boot-progress').value > 0")
    assert (screen(page), page.get_attribute("html", "data-theme")) == ("loading", "dark")
    expect(page.locator("#meet p").first).to_contain_text("Anyone who passes me trips")
    held[0].continue_()
    wait_for_python(page)
    expect(page.locator("#meet")).to_be_hidden()
    expect(page.locator("body")).to_have_attribute("data-screen", "draft", timeout=30_000)


@pytest.mark.parametrize(
    ("link", "words"),
    [
        ("#Room%3Dabc", "You are invited"),
        ("#challenge=abc", "challenges you"),
        ("#workshop=abc", "invented a racer"),
        ("?lang=fr#season", "La saison"),
    ],
)
def test_a_link_shows_what_it_leads_to_while_python_loads(held_up, base_url, link, words):
    page, _ = held_up
    page.goto(base_url + link, wait_until="commit")
    expect(page.locator("#arrival")).to_contain_text(words)
    expect(page.locator("[data-action=play]").first).to_be_hidden()


def test_a_language_tag_that_is_no_proper_tag_is_read_all_the_same(open_page):
    script = "Object.defineProperties(navigator, {language: {value: 'TAG'}, languages: {value: ['TAG']}})"
    for tag, language in (("en-US@posix", "en"), ("fr@euro", "fr")):
        page = open_page(script=script.replace("TAG", tag))
        assert (screen(page), page.get_attribute("html", "lang")) == ("home", language)


def test_the_library_holds_what_every_screen_and_the_worker_import_and_little_else(open_page):
    page = open_page(script="localStorage.setItem('magical-athlete:settings', '{damaged')", snapshot=False)
    for route in run_python(page, "from ui.app.site import ROUTES; ' '.join(ROUTES)").split():
        page.evaluate("route => { location.hash = route }", route)
        page.wait_for_load_state("networkidle")
        assert screen(page) != "error", route
    assert set(json.loads(run_python(page, IMPORT_EVERYTHING))) <= ON_DEMAND
    greeting, answer = page.evaluate(FIRST_TWO_MESSAGES)
    assert greeting == {"ready": True} != answer


@pytest.mark.parametrize(
    ("pattern", "damage", "advice"),
    [
        ("pyodide/*.wasm", "missing", "answered 404 for pyodide.asm.wasm"),
        ("pyscript/core-*.js", "missing", "upload the whole built folder"),
        ("pyscript/toml-*.js", "missing", "upload the whole built folder"),
        ("pyscript.toml", "missing", "upload the whole built folder"),
        ("static/boot.js", "missing", "answered 404 for boot.js"),
        ("pyodide/*.wasm", "cut short", "is cut short"),
        ("pyodide/python_stdlib.zip", "cut short", "Reload the page"),
        ("app.zip", "cut short", "Reload the page"),
    ],
)
def test_a_damaged_site_says_what_to_do(open_page, site, tmp_path, problems, pattern, damage, advice):
    shutil.copytree(site, tmp_path / "site")
    for path in (tmp_path / "site").glob(pattern):
        path.unlink() if damage == "missing" else path.write_bytes(path.read_bytes()[:5000])
    with plain_server(tmp_path / "site") as url:
        page = open_page(url=url, wait=False)
        message = boot_error(page)
        page.close()
    assert advice in message
    problems.clear()


@pytest.mark.parametrize("suffix", [".mjs", ".wasm"])
def test_a_server_that_sends_the_wrong_type_is_named(open_page, site, problems, suffix):
    class Careless(PlainHandler):
        extensions_map = {suffix: "text/plain"}  # noqa: RUF012

    with plain_server(site, Careless) as url:
        page = open_page(url=url, wait=False)
        message = boot_error(page)
        page.close()
    assert f"{suffix} as text/plain" in message
    problems.clear()


def test_a_download_that_stands_still_is_reported_and_may_yet_finish(held_up, base_url):
    page, held = held_up
    page.clock.install()
    page.goto(base_url, wait_until="load")
    for _ in range(5):
        page.clock.run_for(31_000)
    assert "stood still" in boot_error(page)
    held[0].continue_()
    expect(page.locator("body")).to_have_attribute("data-screen", "home", timeout=60_000)
    expect(page.locator("#boot-error")).to_be_hidden()


def test_the_game_starts_where_storage_is_blocked(open_page):
    page = open_page(
        script="IDBFactory.prototype.open = () => { throw new DOMException('no', 'SecurityError') }", snapshot=False
    )
    assert screen(page) == "home"


def test_a_browser_without_webassembly_is_told(open_page):
    assert "needs WebAssembly" in boot_error(open_page(script="delete window.WebAssembly", wait=False))


def test_a_browser_that_is_too_old_is_told_which_versions_work(open_page):
    said = boot_error(open_page(script="window.FormData = class {}", wait=False))
    assert "too old" in said
    assert all(version in said for version in json.loads((UI / "package.json").read_bytes())["oldestBrowsers"].values())


def test_opening_a_file_says_how_to_run_the_game(open_page, site):
    assert "Run magical-athlete" in boot_error(open_page(url=(site / "index.html").as_uri(), wait=False))
    assert "bootstrap.py" in boot_error(open_page(url=(ROOT / "index.html").as_uri(), wait=False))
