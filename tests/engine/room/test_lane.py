"""People whom no link reaches, and who play through the relays' events."""

import pytest

from engine.room import limits
from tests.engine.room.party import Party, starts_with


def voters(party):
    return {party.host.ledger.lobby.seat_of(member) for member in party.host.ledger.tip.voters}


def events_in(party, seconds):
    before = party.net.events
    party.net.run(seconds)
    return party.net.events - before


@pytest.mark.parametrize(("people", "unrouted"), [(2, [1]), (4, [3]), (4, [0]), (3, [0, 1, 2])])
def test_a_game_finishes_and_those_with_routes_come_to_keep_the_log(people, unrouted):
    party = Party(people, races=1, unrouted=unrouted)
    party.finish()
    assert voters(party) == (set(range(people)) - set(unrouted) if people == 4 else {0})
    assert (party[0].view.time_outs, party[unrouted[0]].view.slow) == ((), True)
    assert all(chair.connected for room in party.rooms for chair in room.view.chairs)


def test_one_relay_is_enough_for_a_slow_game():
    party = Party(2, races=1, unrouted=[1], relays=1)
    party.finish()
    assert party[0].view.time_outs == ()


def test_a_room_with_routes_never_uses_the_lane():
    party = Party(races=1)
    party.finish()
    assert (party.net.events, party[1].view.slow) == (0, False)


def test_a_move_costs_its_player_one_event_and_the_host_one_however_many_bots_follow():
    party = Party(2, bots=4, unrouted=[1], timer=0)
    party.play_to("roll", 1)
    party.net.run(70)
    before = len(party.entries(1))
    party[1].answer(True)
    assert events_in(party, 3) == 2
    assert len(party.entries(1)) > before + 6


@pytest.mark.parametrize("start", [False, True])
def test_while_nothing_happens_the_lane_falls_almost_silent(start):
    party = Party(2, unrouted=[1], start=start, timer=0)
    assert events_in(party, 600) <= 16
    assert events_in(party, 3000) < 3000 / 60
    assert (party[1].view.state, party[0].view.chairs[1].connected) == ("running", True)


def test_a_route_comes_and_goes_unnoticed():
    party, states = Party(2, races=4, unrouted=[1]), set()

    def play(seconds):
        end = party.net.now + seconds
        party.play(
            lambda: states.update((room.view.state, room.view.away) for room in party.rooms) or party.net.now > end
        )

    for routed in (True, False, True):
        party.net.route(party.people[1], routed)
        before = len(party.entries(1))
        play(20)
        assert (party[1].view.slow, len(voters(party))) == (not routed, 1 + routed)
        assert len(party.entries(1)) > before + 5
    assert states == {("running", ())}


@pytest.mark.parametrize("how", ["hidden", "closed"])
def test_a_host_hands_over_in_its_last_event(how):
    party = Party(2, bots=1, races=1, unrouted=[1])
    party.play_to("roll", 1)
    seen = party.entries(0)
    party.net.close(party.people[0]) if how == "closed" else party.net.lock(party.people[0], 0)
    assert party.wait(lambda: party[1].hosting) < 3
    assert starts_with(party.entries(1), seen)


def test_a_host_that_vanishes_is_missed_and_named_and_the_game_goes_on_when_it_is_back():
    party = Party(2, races=1, unrouted=[1])
    party.play_to("roll", 1)
    party.net.lock(party.people[0], None)
    party[1].answer(True)
    assert party.wait(lambda: party[1].view.state == "stranded", 60) < 40
    assert [one.name for one in party[1].view.away] == ["P0"]
    party.net.unlock(party.people[0])
    assert party.wait(lambda: party[1].view.state == "running") < 3
    party.finish()


def test_a_guest_that_vanishes_is_seen_to_be_away_and_gets_one_timer():
    party = Party(2, races=1, unrouted=[1])
    party.play_to("roll", 1)
    party.net.lock(party.people[1], None)
    assert party.wait(lambda: party[0].view.away, 60) < limits.CHOICE / 2
    party.play(lambda: party[0].view.game.over)
    assert party[0].view.time_outs == (1,)


def test_a_host_that_loses_its_relays_waits_and_does_not_play_on_alone():
    party = Party(2, races=1, unrouted=[1])
    party.net.offline = {party.people[0]}
    party.play_for(300)
    assert (party[0].view.state, party[0].view.time_outs) == ("stranded", ())
    party.net.offline = set()
    party.finish()


def test_lost_events_are_made_good():
    party = Party(2, races=1, unrouted=[1])
    party.net.conditions.loss = 0.2
    party.finish()
    assert party[0].view.time_outs == ()


def test_a_latecomer_catches_up_in_events_that_a_relay_takes_and_chats():
    party = Party(races=2)
    party.finish()
    party.wires.clear()
    late = party.net.open(party.net.browser(routed=False))
    party.wait(lambda: late.view.game and late.view.game.over, 60)
    late.say("Well run", "Late")
    party.wait(lambda: party[2].view.remarks)
    assert max(map(len, party.wires)) < limits.LANE_EXCERPT_BYTES + 2000


def test_a_phone_on_the_lane_is_told_when_the_big_screen_has_shown_all_and_not_at_each_step():
    party = Party(2, screen=True, unrouted=[1])
    screen, before = party.screen.room, party.net.events
    events = len(screen.ledger.game.events)
    for shown in range(1, events + 1):
        screen.showing(1, shown)
        party.net.run(0.5)
    party.wait(lambda: party[1].view.screen_showing == (1, events), 2)
    assert party.net.events - before < events / 2
