"""Rooms from the invite to the end: who gets in, whole games, and what is said when someone can't."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.play import run_python, scores, screen, step, wait_for_python
from tests.browser.rooms.looks import MOVABLE_CLOCK, check_access, move_clocks, pass_time, trouble
from ui.devtools.rooms.network import ADDRESS
from ui.devtools.rooms.venue import LOCAL, SITE, autoplay, counting, invite, join, seated

RELAYS_OPEN = "async () => (await magicalAthlete.loadNet()).relaysOpen()"
# With no TURN server, this leaves two browsers no route at all.
TURN_ONLY = """window.RTCPeerConnection = class extends RTCPeerConnection {
  constructor(config) { super({...config, iceTransportPolicy: window.blocked ? "relay" : "all"}); }
};"""


@pytest.fixture(autouse=True)
def fresh(venue):
    yield
    venue.clear()
    venue.configure(LOCAL)


def go(page, address):
    page.evaluate("fragment => { location.hash = fragment }", address.partition("#")[2])


def says(venue, page, kind, others=()):
    expect(page.locator("body")).to_have_attribute("data-screen", re.compile("lobby|trouble"), timeout=30_000)
    pass_time([page, *others], 12, lambda: trouble(page) == kind)
    venue.until(lambda: trouble(page) == kind, f"the page to say {kind}", 20)
    expect(page.get_by_role("button", name="Play on one device")).to_be_visible()


def test_three_people_play_a_whole_game_and_a_rematch_and_the_room_expires(venue):
    pages = ann, bob, cy = venue.gather(["Ann", "<b>Bob</b>", ""], "?races=2&speed=instant", MOVABLE_CLOCK)
    assert re.fullmatch(re.escape(SITE) + "#room=[0-9a-f]{32}", ann.get_attribute("[data-invite]", "data-invite"))
    assert len({invite(page) for page in pages}) == len({page.url.partition("#")[2] for page in pages}) == 1
    expect(cy.get_by_text("No odds or hints.")).to_be_visible()
    ann.get_by_label("Allow odds and hints").check()
    expect(cy.get_by_text("Odds and hints are allowed.")).to_be_visible()
    bob.get_by_role("button", name="Boo!").click()
    expect(cy.locator(".room-remark:has(img[src$='heckler.svg'])")).to_have_text("<b>Bob</b> Boo!")
    ann.get_by_role("button", name="Start game").click()
    record = venue.finish(pages)
    assert [seat["name"] for seat in record["setup"]["seats"]] == ["Ann", "<b>Bob</b>", ""]
    assert scores(ann) == scores(bob) == scores(cy) == record["last"]["position"]["scores"]

    move_clocks(pages, 125)
    venue.until(lambda: not any(page.evaluate(RELAYS_OPEN) for page in pages), "the relays to be left in peace")
    for page in (bob, ann):
        page.get_by_role("button", name="Rematch").click()
    ann.get_by_role("button", name="Add a bot").click()
    ann.get_by_label("Who plays seat 4").select_option("champion")
    ann.get_by_role("radio", name="1", exact=True).check()
    expect(bob.get_by_text("Champion bot")).to_be_visible()
    assert screen(cy) == "final"
    ann.get_by_role("button", name="Start game").click()
    venue.until(lambda: all(len(scores(page)) == 4 for page in pages), "the rematch")
    assert venue.finish(pages)["setup"]["races"] == 1

    move_clocks(pages, 12 * 3600)
    venue.until(lambda: all(trouble(page) == "expired" for page in pages), "the room to expire")
    bob.reload(wait_until="commit")
    expect(bob.get_by_role("heading", name="This room has expired")).to_be_visible(timeout=60_000)
    stored = bob.evaluate("() => ({...localStorage})")
    assert record in [json.loads(text) for key, text in stored.items() if ":game:" in key]
    assert [key.rpartition(":")[2] for key in stored if ":room" in key] == ["born"]
    cy.get_by_role("button", name="Open the game").click()
    expect(cy.locator("body")).to_have_attribute("data-screen", "final")


def test_six_join_a_seventh_watches_and_the_host_removes_one(venue):
    pages = venue.gather(["Ann", "Bob", "Cy", "Di", "Ed", "Flo"])
    host, removed = pages[0], pages.pop(3)
    venue.until(lambda: all(seated(page) == 6 for page in pages), "everyone to see everyone")
    for page in pages[:2]:
        page.set_viewport_size({"width": 320, "height": 640})
        check_access(page)
    host.get_by_role("button", name="Start game").click()
    venue.until(lambda: counting(removed), "the game to start")
    watcher = venue.visit(invite(host))
    expect(watcher.get_by_text("A game is under way")).to_be_visible(timeout=60_000)
    join(watcher, "Gus")
    host.get_by_role("button", name="Room").click()
    host.get_by_role("button", name="Remove Di").click()
    host.get_by_role("button", name="Remove", exact=True).click()
    venue.until(lambda: trouble(removed) == "removed", "the removed player to be told")
    pages.append(watcher)
    autoplay(pages, True)
    venue.until(lambda: screen(host) != "draft", "the draft to end, with a bot picking for Di")
    autoplay(pages, False)
    venue.until(lambda: len({(screen(page), step(page), *scores(page)) for page in pages}) == 1, "all to show the same")
    assert len(scores(watcher)) == 6


def test_each_way_of_not_getting_in_is_named(venue):
    host = venue.host(script=MOVABLE_CLOCK + TURN_ONLY)
    link = invite(host)
    page = venue.visit(link[:-5], MOVABLE_CLOCK + TURN_ONLY)
    wait_for_python(page)
    says(venue, page, "cut-off")
    check_access(page)

    go(page, "#room=" + "0" * 32)
    says(venue, page, "nobody")
    check_access(page)

    page.evaluate("() => { window.blocked = true }")
    go(page, link)
    page.wait_for_timeout(1500)
    says(venue, page, "no-route", [host])

    page.reload(wait_until="commit")
    venue.until(lambda: seated(page) == 1, "a route")
    run_python(page, "import engine.room.letters; engine.room.letters.VERSION = 'next'")
    says(venue, page, "version", [host])
    says(venue, host, "version")

    venue.configure({"relays": ["ws://127.0.0.1:9/"], "ice": []})
    page.reload(wait_until="commit")
    says(venue, page, "no-relay")
    page.get_by_role("button", name="Play on one device").click()
    expect(page.locator("body")).to_have_attribute("data-screen", "setup")

    venue.configure({"relays": "everywhere"})
    go(page, link)
    expect(page.get_by_text("config.json can’t be used")).to_be_visible()

    move_clocks([host], 1801)
    venue.until(lambda: trouble(host) == "idle" and not host.evaluate(RELAYS_OPEN), "the idle room to rest")
    host.get_by_role("button", name="Wake it").click()
    venue.until(lambda: host.evaluate(RELAYS_OPEN), "the room to wake")

    page.goto(link.replace("127.0.0.1", ADDRESS), wait_until="commit")
    says(venue, page, "insecure")
