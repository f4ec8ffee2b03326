"""What only a browser shows of replays, Rules, the lab and the track maker: layout, real keys and taps, and sharing."""

import struct

from playwright.sync_api import expect

from engine import Field, Seat, Setup
from engine.formats import links
from tests.browser.scenes import (
    DESKTOP,
    PHONE,
    axe_violations,
    cut_text,
    downloaded,
    layout_faults,
    on_screen,
    open_game,
    places,
    press,
)
from tests.engine.tables import play_at_random

GAME = play_at_random(Setup((Seat("Ann"), Seat("", "steady"), Seat("", "steady")), races=1), 3)
LONG_NAME = "Wolfeschlegelstein"  # which a score chip shortens on purpose
TRACK = links.track_link(Field({"name": "Loop", "stars": [2], "arrows": {"9": -3}}).track())


def go(page, fragment, screen):
    page.evaluate("(to) => { location.hash = to; }", fragment)
    on_screen(page, screen)


def test_taps_keys_and_an_input_method(open_page):
    page = open_page("#lab", PHONE)
    press(page, "Pick up Banana")
    page.locator(".board").get_by_text("9", exact=True).click(force=True)
    assert places(page)["banana"] == 9

    go(page, "tracks", "tracks")
    page.get_by_role("button", name="Space 4: empty").focus()
    for key in ("ArrowDown", "ArrowRight", "Enter"):
        page.keyboard.press(key)
    expect(page.get_by_role("button", name="Space 10: star")).to_be_focused()

    go(page, "rules", "rules")
    page.get_by_role("searchbox").focus()
    keyboard = page.context.new_cdp_session(page)
    for text in ("b", "ba"):
        keyboard.send("Input.imeSetComposition", {"text": text, "selectionStart": len(text), "selectionEnd": len(text)})
    expect(page.locator(".settle")).to_be_visible()
    keyboard.send("Input.insertText", {"text": "banana"})
    expect(page.get_by_role("searchbox")).to_have_value("banana")
    expect(page.locator(".found .card-name").first).to_have_text("Banana")


def test_a_picture_and_a_link_are_sent_copied_cancelled_or_refused(open_page):
    page = open_page("?speed=instant")
    open_game(page, GAME)
    page.evaluate("""() => {
      navigator.clipboard.writeText = () => Promise.reject(new Error("denied"));
      navigator.clipboard.write = async ([item]) => { window.copied = (await item.getType("image/png")).size; };
      navigator.canShare = ({files}) => files[0].type === "image/png";
      navigator.share = async ({files, text}) => { window.sent = [files[0].size, text]; };
    }""")
    page.locator("[data-action=share]:not([data-value])").click()
    link, said = page.get_attribute("[data-link]", "data-link"), page.locator("dialog [role=status]").last
    png = downloaded(page, page.get_by_role("link", name="Save picture").click)
    assert (png[1:4], struct.unpack(">II", png[16:24]), len(png) > 40_000) == (b"PNG", (1200, 630), True)
    press(page, "Send picture…")
    press(page, "Copy picture")
    expect(page.locator(".picture [role=status]").first).to_have_text("Copied.")
    copied, (sent, text) = page.evaluate("() => [copied, sent]")
    assert (copied, text) == (sent, link)

    press(page, "Copy link")
    expect(said).to_contain_text("The link is selected")
    assert page.locator("[data-link]").evaluate("(field) => field.selectionEnd - field.selectionStart") == len(link)
    for name, text in (("AbortError", ""), ("NotAllowedError", "It could not be sent. Copy the link instead.")):
        page.evaluate("(name) => { navigator.share = () => Promise.reject(new DOMException('', name)); }", name)
        press(page, "Send…")
        expect(said).to_have_text(text)


def tour(page):
    """Visits each screen, yielding its name."""
    names = tuple(Seat(f"{LONG_NAME} {seat}") for seat in range(6))
    six = play_at_random(Setup(names, races=1), 2, lambda game: game.position.race and game.position.race.turns == 2)
    go(page, links.game_link(six), "replay")
    page.click(".chances summary")
    yield "replay"
    page.get_by_role("slider").fill("6")
    page.wait_for_selector(".table-cards .card")
    yield "the draft"
    go(page, "lab", "lab")
    for racer in ("egg", "twin"):
        page.click(".tray [data-action=add]")
        page.click(f"dialog [data-value={racer}]")
    yield "bench"
    page.click("[data-action=run]")
    page.wait_for_selector(".options")
    yield "a choice"
    go(page, "rules", "rules")
    page.get_by_role("searchbox").fill("baby banana")
    yield "a search"
    for address, screen in (
        ("guide", "guide"),
        ("guide=duelist", "guide-racer"),
        ("guide=printings", "guide-printings"),
    ):
        go(page, address, screen)
        yield address
    go(page, TRACK, "tracks")
    page.click("[data-action=keep]")
    page.click(".spaces [data-value='4']")
    yield "the track maker"


def test_every_screen_passes_axe_and_fits_every_size_in_german(open_page):
    page, faults = open_page("?speed=instant", locale="de-DE", reduced_motion="reduce"), {}
    for index, name in enumerate(tour(page)):
        for size in ((320, 568), (844, 390) if index % 2 else DESKTOP):
            page.set_viewport_size({"width": size[0], "height": size[1]})
            faults[name, size] = layout_faults(page)[:3]
            faults[name, size] += [text for text in cut_text(page) if LONG_NAME not in text][:3]
        page.emulate_media(color_scheme="dark" if index % 3 else "light")
        faults[name] = axe_violations(page)
    assert not any(faults.values()), "\n".join(f"{where}: {found}" for where, found in faults.items() if found)
