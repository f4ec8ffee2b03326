"""A big screen and two phones, from the QR code to the ceremony."""

import pytest
from playwright.sync_api import expect

from tests.browser.play import run_python, scores
from tests.browser.rooms.looks import OUT_OF_SIGHT, check_access
from ui.devtools.rooms.night import NAMES, check_readable, open_big_screen, play_until, scan, showing
from ui.devtools.rooms.testbed import SITE, step

SMALL_PHONE, SMALL_TELEVISION = {"width": 375, "height": 553}, {"width": 1280, "height": 720}
SPIES = """window.buzzes = window.locks = 0;
navigator.vibrate = () => ++buzzes;
(navigator.wakeLock ?? {}).request = async () => (locks++, {released: false, release: async () => {}});"""
# Shows the line-up's cards, and holds them there.
HOLD = """
stage = page.screen
stage.table.on_change = stage.playback.wake = stage.head.on_steer = lambda *_: None
stage.head.seek(max(at for at, event in enumerate(stage.game.events) if event.kind == "enter") + 1)
stage.head.playing = True
page.redraw()
"""
OVERLAPS = """([ones, others]) => [...document.querySelectorAll(ones)].filter((one) => {
  const a = one.getBoundingClientRect();
  return [...document.querySelectorAll(others)].some((other) => {
    const b = other.getBoundingClientRect(), shared = (from, to) => Math.min(a[to], b[to]) - Math.max(a[from], b[from]);
    return other !== one && shared("left", "right") > 4 && shared("top", "bottom") > 4;
  });
}).map((node) => node.textContent)"""
SPILLS = "(node) => node.scrollHeight - node.clientHeight"


@pytest.fixture(autouse=True)
def _cleared(testbed):
    yield
    testbed.clear()


def test_two_small_phones_finish_a_game_with_their_answers_in_view_though_the_big_screen_is_closed_once(testbed):
    screen = open_big_screen(testbed, script=SPIES)
    phones = ann, bob = scan(testbed, screen, NAMES[:2], SPIES)
    assert screen.evaluate("() => [!!document.fullscreenElement, locks > 0]") == [True, True]
    assert screen.locator(".big-invite .room-qr").bounding_box()["width"] > 700
    check_readable(screen)
    check_access(screen)
    ann.get_by_role("radio", name="3 min").check()
    ann.get_by_role("button", name="Start game").tap()
    expect(screen.get_by_text("pick a racer on your phone")).to_be_visible()
    check_readable(screen)

    bob.set_viewport_size(SMALL_PHONE)
    play_until(testbed, phones, screen, "[data-screen=race]")
    testbed.play_to_turn(bob, [ann])
    ann.get_by_role("button", name="Chat").tap()
    ann.get_by_label("Message").fill("Come on, Bob! " * 12)
    ann.keyboard.press("Enter")
    ann.keyboard.press("Escape")
    bob.wait_for_selector(".room-toast p")
    assert (bob.evaluate(OUT_OF_SIGHT), bob.evaluate("() => buzzes > 0")) == ([], True)
    expect(bob.locator(".field")).to_be_hidden()
    check_readable(screen)
    check_access(bob)

    screen.close()
    expect(ann.locator(".field")).to_be_visible()
    screen = testbed.visit(SITE + "?speed=instant#big-screen", context=screen.context)
    testbed.until(lambda: (showing(screen), step(screen)) == ("race", step(bob)), "the game again")
    play_until(testbed, phones, screen, "[data-screen=results], [data-screen=final]")
    check_readable(screen)
    record = testbed.finish(phones)
    assert [scores(page) for page in (screen, *phones)] == [record["last"]["position"]["scores"]] * 3
    assert showing(screen) == "final"
    check_readable(screen)


def test_eight_seats_fit_a_small_television(testbed):
    screen = open_big_screen(testbed)
    (phone,) = scan(testbed, screen, NAMES[-1:])
    for _ in range(7):
        phone.get_by_role("button", name="Add a bot").tap()
    phone.get_by_role("button", name="Start game").tap()
    screen.evaluate("() => document.exitFullscreen()")
    screen.set_viewport_size(SMALL_TELEVISION)
    play_until(testbed, [phone], screen, "[data-screen=race]")
    run_python(screen, HOLD)
    screen.wait_for_selector(".labels bdi")
    assert screen.evaluate(OVERLAPS, [".labels bdi", ".labels bdi, .standing"]) == []
    assert (screen.locator(".line-up .card").count(), screen.eval_on_selector(".line-up", SPILLS)) == (8, 0)
