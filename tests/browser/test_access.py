"""Every screen, for every player: phones, keyboards, screen readers and odd names."""

import re

import pytest

from engine import Seat, Setup
from tests.browser.play import play, screen
from tests.browser.scenes import (
    DESKTOP,
    PHONE,
    axe_violations,
    cut_text,
    layout_faults,
    on_screen,
    open_game,
    press,
    race_of,
    reseated,
    throw,
)
from tests.engine.tables import drafted, play_at_random
from tests.ui.stage.test_showing import finished

SIX = ("flip-flop", "egg", "rocket-scientist", "party-animal", "lovable-loser", "cheerleader")
LONG_NAMES = tuple(Seat(f"Wolfeschlegelstein {seat}") for seat in range(6))

ADDRESSES = {
    **{name: name for name in ("setup", "games", "career", "rules", "lab", "guide", "tracks", "workshop", "season")},
    "daily=days": "daily",
    "guide=huge-baby": "guide-racer",
    "replay=2-cut": "bad-link",
}
TREES = {
    "home": ['heading "Magical Athlete"', 'button "Play now"'],
    "menu": [r'radio "Instant" \[checked\]', 'checkbox "Show a hint on every choice"'],
    "setup": ['textbox "Name of player 1"', 'combobox "Who plays seat 2"', 'button "Start game"'],
    "draft": ['heading "The draft"', r'button ".*" \[pressed\]', 'button "Draft '],
    "handover": ['heading "Pass the device to Wolfeschlegelstein 0"'],
    "pick": ['heading "Race 1 of 4: Mild Mile"', r'button "Confirm" \[disabled\]'],
    "race, predicting": [
        'group "Genius: Predict',
        'img "Track: Wild Wilds.*Genius.*Stars on spaces 1 and 13',
        'img "Standings: 1 Genius.*Pip 0 points',
    ],
    "race, rolling": ['button "Roll"', 'button "Undo"'],
    "race, choosing": ['group "Alchemist'],
    "a player": ['dialog "Pip"', 'button "Rocket Scientist'],
    "a card": ['dialog "Rocket Scientist"', 'radio "Always"'],
    "results": ['heading "Race 1 result"', 'columnheader "Points"', 'button "Next race"'],
    "final": ['heading ".* share the win, with 10 points', 'list "Awards"', 'columnheader "Total"'],
    "games": ['heading "My games"', 'heading "Set aside"', 'button "Watch'],
    "replay": ['slider "', 'button "Play"', 'img "'],
    "lab": ['heading "Settle an argument"', 'combobox ".*Banana', 'button "See what happens"'],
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


def tour(page, seats=LONG_NAMES):
    """Visits each screen and dialog, in any language, yielding its name."""

    def unfold():
        page.evaluate("() => document.querySelectorAll('details').forEach((fold) => fold.open = true)")

    yield "home"
    page.click("header [data-action=menu]")
    yield "menu"
    open_game(page, play_at_random(Setup(seats), 1, lambda game: game.position.picks == 3))
    page.click("[data-answer]")
    yield "draft"
    open_game(page, drafted(Setup(seats[:2])))
    yield "handover"
    page.click("[data-answer]")
    on_screen(page, "pick")
    yield "pick"
    open_game(page, race_of("genius", *SIX[2:], "gunk", track="wild"))
    yield "race, predicting"
    page.click(".option >> nth=2")
    page.wait_for_selector(".roll")
    yield "race, rolling"
    page.eval_on_selector(".chip.seat-1", "chip => chip.click()")
    yield "a player"
    page.click("dialog .power-row")
    yield "a card"
    open_game(page, throw(race_of("alchemist", "gunk", "banana", "hare", "blimp", "lackey", "skipper", "coach"), 2))
    yield "race, choosing"
    game = reseated(finished(), *seats[:4])
    open_game(page, game, next(i for i, event in enumerate(game.events) if event.kind == "race-end") + 1)
    yield "results"
    game_id = open_game(page, game)
    unfold()
    yield "final"
    page.evaluate("() => localStorage.setItem('magical-athlete:game:bad', '{')")
    for address, name in (*ADDRESSES.items(), (f"watch={game_id}", "replay")):
        page.evaluate("address => location.hash = address", address)
        on_screen(page, name)
        unfold()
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
    faults = {name: axe_violations(page) + tree_faults(page, TREES.get(name, ['heading "'])) for name in tour(page)}
    assert faults == {name: [] for name in (*TREES, *ADDRESSES.values())}


def test_nothing_scrolls_sideways_and_targets_are_44_px(open_page):
    page, faults = open_page("speed=instant", reduced_motion="reduce"), {}
    for name in tour(page):
        for width, height in ((320, 568), PHONE, (844, 390), (820, 1180), DESKTOP):
            page.set_viewport_size({"width": width, "height": height})
            if found := layout_faults(page):
                faults[name, width] = found[:3]
    assert faults == {}


@pytest.mark.parametrize("language", ["en", "fr", "de", "es", "zh"])
def test_no_text_of_ours_is_cut_in_any_language(open_page, language):
    page, faults = open_page(f"speed=instant&lang={language}", reduced_motion="reduce"), {}
    for name in tour(page, (Seat("Ann"), Seat("Bo"), Seat("Cy"), Seat("Di"))):
        for width, height in (DESKTOP, (320, 568)):
            page.set_viewport_size({"width": width, "height": height})
            if found := layout_faults(page) + cut_text(page):
                faults[name, width] = found[:4]
    assert faults == {}


def test_the_draft_of_eight_moves_the_focus_to_a_card_that_is_in_sight(open_page):
    page = open_page("speed=instant", (1280, 720))
    open_game(page, play_at_random(Setup((Seat(),) * 8), 1, lambda game: game.position.picks == 14))
    page.wait_for_function(
        """() => {
          const card = document.activeElement, {x, y, width, height} = card.getBoundingClientRect();
          return card.matches(".card") && card.contains(document.elementFromPoint(x + width / 2, y + height / 2));
        }"""
    )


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
    off, on = (page.eval_on_selector(f".switch:has(#{name})", knob) for name in ("setting-hints", "setting-tips"))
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
