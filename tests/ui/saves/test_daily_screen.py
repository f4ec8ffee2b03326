import pytest

from engine.challenge.daily import daily
from tests.ui.app.tab import Tab
from ui.app.words.cards import Cards

TODAY = "2027-01-31"


def test_the_first_try_is_labelled_and_ends_with_lines_that_lead_to_the_same_deal():
    tab = Tab("?speed=instant")
    tab.press("Daily game")
    tab.reload()
    assert f"Daily game, {TODAY}" in tab.read()
    tab.play("race")
    assert "Daily game" in tab.read()
    tab.play()
    game, luck = tab.game, daily(TODAY)[1]
    for index, entry in enumerate(game.entries):
        if entry.player is None:
            before = game.before(index)
            assert entry.value == luck.outcome(before, before.chance)
    tab.press("Copy your result")
    (lines,) = tab.sharing.copied
    assert all(part in lines for part in (TODAY, f"with {game.position.scores[0]} point", "1 day in a row"))
    assert not [card for card in Cards.printed().values() if card.name in lines]

    tab.go("daily")
    tab.sharing.works = False
    tab.press("Copy your result")
    assert (tab.attribute("#daily-lines", "value"), tab.effects[-1]) == (lines, ("select", "#daily-lines"))

    friend = Tab("?speed=instant#backup")
    friend.store.clock.now += 86_400  # it is already tomorrow there
    friend.go(lines.split()[-1].partition("-6-")[0])  # the date alone, as earlier releases wrote it
    assert friend.game.entries[:10] == game.entries[:10]
    friend.play()
    assert ("That was practice" in friend.read(), f"Daily practice, {TODAY}" in friend.read()) == (True, True)


@pytest.mark.parametrize(("day", "allowed"), [(TODAY, False), ("2027-01-02", True)])
def test_a_first_try_under_way_cannot_be_played_on_or_given_odds_through_watch(day, allowed):
    tab = Tab(f"?speed=instant#daily={day}")
    tab.store.settings.change(odds=True)
    tab.play("race")
    tab.play(presses=2)
    tab.wait(5)
    assert [bool(tab.all(aid)) for aid in (".odds", "[data-action=undo]")] == [allowed, allowed]
    tab.go("games")
    tab.press("Watch")
    tab.wait(5)
    assert (bool(tab.all("[data-action=play-on]")), bool(tab.all("[data-counted]"))) == (allowed, allowed)


def test_after_a_first_try_is_deleted_the_page_says_so_and_practice_is_one_game():
    tab = Tab("?speed=instant#daily")
    tab.go("games")
    tab.press("Delete")
    assert "Only the first try" in tab.read("#dialog")
    tab.press("Delete")
    for _ in "12":
        tab.go("daily")
        assert ("was deleted" in tab.read(), "first try counts" in tab.read()) == (True, False)
        tab.press("Practise")
    tab.go("games")
    assert tab.texts(".save .tag") == [f"Daily practice, {TODAY}"]


def test_any_earlier_day_can_be_practised_and_a_day_to_come_cannot():
    tab = Tab("?speed=instant#daily=2027-03-01")
    assert "no daily game for that date" in tab.read("#notice")
    tab.type("#day", "2024-02-29")
    tab.press("[data-action=practise]")
    assert tab.page.screen.table.note.kind.day == "2024-02-29"
