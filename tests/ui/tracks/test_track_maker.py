import json

import pytest

from engine import Field
from engine.formats import links
from engine.race import Track
from tests.ui.app.tab import Tab
from ui.app.screens.tracks import signs, tryout
from ui.app.worker import jobs


def own(name):
    return signs.named("wild", name)


def in_hand(tab):
    return Track.of(links.open_track(tab.address.removeprefix("tracks="))).to_json()


def kept(tab):
    return [(Track.of(track).name, sorted(Track.of(track).stars)) for track in tab.store.tracks.all()]


@pytest.fixture
def tab():
    """With a star on space 4, kept as Loop."""
    tab = Tab("#tracks")
    tab.press("Space 4: empty")
    tab.type("Name", "Loop")
    tab.press("Keep")
    return tab


def test_a_sign_replaces_another_and_a_second_tap_takes_it_away():
    track = own("  My\nloop ")
    for space, sign in ((1, -6), (5, "footprints"), (7, ""), (29, "star"), (11, 2)):
        track = signs.toggled(track, space, sign)
    arrows = {"1": -6, "11": 2, "16": -4, "23": 2, "24": -2}
    assert Track.of(track).to_json() == {"name": "My loop", "stars": [13, 29], "footprints": [17, 26], "arrows": arrows}
    assert Field(track).track() == track


def test_signs_are_placed_and_undo_leaves_the_name(tab):
    tab.choose("[value=back]")
    tab.choose("How far an arrow goes", "2")
    tab.act("step", "4", "ArrowDown")
    assert tab.attribute(".spaces [tabindex='0']", "aria-label") == "Space 9: empty"
    tab.press("Space 9: empty")
    tab.press("Space 10: empty")
    assert tab.spoken[-1] == "Space 10: arrow, 2 back"
    tab.type("Name", "<b>Loop</b>")
    tab.press("Surprise me")
    assert len(in_hand(tab)["stars"]) > 1
    tab.press("Undo")
    tab.press("Undo")
    assert in_hand(tab) == {"name": "<b>Loop</b>", "stars": [4], "footprints": [], "arrows": {"9": -2}}


@pytest.mark.parametrize("meanwhile", [Tab.reload, lambda tab: (tab.press("Surprise me"), tab.press("Undo"))])
def test_a_change_to_a_kept_track_makes_no_copy(tab, meanwhile):
    tab.press("Space 20: empty")
    meanwhile(tab)
    tab.press("Keep changes")
    assert kept(tab) == [("Loop", [4, 20])]


def test_a_new_name_makes_a_copy_and_a_strangers_track_never_replaces_mine(tab):
    tab.type("Name", "Other")
    tab.press("Keep")
    tab.go(links.track_link(own("Loop")))
    tab.press("Keep")
    assert [name for name, _ in kept(tab)] == ["Loop (2)", "Other", "Loop"]
    tab.press("Delete “Other”")
    tab.press("Delete")
    assert tab.texts(".my-tracks bdi") == ["Loop (2)", "Loop"]


def test_set_up_races_the_track_as_it_was_last_kept(tab):
    (old,) = tab.store.tracks.all()
    tab.go("setup")
    tab.choose("[id^=track]", old)
    tab.go(links.track_link(old))
    tab.press("Space 20: empty")
    tab.press("Keep changes")
    tab.go("setup")
    tab.press("Start game")
    assert sorted(Track.of(tab.game.setup.tracks[0]).stars) == [4, 20]


@pytest.mark.parametrize("by_address", [True, False])
def test_it_is_raced_in_the_chosen_printing(by_address):
    tab = Tab("?edition=2026#setup" if by_address else "#setup")
    if not by_address:
        tab.choose("2026")
    tab.go(links.track_link(own("Loop")))
    tab.press("Race on it")
    assert (tab.game.setup.edition, tab.game.setup.races, tab.game.setup.tracks[0]) == ("2026", 1, own("Loop"))


def test_a_file_is_saved_and_opened_and_its_fault_is_named(tab):
    tab.press("Share")
    tab.press("Save as a file")
    (file,) = tab.sharing.downloads.values()
    assert json.loads(file) == in_hand(tab)
    tab.go("tracks")
    for content in ('{"stars": [7], "arrows": {"7": 1}}', file.encode("utf-16")):
        tab.press("Start from…")
        tab.upload("Open a file", content)
    assert "Space 7 has two signs" in tab.read("#notice")
    assert in_hand(tab) == json.loads(file)


def test_a_tryout_tells_the_length_and_goes_when_a_sign_changes(tab, monkeypatch):
    monkeypatch.setattr(tryout, "RACES", 20)
    monkeypatch.setattr(tryout, "USUAL_RACES", 20)
    tab.press("Try it")
    assert "turns each" in tab.read(".tryout")
    tab.press("Space 5: empty")
    assert not tab.all(".tryout")


def test_a_tryout_that_fails_names_the_error(tab, monkeypatch):
    def fail(request):
        raise ValueError("odd")

    monkeypatch.setitem(jobs.JOBS, "try-track", fail)
    tab.press("Try it")
    assert tab.read(".work-failed") == "The bots ran into an error, which is our fault. ValueError: odd"


def test_a_deletion_that_the_browser_refuses_is_said_and_the_track_stays():
    tab = Tab("#tracks")
    tab.press("Keep")
    tab.store.storage.full = True
    tab.press("[data-action=forget]")
    tab.press("Delete")
    assert tab.read("#notice") == "This browser would not store the change."
    assert len(tab.store.tracks.all()) == 1
