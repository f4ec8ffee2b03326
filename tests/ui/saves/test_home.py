import re
from asyncio import run
from pathlib import Path

import pytest
from selectolax.lexbor import LexborHTMLParser

from engine import Seat, Setup
from engine.challenge.daily import daily
from tests.engine.tables import play_at_random
from tests.ui.app.devices import new_store
from tests.ui.app.tab import Tab
from ui.app.saves.kinds import Daily
from ui.app.saves.note import Note

SOLO = Setup((Seat(), Seat("", "steady"), Seat("", "steady")), races=1)
GAMES = [play_at_random(SOLO, seed) for seed in range(3)]


def doors(tab):
    return tab.texts("#doors button")


def finish(store, *games):
    for game in games:
        store.clock.now += 60
        store.library.begin(game, Note())


def test_a_newcomer_has_six_doors_which_are_those_shown_while_python_loads():
    tab = Tab()
    assert doors(tab) == ["Play now", "Guided race", "Daily game", "Play with friends", "Season", "Workshop"]
    page = LexborHTMLParser((Path(__file__).parents[3] / "index.html").read_text(encoding="utf-8"))
    static, drawn = (
        [(node.text(), node.attributes["data-action"], node.attributes.get("data-value")) for node in nodes]
        for nodes in (page.css("#doors button:not(.for-regulars)"), tab.all("#doors button"))
    )
    assert static == drawn


def test_home_leads_with_the_game_last_played_until_another_is_finished():
    tab = Tab("?speed=instant")
    game_id = tab.open_game(GAMES[0].before(25))
    tab.go("")
    assert (doors(tab)[:2], len(doors(tab))) == (["Continue Race 1 of 1", "Play now"], 6)
    tab.press("Continue Race 1 of 1")
    assert tab.address == f"game={game_id}"
    finish(tab.store, GAMES[1])
    tab.go("")
    assert doors(tab)[:2] == ["Play now", "Set up a game"]


def test_home_left_open_overnight_offers_the_new_day_s_game():
    store = new_store()
    store.library.begin(play_at_random(daily(store.daily.today)[0], 1), Note(Daily(store.daily.today, True)))
    tab = Tab(store=store)
    assert "Daily game Done · 1 day in a row" in doors(tab)
    store.clock.now += 86_400
    tab.wait(61)
    assert "Daily game 1 day in a row" in doors(tab)


def test_a_backup_is_offered_once_there_is_something_to_lose_and_not_again_at_every_visit():
    store = new_store()
    finish(store, *GAMES[:2])
    tab = Tab(store=store)
    assert not tab.read("#notice")
    finish(store, GAMES[2])
    tab.reload()
    tab.press("Keep them safe")
    assert (tab.screen, "Home Screen" in tab.read()) == ("backup", False)
    tab.go("")
    assert not tab.read("#notice")


def test_games_are_brought_along_to_safari_s_home_screen():
    safari, app = Tab("#backup"), Tab()
    safari.device.home_screen, app.device.home_screen = "offered", "added"
    finish(safari.store, *GAMES)
    safari.press("Back up")
    assert re.search("after a week.*Add to Home Screen", safari.read())
    app.reload()
    app.press("Bring them along")
    app.upload("Restore", *safari.sharing.downloads.values())
    assert len(app.all(".saves li")) == len(run(app.store.library.career()).results) == 3
    app.go("")
    assert not app.read("#notice")


@pytest.mark.parametrize("address", ["", "games", "career", "backup", "daily=days", "setup"])
def test_each_place_opens_where_nothing_can_be_stored(address):
    store = new_store()
    store.storage.full = store.database.blocked = True
    assert Tab(f"#{address}", store=store).screen == (address.split("=")[0] or "home")
