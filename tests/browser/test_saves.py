"""Never losing a game."""

import json

import pytest
from playwright.sync_api import expect

from engine import dumps, loads
from engine.formats.record import to_record
from tests.browser.play import play, play_now, run_python, scores, screen, step, wait_for_python
from tests.browser.scenes import axe_violations, downloaded, on_screen, open_game, places, press, race_of, throw
from tests.engine.tables import SAMPLES, resealed

BLOCKED = """const refuse = () => { throw new DOMException("no", "SecurityError"); };
Object.defineProperty(window, "localStorage", {get: refuse});
IDBFactory.prototype.open = refuse"""
NO_QUOTA = """IDBObjectStore.prototype.put = new Proxy(IDBObjectStore.prototype.put, {apply(put, store, given) {
  if (window.noRoom) throw new DOMException("full", "QuotaExceededError");
  return put.apply(store, given);
}})"""
FULL = """for (let size = 1 << 22, key = 0; size; ) {
  try { localStorage.setItem(`filler${key++}`, "x".repeat(size)); } catch { size >>= 1; }
}"""


def under_way():
    return throw(race_of("coach", "gunk", "blimp"), 3, 4, 5)


def my_games(page):
    press(page, "Menu")
    page.get_by_role("dialog").get_by_role("button", name="My games").click()
    on_screen(page, "games")
    return page.locator(".saves li")


def upload(page, content, name="game.json"):
    page.get_by_label("Open a file").set_input_files({"name": name, "mimeType": "application/json", "buffer": content})


def test_a_new_game_leaves_the_old_one_to_continue_download_or_delete(open_page):
    page = open_page("speed=instant")
    open_game(page, under_way())
    page.wait_for_selector(".roll")
    before = places(page)
    press(page, "Magical Athlete: home")
    expect(page.get_by_role("button", name="Continue: race 1 of 1")).to_be_visible()
    press(page, "Play now")
    old = my_games(page).filter(has_text="Race 1 of 1")
    assert loads(downloaded(page, old.get_by_role("button", name="Download").click)).entries == under_way().entries
    old.get_by_role("button", name="Continue").click()
    page.wait_for_selector(".roll")
    assert places(page) == before
    my_games(page).filter(has_text="Drafting").get_by_role("button", name="Delete").click()
    page.get_by_role("dialog").get_by_role("button", name="Delete").click()
    expect(page.locator(".saves li")).to_have_count(1)


def test_files_open_as_people_save_them_or_say_why_not(open_page):
    page = open_page("speed=instant#games")
    text = dumps(under_way())
    for content, cause in {
        b"": "is empty",
        text[:900].encode(): "is cut short",
        b'{"hello": 1}': "not a Magical Athlete game",
        text.replace('"name":""', '"name":"Eve"').encode(): "changed or damaged",
        b" " * 9_000_000: "too large",
        b"[" * 100_000: "nested too deeply",
        resealed(to_record(under_way()) | {"format": 2}).encode(): "newer version",
    }.items():
        upload(page, content, "<b>mine</b>.json")
        expect(page.locator("#notice")).to_contain_text(cause)
    expect(page.locator("#notice")).to_contain_text("<b>mine</b>.json")
    assert page.locator(".saves li").count() == 0
    upload(page, b"\xef\xbb\xbf" + json.dumps(json.loads(text), indent=2).replace("\n", "\r\n").encode())
    on_screen(page, "race")
    expect(page.locator("#notice")).to_be_empty()
    my_games(page)
    upload(page, (SAMPLES / "finished.json").read_bytes())
    on_screen(page, "final")
    assert scores(page) == loads((SAMPLES / "finished.json").read_bytes()).position.scores


def test_a_damaged_save_is_set_aside_and_can_be_downloaded(open_page):
    page = open_page("speed=instant")
    open_game(page, under_way())
    on_screen(page, "race")
    damaged = open_game(page, under_way())
    page.wait_for_selector(".roll")
    page.evaluate("(id) => localStorage.setItem(`magical-athlete:game:${id}`, '{\"game\": ')", damaged)
    page.reload()
    wait_for_python(page)
    expect(page.locator("#notice")).to_contain_text("cut short")
    aside = page.locator("section:has-text('Set aside') li")
    assert downloaded(page, aside.get_by_role("button", name="Download").click) == b'{"game": '
    press(page, "Continue")
    on_screen(page, "race")


@pytest.mark.parametrize(("script", "warning"), [(BLOCKED, "blocks storage"), (FULL, "storage is full")])
def test_the_game_goes_on_with_a_warning_when_it_cannot_be_stored(open_page, script, warning):
    page = open_page("races=1&speed=instant", script=script)
    play_now(page)
    expect(page.locator("#notice")).to_contain_text(warning)
    assert loads(downloaded(page, lambda: press(page, "Download"))).over


def test_a_game_that_did_not_fit_says_so_in_its_row_until_an_old_one_is_deleted(open_page):
    page = open_page("speed=instant", script=NO_QUOTA)
    old = open_game(page, loads((SAMPLES / "finished.json").read_bytes()))
    on_screen(page, "final")
    open_game(page, under_way())
    page.wait_for_selector(".roll")
    page.evaluate(f"() => {{ window.noRoom = true; {FULL} }}")
    play(page, clicks=2)
    page.wait_for_selector(".roll")
    reached = (step(page), places(page))
    expect(page.locator("#notice")).to_contain_text("storage is full")

    rows = my_games(page)
    unsaved = rows.filter(has_text="Not saved")
    kept = loads(downloaded(page, unsaved.get_by_role("button", name="Download").click))
    assert len(kept.entries) > len(under_way().entries)
    rows.locator(f"[data-action=delete][data-value='{old}']").click()
    page.get_by_role("dialog").get_by_role("button", name="Delete").click()
    expect(unsaved).to_have_count(0)
    page.reload()
    wait_for_python(page)
    press(page, "Continue")
    page.wait_for_selector(".roll")
    assert (step(page), places(page)) == reached


def test_the_first_release_s_games_move_over_and_many_are_deleted_without_a_jump(open_page):
    record = (SAMPLES / "unfinished.json").read_text()
    stored = json.loads((SAMPLES / "storage.json").read_text()) | {"game:0a1b2c3d4e5f": record}
    for number in range(24):
        stored |= {f"game:{number:012}": dumps(under_way()), f"note:{number:012}": f'{{"played": {number + 1}}}'}
    page = open_page("speed=instant", script="navigator.storage.persist = async () => (window.asked = true)")
    page.evaluate(
        "(all) => Object.entries(all).map(([key, text]) => localStorage[`magical-athlete:${key}`] = text)", stored
    )
    press(page, "My games")
    rows = page.locator(".saves li")
    expect(rows).to_have_count(20)
    assert page.evaluate("() => Object.keys(localStorage)") == ["magical-athlete:settings"]
    assert downloaded(page, rows.first.get_by_role("button", name="Download").click).decode() == record

    for number in (11, 10, 12):
        rows.nth(number).get_by_role("checkbox").check()
    assert axe_violations(page) == []
    top = page.evaluate("() => scrollY")
    press(page, "Delete 3 games")
    page.get_by_role("dialog").get_by_role("button", name="Delete").click()
    expect(page.locator("#more")).to_contain_text("2 games left")
    assert page.evaluate("() => scrollY") > top - 100 > 500
    expect(rows.nth(10).get_by_role("checkbox")).to_be_focused()
    page.click("#more")
    expect(rows).to_have_count(22)

    assert not page.evaluate("() => window.asked")
    rows.first.get_by_role("button", name="Continue").click()
    page.wait_for_selector("[data-answer]")
    assert page.evaluate("() => window.asked")


def test_the_set_up_outlasts_a_refresh_and_two_seats_may_not_have_one_name(open_page):
    page = open_page("players=2#hot-seat")
    page.check("#players-3")
    for seat, name in enumerate(("Ann", "Bob", " ann")):
        page.fill(f"#name-{seat}", name)
    press(page, "Start game")
    expect(page.locator(".footer")).to_contain_text("Two players are called ann")
    expect(page.locator("#name-2")).to_be_focused()
    page.fill("#name-2", "Cy")
    page.check("#races-2")
    page.reload()
    wait_for_python(page)
    press(page, "Deal for everyone")
    page.wait_for_selector("[data-answer]")
    setup = loads(downloaded(page, my_games(page).get_by_role("button", name="Download").click)).setup
    assert (setup.seats, setup.races) == ((("Ann", ""), ("Bob", ""), ("Cy", "steady")), 2)


def test_two_tabs_on_one_game_never_overwrite_each_other(open_page):
    first = open_page("speed=instant")
    game_id = open_game(first, under_way())
    second = open_page(f"speed=instant#game={game_id}", context=first.context)
    on_screen(first, "paused")
    play(second, clicks=2)
    second.wait_for_selector(".roll")
    reached = (step(second), places(second))
    press(first, "Continue here")
    on_screen(second, "paused")
    assert (step(first), places(first)) == reached


def test_a_killed_page_loses_nothing_that_was_shown(open_page):
    page = open_page("speed=fast")
    game_id = open_game(page, under_way())
    press(page, "Roll")
    page.wait_for_function("(least) => document.querySelectorAll('.log li').length > least", arg=18)
    shown, context = page.locator(".log li").all_text_contents(), page.context
    context.new_page()
    page.close(run_before_unload=False)
    again = open_page(f"speed=instant#game={game_id}", context=context)
    again.wait_for_selector("[data-answer]")
    assert again.locator(".log li").all_text_contents()[: len(shown)] == shown


def test_a_fault_of_ours_keeps_the_game_and_offers_its_record(open_page, problems):
    page = open_page("speed=instant")
    open_game(page, under_way())
    page.wait_for_selector(".roll")
    run_python(page, "from ui.app.shell import screen\nscreen.table.reached = None")
    press(page, "Roll")
    on_screen(page, "error")
    kept = loads(downloaded(page, lambda: press(page, "Download game")))
    assert len(kept.entries) > len(under_way().entries)
    assert "TypeError" in problems.pop()
    press(page, "Reload")
    page.wait_for_selector("[data-answer]", timeout=90_000)
    assert screen(page) == "race"
