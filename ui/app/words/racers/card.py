"""All that the page knows about a racer."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from engine.race import Event
from ui.app.words.catalogue import phrase, tr
from ui.app.words.printing import Printed, Reading

TINTS = 5
NEVER = ("ask", "never")
ALWAYS_OR_NEVER = ("ask", "always", "never")  # "always" needs a plain yes
# Translators: parts of a sum, such as "Rolled 6, Gunk takes 1: moves 5."
ADDS, TAKES = phrase("{by} adds {distance}"), phrase("{by} takes {distance}")
# A card word and the rule that explains it: [main move](main-move). A translator changes only the first part.
CARD_WORD = re.compile(r"\[(.+?)\]\(([a-z-]+)\)")


def unmarked(text: str) -> str:
    return CARD_WORD.sub(r"\1", text)


class Line(NamedTuple):
    """How a beat is told. `sentences.fields` lists what it may name."""

    text: str
    you: str = ""  # when {racer} is the viewer's
    by_you: str = ""  # when {by} is
    call: str = ""  # a few words over the figure that causes it


class Ask(NamedTuple):
    """How a power's question is put. It may name its {number}, that number as a {space}, {other} and the {rule}."""

    text: str = ""
    yes: str = ""
    no: str = phrase("No thanks")
    offers_powers: bool = False
    instead_of_roll: bool = False


@dataclass(frozen=True)
class Card:
    english_name: str
    english_text: Printed  # the racer speaking
    english_quip: str
    english_notes: tuple[Printed, ...]  # the fine print
    demo: str  # a set-up that shows the power off, as the lab writes them
    gag: str = ""  # the board's names for how its power looks and sounds
    sound: str = ""
    lines: Mapping[str, Line] = field(default_factory=dict)  # by the keys of `sentences.cues`
    ask: Ask = field(default_factory=Ask)
    standing: tuple[str, ...] = ()  # the answers that a player may give once and for all
    figure: str = ""  # an image's address
    tint: int = 0
    reading: Reading = field(default_factory=Reading)

    @property
    def name(self) -> str:
        return tr(self.english_name)

    @property
    def origin(self) -> str:
        """The mark of a racer that is not from the box."""
        return ""

    @property
    def marked(self) -> str:
        return self.reading.read(self.english_text)

    @property
    def text(self) -> str:
        return unmarked(self.marked)

    @property
    def words(self) -> list[tuple[str, str]]:
        """The text in runs, each with the key of the rule that explains it, if it is a card word."""
        plain, *rest = CARD_WORD.split(self.marked)
        runs = [(plain, "")]
        for word, rule, after in zip(rest[::3], rest[1::3], rest[2::3], strict=True):
            runs += [(word, rule), (after, "")]
        return runs

    @property
    def quip(self) -> str:
        return tr(self.english_quip)

    @property
    def notes(self) -> tuple[str, ...]:
        return tuple(filter(None, map(self.reading.read, self.english_notes)))

    def asks(self, number: int) -> Ask:
        """`number` is the question's."""
        return self.ask

    def quote(self, number: int) -> str:
        """The part of its text that a question is about."""
        return self.text

    def cause(self, event: Event) -> Line | None:
        """What is told before the event's own line, where that doesn't say why."""
        return None
