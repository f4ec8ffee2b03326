"""Playback: what is shown when, and the ways to hurry it."""

from playwright.sync_api import expect

from tests.browser.play import play, scores, step, wait_for_python
from tests.browser.scenes import PHONE, log, on_screen, open_game, places, press, race_of, throw
from ui.app.story.beats import Narrator

# At each change of the page: the log's length, the first score, and where Romantic stands.
WATCH = """() => {
  window.seen = [];
  new MutationObserver(() => seen.push([
    document.querySelectorAll(".log li").length,
    +document.querySelector("[data-score]")?.dataset.score,
    +document.querySelector("[data-racer=romantic]")?.dataset.at,
  ])).observe(document.body, {subtree: true, childList: true, attributes: true});
}"""
SPY = """window.spied = {tones: 0, animations: 0};
for (const [owner, name, tally] of [[AudioContext, "createOscillator", "tones"], [Element, "animate", "animations"]]) {
  const real = owner.prototype[name];
  owner.prototype[name] = function (...given) { spied[tally]++; return real.apply(this, given); };
}"""


def a_chain():
    """Romantic lands on a star, then moves on as Banana joins her. Returns the game and where the show begins."""
    game = race_of("romantic", "banana", "scoocher", track="wild", people=3)
    begins = len(game.events)
    return throw(game, 1, 1), begins


def test_scores_positions_and_the_log_wait_for_the_animation(open_page):
    page = open_page("speed=fast")
    page.evaluate(WATCH)
    game, begins = a_chain()
    open_game(page, game, begins)
    page.wait_for_selector(".roll")
    narrator, story = Narrator(game.setup), []
    for _ in narrator.until(game.events, len(game.events)):
        view = narrator.view
        if view.races:
            at = view.race.pieces["romantic"].at if view.race.pieces else 0
            story.append((len(story) + 1, view.scores[0], at))
    seen = {tuple(state) for state in page.evaluate("() => seen")}
    assert seen <= set(story)
    assert {state[1:] for state in seen} >= {(0, 0), (0, 1), (1, 1), (1, 3)}
    assert "Romantic trips on the footprints." in page.text_content("#live")


def test_the_last_turn_replays_and_leaves_the_game_as_it_was(open_page):
    page = open_page("speed=fast")
    open_game(page, a_chain()[0])
    before = (places(page), scores(page), log(page), step(page))
    press(page, "Replay last turn")
    expect(page.locator("[data-racer=banana]")).to_have_attribute("data-at", "0")
    page.wait_for_selector(".roll")
    assert (places(page), scores(page), log(page), step(page)) == before


def test_fast_forward_is_offered_once_my_racer_is_out(open_page):
    page = open_page("speed=slow")
    game = race_of("coach", "mouth", "blimp", "stickler")
    throw(game, 2, 3)
    assert game.events[-2].kind == "eliminate"
    open_game(page, game)
    expect(page.locator("[data-racer=coach]")).to_be_hidden()
    press(page, "Fast-forward")
    on_screen(page, "results")


def test_a_menu_closed_with_escape_leaves_the_screen_its_own_buttons(open_page):
    page = open_page("speed=slow")
    open_game(page, race_of("coach", "gunk", "blimp"))
    press(page, "Menu")
    page.keyboard.press("Escape")
    press(page, "Speed: Slow")
    expect(page.locator("#speed")).to_have_text("Normal")


def test_a_hidden_tab_or_a_resize_in_mid_animation_never_stalls_the_game(open_page):
    page = open_page("speed=slow")
    open_game(page, *a_chain())
    expect(page.locator(".log")).to_contain_text("Romantic rolls 1.")
    page.set_viewport_size({"width": PHONE[0], "height": PHONE[1]})
    page.evaluate("""() => {
      Object.defineProperty(document, "hidden", {value: true});
      window.requestAnimationFrame = () => 0;
    }""")
    play(page, seed=1, patience=10)


def test_a_tripped_racer_lies_down_and_gets_up(open_page):
    page = open_page("speed=instant", reduced_motion="reduce")
    open_game(page, throw(race_of("gunk", "skipper", "lackey", track="wild", people=3), 5))
    figure = page.locator("[data-racer=gunk] .body .art")
    expect(figure).to_have_css("rotate", "-90deg")
    play(page, clicks=2)
    expect(figure).to_have_css("rotate", "none")


def test_sound_plays_until_muted_and_the_mute_is_remembered(open_page):
    page = open_page("speed=fast", script=SPY)
    open_game(page, race_of("coach", "gunk", "blimp", people=3))
    play(page, clicks=2, mouse=True)
    page.wait_for_selector(".roll")
    assert all(page.evaluate("() => spied").values())
    press(page, "Mute")
    expect(page.locator("#mute")).to_be_focused()
    page.emulate_media(reduced_motion="reduce")
    page.reload()
    wait_for_python(page)
    expect(page.get_by_role("button", name="Mute")).to_have_attribute("aria-pressed", "true")
    play(page, clicks=2, mouse=True)
    page.wait_for_selector(".roll")
    assert page.evaluate("() => spied") == {"tones": 0, "animations": 0}
