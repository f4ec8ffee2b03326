"""The tracks that this device keeps. An id spells its track whole, so a list of ids is all there is to store."""

import json
from contextlib import suppress

from engine import Field, Invalid
from engine.race import Track
from ui.app.saves.stores import Storage, object_in

KEY = "tracks"
MOST = 200


def kept(storage: Storage) -> list[str]:
    """The newest first. One that can't be read is left out, and stays stored."""
    tracks = []
    for written in _stored(storage):
        with suppress(Invalid):
            tracks.append(Field(written).track())
    return [track for track in tracks if Track.of(track).is_own]


def keep(storage: Storage, *tracks: str, instead_of: str = "") -> None:
    """Keeping a track twice is the same as once. Raises `Invalid` past the limit, or `StorageFailed`."""
    others = [written for written in _stored(storage) if written != instead_of]
    every = [*(track for track in dict.fromkeys(tracks) if track not in others), *others]
    if len(every) > MOST:
        raise Invalid("This device keeps at most {limit} tracks. Delete some first.", limit=MOST)
    storage.set(KEY, json.dumps({"kept": every}))


def forget(storage: Storage, track: str) -> None:
    keep(storage, instead_of=track)


def _stored(storage: Storage) -> list[object]:
    listed = object_in(storage.get(KEY)).get("kept", Field(None)).value
    return listed if isinstance(listed, list) else []
