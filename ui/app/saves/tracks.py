"""The tracks that this device keeps.

An id spells its track whole, so an edit gives a new id. The old one is remembered as having become the new, which is
how options refer to a kept track, and how a merge knows which copy went further. No two are kept under one name.
"""

from contextlib import suppress
from dataclasses import replace
from typing import Any, TypeVar

from engine import Field, Invalid
from engine.game.options import Options
from engine.race import Track
from engine.race.track import NAME_LENGTH
from ui.app.saves.kept import Kept, free_name
from ui.app.saves.places import plain_object

MOST, MOST_EDITS = 200, 2000
AnyOptions = TypeVar("AnyOptions", bound=Options)


class Tracks(Kept):
    key = "tracks"

    def all(self) -> list[str]:
        """The newest first."""
        return _own(self._content()["kept"])

    def latest(self, track: str) -> str:
        """What that track has since become. Any other is itself."""
        return next(iter(_own([self._content()["became"].get(track)])), track)

    def follow(self, options: AnyOptions) -> AnyOptions:
        """With each kept track as it is now."""
        return replace(options, tracks=tuple(map(self.latest, options.tracks)))

    def keep(self, track: str, instead_of: str = "") -> str:
        """Gives it as kept, which is with a number if another has its name. Raises `Invalid` or `StorageFailed`."""
        content = self._content()
        track = _add(content, track, instead_of)
        self.write(content)
        return track

    def forget(self, track: str) -> None:
        content = self._content()
        self.write(content | {"kept": [other for other in content["kept"] if other != track]})

    def merged(self, other: Field) -> dict[str, Any]:
        theirs = _shaped({"kept": other.value} if isinstance(other.value, list) else plain_object(other))
        content = self._content()
        for track in reversed(_own(theirs["kept"])):
            if content["became"].get(track, track) not in content["kept"]:
                earlier = [old for old, new in theirs["became"].items() if new == track]
                kept = _add(content, track, next((old for old in earlier if old in content["kept"]), ""))
                content["became"] |= {old: kept for old in earlier if old not in (*content["kept"], *content["became"])}
                if kept != track:
                    content["became"][track] = kept
        return content

    def _content(self) -> dict[str, Any]:
        return _shaped(self.stored())


def _shaped(stored: dict[str, Any]) -> dict[str, Any]:
    shapes = {"kept": list, "became": dict}
    return stored | {key: shape() for key, shape in shapes.items() if not isinstance(stored.get(key), shape)}


def _own(stored: list[Any]) -> list[str]:
    tracks = []
    for written in stored:
        with suppress(Invalid):
            tracks.append(Field(written).track())
    return [track for track in tracks if Track.of(track).is_own]


def _add(content: dict[str, Any], track: str, instead_of: str) -> str:
    others = [written for written in content["kept"] if written != instead_of]
    if track not in others:
        if len(others) >= MOST:
            raise Invalid("This device keeps at most {limit} tracks. Delete some first.", limit=MOST)
        name = Track.of(track).name
        track = track.removesuffix(name) + free_name(name, {Track.of(its).name for its in _own(others)}, NAME_LENGTH)
        others.insert(0, track)
    became = {old: track if new == instead_of else new for old, new in content["became"].items()}
    edits = [(old, new) for old, new in (became | {instead_of: track}).items() if old not in ("", track)]
    content.update(kept=others, became=dict(edits[-MOST_EDITS:]))
    return track
