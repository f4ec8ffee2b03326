"""The page's side of a room, as far as it needs no browser."""

import pytest

from engine import dumps
from engine.game import Refused
from engine.room import limits
from tests.engine.room.party import Party
from ui.app.saves.library import Library, StorageFailed
from ui.app.screens.room import words
from ui.app.screens.room.shelf import WAY_BACK, RoomShelf, clear_expired
from ui.app.screens.room.table import RESULTS_SECONDS, RoomTable, showing_time
from ui.app.screens.room.trouble import diagnose
from ui.app.story.beats import tell
from ui.app.story.pace import total_seconds


class Storage(dict):
    full = False

    def set(self, key, value):
        if self.full:
            raise StorageFailed(full=True)
        self[key] = value

    def remove(self, key):
        self.pop(key, None)

    def names(self):
        return list(self)


def table_of(party, seat):
    return RoomTable(party[seat], 1, "id", None, lambda: None, lambda: None)


def test_a_table_answers_only_for_its_own_seat_and_ends_with_the_rooms_record():
    party = Party()
    party.play_to("draft", 1)
    table = table_of(party, 1)
    card = table.question.options[0]
    with pytest.raises(Refused):
        table.answer(0, card)
    table.answer(1, card)
    assert table.question is None
    party.finish()
    table.follow()
    assert dumps(table.game) == dumps(party[0].ledger.game)


def test_a_table_shows_no_roll_that_only_the_host_holds():
    party = Party()
    party.play_to("roll", 0)
    table = table_of(party, 0)
    ready = table.ready
    party.net.split(party.people[:1])
    table.answer(0, True)
    party.net.run(2)
    table.follow()
    assert table.ready == ready < len(party[0].ledger.game.events)


def test_playback_that_would_use_up_my_time_is_skipped():
    party = Party()
    party.play_to("roll", 1)
    table = table_of(party, 1)
    table.shown = 0
    table.follow()
    assert table.shown == 0
    party.net.run(15)
    table.follow()
    assert table.shown == table.ready > 0


def test_seats_are_marked_offline_and_then_played_by_a_bot():
    party = Party(bots=1, races=4)
    table = table_of(party, 0)
    party.net.close(party.people[1])
    party.net.run(1)
    assert [table.seat_note(seat) for seat in range(4)] == ["", words.OFFLINE, "", ""]
    party.play(lambda: len(party[0].ledger.time_outs) >= limits.MISSES)
    assert table.seat_note(1) == words.BOT_PLAYS


def test_the_allowance_is_what_playback_takes():
    party = Party()
    party.finish()
    game = party[0].ledger.game
    whole = total_seconds(tell(game.setup, game.events)) + 2 * RESULTS_SECONDS
    assert showing_time(game, game.events) == pytest.approx(whole)
    assert 0 == showing_time(game, []) < showing_time(game, game.events[game.marks[-3].events :]) < whole


def test_a_newcomer_is_told_within_15_seconds_what_is_wrong():
    party = Party(people=2)
    began = party.net.now
    browser = party.net.browser()
    party.net.split([browser])
    room = party.net.open(browser)
    assert diagnose(room, began, began, None) == ""
    party.net.run(14.5)
    assert diagnose(room, began, began, None) == "no-relay"
    assert diagnose(room, began, room.now, None) == "nobody"
    assert diagnose(room, began, room.now, began + 1) == "no-route"


def test_a_full_room_says_so_and_a_game_under_way_does_not_mind_its_relay():
    party = Party(people=2)
    began = party.net.now
    for _ in range(limits.PEOPLE - 1):
        last = party.net.open(party.net.browser())
        party.net.run(3)
    assert diagnose(last, began, last.now, None) == "full"
    assert diagnose(party[0], began, began, None) == ""


def test_an_expired_room_leaves_its_record_and_its_date_and_nothing_else():
    storage, game = Storage(), Party()[0].ledger.game
    old, young = (RoomShelf(Library(storage), secret * 32, pytest.fail) for secret in "ab")
    for shelf, born in ((old, 1000), (young, 2000)):
        shelf["born"], shelf["key"], shelf["log0"] = str(born), "private", "lines"
        shelf.keep(1, game, live=True)
    clear_expired(storage, 1000 + limits.LIFETIME)
    assert [old.get("born"), old.get("key"), old.get("log0"), young.get("key")] == ["1000", None, None, "private"]
    assert [key for key in storage if key.startswith(WAY_BACK)] == [WAY_BACK + young.game_id(1)]
    assert Library(storage).text(old.game_id(1)) == dumps(game)


def test_a_game_continued_on_this_device_is_not_overwritten_by_its_room():
    library, party = Library(Storage()), Party()
    shelf = RoomShelf(library, "a" * 32, pytest.fail)
    shelf.keep(1, party[0].ledger.game, live=False)
    kept = library.text(shelf.game_id(1))
    library.claim(shelf.game_id(1))
    party.finish()
    shelf.keep(1, party[0].ledger.game, live=False)
    assert library.text(shelf.game_id(1)) == kept != dumps(party[0].ledger.game)


def test_a_room_goes_on_from_memory_when_storage_is_full():
    storage, failures = Storage(), []
    shelf = RoomShelf(Library(storage), "a" * 32, failures.append)
    shelf["choice"] = "first"
    storage.full = True
    shelf["choice"] = "second"
    assert (shelf.get("choice"), len(failures)) == ("second", 1)
