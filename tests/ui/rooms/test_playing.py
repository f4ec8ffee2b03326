import ast
import asyncio
from pathlib import Path

import pytest

from engine import dumps
from tests.ui.rooms.party import Party
from ui.app.screens import room
from ui.app.screens.room.table import RESULTS_SECONDS, ShowingTime
from ui.app.story.beats import tell
from ui.app.story.pace import total_seconds


def line(tab):
    return tab.read(".room-line")


def stored(tab):
    return asyncio.run(tab.store.library.find(tab.page.screen.table.id)).record


def test_the_page_imports_nothing_of_the_protocol_but_its_face():
    paths = Path(room.__file__).parent.glob("*.py")
    nodes = [node for path in paths for node in ast.walk(ast.parse(path.read_bytes()))]
    modules = {node.module for node in nodes if isinstance(node, ast.ImportFrom)}
    assert {name for name in modules if name.startswith("engine.room")} == {"engine.room", "engine.room.limits"}


def test_a_whole_game_leaves_everyone_the_same_record_and_a_rematch_waits_for_each_viewer():
    party = ann, bob = Party("Ann", "Bob").start(bots=1)
    party.play_to("draft", bob)
    assert [(line(tab), tab.asked) for tab in party] == [("Waiting for Bob…", ""), ("Your move", "draft")]
    assert not ann.all("#undo")
    party.play(lambda: ann.screen == bob.screen == "final")
    party.wait(1)
    game, showing_time = ann.game, ShowingTime()
    assert {dumps(game)} == {stored(tab) for tab in party}
    whole = total_seconds(tell(game.setup, game.events)) + RESULTS_SECONDS
    assert showing_time(game, game.events) == pytest.approx(whole)
    assert 0 == showing_time(game, []) < showing_time(game, game.events[game.marks[-3].events :]) < whole
    ann.press("Rematch")
    party.until(lambda: ann.screen == "lobby" and line(bob) == "The room is ready for a rematch.")
    ann.press("Start game")
    party.until(lambda: bob.screen == "draft")


def test_no_roll_is_shown_that_only_the_host_holds():
    party = ann, *_ = Party("Ann", "Bob", "Cy").start()
    party.play_to("roll", ann)
    step, ann.online = ann.step, False
    ann.answer()
    party.wait(2)
    assert ann.step == step
    ann.online = True
    party.until(lambda: ann.step > step)


def test_a_refresh_and_continue_on_home_both_keep_my_question_and_my_deal():
    party = _, bob = Party("Ann", "Bob", query="?races=2&speed=instant").start()
    party.play_to("draft", bob)
    bob.press("[data-action=deal]")
    bob.reload()
    party.play(lambda: bob.asked == "line-up", but=[bob])
    assert not bob.all(".room-note")
    party.play_to("roll", bob)
    step = bob.step
    bob.act("go", "")
    bob.press(".first .primary")
    party.until(lambda: bob.asked == "roll")
    assert (bob.step, bob.address) == (step, party.address)


def test_playback_that_would_use_up_my_time_is_skipped():
    party = _, bob = Party("Ann", "Bob").start(bots=2)
    party.play_to("roll", bob)
    bob.page.screen.head.seconds = lambda *_: 8
    bob.answer()
    party.play(lambda: bob.asked)
    assert 50 < int(bob.read(".room-clock").split()[0]) < 66


def test_a_missed_choice_is_told_to_everyone_and_stays_told_to_me():
    party = ann, bob = Party("Ann", "Bob")
    ann.choose("30 s")
    party.start().play_to("roll", bob)
    party.until(lambda: bob.all(".room-clock[data-hurry]"), 60)
    assert ("15 seconds left to choose." in bob.spoken, ann.all("[data-hurry]")) == (True, [])
    party.until(lambda: "so a bot chose for Bob" in ann.read(".room-toast"))
    party.wait(10)
    assert (ann.read(".room-toast"), bob.read(".room-note p")) == ("", "Your time ran out, so a bot made 1 choice.")
    bob.press("OK")
    assert not bob.all(".room-note")


def test_a_bot_plays_for_me_until_i_take_my_seat_back_and_for_someone_who_has_left():
    party = ann, bob, cy = Party("Ann", "Bob", "Cy", query="?races=2&speed=instant").start()
    bob.press("Room")
    bob.choose("Play for me")
    bob.press("Close")
    cy.close()
    party.wait(2)
    assert ann.texts(".chip .note") == ["", "bot plays", "offline"]
    party.play(lambda: ann.screen == "results", but=[bob])
    assert ann.texts(".chip .note") == ["", "bot plays", "bot plays"]
    bob.press("Take my seat back")
    party.play_to("roll", bob)


def test_chat_is_news_until_it_is_read_and_never_hides_the_countdown():
    party = ann, bob = Party("Ann", "Bob").start()
    party.play_to("roll", ann)
    bob.press("Chat")
    bob.press("Ha!")
    party.wait(1)
    assert (ann.read(".room-toast"), ann.spoken[-1], bob.page.dialog) == ("Bob Ha!", "Bob: Ha!", None)
    ann.press("Chat (1)")
    assert ann.read("#dialog .room-clock") == ann.read("#screen .room-clock") != ""
    ann.press("Back to the game")
    assert ann.find("Chat").attributes["aria-label"] == "Chat"


def test_a_latecomer_joins_the_queue_keeps_the_place_through_a_refresh_and_can_leave_it():
    party = ann, _ = Party("Ann", "Bob").start()
    late = party.open()
    party.until(lambda: "A game is under way" in late.read())
    late.join("Gus")
    party.wait(2)
    late.reload()
    ann.press("Room")
    party.until(lambda: late.all(".room-strip") and "Waiting for a seat: Gus" in ann.read("#dialog"))
    late.press("Leave the queue")
    party.until(lambda: "Gus" not in ann.read("#dialog"))
    ann.press("Close")
    late.press("Join")
    party.finish()
    party.until(lambda: line(ann) == "Waiting for a seat: Gus")
    late.press("Rematch")
    party.until(lambda: late.texts(".room-players li bdi") == ["Ann", "Bob", "Gus"])


def seat_link(tab):
    tab.press("Room")
    tab.press("Move my seat")
    tab.party.wait(1)
    return tab.attribute("#dialog [data-link]", "data-link").partition("#")[2]


def test_a_seat_moves_with_its_question_once_and_the_old_device_can_watch_and_join():
    party = _, bob, _ = Party("Ann", "Bob", "Cy").start()
    party.play_to("roll", bob)
    link = seat_link(bob)
    cut = party.open(link[:-3])
    assert cut.read("h1") == "This link to move a seat is cut off"
    tablet = party.open(link)
    party.until(lambda: tablet.asked == "roll" and bob.trouble == "moved")
    assert tablet.address == party.address
    bob.press("Watch on this device")
    party.until(lambda: bob.screen == "race")
    bob.press("Join")
    assert bob.find("Leave the queue")
    thief = party.open(link)
    party.until(lambda: "no longer moves a seat" in thief.read("#notice"))


def test_moving_a_seat_says_on_both_devices_that_a_secret_choice_stays_behind():
    party = _, bob, _ = Party("Ann", "Bob", "Cy", query="?races=2&speed=instant").start()
    party.play_to("line-up", bob)
    bob.answer()
    party.wait(20)
    assert line(bob).startswith("Your secret choice: ")
    tablet = party.open(seat_link(bob))
    assert "can’t move with you" in bob.read("#dialog")
    party.until(lambda: tablet.asked == "line-up")
    assert "Please choose again" in tablet.read("#notice")
    assert int(tablet.read(".room-clock").split()[0]) > 70


def test_if_the_old_phone_has_died_both_screens_say_that_going_on_lets_the_new_one_in():
    party = ann, bob = Party("Ann", "Bob").start()
    party.play_to("roll", ann)
    link = seat_link(ann)
    ann.online = False
    tablet = party.open(link)
    party.until(lambda: (bob.trouble, tablet.trouble) == ("seat-held-up", "seat-coming"), 60)
    assert all("“Go on without them”" in tab.read(".room-trouble p") for tab in (bob, tablet))
    bob.press("Go on without them")
    bob.press("Go on")
    party.until(lambda: tablet.asked)


def test_a_seat_opened_in_a_second_tab_moves_there_and_back():
    party = _, first = Party("Ann", "Bob").start()
    party.play_to("roll", first)
    second = party.open(beside=first)
    party.until(lambda: second.asked == "roll" and first.trouble == "elsewhere")
    first.press("Continue here")
    party.until(lambda: first.asked == "roll" and second.trouble == "elsewhere")


def test_a_game_continued_on_this_device_is_not_overwritten_by_its_room():
    party = ann, _ = Party("Ann", "Bob").start()
    party.wait(4)
    kept = stored(ann)
    ann.store.library.claim(ann.page.screen.table.id)
    party.finish()
    assert stored(ann) == kept != dumps(ann.game)
