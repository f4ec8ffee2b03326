"""The offline copy: a restart with no server, updates, and deploys that stop halfway."""

import shutil
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from tests.browser.play import play, play_now, scores, screen, step, wait_for_python
from ui.cli.site import languages
from ui.cli.site.assemble import service_worker
from ui.cli.site.config import OWN_RELAY
from ui.cli.site.folder import build
from ui.cli.site.paths import read_tree
from ui.devtools.browsers.chromium import launch_profile
from ui.devtools.browsers.plain_server import PlainHandler, plain_server
from ui.devtools.browsers.programs import wait_for

GAME = "?players=2&races=1&seed=7&speed=instant"
MARKED = ("index.html", "static/app.css", "static/worker.js")
LOOK_FOR_UPDATE = """async () => {
  const registration = await navigator.serviceWorker.getRegistration();
  await registration.update();
  const worker = registration.installing ?? registration.waiting;
  while (worker?.state === "installing") await new Promise((resume) => setTimeout(resume, 50));
  return worker?.state;
}"""
UNREACHABLE = """async (names) => {
  const found = await Promise.all(names.map((name) => fetch(name).then(({ok}) => ok, () => false)));
  return names.filter((_, index) => !found[index]);
}"""


def wait_until_stored(page):
    wait_for_python(page)
    page.wait_for_function("() => navigator.serviceWorker.controller?.state === 'activated'", timeout=60_000)


def version_seen(page):
    texts = page.evaluate("names => Promise.all(names.map(async (name) => (await fetch(name)).text()))", MARKED)
    return {"new" if "version two" in text else "old" for text in texts}


@pytest.fixture
def hosted(site, tmp_path):
    return shutil.copytree(site, tmp_path / "hosted")


@pytest.fixture
def upload(site, hosted):
    """Puts some files of a second version on the server."""
    files = read_tree(site)
    del files["build.json"]
    for name in MARKED:
        files[name] += b"<!-- version two -->" if name == "index.html" else b"/* version two */"
    files["service-worker.js"] = service_worker(files)

    def put(*names):
        for name in names:
            (hosted / name).write_bytes(files[name])

    return put


def test_after_one_visit_a_restarted_browser_plays_with_the_server_gone(playwright, site, tmp_path, watch):
    @contextmanager
    def visit(url):
        with launch_profile(playwright, tmp_path / "profile") as context:
            watch(context, url)
            page = context.new_page()
            page.goto(url)
            wait_until_stored(page)
            yield page, context.new_cdp_session(page)

    with plain_server(site) as url, visit(url) as (page, devtools):
        assert devtools.send("Page.getInstallabilityErrors")["installabilityErrors"] == []
        devtools.send("Network.clearBrowserCache")

    with visit(url + GAME) as (page, _):
        needed = [name for name in read_tree(site) if not name.startswith(("lang/", "static/preview"))]
        assert set(page.evaluate(UNREACHABLE, needed)) == {"build.json", "service-worker.js"}
        first_words = "() => new Promise((done) => { magicalAthlete.startWorker().onmessage = (e) => done(e.data) })"
        assert page.evaluate(first_words) == '{"ready":true}'
        play_now(page)
        assert len(scores(page)) == 2


def test_a_new_version_waits_for_its_button_and_never_interrupts_a_game(open_page, hosted, upload):
    with plain_server(hosted) as url:
        playing = open_page(GAME, url=url, service_workers="allow")
        wait_until_stored(playing)
        other = open_page(url=url, context=playing.context)
        expect(other.locator("#update")).to_be_hidden()
        play_now(playing, "race")
        playing.evaluate("() => { window.neverReloaded = true }")

        upload(*MARKED, "service-worker.js")
        assert other.evaluate(LOOK_FOR_UPDATE) == "installed"
        assert version_seen(other) == {"old"}
        with other.expect_navigation():
            other.click("#update")
        wait_for_python(other)
        assert version_seen(other) == {"new"}
        expect(other.locator("#update")).to_be_hidden()

        assert version_seen(playing) == {"old"}
        play(playing)
        assert playing.evaluate("() => window.neverReloaded")
        assert step(playing) > 0


def test_a_half_finished_deploy_leaves_the_old_version_working(open_page, hosted, upload):
    with plain_server(hosted) as url:
        page = open_page(url=url, service_workers="allow")
        wait_until_stored(page)

        upload("service-worker.js", "index.html")
        (hosted / "static/worker.js").unlink()
        assert page.evaluate(LOOK_FOR_UPDATE) == "redundant"
        page.reload()
        wait_for_python(page)
        assert (screen(page), version_seen(page)) == ("home", {"old"})
        expect(page.locator("#update")).to_be_hidden()

        upload(*MARKED)
        # The reload began a look of its own, which this one may join.
        assert any(page.evaluate(LOOK_FOR_UPDATE) == "installed" for _ in range(3))
        expect(page.locator("#update")).to_be_visible()


def test_only_the_chosen_language_is_fetched_and_an_update_fetches_only_what_changed(open_page, tmp_path, monkeypatch):
    asked = []

    class Noting(PlainHandler):
        def do_GET(self):  # noqa: N802
            asked.append(self.path.rpartition("athlete/")[2])
            super().do_GET()

    def publish(french):
        for code, words in (("fr", french), ("de", "Spielen")):
            (tmp_path / f"{code}.po").write_text(f'msgid "Play now"\nmsgstr "{words}"\n')
        build(tmp_path / "site", OWN_RELAY)

    monkeypatch.setattr(languages, "LOCALES", tmp_path)
    publish("Jouer")
    with plain_server(tmp_path / "site", Noting) as url:
        page = open_page(url=url, service_workers="allow", locale="fr-CA", wait=False)
        expect(page.locator("html[lang=fr]:not([data-python]) [data-action=play]")).to_have_text("Jouer")
        wait_until_stored(page)
        wait_for("French to be kept", lambda: page.evaluate("async () => !!await caches.match('lang/fr.mo')"))
        assert {name for name in asked if name.startswith("lang/")} == {"lang/fr.mo"}
        asked.clear()
        publish("Joue")
        assert page.evaluate(LOOK_FOR_UPDATE) == "installed"
        assert set(asked) <= {"service-worker.js", "config.json", "static/watchdog.js", "lang/fr.mo"}
    with page.expect_navigation():
        page.click("#update")
    wait_for_python(page)
    expect(page.locator("html[lang=fr] [data-action=play]")).to_have_text("Joue")
    page.click("header [data-action=menu]")
    page.click("[data-action=language][lang=de]")
    expect(page.get_by_text("That language has to be downloaded once").first).to_be_attached()
    assert page.get_attribute("html", "lang") == "fr"
    page.click("header [data-action=menu]")
    page.click("[data-action=language][lang=en]")
    expect(page.locator("html[lang=en] [data-action=play]")).to_have_text("Play now")


def test_a_language_chosen_while_an_update_waits_is_there_when_the_next_start_is_offline(open_page, hosted, upload):
    with plain_server(hosted) as url:
        page = open_page(url=url, service_workers="allow")
        wait_until_stored(page)
        upload(*MARKED, "service-worker.js")
        assert page.evaluate(LOOK_FOR_UPDATE) == "installed"
        page.goto(url + "?lang=de")
        wait_for_python(page)
    with page.expect_navigation():
        page.click("#update")
    wait_for_python(page)
    assert (version_seen(page), page.get_attribute("html", "lang")) == ({"new"}, "de")
