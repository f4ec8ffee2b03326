"""A live game. Rules are plain calls, and pausing is re-running.

The game keeps the position from which the current step began. When a step needs an entry that nobody has made, it is
abandoned and its question shown. With the entry it runs again from that position, and tells the same events and more.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from math import inf
from typing import NamedTuple, cast

from engine.errors import Refused
from engine.game.position import Position
from engine.game.questions import Answer, Chance, Entry, Question, as_answer, index_of
from engine.game.setup import Setup
from engine.game.steps import play_step
from engine.race import Event, Option, Race, Racer

DIE = Chance("die", (1, 2, 3, 4, 5, 6))


class Mark(NamedTuple):
    """The start of a step: how many entries and events came before it, and the position then."""

    entries: int
    events: int
    position: Position


class Choosing(NamedTuple):
    """A race stopped at a choice, as a director sees it. It is for looking at; it can't be played on."""

    race: Race
    me: Racer
    kind: str
    options: Sequence[Option]
    other: Racer | None
    number: int


class Pause(Exception):
    def __init__(
        self,
        chance: Chance | None = None,
        questions: Sequence[Question] = (),
        choosing: Choosing | None = None,
        roller: int | None = None,
    ) -> None:
        self.chance = chance
        self.questions = {question.player: question for question in questions}
        self.choosing = choosing
        self.roller = roller

    def need(self, player: int | None) -> Chance | Question:
        need = self.chance if player is None else self.questions.get(player)
        if need is None:
            raise Refused("Nothing is being drawn.") if player is None else Refused("It is not that player's turn.")
        return need

    def check(self, entry: Entry) -> int:
        """Which of the options this entry takes."""
        return index_of(entry.value, self.need(entry.player).options)


class Transcript:
    """Directs a step from a list of entries, and raises `Pause` when they run out."""

    def __init__(self, entries: Sequence[Entry], used: int = 0) -> None:
        self.entries = entries
        self.used = used

    def _take(self, pause: Pause) -> tuple[Entry, int]:
        if self.used == len(self.entries):
            raise pause
        entry = self.entries[self.used]
        index = pause.check(entry)
        self.used += 1
        return entry, index

    def roll_off(self, player: int) -> int:
        return cast(int, self._take(Pause(DIE, roller=player))[0].value)

    def die(self, racer: Racer) -> int:
        return self.roll_off(racer.player)

    def throw(self, racer: Racer) -> int:
        self._take(Pause(questions=[Question("roll", racer.player, (True,), racer.id)]))
        return self.roll_off(racer.player)

    def card(self, deck: Sequence[str]) -> str:
        return deck[self._take(Pause(Chance("card", tuple(deck))))[1]]

    def choose(
        self, race: Race, me: Racer, kind: str, options: Sequence[Option], other: Racer | None, number: int
    ) -> Option:
        question = Question(kind, me.player, tuple(map(as_answer, options)), me.id, other.id if other else "", number)
        return options[self._take(Pause(None, [question], Choosing(race, me, kind, options, other, number)))[1]]

    def pick(self, questions: Sequence[Question]) -> Iterator[tuple[int, Answer]]:
        while questions:
            entry, _ = self._take(Pause(questions=questions))
            questions = [question for question in questions if question.player != entry.player]
            yield cast(int, entry.player), entry.value


class Supplied(Transcript):
    def __init__(self, entries: list[Entry], used: int, source: Callable[[Pause], Entry | None]) -> None:
        super().__init__(entries, used)
        self.add, self.source = entries.append, source

    def _take(self, pause: Pause) -> tuple[Entry, int]:
        if self.used == len(self.entries) and (entry := self.source(pause)):
            self.add(entry)
        return super()._take(pause)


class Game:
    """`chance` and `questions` say what it waits for, and `enter` supplies it. Its lists are only for reading."""

    def __init__(
        self,
        setup: Setup,
        entries: Sequence[Entry] = (),
        base: Mark | None = None,
        history: Sequence[Event] = (),
        most_events: float = inf,
    ) -> None:
        """Plays `entries`. With a `base`, those before it are taken as played, with `history` as their events.

        Entries from outside come with `most_events`, past which they are not worth playing.
        """
        self.setup = setup
        self.entries = list(entries)
        self.marks = [base or Mark(0, 0, Position.opening(setup))]
        self.events = list(history[: self.marks[0].events])
        self.undone = 0  # how many times a choice was taken back
        self.ahead: list[Entry] = []  # what `Luck` owes after that: dice under the seat that rolled them, and cards
        self._run(None, most_events)

    @property
    def position(self) -> Position:
        """As the current step began."""
        return self.marks[-1].position

    @property
    def over(self) -> bool:
        return self.position.phase == "over"

    @property
    def chance(self) -> Chance | None:
        return self._pause.chance

    @property
    def roller(self) -> int | None:
        """The seat whose die is wanted."""
        return self._pause.roller

    @property
    def questions(self) -> dict[int, Question]:
        """By player. Only line-ups are asked of several at once."""
        return self._pause.questions

    @property
    def choosing(self) -> Choosing | None:
        return self._pause.choosing

    def enter(self, player: int | None, value: Answer) -> None:
        """Takes a player's answer or, from None, a chance outcome. Raises `Refused`, changing nothing, if it can't."""
        if self.over:
            raise Refused("The game is over.")
        entry = Entry(player, value)
        self._pause.check(entry)
        self.entries.append(entry)
        self._run()

    def play(self, source: Callable[[Pause], Entry | None]) -> None:
        """Takes entries from `source` until it gives None. Unlike `enter`, it runs each step only once."""
        self._run(Supplied(self.entries, self.marks[-1].entries, source))

    def sight(self, player: int) -> Game:
        """All that a seat may see: this game from the start of the step, without the others' sealed line-ups."""
        pending = self.entries[self.marks[-1].entries :]
        if self.position.phase == "line-up":
            pending = [entry for entry in pending if entry.player == player]
        return Game(self.setup, pending, Mark(0, 0, self.position))

    def before(self, entry: int) -> Game:
        """This game as it stood when that entry was still to be made."""
        marks = [mark for mark in self.marks if mark.entries <= entry] or self.marks[:1]
        game = Game(self.setup, self.entries[: max(entry, marks[0].entries)], marks[-1], self.events)
        game.marks[:1], game.undone = marks, self.undone
        return game

    def without_secrets(self) -> Game:
        """A copy without the line-ups that are sealed and not yet revealed."""
        return self.before(self.marks[-1].entries if self.position.phase == "line-up" else len(self.entries))

    def until(self, shown: int) -> Game:
        """A copy that gives nothing away: it ends at the last entry all of whose events are among the first `shown`."""
        entry = next((mark.entries for mark in self.marks if mark.events > shown), len(self.entries))
        while len((game := self.before(entry)).events) > shown and entry > self.marks[0].entries:
            entry -= 1
        return game.without_secrets()

    def _run(self, transcript: Transcript | None = None, most_events: float = inf) -> None:
        transcript = transcript or Transcript(self.entries, self.marks[-1].entries)
        self._pause = Pause()
        while not self.over and len(self.events) <= most_events:
            position, told = self.position.copy(), list[Event]()
            try:
                play_step(self.setup, position, transcript, told)
            except Pause as pause:
                self._pause = pause.with_traceback(None)
                break
            except Refused:
                break
            finally:
                self.events[self.marks[-1].events :] = told
            self.marks.append(Mark(transcript.used, len(self.events), position))
        if transcript.used < len(self.entries):
            raise Unplayable("Entry {number} can't be played.", number=transcript.used + 1)


class Unplayable(Refused):
    """A list of entries stops making sense at `index`."""

    @property
    def index(self) -> int:
        return cast(int, self.fields["number"]) - 1
