"""What a table chooses, apart from who sits at it. One value goes from the set-up form to a lobby to `Setup`."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Self

from engine.editions import RULES, STANDARD
from engine.game.setup import MAX_RACES, SCHEDULE, Seat, Setup
from engine.inventions import NO_CAST, Cast
from engine.inventions.shipped import pack
from engine.race import Track
from engine.reading import Field

MOST_OWN = 6  # the smallest draft turns up so many cards


def _own(given: Field) -> Cast:
    if len(cast := Cast.read(given)) > MOST_OWN:
        raise given.fault("A table takes at most {most} invented racers.", most=MOST_OWN)
    return cast


READERS: Mapping[str, Callable[[Field], Any]] = {
    "races": lambda given: given.number(1, MAX_RACES),
    "tracks": lambda given: tuple(track.track() for track in given.items(MAX_RACES, MAX_RACES)),
    "pairs": Field.truth,
    "fixed_order": Field.truth,
    "left_out": lambda given: tuple(given.racers()),
    "edition": Field.edition,
    "pack": Field.truth,
    "racers": _own,
}


@dataclass(frozen=True)
class Options:
    """A new option is a field here, its line in `READERS`, and its use in `setup`."""

    races: int = MAX_RACES
    tracks: tuple[str, ...] = SCHEDULE  # ids; whoever keeps a track knows what its id has since become
    pairs: bool = False  # counts only when three play
    fixed_order: bool = False  # counts only with teams
    left_out: tuple[str, ...] = ()
    edition: str = STANDARD.printing
    pack: bool = False  # our own racers join the deck
    racers: Cast = NO_CAST  # so do these, and they are sure to turn up

    @classmethod
    def read(cls, field: Field) -> Self:
        """An option that is left out is the standard one."""
        given = field.fields((), **dict.fromkeys(READERS))
        return cls(**{key: read(given[key]) for key, read in READERS.items() if given[key].value is not None})

    @classmethod
    def of(cls, setup: Setup) -> Self:
        """Those that give this game again."""
        chose_order = setup.fixed_order and not setup.rulebook.fixed_order
        ours = bool(setup.cast) and all(racer in setup.cast for racer in pack().ids)
        own = setup.cast.only(*[racer for racer in setup.cast.ids if not (ours and racer in pack())][:MOST_OWN])
        left_out = tuple(racer for racer in setup.left_out if racer not in setup.cast)
        return cls(setup.races, setup.tracks, setup.pairs, chose_order, left_out, setup.edition, ours, own)

    def to_json(self) -> dict[str, Any]:
        tracks = [Track.of(track).to_json() for track in self.tracks]
        written = {"tracks": tracks, "left_out": list(self.left_out), "racers": self.racers.to_json()}
        whole = {key: getattr(self, key) for key in READERS} | written
        return {key: its for key, its in whole.items() if its or key not in ("pack", "racers")}  # as releases wrote it

    def teams(self, players: int) -> bool:
        return players == 2 or (players == 3 and self.pairs)

    def setup(self, seats: Sequence[Seat], rules: int = RULES) -> Setup:
        """Raises `Invalid` if this table can't play. Options that don't apply at its size are dropped."""
        pairs, fixed_order = self.pairs and len(seats) == 3, self.fixed_order and self.teams(len(seats))
        left_out = tuple(sorted(self.left_out))
        cast = pack().plus(*self.racers) if self.pack else self.racers
        table = tuple(seats), self.races, self.tracks, pairs, fixed_order, left_out, self.edition, rules
        return Setup(*table, cast=cast, featured=self.racers.ids)
