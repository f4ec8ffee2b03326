"""Whole games in the built site, and what only a browser shows of the page: presses, focus, typing and sharing."""

import pytest
from playwright.sync_api import expect

from engine import loads
from tests.browser.play import play, play_now, run_python, scores, screen, step, wait_for_python
from tests.browser.scenes import PHONE, downloaded, log, on_screen, open_game, places, press, race_of, throw
from tests.ui.stage.test_showing import finished
from ui.devtools.browsers.film import roll, stop_time

WAKE_LOCK = """window.locks = [];
Object.defineProperty(navigator, "wakeLock", {value: {request: async () => {
  const lock = {released: false, release: async () => { lock.released = true; }};
  locks.push(lock);
  return lock;
}}});"""
# As the Web Share specification has it: closing the sheet is an AbortError, and a refusal a NotAllowedError.
SHARE_SHEET = """window.sheet = {files: true, ends: "", sent: []};
navigator.canShare = ({files}) => !files || sheet.files;
navigator.share = async ({url, text, files}) => {
  if (!navigator.userActivation.isActive) throw new DOMException("no gesture", "NotAllowedError");
  if (sheet.ends) throw new DOMException("", sheet.ends);
  sheet.sent.push([url ?? text, ...(files ?? []).map((file) => file.type)]);
};"""


def record(page):
    return loads(page.evaluate("() => localStorage.getItem(`magical-athlete:game:${location.hash.slice(6)}`)"))


def rolls(page, racer):
    return [event.racer for event in record(page).events if event.kind == "roll"].count(racer)


def until_asked_to_roll(page):
    """In a page whose time is stopped."""
    while not page.locator(".roll").count():
        roll(page, 0.1)


@pytest.mark.parametrize("players", [2, 6])
def test_a_whole_game_ends_with_the_scores_of_its_record_and_a_refresh_changes_nothing(open_page, players):
    page = open_page(f"players={players}&seed={players}&speed=instant")

    def on_show():
        page.wait_for_selector("[data-answer]")
        page.wait_for_selector(".figure")
        return step(page), scores(page), places(page), log(page), page.locator("[data-answer]").all_inner_texts()

    play_now(page, "race", seed=players)
    play(page, "results", clicks=3)
    before = on_show()
    page.reload()
    wait_for_python(page)
    assert on_show() == before
    play(page, seed=players)
    page.get_by_text("More about this game").click()
    game = loads(downloaded(page, lambda: press(page, "Download game")))
    assert (game.over, game.setup.players, game.setup.races) == (True, players, 4)
    assert (scores(page), step(page)) == (game.position.scores, len(game.entries))


def test_a_double_click_or_a_flick_throws_the_die_once(open_page):
    page = open_page("speed=instant")
    open_game(page, race_of("coach", "gunk", "blimp"))
    box = page.get_by_role("button", name="Roll", exact=True).bounding_box()
    page.mouse.move(box["x"] + 20, box["y"] + 20)
    for click in (1, 2):
        page.mouse.down(click_count=click)
        page.mouse.up(click_count=click)
        page.wait_for_selector("[data-answer]")
    assert rolls(page, "coach") == 1
    page.wait_for_selector(".roll:not([aria-disabled])")
    for x, y in ((box["x"] + 20, box["y"] + 20), (400, 400)):
        page.mouse.move(x, y)
        page.mouse.down()
        page.mouse.move(x + 60, y)
        page.mouse.up()
        page.wait_for_selector(".roll:not([aria-disabled])")
    assert (rolls(page, "coach"), page.locator("dialog[open]").count()) == (3, 0)


def test_a_pinch_or_the_right_button_throws_no_die(open_page):
    page = open_page("speed=instant", PHONE, has_touch=True)
    open_game(page, race_of("coach", "gunk", "blimp"))
    page.wait_for_selector(".roll:not([aria-disabled])")
    touches = page.context.new_cdp_session(page)

    def drag(*fingers):
        for kind, far in (("touchStart", 0), ("touchMove", 30), ("touchMove", 80)):
            points = [{"x": 200 + way * (20 + far), "y": 350, "id": way + 1} for way in fingers]
            touches.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
        touches.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

    page.mouse.move(200, 350)
    page.mouse.down(button="right")
    page.mouse.move(280, 350)
    page.mouse.up(button="right")
    drag(-1, 1)
    assert rolls(page, "coach") == 0
    drag(1)
    expect(page.locator(".log")).to_contain_text("You roll")


def test_a_second_press_of_skip_answers_nothing(open_page):
    page = open_page("speed=slow", PHONE)
    stop_time(page)  # so the second press is soon enough, however busy the machine is
    for by_key in (False, True):
        game = throw(race_of("gunk", "coach", "blimp", "hare"), 5)
        open_game(page, game, shown=len(game.events) - 1)
        box = page.locator(".skip").bounding_box()
        for steering in ("waiting", "skip"):  # as when a bot is slow to answer
            run_python(page, f"page.screen.steering = '{steering}'; page.redraw()")
        expect(page.locator(".skip")).to_be_focused()

        def push(box=box, by_key=by_key):
            page.keyboard.press("Enter") if by_key else page.mouse.click(box["x"] + 20, box["y"] + 20)

        push()
        until_asked_to_roll(page)
        asked_at = step(page)
        push()
        roll(page, 3)
        page.wait_for_selector(".roll:not([aria-disabled])")
        assert step(page) == asked_at
        push()
        page.wait_for_selector(".roll", state="detached")


def test_dialogs_close_on_back_and_hand_the_focus_to_a_question_that_came_meanwhile(open_page):
    page = open_page("speed=normal", script=WAKE_LOCK)
    open_game(page, race_of("gunk", "coach", "blimp"))
    address = page.url
    stop_time(page)
    press(page, "Roll")
    page.click(".power-row[data-value=coach]")
    until_asked_to_roll(page)
    page.keyboard.press("Escape")
    expect(page.locator(".roll")).to_be_focused()

    press(page, "Menu")
    page.go_back()
    expect(page.get_by_role("dialog")).to_be_hidden()
    assert (page.url, screen(page)) == (address, "race")

    held = "() => locks.filter((lock) => !lock.released).length"
    assert page.evaluate(held) == 1
    page.evaluate(
        "() => { locks.at(-1).release(); document.dispatchEvent(new Event('visibilitychange', {bubbles: true})) }"
    )
    page.wait_for_function(held)

    press(page, "Menu")
    press(page, "Close")
    page.go_back()  # one Back leaves, however many dialogs there were
    on_screen(page, "home")
    page.wait_for_function(f"() => !({held})()")


def test_a_redraw_keeps_the_caret_an_open_fold_and_the_scroll(open_page):
    page = open_page("#setup", (390, 500))
    page.click("details:has(details) > summary")
    name = page.get_by_label("Name of player 2")
    name.fill("Bo  Peep")
    name.press("Home")
    scrolled = page.evaluate("() => scrollY")
    name.press_sequentially("Little  ")
    assert (name.input_value(), page.evaluate("() => scrollY")) == ("Little  Bo  Peep", scrolled)
    page.check("#players-3")
    expect(page.locator("#players-3")).to_be_focused()
    expect(page.locator("#pairs")).to_be_visible()


def test_the_share_sheet_may_be_closed_or_refuse_or_take_no_files_and_a_clip_is_a_video(open_page):
    page = open_page("speed=instant", PHONE, script=SHARE_SHEET)
    open_game(page, finished())
    press(page, "Share")
    for ends, said in (("AbortError", ""), ("NotAllowedError", "Save the picture instead"), ("", "")):
        page.evaluate("ends => { sheet.ends = ends }", ends)
        press(page, "Send picture…")
        status = page.locator(".picture [role=status]").first
        expect(status).to_contain_text(said) if said else expect(status).to_be_empty()
    assert page.evaluate("() => document.querySelector('.picture img').naturalWidth") == 1200
    press(page, "Make a clip")
    press(page, "Send clip…")
    page.wait_for_function("() => document.querySelector('video').currentTime > 0")
    link = page.get_attribute("[data-link]", "data-link")
    picture, clip = page.evaluate("() => sheet.sent")
    assert (picture, clip[0], clip[1][:6]) == ([link, "image/png"], link, "video/")

    page.evaluate("() => { sheet.files = false }")
    page.keyboard.press("Escape")
    press(page, "Share")
    expect(page.get_by_role("link", name="Save picture")).to_be_visible()
    assert page.locator("[data-action=send-picture]").count() == 0


def test_a_notice_leaves_the_header_free_and_a_locale_that_intl_refuses_does_no_harm(open_page):
    posix = (
        "Object.defineProperties(navigator, {language: {value: 'en-US@posix'}, languages: {value: ['en-US@posix']}})"
    )
    page = open_page("players=99&speed=instant", PHONE, script=posix)
    notice, header = page.locator(".notice").bounding_box(), page.locator("header").bounding_box()
    assert notice["y"] >= header["y"] + header["height"]
    open_game(page, finished())
    page.evaluate("() => { location.hash = 'games' }")
    expect(page.locator(".saves li")).to_have_count(1)
