import json

import pytest

from engine import Seat, Setup, dumps, loads
from engine.formats.record import FORMAT, to_record
from tests.engine.tables import SAMPLES, play_at_random, resealed
from tests.ui.app.devices import new_store
from tests.ui.app.tab import Tab
from ui.app.saves.kinds import InRoom
from ui.app.saves.note import Note

BOT = Seat("", "steady")
FINISHED = play_at_random(Setup((Seat(), BOT, BOT), races=1), 1)
UNDER_WAY = FINISHED.before(25)
BACKUP = (SAMPLES / "backup.json").read_bytes()


def with_games(*games, address="games"):
    store = new_store()
    for number, game in enumerate(games):
        store.clock.now += 60
        store.library.begin(game, Note(seed=1), f"g{number}")
    return Tab(f"?speed=instant#{address}", store=store)


def downloaded(tab, what):
    tab.sharing.downloads.clear()
    tab.press(what)
    (text,) = tab.sharing.downloads.values()
    return text


def test_a_game_is_continued_downloaded_or_deleted():
    tab = with_games(FINISHED, UNDER_WAY)
    assert tab.texts(".save p > b") == ["Race 1 of 1", "Finished"]
    assert loads(downloaded(tab, "Download")).entries == UNDER_WAY.entries
    tab.press("Continue")
    assert tab.screen == "race"
    tab.back()
    tab.press("Delete")
    tab.press("Delete")
    assert tab.texts(".save p > b") == ["Finished"]


def test_a_game_whose_room_has_gone_goes_on_here_with_undo():
    tab = Tab("?speed=instant")
    tab.open_game(UNDER_WAY, kind=InRoom(live=True))
    assert len(tab.all("[data-action=undo]")) == 1


def test_many_are_deleted_at_once_and_the_focus_stays_where_they_were():
    tab = with_games(*[UNDER_WAY] * 25)
    tab.press("Show more (5 games left)")
    for number in (11, 12):
        tab.choose(f"#tick-g{number}")
    tab.press("Delete 2 games")
    tab.press("Delete")
    assert (len(tab.all(".saves li")), tab.effects[-1]) == (23, ("focus", '[id="tick-g10"]'))
    tab.choose("#tick-g1")
    tab.press("Select all")
    tab.press("Delete 23 games")
    tab.press("Delete")
    assert "No games yet" in tab.read()


def test_back_from_watch_keeps_the_list_s_place():
    tab = with_games(*[UNDER_WAY] * 25)
    tab.press("#more")
    tab.press(watch := '[data-action="watch"][data-value="g1"]')
    assert tab.address == "watch=g1"
    tab.press("Back to my games")
    assert (len(tab.all(watch)), tab.effects[-2:]) == (1, [("reveal", watch), ("focus", watch)])


TEXT = dumps(UNDER_WAY)
BAD = {
    "is empty": "",
    "is cut short": TEXT[:300],
    "not a Magical Athlete game": '{"hello": 1}',
    "changed or damaged": TEXT.replace('"name":""', '"name":"Eve"'),
    "nested too deeply": "[" * 100_000,
    "newer version": resealed(to_record(UNDER_WAY) | {"format": FORMAT + 1}),
    "can’t be restored. It is cut short": BACKUP[:900],
}


@pytest.mark.parametrize("cause", BAD)
def test_a_file_that_will_not_open_says_why(cause):
    tab = with_games()
    tab.upload("Open a file", BAD[cause], "<b>mine</b>.json")
    assert [part in tab.read("#notice") for part in (cause, "<b>mine</b>.json")] == [True, True]
    assert not tab.all(".saves li")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
@pytest.mark.parametrize(("content", "screen"), [(TEXT, "race"), (BACKUP, "games")], ids=["game", "backup"])
def test_a_game_or_a_backup_opens_as_people_save_it(encoding, content, screen):
    tab = with_games()
    tab.upload("Open a file", json.dumps(json.loads(content), indent=2).replace("\n", "\r\n").encode(encoding))
    assert tab.screen == screen
    if screen == "games":
        assert (tab.read("#notice"), tab.frame.preferences["theme"]) == ("Restored, with 2 new games.", "dark")
        assert tab.texts(".save .tag") == ["Daily game, 2027-01-31"]


def test_a_damaged_save_is_set_aside_and_can_be_downloaded():
    store = new_store()
    store.storage.set("game:bad", '{"game": ')
    tab = Tab("#game=bad", store=store)
    assert (tab.screen, "cut short" in tab.read("#notice"), tab.texts("h2")) == ("games", True, ["Set aside"])
    assert downloaded(tab, "Download") == '{"game": '


def test_a_game_that_did_not_fit_says_so_until_an_old_one_is_deleted():
    tab = with_games(FINISHED)
    tab.store.storage.full = tab.store.database.full = True
    tab.open_game(UNDER_WAY)
    assert "storage is full" in tab.read("#notice")
    tab.go("games")
    assert "Not saved" in tab.read()
    tab.store.database.full = False
    tab.press("[data-action=delete][data-value=g0]")
    tab.press("Delete")
    assert (len(tab.all(".saves li")), "Not saved" in tab.read()) == (1, False)


def test_a_database_that_will_not_open_is_named_and_never_shown_as_empty():
    tab = with_games(FINISHED)
    tab.store.database.blocked = True
    for address in ("games", "career"):
        tab.go(address)
        assert tab.texts("#screen p, #screen dd") == [
            "This browser won’t hand over its saved games just now. Reload the page."
        ]
    tab.press("Backup")
    tab.press("Back up")
    assert (tab.sharing.downloads, "no backup was made" in tab.read("#notice")) == ({}, True)


def test_a_record_is_watched_after_its_game_is_deleted():
    tab = with_games(FINISHED)
    tab.press("Delete")
    tab.press("Delete")
    tab.press("Career")
    assert tab.texts(".tiles dd")[0] == "1"
    tab.press("Watch: Biggest dash")
    assert (tab.address.startswith("replay="), tab.screen) == (True, "replay")


def test_a_shared_game_is_nobody_s_until_i_say_who_i_am():
    game = play_at_random(Setup((Seat("Ann"), Seat("Bob"), Seat("Cy")), races=1), 2)
    tab, scores = with_games(game, address="career"), game.position.scores
    assert tab.texts(".tiles dd")[:2] == ["1", "0"]
    tab.type("Your name", game.setup.seats[scores.index(max(scores))].name.lower())
    tab.submit()
    assert (tab.texts(".tiles dd")[:2], tab.read("#notice")) == (["1", "1"], "1 game now counts as yours.")


def test_two_tabs_on_one_game_never_overwrite_each_other():
    first = Tab("?speed=instant")
    second = Tab(f"?speed=instant#game={first.open_game(UNDER_WAY)}", beside=first)
    second.play(presses=2)
    first.do(first.page.refresh)
    first.press("Continue here")
    second.do(second.page.refresh)
    assert (second.screen, first.game.entries) == ("paused", second.game.entries)
    assert len(first.game.entries) > len(UNDER_WAY.entries)


def test_a_fault_of_ours_keeps_the_game_and_offers_its_record():
    tab = Tab("?speed=instant")
    tab.open_game(UNDER_WAY)
    tab.page.screen.table.reached = None
    with pytest.raises(AssertionError, match="TypeError"):
        tab.play()
    tab.faults.clear()
    kept = loads(downloaded(tab, "Download game"))
    tab.reload()
    assert (tab.screen, len(tab.game.entries) >= len(kept.entries) > len(UNDER_WAY.entries)) == ("race", True)
