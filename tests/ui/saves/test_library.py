import json
from asyncio import run

import pytest

from engine import Game, Invalid, Seat, Setup, TooNew, View, dumps, loads
from engine.formats.record import to_record
from engine.game.luck import Luck, last_choice, undo
from tests.engine.tables import SAMPLES, drafted, play_at_random, resealed, table
from tests.ui.app.devices import new_store
from ui.app.saves.kinds import KINDS, Casual, Daily, FromFile, FromFriend, Guided, InRoom
from ui.app.saves.note import Note, TakenBack
from ui.app.saves.places import StorageFailed
from ui.app.saves.summary import Save

GAME, OTHER = (play_at_random(table(3, races=1), seed) for seed in (1, 2))
RELEASED = json.loads((SAMPLES / "storage.json").read_text())
OLD_ID = "0a1b2c3d4e5f"


@pytest.fixture
def store():
    return new_store()


@pytest.fixture
def library(store):
    return store.library


def refused(store, game_id, game):
    store.storage.full = True
    with pytest.raises(StorageFailed):
        store.library.save(game_id, game, Note(shown=3))


def listed(store):
    return {summary.id: summary for summary in run(store.library.listing()).games}


def opened(store, game_id):
    """In a new tab."""
    return run(new_store(store).library.open(game_id))


def released(store):
    store.storage.items = RELEASED | {f"game:{OLD_ID}": (SAMPLES / "unfinished.json").read_text()}
    return Save(store.storage.get(f"game:{OLD_ID}"), Note(shown=120, seed=7, played=1798171200000))


def test_a_game_is_stored_at_once_with_all_of_its_note_and_later_moves_whole(store, library):
    redo = TakenBack.of(GAME, 20, 99)
    note = Note(Daily("2027-01-31", True), 6, 10**30, (1,), {1: {"legs": "never"}}, (0, 2), redo)
    library.save("a", GAME, Note())
    library.save("a", None, note)
    before = run(new_store(store).library.find("a"))
    assert before == (dumps(GAME), note._replace(played=1000 * store.clock.now + 1))
    assert store.database.protected
    run(library.tidy())
    assert (store.storage.names(), run(new_store(store).library.find("a"))) == ([], before)


@pytest.mark.parametrize("kind", [*(kind() for kind in KINDS.values() if kind is not Daily), InRoom(True, True)])
def test_every_kind_is_read_back(kind):
    assert Note.read("a", Note(kind).text()).kind == kind


@pytest.mark.parametrize("stored", [{"kind": "relay", "leg": 2}, {"kind": "daily", "day": "soon"}])
def test_a_kind_that_cannot_be_read_allows_nothing_and_is_stored_again_as_it_was(stored):
    note = Note.read("a", json.dumps({"table": stored}))
    assert (note.kind.undoes, note.kind.assists, note.kind.plays_on, note.to_json()["table"]) == (*[False] * 3, stored)


def test_a_first_try_s_bans_hold_in_its_replay_until_it_has_been_seen_out():
    first_try = Note(Daily("2027-01-31", True), shown=len(GAME.events) - 1)
    replays = (first_try.in_replay(GAME), first_try._replace(shown=len(GAME.events)).in_replay(GAME))
    assert [(kind.assists, kind.plays_on) for kind in replays] == [(False, False), (True, True)]


def test_the_guided_race_is_kept_but_neither_listed_nor_counted_and_can_begin_again(store, library):
    library.begin(GAME, Note(Guided()), "guided")
    assert (listed(store), run(library.career()).results, opened(store, "guided")[0].over) == ({}, [], True)
    library.begin(GAME.before(20), Note(Guided()), "guided")
    assert len(opened(store, "guided")[0].entries) == 20


def test_looking_does_not_make_a_game_the_latest(store, library):
    library.save("a", GAME, Note(shown=5))
    run(library.tidy())
    other, store.clock.now = new_store(store).library, store.clock.now + 60
    game, note = run(other.open("a"))
    other.save("a", game, Note(shown=5))
    assert run(library.find("a")).note == note


def killed_in_mid_race(store):
    """Finishes a game, and then puts back the storage of an earlier moment, as a killed browser does."""
    store.library.save("a", GAME.before(20), Note(shown=10))
    earlier = store.storage.items.copy()
    store.library.save("a", GAME, Note())
    run(store.library.tidy())
    store.storage.items = earlier


def test_an_older_storage_does_not_take_a_finished_game_back(store):
    killed_in_mid_race(store)
    assert run(new_store(store).library.find("a")).record == dumps(GAME)
    assert [game.over for game in listed(new_store(store)).values()] == [True]
    assert (opened(store, "a")[0].entries, store.storage.names()) == (GAME.entries, [])


def test_an_older_storage_does_not_take_back_how_much_was_seen(store, library):
    library.save("a", GAME, Note(shown=10))
    earlier = store.storage.items.copy()
    library.save("a", None, Note(shown=50))
    run(library.tidy())
    store.storage.items = earlier
    assert opened(store, "a")[1].shown == 50


def test_a_game_played_on_from_an_older_copy_while_the_database_was_shut_is_kept_both_ways(store):
    killed_in_mid_race(store)
    store.database.blocked, library = True, new_store(store).library
    game, note = run(library.open("a"))
    while game.entries == GAME.entries[: len(game.entries)]:
        Luck(5).draw(game)
        for question in list(game.questions.values()):
            game.enter(question.player, question.options[0])
    library.save("a", game, note)
    store.database.blocked = False
    assert sorted(summary.over for summary in listed(store).values()) == [False, True]
    assert opened(store, "a")[0].entries == game.entries


@pytest.mark.parametrize("older_storage", [False, True])
def test_an_undo_goes_further_than_the_longer_game_before_it_and_a_redo_further_still(store, library, older_storage):
    game = GAME.before(40)
    undone = undo(game, entry := last_choice(game, [0, 1, 2]))
    redone = TakenBack.of(game, entry, 0).put_back(undone)
    assert (redone.entries, len(undone.entries) < 40) == (game.entries, True)
    for before, after in ((game, undone), (undone, redone)):
        library.save("a", before, Note())
        earlier = store.storage.items.copy()
        run(library.tidy())
        library.save("a", after, Note())
        if older_storage:
            run(library.tidy())
            store.storage.items = earlier
        assert (list(listed(store)), dumps(opened(store, "a")[0])) == (["a"], dumps(after))


def test_a_damaged_copy_does_not_replace_a_sound_one(store, library):
    library.save("a", GAME, Note())
    run(library.tidy())
    store.storage.set("game:a", '{"game": ')
    assert opened(store, "a")[0].entries == GAME.entries
    assert sorted(bool(game.fault) for game in listed(store).values()) == [False, True]


def test_a_database_that_will_not_open_is_never_taken_for_an_empty_one(store, library):
    library.save("old", GAME, Note(mine=(0,)))
    run(library.tidy())
    library.save("new", OTHER.before(20), Note())
    store.database.blocked = True
    listing = run(library.listing())
    assert ([game.id for game in listing.games], listing.whole, run(library.career()).whole) == (["new"], False, False)
    for fails in (library.find("old"), library.delete(["old"])):
        with pytest.raises(StorageFailed):
            run(fails)
    with pytest.raises(Invalid, match="just now"):
        run(library.open("old"))
    store.database.blocked = False
    assert (len(listed(store)), len(run(library.career()).results)) == (2, 1)


@pytest.mark.parametrize(("cleared", "left", "results"), [("storage", "old", 1), ("database", "new", 0)])
def test_one_place_is_cleared_and_what_the_other_holds_goes_on(store, library, cleared, left, results):
    library.begin(GAME, Note(mine=(0,)), "old")
    run(library.tidy())
    library.begin(OTHER.before(20), Note(), "new")
    store.storage.set("note:old", Note(mine=(0,), played=1).text())
    getattr(store, cleared).items.clear()
    afresh = new_store(store)
    assert (list(listed(afresh)), len(run(afresh.library.career()).results)) == ([left], results)
    game, note = run(afresh.library.open(left))
    afresh.library.claim(left)
    afresh.library.save(left, game, note._replace(dealing=(0,)))
    assert opened(store, left)[1].dealing == (0,)


@pytest.mark.parametrize("crash", ["never", "before the copy", "after the copy"])
def test_the_first_release_s_games_move_over_whole(store, crash):
    save = released(store)
    store.database.full = crash == "before the copy"
    store.database.meanwhile = lambda: 1 / (crash != "after the copy")
    try:
        run(store.library.tidy())
    except ZeroDivisionError:
        assert crash == "after the copy"
    assert run(new_store(store).library.find(OLD_ID)) == save
    store.database.full, store.database.meanwhile = False, lambda: None
    assert list(listed(afresh := new_store(store))) == [OLD_ID]
    assert (run(afresh.library.find(OLD_ID)), store.storage.names()) == (save, ["settings"])


def test_a_tab_of_the_first_release_plays_on_while_its_game_moves(store, library):
    storage = store.storage
    storage.items = {f"game:{OLD_ID}": dumps(GAME.before(20)), f"tab:{OLD_ID}": "old"}
    store.database.meanwhile = lambda: storage.set(f"game:{OLD_ID}", dumps(GAME))
    run(library.tidy())
    store.database.meanwhile = lambda: None
    run(library.tidy())
    storage.set(f"note:{OLD_ID}", '{"played": 9, "shown": 130, "seed": 7, "fault": ""}')
    assert [game.played for game in listed(store).values()] == [9]
    assert run(library.find(OLD_ID)) == (dumps(GAME), Note(shown=130, seed=7, played=9))
    assert storage.names() == [f"tab:{OLD_ID}"]


def test_the_first_release_s_replays_are_known_as_friends():
    note = '{"played": 9, "shown": null, "seed": null, "fault": ""}'
    assert [Note.read(game_id, note).kind for game_id in (OLD_ID, OLD_ID + "01")] == [FromFriend(), InRoom()]


def test_a_game_that_cannot_be_saved_says_so_until_there_is_room(store, library):
    store.database.full = True
    refused(store, "new", GAME)
    assert (listed(store)["new"].stored, library.is_stored("new"), listed(new_store(store))) == (False, False, {})
    store.database.full = False
    assert listed(store)["new"].stored
    assert opened(store, "new")[1].shown == 3


def test_a_game_begins_even_where_nothing_can_be_stored(store, library):
    store.storage.full = store.database.blocked = True
    assert run(library.open(library.begin(GAME, Note())))[0].entries == GAME.entries


def test_with_no_database_games_stay_in_the_storage(store, library):
    store.database.full = True
    library.save("old", OTHER, Note())
    refused(store, "new", GAME)
    store.storage.full = False
    run(library.delete(["old"]))
    assert [(game.id, game.stored) for game in listed(store).values()] == [("new", True)]
    assert list(listed(new_store(store))) == ["new"]


def test_a_waiting_game_never_overwrites_another_tab(store, library):
    other = new_store(store).library
    library.claim("a")
    refused(store, "a", GAME)
    store.storage.full = False
    other.claim("a")
    other.save("a", OTHER, Note())
    run(library.tidy())
    assert run(library.open("a"))[0].entries == OTHER.entries


def test_deleting_many_stops_the_tab_that_plays_one(store, library):
    for game_id in "abc":
        library.begin(GAME, Note(), game_id)
    run(library.tidy(most=2))
    run(new_store(store).library.delete("ab"))
    assert (list(listed(store)), library.holds("a"), library.holds("c")) == (["c"], False, True)
    left = {key for key in store.database.items if not key.startswith(("result", "link"))}
    assert left == {"game:c", "note:c", "summary:c"}


def test_a_game_from_elsewhere_is_kept_once_or_not_listed(store, library):
    first = run(library.add(GAME, friend=True))
    assert run(library.add(GAME)) == first != run(library.add(OTHER))
    store.storage.full = store.database.full = True
    with pytest.raises(StorageFailed):
        run(library.add(play_at_random(table(3, races=1), 3)))
    assert {game.kind: game.id == first for game in listed(store).values()} == {FromFriend(): True, FromFile(): False}


def test_a_summary_gives_only_what_has_been_seen(store, library):
    game = play_at_random(table(3, races=2), 1)
    prize = next(index for index, event in enumerate(game.events) if event.kind == "place")
    for shown, race, over in ((0, 0, False), (prize, 1, False), (len(game.events) - 1, 2, False), (None, 2, True)):
        library.save("a", game, Note(shown=shown))
        summary = listed(store)["a"]
        assert (summary.race, summary.over, summary.unwatched) == (race, over, not over)
        assert list(summary.scores) == View(game.setup, game.events[:shown]).scores
    assert list(summary.scores) == game.position.scores != View(game.setup, game.events[:prize]).scores


def test_a_download_holds_no_sealed_line_up_but_the_save_does(library):
    game = drafted(Setup((Seat("Ann"), Seat("Bob"), Seat("Cy")), 2), ("coach", "gunk", "blimp"))
    game.enter(0, game.questions[0].options[1])
    library.save("a", game, Note())
    save = run(library.find("a"))
    assert (loads(save.record).entries, loads(save.without_secrets()).entries) == (game.entries, game.entries[:-1])
    assert Save("{broken", Note()).without_secrets() == "{broken"


@pytest.mark.parametrize(
    ("record", "kind", "cause"),
    [
        (dumps(GAME)[:500], Invalid, "cut short"),
        (resealed(to_record(GAME) | {"events": to_record(GAME)["events"][::-1]}), Invalid, "does not follow"),
        (resealed(to_record(GAME) | {"format": 99}), TooNew, "update"),
        (resealed(to_record(GAME) | {"rules": 99, "setup": GAME.setup.to_json() | {"fog": 1}}), TooNew, "update"),
    ],
    ids=["cut", "untrue", "format", "rules"],
)
def test_a_save_that_will_not_open_is_kept_as_it_is_and_its_fault_does_not_stick(store, library, record, kind, cause):
    library.save("good", GAME, Note())
    store.storage.set("game:bad", record)
    games = listed(store)
    assert (type(games["bad"].fault), cause in str(games["bad"].fault), games["good"].fault) == (kind, True, None)
    with pytest.raises(kind):
        run(library.open("bad"))
    assert run(library.find("bad")).record == record
    store.database.items["game:bad"] = dumps(Game(GAME.setup))
    assert listed(store)["bad"].fault is None


def test_a_fault_that_the_first_release_noted_is_forgotten(store):
    store.storage.items = {"game:a": dumps(GAME), "note:a": '{"shown": 4, "fault": "it was damaged"}'}
    assert listed(store)["a"].fault is None


@pytest.mark.parametrize("junk", ["", "[]", "{", '{"shown": "x", "seed": [], "played": null, "table": 3, "mine": [9]}'])
def test_a_damaged_note_is_as_good_as_none(junk):
    assert Note.read("a", junk) == Note(Casual())
