"""A season is stored so that nothing loses it, and nothing gives a second try."""

import pytest

from tests.ui.app.devices import new_store
from tests.ui.app.season.test_season import choose, new_tab, phase, play_to
from tests.ui.app.tab import Tab
from ui.app.saves import backup


def backed_up(tab):
    return tab.loop.run_until_complete(backup.write(tab.store, lambda *_: None)).encode()


def restore(tab, content):
    tab.loop.run_until_complete(backup.restore(content, tab.store, lambda *_: None))


def test_a_refresh_returns_to_the_same_draft_die_and_offers():
    tab = Tab("?speed=instant#season")
    for moment in ("draft", "entry"):
        shown = play_to(tab, moment).read()
        tab.reload()
        assert tab.read() == shown
    play_to(tab, "race").play(until="season", presses=1)
    entries = list(tab.game.entries)
    tab.reload()
    assert tab.game.entries == entries
    shown = play_to(tab, "offer").read()
    tab.reload()
    assert tab.read() == shown


def test_the_race_says_its_goal_and_allows_no_undo_odds_playing_on_or_deletion():
    tab = play_to(new_tab(), "race")
    kind, address = tab.page.screen.table.note.kind, tab.address
    assert "Day 1: finish in the top two" in tab.read()
    assert not any((kind.undoes, kind.assists, kind.plays_on, tab.all("#undo")))
    tab.go("games")
    assert "Day 1" in tab.read()
    assert not tab.all("[data-action*=delete], [data-change*=tick]")
    tab.go("season")
    assert tab.address == address


def test_a_second_tab_cannot_choose_again():
    tab = play_to(new_tab(), "offer")
    other = new_tab(beside=tab)
    log = play_to(tab, "entry").store.seasons.latest().log
    choose(other, -1)
    if phase(other) == "aim":
        choose(other)
    assert other.store.seasons.latest().log == log
    assert phase(other) == "entry"


def test_an_older_backup_takes_nothing_back():
    tab = play_to(new_tab(), "race")
    old = backed_up(tab)
    shown = play_to(tab, "offer").read()
    restore(tab, old)
    tab.go("season")
    assert tab.read() == shown
    assert tab.loop.run_until_complete(tab.store.library.listing()).games == []


def test_a_backup_carries_the_season_and_its_race_to_another_device():
    tab = play_to(play_to(new_tab(), "offer"), "race")
    tab.play(until="season", presses=1)
    other = new_tab("")
    restore(other, backed_up(tab))
    other.go("season")
    assert (other.address, other.game.entries) == (tab.address, tab.game.entries)


def test_with_a_full_storage_it_says_so_and_plays_on():
    tab = new_tab()
    tab.store.storage.full = True
    choose(tab)
    assert "a refresh would lose the season" in tab.read("#notice")
    assert play_to(tab, "offer").store.seasons.latest().day == 2


def test_a_damaged_season_is_kept_and_another_begins():
    tab = new_tab()
    choose(tab)
    saved = tab.store.seasons.latest()
    tab.store.seasons.keep(saved._replace(log=[["enter", "nobody", 0, 0]]))
    tab.reload()
    assert "can’t be opened" in tab.read("#notice")
    assert phase(tab) == "draft"
    assert len(tab.store.seasons.all()) == 2


def test_a_backup_of_a_season_given_up_elsewhere_takes_no_day_away_and_says_so():
    tab, other = play_to(new_tab(), "offer"), new_tab("")
    restore(other, backed_up(tab))
    other.go("season")
    other.act("about")
    other.press("Give up this season")
    before = play_to(play_to(tab, "race"), "offer").store.seasons.all()
    tab.go("backup")
    tab.upload("Restore", backed_up(other))
    assert ("played differently here" in tab.read("#notice"), tab.store.seasons.all()) == (True, before)


def test_a_season_is_played_where_the_database_will_not_open():
    store = new_store()
    store.database.blocked = True
    assert play_to(new_tab(store=store), "offer").store.seasons.latest().day == 2


@pytest.mark.parametrize("cleared", [False, True])
def test_a_day_that_was_raced_outlasts_an_older_or_a_cleared_storage(cleared):
    tab = play_to(new_tab(), "race")
    tab.play(until="season", presses=1)
    earlier = {} if cleared else dict(tab.store.storage.items)
    shown = play_to(tab, "offer").read()
    tab.go("games")
    tab.store.storage.items = earlier
    tab.reload()
    tab.go("season")
    assert tab.read() == shown


def test_a_race_left_by_another_run_of_the_season_does_not_count_for_other_entrants():
    tab = play_to(new_tab(), "race")
    first = tab.game.setup.fixture
    tab.go("games")
    tab.store.storage.items.clear()
    tab.store.database.items = {key: its for key, its in tab.store.database.items.items() if key[:7] != "season:"}
    tab.reload()
    tab.go("season")
    while tab.screen == "season":
        choose(tab, -1)
    assert tab.game.setup.fixture.entrants[0] == tab.store.seasons.latest().log[-1][1] != first.entrants[0]
