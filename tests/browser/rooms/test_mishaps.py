"""One game for three, to which everything happens. Each test leaves it running, so they may come in any order."""

import pytest
from playwright.sync_api import expect

from tests.browser.play import run_python, screen, wait_for_python
from tests.browser.rooms.looks import MOVABLE_CLOCK, check_access, move_clocks, notes, offered, pass_time, trouble
from ui.devtools.rooms.venue import SITE, asked, autoplay, counting, frozen, hosts, invite, step

VIEW = "from ui.app.shell import screen; view = screen.table._session.view; "
# Says "forged" under a signature that is not the sender's, beside junk and a flood.
FORGERY = """
import json
from engine.room import Outgoing
from ui.app.shell import screen
session = screen.table._session
carrier, key = session._step.__self__, json.loads(session.store.get("key"))
session.room.say("forged", "")
(letter,) = [one for one in session.room.tick(carrier.clock()) if "forged" in one.text]
wires = f"{key['x']}{key['y']}.{'1' * 128}.{letter.text}", "x" * 300_000
junk = [Outgoing(letter.links, wire, False) for wire in wires]
carrier._send([*junk, Outgoing(letter.links, "[" * 3000), *[Outgoing(letter.links, "[]")] * 400])
"""


class Trio:
    def __init__(self, venue):
        self.venue = venue
        host = venue.host("Ann", "?races=4&speed=instant", script=MOVABLE_CLOCK)
        # One guest's clock is five minutes slow and the other's five minutes fast.
        guests = [venue.visit(invite(host), f"window.skew = {skew};{MOVABLE_CLOCK}") for skew in (-300, 300)]
        self.pages = [host, *guests]
        for guest, name in zip(guests, ("Bob", "Cy"), strict=True):
            venue.seat(guest, name, host)
        host.get_by_role("button", name="Start game").click()

    @property
    def host(self):
        self.venue.until(lambda: sum(map(hosts, self.pages)) == 1, "one host")
        (page,) = filter(hosts, self.pages)
        return page

    @property
    def guest(self):
        return self.without(self.host)[0]

    def without(self, page):
        return [other for other in self.pages if other is not page]

    def turn_of(self, page):
        self.venue.play_to_move(page, self.without(page))
        self.settle()

    def settle(self):
        def level():
            states = {(step(page), screen(page), *notes(page)) for page in self.pages}
            return len(states) == 1 and not any(notes(self.pages[0]))

        self.venue.until(lambda: all(map(counting, self.pages)) and level(), "everyone to show the same")

    def goes_on(self):
        """About a round is played, and everyone ends up at the same step."""
        self.settle()
        goal = step(self.pages[0]) + 6
        autoplay(self.pages, True)
        self.venue.until(lambda: any(step(page) >= goal for page in self.pages), "the game to go on")
        autoplay(self.pages, False)
        self.settle()

    def leave_room_to_play(self):
        """No test takes two races, however the dice fall."""
        if run_python(self.host, VIEW + "screen.table.game.position.races_run") >= 2:
            host = self.host
            self.venue.finish(self.pages)
            host.get_by_role("button", name="Rematch").click()
            host.get_by_role("button", name="Start game").click()


@pytest.fixture(scope="module")
def gathered(venue):
    return Trio(venue)


@pytest.fixture
def trio(gathered):
    gathered.settle()
    gathered.leave_room_to_play()
    gathered.settle()
    return gathered


def clock(page):
    return page.evaluate("() => Date.now() / 1000")


def countdown(page):
    return int(page.inner_text(".room-clock").split()[0])


def refresh(trio, page):
    trio.turn_of(page)
    before = (step(page), offered(page), page.url)
    page.reload(wait_until="commit")
    wait_for_python(page)
    trio.venue.until(lambda: asked(page), "the same question")
    assert (step(page), offered(page), page.url) == before


def test_clocks_five_minutes_off_show_the_same_countdown(trio):
    times = list(map(clock, trio.pages))
    assert max(times) - min(times) > 590
    left = list(map(countdown, trio.pages))
    assert max(left) - min(left) < 10
    trio.goes_on()


def test_a_guest_and_the_host_refresh_and_each_keep_one_seat(trio):
    refresh(trio, trio.guest)
    refresh(trio, trio.host)
    trio.goes_on()
    assert trio.host.locator(".chip bdi").all_text_contents() == ["Ann", "Bob", "Cy"]


def test_the_others_play_on_when_the_host_is_hidden_and_frozen_and_it_catches_up(trio):
    host = trio.host
    asker, onlooker = trio.without(host)
    trio.turn_of(asker)
    with frozen(host):
        trio.venue.plays_on(asker, onlooker)
        assert hosts(asker) or hosts(onlooker)
    trio.goes_on()


def test_a_seat_moves_to_another_device_with_its_question(trio):
    old = trio.guest
    trio.turn_of(old)
    question = offered(old)
    old.get_by_role("button", name="Room").click()
    old.get_by_role("button", name="Move my seat").click()
    link = old.get_by_role("textbox", name="Link").input_value()
    new = trio.venue.visit(link.replace("#", "?speed=instant#"), MOVABLE_CLOCK)
    trio.venue.until(lambda: asked(new) and trouble(old) == "moved", "the seat to move")
    assert offered(new) == question
    assert "seat=" not in new.url + invite(new)
    trio.pages[trio.pages.index(old)] = new
    old.close()
    trio.goes_on()


def test_a_seat_opened_in_a_second_tab_moves_there_and_back(trio):
    first = trio.guest
    trio.turn_of(first)
    question = offered(first)
    second = trio.venue.visit(SITE + "?speed=instant", context=first.context)
    second.get_by_role("button", name="Continue").click()
    trio.venue.until(lambda: asked(second) and trouble(first) == "elsewhere", "the seat to move")
    assert (offered(second), offered(first)) == (question, [])
    first.bring_to_front()
    first.get_by_role("button", name="Continue here").click()
    trio.venue.until(lambda: asked(first) and trouble(second) == "elsewhere", "the seat to move back")
    second.close()
    trio.goes_on()


def test_a_frozen_tab_times_out_and_still_has_its_seat_two_minutes_later(trio):
    sleeper = trio.guest
    awake = trio.without(sleeper)
    trio.turn_of(sleeper)
    time_outs = VIEW + "len(view.time_outs)"
    before, began, left = run_python(awake[0], time_outs), clock(awake[0]), countdown(awake[0])
    with frozen(sleeper):
        autoplay(awake, True)
        passed = pass_time(awake, 24)
        assert notes(awake[0])[trio.pages.index(sleeper)] == "offline"
        passed += pass_time(awake, 300, lambda: run_python(awake[0], time_outs) > before)
        assert clock(awake[0]) - began > left - 2, "the time-out came before the countdown had ended"
        expect(awake[0].locator(".room-toast")).to_contain_text("so a bot chose for")
        autoplay(awake, False)
        passed += pass_time(awake, max(120 - passed, 0))
    move_clocks([sleeper], passed)
    trio.settle()
    sleeper.set_viewport_size({"width": 320, "height": 640})
    pass_time(trio.pages, 9)
    expect(sleeper.get_by_text("Your time ran out")).to_be_in_viewport(ratio=1)
    sleeper.set_viewport_size({"width": 1280, "height": 720})
    trio.goes_on()


def test_the_game_outlives_its_relay(trio):
    online = VIEW + "screen.table._session.room.online"
    trio.venue.stop_relay()
    trio.venue.until(lambda: not any(run_python(page, online) for page in trio.pages), "the relay to be missed")
    trio.goes_on()
    trio.venue.start_relay()
    trio.venue.until(lambda: all(run_python(page, online) for page in trio.pages), "the relay to be found again")


def test_forged_oversized_and_flooding_letters_are_dropped(trio):
    guest, host = trio.guest, trio.host
    run_python(guest, FORGERY)
    trio.goes_on()
    guest.get_by_role("button", name="Chat").click()
    guest.get_by_label("Message").fill("<img src=x> genuine")
    guest.keyboard.press("Enter")
    guest.keyboard.press("Escape")
    host.get_by_role("button", name="Chat (1)").click()
    expect(host.locator("[role=log] .room-remark > bdi")).to_have_text(["<img src=x> genuine"])
    host.keyboard.press("Escape")
    guest.get_by_role("button", name="Chat").click()
    guest.get_by_role("button", name="Ha!").click()
    expect(host.locator(".room-toast")).to_contain_text("Ha!")
    expect(host.get_by_role("button", name="Chat (1)")).to_be_visible()


def test_the_table_and_its_dialogs_are_accessible_on_a_small_phone(trio):
    page = trio.host
    page.set_viewport_size({"width": 320, "height": 640})
    check_access(page)
    for name in ("Chat", "Room"):
        page.get_by_role("button", name=name).press("Enter")
        check_access(page)
        page.keyboard.press("Escape")
    page.set_viewport_size({"width": 1280, "height": 720})


def test_the_host_closes_its_tab_and_the_others_play_on_with_nothing_lost(trio):
    host = trio.host
    asker, onlooker = trio.without(host)
    trio.turn_of(asker)
    before, address = (step(asker), offered(asker)), host.url
    with host.expect_event("close"):
        host.close(run_before_unload=True)
    trio.venue.until(lambda: hosts(asker) or hosts(onlooker), "a new host")
    assert (step(asker), offered(asker)) == before
    trio.venue.plays_on(asker, onlooker)
    trio.pages[trio.pages.index(host)] = trio.venue.visit(address, context=host.context)
    trio.goes_on()


def test_someone_cut_off_is_told_the_cost_of_going_on_and_can_carry_the_game_on_at_one_device(trio):
    page = trio.guest
    trio.turn_of(page)
    shown, address = step(page), page.url
    with trio.venue.network.unplugged(loopback=True):
        pass_time(trio.pages, 60, lambda: page.locator("#go-on").count())
        page.get_by_role("button", name="Go on without them").click()
        expect(page.get_by_role("dialog")).to_contain_text("may be undone")
        page.get_by_role("button", name="Cancel").click()
        page.get_by_role("button", name="Play on one device").click()
        trio.venue.until(lambda: "#game=" in page.url and offered(page), "the game to go on here")
        assert step(page) == shown
    page.goto(address)
    trio.goes_on()
