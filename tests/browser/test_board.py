"""The race screen as it is seen and heard."""

import json
from io import BytesIO

from PIL import Image
from playwright.sync_api import expect

from engine import Seat, Setup
from tests.browser.scenes import PHONE, axe_violations, layout_faults, open_game, press, race_of, reseated, throw
from tests.engine.tables import drafted
from tests.ui.stage.test_geometry import RELEASED
from ui.app.parts.race.board.geometry import Geometry
from ui.app.words.cards import Cards
from ui.devtools.browsers.film import roll, stop_time

RENDER_SOUNDS = """
import json
from js import OfflineAudioContext
from ui.app.parts.race.music import beat
from ui.app.parts.race.sound import SOUNDS
from ui.app.shell.speaker import schedule
peaks = {}
for name, tones in (SOUNDS | {"music": beat(0, True)[0]}).items():
    context = OfflineAudioContext.new(1, 48_000, 16_000)
    schedule(context, tones, 0, context.destination)
    peaks[name] = max((await context.startRendering()).getChannelData(0).to_py())
json.dumps(peaks)
"""
# The letters of each chip's name that are not cut off.
NAMES_IN_SIGHT = """() => [...document.querySelectorAll(".chip .name")].map((name) => [...name.children].map((part) => {
  const range = new Range(), edge = part.getBoundingClientRect().right;
  return [...part.textContent].filter((_, index) => {
    range.setStart(part.firstChild, index), range.setEnd(part.firstChild, index + 1);
    return range.getBoundingClientRect().right <= edge + 0.5;
  }).join("");
}).join(""))"""
WINDOWS = [(320, 568), PHONE, (844, 390), (820, 1180), (1280, 800), (1920, 1080)]  # those of RELEASED
ALL_IN_VIEW = """() => document.documentElement.scrollHeight <= innerHeight
  && [...document.querySelectorAll(".board, .standing, .track text, .roll")].every((node) => {
    const box = node.getBoundingClientRect();
    return box.width && box.left >= 0 && box.top >= 0 && box.right <= innerWidth && box.bottom <= innerHeight;
  })"""
ANSWERS_OUT_OF_SIGHT = """() => [...document.querySelectorAll("[data-answer]")].filter((answer) => {
  const {left, width, top, bottom} = answer.getBoundingClientRect();
  return [top + 4, bottom - 4].some((y) => !answer.contains(document.elementFromPoint(left + width / 2, y)));
}).map((answer) => answer.textContent)"""
# What someone looking over a shoulder would see at this moment.
IN_SIGHT = """() => {
  const seen = (node) => node.checkVisibility({opacityProperty: true});
  const all = (selector) => [...document.querySelectorAll(selector)].filter(seen);
  return [
    ...all(".bubble, .loop b, .call").map((node) => node.textContent),
    ...all(".gags img").map((node) => node.src.split("/").pop()),
    ...all(".tape[data-broken]").map(() => "tape broken"),
    ...all(".standing[data-leads]").map((node) => `${node.dataset.runner} leads`),
    `log ${document.querySelectorAll(".log li").length}`,
    all(".duel .die").map((die) => die.dataset.face).join(" against "),
  ];
}"""


def watched(page, seconds):
    seen = set()
    for _ in range(5 * seconds):
        roll(page, 0.2)
        seen.update(page.evaluate(IN_SIGHT))
    return seen


def agreeing(game, *faces):
    """Throws these dice, and says yes to every power up to the next roll."""
    for face in (*faces, None):
        while (question := next(iter(game.questions.values()), None)) and (face or question.kind == "suckerfish"):
            game.enter(question.player, question.options[0])
        if face:
            game.enter(None, face)
    return game


def test_a_small_phone_shows_the_whole_track_and_tells_names_apart_while_six_options_are_open(open_page):
    page = open_page("speed=instant", (320, 568))
    game = race_of("mastermind", "coach", "gunk", "blimp", "hare", "banana", track="wild", people=3)
    open_game(page, game)
    expect(page.locator(".option")).to_have_count(6)
    board, dock = page.locator(".board").bounding_box(), page.locator(".dock").bounding_box()
    assert board["y"] + board["height"] <= dock["y"]
    assert dock["y"] + dock["height"] <= 568
    assert page.eval_on_selector(".dock", "dock => dock.scrollHeight <= dock.clientHeight")
    open_game(page, reseated(drafted(Setup((Seat(),) * 6)), Seat("Christopher"), Seat("Christina"), *[Seat("Ann")] * 4))
    christopher, christina, ann = page.evaluate(NAMES_IN_SIGHT)[:3]
    assert "op" in christopher
    assert "ina" in christina
    assert ann == "Ann"


def test_the_board_reaches_a_screen_reader_and_forced_colours_and_every_cue_makes_a_sound(open_page):
    page = open_page("speed=instant", PHONE, forced_colors="active")
    open_game(page, throw(race_of("coach", "gunk", "blimp", track="wild", people=3), 3))
    page.wait_for_selector(".roll")
    told = page.get_attribute(".board", "aria-label")
    for fact in ("Coach: Space 3.", "Stars on spaces 1 and 13.", "trip on spaces 5, 17", "space 16 leads 4 back."):
        assert fact in told
    page.evaluate("() => document.querySelector('.roll .cube').style.transform = 'rotateY(180deg)'")
    die = Image.open(BytesIO(page.locator(".roll .die").screenshot())).convert("L")
    pips = die.crop((die.width // 8, die.height // 8, die.width * 7 // 8, die.height * 7 // 8)).histogram()
    assert 0.1 < sum(pips[:100]) / sum(pips) < 0.7
    peaks = json.loads(page.evaluate("code => magicalAthlete.pyodide.runPythonAsync(code)", RENDER_SOUNDS))
    assert len(peaks) > 10
    assert {name: peak for name, peak in peaks.items() if not 0.03 < peak < 1} == {}


def test_the_whole_course_is_in_view_in_every_window_with_figures_no_smaller_than_released(open_page):
    page = open_page("speed=instant", reduced_motion="reduce", color_scheme="dark")
    open_game(page, throw(race_of("coach", "gunk", "blimp", "banana", "lackey", "skipper", track="wild"), 3, 2))
    page.wait_for_selector(".roll")
    for (width, height), (_, sizes) in zip(WINDOWS, RELEASED.values(), strict=True):
        page.set_viewport_size({"width": width, "height": height})
        page.wait_for_function(ALL_IN_VIEW)
        page.wait_for_function(
            "size => document.querySelector('.figure .art').getBoundingClientRect().width >= size", arg=sizes[-1]
        )
        drawn = page.eval_on_selector(".board", "board => [board.clientWidth, board.clientHeight]")
        assert Geometry(*drawn).figure >= sizes[0]
    assert page.locator(".flag").count() == page.locator("[data-racer=coach] .flag").count() == 1
    assert axe_violations(page) == []
    for racer in (".figure[data-racer=banana]", ".standing[data-runner=gunk]"):
        page.click(racer)
        expect(page.locator("dialog")).to_contain_text(Cards.printed()["banana" if "banana" in racer else "gunk"].text)
        page.keyboard.press("Escape")


def test_a_phone_gives_the_board_three_fifths_of_its_height_and_every_answer_is_in_view(open_page):
    page = open_page("speed=instant", PHONE, reduced_motion="reduce")
    open_game(page, race_of("coach", "gunk", "blimp", "banana"))
    assert page.locator(".board").bounding_box()["height"] >= 0.6 * PHONE[1]
    press(page, "Menu")
    page.check("#setting-hints")
    press(page, "Close")
    egg = race_of("egg", "gunk", "blimp", "banana")
    for card in ("mastermind", "party-animal", "suckerfish"):
        egg.enter(None, card if card in egg.chance.options else egg.chance.options[0])
    duel = race_of("duelist", "gunk", "blimp", "banana", "coach", "hare", "lackey", "skipper")
    for game in (egg, duel):
        open_game(page, game)
        page.wait_for_selector(".option .worth")
        for width, height in ((320, 568), (375, 553), (375, 667), PHONE, (844, 390)):
            page.set_viewport_size({"width": width, "height": height})
            assert layout_faults(page) + page.evaluate(ANSWERS_OUT_OF_SIGHT) == [], (width, height)


def test_a_loop_and_a_duel_are_a_show(open_page):
    page = open_page("speed=fast", PHONE)
    stop_time(page)
    game = race_of("scoocher", "suckerfish", "banana", "coach")
    begins = len(game.events)
    open_game(page, agreeing(game, 3), begins)
    page.wait_for_selector(".figure")
    seen = watched(page, 6)
    assert {"gag-whistle.svg", "gag-plunger.svg", "gag-claw.svg", "Hitching a ride!", "tape broken"} <= seen
    assert "Start to Finish in one turn!" in seen
    assert max(int(text[1:]) for text in seen if text.startswith("×")) > 15
    assert 8 < max(int(text[4:]) for text in seen if text.startswith("log ")) < 16  # the loop is one line

    game = race_of("duelist", "heckler", "gunk", people=3)
    begins = len(game.events)
    open_game(page, agreeing(game, 3, 5), begins)
    page.wait_for_selector("[data-racer=duelist]")
    assert {"3 against 0", "3 against 5", "heckler leads"} <= watched(page, 2)
