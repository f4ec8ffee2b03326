"""Every screen, for every player: phones, keyboards, screen readers and odd names."""

import re

import pytest
from playwright.sync_api import expect

from engine import Game, Seat, Setup
from tests.browser.play import play, screen
from tests.browser.scenes import (
    DESKTOP,
    PHONE,
    axe_violations,
    layout_faults,
    on_screen,
    open_game,
    press,
    race_of,
    throw,
)
from tests.engine.tables import drafted, play_at_random

SIX = ("flip-flop", "egg", "rocket-scientist", "party-animal", "lovable-loser", "cheerleader")
LONG_NAMES = tuple(Seat(f"Wolfeschlegelstein {seat}") for seat in range(6))

TREES = {
    "home": ['heading "Magical Athlete"', 'button "Play now"'],
    "How to play": ['dialog "How to play"', 'heading "Draft"'],
    "Menu": [r'radio "Instant" \[checked\]', 'checkbox "Show a hint on every choice"'],
    "setup": ['textbox "Name of player 1"', 'combobox "Who plays seat 2"', 'button "Start game"'],
    "draft": ['heading "The draft"', r'button ".*" \[pressed\]', 'button "Draft '],
    "handover": ['heading "Pass the device to Wolfeschlegelstein 0"'],
    "pick": ['heading "Race 1 of 4: Mild Mile"', r'button "Confirm" \[disabled\]'],
    "race, predicting": [
        'group "Genius: Predict',
        'img "Track: Wild Wilds.*Genius.*Stars on spaces 1 and 13',
        'group "Scores"',
    ],
    "race, rolling": ['button "Roll"', 'button "Undo"'],
    "a player": ['dialog "Pip"', 'button "Rocket Scientist'],
    "a card": ['dialog "Rocket Scientist"', 'radio "Always"'],
    "results": ['heading "Race 1 result"', 'columnheader "Points"', 'button "Next race"'],
    "final": ['heading ".* wins? with', 'list "Awards"', 'columnheader "Total"'],
    "games": ['heading "My games"', 'heading "Set aside"', 'button "Watch'],
    "replay": ['slider "', 'button "Play"', 'img "'],
    "lab": ['heading "Rules lab"', 'combobox ".*Banana', 'button "See what happens"'],
    "guide": ['searchbox "', 'button "Huge Baby'],
    "guide-racer": ['heading "Huge Baby"', "table"],
    "bad-link": ["alert: .*cut short"],
}
# Looks at every frame, so that it sees the moments between questions too.
WATCH_FOCUS = """() => {
  window.focusFaults = new Set();
  (function look() {
    const node = document.activeElement, box = node.getBoundingClientRect();
    const useful = node.matches("[data-answer], [data-confirm], [data-focus], [data-action=play], h1");
    const inSight = box.width > 0 && box.bottom > 0 && box.top < innerHeight;
    if (!useful || !inSight || getComputedStyle(node).outlineStyle !== "solid") {
      focusFaults.add(`${document.body.dataset.screen}: ${node.outerHTML.slice(0, 100)}`);
    }
    requestAnimationFrame(look);
  })();
}"""


def tour(page):
    """Visits each screen and dialog, yielding its name."""
    yield "home"
    for button in ("How to play", "Menu"):
        press(page, button)
        page.evaluate("() => document.querySelectorAll('dialog details').forEach((fold) => fold.open = true)")
        yield button
        press(page, "Close")
    press(page, "Set up a game")
    page.evaluate("() => document.querySelectorAll('details').forEach((fold) => fold.open = true)")
    yield "setup"
    open_game(page, play_at_random(Setup(LONG_NAMES), 1, lambda game: game.position.picks == 3))
    page.click("[data-answer]")
    yield "draft"
    open_game(page, drafted(Setup(LONG_NAMES[:2])))
    yield "handover"
    page.click("[data-answer]")
    on_screen(page, "pick")
    yield "pick"
    open_game(page, race_of("genius", *SIX[2:], "gunk", track="wild"))
    yield "race, predicting"
    press(page, "3")
    page.wait_for_selector(".roll")
    yield "race, rolling"
    page.click(".chip >> nth=1")
    yield "a player"
    page.click("dialog .power-row")
    yield "a card"
    finished = play_at_random(Setup(LONG_NAMES), 2)
    open_game(page, finished, next(i for i, event in enumerate(finished.events) if event.kind == "race-end") + 1)
    yield "results"
    game_id = open_game(page, finished)
    page.get_by_text("Details").click()
    yield "final"
    page.evaluate("() => { localStorage.setItem('magical-athlete:game:bad', '{'); location.hash = 'games'; }")
    on_screen(page, "games")
    yield "games"
    for address, name in (
        (f"watch={game_id}", "replay"),
        ("lab", "lab"),
        ("guide", "guide"),
        ("guide=huge-baby", "guide-racer"),
        ("replay=2-cut", "bad-link"),
    ):
        page.evaluate("address => location.hash = address", address)
        on_screen(page, name)
        yield name


def tree_faults(page, wanted):
    """What a screen reader is given: every control has a name, and the screen's own parts are there."""
    tree = page.locator("dialog[open]" if page.locator("dialog[open]").count() else "body").aria_snapshot()
    nameless = re.findall(
        r"- (?:button|checkbox|radio|textbox|combobox|slider|heading|link)(?: \[|:|$).*", tree, re.MULTILINE
    )
    unfilled = re.findall(r"\bNone\b(?! \w)|\{\w+\}", tree)
    return [*nameless, *unfilled, *(f"no {part} in:\n{tree}" for part in wanted if not re.search(part, tree))]


@pytest.mark.parametrize(("theme", "viewport"), [("light", PHONE), ("dark", DESKTOP)])
def test_each_screen_has_its_accessibility_tree_and_no_axe_violation(open_page, theme, viewport):
    page = open_page("speed=instant", viewport, color_scheme=theme, reduced_motion="reduce")
    faults = {name: axe_violations(page) + tree_faults(page, TREES[name]) for name in tour(page)}
    assert faults == {name: [] for name in TREES}


def test_nothing_scrolls_sideways_and_targets_are_44_px(open_page):
    page, faults = open_page("speed=instant", reduced_motion="reduce"), {}
    for name in tour(page):
        for width, height in ((320, 568), PHONE, (844, 390), (820, 1180), DESKTOP):
            page.set_viewport_size({"width": width, "height": height})
            if found := layout_faults(page):
                faults[name, width] = found[:3]
    assert faults == {}


def test_the_board_the_prompt_and_roll_fit_a_phone_either_way_up(open_page):
    page = open_page("speed=instant", PHONE, reduced_motion="reduce")
    everyone_on_one_space = throw(race_of("coach", "banana", "blimp", "legs", "stickler", "lackey", people=6), 2, 2)
    five_to_swap_with = throw(
        race_of("gunk", "flip-flop", "coach", "blimp", "legs", "hare", people=6), 3, 3, 1, 1, 1, 1, 1
    )
    for game in (everyone_on_one_space, five_to_swap_with):
        open_game(page, game)
        for width, height in (PHONE, (844, 390)):
            page.set_viewport_size({"width": width, "height": height})
            page.wait_for_function(
                """() => {
                  const box = (all) => [...document.querySelectorAll(all)].map((n) => n.getBoundingClientRect());
                  const [board] = box(".board"), [dock] = box(".dock");
                  return document.documentElement.scrollHeight <= innerHeight
                    && (board.bottom <= dock.top + 1 || board.right <= dock.left)
                    && box(".board, [data-answer], .figure")
                      .every((b) => b.top >= 0 && b.bottom <= innerHeight && b.right <= innerWidth)
                    && box(".figure .body").every((b) => b.width >= 32);
                }""",
                timeout=5000,
            )


def test_a_whole_game_by_keyboard_with_the_focus_in_sight_and_a_live_region(open_page):
    page = open_page("races=2&seed=5&speed=fast")
    while page.evaluate("() => document.activeElement.textContent") != "Play now":
        page.keyboard.press("Tab")
    page.evaluate(WATCH_FOCUS)
    heard = set()
    while screen(page) != "final":
        pressed = page.evaluate_handle("() => document.activeElement")  # it may keep the focus for a moment
        page.keyboard.press("Enter")
        page.wait_for_function(
            """(pressed) => document.activeElement !== pressed && document.activeElement.matches(
                ":is([data-answer], [data-confirm], [data-screen=final] *):not([aria-disabled]), .skip")""",
            arg=pressed,
        )
        heard.update(page.locator("#live p").all_text_contents())
    assert page.evaluate("() => [...focusFaults]") == []
    assert {"Roll", "Race 1 result"} <= heard
    assert any(" moves " in line for line in heard)


def test_in_forced_colours_a_switch_shows_its_state(open_page):
    page = open_page(forced_colors="active", reduced_motion="reduce")
    press(page, "Menu")
    knob = "label => getComputedStyle(label, '::before').backgroundImage"
    off, on = (page.eval_on_selector(f".switch:has(#{name})", knob) for name in ("hints", "tips"))
    assert "gradient" in off
    assert "gradient" in on != off


def test_odd_names_show_as_tidy_text(open_page):
    page = open_page("players=5&races=1&seed=1&speed=instant#setup", (320, 568), reduced_motion="reduce")
    typed = ["", "x" * 200, "👩‍🚀🎲", "\u202eשרה כהן", "<img onerror=a src>"]
    for seat, name in enumerate(typed):
        page.get_by_label(f"Name of player {seat + 1}").fill(name)
    press(page, "Start game")
    for until in ("race", "final"):
        play(page, until)
        shown = [name.strip("\u2068\u2069") for name in page.locator(".chip bdi").all_text_contents()]
        assert shown == ["You", "x" * 19 + "…", "👩‍🚀🎲", "שרה כהן", "<img onerror=a src>"]
        assert (page.locator("img[onerror]").count(), layout_faults(page)) == (0, [])


def test_a_first_game_gets_tips_and_a_later_one_does_not(open_page):
    page = open_page("races=1&seed=1&speed=instant")
    press(page, "Play now")
    expect(page.locator(".tip")).to_be_visible()
    play(page)
    open_game(page, Game(Setup((Seat(), Seat("", "steady")))))
    page.wait_for_selector("[data-answer]")
    assert page.locator(".tip").count() == 0
