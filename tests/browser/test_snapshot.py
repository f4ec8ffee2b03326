"""Later visits start from a snapshot of Python. These fail if a new Pyodide changes the private interface it uses."""

import json

import pytest

from tests.browser.play import play_now, run_python, scores, screen, wait_for_python
from ui.devtools.browsers.visit import wait_until_kept

GAME = "?players=2&races=1&seed=7&speed=instant"
CHANCE = """
import gc, json, os, random, secrets
gc.unfreeze()
generators = [each for each in gc.get_objects() if isinstance(each, random.Random)]
json.dumps([*(each.random() for each in [*generators, random.Random()]), secrets.token_hex(), os.urandom(8).hex()])"""
KEPT = """async (ending = ":state") => {
  const cache = await caches.open((await caches.keys()).find((name) => name.endsWith(ending)));
  const [key] = await cache.keys("snapshot", { ignoreSearch: true });
  return { cache, key, bytes: new Uint8Array(await (await cache.match(key)).arrayBuffer()) };
}"""
HOLDS = f"""async (words) => {{
  const text = new TextDecoder("latin1").decode((await ({KEPT})()).bytes);
  return words.filter((word) => text.includes(word));
}}"""
COPY = f"""async () => {{
  const {{key, bytes}} = await ({KEPT})();
  await (await caches.open("spare")).put(key, new Response(bytes));
}}"""
SPOIL = f"""async () => {{
  const {{key, bytes}} = await ({KEPT})("spare"), {{cache}} = await ({KEPT})();
  HARM;
}}"""
HARM = {
    "damaged": "bytes[bytes.length >> 1] ^= 1; await cache.put(key, new Response(bytes))",
    "cut short": "await cache.put(key, new Response(bytes.slice(0, 20)))",
    "stale": "await cache.delete(key); await cache.put(key.url.replace('build=', 'build=0'), new Response(bytes))",
}
FAILING_WORKERS = {
    "refused": "throw new Error()",
    "broken": "super('static/watchdog.js')",
    "killed": "super('static/prefetch.js', {type: 'module'}); this.terminate()",
}
FIRST_WORDS = "() => new Promise((done) => { magicalAthlete.startWorker().onmessage = ({data}) => done(data) })"
SAVE = """
import secrets
from ui.app.shell.database import BrowserDatabase
await BrowserDatabase().write({"large": secrets.token_urlsafe(3_000_000)})
len(await BrowserDatabase().get("large"))"""


def from_snapshot(page):
    page.reload()
    wait_for_python(page)
    return page.evaluate("() => magicalAthlete.fromSnapshot")


@pytest.fixture(scope="module")
def profile(browser, base_url):
    """After a first visit, by a French speaker in Tokyo who has stored something."""
    with browser.new_context(locale="fr-FR", timezone_id="Asia/Tokyo") as context:
        page = context.new_page()
        page.add_init_script("""localStorage.setItem("magical-athlete:settings", '{"name": "Quetzalcoatl"}')""")
        page.goto(base_url + "?lang=fr#Xochiquetzal")
        wait_for_python(page)
        assert not page.evaluate("() => magicalAthlete.fromSnapshot")
        wait_until_kept(page)
        page.close()
        yield context


@pytest.fixture
def page(profile, open_page, watch, base_url):
    watch(profile, base_url)
    with open_page(GAME + "&lang=en", context=profile) as opened:
        wait_until_kept(opened)
        assert opened.evaluate("() => magicalAthlete.fromSnapshot") or from_snapshot(opened)
        yield opened


def test_it_plays_the_same_game_as_the_usual_start(page, open_page):
    usual = open_page(GAME, snapshot=False)
    for each in (page, usual):
        play_now(each)
    assert scores(page) == scores(usual) != []


def test_no_two_starts_share_their_chance(page):
    first = json.loads(run_python(page, CHANCE))
    assert from_snapshot(page)
    assert set(first).isdisjoint(json.loads(run_python(page, CHANCE)))


def test_it_holds_nothing_of_the_player_their_language_or_their_clock(page):
    theirs = ["Quetzalcoatl", "Xochiquetzal", "fr_FR.UTF", "Jouer", "UTC+0900"]
    assert page.evaluate(HOLDS, [*theirs, "huge-baby"]) == ["huge-baby"]
    now = "import datetime; datetime.datetime.now().astimezone()"
    assert run_python(page, f"{now}.utcoffset().seconds") == 9 * 3600
    assert run_python(page, f"{now}.timestamp()") == pytest.approx(page.evaluate("() => Date.now() / 1000"), abs=60)


def test_the_worker_starts_from_it_too(page):
    with page.expect_worker() as started:
        assert page.evaluate(FIRST_WORDS) == '{"ready":true}'
    fetched = started.value.evaluate("() => performance.getEntriesByType('resource').map(({name}) => name).join()")
    assert ("python_stdlib.zip" in fetched, "app.zip" in fetched) == (True, False)


def test_a_page_newer_than_the_offline_copy_takes_no_snapshot_of_it(page):
    """As after a hard reload, whose workers are still served the old files."""
    answer = page.evaluate(
        FIRST_WORDS.replace("startWorker()", "startWorker({takeSnapshot: true, build: 'newer-build'})")
    )
    assert "another version" in json.loads(answer)["failed"]
    assert from_snapshot(page)


def test_one_that_is_harmed_costs_only_the_usual_start_and_is_replaced(page):
    page.evaluate(COPY)
    for harm, script in HARM.items():
        page.evaluate(SPOIL.replace("HARM", script))
        assert not from_snapshot(page), harm
        assert screen(page) == "home"
    wait_until_kept(page)
    assert from_snapshot(page)


@pytest.mark.parametrize("worker", FAILING_WORKERS.values(), ids=FAILING_WORKERS)
def test_a_later_visit_starts_without_its_worker(page, worker):
    page.add_init_script(f"window.Worker = class extends Worker {{ constructor() {{ {worker}; }} }}")
    assert from_snapshot(page)
    assert screen(page) == "home"


def test_it_is_given_up_when_storage_runs_short(page):
    page.add_init_script("navigator.storage.estimate = async () => ({quota: 1e9, usage: 0.9e9})")
    assert from_snapshot(page)
    wait_until_kept(page)
    assert not from_snapshot(page)


def test_it_makes_way_for_a_save_and_is_not_kept_where_it_does_not_fit(open_page):
    # Chromium claims plenty of room, whatever there is.
    page = open_page(service_workers="allow", script="navigator.storage.estimate = async () => ({})")
    wait_until_kept(page)
    devtools, site = page.context.new_cdp_session(page), {"origin": page.evaluate("() => origin")}
    used = devtools.send("Storage.getUsageAndQuota", site)["usage"]
    devtools.send("Storage.overrideQuotaForOrigin", site | {"quotaSize": used + 1e6})
    assert page.evaluate("(code) => magicalAthlete.pyodide.runPythonAsync(code)", SAVE) == 4_000_000
    assert not from_snapshot(page)
    wait_until_kept(page)
    assert not from_snapshot(page)
