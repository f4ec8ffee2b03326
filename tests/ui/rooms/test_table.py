"""The page's side of a room, as far as it needs no browser."""

import ast
import asyncio
from pathlib import Path

import pytest

from engine import dumps
from engine.game import Refused
from engine.room import limits
from tests.ui.app.devices import new_library
from tests.ui.rooms.tabs import Tabs
from ui.app.screens import room
from ui.app.screens.room import status
from ui.app.screens.room.store import WAY_BACK, RoomStore, clear_expired
from ui.app.screens.room.table import RESULTS_SECONDS, ShowingTime
from ui.app.screens.room.trouble import describe, diagnose
from ui.app.story.beats import tell
from ui.app.story.pace import total_seconds

VERBS = {"found", "sit", "stand", "answer", "say", "rematch", "go_on", "keep_open", "bot_task", "answer_for_bot"}
VERBS |= {"set_options", "add_bot", "set_bot", "unseat", "remove", "readmit", "start"}
VERBS |= {"play_for_me", "offer_seat", "take_seat", "be_screen", "showing", "back"}


def test_the_page_uses_only_the_rooms_view_and_verbs():
    nodes = [
        node for path in Path(room.__file__).parent.glob("*.py") for node in ast.walk(ast.parse(path.read_bytes()))
    ]
    attributes = (node for node in nodes if isinstance(node, ast.Attribute))
    assert {node.attr for node in attributes if ast.unparse(node.value).split(".")[-1] == "room"} == {"view", *VERBS}
    modules = {node.module for node in nodes if isinstance(node, ast.ImportFrom)}
    assert {name for name in modules if name.startswith("engine.room")} == {"engine.room", "engine.room.limits"}


def test_a_table_answers_only_for_its_own_seat_and_everyone_keeps_the_same_record():
    tabs = ann, bob, cy = Tabs()
    tabs.play_to("draft", bob)
    card = bob.table.question.options[0]
    assert [status.at_table(tab.view, tab.table) for tab in (ann, bob)] == ["Waiting for Bob…", "Your move"]
    with pytest.raises(Refused):
        bob.table.answer(0, card)
    bob.table.answer(1, card)
    assert bob.table.question is None
    tabs.finish()
    assert {dumps(tab.table.game) for tab in tabs} == {cy.record}


def test_a_table_shows_no_roll_that_only_the_host_holds():
    tabs = Tabs()
    ann = tabs[0]
    tabs.play_to("roll", ann)
    ready = ann.table.ready
    tabs.net.split([ann.browser])
    ann.table.answer(0, True)
    tabs.run(2)
    assert ann.table.ready == ready
    tabs.net.cut.clear()
    tabs.wait(lambda: ann.table.ready > ready)


def test_playback_that_would_use_up_my_time_is_skipped():
    tabs = Tabs()
    bob = tabs[1]
    bob.watching = False
    tabs.play_to("roll", bob)
    assert not bob.table.watched
    tabs.run(15)
    assert bob.table.watched


def test_seats_are_marked_offline_and_then_played_by_a_bot():
    tabs = ann, bob, _ = Tabs(bots=1, races=4)
    tabs.net.close(bob.browser)
    tabs.run(1)
    assert [ann.table.seat_note(seat) for seat in range(4)] == ["", "offline", "", ""]
    tabs.play(lambda: ann.table.seat_note(1) == "bot plays")
    tabs.play(lambda: ann.table.game.position.races_run)
    assert len(ann.view.time_outs) <= 1


def test_a_rematch_leads_to_the_lobby_only_those_who_ask_and_then_everyone_to_its_start():
    tabs = ann, bob = Tabs(2)
    tabs.finish()
    ann.table.rematch()
    tabs.wait(lambda: ann.table is None and bob.view.in_lobby)
    assert status.at_table(bob.view, bob.table) == "The room is ready for a rematch."
    bob.watching = False
    ann.room.start()
    tabs.wait(lambda: bob.table.number == 2)
    assert bob.table.shown == 0


@pytest.mark.parametrize(("timer", "missed"), [(30, 1), (0, 0)])
def test_a_missed_choice_is_told_until_the_next_answer_and_no_timer_means_no_countdown(timer, missed):
    tabs = ann, bob = Tabs(2, timer=timer)
    tabs.play_to("roll", bob)
    assert bool(status.countdowns(ann.view, ann.table)) == bool(timer)
    assert status.at_table(ann.view, ann.table) == "Waiting for Bob…"
    tabs.run(45)
    assert (ann.table.missed, bob.table.missed) == (0, missed)
    tabs.play_to("roll", bob)
    bob.table.answer(1, True)
    assert bob.table.missed == 0


def test_a_bot_plays_for_me_until_i_take_my_seat_back():
    tabs = ann, bob = Tabs(2, races=2)
    bob.room.play_for_me(True)
    tabs.run(2)
    tabs.play(lambda: ann.table.game.position.races_run, but=[bob])
    assert (ann.table.seat_note(1), bob.table.question, bob.table.missed) == ("bot plays", None, 0)
    bob.room.play_for_me(False)
    tabs.play_to("roll", bob)
    assert ann.table.seat_note(1) == ""


def test_a_latecomers_join_outlasts_a_refresh_and_the_players_are_told_when_the_game_ends():
    tabs = Tabs(2)
    ann, late = tabs[0], tabs.latecomer()
    assert (late.table, status.in_lobby(late.view)[:19]) == (None, "A game is under way")
    late.room.sit("Gus")
    tabs.run(2)
    late.open()
    tabs.wait(lambda: late.table and late.view.caught_up)
    assert late.view.wants_seat
    tabs.finish()
    assert status.at_table(ann.view, ann.table) == "Waiting for a seat: Gus"
    assert status.in_lobby(tabs.latecomer().view).startswith("The last game has ended.")
    tabs.run(150)
    late.table.rematch()
    tabs.wait(lambda: late.view.seat == 2 and late.table is None)
    assert status.at_table(ann.view, ann.table) == "The room is ready for a rematch."


def test_a_seat_moves_with_its_question_to_a_device_that_was_watching():
    tabs = _, bob, _ = Tabs()
    tablet = tabs.latecomer()
    tablet.room.stand()
    tabs.play_to("roll", bob)
    question, token = bob.table.question, bob.room.offer_seat()
    tabs.run(2)
    tablet.room.take_seat(token)
    tabs.wait(lambda: bob.view.ended == "moved" and tablet.table and tablet.table.question)
    assert (tablet.table.mine, tablet.table.question) == ([1], question)
    assert bob.library.storage.get(WAY_BACK + bob.store.game_id(1)) is None


def test_the_allowance_is_what_playback_takes():
    tabs = Tabs(races=2)
    tabs.finish()
    game, showing_time = tabs[0].table.game, ShowingTime()
    whole = total_seconds(tell(game.setup, game.events)) + 2 * RESULTS_SECONDS
    assert showing_time(game, game.events) == pytest.approx(whole)
    assert 0 == showing_time(game, []) < showing_time(game, game.events[game.marks[-3].events :]) < whole


def test_a_newcomer_is_told_within_15_seconds_what_is_wrong():
    tabs = Tabs(2)
    late = tabs.add()
    tabs.net.split([late.browser])
    assert diagnose(late.view, 0, 0, None) == ""
    tabs.run(14.5)
    assert diagnose(late.view, 14.5, 14.5, None) == "no-relay"
    assert diagnose(late.view, 14.5, 0, None) == "nobody"
    assert diagnose(late.view, 14.5, 0, 13.5) == "no-route"


def test_a_full_room_says_so_and_a_game_under_way_does_not_mind_its_relay():
    tabs = Tabs(2)
    for _ in range(limits.PEOPLE - 1):
        tabs.add()
        tabs.run(3)
    assert diagnose(tabs[-1].view, 3, 0, None) == "full"
    assert diagnose(tabs[0].view, 99, 99, None) == ""


def test_someone_left_alone_is_told_for_whom_the_game_waits():
    tabs = ann, *_ = Tabs()
    tabs.net.split([ann.browser])
    tabs.wait(lambda: diagnose(ann.view, 99, 0, None) == "stranded")
    assert describe("stranded", ann.view)[0] == "Waiting for Bob and Cy to come back"


def test_an_expired_room_leaves_its_record_and_its_date_and_nothing_else():
    library, game = new_library(), Tabs()[0].table.game
    storage = library.storage
    old, young = (RoomStore(library, secret * 32, pytest.fail) for secret in "ab")
    for store, born in ((old, 1000), (young, 2000)):
        store["born"], store["key"], store["log0"] = str(born), "private", "lines"
        store.keep(1, game, live=True)
    clear_expired(storage, 1000 + limits.LIFETIME)
    assert [old.get("born"), old.get("key"), old.get("log0"), young.get("key")] == ["1000", None, None, "private"]
    assert [key for key in storage.names() if key.startswith(WAY_BACK)] == [WAY_BACK + young.game_id(1)]
    assert asyncio.run(library.find(old.game_id(1))).record == dumps(game)


def test_a_game_continued_on_this_device_is_not_overwritten_by_its_room():
    tabs = Tabs()
    ann = tabs[0]
    kept = ann.record
    ann.library.claim(ann.table.id)
    tabs.finish()
    assert ann.record == kept != dumps(ann.table.game)


def test_a_room_goes_on_from_memory_when_storage_is_full():
    library, failures = new_library(), []
    store = RoomStore(library, "a" * 32, failures.append)
    store["choice"] = "first"
    library.storage.full = True
    store["choice"] = "second"
    assert (store.get("choice"), len(failures)) == ("second", 1)
