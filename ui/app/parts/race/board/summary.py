"""The board in words, for a screen reader."""

from collections.abc import Iterator

from engine.game.view import RaceView
from engine.race import Track
from ui.app.words import names
from ui.app.words.cards import Cards
from ui.app.words.catalogue import joined, tr, tr_n


def summary(cards: Cards, race: RaceView) -> str:
    racers = (
        tr("{racer}: {state}.", racer=cards.name(racer), state=names.state(piece))
        for racer, piece in race.pieces.items()
    )
    return joined(tr("Track: {track}.", track=names.track(race.track)), *racers, *signs(Track.of(race.track)))


def signs(track: Track) -> Iterator[str]:
    stars, trips = (names.listed(map(str, sorted(spaces))) for spaces in (track.stars, track.footprints))
    if stars:
        yield tr_n("A star on space {spaces}.", "Stars on spaces {spaces}.", len(track.stars), spaces=stars)
    if trips:
        count = len(track.footprints)
        yield tr_n("Racers trip on space {spaces}.", "Racers trip on spaces {spaces}.", count, spaces=trips)
    for space, distance in sorted(track.arrows.items()):
        if distance > 0:
            yield tr("The arrow on space {space} leads {distance} ahead.", space=space, distance=distance)
        else:
            yield tr("The arrow on space {space} leads {distance} back.", space=space, distance=-distance)
