"""Storage that is full, and rooms that a release stored."""

import json

import pytest

from engine.room import released_games
from tests.engine.room.party import Party, starts_with
from tests.engine.tables import SAMPLES
from ui.devtools.rooms.fake import FakeStorage, Network


def test_a_receipt_that_could_not_be_stored_shows_nothing():
    party = Party()
    party.play_to("roll", 0)
    before = party.entries(0)
    party.people[1].store.full = party.people[2].frozen = True
    party[0].answer(True)
    party.net.run(3)
    assert party[1].view.cannot_store
    assert party.entries(0) == before


@pytest.mark.parametrize("unrouted", [[], [1]])
@pytest.mark.parametrize("seat", [0, 1])
def test_someone_who_cannot_store_plays_on_with_no_vote_and_has_it_back_with_the_space(seat, unrouted):
    party = Party(2, races=4, unrouted=unrouted)
    party.people[seat].store.full = True
    party.play_for(20)
    assert party.host.ledger.tip.voters == {party[1 - seat].me}
    seen = party.entries(seat)
    party.net.open(party.people[seat])
    party.wait(lambda: party[seat].view.game and starts_with(party.entries(seat), seen))
    party.people[seat].store.full = False
    party.play_for(10)
    assert not party[seat].view.cannot_store
    assert len(party.host.ledger.tip.voters) == 2 - len(unrouted)


def test_a_founder_who_cannot_store_leaves_the_log_to_the_first_guest():
    party = Party(people=1, start=False)
    party.people[0].store.full = True
    party[0].sit("Ann")
    guest = party.arrive("Bob").room
    party[0].start()
    party.wait(lambda: guest.view.game)
    assert party.host is guest


def test_a_host_that_could_not_store_its_handing_over_does_not_host_again_from_its_old_log():
    party = Party(2, unrouted=[1])
    party.people[0].store.full = True
    party.play_for(20)
    party.net.close(party.people[0], noticed=False)
    party.people[0].store.refresh()
    party.people[0].store.full = False
    party.net.split(party.people[:1])
    party.net.open(party.people[0])
    assert not party.net.run(60, lambda: party[0].core.leading)


def test_alone_with_no_space_nothing_is_shown_until_there_is_some():
    party = Party(people=1, bots=1)
    party.play_to("roll", 0)
    before = party.entries(0)
    party.people[0].store.full = True
    party[0].answer(True)
    party.net.run(5)
    assert (party.entries(0), party[0].view.cannot_store) == (before, True)
    party.people[0].store.full = False
    party.wait(lambda: party.entries(0) != before, 2)


def sample(name):
    return json.loads((SAMPLES / name).read_text())


def test_a_room_of_protocol_1_gives_up_its_games_even_after_it_has_been_opened_again():
    party, released = Party(start=False), sample("room.json")
    browser = party.net.browser()
    browser.store = FakeStorage(released["store"])
    party.net.open(browser)
    party.net.run(5)
    games = released_games(browser.store)
    assert [[entry.to_json() for entry in game.entries] for game in games] == released["entries"]
    assert ([game.over for game in games], games[0].position.scores) == ([True, False], released["scores"])
    assert {game.setup.rules for game in games} == {1}
    assert released_games(party.people[0].store) == []


def test_a_room_of_protocol_2_goes_on_under_its_own_rules_from_a_sealed_line_up():
    party, released = Party(people=1, start=False), sample("room-2.json")
    net = party.net = Network(1)
    net.now, net.on_step = released["now"] + 60, party._play_bots
    party.people = [net.browser(), net.browser()]
    for person, store in zip(party.people, released["stores"], strict=True):
        person.store = FakeStorage(store)
        net.open(person)
    view = party[1].view
    assert [[entry.to_json() for entry in game.entries] for game in view.games] == released["entries"]
    assert (view.game.setup.rules, view.options.edition, view.options.timer) == (2, "2026", 0)
    assert (list(view.chosen), view.remarks[0].text) == (released["sealed"], "hello")
    party.play(lambda: party[0].ledger.game.position.line_up)
    assert party[0].ledger.game.position.line_up[1] == released["sealed"][0]
    party.finish()


@pytest.mark.parametrize(("name", "key"), [("room.json", "letter"), ("room-2.json", "message")])
def test_a_peer_on_a_released_protocol_is_known_for_an_older_one(name, key):
    party = Party(start=False)
    party.hand(sample(name)[key], 1, 0)
    assert party[0].view.other_version == "older"
