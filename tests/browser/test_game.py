"""Whole games through the built page, and coming back to one."""

import pytest
from playwright.sync_api import expect

from engine import View, loads
from tests.browser.play import play, play_now, scores, screen, step, wait_for_python
from tests.browser.scenes import PHONE, downloaded, log, on_screen, open_game, places, press, race_of, throw


def record(page):
    return loads(page.evaluate("() => localStorage.getItem(`magical-athlete:game:${location.hash.slice(6)}`)"))


def table_state(page):
    page.wait_for_selector("[data-answer]")
    return (
        screen(page),
        step(page),
        scores(page),
        places(page),
        log(page),
        page.locator("[data-answer]").all_inner_texts(),
    )


@pytest.mark.parametrize("players", [2, 4, 6])
def test_a_whole_game_ends_with_the_scores_of_its_record(open_page, players):
    page = open_page(f"players={players}&seed={players}&speed=instant")
    play_now(page, seed=players)
    game = loads(downloaded(page, lambda: press(page, "Download game")))
    assert (game.over, game.setup.players, game.setup.races) == (True, players, 4)
    assert scores(page) == game.position.scores
    assert step(page) == len(game.entries)
    page.get_by_text("Details").click()
    for heading in ("Points by race", "Longest chain", "The dice"):
        expect(page.get_by_role("heading", name=heading)).to_be_visible()
    press(page, "Rematch")
    on_screen(page, "draft")
    assert (record(page).setup, scores(page)) == (game.setup, [0] * players)


def test_a_refresh_comes_back_to_the_same_position_and_question(open_page):
    page = open_page("races=2&speed=instant")
    press(page, "Play now")
    for until, clicks in (("draft", None), ("pick", None), ("results", 5), ("results", None)):
        play(page, until, clicks=clicks)
        before = table_state(page)
        page.reload()
        wait_for_python(page)
        assert table_state(page) == before


def test_a_refresh_in_mid_animation_never_rerolls(open_page):
    page = open_page("speed=slow")
    open_game(page, race_of("hare", "gunk", "coach"))
    press(page, "Roll")
    rolled = record(page).entries
    page.reload()
    wait_for_python(page)
    press(page, "Skip")
    page.wait_for_selector("[data-answer]")
    assert record(page).entries[: len(rolled)] == rolled
    assert places(page) == {
        racer: piece.at for racer, piece in View(record(page).setup, record(page).events).race.pieces.items()
    }


def test_a_double_click_acts_once(open_page):
    page = open_page("speed=instant")
    open_game(page, race_of("coach", "gunk", "blimp"))
    box = page.get_by_role("button", name="Roll").bounding_box()
    page.mouse.move(box["x"] + 20, box["y"] + 20)
    for click in (1, 2):
        page.mouse.down(click_count=click)
        page.mouse.up(click_count=click)
        page.wait_for_selector("[data-answer]")
    assert [event.racer for event in record(page).events if event.kind == "roll"].count("coach") == 1


def test_deal_for_me_leads_straight_to_a_line_up_that_waits_for_its_tap(open_page):
    page = open_page("seed=2", PHONE)
    press(page, "Deal for me")
    page.click("[data-confirm]")
    page.wait_for_selector(".line-up")
    page.wait_for_timeout(3500)  # longer than its beat
    expect(page.locator("[data-answer]")).to_have_text("Tap to start")
    page.click(".line-up")
    page.click(".roll")
    assert len([event for event in record(page).events if event.kind == "draft"]) == 16


def test_set_up_chooses_seats_races_bots_and_table_options(open_page):
    page = open_page("seed=3&speed=instant")
    press(page, "Set up a game")
    page.check("#players-3")
    page.check("#races-2")
    page.get_by_label("Name of player 1").fill("  Ann ")
    page.get_by_label("Who plays seat 2").select_option("random")
    page.get_by_text("Table options").click()
    for control in ("#pairs", "#fixed-order", "#track-0-wild"):
        page.check(control)
    page.get_by_text("Leave racers out").click()
    for box in page.locator(".cast input").all()[:25]:
        box.check()
    expect(page.get_by_role("alert")).to_have_text("This table needs 12 racers in the deck, and only 11 remain.")
    press(page, "Start game")
    assert screen(page) == "setup"
    page.uncheck("#leave-banana")
    press(page, "Start game")
    play(page, seed=1)
    setup = record(page).setup
    assert [tuple(seat) for seat in setup.seats] == [("Ann", ""), ("", "random"), ("", "steady")]
    assert (setup.races, setup.pairs, setup.fixed_order, setup.tracks[0], len(setup.left_out)) == (
        2,
        True,
        True,
        "wild",
        24,
    )


def test_hot_seat_hands_the_device_over_and_keeps_line_ups_secret(open_page):
    page = open_page("players=3&races=2&seed=1&speed=instant#hot-seat")
    press(page, "Start game")
    play(page, "handover")
    expect(page.get_by_role("heading", name="Pass the device to Player 1")).to_be_visible()
    before = page.inner_html(".scores .racers >> nth=0")
    play(page, "final", clicks=3)
    expect(page.get_by_role("heading", name="Pass the device to Player 2")).to_be_visible()
    press(page, "I’m Player 2")
    on_screen(page, "pick")
    assert page.inner_html(".scores .racers >> nth=0") == before
    assert page.locator("[aria-pressed=true].card").count() == 0
    play(page)


def test_a_choice_in_someone_else_s_turn_is_put_to_its_owner_and_marked_on_the_board(open_page):
    page = open_page("speed=instant")
    game = throw(race_of("hare", "suckerfish", "gunk", people=2), 4)
    open_game(page, game)
    expect(page.locator("#question")).to_have_text("Player 2 · Suckerfish: Hare is leaving for space 5. Ride along?")
    page.click(".marker[data-space='5']")
    expect(page.locator(".log")).to_contain_text("Suckerfish hitches a ride")
    assert places(page) == {"hare": 5, "suckerfish": 5, "gunk": 0}


def test_a_racer_is_picked_on_the_board_and_a_held_power_is_read_there(open_page):
    page = open_page("speed=instant", PHONE, has_touch=True, reduced_motion="reduce")
    open_game(page, race_of("copycat", "gunk", "banana"))
    page.tap(".figure[data-racer=banana]")
    page.wait_for_selector(".roll")
    page.tap(".figure[data-racer=copycat]")
    expect(page.get_by_role("dialog")).to_contain_text("Anyone who passes me trips.")


def test_a_power_can_be_set_to_always(open_page):
    page = open_page("speed=instant")
    open_game(page, race_of("legs", "coach", "blimp"))
    press(page, "About Legs")
    page.get_by_label("Always").check()
    on_screen(page, "results")
    assert not [event for event in record(page).events if (event.kind, event.racer) == ("roll", "legs")]


def test_odds_and_hints_come_from_the_worker_when_switched_on(open_page):
    page = open_page("speed=instant")
    open_game(page, race_of("legs", "coach", "blimp"))
    assert (page.locator(".odds, .worth").count(), len(page.workers)) == (0, 0)
    press(page, "Menu")
    page.check("#odds")
    page.check("#hints")
    press(page, "Close")
    expect(page.locator(".odds")).to_have_count(3, timeout=60_000)
    expect(page.locator(".option .worth")).to_have_count(2, timeout=60_000)
    expect(page.locator(".scores")).to_contain_text("%")
    play(page, "results")
    expect(page.locator(".scores")).not_to_contain_text("%")
