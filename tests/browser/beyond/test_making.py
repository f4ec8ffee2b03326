"""The track maker, the two printings, and something to post."""

import json
import struct

from playwright.sync_api import expect

from engine.formats import links
from engine.race import Track
from tests.browser.beyond.test_beyond import GAME, at_event, go, open_file
from tests.browser.play import wait_for_python
from tests.browser.scenes import downloaded, on_screen, open_game, places, press
from ui.app.story.awards import awards


def in_hand(page):
    return Track.of(links.open_track(page.url.partition("#tracks=")[2])).to_json()


def test_a_track_is_made_by_tap_and_key_then_tried_kept_shared_and_raced(page):
    go(page, "tracks", "tracks")
    press(page, "Space 4: empty")
    page.get_by_label("Back").check()
    page.get_by_label("How far an arrow goes").select_option("2")
    page.get_by_role("button", name="Space 4: star").focus()
    for key in ("ArrowDown", "ArrowRight", "Enter", "ArrowLeft", "Enter", "Enter"):
        page.keyboard.press(key)
    page.get_by_label("Name").fill("<b>Loop</b>")
    made = {"name": "<b>Loop</b>", "stars": [4], "footprints": [], "arrows": {"10": -2}}
    press(page, "Undo")
    press(page, "Undo")
    press(page, "Surprise me")
    assert len(in_hand(page)["stars"]) > 1
    press(page, "Undo")
    press(page, "Keep")
    page.reload()
    wait_for_python(page)
    assert in_hand(page) == made
    press(page, "Space 20: empty")
    press(page, "Keep changes")
    expect(page.locator(".my-tracks bdi")).to_have_text(["<b>Loop</b>"])
    made["stars"].append(20)

    press(page, "Try it")
    expect(page.locator(".tryout")).to_contain_text("rounds on average", timeout=120_000)
    press(page, "Share")
    assert len(page.get_attribute("[data-link]", "data-link").partition("#")[2]) < 100
    file = downloaded(page, lambda: press(page, "Save as a file"))
    assert json.loads(file) == made
    press(page, "Close")
    press(page, "Start from…")
    open_file(page, b'{"stars": [7], "arrows": {"7": 1}}')
    expect(page.locator("#notice")).to_contain_text("Space 7 has two signs")
    for start in ("Wild Wilds", None):
        press(page, "Start from…")
        press(page, start) if start else open_file(page, file.decode().encode("utf-16"))
        expect(page.get_by_label("Name")).to_have_value("" if start else "<b>Loop</b>")
    press(page, "Race on it")
    expect(page.locator("main")).to_contain_text("<b>Loop</b>")

    go(page, "lab", "lab")
    page.get_by_label("Track", exact=True).select_option(label="<b>Loop</b>")
    for racer in ("Legs", "Hare", "Gunk", "Coach", "Blimp"):
        page.click(".tray [data-action=add]")
        press(page, racer)
    expect(page.locator("[data-action=add]")).to_have_count(0)
    page.get_by_label("Space of Huge Baby").select_option("7")
    press(page, "Add a 4")
    press(page, "See what happens")
    page.wait_for_selector(".ending")
    assert (len(places(page)), places(page)["huge-baby"]) == (8, 8)  # 3 with Gunk, and the arrow's 2 back


def test_the_guide_follows_the_printing_and_a_difference_is_played_both_ways(page):
    go(page, "guide=hare/2026", "guide-racer")
    expect(page.locator(".notes")).to_contain_text("stays down")
    page.get_by_label("2025").check()
    expect(page.locator(".notes")).not_to_contain_text("stays down")
    press(page, "What differs?")
    expect(page.locator(".difference")).to_have_count(7)
    page.locator(".difference", has_text="A tripped Hare").get_by_role("button", name="Play it by 2026").click()
    expect(page.locator(".ending")).to_contain_text("He stays down")
    expect(page.locator("[data-racer=hare][data-tripped]")).to_have_count(1)
    press(page, "Try 2025")
    expect(page.locator(".ending")).to_contain_text("Standing up")
    expect(page.locator("[data-racer=hare][data-tripped]")).to_have_count(0)
    press(page, "Back to the guide")
    on_screen(page, "guide-printings")


def test_the_result_and_an_award_are_shared_as_a_picture_and_a_link_that_opens_at_the_moment(page):
    open_game(page, GAME)
    page.evaluate("""() => {
      navigator.clipboard.write = async ([item]) => { window.copied = (await item.getType("image/png")).size; };
      navigator.canShare = ({files}) => files[0].type === "image/png";
      navigator.share = async ({files, text}) => { window.sent = [files[0].size, text]; };
    }""")
    award, pictures = awards(GAME.setup, GAME.events)[0], set()
    for button, moment in (("Share", None), (f"Share “{award.title}”", award.start)):
        press(page, button)
        link = page.get_attribute("[data-link]", "data-link")
        game, at = links.open_replay(link.partition("#replay=")[2])
        assert (game.events, at) == (GAME.events, moment)
        png = downloaded(page, page.get_by_role("link", name="Save picture").click)
        assert (png[1:4], struct.unpack(">II", png[16:24]), len(png) > 40_000) == (b"PNG", (1200, 630), True)
        pictures.add(png)
        press(page, "Send picture…")
        press(page, "Copy picture")
        expect(page.locator(".picture [role=status]")).to_have_text("Copied.")
        copied, (sent, text) = page.evaluate("() => [copied, sent]")
        assert (copied, sent > 40_000, text) == (sent, True, link)
        press(page, "Close")
    assert len(pictures) == 2
    go(page, link.partition("#")[2], "replay")
    assert award.start <= int(page.get_attribute("body", "data-told")) < award.end
    at_event(page, award.end)
