"""Games and links from rules that this version does not have."""

import pytest

from engine import TRACKS, Game, loads
from engine.formats import links, record
from engine.race import Track
from tests.engine.tables import play_at_random, resealed, table


def older_link(until=lambda game: False):
    """From when the Wild Wilds had no arrows, so that race 1 still plays as it did and race 2 does not."""
    wild = TRACKS["wild"]
    with pytest.MonkeyPatch.context() as older:
        older.setitem(TRACKS, "wild", Track("wild", wild.stars, wild.footprints, {}))
        game = play_at_random(table(4, races=3), 5, until)
    link = links.game_link(loads(resealed(record.to_record(game) | {"rules": 0})))
    with pytest.raises(ValueError, match="can't be played"):
        Game(game.setup, game.entries)
    return game, link
