"""A challenge's results, how they merge, and the link that carries them.

A link never holds a score: the reader plays each player's answers, and sees what they come to.
"""

from base64 import b64decode, b64encode
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from engine.challenge.challenge import MOST_MODEL, Challenge, choices
from engine.challenge.daily import day_number
from engine.errors import Invalid, TooNew
from engine.formats import links
from engine.formats.digits import Reader, Writer
from engine.formats.record import story_check
from engine.game import Game
from engine.game.questions import index_of
from engine.game.setup import NAME_LENGTH
from engine.reading import tidy_text

VERSION = 1  # of the link's body, and of all that makes a game from it
MOST_RESULTS = 16
AIDS = ("undo", "hints", "odds", "practice")
PLAYERS, RENAMES, CHECK = 2**40, 2**12, 2**16
MOST_ANSWERS = 2**10  # bytes; with `MOST_MODEL`, a full league still fits in a link


class Attempt(NamedTuple):
    """One player's result."""

    who: int  # drawn by their device, so that two friends of one name stay two
    answers: bytes  # a check on the story, and then a digit for each choice
    renamed: int = 0  # how often, so that the later name wins a merge
    name: str = ""
    aids: tuple[str, ...] = ()
    score: int = 0

    @property
    def key(self) -> str:
        return f"{self.who:x}-{self.answers.hex()}"

    @classmethod
    def of(cls, challenge: Challenge, game: Game, who: int, name: str, aids: Sequence[str] = ()) -> "Attempt":
        """Raises `Invalid` if a reader would not come to the same game."""
        writer = Writer()
        writer.digit(_check(game), CHECK)
        for question, answer, _ in choices(game, challenge.seat):
            writer.digit(index_of(answer, question.options), len(question.options))
        if len(writer.body()) >= MOST_ANSWERS:
            raise Invalid("This game is too long to be a challenge.")
        name, used = tidy_text(name, NAME_LENGTH), tuple(aid for aid in AIDS if aid in aids)
        return cls(who, writer.body(), 0, name, used).scored(challenge)

    def game(self, challenge: Challenge) -> Game:
        """Raises `Invalid`."""
        reader = Reader(self.answers)
        check = reader.digit(CHECK)
        game = challenge.play(lambda question: reader.pick(question.options), self.name)
        if not game.over or reader.left or check != _check(game) or self.answers.endswith(b"\0"):
            raise Invalid("Its story does not follow from its dice and answers.")
        return game

    def scored(self, challenge: Challenge) -> "Attempt":
        return self._replace(score=self.game(challenge).position.scores[challenge.seat])


def _check(game: Game) -> int:
    """The order in which line-ups were sealed is no part of the story."""
    return story_check([event for event in game.events if event.kind != "sealed"]) % CHECK


def merged(*tables: Iterable[Attempt]) -> list[Attempt]:
    """Each result once, the best first, in whatever order and however often they are given."""
    found = {attempt.key: attempt for attempt in sorted(attempt for table in tables for attempt in table)}
    return sorted(found.values(), key=lambda attempt: (-attempt.score, bool(attempt.aids), attempt.key))


def write_link(deal: str, attempts: Sequence[Attempt]) -> str:
    """What follows `challenge=`. The sender's result comes first."""
    writer, is_day = Writer(), bool(day_number(deal))
    writer.digit(VERSION, 256)
    writer.digit(is_day, 2)
    _write_bytes(writer, deal.encode() if is_day else b64decode(deal), MOST_MODEL)
    writer.digit(len(attempts) - 1, MOST_RESULTS)
    for attempt in attempts:
        writer.digit(attempt.who, PLAYERS)
        _write_bytes(writer, attempt.answers, MOST_ANSWERS)
        writer.digit(attempt.renamed, RENAMES)
        writer.text(attempt.name)
        writer.some(attempt.aids, AIDS)
    return links.challenge_data(writer.body())


def read_link(data: str) -> tuple[Challenge, list[Attempt]]:
    """The results are yet to be `scored`. Raises `Invalid`, or its subclass `TooNew`."""
    reader = Reader(links.challenge_body(data))
    if (version := reader.digit(256)) > VERSION:
        raise TooNew("It was made by a newer version of Magical Athlete; update this one to open it.")
    is_day, body = reader.digit(2), _read_bytes(reader, MOST_MODEL)
    deal = body.decode(errors="replace") if is_day else b64encode(body).decode()
    attempts = [
        Attempt(
            reader.digit(PLAYERS),
            _read_bytes(reader, MOST_ANSWERS),
            reader.digit(RENAMES),
            tidy_text(reader.text(), NAME_LENGTH),
            tuple(reader.some(AIDS)),
        )
        for _ in range(1 + reader.digit(MOST_RESULTS))
    ]
    if reader.left or not version or is_day != bool(day_number(deal)):
        raise Invalid("It does not hold a challenge.")
    return Challenge.of(deal), attempts


def _write_bytes(writer: Writer, data: bytes, room: int) -> None:
    writer.digit(len(data), room)
    writer.digit(int.from_bytes(data), 256 ** len(data))


def _read_bytes(reader: Reader, room: int) -> bytes:
    length = reader.digit(room)
    return reader.digit(256**length).to_bytes(length)
