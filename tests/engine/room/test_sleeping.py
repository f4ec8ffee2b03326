"""Phones that lock, and people who go on without them."""

import pytest

from tests.engine.room.party import Party, starts_with


def states(party):
    return {room.view.state for room in party.rooms}


def lock(party, *seats, warning=None):
    for seat in seats:
        party.net.lock(party.people[seat], warning)


def unlock(party, *seats):
    for seat in seats:
        party.net.unlock(party.people[seat])


@pytest.mark.parametrize("how", ["hidden", "closed"])
@pytest.mark.parametrize("people", [2, 3, 4, 8])
def test_the_others_play_on_within_two_seconds_of_the_hosts_last_word(people, how):
    party = Party(people, races=1)
    party.play_to("roll", 1)
    before = party.entries(1)
    party.net.close(party.people[0]) if how == "closed" else lock(party, 0, warning=0)
    party[1].answer(True)
    assert party.wait(lambda: all(room.view.game.entries != before for room in party.rooms if room is not party[0])) < 2


@pytest.mark.parametrize("people", [2, 3])
def test_a_hidden_guest_holds_nobody_up(people):
    party = Party(people)
    party.play_to("roll", 0)
    for guest in range(1, people):
        lock(party, guest, warning=0.2)
        party.net.run(0.5)
    before = party.entries(0)
    party[0].answer(True)
    assert party.wait(lambda: party.entries(0) != before) < 2


def test_a_host_who_closes_hands_over_even_to_a_tab_in_the_background():
    party = Party(people=2)
    party[1].hide()
    party.net.run(60)
    party.net.close(party.people[0])
    assert party.wait(lambda: party[1].hosting) < 2


def test_a_host_alone_in_the_lobby_who_leaves_to_send_the_link_comes_back():
    party = Party(people=1, start=False)
    lock(party, 0, warning=0)
    friend = party.arrive("Bob").room
    party.net.run(120)
    unlock(party, 0)
    assert party.wait(lambda: friend.view.seat == 1) < 5
    assert party[0].view.organising


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("people", [4, 5, 6])
def test_an_old_host_that_wakes_with_a_friend_while_the_new_one_sleeps_undoes_nothing(people, seed):
    party = Party(people, races=4, seed=seed)
    party.play_for(20)
    lock(party, -1)
    party.play_for(10 if people == 4 else 0)  # two of four at once are an even split, which waits
    lock(party, 0)
    party.play_for(200)
    successor = party.host.view.seat
    awake = next(seat for seat in range(1, people - 1) if seat != successor)
    lock(party, successor)
    party.net.run(2)
    seen = party.entries(awake)
    assert len(seen) > len(party.entries(0))
    party.people[0].frozen = party.people[-1].frozen = False
    party.play_for(25)
    party.people[successor].frozen = False
    party.play_for(10)
    assert all(starts_with(party.entries(seat), seen) for seat in range(people))
    assert states(party) == {"running"}


@pytest.mark.parametrize("warning", [None, 0.1])
@pytest.mark.parametrize("first", [0, 1])
def test_of_two_who_lock_in_turn_the_first_does_not_play_on_from_its_old_log(first, warning):
    party = Party(people=2, races=4, timer=30)
    lock(party, first, warning=warning)
    party.play_for(60)
    seen = party.entries(1 - first)
    lock(party, 1 - first, warning=warning)
    party.net.run(5)
    unlock(party, first)
    party.play_for(60)
    unlock(party, 1 - first)
    party.play_for(10)
    assert all(starts_with(party.entries(seat), seen) for seat in (0, 1))
    assert states(party) == {"running"}


@pytest.mark.parametrize("asleep", [5.2, 6.5, 6.9, 7.0, 7.1, 7.5, 8, 14.9])
def test_a_host_that_wakes_just_as_it_is_replaced_stalls_nothing(asleep):
    party = Party(people=6)
    lock(party, 0)
    party.net.run(asleep)
    party.people[0].frozen = False
    before = len(party.entries(1))
    assert party.play(lambda: all(len(party.entries(seat)) > before + 2 for seat in range(6))) < 10


def go_on(party, seat):
    party.wait(lambda: party[seat].view.state == "stranded")
    party[seat].go_on()
    party.wait(lambda: party[seat].view.state == "running", 3)


def test_a_guest_is_told_whom_the_room_waits_for():
    party = Party(people=2)
    lock(party, 0)
    party.net.run(600)
    view = party[1].view
    assert (view.state, [one.name for one in view.away], view.time_outs) == ("stranded", ["P0"], ())


@pytest.mark.parametrize("apart", [0, 40])
def test_after_go_on_those_who_slept_yield_to_the_one_who_played_however_many_they_are(apart):
    party = Party(races=4, timer=30)
    lock(party, 2, warning=0.2)
    party.play_for(60)
    lock(party, 0, 1)
    unlock(party, 2)
    go_on(party, 2)
    party.play_for(40)
    played = party.entries(2)
    party.net.split(party.people[2:])
    unlock(party, 0, 1)
    party.play_for(apart)
    party.net.cut.clear()
    party.play_for(10)
    assert [room.view.undone > 0 for room in party.rooms] == [True, True, False]
    assert all(starts_with(party.entries(seat), played) for seat in range(3))


def test_one_who_went_on_alone_yields_to_those_who_played_all_along():
    party = Party()
    party.net.split(party.people[2:])
    go_on(party, 2)
    party.play(lambda: party[2].ledger.game.position.phase == "race")
    theirs = party.entries(1)
    party.net.cut.clear()
    party.wait(lambda: party.entries(2) == party.entries(0))
    assert [room.view.undone > 0 for room in party.rooms] == [False, False, True]
    party.finish()
    assert starts_with(party.entries(2), theirs)


def test_go_on_takes_the_newest_log_among_those_who_are_here():
    party = Party(people=5, timer=30)
    lock(party, 4, warning=0.2)
    party.play_for(60)
    party.net.run(1)
    seen = party.entries(3)
    lock(party, 0, 1, 2)
    party.net.run(10)
    unlock(party, 4)
    go_on(party, 4)
    party.wait(lambda: starts_with(party.entries(4), seen))
    assert party[3].view.undone == 0


def test_two_who_both_went_on_end_with_one_game():
    party = Party(races=1)
    party.net.close(party.people[0], noticed=False)
    party.net.split(party.people[1:2])
    party.wait(lambda: states(party) == {"stranded"})
    for room in party.rooms:
        room.go_on()
    party.play_for(20)
    party.net.cut.clear()
    party.finish()


def test_a_host_that_ran_on_unwatched_in_a_pocket_yields_as_if_it_had_slept():
    party = Party(people=2)
    party.net.split(party.people[:1])
    party.net.run(10)
    party[0].hide()
    go_on(party, 1)
    party.play_for(30)
    played = party.entries(1)
    party.net.cut.clear()
    party.wait(lambda: starts_with(party.entries(0), played))
    assert party[1].view.undone == 0
