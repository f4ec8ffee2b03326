"""Scenarios: a position, fixed dice and answers, and some turns. See `docs/scenarios.md`."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from engine.editions import RULES, STANDARD
from engine.errors import Invalid, Refused
from engine.formats.resume import resume_race, story_so_far
from engine.game.questions import Answer, as_answer, index_of
from engine.game.setup import EGG_CARDS, MAX_PLAYERS, MIN_PLAYERS, Seat, Setup
from engine.inventions import NO_CAST, Cast, rulebook
from engine.race import FINISH, Event, Option, Race, Racer, Track, begin_race, play_turn
from engine.reading import TRUTHS, Field, plain, show

MAX_TURNS = 1_000_000
MAX_SCENARIOS = 20_000
RESULT_KEYS = ("at", "points", "tripped", "eliminated", "finished", "acted", "over", "next")


@dataclass(frozen=True)
class Entrant:
    racer: str
    at: int = 0
    tripped: bool = False
    named: str = ""  # a bet made on an earlier turn
    finished: bool = False  # it has taken first place


@dataclass(frozen=True)
class Scenario:
    name: str
    track: str
    racers: tuple[Entrant, ...]
    teams: bool
    dice: tuple[int, ...]
    answers: dict[str, list[Answer]]  # by racer, and under "order"
    egg_cards: tuple[str, ...]
    earlier_winners: tuple[str, ...]
    turns: int
    expect: dict[str, Any]
    resume: dict[str, Any] | None = None  # a race under way; see `resume.py`
    edition: str = STANDARD.printing
    rules: int = RULES
    unfinished: bool = False  # it stops at the first die or answer that it lacks
    cast: Cast = NO_CAST

    @classmethod
    def read(cls, field: Field) -> Scenario:
        given = field.fields(
            ["racers"],
            name="",
            source="",
            track="mild",
            teams=False,
            dice=(),
            answers={},
            egg_cards=(),
            earlier_winners=(),
            turns=1,
            expect={},
            resume=None,
            unfinished=False,
            edition=STANDARD.printing,
            rules=None,
            cast={},
        )
        cast = Cast.read(given["cast"])
        known = rulebook(STANDARD.printing, RULES, cast).powers
        farthest = FINISH - 1 if given["resume"].value is None else FINISH
        racers = tuple(_read_entrant(item, farthest, known) for item in given["racers"].items(MIN_PLAYERS, MAX_PLAYERS))
        ids = [entrant.racer for entrant in racers]
        if twice := [racer for racer in ids if ids.count(racer) > 1]:
            raise given["racers"].fault("{racer} is listed twice.", racer=show(twice[0]))
        for entrant in racers:
            if entrant.named:
                _racing(Field(entrant.named, "racers"), ids)
        home = sum(entrant.finished for entrant in racers)
        if home > min(1, len(racers) - 2) or (home and farthest == FINISH):
            raise given["racers"].fault("This race could not go on.")
        teams = given["teams"].truth()
        if teams and len(racers) not in (4, 6, 8):
            raise given["teams"].fault("Teams need 4, 6 or 8 racers, in pairs, not {count}.", count=len(racers))
        answers = given["answers"].entries(lambda key: "order" if plain(key.text()) == "order" else _racing(key, ids))
        edition = given["edition"].edition()
        # The lab has named the rules of a turn taken from a game ever since there was a second version.
        rules = 1 if farthest == FINISH and edition == STANDARD.printing else RULES
        scenario = cls(
            given["name"].text(),
            given["track"].track(),
            racers,
            teams,
            tuple(die.number(1, 6) for die in given["dice"].items()),
            {who: [_read_answer(answer, known) for answer in listed.items()] for who, listed in answers.items()},
            tuple(dict.fromkeys(given["egg_cards"].racers(0, EGG_CARDS, known))),
            tuple(dict.fromkeys(given["earlier_winners"].racers(known=known))),
            given["turns"].number(0, MAX_TURNS),
            _read_expectations(given["expect"], ids),
            given["resume"].value,
            edition,
            rules if given["rules"].value is None else given["rules"].number(1, RULES),
            given["unfinished"].truth(),
            cast,
        )
        scenario.line_up()  # which checks the edition and `resume`
        return scenario

    @property
    def setup(self) -> Setup:
        """A table for telling its story."""
        players = len(self.racers) // (1 + self.teams)
        return Setup(
            (Seat(),) * players,
            pairs=self.teams and players == 3,
            edition=self.edition,
            rules=self.rules,
            cast=self.cast,
        )

    def to_json(self) -> dict[str, Any]:
        """What `read` reads, without the keys that are empty."""
        racers = [
            {key: value for key, value in vars(entrant).items() if value or key == "at"} for entrant in self.racers
        ]
        written = vars(self) | {
            "racers": racers,
            "cast": self.cast.to_json(),
            "track": Track.of(self.track).to_json(),
            "edition": self.edition != STANDARD.printing and self.edition,
            "rules": (self.rules != RULES or self.resume is not None) and self.rules,
        }
        return {
            key: list(value) if isinstance(value, tuple) else value
            for key, value in written.items()
            if value or key == "turns"
        }

    def line_up(self) -> Race:
        cards = [entrant.racer for entrant in self.racers]
        race = self.setup.rulebook.line_up(Track.of(self.track), cards, 1 + self.teams)
        race.deck, race.earlier_winners = self.egg_cards, self.earlier_winners
        race.events = [Event("race", why=self.track, number=1)]
        for racer, entrant in zip(race.racers, self.racers, strict=True):
            racer.at = racer.best = FINISH if entrant.finished else entrant.at
            race.events.append(Event("enter", racer.id, end=racer.at, together=racer.index > 0, player=racer.player))
        for racer, entrant in zip(race.racers, self.racers, strict=True):
            if entrant.named:
                racer.turns, racer.memory["named"] = 1, cards.index(entrant.named)
                race.tell("name", race.racers[racer.memory["named"]], "mastermind", racer)
            if entrant.finished:
                race.finished.append(racer)
                race.retire(racer)
                race.tell("place", racer, "scenario", None, 1)
            elif entrant.tripped:
                race.trip(racer, "scenario")
        race.active = race.up = race.racing[0]
        if self.resume is not None:
            resume_race(race, Field(self.resume, "resume"))
            race.events += story_so_far(race)
        return race

    def run(self, race: Race) -> None:
        """Plays the race that `line_up` gave, once it has a director."""
        if self.resume is None:
            begin_race(race)
        else:
            race.check_lead()  # someone may have been put on another space since
        last = race.turns + self.turns
        while race.turns < last and not race.over:
            play_turn(race)

    def play(self) -> Outcome:
        """Raises `Invalid` if the dice run out or an answer is not on offer."""
        race = self.line_up()
        race.director = Prompter(self)
        with suppress(RanOut):
            self.run(race)
        events = race.events or []
        if any(event.kind == "draw" and not event.cards for event in events):
            raise Invalid("Give the {count} cards that Egg draws.", place="egg_cards", count=EGG_CARDS)
        result = _result(race, events)
        return Outcome(result, events, list(_unmet(self.expect, result)))


@dataclass(frozen=True)
class Outcome:
    result: dict[str, Any]
    events: list[Event]
    unmet: list[str]  # a line for each expectation that the result does not meet


def scenario_fields(document: Any) -> list[Field]:
    """The scenarios of a parsed file, which holds one or a list."""
    if document == []:
        raise Invalid("The list holds no scenario.")
    if isinstance(document, dict) and "entries" in document and "setup" in document:
        raise Invalid("It is a recorded game, not a scenario.")
    if isinstance(document, list):
        return [Field(item.value) for item in Field(document).items(1, MAX_SCENARIOS)]
    return [Field(document)]


class RanOut(Exception):
    """An unfinished scenario has come to its end."""


class Prompter:
    """Directs a race from a scenario's dice and answers."""

    def __init__(self, scenario: Scenario) -> None:
        self.dice, self.unfinished = scenario.dice, scenario.unfinished
        self.rolled = 0
        self.answers = {who: iter(enumerate(answers)) for who, answers in scenario.answers.items()}

    def die(self, racer: Racer) -> int:
        if self.rolled == len(self.dice):
            if self.unfinished:
                raise RanOut
            raise Invalid(
                "Too few; {racer} needs die number {number}.", place="dice", racer=racer.id, number=self.rolled + 1
            )
        self.rolled += 1
        return self.dice[self.rolled - 1]

    def throw(self, racer: Racer) -> int:
        return self.die(racer)

    def card(self, deck: Sequence[str]) -> str:
        return deck[0]

    def choose(
        self, race: Race, me: Racer, kind: str, options: Sequence[Option], other: Racer | None, number: int
    ) -> Option:
        who = "order" if kind == "order" else me.id
        place, answer = next(self.answers.get(who, iter(())), (0, None))
        if answer is None:
            if self.unfinished:
                raise RanOut
            return None if None in options else options[0]
        offered = [as_answer(option) for option in options]
        try:
            return options[0 if answer is True else index_of(answer, offered)]
        except Refused:
            raise Field(answer, f"answers.{who}[{place}]").fault(
                "{found} is not on offer; the question offers {choices}.",
                choices=", ".join(map(show, offered)),
            ) from None


def _read_entrant(field: Field, farthest: int, known: Collection[str]) -> Entrant:
    if isinstance(field.value, str):
        return Entrant(field.racer(known))
    given = field.fields(["racer"], at=0, tripped=False, named="", finished=False)
    named, finished = given["named"].text() and given["named"].racer(known), given["finished"].truth()
    at = given["at"].number(0, FINISH if finished else farthest)
    return Entrant(given["racer"].racer(known), at, given["tripped"].truth(), named, finished)


def _racing(field: Field, ids: Sequence[str]) -> str:
    racer = field.racer({*STANDARD.powers, *ids})
    if racer not in ids:
        raise field.fault("{racer} is not in this race.", racer=show(racer))
    return racer


def _read_answer(field: Field, known: Collection[str]) -> Answer:
    word = plain(field.value) if isinstance(field.value, str) else ""
    if isinstance(field.value, bool) or word in TRUTHS:
        return field.truth()
    return field.racer(known) if word and not word.isdigit() else field.number()


def _read_expectations(field: Field, ids: Sequence[str]) -> dict[str, Any]:
    expect: dict[str, Any] = {}
    for key, part in field.entries(lambda key: key.one_of(RESULT_KEYS, "key")).items():
        if key in ("at", "points"):
            expect[key] = {who: value.number() for who, value in part.entries(lambda who: _racing(who, ids)).items()}
        elif key == "over":
            expect[key] = part.truth()
        elif key == "next":
            expect[key] = None if part.value is None else _racing(part, ids)
        else:
            expect[key] = [_racing(item, ids) for item in part.items()]
    return expect


def _result(race: Race, events: Sequence[Event]) -> dict[str, Any]:
    return {
        "at": {racer.id: racer.at for racer in race.racers},
        "points": {racer.id: racer.points for racer in race.racers},
        "tripped": [racer.id for racer in race.racing if racer.tripped and racer.at < FINISH],
        "eliminated": [racer.id for racer in race.eliminated],
        "finished": [racer.id for racer in race.finished],
        "acted": [event.racer for event in events if event.kind == "turn"],
        "over": race.over,
        "next": None if race.over or race.team_size > 1 else race.up.id,
    }


def _unmet(expect: dict[str, Any], result: dict[str, Any], path: str = "") -> Iterator[str]:
    for key, wanted in expect.items():
        if isinstance(wanted, dict):
            yield from _unmet(wanted, result[key], f"{key}.")
        elif wanted != result[key]:
            yield f"{path}{key}: expected {show(wanted, 400)}, got {show(result[key], 400)}"
