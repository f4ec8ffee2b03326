"""What a room leaves on a device that was away, or whose seat moved."""

import asyncio

from engine import loads
from tests.ui.rooms.party import Party


def places(tab):
    return [result.place for result in asyncio.run(tab.store.library.career()).results]


def seat_link(tab):
    tab.press("Room")
    tab.press("Move my seat")
    tab.wait(1)
    return tab.attribute("#dialog [data-link]", "data-link").partition("#")[2]


def test_a_game_that_ended_while_i_was_away_is_kept_whole_though_the_next_has_begun():
    party = ann, bob, cy = Party("Ann", "Bob", "Cy").start()
    party.play_to("roll", cy)
    party.wait(4)
    game_id = cy.page.screen.table.id
    cy.act("go", "")
    for tab in (ann, bob):
        tab.act("play-for-me", True)
    party.until(lambda: ann.screen == bob.screen == "final", 900)
    entries = ann.game.entries
    ann.press("Rematch")
    party.wait(3)
    ann.press("Start game")
    cy.press(".first .primary")
    party.wait(10)
    assert loads(asyncio.run(cy.store.library.find(game_id)).record).entries == entries
    assert len(places(cy)) == 1


def test_continue_on_the_phone_that_a_seat_has_left_makes_no_copy_and_the_seat_can_come_back():
    party = _, bob, _ = Party("Ann", "Bob", "Cy").start()
    party.play_to("roll", bob)
    tablet = party.open(seat_link(bob))
    party.until(lambda: tablet.asked == "roll" and bob.trouble == "moved")
    party.wait(4)
    bob.act("go", "")
    bob.press(".first .primary")
    party.until(lambda: bob.trouble == "moved")
    bob.go(seat_link(tablet))
    party.until(lambda: bob.asked == "roll")
    party.hand_over()
    party.until(lambda: bob.screen == "final", 400)
    party.wait(5)
    assert len(places(bob)) == 1


def test_a_game_that_could_not_be_stored_is_downloaded_from_the_next_lobby():
    party = _, bob, _ = Party("Ann", "Bob", "Cy")
    bob.store.storage.full = True
    party.start().finish()
    bob.press("Rematch")
    party.until(lambda: bob.screen == "lobby")
    bob.press("Download")
    assert loads(*bob.sharing.downloads.values()).over


def test_a_sealed_line_up_that_the_others_went_on_without_is_owned_up_to():
    party = ann, bob, cy = Party("Ann", "Bob", "Cy", query="?races=4&speed=instant")
    ann.choose("No limit")
    party.start().play_to("line-up", bob)
    bob.press(bob.all("[data-answer]")[0])
    bob.answer()
    party.wait(2)
    bob.lock()
    for tab in (ann, cy):
        tab.answer()
    party.wait(80)
    ann.press("Go on without them")
    assert "secret choice" in ann.read("#dialog")
    ann.press("Go on")
    party.until(lambda: ann.screen == "race", 200)
    bob.unlock()
    party.until(lambda: "a bot chose for that race" in bob.read("#notice"))


def test_a_big_screen_in_a_lobby_that_all_have_left_says_how_to_let_others_in():
    party = ann, bob, screen = Party("Ann", "Bob", big_screen=True).start()
    party.finish()
    party.wait(20)
    ann.press("Rematch")
    for tab in (screen, ann, bob):
        party.wait(30)
        tab.act("go", "")
    screen.go("big-screen")
    party.until(lambda: "To let new players in" in screen.read(), 60)
