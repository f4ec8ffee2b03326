"""A seat that moves to another device, the big screen, and those who back a racer."""

import json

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


def test_a_line_up_sealed_on_the_old_device_is_chosen_again_on_the_new():
    party = Party()
    party.play_to("line-up", 1)
    first, second = party[1].question.options
    party[1].answer(first)
    move(party, 1)
    party.wait(lambda: party[1].question)
    party.play(lambda: party[2].ledger.game.position.line_up)
    assert party[2].ledger.game.position.line_up[1] == second[0]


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


def test_a_big_screen_holds_no_line_up_while_anyone_chooses_and_shows_none_until_all_are_revealed():
    party = Party(screen=True)
    party.play(lambda: all(room.turn and room.turn.secret for room in party.rooms))
    screen, stored = party.screen.room, json.dumps(party.screen.store)
    before, picks = screen.view.game.entries, [party[seat].question.options[0] for seat in range(3)]
    for seat in (1, 2):
        party[seat].answer(picks[seat])
    party.net.run(5)
    assert all(json.dumps(party.screen.store).count(card) == stored.count(card) for (card,) in picks)
    party.net.lock(party.people[2], None)
    party[0].answer(picks[0])
    party.net.run(5)
    assert (screen.view.waiting_for, screen.view.game.entries) == ((2,), before)


def test_eight_players_a_big_screen_and_watchers_fill_a_room_with_small_letters():
    party = Party(people=8, screen=True, races=1)
    watchers = [party.arrive().room for _ in range(limits.PEOPLE - 9)]
    party.wires.clear()
    party.play_for(10)
    assert len({room.view.game.entries for room in (*watchers, party[7])}) == 1
    assert max(map(len, party.wires)) < limits.BYTES_PER_LETTER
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
