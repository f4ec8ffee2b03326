"""Who is at the table, and what they agreed to play."""

from __future__ import annotations

import re
import unicodedata
from dataclasses import dataclass
from typing import Any, NamedTuple

from engine.editions import EDITIONS, RULES, STANDARD, Edition
from engine.errors import Invalid
from engine.race import POWERS, TRACKS, Track
from engine.reading import Field

MIN_PLAYERS, MAX_PLAYERS, MAX_RACES = 2, 6, 4
SCHEDULE = ("mild", "wild", "mild", "wild")
PRIZES = ((3, 1), (4, 2), (4, 2), (5, 3))
BOT_LEVELS = ("random", "steady", "champion")
NAME_LENGTH = 20
EGG_CARDS = 3
JOINERS = "\u200c\u200d"  # invisible, but emoji and several scripts need them
# A region's flag is a black flag and a few invisible tags. Anywhere else, tags could only hide text.
LETTER = re.compile("\U0001f3f4[\U000e0030-\U000e007a]{3,7}\U000e007f|.", re.DOTALL)


def visible(text: str) -> str:
    """Without the characters that would move a cursor, hide text or reverse it. Any space becomes a plain one."""
    letters = (" " if letter.isspace() else letter for letter in LETTER.findall(text))
    return "".join(c for c in letters if c in JOINERS or unicodedata.category(c[0]) not in ("Cc", "Cf", "Cs"))


def tidy_text(text: str, length: int) -> str:
    """One line of at most `length` characters, with no control characters or direction overrides."""
    kept = " ".join(visible(text[: 20 * length]).split()).strip(JOINERS + " ")
    return kept if len(kept) <= length else visible(kept[: length - 1]).rstrip(JOINERS + " ") + "…"


class Seat(NamedTuple):
    name: str = ""
    bot: str = ""  # one of BOT_LEVELS, or empty for a person


@dataclass(frozen=True)
class Setup:
    seats: tuple[Seat, ...]
    races: int = MAX_RACES
    tracks: tuple[str, ...] = SCHEDULE  # always four; a shorter game stops early
    pairs: bool = False  # three players with two racers each
    fixed_order: bool = False  # a team races in the order of its line-up
    left_out: tuple[str, ...] = ()
    edition: str = STANDARD.printing
    rules: int = RULES

    def __post_init__(self) -> None:
        if not MIN_PLAYERS <= self.players <= MAX_PLAYERS:
            raise Invalid(
                "A game needs {least} to {most} players, not {count}.",
                least=MIN_PLAYERS,
                most=MAX_PLAYERS,
                count=self.players,
            )
        if not 1 <= self.races <= MAX_RACES:
            raise Invalid("A game has 1 to {most} races, not {count}.", most=MAX_RACES, count=self.races)
        if len(self.tracks) != MAX_RACES or not set(self.tracks) <= set(TRACKS):
            raise Invalid("Give {count} tracks, each mild or wild.", count=MAX_RACES)
        if self.pairs and self.players != 3:
            raise Invalid("Two racers each is an option for three players.")
        if len(self.deck) < self.cards_needed:
            raise Invalid(
                "This table needs {needed} racers in the deck, and only {count} remain.",
                needed=self.cards_needed,
                count=len(self.deck),
            )

    @property
    def players(self) -> int:
        return len(self.seats)

    @property
    def rulebook(self) -> Edition:
        return EDITIONS[self.edition, self.rules]

    def track(self, race: int) -> Track:
        """Races count from 0."""
        return Track.of(self.tracks[race])

    @property
    def team_size(self) -> int:
        return 2 if self.players == 2 or self.pairs else 1

    @property
    def deck(self) -> list[str]:
        return [racer for racer in POWERS if racer not in self.left_out]

    @property
    def batch_size(self) -> int:
        return 8 if self.players == 2 else 2 * self.players

    @property
    def picks(self) -> int:
        return self.players * self.team_size * self.races

    @property
    def cards_needed(self) -> int:
        """Enough for full batches, and for Egg to draw from afterwards."""
        turned_up = -(-self.picks // self.batch_size) * self.batch_size
        return max(turned_up, self.picks + (0 if "egg" in self.left_out else EGG_CARDS))

    def drafter(self, first: int, pick: int) -> int:
        """Who makes this pick: clockwise, then back, each batch beginning one seat on."""
        batch, turn = divmod(pick, self.batch_size)
        turn %= 2 * self.players
        return (first + batch + min(turn, 2 * self.players - 1 - turn)) % self.players

    def to_json(self) -> dict[str, Any]:
        return {
            "seats": [seat._asdict() for seat in self.seats],
            "races": self.races,
            "tracks": list(self.tracks),
            "pairs": self.pairs,
            "fixed_order": self.fixed_order,
            "left_out": list(self.left_out),
        }

    @classmethod
    def read(cls, field: Field) -> Setup:
        given = field.fields(["seats"], races=MAX_RACES, tracks=SCHEDULE, pairs=False, fixed_order=False, left_out=())
        seats = [seat.fields(name="", bot="") for seat in given["seats"].items(MIN_PLAYERS, MAX_PLAYERS)]
        return cls(
            tuple(
                Seat(tidy_text(seat["name"].text(), NAME_LENGTH), seat["bot"].one_of(("", *BOT_LEVELS), "bot"))
                for seat in seats
            ),
            given["races"].number(1, MAX_RACES),
            tuple(track.track() for track in given["tracks"].items(MAX_RACES, MAX_RACES)),
            given["pairs"].truth(),
            given["fixed_order"].truth(),
            tuple(given["left_out"].racers()),
        )
