"""Undo at awkward moments, and looking back on a game that is over."""

import pytest

from engine import Seat, Setup
from tests.browser.scenes import race_of
from tests.engine.tables import play_at_random, view
from tests.ui.app.tab import Tab


@pytest.fixture
def tab():
    return Tab("?speed=instant")


def test_an_undone_pick_is_on_offer_again(tab):
    setup = Setup((Seat("Ann"), Seat("Bob"), Seat("", "steady")), races=2)
    tab.open_game(play_at_random(setup, 1, until=lambda game: 0 in game.questions))
    before = tab.texts(".card[data-answer]")
    tab.play(presses=2)
    assert len(tab.texts(".card[data-answer]")) < len(before)
    tab.press("[data-action=undo]")
    assert tab.texts(".card[data-answer]") == before


def test_an_undo_that_goes_far_back_can_be_redone_until_the_next_answer(tab):
    tab.open_game(race_of("coach", "gunk", "banana"))
    tab.play(presses=3)
    tab.wait(5)
    before = list(tab.game.events)
    tab.act("undo")
    assert (tab.screen, "several turns back" in tab.read("#notice")) == ("draft", True)
    tab.press("Redo")
    assert tab.game.events == before
    tab.act("undo")
    tab.play(presses=2)
    assert not tab.read("#notice")


def test_the_guided_race_can_be_watched(tab):
    tab.go("guided")
    tab.play()
    scores = view(tab.game).scores
    tab.act("watch")
    tab.type("Place in the game", tab.attribute(".slider", "max"))
    assert list(map(int, tab.texts(".chip .total"))) == scores
