"""A seat that moves to another device, the big screen, and those who back a racer."""

import pytest

from engine.game import Refused
from engine.room import Backing, limits
from engine.room.wire import digest_of
from tests.engine.room.party import Party


def move(party, seat):
    old, token = party.people[seat], party[seat].offer_seat()
    party.net.run(1)
    party.people[seat] = party.net.browser()
    party.net.open(party.people[seat]).take_seat(token)
    return old, token


@pytest.mark.parametrize(("people", "seat"), [(1, 0), (2, 0), (3, 1)])
def test_a_seat_moves_with_its_question_and_the_old_device_is_no_longer_needed(people, seat):
    party = Party(people, bots=1, races=1)
    party.play_to("roll", seat)
    question = party[seat].view.question
    old, _ = move(party, seat)
    party.wait(lambda: old.room.view.ended == "moved" and party[seat].view.question == question)
    assert (old.room.view.question, party[seat].view.chairs[seat].name) == (None, f"P{seat}")
    party.net.close(old, noticed=False)
    party.finish()
    assert party[seat].view.time_outs == ()


def test_a_seat_moves_while_its_old_device_is_locked_and_can_be_moved_back():
    party = Party()
    old, _ = move(party, 1)
    party.net.lock(old)
    party.wait(lambda: party[1].view.seat == 1)
    party.net.open(old).take_seat(party[1].offer_seat())
    assert not old.room.view.ended
    party.wait(lambda: old.room.view.seat == 1 and party[1].view.ended == "moved")


def test_a_token_works_once_and_a_wrong_one_not_at_all():
    party = Party()
    _, token = move(party, 1)
    party.wait(lambda: party[1].view.seat == 1)
    party[2].offer_seat()
    for tried in (token, "0" * 32):
        thief = party.arrive().room
        thief.take_seat(tried)
        party.wait(lambda thief=thief: thief.view.seat_refused)
        assert (thief.view.seat, thief.view.taking_seat) == (None, False)


def test_someone_who_sees_the_token_go_by_cannot_take_the_seat():
    party = Party()
    token = party[1].offer_seat()
    mine, thief = party.arrive().room, party.arrive().room
    mine._request("claim", digest_of(token, mine.me))
    party.net.run(2)
    thief.take_seat(token)
    party.wait(lambda: thief.view.seat_refused)
    mine._request("take", token)
    party.wait(lambda: mine.view.seat == 1)


def test_a_line_up_sealed_on_the_old_device_is_chosen_again_on_the_new_with_a_word_and_a_fresh_clock():
    party = Party()
    party.play_to("line-up", 1)
    first, second = party[1].question.options
    party[1].answer(first)
    party.net.run(50)
    move(party, 1)
    party.wait(lambda: party[1].question and party[1].view.unsealed == "again")
    left = dict(party[1].view.seconds_left)
    assert left[1] >= limits.CHOICE - 2 > left[0] + 40
    party.play(lambda: party[2].ledger.game.position.line_up)
    assert party[2].ledger.game.position.line_up[1] == second[0]


def test_once_line_ups_are_being_revealed_a_bot_chooses_for_a_moved_seat_and_the_new_device_is_told():
    party = Party()
    party.play_to("line-up", 1)
    token = party[1].offer_seat()
    party[1].answer(party[1].question.options[0])
    party.net.run(1)
    party.net.close(party.people[1], noticed=False)
    party.play(lambda: party[0].view.waiting_for == (1,))
    new = party.arrive().room
    new.take_seat(token)
    party.wait(lambda: new.view.unsealed == "bot" and new.ledger.game.position.line_up)


@pytest.mark.parametrize("verb", ["watch", "sit"])
def test_the_old_device_can_watch_or_queue_again(verb):
    party = Party(races=1)
    old, _ = move(party, 1)
    party.wait(lambda: old.room.view.ended == "moved")
    old.room.sit("Old") if verb == "sit" else old.room.watch()
    assert not old.room.view.ended
    party.finish()
    assert (old.room.view.ended, old.room.view.wants_seat) == ("", verb == "sit")


def test_when_the_old_device_has_died_both_screens_know_that_go_on_lets_the_new_one_in():
    party = Party(people=2, races=1)
    old, _ = move(party, 0)
    party.net.close(old, noticed=False)
    party.wait(lambda: all(room.view.seat_held_up for room in party.rooms))
    assert [party[seat].view.may_go_on for seat in (0, 1)] == [False, True]
    party[1].go_on()
    party.wait(lambda: party[0].view.seat == 0 and not party[1].view.seat_held_up)
    party.finish()


def test_a_big_screen_whose_players_have_all_gone_knows_it_and_can_give_the_room_up():
    party = Party(people=2, screen=True)
    for browser in party.net.browsers:
        party.net.close(browser, noticed=False)
    screen = party.net.open(party.screen)
    party.net.run(15)
    assert (screen.view.state, screen.view.deserted) == ("stranded", True)
    screen.be_screen(False)
    assert not screen.view.is_screen


def test_a_big_screen_hosts_with_no_seat_and_the_first_phone_organises():
    party = Party(screen=True, races=1)
    view = party.screen.room.view
    assert (view.is_screen, view.seat, view.game.my_seats, view.organiser) == (True, None, (), party[0].me)
    assert (party[1].view.watchers, len(party[1].view.screens)) == ((), 1)
    party.finish()
    assert party.host is party.screen.room


@pytest.mark.parametrize("noticed", [True, False])
def test_the_phones_play_on_without_the_big_screen_and_it_picks_the_game_up(noticed):
    party = Party(people=2, screen=True)
    party.screen.room.showing(1, 5)
    party.wait(lambda: party[1].view.screen_showing == (1, 5), 1)
    party.net.close(party.screen, noticed)
    party.play_to("roll", 0)
    assert party[1].view.screen_showing is None
    screen = party.net.open(party.screen)
    assert party.wait(lambda: screen.hosting) < 6
    assert screen.view.game.entries == party.entries(0)


def test_any_room_can_get_a_big_screen_later_and_lose_it_again():
    party = Party()
    screen = party.arrive().room
    screen.be_screen()
    party.wait(lambda: screen.hosting)
    screen.be_screen(False)
    party.wait(lambda: not party[0].view.screens and any(party[seat].hosting for seat in range(3)))
    with pytest.raises(Refused):
        party[1].be_screen()


def test_nobodys_time_runs_while_the_big_screen_is_still_showing():
    party = Party(screen=True, timer=30)
    screen = party.screen.room
    screen.showing(1, 0)
    party.net.run(1)
    assert not party.net.run(60, lambda: min(dict(party[1].view.seconds_left).values()) < 30)
    screen.showing(1, len(screen.ledger.game.events))
    assert party.wait(lambda: screen.view.time_outs, 60) == pytest.approx(30, abs=1.5)


def test_no_log_holds_a_line_up_until_all_are_revealed():
    party = Party(screen=True, bots=1)
    party.play(lambda: all(room.asking and room.asking.secret for room in party.rooms))
    screen, before = party.screen.room, len(party.screen.room.ledger)
    for seat in (1, 2):
        party[seat].answer(party[seat].question.options[0])
    party.net.run(5)
    party.net.lock(party.people[2], None)
    party[0].answer(party[0].question.options[0])
    party.net.run(20)
    assert screen.view.waiting_for == party[0].view.waiting_for == (2,)
    lines = [line for room in party.rooms for line in room.ledger.lines[before:]]
    assert all('"seal"' in line or line.startswith('["voters"') for line in lines)
    party.net.close(party.screen, noticed=True)
    party.net.unlock(party.people[2])
    party.wait(lambda: party[0].ledger.game.position.line_up)
    assert party[0].view.time_outs == ()


def test_eight_players_a_big_screen_and_watchers_fill_a_room_with_small_messages():
    party = Party(people=8, screen=True, races=1)
    watchers = [party.arrive().room for _ in range(limits.PEOPLE - 9)]
    party.wires.clear()
    party.play_for(10)
    assert len({room.view.game.entries for room in (*watchers, party[7])}) == 1
    assert max(map(len, party.wires)) < limits.BYTES_PER_MESSAGE
    assert max(sum(wire.startswith(f"{one.key}.") for wire in party.wires) for one in party.net.browsers) < 10 * 10


def test_someone_with_no_seat_backs_a_racer_before_the_race_is_under_way():
    party = Party()
    fan = party.arrive()
    assert fan.room.view.may_back == ()
    party.play(lambda: fan.room.view.may_back)
    first, second, _ = fan.room.view.may_back
    with pytest.raises(Refused):
        party[1].back(first)
    fan.room.back(first, "Fan")
    fan.room.back(second)
    party.net.run(2)
    party.play(lambda: not fan.room.view.may_back)
    with pytest.raises(Refused):
        fan.room.back(first)
    assert party[0].ledger.game.position.races_run == 0
    for room in (party[1], party.net.open(fan)):
        assert room.view.game.backings == (Backing(1, fan.room.me, "Fan", second),)
