"""At the table: nobody's choice is made by another or unseen, the focus is never lost, and the screen stays lit."""

import json

from playwright.sync_api import expect

from engine import Game, Seat, Setup
from tests.browser.play import play, screen, step
from tests.browser.scenes import (
    PHONE,
    axe_violations,
    downloaded,
    layout_faults,
    on_screen,
    open_game,
    places,
    press,
    race_of,
    throw,
)
from tests.engine.tables import drafted, line_up, play_at_random, roll

ANN_AND_BOB = (Seat("Ann"), Seat("Bob"))
WAKE_LOCK = """window.locks = [];
Object.defineProperty(navigator, "wakeLock", {value: {request: async () => {
  const lock = {released: false, release: async () => { lock.released = true; }};
  locks.push(lock);
  return lock;
}}});"""


def test_a_standing_answer_is_one_player_s_and_survives_a_refresh(open_page):
    page = open_page("speed=instant")
    open_game(page, throw(race_of("coach", "blimp", "dicemonger", people=2), 2))
    expect(page.locator("#question")).to_contain_text("Player 1")
    page.click("#power-dicemonger")
    page.get_by_label("Never").check()
    press(page, "Close")
    page.reload()
    asked = []
    while len(asked) < 2:
        page.click(".roll")
        page.wait_for_selector("[data-answer]")
        if page.locator("#question").count():
            asked.append(page.text_content("#question .owner"))
            page.click(".option >> nth=-1")
    assert asked == ["Player 2", "Player 2"]
    open_game(page, throw(race_of("coach", "blimp", "dicemonger"), 2))
    expect(page.locator("#question")).to_contain_text("Roll again?")


def test_deal_for_me_drafts_for_the_one_who_is_asked_and_nobody_else(open_page):
    page = open_page("speed=slow")
    open_game(page, Game(Setup((*ANN_AND_BOB, Seat("", "steady")), races=1)), shown=0)
    page.wait_for_selector(".roll-off")
    assert page.locator("#deal").count() == 0
    first = page.text_content(".status .owner")
    press(page, "Deal for me")
    expect(page.locator(".status .owner")).to_have_text({"Ann": "Bob", "Bob": "Ann"}[first], timeout=30_000)
    assert screen(page) == "draft"


def test_a_second_press_of_skip_answers_nothing(open_page):
    page = open_page("speed=slow", PHONE)
    for by_key in (False, True):
        game = throw(race_of("gunk", "coach", "blimp", "hare"), 5)
        open_game(page, game, shown=len(game.events) - 1)
        box = page.locator(".skip").bounding_box()
        expect(page.locator(".skip")).to_be_focused()

        def push(box=box, by_key=by_key):
            page.keyboard.press("Enter") if by_key else page.mouse.click(box["x"] + 20, box["y"] + 20)

        push()
        page.wait_for_selector(".roll", state="attached")
        asked_at = step(page)
        push()
        page.wait_for_selector(".roll:not([aria-disabled])")
        assert step(page) == asked_at
        push()
        page.wait_for_selector(".roll", state="detached")


def test_with_teams_the_one_who_is_asked_is_lit_and_named_once(open_page):
    page = open_page("speed=instant")
    game = drafted(Setup(ANN_AND_BOB, races=1), ("coach", "gunk", "blimp", "banana"))
    line_up(game)
    roll(game, 6)
    game.enter(None, 1)
    open_game(page, throw(game, 3))
    expect(page.locator("#question")).to_have_text("Bob · Only one of your racers takes this first turn. Which?")
    expect(page.locator(".chip[data-active]")).to_contain_text("Bob")


def test_dialogs_close_on_back_and_hand_the_focus_to_a_question_that_came_meanwhile(open_page):
    page = open_page("speed=normal", script=WAKE_LOCK)
    open_game(page, race_of("gunk", "coach", "blimp"))
    address = page.url
    press(page, "Roll")
    page.click("#power-coach")
    page.wait_for_selector(".roll", state="attached")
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


def test_the_lab_opens_the_turn_that_is_being_replayed(open_page):
    page = open_page("speed=slow")
    open_game(page, throw(race_of("gunk", "coach", "blimp", people=3), 2, 6))
    press(page, "Replay last turn")
    press(page, "Open the last turn in the lab")
    expect(page.locator(".log")).to_contain_text("Coach rolls", timeout=30_000)
    expect(page.locator(".log")).not_to_contain_text("Gunk rolls")


def test_hints_appear_while_a_card_is_selected(open_page):
    page = open_page("races=1&seed=1&speed=instant")
    press(page, "Play now")
    play(page, clicks=1)
    press(page, "Menu")
    page.check("#hints")
    press(page, "Close")
    expect(page.locator(".card .worth.best")).to_contain_text("to win the game", timeout=90_000)
    assert page.locator(".card[aria-pressed=true]").count() == 1


def test_a_race_that_lost_points_is_in_the_final_chart(open_page):
    page = open_page("speed=instant")
    open_game(page, play_at_random(Setup((Seat(), *[Seat("", "steady")] * 5)), 91))
    expect(page.locator(".stack [data-lost]")).to_have_text("-1")


def test_a_notice_leaves_the_header_free_and_a_dead_control_is_a_fault(open_page, problems):
    page = open_page("players=99", PHONE)
    notice, header = page.locator(".notice").bounding_box(), page.locator("header").bounding_box()
    assert notice["y"] >= header["y"] + header["height"]
    page.eval_on_selector("[data-action=play]", "button => { button.dataset.action = 'misspelt'; button.click() }")
    on_screen(page, "error")
    assert "misspelt" in problems.pop()


def test_undo_asks_again_and_in_hot_seat_goes_behind_the_curtain(open_page):
    page = open_page("speed=instant", PHONE)
    open_game(page, throw(race_of("alchemist", "coach", "blimp"), 1))
    before = places(page)
    page.click(".option.yes")
    page.wait_for_selector(".roll")
    first = places(page)
    press(page, "Undo")
    expect(page.locator("#question")).to_contain_text("You rolled 1")
    assert places(page) == before
    page.click(".option >> nth=-1")
    page.wait_for_selector(".roll")
    assert places(page) == first | {"alchemist": first["alchemist"] - 3}

    open_game(page, drafted(Setup((*ANN_AND_BOB, Seat("", "steady")), races=2)))
    play(page, clicks=3)
    expect(page.get_by_role("heading", name="Pass the device to Bob")).to_be_visible()
    press(page, "Undo")
    expect(page.get_by_role("heading", name="Pass the device to Ann")).to_be_visible()
    press(page, "Menu")
    assert json.loads(downloaded(page, lambda: press(page, "Download game")))["undone"] == 1


def test_the_guided_race_tap_by_tap_then_a_ceremony_and_a_real_game(open_page):
    page = open_page("speed=tap#guided", PHONE)
    press(page, "Tap to start")
    page.wait_for_selector(".go-on.second")
    page.wait_for_timeout(1500)
    assert page.locator(".roll").count() == 0
    page.wait_for_function("() => document.querySelector('.go-on')?.click() ?? document.querySelector('.roll')")
    press(page, "Menu")
    page.check("#speed-fast")
    page.check("#text_size-large")
    press(page, "Close")
    press(page, "Roll")
    expect(page.locator(".coach")).to_contain_text("Hare always moves 2 more", timeout=30_000)
    assert (axe_violations(page), layout_faults(page)) == ([], [])
    play(page)
    page.wait_for_selector(".final[data-counting]")
    page.wait_for_selector(".final:not([data-counting])")
    expect(page.locator(".lanes .count")).to_have_text(["3", "1", "0"])
    page.click(".award >> nth=0")
    on_screen(page, "race")
    on_screen(page, "final")
    press(page, "Play now")
    on_screen(page, "draft")
