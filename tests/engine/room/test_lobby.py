import pytest

from engine.game import Field, Invalid, Refused
from engine.game.setup import MAX_PLAYERS
from engine.inventions.shipped import pack
from engine.room import Lobby, RoomOptions, limits
from tests.engine.room.party import Party


def names(room):
    return [chair.name for chair in room.view.chairs]


def rematch(party, room):
    room.rematch()
    party.wait(lambda: all(room.view.in_lobby for room in party.rooms))


def test_everyone_sees_the_organisers_options_and_plays_by_them():
    party = Party(start=False)
    own = Field({"name": "Café", "stars": [3], "footprints": [5], "arrows": {}}).track()
    options = RoomOptions(1, (own,) * 4, True, True, ("egg",), advice=True, timer=30, edition="2026")
    party[0].set_options(options)
    party[0].start()
    party.net.run(2)
    party.finish()
    setup = party[2].view.game.setup
    assert party[2].view.options == options
    assert (setup.team_size, setup.tracks[0], setup.left_out, setup.edition) == (2, own, ("egg",), "2026")


def test_only_the_organiser_arranges_starts_and_removes():
    party = Party(start=False)
    for deed in (party[1].start, lambda: party[1].remove(party[2].me), lambda: party[1].add_bot("steady")):
        with pytest.raises(Refused, match="not-the-organiser"):
            deed()
    party.hand(party.forge(1, "ask", [9, 0, "start", 1]), 1, 0)
    assert party[0].ledger.game is None


def test_the_founder_stays_the_organiser_through_a_short_lock_and_is_so_again_after_a_long_one():
    party = Party(start=False)
    party.net.lock(party.people[0])
    party.net.run(20)
    assert (party.host is party[0], party[1].view.organiser) == (False, party[0].me)
    party.wait(lambda: party[1].view.organising)
    party.net.unlock(party.people[0])
    party.wait(lambda: party[1].view.organiser == party[0].me)


def test_quick_requests_show_at_once_and_each_counts_once_however_bad_the_network():
    party = Party(people=2, screen=True, start=False)
    party.net.conditions.loss = party.net.conditions.repeats = 0.3
    for level in ("random", "steady", "random"):
        party[0].add_bot(level)
    party[0].set_bot(4, "champion")
    party[0].unseat(2)
    assert [chair.bot for chair in party[0].view.chairs] == ["", "", "steady", "champion"]
    party.net.open(party.people[0])
    party.wait(lambda: not party[0].requests, 120)
    party.wait(lambda: [chair.bot for chair in party[1].view.chairs] == ["", "", "steady", "champion"])


def test_a_table_that_cannot_play_says_why():
    with pytest.raises(Invalid, match="2 to 8 players"):
        Party(people=1)


def test_a_person_takes_a_bots_chair_and_then_the_room_is_for_watching():
    party = Party(people=2, bots=MAX_PLAYERS - 2, start=False)
    assert [party.arrive("Guest").room.view.seat for _ in range(6)] == [7, 6, 5, 4, 3, 2]
    ninth = party.arrive("Ninth").room
    assert (ninth.view.seat, ninth.view.wants_seat) == (None, True)
    party[1].watch()
    party.wait(lambda: ninth.view.seat is not None)
    assert (party[1].view.seat, party[1].view.wants_seat, party[1].view.joined) == (None, False, True)


def test_names_are_tidied_told_apart_and_can_be_changed():
    lobby = Lobby().seating("a", " Ann\u202e\n").seating("b", "Ann").seating("c", "").seating("d", "")
    assert [chair.name for chair in lobby.chairs] == ["Ann", "Ann 2", "", ""]
    party = Party(start=False)
    party[1].sit("Bea")
    party.wait(lambda: names(party[2]) == ["P0", "Bea", "P2"])


def test_a_latecomer_watches_keeps_their_place_over_a_refresh_and_sits_in_the_rematch():
    party = Party(races=1)
    party.play_to("roll", 0)
    late = party.arrive("Late")
    assert late.room.view.game.entries == party.entries(0) != ()
    assert party.net.open(late).view.wants_seat
    party.finish()
    assert (late.room.view.game.my_seats, [one.name for one in party[1].view.waiting]) == ((), ["Late"])
    rematch(party, late.room)
    assert late.room.view.seat == 3


def test_one_person_too_many_is_turned_away_but_a_player_gets_back_in(monkeypatch):
    monkeypatch.setattr(limits, "PEOPLE", 5)
    party = Party(people=2)
    watchers = [party.arrive().room for _ in range(4)]
    assert [watcher.view.turned_away for watcher in watchers] == [False, False, False, True]
    assert watchers[-1].view.chairs == ()
    party.net.open(party.people[1])
    party.wait(lambda: party[1].view.caught_up)


def test_someone_removed_is_told_a_bot_plays_their_seat_and_the_next_game_has_no_trace_of_them():
    party = Party(races=1)
    party[0].remove(party[1].me)
    party.wait(lambda: party[1].view.ended == "removed")
    with pytest.raises(Refused):
        party.net.open(party.people[1]).sit("Again")
    party[1].say("Let me in")
    party.finish()
    assert (party[2].view.chairs[1].bot, party[2].view.time_outs, party[2].view.remarks) == ("steady", (), ())
    rematch(party, party[2])
    assert names(party[2]) == ["P0", "P2"]


@pytest.mark.parametrize("start", [False, True])
def test_a_removal_can_be_undone(start):
    party = Party(people=2, bots=1, start=start)
    party[0].remove(party[1].me)
    party.wait(lambda: party[1].view.ended)
    assert [one.name for one in party[0].view.removed] == ["P1"]
    party[0].readmit(party[1].me)
    party.wait(lambda: not party[1].view.ended)
    assert names(party[0])[party[1].view.seat] == "P1"


def test_the_host_itself_can_be_removed():
    party = Party(people=2, bots=1)
    party.net.open(party.people[0])
    party.net.run(5)
    assert party.host is party[1]
    party[0].remove(party[1].me)
    party.wait(lambda: party[1].view.ended)
    party.net.close(party.people[1], noticed=False)
    party.finish()


def test_a_rematch_keeps_the_room_the_seats_and_the_first_game():
    party = Party(races=1)
    party[2].rematch()
    party.finish()
    first = party.entries(2)
    party.net.run(5)
    assert not party[2].view.in_lobby
    rematch(party, party[2])
    party[0].start()
    party.net.run(2)
    party.finish()
    assert [room.view.seat for room in party.rooms] == [0, 1, 2]
    assert party[1].view.games[0].entries == first != party[1].view.games[1].entries


def test_someone_who_has_left_is_not_seated_for_the_rematch_until_they_come_back():
    party = Party(races=1)
    party.finish()
    party.net.close(party.people[1])
    party.net.run(15)
    rematch(party, party[0])
    assert names(party[0]) == ["P0", "P2"]
    party.net.open(party.people[1])
    party.wait(lambda: names(party[0]) == ["P0", "P2", "P1"])


def test_chat_is_tidied_cut_short_and_rationed():
    party = Party(start=False)
    assert party[1].say("<b>hi</b>\n\u202ethere" + "!" * 500)
    for stamp in range(20):
        party.hand(party.forge(2, "say", ["", "spam", stamp]), 2, 0)
    party.net.run(1)
    texts = [remark.text for remark in party[0].view.remarks]
    assert texts.count("spam") == limits.CHAT_BURST
    assert texts[-1].startswith("<b>hi</b> there!")
    assert len(texts[-1]) == limits.CHAT_LENGTH
    assert not party[1].say("  ")


def test_chat_survives_a_refresh_and_reaches_a_phone_that_was_locked():
    party = Party()
    party[0].say("one")
    party.net.run(1)
    party.net.lock(party.people[2])
    assert [remark.text for remark in party.net.open(party.people[1]).view.remarks] == ["one"]
    party.net.run(10)
    party[0].say("two")
    party[0].say("two")
    party.net.run(1)
    party.net.unlock(party.people[2])
    party.net.run(5)
    assert [[remark.text for remark in room.view.remarks] for room in party.rooms] == [["one", "two", "two"]] * 3


def test_a_room_expires_twelve_hours_after_it_was_made_by_anyones_clock():
    party = Party(people=2, start=False)
    party.net.run(600)
    party.net.open(party.net.browser(skew=-300))
    party.net.run(5)
    for browser in party.net.browsers:
        party.net.close(browser)
    party.net.now += limits.LIFETIME - 660
    rooms = [party.net.open(browser) for browser in party.net.browsers]
    party.net.run(20)
    assert not any(room.view.ended for room in rooms)
    party.net.run(45)
    assert all(room.view.ended == "expired" for room in rooms)
    party.wires.clear()
    party.net.run(10)
    assert party.wires == []


def test_the_door_stays_open_for_half_an_hour_after_a_game_and_a_refresh_opens_it_again():
    party = Party(people=2, races=1)
    party.finish()
    assert party.wait(lambda: party[0].view.resting, 2000) == pytest.approx(limits.IDLE, abs=2)
    party.net.open(party.people[1])
    party.wait(lambda: not party[0].view.resting, 1)


def test_a_latecomer_leaves_the_queue():
    party = Party(races=1)
    late = party.arrive("Late").room
    late.watch()
    assert not late.view.wants_seat
    party.finish()
    rematch(party, party[0])
    assert (names(party[1]), [one.name for one in party[1].view.watchers]) == (["P0", "P1", "P2"], ["Late"])


def test_a_bot_keeps_its_name_when_its_level_or_its_seat_changes():
    party = Party(races=1, start=False)
    for _ in range(2):
        party[0].add_bot("random", ("P1", "Tuk", "Pip"))
    party[0].set_bot(3, "steady")
    party[0].start()
    party.net.run(2)
    party.finish()
    party.net.close(party.people[1])
    party.net.run(15)
    rematch(party, party[0])
    assert [chair[1:3] for chair in party[0].view.chairs[2:]] == [("Tuk", "steady"), ("Pip", "random")]


def test_each_player_may_bring_a_racer_that_turns_up_in_the_draft_unless_it_is_declined():
    party = Party(people=4, races=1, start=False)
    first, second, third, *_ = pack()
    party[1].bring(third)
    for seat, invention in enumerate([first, second._replace(id=first.id), third], 1):
        party[seat].bring(invention)
    party.wait(lambda: len(party[0].view.brought) == 3)
    with pytest.raises(Refused):
        party[1].decline(party[3].me)
    party[0].decline(party[3].me)
    party.wait(lambda: any(one.declined for one in party[3].view.brought))
    with pytest.raises(Refused):
        party[3].bring(third)
    party[0].start()
    party.net.run(2)
    party.finish()
    cast = party[3].view.game.setup.cast
    assert {invention.name for invention in cast} == {first.name, second.name}
    assert set(cast.ids) <= {entry.value for entry in party.entries(3)}


def test_a_brought_racer_is_checked_and_leaves_with_its_player():
    party = Party(start=False)
    invention = next(iter(pack()))
    with pytest.raises(Invalid, match="1 to"):
        party[1].bring(invention._replace(name=""))
    party.hand(party.forge(1, "ask", [9, 0, "bring", ["hare", invention.to_json()]]), 1, 0)
    assert party[0].ledger.lobby.brought == ()
    party[2].bring(invention)
    party[2].watch()
    party.net.run(2)
    assert (party[0].view.brought, len(party[0].lobby.setup().cast)) == ((), 0)
