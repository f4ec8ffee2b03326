import pytest

from engine.room.limits import CHOICE
from tests.engine.room.party import Party


def time_outs(party):
    return [seat for _, seat in party.host.ledger.time_outs]


def test_a_bot_makes_one_choice_after_75_seconds_and_the_seat_stays_theirs():
    party = Party()
    party.play_to("roll", 1)
    left = party[2].seconds_left()[1]
    assert CHOICE - 3 < left <= CHOICE
    assert party.wait(lambda: time_outs(party), 100) == pytest.approx(left, abs=1)
    party.finish()
    assert (time_outs(party), party[1].seat) == ([1], 1)


def test_the_countdown_waits_for_the_animations():
    party = Party(pace=lambda events: 30)
    party.net.run(20)
    assert party[1].seconds_left() == {party.asked: CHOICE}
    assert party.wait(lambda: time_outs(party), 200) == pytest.approx(30 + CHOICE - 23, abs=2)


def test_animations_that_a_player_has_seen_give_them_no_more_time():
    party = Party(pace=lambda events: len(events))
    party.play(lambda: party[0].ledger.game.position.races_run == 1)
    assert len(party[0].ledger.game.events) > 100
    assert party.wait(lambda: time_outs(party), 500) < CHOICE + 50


def test_someone_connected_is_always_waited_for():
    party = Party()
    took = party.play(lambda: len(time_outs(party)) == 4, seats=(0, 2))
    assert took > 4 * CHOICE - 5


def test_someone_gone_who_missed_two_is_not_waited_for_until_they_are_back():
    party = Party(races=4)
    party.net.close(party.people[1])
    assert party.play(lambda: len(time_outs(party)) == 2) > 2 * CHOICE - 5
    assert party.play(lambda: len(time_outs(party)) == 6) < 30
    party.net.open(party.people[1])
    party.wait(lambda: party[1].me not in party[0].ledger.away)
    party.play(lambda: party[1].question)
    missed = len(time_outs(party))
    party.net.run(CHOICE - 5)
    assert (len(time_outs(party)), party.asked) == (missed, 1)


def test_the_clock_stands_still_while_the_game_does():
    party = Party()
    party.play_to("roll", 0)
    for guest in party.people[1:]:
        party.net.close(guest)
    party.net.run(600)
    assert party[0].seconds_left() == {}
    party.net.open(party.people[1])
    party.wait(lambda: party[1].running)
    assert party[1].seconds_left()[0] > CHOICE - 10


def test_a_host_that_slept_times_nobody_out():
    party = Party()
    for person in party.people:
        person.frozen = True
    party.net.run(600)
    for person in party.people:
        person.frozen = False
    party.net.run(20)
    assert (time_outs(party), party.host, party.host.ledger.away) == ([], party[0], set())
