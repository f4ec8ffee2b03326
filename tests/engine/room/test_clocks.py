import pytest

from engine.room import limits
from engine.room.limits import CHOICE
from tests.engine.room.party import Party


def time_outs(party):
    return party.rooms[0].view.time_outs


def left(room):
    return dict(room.view.seconds_left)


@pytest.mark.parametrize("timer", [30, 75, 180])
def test_a_bot_makes_one_choice_when_the_time_is_up_and_the_seat_stays_theirs(timer):
    party = Party(timer=timer, races=1)
    party.play_to("roll", 1)
    seconds = left(party[2])[1]
    assert timer - 3 < seconds <= timer
    assert party.wait(lambda: time_outs(party), 200) == pytest.approx(seconds, abs=1.5)
    party.finish()
    assert (time_outs(party), party[1].view.seat) == ((1,), 1)


@pytest.mark.parametrize("how", ["hidden", "locked", "closed"])
def test_with_no_timer_someone_who_steps_away_is_waited_for_until_another_player_goes_on(how):
    party = Party(timer=0)
    party.play_to("roll", 1)
    before, away = party.entries(0), party.people[1]
    party.net.run(600)
    assert (party.entries(0), left(party[0]), party[2].view.may_go_on) == (before, {}, False)
    {"hidden": lambda _: party[1].hide(), "locked": party.net.lock, "closed": party.net.close}[how](away)
    party.net.run(600)
    view = party[2].view
    assert (party.entries(0), [one.name for one in view.away], view.may_go_on) == (before, ["P1"], True)
    party[2].go_on()
    party.play(lambda: len(party.entries(0)) > len(before) + 30, seats=(0, 2), seconds=120)
    party.net.open(away)
    party.wait(lambda: not party[0].view.chairs[1].stood_in)


def test_with_no_timer_nobody_drafts_for_a_player_who_stepped_away_in_the_lobby():
    party = Party(timer=0, start=False)
    party.net.lock(party.people[1])
    party.net.run(400)
    party[0].start()
    party.play_for(400)
    assert (party[0].view.waiting_for, party[0].ledger.game.position.hands[1]) == ((1,), [])


def test_with_no_timer_one_go_on_is_enough_when_the_host_has_vanished():
    party = Party(people=2, timer=0, races=1)
    party.net.close(party.people[0], noticed=False)
    party.wait(lambda: party[1].view.may_go_on)
    party[1].go_on()
    party.finish()


def test_the_countdown_waits_for_the_animations():
    party = Party(pace=lambda game, events: 30)
    party.net.run(20)
    assert left(party[1]) == {party.asked: CHOICE}
    assert party.wait(lambda: time_outs(party), 200) == pytest.approx(30 + CHOICE - 23, abs=2)


def test_animations_that_a_player_has_seen_give_them_no_more_time():
    party = Party(pace=lambda game, events: len(events))
    party.play(lambda: party[0].ledger.game.position.races_run == 1)
    assert len(party[0].ledger.game.events) > 100
    assert party.wait(lambda: time_outs(party), 500) < CHOICE + 50


def test_a_change_of_host_gives_nobody_a_fresh_timer():
    party = Party()
    party.play_to("roll", 1)
    party.net.run(50)
    party.net.lock(party.people[0])
    assert party.wait(lambda: time_outs(party), 100) == pytest.approx(CHOICE - 51, abs=3)


def test_someone_connected_is_always_waited_for():
    party = Party()
    assert party.play(lambda: len(time_outs(party)) == 4, seats=(0, 2)) > 4 * CHOICE - 5


def test_someone_who_closed_the_page_is_waited_for_only_as_long_as_a_refresh_takes():
    party = Party()
    party.play_to("roll", 1)
    before = party.entries(0)
    party.net.close(party.people[1])
    assert party.wait(lambda: party.entries(0) != before) == pytest.approx(limits.GONE_AFTER_LEAVING, abs=1)
    assert (party[2].view.chairs[1].stood_in, time_outs(party)) == (True, ())


def test_a_locked_phone_gets_one_timer_and_then_none_until_it_is_back():
    party = Party(races=4)
    party.net.lock(party.people[1])
    assert party.play(lambda: time_outs(party)) > CHOICE - 5
    assert party.play(lambda: party[0].ledger.game.position.phase == "race") < 30
    party.net.unlock(party.people[1])
    party.play(lambda: party[1].question and not party[1].view.chairs[1].stood_in and party[1].view.caught_up)
    party.net.run(CHOICE - 5)
    assert (time_outs(party), party.asked) == ((1,), 1)


def test_a_bot_plays_for_me_at_the_pace_of_the_show_until_i_take_my_seat_back():
    party = Party(people=2, pace=lambda game, events: 2)
    party.play_to("roll", 1)
    before = len(party.entries(0))
    for room in party.rooms:
        room.play_for_me(True)
    assert (party[1].view.bot_plays_me, party[1].view.question) == (True, None)
    party.net.run(20)
    assert 5 < len(party.entries(0)) - before < 40
    party[1].play_for_me(False)
    party.net.run(20)
    assert (party.asked, time_outs(party)) == (1, ())
    assert [chair.stood_in for chair in party[0].view.chairs] == [True, False]


def test_the_clock_stands_still_while_the_game_does():
    party = Party()
    party.play_to("roll", 0)
    for guest in party.people[1:]:
        party.net.close(guest, noticed=False)
    party.net.run(600)
    assert left(party[0]) == {}
    party.net.open(party.people[1])
    party.wait(lambda: left(party[1]))
    assert left(party[1])[0] > CHOICE - 15


def test_nobody_is_timed_out_while_everyone_sleeps_or_looks_elsewhere():
    party = Party()
    for room in party.rooms:
        room.hide()
    party.net.run(200)
    for person in party.people:
        person.frozen = True
    party.net.run(600)
    for person in party.people:
        party.net.unlock(person)
    party.net.run(20)
    assert (time_outs(party), party[0].lobby.gone) == ((), set())
