"""A big screen and its phones."""

from tests.ui.rooms.party import Party
from ui.app.screens.room.big_screen import BACKING_SECONDS, CEREMONY_SECONDS, COUNT_UP_SECONDS

TWO_RACES = "?races=2&speed=instant"


def says(screen):
    return screen.read(".big-line")


def test_its_lobby_shows_who_has_joined_and_who_starts_and_it_sounds_despite_the_silent_switch():
    ann, _, screen = Party("Ann", "Bob", big_screen=True)
    assert screen.texts(".big-seats bdi") == ["Ann", "Bob"]
    assert screen.read(".big-status") == "Ann starts the game from their phone."
    assert [tab.speaker.despite_silent_switch for tab in (screen, ann)] == [True, False]
    screen.device.could_fill_screen = True
    screen.wait(1)
    screen.press("Full screen and sound")
    assert (screen.device.could_fill_screen, screen.device.awake) == (False, True)


def test_a_phone_is_a_quiet_controller_that_buzzes_and_can_show_the_board():
    party = ann, bob, screen = Party("Ann", "Bob", big_screen=True, query="?races=1&speed=fast").start(bots=1)
    party.play_to("roll", ann)
    assert (says(screen), ann.mode, len(ann.all(".my-cards .card"))) == ("Ann, roll!", "controller", 1)
    assert (bool(screen.speaker.heard), ann.device.buzzes > 0) == (True, True)
    heard = len(bob.speaker.heard)
    bob.press("Boo!")
    party.wait(1)
    assert (screen.read(".big-remarks"), ann.read(".room-toast")) == ("Bob Boo!", "")
    bob.press("Board")
    bob.reload()
    party.until(lambda: bob.all("[data-action=swap-view]"))
    assert bob.mode == "room"
    party.play_to("roll", bob)
    assert len(bob.speaker.heard) == heard


def test_a_phone_never_runs_ahead_even_after_a_refresh_unless_the_big_screen_would_use_up_its_time():
    party = ann, bob, screen = Party("Ann", "Bob", big_screen=True).start(bots=1)
    party.play_to("roll", ann)
    screen.page.screen.playback.head.seconds = lambda *_: 8
    ann.answer()
    bob.reload()
    party.until(lambda: bob.screen == "race")
    party.wait(1)
    assert [(tab.page.screen.head.told, tab.asked) for tab in (ann, bob)] == [(screen.page.screen.head.told, "")] * 2
    party.until(lambda: ann.asked or bob.asked, 60)


def test_it_holds_no_line_up_until_all_are_revealed():
    party = ann, *_, screen = Party("Ann", "Bob", "Cy", big_screen=True, query=TWO_RACES).start()
    party.play_to("line-up", ann)
    entries = list(screen.game.entries)
    ann.answer()
    party.wait(5)
    assert (says(screen), screen.game.entries) == ("Choosing in secret: Bob and Cy", entries)
    sealed = f'["{ann.connection.room.view.chosen[0]}"]'
    assert [any(sealed in text for text in tab.store.storage.items.values()) for tab in (ann, screen)] == [True, False]


def test_phones_play_on_while_it_is_closed_and_it_picks_the_game_up():
    party = ann, bob, screen = Party("Ann", "Bob", big_screen=True).start()
    party.play_to("roll", ann)
    screen.go("")
    step = ann.step
    party.play(lambda: ann.step > step + 6)
    assert ann.mode == "room"
    screen.press("Play with friends")
    screen.press("Play on a big screen")
    party.until(lambda: (ann.mode, screen.step) == ("controller", bob.step))
    assert (screen.mode, screen.address) == ("big-screen", party.address)
    party.play(lambda: ann.screen == bob.screen == screen.screen == "final")


def test_closed_in_its_lobby_it_comes_back_to_the_newest_room_and_to_its_phones():
    party = _, _, screen = Party("Ann", "Bob", big_screen=True).start()
    screen.press("Menu")
    screen.press("Make a new room")
    newest = screen.invite
    party.open(newest).join("Cy")
    party.wait(3)
    screen.go("")
    screen.go("big-screen")
    party.until(lambda: screen.texts(".big-seats [data-connected=true] bdi") == ["Cy"])
    assert screen.address == newest != party.address


def test_a_room_that_everyone_has_left_offers_a_way_out():
    party = ann, _, screen = Party("Ann", "Bob", big_screen=True).start()
    party.play_to("roll", ann)
    for tab in party:
        tab.go("")
    screen.go("big-screen")
    party.until(lambda: screen.trouble == "deserted", 15)
    assert screen.find("Leave")
    screen.press("Make a new room")
    assert (screen.screen, screen.mode, screen.address != party.address) == ("lobby", "big-screen", True)


def test_phones_wait_for_the_count_up_and_the_winner_stays_up_before_the_next_lobby():
    party = ann, _, screen = Party("Ann", "Bob", big_screen=True).start()
    party.hand_over()
    party.until(lambda: screen.screen == "final", 300)
    party.wait(COUNT_UP_SECONDS - 0.6)
    assert ann.screen == "results"
    party.until(lambda: ann.screen == "final")
    ann.press("Rematch")
    party.until(lambda: ann.screen == "lobby")
    assert screen.screen == "final"
    party.until(lambda: screen.screen == "lobby", CEREMONY_SECONDS)


def test_the_line_up_waits_for_backers_whose_points_come_with_the_result():
    party = *_, screen = Party("Ann", "Bob", big_screen=True).start(bots=1)
    gus = party.open()
    gus.store.settings.change(name="Gus")
    party.until(lambda: gus.all("[data-action=just-watch]"))
    gus.press("Just watch")
    party.play(lambda: gus.all("[data-action=back-racer]"))
    held = screen.page.screen.head.told
    party.wait(BACKING_SECONDS - 3)
    assert (screen.page.screen.head.told, says(screen)) == (held, "No seat? Back a racer on your phone.")
    racer = gus.attribute("[data-action=back-racer]", "data-value")
    gus.press("[data-action=back-racer]")
    party.until(lambda: screen.page.screen.head.told > held, 2)
    assert (screen.read(".big-remarks")[:9], gus.read(".backed")[:8], screen.all(".backers")) == (
        "Gus backs",
        "You back",
        [],
    )
    party.finish()
    points = screen.page.screen.head.view.race.pieces[racer].points
    assert screen.read(".backers tbody") == gus.read(".backers tbody") == f"Gus {points}"
