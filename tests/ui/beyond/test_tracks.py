import json

import pytest

from engine import Field, Invalid
from engine.race import Track
from ui.app.saves import tracks
from ui.app.screens.tracks import signs


class Storage(dict):
    set = dict.__setitem__


def own(name):
    return signs.named("wild", name)


def test_a_sign_replaces_another_and_a_second_tap_takes_it_away():
    track = own("  My\nloop ")
    for space, sign in ((1, -6), (5, "footprints"), (7, ""), (29, "star"), (11, 2)):
        track = signs.toggled(track, space, sign)
    arrows = {"1": -6, "11": 2, "16": -4, "23": 2, "24": -2}
    assert Track.of(track).to_json() == {"name": "My loop", "stars": [13, 29], "footprints": [17, 26], "arrows": arrows}
    assert Field(track).track() == track


def test_tracks_are_kept_once_newest_first_and_can_be_changed_or_forgotten():
    storage = Storage()
    tracks.keep(storage, own("A"))
    tracks.keep(storage, own("B"), own("A"), own("B"))
    assert tracks.kept(storage) == [own("B"), own("A")]
    tracks.keep(storage, own("C"), instead_of=own("A"))
    tracks.forget(storage, own("B"))
    assert tracks.kept(storage) == [own("C")]


def test_a_track_that_cannot_be_read_is_left_out_and_not_lost():
    storage = Storage(tracks=json.dumps({"kept": [{"portals": [3]}, "mild", own("A")]}))
    tracks.keep(storage, own("B"))
    assert tracks.kept(storage) == [own("B"), own("A")]
    assert "portals" in storage["tracks"]


def test_past_the_limit_nothing_changes():
    storage = Storage()
    tracks.keep(storage, *(own(str(number)) for number in range(tracks.MOST)))
    before = dict(storage)
    with pytest.raises(Invalid, match="at most 200 tracks"):
        tracks.keep(storage, own("One more"))
    assert storage == before
