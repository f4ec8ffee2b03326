import json
from asyncio import run

import pytest

from engine import Game, Invalid, Seat, Setup, TooNew, View, dumps, loads
from engine.formats.record import to_record
from tests.engine.tables import SAMPLES, drafted, play_at_random, resealed, table
from tests.ui.app.devices import new_library
from ui.app.saves.stores import StorageFailed
from ui.app.saves.summary import Note, Save

GAME, OTHER = (play_at_random(table(3, races=1), seed) for seed in (1, 2))
RELEASED = json.loads((SAMPLES / "storage.json").read_text())
OLD_ID = "0a1b2c3d4e5f"


@pytest.fixture
def library():
    return new_library()


def refused(library, game_id, game):
    library.storage.full = True
    with pytest.raises(StorageFailed):
        library.save(game_id, game, shown=3)


def listed(library):
    return {summary.id: summary for summary in run(library.summaries())}


def released(library):
    library.storage.items = RELEASED | {f"game:{OLD_ID}": (SAMPLES / "unfinished.json").read_text()}
    return Save(library.storage.get(f"game:{OLD_ID}"), Note(1798171200000, 120, 7))


def test_a_game_is_stored_at_once_and_later_moves_whole(library):
    library.save("a", GAME, 5, 10**30, table={"luck": [1, 2]}, mine=[1])
    library.save("a", None, 6, 10**30)
    before = run(new_library(library).find("a"))
    assert before == (dumps(GAME), Note(before.note.played, 6, 10**30, {"luck": [1, 2]}, [1]))
    assert library.database.protected
    run(library.tidy())
    assert (library.storage.names(), run(new_library(library).find("a"))) == ([], before)


def test_a_note_keeps_its_fields_in_another_tab_and_looking_does_not_make_a_game_the_latest(library):
    library.save("a", GAME, 5, table={"day": 3})
    run(library.tidy())
    other = new_library(library)
    game, note = run(other.open("a"))
    other.save("a", game, 5)
    assert run(library.find("a")).note == note


@pytest.mark.parametrize("crash", ["never", "before the copy", "after the copy"])
def test_the_first_release_s_games_move_over_whole(library, crash):
    save = released(library)
    library.database.full = crash == "before the copy"
    library.database.meanwhile = lambda: 1 / (crash != "after the copy")
    try:
        run(library.tidy())
    except ZeroDivisionError:
        assert crash == "after the copy"
    assert run(new_library(library).find(OLD_ID)) == save
    library.database.full, library.database.meanwhile = False, lambda: None
    assert list(listed(afresh := new_library(library))) == [OLD_ID]
    assert (run(afresh.find(OLD_ID)), afresh.storage.names()) == (save, ["settings"])


def test_a_tab_of_the_first_release_plays_on_while_its_game_moves(library):
    released(library)
    storage = library.storage
    storage.set(f"tab:{OLD_ID}", "old")
    library.database.meanwhile = lambda: storage.set(f"game:{OLD_ID}", dumps(GAME))
    run(library.tidy())
    library.database.meanwhile = lambda: None
    run(library.tidy())
    storage.set(f"note:{OLD_ID}", '{"played": 9, "shown": 130, "seed": 7, "fault": ""}')
    assert listed(library)[OLD_ID].played == 9
    assert run(library.find(OLD_ID)) == (dumps(GAME), Note(9, 130, 7))
    assert sorted(storage.names()) == ["settings", f"tab:{OLD_ID}"]


def test_the_first_release_s_replays_are_known_as_friends():
    note = '{"played": 9, "shown": null, "seed": null, "fault": ""}'
    assert [Note.read(game_id, note).friend for game_id in (OLD_ID, OLD_ID + "01")] == [True, False]
    assert not Note.read(OLD_ID, Note().text()).friend


def test_a_game_that_cannot_be_saved_says_so_until_there_is_room(library):
    library.database.full = True
    refused(library, "new", GAME)
    assert (listed(library)["new"].stored, library.is_stored("new"), listed(new_library(library))) == (False, False, {})
    library.database.full = False
    assert listed(library)["new"].stored
    assert run(new_library(library).find("new")).note.shown == 3


def test_with_no_database_games_stay_in_the_small_storage(library):
    library.database.full = True
    library.save("old", OTHER)
    refused(library, "new", GAME)
    library.storage.full = False
    run(library.delete(["old"]))
    assert [(game.id, game.stored) for game in run(library.summaries())] == [("new", True)]
    assert list(listed(new_library(library))) == ["new"]


def test_a_waiting_game_never_overwrites_another_tab(library):
    other = new_library(library)
    library.claim("a")
    refused(library, "a", GAME)
    library.storage.full = False
    other.claim("a")
    other.save("a", OTHER)
    run(library.tidy())
    assert run(library.open("a"))[0].entries == OTHER.entries


def test_deleting_many_stops_the_tab_that_plays_one(library):
    for game_id in "abc":
        library.claim(game_id)
        library.save(game_id, GAME)
    run(library.tidy(most=2))
    run(new_library(library).delete("ab"))
    assert (list(listed(library)), library.holds("a"), library.holds("c")) == (["c"], False, True)
    assert sorted(key for key in library.database.items if not key.startswith(("result", "link"))) == [
        "game:c",
        "note:c",
        "summary:c",
    ]


def test_a_game_from_elsewhere_is_kept_once_or_not_listed(library):
    async def story():
        first = await library.add(GAME, friend=True)
        assert await library.add(GAME) == first != await library.add(OTHER)
        library.storage.full = library.database.full = True
        with pytest.raises(StorageFailed):
            await library.add(play_at_random(table(3, races=1), 3))
        return first

    first = run(story())
    assert sorted((game.friend, game.id == first) for game in listed(library).values()) == [
        (False, False),
        (True, True),
    ]


def test_a_summary_gives_only_what_has_been_seen(library):
    game = play_at_random(table(3, races=2), 1)
    prize = next(index for index, event in enumerate(game.events) if event.kind == "place")
    for shown, race, over in ((0, 0, False), (prize, 1, False), (len(game.events) - 1, 2, False), (None, 2, True)):
        library.save("a", game, shown)
        summary = listed(library)["a"]
        assert (summary.race, summary.over, summary.unwatched) == (race, over, not over)
        assert summary.scores == View(game.setup, game.events[:shown]).scores
    assert summary.scores == game.position.scores != View(game.setup, game.events[:prize]).scores


def test_a_download_holds_no_sealed_line_up_but_the_save_does(library):
    game = drafted(Setup((Seat("Ann"), Seat("Bob"), Seat("Cy")), 2), ("coach", "gunk", "blimp"))
    game.enter(0, game.questions[0].options[1])
    library.save("a", game)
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
def test_a_save_that_will_not_open_is_kept_as_it_is_and_its_fault_does_not_stick(library, record, kind, cause):
    library.save("good", GAME)
    library.storage.set("game:bad", record)
    games = listed(library)
    assert (type(games["bad"].fault), cause in str(games["bad"].fault), games["good"].fault) == (kind, True, None)
    with pytest.raises(kind):
        run(library.open("bad"))
    assert run(library.find("bad")).record == record
    library.database.items["game:bad"] = dumps(Game(GAME.setup))
    assert listed(library)["bad"].fault is None


def test_a_fault_that_the_first_release_noted_is_forgotten(library):
    library.storage.items = {"game:a": dumps(GAME), "note:a": '{"shown": 4, "fault": "it was damaged"}'}
    assert listed(library)["a"].fault is None


@pytest.mark.parametrize("junk", ["", "[]", "{", '{"shown": "x", "seed": [], "played": null, "table": 3, "mine": [9]}'])
def test_a_damaged_note_is_as_good_as_none(junk):
    assert Note.read("a", junk) == Note()
