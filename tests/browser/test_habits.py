"""Reasons to come back: the daily game, the career, kept tables and the backup."""

from playwright.sync_api import expect

from engine import loads
from engine.game.daily import daily
from tests.browser.play import play, scores, step, wait_for_python
from tests.browser.scenes import axe_violations, downloaded, layout_faults, on_screen, press
from tests.engine.tables import SAMPLES
from ui.app.words.cards import CARDS

SMALL = (320, 568)
# The day after the sample backup's daily game, where it is not yet that day in UTC.
TOMORROW = """const now = Date.now, ahead = Date.UTC(2027, 0, 31, 20) - now();
Date.now = () => now() + ahead"""


def restore(page, content):
    page.get_by_label("Restore").set_input_files({"name": "b.json", "mimeType": "application/json", "buffer": content})


def test_a_restored_streak_goes_on_with_today_s_game_and_the_career_outlives_it(open_page):
    options = {"timezone_id": "Pacific/Auckland", "permissions": ["clipboard-read", "clipboard-write"]}
    page = open_page("speed=instant#games", SMALL, script=TOMORROW, **options)
    restore(page, b"{}")
    expect(page.locator("#notice")).to_contain_text("not a Magical Athlete backup")
    restore(page, (SAMPLES / "backup.json").read_bytes())
    expect(page.locator("#notice")).to_contain_text("2 new games")
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")

    press(page, "Magical Athlete: home")
    page.get_by_role("button", name="Daily game 1 day in a row").click()
    play(page, "race")
    page.wait_for_selector("[data-answer]")
    reached = step(page)
    page.reload()
    wait_for_python(page)
    page.wait_for_selector("[data-answer]")
    assert (step(page), page.get_by_role("button", name="Undo").count()) == (reached, 0)
    assert page.locator("text=to win").count() == 0  # though the backup has hints switched on
    play(page)
    press(page, "Copy your result")
    expect(page.locator("#notice")).to_contain_text("Copied")
    lines = page.evaluate("() => navigator.clipboard.readText()")
    assert all(part in lines for part in ("Feb 1, 2027", f"with {scores(page)[0]} point", "2 days in a row", "#daily"))
    assert not [card for card in CARDS.values() if card.name in lines]
    game, luck = loads(downloaded(page, lambda: press(page, "Download game"))), daily("2027-02-01")[1]
    for index, entry in enumerate(game.entries):
        if entry.player is None:
            before = game.before(index)
            assert entry.value == luck.outcome(before, before.chance)

    press(page, "Practise this day")
    play(page, "race")
    expect(page.get_by_role("button", name="Undo")).to_be_visible()
    page.evaluate("() => { location.hash = 'games' }")
    page.get_by_role("checkbox").first.check()
    press(page, "Select all")
    press(page, "Delete 4 games")
    page.get_by_role("dialog").get_by_role("button", name="Delete").click()
    expect(page.locator(".saves li")).to_have_count(0)
    assert b'"2027-02-01"' in downloaded(page, lambda: press(page, "Back up"))

    for address in ("daily", "", "career"):
        page.evaluate("(address) => { location.hash = address }", address)
        on_screen(page, address or "home")
        assert axe_violations(page) + layout_faults(page) == []
    assert page.locator(".tiles dd").all_text_contents()[::2] == ["2", "2"]
    press(page, "Watch: Biggest dash")
    page.wait_for_selector(".figure")
    assert step(page) > 0


def test_a_table_for_eight_is_kept_under_a_name(open_page):
    page = open_page("players=8&edition=2026&speed=instant#setup", SMALL)
    press(page, "Fair deck")
    expect(page.locator(".footer")).to_contain_text("needs 35 racers")
    press(page, "Quick game")
    page.fill("#name-7", "Hal")
    press(page, "Keep this set-up")
    page.keyboard.type("<b>Big</b>\n")
    page.check("#players-2")
    page.fill("#name-0", "Ann")
    page.get_by_text("Table options").click()
    page.check("#edition-2025")
    press(page, "<b>Big</b>")
    assert axe_violations(page) + layout_faults(page) == []
    press(page, "Deal for me")
    play(page)
    setup = loads(downloaded(page, lambda: press(page, "Download game"))).setup
    assert (setup.players, setup.seats[7].name, setup.races, setup.edition) == (8, "Hal", 1, "2026")
    press(page, "Change the set-up")
    press(page, "Forget <b>Big</b>")
    press(page, "Forget")
    expect(page.locator(".kept-table")).to_have_count(0)
    expect(page.locator("#name-7")).to_have_value("Hal")


def test_deleting_a_first_try_gives_only_practice(open_page):
    page = open_page("speed=instant#daily")
    on_screen(page, "draft")
    assert page.locator("#undo").count() == 0
    page.evaluate("() => { location.hash = 'games' }")
    page.get_by_role("button", name="Delete").first.click()
    page.get_by_role("dialog").get_by_role("button", name="Delete").click()
    expect(page.locator(".saves li")).to_have_count(0)
    page.evaluate("() => { location.hash = 'daily' }")
    expect(page.locator("#undo")).to_be_visible()
