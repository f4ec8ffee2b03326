"""A big screen and three phones, from the QR code to the ceremony."""

from playwright.sync_api import expect

from tests.browser.play import scores, wait_for_python
from tests.browser.rooms.looks import check_access
from tests.browser.test_show import SPY
from ui.devtools.rooms.night import NAMES, check_readable, open_big_screen, play_until, scan, showing
from ui.devtools.rooms.venue import SITE, autoplay, frozen, step

SPIES = """window.buzzes = window.locks = 0;
navigator.vibrate = () => ++buzzes;
(navigator.wakeLock ?? {}).request = async () => (locks++, {released: false, release: async () => {}});"""


def mode(page):
    return page.get_attribute("body", "data-mode")


def test_a_big_screen_and_three_phones_finish_a_game_through_a_refresh_a_closing_and_a_frozen_phone(venue):
    screen = open_big_screen(venue, "?speed=instant", SPIES)
    phones = ann, bob, cy = scan(venue, screen, NAMES[:3], SPIES)
    assert screen.evaluate("() => [!!document.fullscreenElement, locks > 0]") == [True, True]
    assert screen.locator(".big-door .room-qr").bounding_box()["width"] > 700
    expect(screen.get_by_text("Ann starts the game from their phone.")).to_be_visible()
    ann.get_by_role("radio", name="1", exact=True).check()
    expect(screen.get_by_text("1 race")).to_be_visible()
    check_readable(screen)
    check_access(screen)
    ann.get_by_role("radio", name="3 min").check()
    ann.get_by_role("button", name="Start game").tap()
    expect(screen.get_by_text("pick a racer on your phone")).to_be_visible()
    check_readable(screen)

    play_until(venue, phones, screen, "[data-screen=race]")
    venue.play_to_turn(bob, [ann, cy])
    expect(screen.locator(".big-line")).to_contain_text("Bob")
    cy.get_by_role("button", name="Boo!").tap()
    expect(screen.locator(".big-remarks")).to_have_text("Cy Boo!")
    check_readable(screen)
    check_access(bob)
    assert bob.evaluate("() => buzzes") > 0
    expect(bob.locator(".my-cards .card")).to_be_visible()
    expect(bob.locator(".field")).to_be_hidden()
    bob.get_by_role("button", name="Board", exact=True).tap()
    expect(bob.locator(".field")).to_be_visible()

    screen.reload(wait_until="commit")
    wait_for_python(screen)
    venue.until(lambda: (mode(screen), mode(ann), step(screen)) == ("big-screen", "controller", step(bob)), "a return")
    screen.close()
    expect(ann.locator(".field")).to_be_visible(timeout=20_000)
    bob.locator("[data-answer]").first.tap()
    venue.play_to_turn(ann, [bob, cy])
    screen = venue.visit(SITE + "?speed=instant#big-screen", context=screen.context)
    venue.until(
        lambda: (showing(screen), step(screen), mode(ann)) == ("race", step(ann), "controller"), "the game again"
    )

    with frozen(cy):
        venue.play_to_turn(ann, [bob])
        before = step(screen)
        ann.locator("[data-answer]").first.tap()
        venue.until(lambda: step(screen) > before, "the game to go on")
    play_until(venue, phones, screen, "[data-screen=results]")
    check_readable(screen)
    record = venue.finish(phones)
    assert [scores(page) for page in (screen, *phones)] == [record["last"]["position"]["scores"]] * 4
    assert showing(screen) == "final"
    check_readable(screen)


def test_the_big_screen_plays_the_sound_and_the_phones_are_quiet(venue):
    screen = open_big_screen(venue, "?races=1&speed=fast", SPY)
    phones = scan(venue, screen, NAMES[:2], SPY)
    phones[0].get_by_role("button", name="Start game").tap()
    play_until(venue, phones, screen, "[data-screen=race]")
    before = screen.evaluate("() => spied.tones")
    autoplay(phones, True)
    venue.until(lambda: screen.evaluate("() => spied.tones") > before, "a sound of the race")
    assert [phone.evaluate("() => spied.tones") for phone in phones] == [0, 0]
