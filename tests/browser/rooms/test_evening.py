"""One whole game for three over real WebRTC, to which everything happens."""

import json
import re

from playwright.sync_api import expect

from engine import Game, loads
from engine.game.luck import Luck
from tests.browser.play import run_python, scores, screen, wait_for_python
from tests.browser.rooms.looks import MOVABLE_CLOCK, check_access, offered
from ui.devtools.rooms.testbed import SITE, ask_room, asked, counting, frozen, hosts, invite, step

NAMES = ("Ann", "<b>Bob</b>", "Cy")
# Says "forged" under a signature that is not the sender's, beside junk and a flood.
FORGERY = """
import json
from engine.room import Outgoing
session = page.screen.table.session
carrier, key = session.connection, json.loads(session.store.get("key"))
session.room.say("forged", "")
(message,) = [one for one in session.room.tick(carrier.clock()) if "forged" in one.text]
wires = f"{key['x']}{key['y']}.{'1' * 128}.{message.text}", "x" * 300_000
junk = [Outgoing(message.links, wire, False) for wire in wires]
carrier._queue([*junk, Outgoing(message.links, "[" * 3000), *[Outgoing(message.links, "[]")] * 400])
"""


class Trio:
    """One guest's clock is five minutes slow, and the other's five minutes fast."""

    def __init__(self, testbed):
        self.testbed = testbed
        host = testbed.host(NAMES[0], "?races=2&speed=instant", viewport={"width": 320, "height": 640})
        guests = [testbed.visit(invite(host), f"window.skew = {skew};{MOVABLE_CLOCK}") for skew in (-300, 300)]
        self.pages = [host, *guests]
        for guest, name in zip(guests, NAMES[1:], strict=True):
            testbed.seat(guest, name, host)

    def roles(self):
        """The host, a guest who is being asked, and the other guest, all at the same step."""
        self.testbed.until(lambda: all(map(counting, self.pages)) and sum(map(hosts, self.pages)) == 1, "one host")
        host, asker, onlooker = sorted(self.pages, key=hosts, reverse=True)
        self.testbed.play_to_move(asker, [host, onlooker])
        self.testbed.until(lambda: len({(step(page), screen(page)) for page in self.pages}) == 1, "the same step")
        return host, asker, onlooker


def a_line_typed_in_the_lobby_goes_on_in_the_game(trio):
    ann, bob, _ = trio.pages
    assert re.fullmatch(re.escape(SITE) + "#room=[0-9a-f]{32}", ann.get_attribute("[data-invite]", "data-invite"))
    check_access(ann)
    ann.get_by_role("radio", name="3 min").check()
    bob.get_by_label("Message").press_sequentially("<img> wait")
    ann.get_by_role("button", name="Start game").click()
    bob.wait_for_selector("dialog #chat-line")
    bob.keyboard.type(" for me\n")
    bob.keyboard.press("Escape")


def forgeries_and_floods_are_dropped(trio):
    ann, _, cy = trio.pages
    trio.roles()
    run_python(cy, FORGERY)
    trio.roles()
    check_access(ann)
    ann.get_by_role("button", name="Chat (1)").click()
    expect(ann.locator("[role=log] .room-remark > bdi")).to_have_text(["<img> wait for me"])
    ann.keyboard.press("Escape")
    ann.get_by_role("button", name="Room").press("Enter")
    check_access(ann)
    ann.keyboard.press("Escape")


def wrong_clocks_agree_and_a_refresh_keeps_the_question(trio):
    _, asker, _ = trio.roles()
    left = [int(page.inner_text(".room-clock").split()[0]) for page in trio.pages]
    assert max(left) - min(left) < 10
    before = (step(asker), offered(asker), asker.url)
    asker.reload(wait_until="commit")
    wait_for_python(asker)
    trio.testbed.until(lambda: asked(asker), "the same question")
    assert (step(asker), offered(asker), asker.url) == before


def the_game_outlives_its_relay(trio):
    testbed, (_, asker, onlooker) = trio.testbed, trio.roles()
    testbed.stop_relay()
    testbed.until(lambda: not ask_room(asker, "room.online"), "the relay to be missed")
    testbed.plays_on(asker, onlooker)
    testbed.start_relay()
    testbed.until(lambda: all(ask_room(page, "room.online") for page in trio.pages), "the relay to be found again")


def the_others_play_on_while_the_host_is_frozen(trio):
    host, asker, onlooker = trio.roles()
    with frozen(host):
        trio.testbed.plays_on(asker, onlooker)
        assert hosts(asker) or hosts(onlooker)


def the_host_closes_its_tab_and_comes_back_by_continue(trio):
    host, asker, onlooker = trio.roles()
    before = (step(asker), offered(asker))
    with host.expect_event("close"):
        host.close(run_before_unload=True)
    trio.testbed.until(lambda: hosts(asker) or hosts(onlooker), "a new host")
    assert (step(asker), offered(asker)) == before
    trio.pages[trio.pages.index(host)] = back = trio.testbed.visit(SITE + "?speed=instant", context=host.context)
    back.get_by_role("button", name="Continue").click()


def test_three_people_finish_a_game_through_every_mishap_and_hold_the_same_record(testbed):
    trio = Trio(testbed)
    a_line_typed_in_the_lobby_goes_on_in_the_game(trio)
    forgeries_and_floods_are_dropped(trio)
    wrong_clocks_agree_and_a_refresh_keeps_the_question(trio)
    the_game_outlives_its_relay(trio)
    the_others_play_on_while_the_host_is_frozen(trio)
    the_host_closes_its_tab_and_comes_back_by_continue(trio)
    record = testbed.finish(trio.pages)
    assert [seat["name"] for seat in record["setup"]["seats"]] == list(NAMES)
    game = loads(json.dumps(record))
    Luck(1).draw(dealt := Game(game.setup))
    assert game.entries[: len(dealt.entries)] == dealt.entries, "SAME_LUCK has stopped working"
    assert [scores(page) for page in trio.pages] == [record["last"]["position"]["scores"]] * 3
