"""What two racers do to each other, from the ratings: the hint by which a player learns whom to enter against whom."""

from functools import lru_cache

from engine.bots.ratings import effects, rated_as

TELLING = 0.2  # points a race


def matchup(mine: str, theirs: str, track: str) -> str:
    """The strongest of "gains" and "suffers" (mine does), "feeds" and "spoils" (theirs), or "" if none tells."""
    on_mine, on_theirs = _pull(mine, theirs, rated_as(track)), _pull(theirs, mine, rated_as(track))
    found = {"": TELLING, "gains": on_mine, "suffers": -on_mine, "feeds": on_theirs, "spoils": -on_theirs}
    return max(found, key=found.__getitem__)


@lru_cache(256)
def _pull(racer: str, rival: str, track: str) -> float:
    """Beyond what that rival does to anyone, since a weak one helps them all. Our pack is not rated in company."""
    table = effects(track)
    if racer not in table or rival not in table:
        return 0.0
    return table[racer][rival] - sum(row[rival] for row in table.values()) / len(table)
