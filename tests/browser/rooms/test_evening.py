"""Rooms from the invite to the end: who gets in, whole games, and what is said when someone can't."""

import json
import re
import time
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.play import run_python, scores, screen, step, wait_for_python
from tests.browser.rooms.looks import MOVABLE_CLOCK, check_access, move_clocks, pass_time, trouble
from ui.devtools.rooms.network import ADDRESS
from ui.devtools.rooms.venue import LOCAL, SITE, invite, seated
from ui.net.invite import name_for

SOCKETS = """window.sockets = [];
window.WebSocket = class extends WebSocket { constructor(...given) { super(...given); sockets.push(this); } };"""
RELAYS_OPEN = "() => sockets.some((socket) => socket.readyState === 1)"
KEEP_A_TRACK = """
from engine import Field
from ui.app.saves import tracks
from ui.app.shell import device
tracks.keep(device.storage, Field({"name": "<i>Loop</i>", "stars": [3], "footprints": [], "arrows": {}}).track())
"""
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
    pages = ann, bob, cy = venue.gather(["Ann", "<b>Bob</b>", ""], "?races=1&speed=instant", MOVABLE_CLOCK)
    assert re.fullmatch(re.escape(SITE) + "#room=[0-9a-f]{32}", ann.get_attribute("[data-invite]", "data-invite"))
    assert len({invite(page) for page in pages}) == len({page.url.partition("#")[2] for page in pages}) == 1
    expect(cy.get_by_text("No odds or hints.")).to_be_visible()
    ann.get_by_label("Your name").fill("Anna")
    ann.get_by_role("button", name="Add a bot").click(delay=400)  # which ends the typing, and so changes the list
    ann.get_by_role("button", name="Remove Zazz").click()
    ann.get_by_role("button", name="Remove Player 3").click()
    ann.get_by_role("button", name="Remove", exact=True).click()
    venue.until(lambda: trouble(cy) == "removed", "the removed player to be told")
    ann.get_by_role("button", name="Let back in").click()
    venue.until(lambda: seated(ann) == seated(cy) == 3, "the seat to be given back")
    for page in (ann, bob):
        page.set_viewport_size({"width": 320, "height": 640})
        check_access(page)
    ann.get_by_label("Allow odds and hints").check()
    expect(cy.get_by_text("Odds and hints are allowed.")).to_be_visible()
    bob.get_by_role("button", name="Boo!").click()
    expect(cy.locator(".room-remark:has(img[src$='heckler.svg'])")).to_have_text("<b>Bob</b> Boo!")
    ann.get_by_role("button", name="Start game").click()
    record = venue.finish(pages)
    assert [seat["name"] for seat in record["setup"]["seats"]] == ["Anna", "<b>Bob</b>", ""]
    assert scores(ann) == scores(bob) == scores(cy) == record["last"]["position"]["scores"]

    run_python(ann, KEEP_A_TRACK)
    move_clocks(pages, 125)
    bob.reload(wait_until="commit")
    for page in (bob, ann):
        page.get_by_role("button", name="Rematch").click()
    ann.get_by_role("button", name="Add a bot").click()
    ann.get_by_label("Who plays seat 4").select_option("champion")
    ann.get_by_text("Table options").click()
    ann.get_by_role("radio", name="2026").check()
    ann.locator("#track-0").select_option(label="<i>Loop</i>")
    expect(bob.get_by_text("The 2026 printing.")).to_be_visible()
    expect(bob.get_by_text("1 race: <i>Loop</i>.")).to_be_visible()
    expect(bob.locator(".room-remark")).to_have_text("<b>Bob</b> Boo!")
    expect(bob.get_by_text("Champion bot")).to_be_visible()
    assert screen(cy) == "final"
    ann.get_by_role("button", name="Start game").click()
    venue.until(lambda: all(len(scores(page)) == 4 for page in pages), "the rematch")
    venue.play_to_turn(ann, [bob, cy])
    venue.plays_on(ann, bob)
    expect(ann.get_by_role("button", name="Undo")).to_have_count(0)
    setup = venue.finish(pages)["setup"]
    assert (setup["edition"], setup["tracks"][0]["name"]) == ("2026", "<i>Loop</i>")

    move_clocks(pages, 12 * 3600)
    venue.until(lambda: all(trouble(page) == "expired" for page in pages), "the room to expire")
    bob.reload(wait_until="commit")
    expect(bob.get_by_role("heading", name="This room has expired")).to_be_visible(timeout=60_000)
    stored = bob.evaluate("() => Object.keys(localStorage)")
    assert [key.rpartition(":")[2] for key in stored if ":room" in key] == ["born"]
    cy.get_by_role("button", name="Open the game").click()
    expect(cy.locator("[data-screen=final] [data-score]")).to_have_count(4)
    go(bob, cy.url.removesuffix("2") + "1")
    assert venue.finish([bob]) == record


def test_each_way_of_not_getting_in_is_named(venue):
    host = venue.host(script=MOVABLE_CLOCK + TURN_ONLY + SOCKETS)
    link = invite(host)
    page = venue.visit(link[:-5], MOVABLE_CLOCK + TURN_ONLY)
    wait_for_python(page)
    says(venue, page, "cut-off")
    check_access(page)

    go(page, "#room=" + "0" * 32)
    says(venue, page, "nobody")
    expect(page.locator("[data-invite]:visible, #onward")).to_have_count(0)
    check_access(page)

    page.evaluate("() => { window.blocked = true }")
    go(page, link)
    page.wait_for_timeout(1500)
    says(venue, page, "no-route", [host])

    page.reload(wait_until="commit")
    venue.until(lambda: seated(page) == 1, "a route")
    run_python(page, "import engine.room.letters; engine.room.letters.VERSION = '99.1'")
    says(venue, page, "version", [host])
    says(venue, host, "update")

    venue.configure({"relays": ["ws://127.0.0.1:9/"], "ice": []})
    page.reload(wait_until="commit")
    says(venue, page, "no-relay")
    page.get_by_role("button", name="Play on one device").click()
    expect(page.locator("body")).to_have_attribute("data-screen", "setup")

    venue.configure({"relays": "everywhere"})
    go(page, link)
    expect(page.get_by_text("In config.json relays")).to_be_visible()

    move_clocks([host], 1801)
    venue.until(lambda: trouble(host) == "idle" and not host.evaluate(RELAYS_OPEN), "the idle room to rest")
    host.get_by_role("button", name="Wake it").click()
    venue.until(lambda: host.evaluate(RELAYS_OPEN), "the room to wake")

    page.goto(link.replace("127.0.0.1", ADDRESS), wait_until="commit")
    says(venue, page, "insecure")


def test_a_room_stored_by_the_release_opens_as_a_game_on_this_device(venue):
    released, secret = json.loads((Path(__file__).parents[2] / "samples" / "room.json").read_text()), "b" * 32
    stored = released["store"] | {"born": str(int(time.time()))}
    items = {f"magical-athlete:room:{name_for(secret, 'shelf')[:12]}:{key}": text for key, text in stored.items()}
    page = venue.visit(f"{SITE}#room={secret}", f"location.host && Object.assign(localStorage, {json.dumps(items)});")
    page.get_by_role("button", name="Open the game").click()
    expect(page.locator(".chip")).to_contain_text(["P0", "P1", "P2"])
    assert step(page) > 0
