import pytest

from engine.game import Invalid, Refused
from engine.room import Chair, Lobby, Options, limits
from tests.engine.room.party import Party


def arrive(party, name=None):
    room = party.net.open(party.net.browser())
    if name is not None:
        room.sit(name)
    party.net.run(6)
    return room


def test_everyone_sees_the_hosts_options_and_plays_by_them():
    party = Party(start=False)
    options = Options(1, ("wild",) * 4, pairs=True, fixed_order=True, left_out=("egg",), advice=True)
    party[0].arrange(party[0].ledger.lobby._replace(options=options))
    party[0].start()
    party.finish()
    setup = party[2].ledger.game.setup
    assert party[2].ledger.lobby.options == options
    assert (setup.team_size, setup.tracks[0], setup.left_out) == (2, "wild", ("egg",))


def test_only_the_host_arranges_starts_and_removes():
    party = Party(start=False)
    for deed in (party[1].start, lambda: party[1].remove(party[2].me), lambda: party[1].arrange(Lobby())):
        with pytest.raises(Refused, match="only-the-host"):
            deed()


def test_a_table_that_cannot_play_says_why():
    with pytest.raises(Invalid, match="2 to 6 players"):
        Party(people=1)


def test_a_person_takes_a_bots_chair_and_then_the_room_is_for_watching():
    party = Party(people=5, bots=1, start=False)
    assert arrive(party, "Sixth").seat == 5
    seventh = arrive(party, "Seventh")
    assert (seventh.seat, seventh.ledger.digest) == (None, party[0].ledger.digest)
    party[3].stand()
    party.wait(lambda: seventh.seat is not None)
    assert party[3].seat is None


def test_names_are_tidied_told_apart_and_can_be_changed():
    lobby = Lobby().seating("a", " Ann\u202e\n").seating("b", "Ann").seating("c", "").seating("d", "")
    assert [chair.name for chair in lobby.chairs] == ["Ann", "Ann 2", "", ""]
    party = Party(start=False)
    party[1].sit("Bea")
    party.wait(lambda: party[2].ledger.lobby.chairs[1] == Chair("Bea", "", party[1].me))


def test_a_latecomer_watches_the_same_game_and_is_never_asked():
    party = Party()
    party.play_to("roll", 0)
    watcher = arrive(party, "Late")
    assert watcher.shown_entries(1) == party[0].shown_entries(1) != []
    party.finish()
    assert watcher.seat is None


def test_the_thirteenth_person_is_turned_away_but_a_player_gets_back_in():
    party = Party(people=2)
    watchers = [arrive(party) for _ in range(limits.PEOPLE - 1)]
    assert [watcher.post.turned_away for watcher in watchers] == [False] * (limits.PEOPLE - 2) + [True]
    assert len(watchers[-1].ledger) == 0
    party.net.open(party.people[1])
    party.wait(lambda: party[1].running)


def test_someone_removed_is_told_and_a_bot_plays_their_seat():
    party = Party()
    removed = party[1]
    party[0].remove(removed.me)
    party.wait(lambda: removed.ended)
    party.net.open(party.people[1]).sit("Again")
    assert party[1].ended
    party.net.close(party.people[1])
    party.finish()
    assert party[2].ledger.lobby.chairs[1] == Chair("P1", "steady")
    assert party[2].ledger.time_outs == []


def test_a_rematch_keeps_the_room_the_seats_and_the_first_game():
    party = Party(races=1)
    party.finish()
    first = party[2].shown_entries(1)
    party[2].rematch()
    party.wait(lambda: party[0].ledger.game is None)
    party[0].start()
    party.net.run(2)
    party.finish()
    assert [room.seat for room in party.rooms] == [0, 1, 2]
    assert party[1].shown_entries(1) == first != party[1].shown_entries(2)


def test_chat_is_tidied_cut_short_and_rationed():
    party = Party(start=False)
    assert party[1].say("<b>hi</b>\n\u202ethere" + "!" * 500)
    for _ in range(20):
        party.hand(party.forge(2, "say", ["", "spam"]), 2, 0)
    party.net.run(1)
    texts = [remark.text for remark in party[0].chat.remarks]
    assert texts.count("spam") == limits.CHAT_BURST
    assert texts[-1].startswith("<b>hi</b> there!")
    assert len(texts[-1]) == limits.CHAT_LENGTH
    assert not party[1].say("  ")


def test_a_room_expires_twelve_hours_after_it_was_made_by_anyones_clock():
    party = Party(people=2, start=False)
    party.net.run(600)
    late = party.net.browser(skew=-300)
    party.net.open(late)
    party.net.run(5)
    for browser in party.net.browsers:
        party.net.close(browser)
    party.net.now += limits.LIFETIME - 660
    rooms = [party.net.open(browser) for browser in party.net.browsers]
    party.net.run(20)
    assert not any(room.expired for room in rooms)
    party.net.run(45)
    assert all(room.expired for room in rooms)
    party.wires.clear()
    party.net.run(10)
    assert party.wires == []


def test_a_room_goes_idle_soon_after_its_game_and_a_rematch_stirs_it():
    party = Party(people=2, races=1)
    party.finish()
    assert party.wait(lambda: party[0].idle and party[1].idle, 200) == pytest.approx(limits.IDLE_WHEN_OVER, abs=2)
    party[1].rematch()
    party.net.run(limits.IDLE - 10)
    assert not party[0].idle
    party.wait(lambda: party[0].idle)
