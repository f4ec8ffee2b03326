import base64
import json
import zlib
from asyncio import run
from dataclasses import replace

import pytest

from engine import Field, Invalid, Seat, dumps, loads
from engine.challenge.daily import daily
from engine.formats.record import to_record
from engine.game.luck import last_choice, undo
from engine.game.options import Options
from engine.race import Track
from tests.engine.tables import SAMPLES, drafted, play_at_random, resealed, table
from tests.ui.app.devices import new_store
from ui.app.saves import backup
from ui.app.saves.kinds import Daily, FromFriend, InRoom, PlayedOn
from ui.app.saves.note import Note, TakenBack
from ui.app.saves.places import StorageFailed
from ui.app.saves.plan import Plan
from ui.app.saves.settings import Presets

GAME, OTHER = (play_at_random(table(3, races=1), seed) for seed in (1, 2))
CAFE, EDITED, NAMESAKE = (Field({"name": "Café", "stars": [star]}).track() for star in (3, 4, 5))
SAMPLE = (SAMPLES / "backup.json").read_bytes()


def plan(players, track="mild"):
    return Plan((Seat(),) * players, Options(tracks=(track,) * 4))


def back_up(store):
    return run(backup.write(store, lambda *_: None)).encode()


def restore(data, store):
    return run(backup.restore(data, store, lambda *_: None))


def everything(store):
    run(store.library.tidy())
    return store.storage.items.copy(), store.database.items.copy()


def games(store):
    return sorted(len(run(store.library.open(game.id))[0].entries) for game in run(store.library.listing()).games)


def test_everything_comes_back_and_twice_is_the_same_as_once():
    here, there = new_store(), new_store()
    here.library.save("deleted", OTHER, Note(Daily("2027-01-31", True), mine=(0,)))
    here.library.save("a", GAME, Note(shown=9, seed=7, standing={0: {"legs": "never"}}, dealing=(1,)))
    here.storage.set("game:damaged", "{oops")
    run(here.library.tidy())
    run(here.library.delete(["deleted"]))
    here.settings.change(name="Zoë", theme="dark", standing={"legs": "never", "hare": "never"})
    there.settings.change(theme="light", standing={"legs": "always"})
    here.tracks.keep(CAFE)
    here.tables.keep("Ours", plan(3, CAFE))
    data = back_up(here)

    assert restore(data, there) == (2, 0, [])
    once = everything(there)
    assert (restore(data, there), everything(there)) == ((0, 0, []), once)
    assert all(run(there.library.find(its)) == run(here.library.find(its)) for its in ("a", "damaged"))
    (result,) = run(there.library.career()).results
    assert ([result], run(there.library.link(result))) == (
        run(here.library.career()).results,
        run(here.library.link(result)),
    )
    assert (there.settings.name, there.settings.theme) == ("Zoë", "light")
    assert there.settings.standing == {"legs": "always", "hare": "never"}
    assert (there.tracks.all(), there.tables.all()) == ([CAFE], {"Ours": plan(3, CAFE)})
    before = everything(here)
    assert (restore(data, here), everything(here)) == ((0, 0, []), before)


def test_the_further_copy_of_a_game_wins_and_one_that_went_two_ways_is_kept_both_ways():
    here, there = new_store(), new_store()
    here.library.save("a", GAME.before(30), Note())
    early = back_up(here)
    restore(early, there)
    here.clock.now -= 3600  # a clock decides nothing
    new_store(here).library.save("a", GAME.before(40), Note())
    assert (restore(early, here).added, restore(back_up(here), there).added) == (0, 1)
    assert games(here) == games(there) == [40]
    there.library.claim("a")
    run(there.library.delete(["a"]))
    new_store(there).library.save("a", OTHER.before(35), Note())
    assert [restore(back_up(here), there).added for _ in "12"] == [1, 0]
    assert games(there) == [35, 40]


def test_a_backup_from_before_an_undo_does_not_take_the_undo_back():
    here, game = new_store(), GAME.before(40)
    here.library.save("a", game, Note())
    early = back_up(here)
    here.library.save("a", undone := undo(game, last_choice(game, [0, 1, 2])), Note())
    restore(early, here)
    assert dumps(run(here.library.open("a"))[0]) == dumps(undone)


def test_a_counted_daily_result_outlasts_practice_with_the_same_picks():
    first, second, game = new_store(), new_store(), play_at_random(daily("2027-01-30")[0], 1)
    first.library.begin(game, Note(Daily("2027-01-30", True)), "daily-2027-01-30")
    second.clock.now -= 10**6
    second.library.begin(game, Note(Daily("2027-01-30")))
    for data, store in ((back_up(first), second), (back_up(second), first)):
        restore(data, store)
        career = run(store.library.career())
        assert (len(career.results), career.streak("2027-01-31")) == (1, 1)


def test_no_table_is_overwritten_because_of_its_name():
    here, there = new_store(), new_store()
    here.tables.keep("Mardi", plan(2))
    here.tables.keep("Mardi (2)", plan(3))
    there.tables.keep("Mardi", plan(4))
    for _ in "12":
        restore(back_up(there), here)
        assert here.tables.all() == {"Mardi": plan(2), "Mardi (2)": plan(3), "Mardi (3)": plan(4)}


def test_an_edited_track_is_the_one_that_the_set_up_and_kept_tables_race():
    store = new_store()
    store.tracks.keep(CAFE)
    store.tables.keep("Ours", plan(2, CAFE))
    store.plan.write(plan(2, CAFE), Presets())
    for old, new in ((CAFE, EDITED), (EDITED, NAMESAKE), (NAMESAKE, CAFE)):
        assert (store.tracks.keep(new, instead_of=old), store.tracks.all()) == (new, [new])
        assert store.tables.all()["Ours"].setup().tracks == store.plan.read(Presets()).setup().tracks == (new,) * 4


def test_no_two_tracks_are_kept_under_one_name():
    tracks = new_store().tracks
    kept = [tracks.keep(track) for track in (CAFE, CAFE, EDITED, NAMESAKE)]
    assert [Track.of(track).name for track in kept] == ["Café", "Café", "Café (2)", "Café (3)"]
    assert [Track.of(track).stars for track in tracks.all()] == [{5}, {4}, {3}]


def test_of_two_copies_of_a_track_the_edited_one_stays_and_a_namesake_is_numbered():
    here, there, stranger = new_store(), new_store(), new_store()
    here.tracks.keep(CAFE)
    restore(early := back_up(here), there)
    here.tracks.keep(EDITED, instead_of=CAFE)
    restore(early, here)
    restore(back_up(here), there)
    assert here.tracks.all() == there.tracks.all() == [EDITED]
    stranger.tracks.keep(NAMESAKE)
    stranger.tables.keep("Theirs", plan(2, NAMESAKE))
    for _ in "12":
        restore(back_up(stranger), here)
        assert here.tracks.all() == [f"{NAMESAKE} (2)", EDITED]
        assert here.tables.all() == {"Theirs": plan(2, f"{NAMESAKE} (2)")}


def test_a_backup_holds_no_sealed_line_up():
    game, here, there = drafted(table(3, races=2), ("coach", "gunk", "blimp")), new_store(), new_store()
    game.enter(0, game.questions[0].options[1])
    here.library.save("a", game, Note(redo=TakenBack.of(game, 1, 0)))
    restore(back_up(here), there)
    assert (games(there), run(there.library.find("a")).note.redo) == ([len(game.entries) - 1], None)
    assert restore(back_up(here), here).added == 0


def test_a_save_from_a_newer_version_leaves_without_its_sealed_line_up_and_is_known_again():
    game, store = drafted(table(3, races=2), ("coach", "gunk", "blimp")), new_store()
    game.enter(0, game.questions[0].options[1])
    store.storage.set("game:a", resealed(to_record(game) | {"format": 99}))
    assert (
        json.loads(run(store.library.find("a")).without_secrets())["entries"] == json.loads(dumps(game))["entries"][:-1]
    )
    assert restore(back_up(store), store) == (0, 0, [])


def test_games_are_restored_even_if_the_storage_has_no_room_for_the_settings():
    store = new_store()
    store.storage.full = True
    with pytest.raises(StorageFailed):
        restore(SAMPLE, store)
    assert len(games(store)) == 2


def test_no_backup_is_made_while_the_database_will_not_open():
    store = new_store()
    store.database.blocked = True
    with pytest.raises(StorageFailed):
        back_up(store)


def test_a_huge_save_is_backed_up_and_restored_with_the_rest():
    here, there = new_store(), new_store()
    here.library.save("a", GAME, Note())
    here.storage.set("game:huge", huge := dumps(OTHER) + " " * 9_000_000)
    assert (restore(back_up(here), there), run(there.library.find("huge")).record == huge) == ((2, 0, []), True)


def altered(**changes):
    return resealed(json.loads(SAMPLE) | changes).encode()


def test_what_cannot_be_read_is_counted_and_does_not_block_the_rest(monkeypatch):
    monkeypatch.setattr(backup, "MAX_RECORD", 100_000)
    sample, store, bomb = json.loads(SAMPLE), new_store(), base64.b64encode(zlib.compress(b" " * 100_001)).decode()
    bad = [sample["games"][0] | change for change in ({"id": "../a"}, {"record": "bm8="}, {"record": bomb})]
    data = altered(games=[*bad, *sample["games"]], career=[{"result": {}, "link": ""}, *sample["career"]])
    assert (restore(data, store), len(run(store.library.career()).results)) == ((2, 4, []), 1)


BAD = {
    "is cut short": SAMPLE[:900],
    "changed or damaged": SAMPLE.replace(b"Fridays", b"Mondays"),
    "one game, not a backup": dumps(GAME).encode(),
    "not a Magical Athlete backup": b"[]",
    "too large": b" " * (backup.MAX_FILE + 1),
    "newer version": altered(format=backup.FORMAT + 1),
    "update this one": altered(medals=[]),
}


@pytest.mark.parametrize("cause", BAD)
def test_a_bad_file_changes_nothing_and_names_the_cause(cause):
    store = new_store()
    with pytest.raises(Invalid, match=cause):
        restore(BAD[cause], store)
    assert everything(store) == ({}, {})


def test_a_restore_that_ran_out_of_room_can_be_finished():
    store = new_store()
    database = store.database
    database.meanwhile = lambda: setattr(database, "full", "game:daily-2027-01-31" in database.items)
    with pytest.raises(StorageFailed):
        restore(SAMPLE, store)
    database.full, database.meanwhile = False, lambda: None
    assert (restore(SAMPLE, store).added, len(games(store))) == (1, 2)


def test_the_sample_of_the_first_format_restores():
    store = new_store()
    assert restore(SAMPLE, store) == (2, 0, [])
    unfinished = loads((SAMPLES / "unfinished.json").read_bytes())
    assert run(store.library.open("0a1b2c3d4e5f"))[0].entries == unfinished.entries
    assert list(run(store.library.career()).days) == ["2027-01-31"]
    assert (store.settings.name, list(store.tables.all()), store.tracks.all()) == ("Zoë", ["Fridays"], [CAFE])


@pytest.mark.parametrize("sample", ["store-release-2.json", "store-release-3.json", "backup-2.json"])
def test_each_sample_of_a_whole_device_opens_whole(sample):
    store, text, track = new_store(), (SAMPLES / sample).read_bytes(), CAFE if "release-2" in sample else EDITED
    if sample.startswith("backup"):
        restore(text, store)
    else:
        store.storage.items, store.database.items = json.loads(text).values()
        store = new_store(store)
        options = Options(3, (track, "wild", "mild", "wild"), left_out=("egg",))
        assert store.plan.read(Presets()) == Plan(
            (Seat("Zoë"), Seat("Bob")), options, (Seat("Cy"), *[Seat("", "steady")] * 5)
        )
    for _ in "12":  # the second time, from what the first has upgraded
        listing = run(store.library.listing())
        assert {game.id.lstrip("0"): game.kind for game in listing.games if game.kind.label} == {
            "daily-2027-01-30": Daily("2027-01-30", True),
            "daily-2027-01-31": Daily("2027-01-31", True),
            "a": PlayedOn(),
            "b": FromFriend(),
            "c01": InRoom(),
            "d": Daily("2027-01-02"),
        }
    career, (_, note) = run(store.library.career()), run(store.library.open("00000000000e"))
    assert (len(games(store)), note.seed, note.standing) == (7, 7, {1: {"legs": "never"}})
    assert (career.streak("2027-01-31"), store.daily.first_try("2027-01-31", listing, career)) == (1, "under-way")
    assert (store.settings.name, store.settings.standing, store.tracks.all()) == ("Zoë", {"legs": "never"}, [track])
    assert store.tables.all()["Mardi"].options == replace(Options(2, (track, "wild", "mild", "wild")), edition="2026")


def test_too_many_set_ups_are_left_out_and_the_games_are_not():
    store = new_store()
    restored = restore(altered(tables={str(number): table(2).to_json() for number in range(51)}), store)
    assert (restored.added, store.tables.all(), "up to 50 set-ups" in str(restored.left_out[0])) == (2, {}, True)
