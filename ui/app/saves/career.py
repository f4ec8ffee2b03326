"""A player's career. Each finished game leaves one small result, which outlives the game.

A game counts once, however many copies of it there are. A seat is mine only if it is known to be.
"""

from collections import Counter
from collections.abc import Mapping, Sequence
from datetime import date, timedelta
from typing import NamedTuple

from engine import Field, Game, Invalid, View
from engine.game.setup import BOT_LEVELS, MAX_PLAYERS, MAX_RACES
from engine.reading import plain
from ui.app.saves.kinds import is_day
from ui.app.saves.note import LAST_DATE, Note, read_id
from ui.app.saves.summary import identity
from ui.app.story import awards
from ui.app.story.feats import feats, runs

FRIEND = "friend"
RIVALS = (*BOT_LEVELS, FRIEND)
LEAST_IS_BEST = ("sprint",)
EATEN = -1


class Result(NamedTuple):
    identity: str
    id: str  # of the game, which may have been deleted
    played: int
    rivals: Sequence[str]
    place: int = 0  # 0 where it is not known which seat was mine
    score: int = 0
    races: Sequence[int] = ()  # my best place in each: 1, 2, 0 for none, or EATEN
    winners: Sequence[str] = ()  # my racers that won one
    records: Mapping[str, Sequence[int]] = {}  # by kind: the amount, and the event at which it can be seen
    feats: Mapping[str, int] = {}  # the same event
    day: str = ""  # if it was the try that counts at a daily game

    @classmethod
    def of(cls, game_id: str, game: Game, note: Note, owner: str) -> "Result | None":
        """None unless it was played here and seen to its end."""
        if not (note.seen_out(game) and note.seats(game.setup) and note.kind.in_career):
            return None
        setup, view, me = game.setup, View(game.setup, game.events), _my_seat(game, note, owner)
        rivals = sorted({bot or FRIEND for seat, (_, bot) in enumerate(setup.seats) if seat != me})
        result = cls(identity(game), game_id, note.played, rivals)
        if me is None:
            return result
        score, mine = view.scores[me], list(runs(game.events, me))
        margin = score - max(view.scores[:me] + view.scores[me + 1 :])
        records = {kind: [best.amount, best.start] for kind, best in awards.records(setup, game.events, me).items()}
        teams = ([piece for piece in race.pieces.values() if piece.player == me] for race in view.races)
        return result._replace(
            place=1 + sum(other > score for other in view.scores),
            score=score,
            races=[
                min((place for piece in team for place in piece.places), default=EATEN * team[0].eliminated)
                for team in teams
            ],
            winners=[run.racer for run in mine if run.won],
            records=records | {kind: [most, 0] for kind, most in (("score", score), ("margin", margin)) if most > 0},
            feats=feats(setup, view, me, mine),
            day=note.kind.counts_for,
        )

    @classmethod
    def read(cls, field: Field) -> "Result":
        """From a file."""
        given = field.fields(cls._fields)
        if (day := given["day"].text(10)) and not is_day(day):
            raise Invalid("Write the date as year, month and day, such as 2027-01-31.", place=given["day"].path)
        return cls(
            read_id(given["identity"]),
            read_id(given["id"]),
            given["played"].number(0, LAST_DATE),
            [rival.one_of(RIVALS, "bot") for rival in given["rivals"].items(0, len(RIVALS))],
            given["place"].number(0, MAX_PLAYERS),
            given["score"].number(),
            [place.number(EATEN, 2) for place in given["races"].items(0, MAX_RACES)],
            [racer.any_racer() for racer in given["winners"].items(0, 100)],
            {kind: [n.number(0) for n in its.items(2, 2)] for kind, its in given["records"].entries(read_id).items()},
            {name: moment.number(0) for name, moment in given["feats"].entries(read_id).items()},
            day,
        )


def _my_seat(game: Game, note: Note, owner: str) -> int | None:
    """The one person's, or of several people the one with the owner's name."""
    here = note.seats(game.setup)
    named = (seat for seat in here if owner and _same_name(game.setup.seats[seat].name, owner))
    return here[0] if len(here) == 1 else next(named, None)


def _same_name(name: str, other: str) -> bool:
    return (plain(name) or name) == (plain(other) or other)  # a name may be all emoji


def day_before(day: str, days: int = 1) -> str:
    return (date.fromisoformat(day) - timedelta(days)).isoformat()


class Career:
    def __init__(self, results: Sequence[Result], whole: bool = True) -> None:
        self.whole = whole  # or else the database could not be read, and there may be more
        self.results = results  # the latest first, so a table of them is left with the earliest
        self.wins = sum(result.place == 1 for result in self.results)
        self.racers = Counter(racer for result in self.results for racer in result.winners)
        self.days = {result.day: result for result in self.results if result.day}

    def against(self, rival: str) -> tuple[int, int]:
        """Games and wins. A shared first place is a win."""
        places = [result.place for result in self.results if result.place and rival in result.rivals]
        return len(places), places.count(1)

    def record(self, kind: str) -> Result | None:
        best = min if kind in LEAST_IS_BEST else max
        held = (result for result in reversed(self.results) if kind in result.records)
        return best(held, key=lambda result: result.records[kind][0], default=None)

    def feats(self) -> dict[str, Result]:
        return {name: result for result in self.results for name in result.feats}

    def streak(self, day: str) -> int:
        """Days in a row up to this one, which may still be to play."""
        days, day = 0, day if day in self.days else day_before(day)
        while day in self.days:
            days, day = days + 1, day_before(day)
        return days
