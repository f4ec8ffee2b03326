from asyncio import run
from datetime import date, timedelta

import pytest

from engine.challenge.daily import daily
from tests.engine.tables import play_at_random
from tests.ui.app.devices import new_store
from ui.app.saves.kinds import Daily
from ui.app.saves.places import StorageFailed


@pytest.fixture
def store():
    return new_store()


def day(store, ahead=0):
    return (date.fromisoformat(store.daily.today) + timedelta(ahead)).isoformat()


def begin(store, ahead=0):
    game_id = run(store.daily.game_for(day(store, ahead)))
    return game_id, run(store.library.open(game_id))[1].kind


def state(store, ahead=0):
    return store.daily.first_try(day(store, ahead), run(store.library.listing()), run(store.library.career()))


def test_the_first_try_counts_is_continued_and_then_gives_way_to_practice(store):
    assert state(store) == "to-play"
    game_id, kind = begin(store)
    assert (kind, state(store), begin(store)[0]) == (Daily(day(store), True), "under-way", game_id)
    game, note = run(store.library.open(game_id))
    assert (kind.deal, game.setup) == (day(store), daily(day(store))[0])
    store.library.save(game_id, play_at_random(game.setup, 1), note._replace(shown=None))
    assert (state(store), begin(store)[1]) == ("done", Daily(day(store)))
    store.clock.now += 86_400
    assert (state(store), state(store, -1)) == ("to-play", "done")


def test_a_deleted_first_try_is_gone_and_every_tap_then_continues_one_practice(store):
    run(store.library.delete([begin(store)[0]]))
    assert state(store) == "gone"
    assert begin(store) == begin(store) == (run(store.library.listing()).games[0].id, Daily(day(store)))


def test_a_first_try_that_cannot_be_read_is_not_taken_for_deleted(store):
    begin(store)
    run(store.library.tidy())
    store.database.blocked = True
    with pytest.raises(StorageFailed):
        begin(store)


def test_a_link_from_a_friend_who_is_a_day_ahead_gives_that_day_s_one_try(store):
    assert [store.daily.has_come(each) for each in ("2027-02-01", "2027-02-02", "2019-12-31", "x")] == [
        True,
        *[False] * 3,
    ]
    run(store.library.delete([begin(store)[0]]))
    assert [begin(store, ahead)[1].counts for ahead in (1, 0, -1)] == [True, False, False]
