import pytest

from tests.engine.room.party import Party


def running(room):
    return room.view.state == "running" and room.view.caught_up


@pytest.mark.parametrize("seat", [0, 1])
@pytest.mark.parametrize("people", [2, 3])
def test_a_refresh_returns_to_the_same_seat_and_question(people, seat):
    party = Party(people)
    party.play_to("roll", seat)
    question, entries = party[seat].question, party.entries(seat)
    for _ in range(3):
        party.net.open(party.people[seat])
        assert party.wait(lambda: running(party[seat]) and party[seat].question) < 5
    assert (party[seat].view.seat, party[seat].question, party.entries(seat)) == (seat, question, entries)
    party.finish()


@pytest.mark.parametrize("seed", range(6))
def test_someone_who_comes_back_catches_up_without_waiting_for_a_heartbeat(seed):
    party = Party(seed=seed)
    party.play_to("roll", 1)
    party.net.close(party.people[1])
    party.net.run(3)
    party.net.tick = 0.1
    party.net.open(party.people[1])
    party.wait(lambda: party.host.me in party[1].present)
    assert party.wait(lambda: running(party[1]) and party[1].question) < 0.5


@pytest.mark.parametrize("people", [3, 4, 6])
def test_another_player_takes_over_from_a_host_who_crashed_and_nothing_shown_is_lost(people):
    party = Party(people)
    party.play_to("roll", 0)
    party[0].answer(True)
    party.net.run(0.5)
    seen = party.entries(0)
    party.net.close(party.people[0], noticed=False)
    assert party.wait(lambda: any(room.hosting for room in party.rooms)) < 10
    party.finish()
    assert party.entries(1)[: len(seen)] == seen


def test_a_roll_that_only_the_host_holds_is_not_shown():
    party = Party()
    party.play_to("roll", 0)
    before = party.entries(0)
    party.net.split(party.people[:1])
    party[0].answer(True)
    party.net.run(3)
    assert len(party[0].ledger.game.entries) > len(before)
    assert party.entries(0) == before


def test_the_guest_with_the_newest_log_takes_over():
    party = Party()
    party.play_to("roll", 0)
    party.net.split(party.people[1:2])
    party[0].answer(True)
    party.net.run(2)
    seen = party.entries(0)
    party.net.close(party.people[0], noticed=False)
    party.net.cut.clear()
    party.wait(lambda: running(party[1]) and party[1].view.host == party[2].me)
    party.wait(lambda: party.entries(1)[: len(seen)] == seen)


def test_everyone_leaves_and_comes_back():
    party = Party()
    party.play_to("roll", 2)
    seen = party.entries(2)
    for person in party.people:
        party.net.close(person, noticed=False)
    party.net.now += 3600
    party.net.open(party.people[2])
    party.net.run(60)
    assert party[2].view.state == "stranded"
    party.net.open(party.people[1])
    party.wait(lambda: running(party[2]))
    assert (party.entries(2), party.asked) == (seen, 2)
    party.net.open(party.people[0])
    party.finish()


@pytest.mark.parametrize("stays", [0, 2])
def test_without_a_majority_the_game_waits_until_told_to_go_on(stays):
    party = Party(races=1)
    for seat in {0, 1, 2} - {stays}:
        party.net.close(party.people[seat], noticed=False)
    party.net.run(300)
    assert party[stays].view.state == "stranded"
    assert party[stays].view.time_outs == ()
    party[stays].go_on()
    party.finish()


@pytest.mark.parametrize("online", [True, False])
def test_of_two_who_are_cut_apart_only_the_host_goes_on_and_only_if_it_reaches_a_relay(online):
    party = Party(people=2)
    party.net.split(party.people[:1])
    party.net.offline = set() if online else {party.people[0]}
    party.play_for(100)
    assert [room.view.state for room in party.rooms] == ["running" if online else "stranded", "stranded"]
    party.net.cut, party.net.offline = set(), set()
    party.finish()
    assert party[0].view.undone == party[1].view.undone == 0


def test_players_with_no_route_to_the_host_play_through_the_others():
    party = Party(people=4, races=1)
    a, b, c, d = party.people
    party.net.cut = {frozenset(pair) for pair in ((a, c), (a, d), (b, d))}
    party.net.run(15)
    party.finish()
    assert (party[3].view.time_outs, len(party[3].present)) == ((), 3)


def test_a_seat_opened_in_a_second_tab_moves_there():
    party = Party()
    party.play_to("roll", 1)
    first = party[1]
    second = party.net.browser()
    second.key, second.store = party.people[1].key, party.people[1].store
    party.net.open(second)
    party.wait(lambda: first.ended and running(second.room))
    assert first.question is None
    assert second.room.question.player == 1


@pytest.mark.parametrize(
    "keys", [["lines0"], ["standing"], ["lines0", "standing", "choice", "requests", "chat", "name"]]
)
@pytest.mark.parametrize("damage", ["", "{", '["draw",9]\n' * 50, "é.é.[]"], ids=range(4))
def test_a_damaged_store_is_made_good_by_the_others(damage, keys):
    party = Party(races=1)
    party.play_to("roll", 0)
    party.net.close(party.people[0], noticed=False)
    party.people[0].store |= dict.fromkeys(keys, damage)
    party.net.open(party.people[0])
    party.wait(lambda: party[0].question and running(party[0]))
    assert party.entries(0) == party.entries(1)


def test_a_store_that_has_lost_its_end_does_not_host_from_the_days_when_it_was_alone():
    party = Party()
    party.net.close(party.people[0], noticed=False)
    store = party.people[0].store
    store["lines0"] = "\n".join(store["lines0"].split("\n")[:2])
    party.net.split(party.people[:1])
    party.net.open(party.people[0])
    assert not party.net.run(30, lambda: party[0].hosting)
    party[0].go_on()
    party.wait(lambda: party[0].hosting, 2)
