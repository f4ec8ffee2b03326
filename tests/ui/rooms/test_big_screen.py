"""A big screen and its phones, as far as they need no browser."""

from tests.ui.rooms.tabs import Tabs
from ui.app.screens.room import status
from ui.app.screens.room.session import CEREMONY_SECONDS
from ui.app.screens.room.store import unfinished_on_big_screen
from ui.app.screens.room.table import BACKING_SECONDS, COUNT_UP_SECONDS


def says(screen):
    return status.on_big_screen(screen.view, screen.table, screen.shown)


def test_a_phone_never_runs_ahead_even_after_a_refresh_and_is_asked_only_once_the_big_screen_has_caught_up():
    tabs = ann, bob, screen = Tabs(2, bots=1, big_screen=True)
    tabs.play_to("roll", ann)
    assert says(screen) == (0, "Ann, roll!")
    assert [(tab.table.mine, tab.table.quiet, tab.table.speed) for tab in (ann, screen)] == [
        ([0], True, "instant"),
        ([], False, None),
    ]
    screen.watching, shown = False, screen.table.shown
    ann.table.answer(0, True)
    bob.open()
    tabs.wait(lambda: bob.table and len(bob.table.game.events) > shown)
    assert [(tab.table.ready, tab.table.question, tab.table.waiting_for) for tab in (ann, bob)] == [
        (shown, None, [])
    ] * 2
    screen.watching = True
    tabs.wait(lambda: ann.table.question or bob.table.question)


def test_a_big_screen_that_would_use_up_a_players_time_skips_ahead():
    tabs = ann, bob, screen = Tabs(2, big_screen=True, timer=30)
    screen.watching = False
    tabs.wait(lambda: ann.table.question or bob.table.question, 15)
    assert screen.table.watched


def test_a_big_screen_holds_no_line_up_until_all_are_revealed():
    tabs = ann, *_, screen = Tabs(big_screen=True, races=2)
    tabs.play_to("line-up", ann)
    before = (screen.view.game.entries, screen.record)
    ann.table.answer(0, choice := ann.table.question.options[0])
    tabs.run(5)
    assert says(screen) == (None, "Choosing in secret: Bob and Cy")
    assert (screen.view.game.entries, screen.record) == before
    sealed = f'["{choice[0]}"]'
    assert [any(sealed in text for text in tab.library.storage.items.values()) for tab in (ann, screen)] == [
        True,
        False,
    ]


def test_phones_play_on_by_themselves_while_it_is_closed_and_it_picks_the_game_up():
    tabs = ann, bob, screen = Tabs(2, big_screen=True, races=2)
    tabs.play_to("roll", ann)
    tabs.net.close(screen.browser)
    tabs.play(lambda: ann.table.game.position.races_run)
    assert (ann.table.follows, ann.table.quiet, ann.table.speed) == (False, False, None)
    assert [unfinished_on_big_screen(tab.library.storage) for tab in (screen, ann)] == ["room=" + "a" * 32, None]
    screen.open()
    tabs.wait(lambda: ann.table.is_controller and screen.table and screen.table.shown == bob.table.shown)
    tabs.finish()
    assert screen.record == ann.record
    assert unfinished_on_big_screen(screen.library.storage) is None


def test_phones_wait_for_the_count_up_and_the_big_screen_stays_on_the_winner_before_the_next_lobby():
    tabs = ann, _, screen = Tabs(2, big_screen=True)
    tabs.play(lambda: screen.table.game.over)
    tabs.run(COUNT_UP_SECONDS - 0.6)
    assert [tab.shown.phase for tab in (ann, screen)] == ["results", "over"]
    tabs.finish()
    ann.table.rematch()
    tabs.wait(lambda: ann.table is None)
    assert screen.table
    tabs.wait(lambda: screen.table is None, CEREMONY_SECONDS)


def test_the_line_up_waits_for_backers_whose_points_come_only_when_the_result_is_shown():
    tabs = Tabs(2, bots=1, big_screen=True, races=2)
    screen, gus = tabs[-1], tabs.latecomer()
    gus.room.stand()
    tabs.play(lambda: gus.table and gus.shown.phase == "race")
    held = screen.table.shown
    tabs.run(BACKING_SECONDS - 3)
    assert screen.table.shown == held
    assert says(screen) == (None, "No seat? Back a racer on your phone.")
    gus.room.back(racer := gus.view.may_back[0], "Gus")
    tabs.wait(lambda: screen.table.shown > held, 2)
    early = screen.shown
    tabs.finish()
    assert status.backers(screen.table.backings, early) == []
    assert status.backers(screen.table.backings, screen.shown) == [("Gus", screen.shown.races[0].pieces[racer].points)]
