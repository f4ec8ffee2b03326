import pytest

from tests.engine.room.party import Party


@pytest.mark.parametrize("seat", [0, 1])
@pytest.mark.parametrize("people", [2, 3])
def test_a_refresh_returns_to_the_same_seat_and_question(people, seat):
    party = Party(people)
    party.play_to("roll", seat)
    question, entries = party[seat].question, party[seat].shown_entries(1)
    for _ in range(3):
        party.net.open(party.people[seat])
        assert party.wait(lambda: party[seat].running and party[seat].question) < 5
    assert (party[seat].seat, party[seat].question, party[seat].shown_entries(1)) == (seat, question, entries)
    assert party.host is party[0]
    party.finish()


@pytest.mark.parametrize("people", [2, 3, 4, 6])
def test_another_player_takes_over_from_a_host_who_left_and_nothing_shown_is_lost(people):
    party = Party(people)
    party.play_to("roll", 0)
    party[0].answer(True)
    party.net.run(0.5)
    seen = party[0].shown_entries(1)
    party.net.close(party.people[0], noticed=False)
    assert (
        party.wait(lambda: all(room.running and room.host != room.ledger.lobby.members[0] for room in party.rooms)) < 20
    )
    assert party.host is party[1]
    party.finish()
    assert party[1].shown_entries(1)[: len(seen)] == seen


def test_a_roll_that_only_the_host_holds_is_not_shown():
    party = Party()
    party.play_to("roll", 0)
    before = party[0].shown_entries(1)
    party.net.split(party.people[:1])
    party[0].answer(True)
    party.net.run(3)
    assert len(party[0].ledger.game.entries) > len(before)
    assert party[0].shown_entries(1) == before


def test_the_guest_with_the_newest_log_takes_over():
    party = Party()
    party.play_to("roll", 0)
    party.net.split(party.people[1:2])
    party[0].answer(True)
    party.net.run(2)
    seen = party[0].shown_entries(1)
    party.net.close(party.people[0])
    party.net.cut.clear()
    party.wait(lambda: party[1].running and party[1].host == party[2].me)
    party.wait(lambda: party[1].shown_entries(1)[: len(seen)] == seen)


def test_everyone_leaves_and_comes_back():
    party = Party()
    party.play_to("roll", 2)
    seen = party[2].shown_entries(1)
    for person in party.people:
        party.net.close(person)
    party.net.now += 3600
    party.net.open(party.people[2])
    party.net.run(60)
    assert party[2].stranded
    party.net.open(party.people[1])
    party.wait(lambda: party[2].running)
    assert (party[2].shown_entries(1), party.asked) == (seen, 2)
    party.net.open(party.people[0])
    party.finish()


@pytest.mark.parametrize("stays", [0, 2])
def test_without_a_majority_the_game_waits_until_told_to_go_on(stays):
    party = Party(races=1)
    for seat in {0, 1, 2} - {stays}:
        party.net.close(party.people[seat])
    party.net.run(300)
    assert party[stays].stranded
    assert party[stays].ledger.time_outs == []
    party[stays].go_on()
    party.finish()


def test_of_two_the_one_who_lost_the_network_waits():
    party = Party(people=2)
    party.net.split(party.people[:1])
    party.net.offline = {party.people[0]}
    party.net.run(30)
    assert (party[0].stranded, party[1].running) == (True, True)
    party.net.cut, party.net.offline = set(), set()
    party.wait(lambda: party[0].host == party[1].me)
    party.finish()
    assert party[0].replica.rewinds == 0


def test_one_who_went_on_alone_gives_way_to_the_others_and_is_told():
    party = Party()
    party.net.split(party.people[2:])
    party.wait(lambda: party[2].stranded)
    party[2].go_on()
    party.play(lambda: party[2].ledger.game.position.phase == "race")
    assert party[2].ledger.epoch > party[0].ledger.epoch
    theirs = party[1].shown_entries(1)
    party.net.cut.clear()
    party.wait(lambda: party[2].ledger.digest == party[0].ledger.digest)
    assert [room.replica.rewinds for room in party.rooms] == [0, 0, 1]
    party.finish()
    assert party[2].shown_entries(1)[: len(theirs)] == theirs


def test_a_frozen_host_wakes_as_a_guest():
    party = Party(people=2)
    party.people[0].frozen = True
    party.play(lambda: party[1].ledger.time_outs)
    party.people[0].frozen = False
    party.wait(lambda: party[0].running and party[0].host == party[1].me)
    party.finish()
    assert party[1].replica.rewinds == 0


def test_players_with_no_route_to_the_host_play_through_the_others():
    party = Party(people=4, races=1)
    a, b, c, d = party.people
    party.net.cut = {frozenset(pair) for pair in ((a, c), (a, d), (b, d))}
    party.net.run(15)
    party.finish()
    assert (party.host, party[3].ledger.time_outs, len(party[3].connected)) == (party[0], [], 4)


def test_a_seat_opened_in_a_second_tab_moves_there():
    party = Party()
    party.play_to("roll", 1)
    first = party[1]
    second = party.net.browser()
    second.key, second.store = party.people[1].key, party.people[1].store
    party.net.open(second)
    party.wait(lambda: first.ended and second.room.running)
    assert first.question is None
    assert second.room.question.player == 1


@pytest.mark.parametrize("damage", ["", "{", '["draw",9]\n' * 50, "é.é.[]"])
def test_a_damaged_store_is_made_good_by_the_others(damage):
    party = Party()
    party.play_to("roll", 0)
    party.people[0].store |= {"log0": damage, "choice": damage, "shown": damage}
    party.net.open(party.people[0])
    party.wait(lambda: party[0].question)
    party.finish()
