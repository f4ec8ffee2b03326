from asyncio import run

import pytest

from tests.engine.tables import play_at_random, table
from tests.ui.app.devices import new_store
from ui.app.saves.kinds import InRoom
from ui.app.saves.note import Note
from ui.app.saves.rooms import ON_BIG_SCREEN

NAME, OTHER = "a" * 12, "b" * 12


@pytest.fixture
def store():
    return new_store()


def enter(store, name=NAME, **values):
    room = run(new_store(store).rooms.open(name, f"room={name}"))
    for key, value in values.items():
        room[key] = value
    run(room.flush())
    return room


@pytest.mark.parametrize("mishap", ["older storage", "storage cleared", "database cleared", "database blocked"])
def test_a_vote_outlasts_whatever_befalls_one_place(store, mishap):
    enter(store, key="mine", standing="term 1")
    earlier = store.storage.items.copy()
    enter(store, standing="term 2")
    store.storage.items = {"older storage": earlier, "storage cleared": {}}.get(mishap, store.storage.items)
    store.database.blocked = mishap == "database blocked"
    if mishap == "database cleared":
        store.database.items.clear()
        enter(store)
        store.storage.items.clear()
    room = enter(store)
    assert (room.get("key"), room.get("standing")) == ("mine", "term 2")


def test_a_room_knows_when_it_cannot_store_and_catches_up_once_there_is_room(store):
    store.storage.full = True
    room = enter(store, standing="term 1")
    assert (room.stored, room.get("standing")) == (False, "term 1")
    store.storage.full = False
    run(room.flush())
    assert (room.stored, store.storage.get(f"room:{NAME}:standing")) == (True, "term 1")


def test_an_expired_room_leaves_only_its_birth_and_its_games(store):
    old, new = enter(store, born="100", key="secret"), enter(store, OTHER, born="200", key="secret")
    for room in (new, old):
        room[ON_BIG_SCREEN] = room.address
        room.keep(1, play_at_random(table(3, races=1), 1).before(20), Note(InRoom(live=True)))
    assert (store.rooms.on_big_screen(), store.rooms.way_back(old.game_id(1))) == (new.address, old.address)
    run(store.rooms.clear_expired(before=150))
    assert len(run(store.library.listing()).games) == 2
    assert [key for key in store.storage.names() if NAME in key] == [f"room:{NAME}:born"]
    assert {key.split(":")[1] for key in store.database.items if key.startswith("room:")} == {OTHER}
