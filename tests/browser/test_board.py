"""The race screen as it is seen and heard."""

import json
from io import BytesIO

from PIL import Image
from playwright.sync_api import expect

from engine import Seat
from tests.browser.scenes import PHONE, open_game, race_of, reseated, throw

RENDER_SOUNDS = """
import json
from js import OfflineAudioContext
from ui.app.parts.sound import SOUNDS
from ui.app.shell.audio import schedule
peaks = {}
for name, tones in SOUNDS.items():
    context = OfflineAudioContext.new(1, 48_000, 16_000)
    schedule(context, tones)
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


def test_a_small_phone_shows_the_whole_track_and_tells_names_apart_while_six_options_are_open(open_page):
    page = open_page("speed=instant", (320, 568))
    game = race_of("mastermind", "coach", "gunk", "blimp", "hare", "banana", track="wild", people=3)
    open_game(page, reseated(game, Seat("Christopher"), Seat("Christina"), Seat("Ann"), *game.setup.seats[3:]))
    expect(page.locator(".option")).to_have_count(6)
    board, dock = page.locator(".board").bounding_box(), page.locator(".dock").bounding_box()
    assert board["y"] + board["height"] <= dock["y"]
    assert dock["y"] + dock["height"] <= 568
    assert page.eval_on_selector(".dock", "dock => dock.scrollHeight <= dock.clientHeight")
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
    page.evaluate("() => document.querySelector('.cube').style.transform = 'rotateY(180deg)'")
    die = Image.open(BytesIO(page.locator(".die").screenshot())).convert("L")
    pips = die.crop((die.width // 8, die.height // 8, die.width * 7 // 8, die.height * 7 // 8)).histogram()
    assert 0.1 < sum(pips[:100]) / sum(pips) < 0.7
    peaks = json.loads(page.evaluate("code => magicalAthlete.pyodide.runPythonAsync(code)", RENDER_SOUNDS))
    assert len(peaks) > 10
    assert {name: peak for name, peak in peaks.items() if not 0.03 < peak < 1} == {}
