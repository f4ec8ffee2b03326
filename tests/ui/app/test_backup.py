import base64
import json
import zlib
from asyncio import run

import pytest

from engine import Field, Invalid, dumps, loads
from tests.engine.tables import SAMPLES, drafted, play_at_random, resealed, table
from tests.ui.app.devices import new_library
from ui.app.saves import backup, tables, tracks
from ui.app.saves.settings import Settings
from ui.app.saves.stores import StorageFailed

GAME, OTHER = (play_at_random(table(3, races=1), seed) for seed in (1, 2))
TRACK = Field({"name": "Café", "stars": [3], "footprints": [], "arrows": {}}).track()
SAMPLE = (SAMPLES / "backup.json").read_bytes()


def back_up(library):
    return run(backup.write(library, lambda *_: None)).encode()


def restore(data, library):
    return run(backup.restore(backup.read(data), library, Settings(library.storage), lambda *_: None))


def everything(library):
    run(library.tidy())
    return library.storage.items.copy(), library.database.items.copy()


def games(library):
    return sorted(len(run(library.open(summary.id))[0].entries) for summary in run(library.summaries()))


def test_everything_comes_back_and_twice_is_the_same_as_once():
    here, there = new_library(), new_library()
    here.save("deleted", OTHER, table={"day": "2027-01-31", "counts": True})
    here.save("a", GAME, 9, 7, table={"standing": [{"legs": "never"}]})
    here.storage.set("game:damaged", "{oops")
    run(here.tidy())
    run(here.delete(["deleted"]))
    Settings(here.storage).change(name="Zoë", theme="dark")
    Settings(there.storage).change(theme="light")
    tracks.keep(here.storage, TRACK)
    tables.change(here.storage, {"Ours": table(3, tracks=(TRACK,) * 4)})
    tables.change(there.storage, {"Ours": table(2)})
    data = back_up(here)

    assert restore(data, there) == 2
    once = everything(there)
    assert (restore(data, there), everything(there)) == (0, once)
    assert [run(there.find(game_id)) for game_id in ("a", "damaged")] == [
        run(here.find("a")),
        run(here.find("damaged")),
    ]
    (result,) = run(there.results())
    assert ([result], run(there.link(result))) == (run(here.results()), run(here.link(result)))
    assert (Settings(there.storage).name, Settings(there.storage).theme) == ("Zoë", "light")
    assert (tracks.kept(there.storage), list(tables.kept(there.storage))) == ([TRACK], ["Ours", "Ours (2)"])
    before = everything(here)
    assert (restore(data, here), everything(here)) == (0, before)


def test_the_further_copy_of_a_game_wins_and_one_that_went_two_ways_is_kept_both_ways():
    here, there = new_library(), new_library()
    here.save("a", GAME.before(30))
    early = back_up(here)
    restore(early, there)
    here.save("a", GAME.before(40))
    assert (restore(early, here), restore(back_up(here), there), games(here), games(there)) == (0, 1, [40], [40])
    there.save("a", OTHER.before(35))
    assert [restore(back_up(here), there) for _ in "12"] == [1, 0]
    assert games(there) == [35, 40]


def test_a_backup_holds_no_sealed_line_up():
    game, here, there = drafted(table(3, races=2), ("coach", "gunk", "blimp")), new_library(), new_library()
    game.enter(0, game.questions[0].options[1])
    here.save("a", game)
    restore(back_up(here), there)
    assert (games(there), restore(back_up(here), here)) == ([len(game.entries) - 1], 0)


def test_the_sample_restores():
    library = new_library()
    assert restore(SAMPLE, library) == 2
    assert run(library.open("0a1b2c3d4e5f"))[0].entries == loads((SAMPLES / "unfinished.json").read_bytes()).entries
    assert [result.day for result in run(library.results())] == ["2027-01-31"]
    assert (Settings(library.storage).name, list(tables.kept(library.storage))) == ("Zoë", ["Fridays"])
    assert tracks.kept(library.storage) == [TRACK]


def altered(**changes):
    return resealed(json.loads(SAMPLE) | changes).encode()


def holding(record, game_id="a"):
    return altered(games=[*json.loads(SAMPLE)["games"], {"id": game_id, "note": {}, "record": record}])


BAD = {
    "is cut short": SAMPLE[:900],
    "changed or damaged": SAMPLE.replace(b"Fridays", b"Mondays"),
    "one game, not a backup": dumps(GAME).encode(),
    "not a Magical Athlete backup": b"[]",
    "too large": b" " * (backup.MAX_FILE + 1),
    "newer version": altered(format=2),
    "update this one": altered(medals=[]),
    r"games\[2\].id": holding("", "../a"),
    r"games\[2\].record": holding("bm90IHBhY2tlZA=="),
    "does not hold a game": holding(base64.b64encode(zlib.compress(b" " * 9_000_000)).decode()),
    r"career\[0\]": altered(career=[{"result": {}, "link": ""}]),
    "up to 50 tables": altered(tables={str(number): table(2).to_json() for number in range(51)}),
}


@pytest.mark.parametrize("cause", BAD)
def test_a_bad_file_changes_nothing_and_names_the_cause(cause):
    library = new_library()
    with pytest.raises(Invalid, match=cause):
        restore(BAD[cause], library)
    assert everything(library) == ({}, {})


def test_a_restore_that_ran_out_of_room_can_be_finished():
    library = new_library()
    library.database.meanwhile = lambda: setattr(
        library.database, "full", "game:daily-2027-01-31" in library.database.items
    )
    with pytest.raises(StorageFailed):
        restore(SAMPLE, library)
    library.database.full, library.database.meanwhile = False, lambda: None
    assert (restore(SAMPLE, library), len(games(library))) == (1, 2)
