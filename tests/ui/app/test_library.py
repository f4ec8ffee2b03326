import json

import pytest

from engine import Invalid, TooNew, dumps
from engine.formats.record import to_record
from tests.engine.tables import SAMPLES, play_at_random, resealed, table
from tests.ui.app.devices import MemoryStorage
from ui.app.saves.library import Library, Note, StorageFailed
from ui.app.saves.settings import Presets, Settings

GAME = play_at_random(table(3, races=1), 1)


@pytest.fixture
def library():
    return Library(MemoryStorage())


def refused(library, game_id, game):
    library.storage.full = True
    with pytest.raises(StorageFailed):
        library.save(game_id, game, shown=3)
    library.storage.full = False


def test_a_game_that_storage_refuses_waits_until_another_is_deleted(library):
    library.save("old", GAME)
    refused(library, "new", GAME)
    assert (sorted(library.ids()), library.text("new"), library.note("new").shown) == (["new", "old"], dumps(GAME), 3)
    assert not library.is_stored("new")
    assert not library.at_risk()  # it is over
    library.delete("old")
    afresh = Library(library.storage)
    assert (afresh.ids(), afresh.text("new"), afresh.note("new").shown) == (["new"], dumps(GAME), 3)


def test_a_waiting_game_never_overwrites_another_tab(library):
    other, theirs = Library(library.storage), play_at_random(table(3, races=1), 2)
    library.claim("a")
    refused(library, "a", GAME)
    other.claim("a")
    other.save("a", theirs)
    library.delete("b")
    library.claim("a")
    library.save("a", None)
    assert library.text("a") == other.text("a") == dumps(theirs)


def test_a_game_from_elsewhere_that_does_not_fit_is_not_listed(library):
    library.storage.full = True
    with pytest.raises(StorageFailed):
        library.add(GAME)
    assert library.ids() == []


def test_a_summary_gives_the_scores_and_how_far_the_game_got(library):
    library.save("a", GAME)
    summary = library.summary("a")
    assert (summary.over, list(summary.scores), summary.fault) == (True, GAME.position.scores, "")


@pytest.mark.parametrize(
    ("shown", "unwatched"), [(None, False), (0, True), (len(GAME.events) - 1, True), (len(GAME.events), False)]
)
def test_a_summary_tells_an_ending_that_has_not_been_shown(library, shown, unwatched):
    library.save("a", GAME, shown)
    assert library.summary("a").unwatched == unwatched


def test_a_damaged_save_is_kept_as_it_is_and_harms_no_other(library):
    library.save("good", GAME)
    library.storage.set("game:bad", dumps(GAME)[:500])
    assert "cut short" in library.summary("bad").fault
    with pytest.raises(Invalid):
        library.load("bad")
    assert library.text("bad") == dumps(GAME)[:500]
    assert library.load("good").events == GAME.events


def test_a_save_that_fails_only_when_played_through_is_set_aside_once_tried(library):
    record = to_record(GAME)
    library.storage.set("game:a", resealed(record | {"events": record["events"][:-1]}))
    with pytest.raises(Invalid):
        library.load("a")
    assert library.summary("a").setup is None


def test_a_newer_save_is_refused_and_not_marked_damaged(library):
    library.storage.set("game:a", resealed(to_record(GAME) | {"format": 99}))
    with pytest.raises(TooNew):
        library.load("a")
    assert library.summary("a").too_new
    assert library.note("a").fault == ""


def test_opening_a_file_twice_keeps_one_copy_and_never_overwrites(library):
    first = library.add(GAME)
    other = library.add(play_at_random(table(3, races=1), 2))
    assert library.add(GAME) == first != other
    assert len(library.ids()) == 2


@pytest.mark.parametrize("junk", ["", "[]", "{", '{"shown": "x", "seed": [], "played": null}'])
def test_a_damaged_note_is_as_good_as_none(library, junk):
    library.storage.set("note:a", junk)
    assert library.note("a") == Note()


def test_the_first_release_s_storage_opens():
    storage = MemoryStorage()
    storage.items = json.loads((SAMPLES / "storage.json").read_text())
    settings = Settings(storage)
    assert (settings.name, settings.theme, settings.speed, settings.muted) == ("Ann", "dark", "fast", True)
    assert (settings.odds, settings.hints, settings.tips, settings.standing) == (True, True, False, {"legs": "never"})
    assert Library(storage).note("0a1b2c3d4e5f") == Note(1798171200000, 120, 7, "")


def test_odd_settings_fall_back_one_by_one_and_unknown_ones_are_kept():
    storage = MemoryStorage()
    storage.set("settings", '{"speed": 3, "theme": "dark", "standing": {"egg": "never", "legs": []}, "later": 1}')
    settings = Settings(storage)
    assert (settings.speed, settings.theme, settings.standing) == ("normal", "dark", {})
    settings.change(muted=True)
    assert json.loads(storage.get("settings"))["later"] == 1


def test_presets_are_read_as_people_type_them():
    assert Presets.read("?Players=2&races=%201&seed=7&speed=INSTANT&utm=x") == (
        Presets(2, 1, "steady", 7, "instant"),
        [],
    )


def test_a_bad_preset_is_named_and_the_rest_apply():
    presets, faults = Presets.read("?players=9&races=2&seed=abc")
    assert presets == Presets(races=2)
    assert [fault.split(":")[0] for fault in faults] == ["players", "seed"]
