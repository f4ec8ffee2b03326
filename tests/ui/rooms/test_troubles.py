import json
from pathlib import Path

import pytest

from engine import Invalid
from engine.room import limits
from tests.ui.app.devices import new_store
from tests.ui.rooms.party import RELAY, Party
from ui.net.invite import name_for

EMPTY = "room=" + "0" * 32


def test_a_link_or_a_site_that_will_not_do_is_named():
    party = Party("Ann")
    tab = party.open(party.address[:-5])
    assert tab.trouble == "cut-off"
    tab.device.is_secure = False
    tab.go(party.address)
    assert tab.trouble == "insecure"

    async def misconfigured(*_):
        raise Invalid("Expected a WebSocket address.", place="config.json relays")

    async def without_webrtc(*room):
        connection = await type(tab).connect(tab, *room)
        connection.has_a_way = False
        return connection

    tab.device.is_secure, tab.connect = True, misconfigured
    tab.reload()
    assert (tab.trouble, "config.json relays" in tab.read()) == ("not-set-up", True)
    tab.connect = without_webrtc
    tab.reload()
    assert tab.trouble == "no-webrtc"
    tab.press("Play on one device")
    assert tab.screen == "setup"


@pytest.mark.parametrize("kind", ["nobody", "no-route", "no-relay"])
def test_a_newcomer_is_told_within_15_seconds_why_they_are_alone(kind):
    party = Party("Ann")
    tab = party.open(EMPTY)
    tab.online = kind != "no-relay"
    tab.connection.sighted_at = party.now() + 2 if kind == "no-route" else None
    assert (tab.trouble, tab.read(".footer p")) == ("", "Looking for the room…")
    party.until(lambda: tab.trouble, 15)
    assert (tab.trouble, tab.all("[data-invite], [data-action=join]")) == (kind, [])
    assert tab.texts(".room-relays li") == [f"{RELAY} no answer"] * (kind == "no-relay")


def test_with_no_route_the_game_is_played_and_the_page_says_quietly_that_it_is_slow():
    party = ann, bob = Party("Ann", "Bob")
    assert (ann.all(".room-slow"), ann.texts(".room-relays li")) == ([], [f"{RELAY} answers"])
    bob.routed = False
    party.until(lambda: ann.all(".room-slow") and bob.all(".room-slow"))
    party.start().play_to("roll", bob)
    assert [(tab.read(".room-slow"), tab.trouble) for tab in party] == [("Slow connection", "")] * 2
    bob.routed = True
    party.until(lambda: not (ann.all(".room-slow") or bob.all(".room-slow")))


def test_another_version_is_told_to_update():
    party = Party("Ann")
    (ann,), wire = party, 'key9.signed.["{}.1"]'
    for version, kind in ((1, "version"), (999, "update")):
        ann.reload()
        ann.connection.room.connect("other")
        ann.connection.hear("other", wire.format(version))
        party.until(lambda: ann.trouble == kind, 5)  # noqa: B023
    assert ann.find("Reload")


def test_a_full_room_says_so(monkeypatch):
    monkeypatch.setattr(limits, "PEOPLE", 2)
    party = Party("Ann", "Bob")
    party.lane = False
    late = party.open()
    party.until(lambda: late.trouble == "full")


def test_the_wait_for_a_phone_says_whose_it_is_and_ends_by_itself():
    party = ann, bob = Party("Ann", "Bob").start()
    party.play_to("roll", bob)
    ann.online = False
    party.until(lambda: bob.trouble == "stranded", 60)
    assert bob.read(".room-trouble b") == "Waiting for Ann to come back"
    assert "goes on by itself" in bob.read(".room-trouble")
    assert not bob.all(".room-trouble .primary, .room-clock")
    ann.online = True
    party.until(lambda: not bob.trouble and bob.all(".room-clock"))


def test_someone_cut_off_is_told_the_cost_of_going_on_and_can_play_a_copy_on_one_device():
    party = ann, *_ = Party("Ann", "Bob", "Cy").start()
    party.play_to("roll", ann)
    step, ann.online = ann.step, False
    party.until(lambda: ann.all("[data-action=go-on]"), 60)
    ann.press("Go on without them")
    assert "may be undone" in ann.read("#dialog")
    ann.press("Cancel")
    ann.press("Play on one device")
    assert (ann.address[:5], ann.step, ann.asked) == ("game=", step, "roll")


def test_with_no_limit_the_room_waits_for_a_locked_phone_until_the_others_go_on():
    party = ann, bob, _ = Party("Ann", "Bob", "Cy")
    ann.choose("No limit")
    party.start().play_to("draft", bob)
    step = ann.step
    bob.lock()
    party.wait(2 * limits.GONE_FROM_GAME)
    assert (ann.step, ann.trouble, ann.all(".room-clock")) == (step, "away", [])
    assert ann.read(".room-trouble b") == "Waiting for Bob to come back"
    ann.press("Go on without them")
    assert "undone" not in ann.read("#dialog")
    ann.press("Go on")
    party.until(lambda: ann.step > step)


def test_a_browser_that_cannot_store_says_so_and_plays_on_with_the_others():
    party = ann, bob, _ = Party("Ann", "Bob", "Cy")
    bob.store.storage.full = True
    ann.press("Add a bot")
    party.until(lambda: bob.trouble == "cannot-store")
    party.start().play_to("roll", bob)
    assert (bob.trouble, "storage is full" in bob.read("#notice")) == ("", True)


def test_a_room_made_by_a_browser_that_cannot_store_says_so_and_opens_once_there_is_space():
    party, store = Party("Ann"), new_store()
    store.storage.full = True
    tab = party.open("friends", store=store)
    assert tab.trouble == "cannot-store"
    store.storage.full = False
    party.open(tab.invite).join("Bob")
    party.until(lambda: not tab.trouble and len(tab.all("[data-connected=true]")) == 2)


def test_a_room_rests_wakes_and_expires_leaving_only_its_games_and_its_date():
    party = ann, bob = Party("Ann", "Bob").start()
    party.finish()
    party.skipped += limits.IDLE
    party.until(lambda: ann.trouble == "idle")
    ann.press("Wake it")
    party.until(lambda: not ann.trouble)
    party.skipped += limits.LIFETIME
    party.until(lambda: ann.trouble == bob.trouble == "expired")
    assert [key.rpartition(":")[2] for key in bob.store.storage.items if key.startswith("room")] == ["born"]
    bob.reload()
    assert bob.read("h1") == "This room has expired"
    ann.press("Open the game")
    assert ann.screen == "final"


def test_a_room_stored_by_the_first_release_opens_as_a_game_on_this_device():
    released, secret = json.loads((Path(__file__).parents[2] / "samples" / "room.json").read_text()), "b" * 32
    store = new_store()
    for key, text in (released["store"] | {"born": str(int(store.clock()))}).items():
        store.storage.set(f"room:{name_for(secret, 'shelf')[:12]}:{key}", text)
    tab = Party("Ann").open(f"room={secret}", store=store)
    tab.press("Open the game")
    assert (tab.texts(".chip .who"), tab.step > 0) == (["P0", "P1", "P2", "Zazz"], True)
