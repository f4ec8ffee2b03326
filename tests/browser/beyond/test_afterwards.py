"""Second thoughts: Undo at awkward moments, and looking back on a game that is over."""

from playwright.sync_api import expect

from engine import Seat, Setup, loads
from engine.formats import links
from engine.formats.record import to_record
from engine.race import Track
from tests.browser.beyond.test_beyond import GAME, go
from tests.browser.play import play, scores, step
from tests.browser.scenes import axe_violations, layout_faults, on_screen, open_game, places, press, race_of, throw
from tests.engine.tables import play_at_random, resealed, view

BOT = Seat("", "steady")


def test_an_undone_pick_is_on_offer_again(page):
    setup = Setup((Seat("Ann"), Seat("Bob"), BOT), races=2)
    open_game(page, play_at_random(setup, 1, until=lambda game: 0 in game.questions))
    offered = page.locator(".card[data-answer]")
    expect(offered.first).to_be_visible()
    before = offered.all_text_contents()
    play(page, clicks=2)
    expect(offered).not_to_have_count(len(before))
    press(page, "Undo")
    expect(offered).to_have_text(before)


def test_a_double_tap_takes_back_one_choice(page):
    open_game(page, throw(race_of("alchemist", "coach", "blimp"), 1))
    page.click(".option.yes")
    page.wait_for_selector(".roll")
    page.dblclick("#undo")
    expect(page.locator("#question")).to_contain_text("You rolled 1")


def test_an_undo_that_goes_far_back_can_be_redone_until_the_next_answer(page):
    open_game(page, race_of("coach", "gunk", "banana"))
    play(page, clicks=3)
    page.wait_for_selector(".roll")
    before = places(page), step(page)
    press(page, "Undo")
    on_screen(page, "draft")
    press(page, "Redo")
    page.wait_for_selector(".roll")
    assert (places(page), step(page)) == before
    press(page, "Undo")
    expect(page.locator("#notice")).to_contain_text("several turns back")
    play(page, clicks=2)
    expect(page.locator("#notice")).to_be_empty()


def test_the_final_screen_leads_to_coaching_and_a_finished_game_cannot_be_undone(page):
    open_game(page, GAME)
    press(page, "How did I play?")
    choice = page.locator("#dialog [data-coached] button").first  # Ann played at random
    expect(choice).to_contain_text("percentage points")
    assert axe_violations(page) == []
    said = choice.text_content()
    choice.click()
    on_screen(page, "replay")
    expect(page.locator(".coaching button").first).to_have_text(said)
    second_tap = "(back) => addEventListener('popstate', () => back.click(), {once: true})"
    page.eval_on_selector(".way-back", second_tap)
    press(page, "Back to the game")
    page.click(".award >> nth=0")
    on_screen(page, "race")
    assert page.locator("#undo").is_hidden()


def test_the_guided_race_which_is_not_saved_can_be_watched(page):
    go(page, "guided", "race")
    play(page)
    with page.context.expect_page() as opened:
        press(page, "Watch")
    opened.value.wait_for_url("**#replay=*", wait_until="commit")
    assert view(links.open_replay(opened.value.url.partition("replay=")[2])[0]).scores == scores(page)
    opened.value.close()


def test_a_finished_game_from_newer_rules_is_watched_to_its_end_and_shared(page):
    newer = loads(resealed(to_record(GAME) | {"rules": 99}))
    open_game(page, newer)
    press(page, "Watch")
    page.wait_for_selector("[data-counted] [data-coached]")
    press(page, "On a turn")
    press(page, "On a turn")
    expect(page.get_by_role("button", name="Play on from here")).to_be_disabled()
    press(page, "Open the last turn in the lab")
    expect(page.get_by_role("dialog")).to_contain_text("no turn to open")
    press(page, "Close")
    press(page, "Jump")
    press(page, "The end")
    page.wait_for_selector(f"[data-told='{len(GAME.events)}']")
    assert scores(page) == view(GAME).scores
    press(page, "Share")
    assert links.read_game(page.get_attribute("[data-link]", "data-link").encode()).events == GAME.events
    press(page, "Close")


def test_long_names_and_short_screens_leave_the_tools_and_the_course_in_view(page):
    page.set_viewport_size({"width": 390, "height": 844})
    open_game(page, race_of("coach", "gunk", "banana", track=Track.own("W" * 20, [], [], {}).id))
    expect(page.locator("#speed")).to_be_in_viewport(ratio=1)
    page.set_viewport_size({"width": 844, "height": 390})
    for address in ("tracks", "lab"):
        go(page, address, address)
        expect(page.locator(".field")).to_be_in_viewport(ratio=1)
    page.set_viewport_size({"width": 320, "height": 568})
    game = play_at_random(Setup((Seat("Christopher"), *[BOT] * 7), races=2), 3)
    open_game(page, game, shown=1 + [event.kind for event in game.events].index("race-end"))
    on_screen(page, "results")
    press(page, "Menu")
    page.check("#text_size-large")
    press(page, "Close")
    faults = layout_faults(page)
    press(page, "Menu")
    page.check("#text_size-normal")
    press(page, "Close")
    assert faults == []
