"""What only a real localStorage and IndexedDB can show. The rest is in tests/ui/saves."""

import json

import pytest
from playwright.sync_api import expect

from engine import loads
from tests.browser.play import play, step, wait_for_python
from tests.browser.scenes import axe_violations, downloaded, layout_faults, on_screen, open_game, press, race_of, throw
from tests.engine.tables import SAMPLES

BLOCKED = """const refuse = () => { throw new DOMException("no", "SecurityError"); };
Object.defineProperty(window, "localStorage", {get: refuse});
IDBFactory.prototype.open = refuse"""
FULL = """for (let size = 1 << 22, key = 0; size; ) {
  try { localStorage.setItem(`filler${key++}`, "x".repeat(size)); } catch { size >>= 1; }
}"""
AS_FIREFOX = """navigator.storage.persist = async () => (window.asked = true);
Object.defineProperty(navigator, "userAgent", {value: `${navigator.userAgent} Firefox/140.0`})"""
UPGRADE = """() => new Promise((done) => {
  const request = indexedDB.open("magical-athlete", 2);
  request.onblocked = request.onsuccess = request.onerror = ({type}) => done(type);
})"""
# Where it is already the day after the sample backup's daily game, though not yet in UTC.
TOMORROW = """const now = Date.now, ahead = Date.UTC(2027, 0, 31, 20) - now();
Date.now = () => now() + ahead; navigator.standalone = false"""


def go(page, address, screen=None):
    page.evaluate("(address) => { location.hash = address }", address)
    on_screen(page, screen or address)


@pytest.mark.parametrize(("script", "warning"), [(BLOCKED, "blocks storage"), (FULL, "storage is full")])
def test_the_game_goes_on_with_a_warning_when_it_cannot_be_stored(open_page, script, warning):
    page = open_page("races=1&speed=instant", script=script)
    press(page, "Play now")
    play(page, "race")
    expect(page.locator("#notice")).to_contain_text(warning)
    assert loads(downloaded(page, lambda: press(page, "Download"))).position.phase == "race"


def test_a_game_outlasts_an_older_storage_a_second_tab_and_an_upgrade(open_page):
    page = open_page("speed=instant", script=AS_FIREFOX)
    game_id = open_game(page, throw(race_of("coach", "gunk", "blimp"), 3, 4, 5))
    page.wait_for_selector("[data-answer]")
    earlier = page.evaluate("() => ({...localStorage})")
    play(page, clicks=2)
    page.wait_for_selector("[data-answer]")
    reached = step(page)
    go(page, "games")
    page.evaluate("(earlier) => Object.assign(localStorage, earlier)", earlier)
    press(page, "Continue")
    page.wait_for_selector("[data-answer]")
    assert step(page) == reached

    second = open_page(f"speed=instant#game={game_id}", context=page.context)
    on_screen(page, "paused")
    go(page, "backup")
    assert not page.evaluate("() => window.asked")
    assert [game["id"] for game in json.loads(downloaded(page, lambda: press(page, "Back up")))["games"]] == [game_id]
    assert page.evaluate("() => window.asked")

    assert second.evaluate(UPGRADE) == "success"
    press(page, "Games")
    expect(page.get_by_role("alert")).to_contain_text("Reload the page")


def test_a_restored_device_fits_a_small_phone_and_keeps_its_own_date(open_page):
    page = open_page("speed=instant#games", (320, 568), script=TOMORROW, timezone_id="Pacific/Auckland")
    page.get_by_label("Open a file").set_input_files(SAMPLES / "backup.json")
    expect(page.locator("#notice")).to_contain_text("2 new games")
    page.reload()
    wait_for_python(page)
    for address, screen, text in (
        ("games", "games", "Daily game, Jan 31, 2027"),
        ("career", "career", "Personal records"),
        ("backup", "backup", "Add to Home Screen"),
        ("daily=days", "daily", "Feb 1, 2027"),
        ("", "home", "1 day in a row"),
    ):
        go(page, address, screen)
        expect(page.locator("main")).to_contain_text(text)
        assert axe_violations(page) + layout_faults(page) == []
